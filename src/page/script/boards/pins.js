// Games that split a pile: rows of pins, in which each pile is a group that stands together.

import { control, pieceRow } from "../controls.js";
import { byId, classes, element, span } from "../dom.js";
import { jointHint } from "../hints.js";
import { lastOf, range } from "../lists.js";
import { confirmTray } from "../tray.js";
import { letter, say, words } from "../words.js";
import { pilesEnding, pilesHelp } from "./pile.js";
import { difference, drawNumbers, inTileOrder, intoPieces, isLarge, pileLabel } from "./piles.js";
import { xorHints } from "./xor.js";
/** @import { Match } from "../match.js" */
/** @import { Board, Move, Pick, Played, Position, View } from "../types.js" */

/** The longest row that a phone shows on one line. */
const SNUG = 13;

/** @typedef {{row: number, first: number, size: number}} Group */

/**
 * Where each pile stands after these moves, in the order of the position.
 * @param {Position} opening
 * @param {Played[]} played
 * @returns {Group[]}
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
  const from = Math.min(...places);
  const until = Math.max(...places) + 1;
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
 * Winning moves that need more than one pick, to be bracketed. None overlap.
 * @param {Move[]} moves
 * @param {Move[]} winners
 */
function wideWinners(moves, winners) {
  /** @type {Move[]} */
  const found = [];
  for (const move of winners) {
    const { row, from, until } = move;
    const last = lastOf(found);
    if (until - from < 2 || (last?.row === row && from < last.until)) continue;
    if (range(until - from).every((step) => meant(moves, [{ row, place: from + step }])[0] !== move)) found.push(move);
  }
  return found;
}

/**
 * @param {Move | undefined} move
 * @param {Pick} here
 */
const fells = (move, { row, place }) => move?.row === row && move.from <= place && place < move.until;

/**
 * Whether a move splits the row after a pin, and fells none.
 * @param {Move | undefined} move
 * @param {Pick} here
 */
const cuts = (move, { row, place }) => move?.row === row && move.from === place + 1 && move.until === move.from;

/**
 * @param {View} view
 * @param {{chosen: Move[], winners: Move[], bracketed: Move[]}} marks
 * @param {Pick} here
 * @param {Group | undefined} group Nothing, if the pin has fallen.
 */
function pin(view, { chosen, winners, bracketed }, here, group) {
  const { moves, picks, match: { played, last } } = view;
  const others = picks.filter(({ row, place }) => row !== here.row || place !== here.place);
  const isPicked = others.length < picks.length;
  // Pointing at a pin adds it to the picks if one move can take them all, and else starts afresh.
  const next = meant(moves, [here, ...others]).length > 0 ? [here, ...others] : [here];
  const offered = meant(moves, next);
  const move = offered.find((each) => winners.includes(each)) ?? offered[0];
  const winsJointly = !winners.includes(move) && winners.some((winner) => next.every((pick) => fells(winner, pick)));
  const style = {
    piece: true,
    pin: true,
    gone: !group,
    opens: group?.first === here.place,
    "goes-on": group && here.place + 1 < group.first + group.size,
    picked: chosen.some((each) => fells(each, here)),
    marked: fells(last?.move, here),
    cut: played.some((each) => cuts(each.move, here)),
    "cut-marked": cuts(last?.move, here),
    "cut-picked": chosen.some((each) => cuts(each, here)),
  };
  const shape = /** @type {HTMLTemplateElement} */ (byId("pin")).content.children[0].cloneNode(true);
  const wide = bracketed.find((each) => fells(each, here));
  const bracket = wide && span(classes({ bracket: true, first: wide.from === here.place, last: wide.until === here.place + 1 }));
  return control(view, move, {
    style,
    face: [shape, span("place", String(here.place + 1)), bracket],
    label: say("board.pin", { pin: here.place + 1 }),
    hint: winsJointly ? jointHint() : undefined,
    act: () => view.pick(isPicked ? others : next),
    isPicked,
  });
}

/**
 * A move that fells the pins from `from` to before `until`, or else splits the row there.
 * @param {number} from
 * @param {number} until
 * @param {string | undefined} row Its letter, if there are several.
 */
function pinWords(from, until, row) {
  const phrase = ["split_after", "knock_one", "knock_two"][until - from] ?? "knock_run";
  return words(row ? `${phrase}_in_row` : phrase, { pin: until, first: from + 1, last: until, row: row ?? "" });
}

/** @type {Board} */
export const pinsBoard = {
  hints: xorHints(false),
  startHelp: pilesHelp,
  opening: ({ start }) => start,
  name(before, targets, played, opening) {
    const groups = isLarge(opening) ? undefined : groupsAfter(opening, played);
    const moves = targets.flatMap((to) => {
      if (!groups) return [intoPieces(before, to)];
      const { pile, parts, taken } = difference(before, to);
      const { row, first, size } = groups[pile];
      // Either part may be the one on the left.
      return [...new Set([size - taken - parts[0], parts[0]])].map((left) => {
        const from = first + left;
        const until = from + taken;
        return { to, words: pinWords(from, until, opening.length > 1 ? letter(row) : undefined), row, from, until };
      });
    });
    return moves.sort((a, b) => a.row - b.row || a.from - b.from);
  },
  numbers: (match) => (isLarge(match.opening) ? inTileOrder(match) : standing(match).map(({ size }) => size)),
  read: ({ numbers }) => say("read.groups", { numbers: { all: numbers } }),
  ending: (match) => pilesEnding(match, match.turn.position, isLarge(match.opening) ? "took_last" : "knocked_last"),
  draw(view) {
    const { opening } = view.match;
    if (isLarge(opening)) return drawNumbers(view, () => "");
    const groups = standing(view.match);
    const chosen = meant(view.moves, view.picks);
    const winners = view.moves.filter((move) => view.hint(move)?.tone === "good");
    const bracketed = view.picks.length > 0 ? [] : wideWinners(view.moves, winners);
    const longest = Math.max(...opening);
    const rows = opening.map((length, row) => {
      const inRow = groups.filter((group) => group.row === row);
      const pins = range(length).map((place) => {
        const group = inRow.find(({ first, size }) => first <= place && place < first + size);
        return pin(view, { chosen, winners, bracketed }, { row, place }, group);
      });
      const mark = opening.length > 1 ? letter(row) : "";
      const count = inRow.reduce((sum, { size }) => sum + size, 0);
      const { text } = pileLabel(view, count, mark, mark ? say("board.row", { row: mark }) : say("board.standing"));
      return pieceRow({ text, value: inRow.map(({ size }) => size).join(" + ") || "0" }, pins, longest);
    });
    const prompt = view.moves.every((move) => move.from === move.until) ? "prompt.split" : "prompt.pins";
    const stage = element("div", { class: classes({ stage: true, snug: longest <= SNUG, long: longest > SNUG }) }, rows);
    return [stage, confirmTray(view, chosen, prompt)];
  },
};
