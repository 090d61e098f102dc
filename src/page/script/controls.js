// The parts that boards are made of.

import { labelOf } from "./author.js";
import { classes, element, span } from "./dom.js";
import { hinted } from "./hints.js";
import { order, say } from "./words.js";
/** @import { Child, Hint, Move, View } from "./types.js" */

/** The largest pile that is drawn piece by piece. */
export const DRAWN = 60;

/**
 * How many of `count` things to put on a line: ten, unless a few less leave no ragged end.
 * @param {number} count
 */
export const perLine = (count) => [10, 9, 8, 7].find((each) => count % each === 0) ?? Math.min(count, 10);

/** @type {EventTarget | null} */
let lastClicked = null;

/**
 * Two people share a screen, so the second half of a double click would be the other one's move.
 * A browser also counts a quick tap on a neighbour as such a half, and that one is meant.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
const once = (act) => (event) => {
  const isRepeat = event.detail > 1 && event.currentTarget === lastClicked;
  lastClicked = event.currentTarget;
  if (!isRepeat) act();
};

/**
 * A button that makes `move`, or else does `act` on the way to it. It is off if there is no move.
 * @param {View} view
 * @param {Move | undefined} move
 * @param {object} look
 * @param {Record<string, unknown>} look.style Its classes.
 * @param {Child[]} look.face
 * @param {string} [look.label]
 * @param {Hint} [look.hint] In place of the move's own.
 * @param {() => void} [look.act]
 * @param {boolean} [look.isPicked]
 */
export function control(view, move, { style, face, label, hint = view.hint(move), act, isPicked }) {
  return element("button", {
    type: "button",
    class: classes({ ...style, [hint?.tone ?? ""]: hint }),
    disabled: !move,
    // A row's label tells how many pieces it has.
    "aria-hidden": !move && Boolean(style.piece) && "true",
    "aria-label": move && hinted(label ?? order(move), hint),
    "aria-pressed": move && act && String(Boolean(isPicked)),
    onclick: move && once(act ?? (() => view.play(move))),
  }, [...face, " ", span("hint", style.piece ? hint?.mark : hint?.words)]);
}

/**
 * A list to pick from. Its first entry picks nothing.
 * @param {View} view
 * @param {string} label
 * @param {{text: string, move: Move, isPicked: boolean}[]} entries
 * @param {(index: number) => void} pick Given -1 for nothing.
 */
export function menu(view, label, entries, pick) {
  const options = entries.map(({ text, move, isPicked }) =>
    element("option", { selected: isPicked }, [hinted(text, view.hint(move))]));
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => pick(target.selectedIndex - 1);
  const attributes = { "aria-label": label, disabled: entries.length === 0, onchange };
  return element("select", attributes, [element("option", {}, [label]), ...options]);
}

/**
 * A row of pieces. All rows leave room for the `longest`, so that their pieces line up.
 * @param {{text: string, value?: number | string}} label
 * @param {HTMLElement[]} pieces
 * @param {number} longest
 */
export const pieceRow = ({ text, value }, pieces, longest) =>
  element("div", { class: "row", role: "group", "aria-label": value === undefined ? text : `${text}: ${value}`, style: `--longest: ${longest}` }, [
    element("p", { class: "label fits" }, [element("bdi", {}, [text]), element("b", {}, [String(value ?? "")])]),
    element("div", { class: "pieces" }, pieces),
  ]);

/**
 * Whether some counters may be chosen and others not, so that the legal ones need marking.
 * @param {HTMLElement[]} rows
 */
export const hasIllegal = (rows) => rows.some((row) => row.querySelector(".counter:disabled:not(.gone)"));

/**
 * A number, with what it was before the last move.
 * @param {string} name
 * @param {number} value
 * @param {number | undefined} before
 */
export const figure = (name, value, before = value) => [
  element("bdi", { class: "name fits" }, [name]),
  element("b", { style: `--digits: ${String(value).length}` }, [String(value)]),
  span("was fits", before !== value && say("board.was", { count: before })),
];

/**
 * The numbers that have no row. Those that name a player keep to the order of the seats.
 * @param {View} view
 * @param {number[]} rows
 */
export function extras({ about, match }, rows) {
  const labels = rows.map((row) => labelOf(about, match, row)).sort((a, b) => (a.seat ?? -1) - (b.seat ?? -1));
  const wide = rows.some((row) => about.labels[row] || about.names[row].length > 4);
  const items = labels.map(({ text, value }) =>
    element("li", { class: "fits" }, [element("bdi", {}, [text]), value !== undefined && element("b", {}, [String(value)])]));
  return items.length > 0 && element("ul", { class: classes({ extras: true, wide }) }, items);
}
