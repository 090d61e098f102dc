// Custom piles, which a move may turn into any pieces. So each is drawn as a number.

import { withNames } from "../author.js";
import { words } from "../words.js";
import { difference, drawNumbers, pilesBoard } from "./piles.js";
/** @import { Board, Move, Position, Solver } from "../types.js" */

/**
 * @param {Position} before
 * @param {Position} to
 * @returns {Move}
 */
function intoPieces(before, to) {
  const { pile, parts, taken } = difference(before, to);
  const phrase = taken < 0 ? "turn_into" : taken > 0 ? "take_leaving" : "split_into";
  const values = { count: taken, pile: before[pile], parts: parts.join(" + ") };
  return { to, words: words(phrase, values), row: pile, from: 0, until: before[pile] };
}

/**
 * @param {Solver} solver
 * @returns {Board}
 */
export const piecesBoard = (solver) => ({
  ...pilesBoard,
  name(before, targets) {
    const moves = targets.map((to) => intoPieces(before, to));
    // A list shows one pile's moves, so only those need telling apart.
    return before.flatMap((_, pile) => withNames(solver, before, moves.filter(({ row }) => row === pile)));
  },
  draw: (view) => drawNumbers(view, () => ""),
});
