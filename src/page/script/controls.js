// The parts that boards are made of.

import { classes, element, span } from "./dom.js";
import { order } from "./words.js";
/** @import { Child, Move, View } from "./types.js" */

/** The most moves that each get a button. */
export const FEW = 10;

/** The largest pile that is drawn piece by piece. */
export const DRAWN = 60;

/**
 * How many of `count` things to put on a line: ten, unless a few less leave no ragged end.
 * @param {number} count
 */
export const perLine = (count) => [10, 9, 8, 7].find((each) => count % each === 0) ?? Math.min(count, 10);

/**
 * Two people share a screen, so the second half of a double click would be the other one's move.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
const once = (act) => (event) => void (event.detail > 1 || act());

/**
 * A button that makes `move`, or else does `act` on the way to it. It is off if there is no move.
 * @param {View} view
 * @param {Move | undefined} move
 * @param {object} look
 * @param {Record<string, unknown>} look.style Its classes.
 * @param {Child[]} look.face
 * @param {string} [look.label]
 * @param {() => void} [look.act]
 * @param {boolean} [look.isPicked]
 */
export function control(view, move, { style, face, label, act, isPicked }) {
  const hint = view.hint(move);
  const name = move && [label ?? order(move), hint?.words].filter(Boolean).join(": ");
  return element("button", {
    type: "button",
    class: classes({ ...style, [hint?.tone ?? ""]: hint }),
    disabled: !move,
    // A row's label tells how many pieces it has.
    "aria-hidden": !move && Boolean(style.piece) && "true",
    "aria-label": name,
    "aria-pressed": move && act && String(Boolean(isPicked)),
    onclick: move && once(act ?? (() => view.play(move))),
  }, [...face, " ", span("hint", style.piece ? hint?.mark : hint?.words)]);
}

/**
 * @param {View} view
 * @param {Move} move
 */
export const moveButton = (view, move, confirms = false) =>
  control(view, move, { style: { move: true, confirms }, face: [span("", order(move))] });

/**
 * A list to pick from. Its first entry picks nothing.
 * @param {View} view
 * @param {string} label
 * @param {{text: string, move: Move, isPicked: boolean}[]} entries
 * @param {(index: number) => void} pick Given -1 for nothing.
 */
export function menu(view, label, entries, pick) {
  const options = entries.map(({ text, move, isPicked }) => {
    const hint = view.hint(move);
    return element("option", { selected: isPicked }, [hint ? `${text}: ${hint.words}` : text]);
  });
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => pick(target.selectedIndex - 1);
  const attributes = { "aria-label": label, disabled: entries.length === 0, onchange };
  return element("select", attributes, [element("option", {}, [`${label}…`]), ...options]);
}

/**
 * The space under the board, with buttons or else with what to do.
 * @param {View} view
 * @param {Child[]} buttons
 */
export function tray(view, buttons, prompt = "") {
  const note = view.moves.length > 0 && element("p", { class: "note" }, [prompt]);
  return element("div", { class: "tray" }, buttons.length > 0 ? buttons : [note]);
}

/**
 * The moves of one pile: a button for each of a few, or else a list and a button to confirm.
 * @param {View} view
 * @param {number} row
 */
export function chooser(view, row) {
  const moves = view.moves.filter((move) => move.row === row);
  if (moves.length <= FEW) return moves.map((move) => moveButton(view, move));
  const picked = moves[view.picks[0]?.place];
  const entries = moves.map((move) => ({ text: move.what, move, isPicked: move === picked }));
  const list = menu(view, moves[0].verb[0], entries, (place) => view.pick([{ row, place }]));
  return [list, picked && moveButton(view, picked, true)];
}

/**
 * A row of pieces. All rows leave room for the `longest`, so that their pieces line up.
 * @param {string} name
 * @param {string} holds
 * @param {HTMLElement[]} pieces
 * @param {number} longest
 */
export const pieceRow = (name, holds, pieces, longest) =>
  element("div", { class: "row", role: "group", "aria-label": `${name}: ${holds}`, style: `--longest: ${longest}` }, [
    element("p", { class: "label" }, [element("bdi", {}, [name]), element("b", {}, [holds])]),
    element("div", { class: "pieces" }, pieces),
  ]);

/**
 * A number, with what it was before the last move.
 * @param {string} name
 * @param {number} value
 * @param {number | undefined} before
 */
export const figure = (name, value, before = value) => [
  element("bdi", { class: "name" }, [name]),
  element("b", { style: `--digits: ${String(value).length}` }, [String(value)]),
  span("was", before !== value && `was ${before}`),
];
