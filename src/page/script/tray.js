// The space under the board. What it holds changes with each turn, but its size never does.

import { control, menu } from "./controls.js";
import { classes, element, span } from "./dom.js";
import { order, say } from "./words.js";
/** @import { Child, Move, View } from "./types.js" */

/** The most moves that each get a button. */
export const FEW = 10;

/** The most characters on a narrow button. */
const SHORT = 11;

/** @typedef {{text: string, move?: Move}} Slot A button's place. It is off without a move, and empty without text. */

/**
 * Buttons that keep their places.
 * @param {View} view
 * @param {Slot[]} slots
 */
export function buttonTray(view, slots, wide = slots.some(({ text }) => text.length > SHORT)) {
  const buttons = slots.map(({ text, move }) =>
    control(view, move, { style: { move: true, fits: true, empty: !text }, face: [span("", text)] }));
  return buttons.length > 0 && element("div", { class: classes({ tray: true, buttons: true, wide }) }, buttons);
}

/**
 * @param {View} view
 * @param {string} prompt
 */
const promptNote = (view, prompt) => view.moves.length > 0 && element("p", { class: "note fits" }, [say(prompt)]);

/**
 * What to do on the board.
 * @param {View} view
 * @param {string} prompt
 */
export const promptTray = (view, prompt) => element("div", { class: "tray line-high" }, [promptNote(view, prompt)]);

/**
 * What to do, and once something is picked, buttons to make the move that it means or to clear it.
 * @param {View} view
 * @param {Move[]} chosen
 * @param {string} prompt
 */
export function confirmTray(view, chosen, prompt) {
  const buttons = chosen.map((move) =>
    control(view, move, { style: { move: true, confirms: true, fits: true }, face: [span("", order(move))] }));
  const clear = element("button", { type: "button", class: "clear fits", onclick: () => view.pick([]) }, [say("board.clear")]);
  return element("div", { class: "tray line-high pinned" }, [
    buttons.length > 0 ? element("div", { class: "chosen" }, buttons) : promptNote(view, prompt),
    view.picks.length > 0 && clear,
  ]);
}

/**
 * The many moves of one pile: a list, and a button to confirm.
 * @param {View} view
 * @param {number | undefined} row Nothing, until a pile is picked.
 * @returns {Child[]}
 */
export function listTrays(view, row) {
  const moves = view.moves.filter((move) => move.row === row);
  const picked = moves[view.picks[0]?.place];
  const entries = moves.map((move) => ({ text: order(move), move, isPicked: move === picked }));
  const list = menu(view, say("board.choose"), entries, (place) => view.pick([{ row: row ?? 0, place }]));
  return [
    element("div", { class: "tray list" }, [list]),
    confirmTray(view, picked ? [picked] : [], row === undefined ? "prompt.pile" : "prompt.list"),
  ];
}
