// Several piles: rows of counters, or numbers if one is large.

import { DRAWN, chooser, figure, pieceRow, tray } from "../controls.js";
import { classes, element } from "../dom.js";
import { TAKE, letter } from "../words.js";
import { counters, lastMove } from "./pile.js";
/** @import { Board, Position, View } from "../types.js" */

/**
 * Which pile a move changes, what it leaves of it, and how many it takes.
 * @param {Position} from
 * @param {Position} to
 */
export function difference(from, to) {
  const pile = from.findIndex((size, index) => size !== to[index]);
  const parts = to.slice(pile, pile + 1 + to.length - from.length);
  return { pile, parts, taken: parts.reduce((rest, part) => rest - part, from[pile]) };
}

/** @param {Position} opening */
export const isLarge = (opening) => opening.some((pile) => pile > DRAWN);

/**
 * Each pile as a number. One is picked, and then one of its moves.
 * @param {View} view
 * @param {(row: number) => string} name
 */
export function drawNumbers(view, name) {
  const { turn, turns, last } = view.match;
  const [picked, changed] = [view.picks[0]?.row, last && difference(turns[turns.length - 2].position, last.move.to)];
  const tiles = turn.position.map((pile, row) => {
    const marked = changed && row >= changed.pile && row < changed.pile + changed.parts.length;
    return element("button", {
      type: "button",
      class: classes({ figure: true, marked }),
      disabled: !view.moves.some((move) => move.row === row),
      "aria-pressed": String(row === picked),
      onclick: () => view.pick([{ row, place: -1 }]),
    }, figure(name(row), pile, marked ? last?.move.until : pile));
  });
  return [element("div", { class: "stage figures" }, tiles), tray(view, chooser(view, picked), "Choose a pile.")];
}

/** @type {Board} */
export const pilesBoard = {
  opening: ({ start }) => start,
  name: (from, targets) =>
    targets.map((to) => {
      const { pile: row, taken } = difference(from, to);
      return { to, verb: TAKE, what: `${taken} from row ${letter(row)}`, row, from: to[row], until: from[row] };
    }),
  read: (piles) => `The rows hold ${piles.join(", ")}.`,
  ending: (match) => lastMove(match),
  draw(view) {
    const { opening, turn } = view.match;
    if (isLarge(opening)) return drawNumbers(view, letter);
    const longest = Math.max(...opening);
    const rows = turn.position.map((pile, row) => pieceRow(letter(row), String(pile), counters(view, row), longest));
    const prompt = "Choose a counter to take it and all that come after it.";
    return [element("div", { class: "stage lettered" }, rows), tray(view, [], prompt)];
  },
};
