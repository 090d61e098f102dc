// Several piles: rows of counters, or numbers if one is large.

import { labelOf, withMark } from "../author.js";
import { DRAWN, figure, hasIllegal, pieceRow } from "../controls.js";
import { classes, element } from "../dom.js";
import { range } from "../lists.js";
import { FEW, listTrays, promptTray } from "../tray.js";
import { letter, say, words } from "../words.js";
import { amountTray, counters, pilesEnding, pilesHelp } from "./pile.js";
import { xorHints } from "./xor.js";
/** @import { Match } from "../match.js" */
/** @import { Board, Move, Position, View } from "../types.js" */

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

/**
 * A move in words that fit any pieces, for piles that are drawn as numbers.
 * @param {Position} before
 * @param {Position} to
 * @returns {Move}
 */
export function intoPieces(before, to) {
  const { pile, parts, taken } = difference(before, to);
  const phrase = taken < 0 ? "turn_into" : taken > 0 ? "take_leaving" : "split_into";
  const values = { count: taken, pile: before[pile], parts: parts.join(" + ") };
  return { to, words: words(phrase, values), row: pile, from: 0, until: before[pile] };
}

/**
 * The author's label for a pile of this `size`, after any `mark` that moves call it by. Else the `usual` one.
 * @param {View} view
 * @param {number} size
 * @param {string} mark
 */
export function pileLabel({ about, match }, size, mark, usual = mark) {
  const label = labelOf(about, match, 0, "", [size]);
  return label.text ? withMark(label, mark) : { text: usual, value: size };
}

/** @param {Position} opening */
export const isLarge = (opening) => opening.some((pile) => pile > DRAWN);

/**
 * The piles in the order of their tiles. A part that is split off comes last, so that none moves.
 * @param {Match} match
 */
function tileOrder({ opening, turns, played }) {
  let rows = range(opening.length);
  played.forEach(({ move }, ply) => {
    const { pile, parts } = difference(turns[ply].position, move.to);
    const added = range(parts.length - 1).map((offset) => pile + offset);
    rows = [...rows.map((row) => (row >= pile ? row + added.length : row)), ...added];
  });
  return rows;
}

/** @param {Match} match */
export const inTileOrder = (match) => tileOrder(match).map((row) => match.turn.position[row]);

/**
 * Each pile as a number. One is picked, and then one of its moves.
 * @param {View} view
 * @param {(row: number) => string} name
 */
export function drawNumbers(view, name) {
  const { turn, turns, last } = view.match;
  const { kind, keys } = view.about;
  const picked = view.picks[0]?.row;
  const change = last && difference(turns[turns.length - 2].position, last.move.to);
  const tiles = tileOrder(view.match).map((row) => {
    const marked = change && row >= change.pile && row < change.pile + change.parts.length;
    return element("button", {
      type: "button",
      class: classes({ figure: true, marked }),
      disabled: !view.moves.some((move) => move.row === row),
      "aria-pressed": String(row === picked),
      onclick: () => view.pick([{ row, place: -1 }]),
    }, figure(pileLabel(view, turn.position[row], name(row)).text, turn.position[row], marked ? last?.move.until : undefined));
  });
  const splits = kind !== "piles";
  const trays = splits || keys.length > FEW
    ? listTrays(view, picked)
    : [promptTray(view, "prompt.pile"), amountTray(view, picked)];
  return [element("div", { class: classes({ stage: true, figures: true, splits, labelled: view.about.labels[0] }), tabindex: splits && "0" }, tiles), ...trays];
}

/** @type {Board} */
export const pilesBoard = {
  hints: xorHints(true),
  startHelp: pilesHelp,
  opening: ({ start }) => start,
  name: (from, targets) =>
    targets.map((to) => {
      const { pile: row, taken } = difference(from, to);
      return { to, words: words("take_from_row", { count: taken, row: letter(row) }), row, from: to[row], until: from[row] };
    }),
  read: ({ numbers }) => say("read.rows", { numbers: { all: numbers } }),
  ending: (match) => pilesEnding(match, match.turn.position),
  draw(view) {
    const { opening, turn } = view.match;
    if (isLarge(opening)) return drawNumbers(view, letter);
    const longest = Math.max(...opening);
    const rows = turn.position.map((pile, row) => pieceRow(pileLabel(view, pile, letter(row)), counters(view, row), longest));
    const style = classes({ stage: true, lettered: !view.about.labels[0], numbered: hasIllegal(rows) });
    return [element("div", { class: style }, rows), promptTray(view, "prompt.counter")];
  },
};
