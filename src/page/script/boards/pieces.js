// Custom piles, which a move may turn into any pieces. So each is drawn as a number.

import { withNames } from "../author.js";
import { drawNumbers, intoPieces, pilesBoard } from "./piles.js";
import { xorHints } from "./xor.js";
/** @import { Board, Solver } from "../types.js" */

/**
 * @param {Solver} solver
 * @returns {Board}
 */
export const piecesBoard = (solver) => ({
  ...pilesBoard,
  hints: xorHints(false),
  name(before, targets) {
    const moves = targets.map((to) => intoPieces(before, to));
    // A list shows one pile's moves, so only those need telling apart.
    return before.flatMap((_, pile) => withNames(solver, before, moves.filter(({ row }) => row === pile)));
  },
  draw: (view) => drawNumbers(view, () => ""),
});
