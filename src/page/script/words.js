// The wording that all boards share.

/** @import { Move, Seat } from "./types.js" */

/** @type {[string, string]} */
export const TAKE = ["Take", "took"];

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string[]} items */
export const either = (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

/** @param {number} row */
export const letter = (row) => String.fromCharCode(65 + row);

/** @param {Move} move */
export const order = (move) => `${move.verb[0]} ${move.what}`;

/**
 * What to call whoever has a seat, inside a sentence.
 * @param {Seat[]} seats
 * @param {number} seat
 */
export function called(seats, seat) {
  const isAlone = seats.filter((other) => other === seats[seat]).length === 1;
  return isAlone ? { person: "you", computer: "the computer", random: "the random player" }[seats[seat]] : `Player ${seat + 1}`;
}

/** @param {string} name */
export const whose = (name) => (name === "you" ? "your" : `${name}’s`);

/**
 * "you win", but "the computer wins".
 * @param {string} name
 * @param {string} verb
 */
export const does = (name, verb) => `${name} ${verb}${name === "you" ? "" : "s"}`;
