// Every word of the page comes from its catalogue, in which each phrase is whole. This file picks
// a phrase's form and fills in its values, and knows no language's grammar.

import { byId } from "./dom.js";
/** @import { Catalogue, Move, Played, Player, Seat, Value, Values, Words } from "./types.js" */

/** @type {Catalogue} */
const { locale, phrases } = JSON.parse(byId("about").textContent).catalogue;

const PLURALS = new Intl.PluralRules(locale);
const CONJUNCTION = new Intl.ListFormat(locale);
const DISJUNCTION = new Intl.ListFormat(locale, { type: "disjunction" });
const PERCENT = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });

export const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * @param {string} phrase
 * @param {Values} values
 * @returns {Words}
 */
export const words = (phrase, values = {}) => ({ phrase, values });

/**
 * @param {Value} value
 * @returns {string}
 */
export function spell(value) {
  if (typeof value !== "object") return String(value);
  if ("all" in value) return CONJUNCTION.format(value.all.map(spell));
  if ("any" in value) return DISJUNCTION.format(value.any.map(spell));
  return say(value.phrase, value.values);
}

/**
 * A phrase of the catalogue. If it has plural forms, the value `count` picks one.
 * @param {string} phrase
 * @param {Values} values
 */
export function say(phrase, values = {}) {
  const forms = phrases[phrase];
  const text = typeof forms === "string" ? forms : (forms[PLURALS.select(Number(values.count))] ?? forms.other);
  return text.replace(PLACEHOLDER, (_, name) => spell(values[name]));
}

/**
 * A phrase about a player. It has a sentence for each kind, since the verb may depend on that.
 * @param {string} phrase
 * @param {Player} player
 * @param {Values} values
 */
export const sayOf = (phrase, { kind, number }, values = {}) => say(`${phrase}.${kind}`, { ...values, player: number });

/**
 * Whoever has a seat. Those who share their kind with another go by their number.
 * @param {Seat[]} seats
 * @param {number} seat
 * @returns {Player}
 */
export function playerAt(seats, seat) {
  const kind = seats[seat];
  const isAlone = seats.filter((other) => other === kind).length === 1;
  if (!isAlone) return { kind: "player", number: seat + 1 };
  return { kind: kind === "person" ? "you" : kind, number: seat + 1 };
}

/**
 * @param {string} text
 * @param {Move["words"]} named
 */
const detailed = (text, { detail }) => (detail ? say("part.detail", { move: text, numbers: detail }) : text);

/**
 * A move, as its button offers it.
 * @param {{words: Move["words"]}} move
 */
export const order = ({ words: named }) => detailed(say(`move.${named.phrase}.order`, named.values), named);

/**
 * A move that was made.
 * @param {Played} played
 * @param {Seat[]} seats
 */
export const report = ({ move: { words: named }, seat }, seats) =>
  detailed(sayOf(`move.${named.phrase}`, playerAt(seats, seat), named.values), named);

/**
 * Rounded, but never to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return `<${PERCENT.format(0.001)}`;
  if (chance < 1 && chance > 0.999) return `>${PERCENT.format(0.999)}`;
  return PERCENT.format(chance);
}

/** @param {number} row */
export const letter = (row) => String.fromCharCode(65 + row);
