// Custom piles, which a move may turn into any pieces. So each is drawn as a number.

import { renamed } from "../author.js";
import { difference, drawNumbers, inTileOrder, intoPieces, pilesBoard } from "./piles.js";
import { xorHints } from "./xor.js";
/** @import { Board, Position, Solver } from "../types.js" */

/**
 * `7 → 2 + 5`, since a name does not say which pile. The marks around it keep it left to right.
 * @param {Position} before
 * @param {Position} to
 */
function arrow(before, to) {
  const { pile, parts } = difference(before, to);
  return `\u2066${before[pile]} → ${parts.join(" + ")}\u2069`;
}

/**
 * @param {Solver} solver
 * @returns {Board}
 */
export const piecesBoard = (solver) => ({
  ...pilesBoard,
  hints: xorHints(false),
  name: (before, targets) =>
    targets.map((to) => {
      const move = intoPieces(before, to);
      const name = solver.moveName?.(before, to, 0);
      return name ? renamed(move, name, arrow(before, to)) : move;
    }),
  numbers: inTileOrder,
  draw: (view) => drawNumbers(view, () => ""),
});
