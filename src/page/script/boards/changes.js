// A custom game's moves in words, by what they do to its numbers.

import { isHidden, nameOf, renamed } from "../author.js";
import { range, repeated } from "../lists.js";
import { FEW } from "../tray.js";
import { order, words } from "../words.js";
/** @import { About, Move, Position, Solver } from "../types.js" */

/**
 * The numbers that are drawn as rows.
 * @param {About} about
 */
export const rowsOf = (about) => about.shown.filter((row) => !isHidden(about, row));

/**
 * The numbers that are not.
 * @param {About} about
 */
export const othersOf = (about) => range(about.names.length).filter((row) => !rowsOf(about).includes(row));

/**
 * What a move does to the rows, or failing that to all the numbers.
 * @param {About} about
 * @param {Position} from
 * @param {Position} to
 */
export function changeWords(about, from, to) {
  const shown = rowsOf(about);
  const differing = range(to.length).filter((row) => to[row] !== from[row]);
  const rows = differing.filter((row) => shown.includes(row));
  const falls = rows.every((row) => to[row] < from[row]);
  const rises = rows.every((row) => to[row] > from[row]);
  if (falls === rises) {
    const parts = differing.map((row) => words("part.set", { name: nameOf(about, row), count: to[row] }));
    return words("set_parts", { parts: { all: parts } });
  }
  const verb = falls ? "take" : "add";
  /** @param {number} row */
  const amount = (row) => ({ name: nameOf(about, row), count: Math.abs(to[row] - from[row]) });
  if (shown.length === 1) return words(verb, amount(rows[0]));
  return words(`${verb}_parts`, { parts: { all: rows.map((row) => words(`part.${verb}`, amount(row))) } });
}

/**
 * What a move leaves in the rows, as a key.
 * @param {About} about
 * @param {Move} move
 */
export const visible = (about, move) => String(rowsOf(about).map((row) => move.to[row]));

/**
 * The author's names for one move, up to the `most` that are wanted. Several rules may make it.
 * @param {Solver} solver
 * @param {Position} from
 * @param {Position} to
 * @param {number} most
 */
function namesOf({ moveName }, from, to, most) {
  /** @type {Set<string>} */
  const names = new Set();
  for (const nth of range(most)) {
    const name = moveName?.(from, to, nth) ?? null;
    if (name === null) break;
    names.add(name);
  }
  return [...names];
}

/**
 * @param {About} about
 * @param {Solver} solver
 * @param {Position} from
 * @param {Position[]} targets
 * @param {Set<string>} shared The names that two moves of one turn have had. It gains this turn's.
 * @returns {Move[]}
 */
export function nameMoves(about, solver, from, targets, shared) {
  /** @type {Move[]} */
  const moves = targets.map((to) => ({ to, words: changeWords(about, from, to), row: 0, from: 0, until: 0 }));
  // Moves that look the same on the rows are told apart by the other numbers.
  const twins = repeated(moves.map((move) => visible(about, move)));
  for (const move of moves.filter((each) => twins.has(visible(about, each)) && each.words.phrase !== "set_parts")) {
    move.words.detail = othersOf(about).map((row) => `${nameOf(about, row)} = ${move.to[row]}`).join(", ");
  }
  // Only a button needs a second name.
  const names = targets.map((to) => namesOf(solver, from, to, targets.length > FEW ? 1 : FEW));
  for (const name of repeated(names.flat())) shared.add(name);
  return moves.map((move, at) => {
    const [first, ...aliases] = names[at].map((name) => renamed(move, name, shared.has(name) ? order(move) : undefined));
    return first ? { ...first, aliases, unnamed: move } : move;
  });
}

/**
 * Each of the `moves` under each of its names.
 * @param {Move[]} moves
 */
export const withAliases = (moves) => moves.flatMap((move) => [move, ...(move.aliases ?? [])]);
