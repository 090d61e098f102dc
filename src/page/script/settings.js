// The settings, and their form in a link: `#level=easy&first=2&start=3,5,7&hints=on`.
// The form changes them through the same checks.

import { range } from "./lists.js";
import { MISTAKES } from "./match.js";
import { say } from "./words.js";
/** @import { About, Game, Seat, Settings, Values } from "./types.js" */

/** @type {Seat[]} */
export const SEATS = ["person", "computer", "random"];

export const LEVELS = /** @type {Settings["level"][]} */ (Object.keys(MISTAKES));

/** A setting that cannot be used. Its message is for the player. */
export class BadSetting extends Error {
  /**
   * @param {string} fault A phrase under `fault` in the catalogue.
   * @param {Values} [values]
   */
  constructor(fault, values) {
    super(say(`fault.${fault}`, values));
  }
}

/**
 * @param {About} about
 * @returns {Settings}
 */
export function defaults({ players = 2, start }) {
  /** @type {Seat[]} */
  const seats = players > 2 ? ["person", "random", "computer"] : ["person", "computer"];
  return { level: "perfect", seats, first: 1, start, hints: false, lock: false };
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
 * @param {Game} game
 */
export function changed(settings, changes, game) {
  const { about } = game;
  const next = { ...settings };
  for (const [name, text] of changes) {
    if (name === "level") next.level = oneOf(name, text, LEVELS);
    else if (name === "hints" || name === "lock") next[name] = oneOf(name, text, ["on", "off"]) === "on";
    else if (name === "seats") next.seats = readSeats(text, game);
    else if (name === "first") next.first = Number(text);
    else if (name === "start") next.start = readStart(text, game);
    else throw new BadSetting("setting", { name, names: { all: Object.keys(settings) } });
  }
  if (next.lock) next.hints = false;
  if (!range(next.seats.length).includes(next.first - 1)) {
    throw new BadSetting("first", { name: "first", most: next.seats.length });
  }
  const state = stateOfStart(next, game);
  const start = about.start.join(" ");
  if (state === "over") throw new BadSetting("over");
  if (state === "unsolved" && about.bound === null) throw new BadSetting("unreached", { start });
  if (state === "unsolved") throw new BadSetting("unsolved", { start, most: Number(about.bound) });
  return next;
}

/**
 * @param {Settings} settings
 * @param {Game} game
 */
export function stateOfStart(settings, { board, solver }) {
  try {
    const opening = board.opening(settings);
    solver.outcome(opening);
    return solver.moves(opening).length > 0 ? "playable" : "over";
  } catch (error) {
    if (error instanceof RangeError) return "unsolved";
    throw error;
  }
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
  throw new BadSetting("choice", { name, text, choices: { any: choices } });
}

/**
 * @param {string} text
 * @param {Game} game
 */
function readSeats(text, { about, board }) {
  const { players = 2 } = about;
  const seats = text.split(",").map((seat) => oneOf("seats", seat, board.isRoundTable ? SEATS : SEATS.slice(0, 2)));
  if (seats.length < 2 || seats.length > players) {
    throw new BadSetting(players > 2 ? "seats" : "two_seats", { count: players });
  }
  if (!seats.includes("person")) throw new BadSetting("no_person");
  return seats;
}

/**
 * @param {string} text
 * @param {Game} game
 */
function readStart(text, { about, board }) {
  const { bound, count: [fewest, most] } = about;
  const typed = text.split(/[\s,]+/).filter(Boolean);
  const odd = typed.find((word) => !/^\d+$/.test(word));
  if (odd) throw new BadSetting("number", { text: odd });
  if (typed.length < fewest || typed.length > most) {
    throw new BadSetting(fewest < most ? "count_between" : "count", { least: fewest, count: most });
  }
  const limit = (board.coversPastBound ? null : bound) ?? Number.MAX_SAFE_INTEGER;
  const large = typed.find((word) => Number(word) > limit);
  if (large) throw new BadSetting("large", { most: limit, text: large });
  return typed.map(Number);
}
