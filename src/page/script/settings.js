// The settings, and their form in a link: `#level=easy&first=2&start=3,5,7&hints=on`.
// The form changes them through the same checks.

import { MISTAKES } from "./match.js";
import { either, plural, range } from "./words.js";
/** @import { About, Board, Seat, Settings, Solver } from "./types.js" */

/** @type {Seat[]} */
export const SEATS = ["person", "computer", "random"];

/** A setting that cannot be used. Its message is for the player. */
export class BadSetting extends Error {}

/**
 * @param {About} about
 * @returns {Settings}
 */
export function defaults({ players = 2, start }) {
  /** @type {Seat[]} */
  const seats = players > 2 ? ["person", "random", "computer"] : ["person", "computer"];
  return { level: "perfect", seats, first: 1, start, hints: false };
}

/**
 * The part of a link after `#`, which holds what differs from the defaults.
 * @param {Settings} settings
 * @param {About} about
 */
export function toLink(settings, about) {
  const usual = new Map(Object.entries(defaults(about)));
  return Object.entries(settings)
    .filter(([name, value]) => String(value) !== String(usual.get(name)))
    .map(([name, value]) => `${name}=${value === true ? "on" : value}`)
    .join("&");
}

/**
 * `settings` with some of them changed. Throws `BadSetting`.
 * @param {Settings} settings
 * @param {Iterable<[string, string]>} changes
 * @param {{about: About, board: Board, solver: Solver}} game
 */
export function changed(settings, changes, { about, board, solver }) {
  const next = { ...settings };
  for (const [name, text] of changes) {
    if (name === "level") next.level = oneOf(name, text, /** @type {Settings["level"][]} */ (Object.keys(MISTAKES)));
    else if (name === "hints") next.hints = oneOf(name, text, ["on", "off"]) === "on";
    else if (name === "seats") next.seats = readSeats(text, about);
    else if (name === "first") next.first = Number(text);
    else if (name === "start") next.start = readStart(text, about);
    else throw new BadSetting(`There is no setting “${name}”; there are level, seats, first, start and hints.`);
  }
  if (!range(next.seats.length).includes(next.first - 1)) {
    throw new BadSetting(`“first” must be a seat from 1 to ${next.seats.length}.`);
  }
  try {
    solver.outcome(board.opening(next));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const covered = about.bound === null ? "what can be reached from" : `numbers up to ${about.bound}, as in`;
    throw new BadSetting(`This page has not solved that start. It covers ${covered} ${about.start.join(" ")}.`);
  }
  return next;
}

/**
 * @template {string} T
 * @param {string} name
 * @param {string} text
 * @param {T[]} choices
 */
function oneOf(name, text, choices) {
  const found = choices.find((choice) => choice === text);
  if (found) return found;
  throw new BadSetting(`“${name}” must be ${either(choices)}, not “${text}”.`);
}

/**
 * @param {string} text
 * @param {About} about
 */
function readSeats(text, { kind, players = 2 }) {
  const seats = text.split(",").map((seat) => oneOf("seats", seat, kind === "line" ? SEATS : SEATS.slice(0, 2)));
  if (seats.length < 2 || seats.length > players) {
    throw new BadSetting(`This game has ${players > 2 ? `2 to ${players}` : 2} seats.`);
  }
  if (!seats.includes("person")) throw new BadSetting("A person must have one of the seats.");
  return seats;
}

/**
 * @param {string} text
 * @param {About} about
 */
function readStart(text, { kind, bound, count: [fewest, most] }) {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const odd = words.find((word) => !/^\d+$/.test(word));
  if (odd) throw new BadSetting(`A start has whole numbers from 0 up, not “${odd}”.`);
  if (words.length < fewest || words.length > most) {
    throw new BadSetting(`A start has ${fewest < most ? `${fewest} to ` : ""}${plural(most, "number")}.`);
  }
  // A custom game's table also covers what its moves reach past the bound, so only it can tell.
  const limit = (kind === "rows" ? null : bound) ?? Number.MAX_SAFE_INTEGER;
  const large = words.find((word) => Number(word) > limit);
  if (large) throw new BadSetting(`A start may go up to ${limit}, so ${large} is too large.`);
  return words.map(Number);
}
