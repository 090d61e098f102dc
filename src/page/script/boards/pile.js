// One pile: counters, or a number if it is large. And the calculator, whose pile is its display.

import { DRAWN, FEW, chooser, control, figure, perLine, pieceRow, tray } from "../controls.js";
import { element, span } from "../dom.js";
import { TAKE, capital, range, whose } from "../words.js";
/** @import { Match } from "../match.js" */
/** @import { Board, Move, View } from "../types.js" */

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
 */
export function lastMove(match, piles = match.turn.position) {
  const { turn, last } = match;
  return last && piles.every((pile) => pile === 0)
    ? `${capital(match.name(last.seat))} ${last.move.verb[1]} the last one.`
    : `On ${whose(match.name(turn.seat))} turn, no move was left.`;
}

/**
 * @param {[string, string]} verb
 * @returns {Board["name"]}
 */
const keyMoves = (verb) => ([pile], targets) =>
  targets.map((to) => ({ to, verb, what: String(to[1]), row: 0, from: to[0], until: pile }));

/**
 * @param {View} view
 * @param {number} key
 * @returns {Move | undefined}
 */
const moveOf = (view, key) => view.moves.find((move) => move.to[1] === key);

/**
 * @param {View} view
 * @param {string} name
 */
const display = ({ match }, name) =>
  element("p", { class: "figure" }, figure(name, match.turn.position[0], match.last?.move.until));

/** @type {Board} */
export const pileBoard = {
  opening: ({ start }) => [start[0], 0],
  name: keyMoves(TAKE),
  read: ([pile]) => `${pile} left.`,
  ending: (match) => lastMove(match, match.turn.position.slice(0, 1)),
  draw(view) {
    const { about: { keys }, match: { opening, turn } } = view;
    // A few keys are always shown, so that they keep their places too.
    const buttons = keys.length <= FEW
      ? keys.map((key) => control(view, moveOf(view, key), { style: { move: true }, face: [span("", `Take ${key}`)] }))
      : chooser(view, 0);
    const pile = opening[0] > DRAWN
      ? display(view, "Left")
      : pieceRow("Left", String(turn.position[0]), counters(view, 0), perLine(opening[0]));
    return [element("div", { class: "stage single" }, [pile]), tray(view, buttons)];
  },
};

/** @type {Board} */
export const keypadBoard = {
  opening: pileBoard.opening,
  name: keyMoves(["Press", "pressed"]),
  read: ([pile]) => `The display shows ${pile}.`,
  ending: (match) => `On ${whose(match.name(match.turn.seat))} turn, every allowed key went below 0.`,
  draw(view) {
    const { about: { keys, columns }, match: { turn } } = view;
    // The first key is at the bottom left.
    const rows = range(keys.length / columns).reverse().map((row) => keys.slice(row * columns, (row + 1) * columns));
    const buttons = rows.flat().map((key) => {
      const style = { key: true, marked: key === turn.position[1] };
      const button = control(view, moveOf(view, key), { style, face: [span("", String(key))] });
      button.setAttribute("aria-keyshortcuts", String(key));
      return button;
    });
    const calculator = element("div", { class: "calculator", style: `--columns: ${columns}` }, [display(view, ""), ...buttons]);
    return [element("div", { class: "stage" }, [calculator])];
  },
};
