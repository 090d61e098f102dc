// Games that split a pile: rows of pins, in which each pile is a group that stands together.

import { control, moveButton, pieceRow, tray } from "../controls.js";
import { byId, classes, element, span } from "../dom.js";
import { TAKE, letter, range } from "../words.js";
import { lastMove } from "./pile.js";
import { difference, drawNumbers, isLarge } from "./piles.js";
/** @import { Match } from "../match.js" */
/** @import { Board, Move, Pick, Played, Position, View } from "../types.js" */

/** The longest row that a phone shows on one line. */
const SNUG = 13;

/** @type {[string, string]} */
const SPLIT = ["Split", "split"];

/** @type {[string, string]} */
const KNOCK = ["Knock down", "knocked down"];

/**
 * Where each pile stands after these moves, in the order of the position.
 * @param {Position} opening
 * @param {Played[]} played
 */
function groupsAfter(opening, played) {
  const groups = opening.map((size, row) => ({ row, first: 0, size }));
  let before = opening;
  for (const { move } of played) {
    const { pile, parts } = difference(before, move.to);
    const { row, first, size } = groups[pile];
    const sides = [{ row, first, size: move.from - first }, { row, first: move.until, size: first + size - move.until }];
    groups.splice(pile, 1, ...sides.sort((a, b) => a.size - b.size).slice(-parts.length));
    before = move.to;
  }
  return groups;
}

/**
 * The groups that still stand, from left to right in each row.
 * @param {Match} match
 */
const standing = ({ opening, played }) =>
  groupsAfter(opening, played).filter(({ size }) => size > 0).sort((a, b) => a.row - b.row || a.first - b.first);

/**
 * What `picks` ask for: the fewest pins around them that may fall, and a split after a lone pick.
 * @param {Move[]} moves
 * @param {Pick[]} picks
 */
function meant(moves, picks) {
  const places = picks.map(({ place }) => place);
  const [from, until] = [Math.min(...places), Math.max(...places) + 1];
  const inRow = moves.filter((move) => picks.length > 0 && picks.every(({ row }) => row === move.row));
  /** @param {Move} move */
  const offCentre = (move) => Math.abs(move.from + move.until - from - until);
  const around = inRow
    .filter((move) => move.from <= from && until <= move.until)
    .sort((a, b) => a.until - a.from - (b.until - b.from) || offCentre(a) - offCentre(b));
  const splits = inRow.filter((move) => picks.length === 1 && move.from === until && move.until === until);
  return [...around.slice(0, 1), ...splits];
}

/**
 * Winning moves that no pin's own hint shows, since they need more than one pick. None overlap.
 * @param {View} view
 */
function wideWinners({ moves, hint }) {
  /** @type {Move[]} */
  const found = [];
  for (const move of moves) {
    const { row, from, until } = move;
    const last = found.at(-1);
    if (until - from < 2 || (last?.row === row && from < last.until) || hint(move)?.tone !== "good") continue;
    if (range(until - from).every((step) => meant(moves, [{ row, place: from + step }])[0] !== move)) found.push(move);
  }
  return found;
}

/**
 * @param {View} view
 * @param {{chosen: Move[], winners: Move[]}} marks
 * @param {Pick} here
 * @param {boolean} stands
 */
function pin(view, { chosen, winners }, here, stands) {
  const { moves, picks, match: { played, last } } = view;
  const others = picks.filter(({ row, place }) => row !== here.row || place !== here.place);
  const isPicked = others.length < picks.length;
  // Pointing at a pin adds it to the picks if one move can take them all, and else starts afresh.
  const next = meant(moves, [here, ...others]).length > 0 ? [here, ...others] : [here];
  /** @param {Move | undefined} move */
  const fells = (move) => move?.row === here.row && move.from <= here.place && here.place < move.until;
  /** @param {Move | undefined} move */
  const cuts = (move) => move?.row === here.row && move.from === here.place + 1 && move.until === move.from;
  const style = {
    piece: true,
    pin: true,
    gone: !stands,
    picked: chosen.some(fells),
    marked: fells(last?.move),
    cut: played.some(({ move }) => cuts(move)),
    "cut-marked": cuts(last?.move),
    "cut-picked": chosen.some(cuts),
  };
  const shape = /** @type {HTMLTemplateElement} */ (byId("pin")).content.children[0].cloneNode(true);
  const winner = winners.find(fells);
  const bracket = winner && span(classes({ bracket: true, first: winner.from === here.place, last: winner.until === here.place + 1 }));
  return control(view, meant(moves, next)[0], {
    style,
    face: [shape, span("place", String(here.place + 1)), bracket],
    label: `Pin ${here.place + 1}`,
    act: () => view.pick(isPicked ? others : next),
    isPicked,
  });
}

/** @type {Board} */
export const pinsBoard = {
  opening: ({ start }) => start,
  name(before, targets, played, opening) {
    const groups = isLarge(opening) ? undefined : groupsAfter(opening, played);
    const moves = targets.flatMap((to) => {
      const { pile, parts, taken } = difference(before, to);
      if (!groups) {
        const what = `${taken ? `${taken} from ${before[pile]}, leaving` : `${before[pile]} into`} ${parts.join(" + ")}`;
        return [{ to, verb: taken ? TAKE : SPLIT, what, row: pile, from: 0, until: before[pile] }];
      }
      const { row, first, size } = groups[pile];
      const where = opening.length > 1 ? ` in row ${letter(row)}` : "";
      // Either part may be the one on the left.
      return [...new Set([size - taken - parts[0], parts[0]])].map((left) => {
        const [from, until] = [first + left, first + left + taken];
        const pins = taken === 1 ? `pin ${until}` : `pins ${from + 1} ${taken === 2 ? "and" : "to"} ${until}`;
        return { to, verb: taken ? KNOCK : SPLIT, what: (taken ? pins : `after pin ${from}`) + where, row, from, until };
      });
    });
    return moves.sort((a, b) => a.row - b.row || a.from - b.from);
  },
  numbers: (match) => (isLarge(match.opening) ? match.turn.position : standing(match).map(({ size }) => size)),
  read: (piles) => `The groups hold ${piles.join(", ")}.`,
  ending: (match) => lastMove(match),
  draw(view) {
    const { opening, played } = view.match;
    if (isLarge(opening)) return drawNumbers(view, () => "");
    const groups = standing(view.match);
    const chosen = meant(view.moves, view.picks);
    const winners = view.picks.length > 0 ? [] : wideWinners(view);
    // A split that fells nothing opens a gap of half a pin.
    const gaps = played.filter(({ move }) => move.from === move.until);
    const longest = Math.max(...opening.map((length, row) => length + gaps.filter(({ move }) => move.row === row).length / 2));
    const rows = opening.map((length, row) => {
      const inRow = groups.filter((group) => group.row === row);
      const pins = range(length).map((place) =>
        pin(view, { chosen, winners }, { row, place }, inRow.some(({ first, size }) => first <= place && place < first + size)));
      const holds = inRow.map(({ size }) => size).join(" + ") || "0";
      return pieceRow(opening.length > 1 ? `Row ${letter(row)}` : "Standing", holds, pins, longest);
    });
    const prompt = view.moves.every((move) => move.verb === SPLIT)
      ? "Choose the pin to split after, and then confirm."
      : "Choose the pins to knock down, and then confirm.";
    const stage = element("div", { class: classes({ stage: true, snug: longest <= SNUG }) }, rows);
    return [stage, tray(view, chosen.map((move) => moveButton(view, move, true)), prompt)];
  },
};
