// Custom piles, which a move may turn into any pieces. So each is drawn as a number.

import { words } from "../words.js";
import { difference, drawNumbers, pilesBoard } from "./piles.js";
/** @import { Board } from "../types.js" */

/** @type {Board} */
export const piecesBoard = {
  ...pilesBoard,
  name: (before, targets) =>
    targets.map((to) => {
      const { pile, parts, taken } = difference(before, to);
      const phrase = taken < 0 ? "turn_into" : taken > 0 ? "take_leaving" : "split_into";
      const values = { count: taken, pile: before[pile], parts: parts.join(" + ") };
      return { to, words: words(phrase, values), row: pile, from: 0, until: before[pile] };
    }),
  draw: (view) => drawNumbers(view, () => ""),
};
