// One pile: counters, or a number if it is large. And a keypad, whose pile is its display.

import { labelOf } from "../author.js";
import { DRAWN, control, extras, figure, perLine, pieceRow } from "../controls.js";
import { element, span } from "../dom.js";
import { duelHints } from "../hints.js";
import { range } from "../lists.js";
import { FEW, buttonTray, listTrays } from "../tray.js";
import { order, say, sayOf, words } from "../words.js";
/** @import { Match } from "../match.js" */
/** @import { Board, Ending, View } from "../types.js" */

/**
 * A row of counters that keep their places. Pointing at one takes it, and all that come after it.
 * @param {View} view
 * @param {number} row
 */
export function counters(view, row) {
  const { opening, turn, last } = view.match;
  const moves = new Map(view.moves.filter((move) => move.row === row).map((move) => [move.from, move]));
  return range(opening[row]).map((place) => {
    const marked = last?.move.row === row && place >= last.move.from && place < last.move.until;
    const style = { piece: true, counter: true, takes: true, gone: place >= turn.position[row], marked };
    const move = moves.get(place);
    return control(view, move, { style, face: [span("count", move && String(move.until - place))] });
  });
}

/**
 * Why a game on piles is over.
 * @param {Match} match
 * @param {number[]} piles
 * @param {string} emptied The phrase for a game in which nothing is left.
 * @returns {Ending}
 */
export function pilesEnding(match, piles, emptied = "took_last") {
  if (piles.some((pile) => pile > 0)) return { ways: ["no_move"], text: sayOf("ending.stuck", match.player(match.turn.seat)) };
  return { ways: ["none_left", "no_move"], text: sayOf(`ending.${emptied}`, match.player(match.previousSeat)), tellsMove: true };
}

/**
 * A button for each amount that the rules let a move take, so that each keeps its place.
 * @param {View} view
 * @param {number | undefined} row
 */
export function amountTray(view, row) {
  const slots = view.about.keys.map((count) => ({
    text: order({ words: words("take", { count }) }),
    move: view.moves.find((move) => move.row === row && move.until - move.from === count),
  }));
  return buttonTray(view, slots);
}

/**
 * @param {string} phrase
 * @returns {Board["name"]}
 */
const keyMoves = (phrase) => ([pile], targets) =>
  targets.map((to) => ({ to, words: words(phrase, { count: to[1] }), row: 0, from: to[0], until: pile }));

/**
 * @param {View} view
 * @param {string} name
 */
const display = ({ match }, name) =>
  element("p", { class: "figure" }, figure(name, match.turn.position[0], match.last?.move.until));

/**
 * The last key, if the author has words for it.
 * @param {View} view
 */
const lastKey = (view) => extras(view, view.about.labels[1] ? [1] : []);

/** @type {Board["startHelp"]} */
export const pilesHelp = ({ about }) => say(about.count[1] === 1 ? "start.pile" : "start.rows", { most: Number(about.bound) });

/** @type {Board} */
export const pileBoard = {
  hints: duelHints(),
  startHelp: pilesHelp,
  opening: ({ start }) => [start[0], 0],
  name: keyMoves("take"),
  read: ({ turn }) => say("read.pile", { count: turn.position[0] }),
  ending: (match) => pilesEnding(match, match.turn.position.slice(0, 1)),
  draw(view) {
    const { about, match } = view;
    const label = labelOf(about, match, 0, say("board.left"));
    const pile = match.opening[0] > DRAWN
      ? display(view, label.text)
      : pieceRow(label, counters(view, 0), perLine(match.opening[0]));
    const trays = about.keys.length <= FEW ? [amountTray(view, 0)] : listTrays(view, 0);
    return [element("div", { class: "stage single numbered" }, [pile, lastKey(view)]), ...trays];
  },
};

/** @type {Board} */
export const keypadBoard = {
  ...pileBoard,
  name: keyMoves("press"),
  read: ({ turn }) => say("read.display", { count: turn.position[0] }),
  ending: (match) => ({
    ways: match.turn.position[0] === 0 ? ["none_left", "no_move"] : ["no_move"],
    text: sayOf("ending.below_zero", match.player(match.turn.seat)),
  }),
  draw(view) {
    const { about, match } = view;
    const { keys, columns } = about;
    // The first key is at the bottom left.
    const rows = range(keys.length / columns).reverse().map((row) => keys.slice(row * columns, (row + 1) * columns));
    const buttons = rows.flat().map((key) => {
      const style = { key: true, marked: key === match.turn.position[1] };
      const button = control(view, view.moves.find((move) => move.to[1] === key), { style, face: [span("", String(key))] });
      button.setAttribute("aria-keyshortcuts", String(key));
      return button;
    });
    const screen = display(view, labelOf(about, match, 0, "").text);
    const keypad = element("div", { class: "keypad", style: `--columns: ${columns}` }, [screen, ...buttons]);
    return [element("div", { class: "stage" }, [keypad, lastKey(view)])];
  },
};
