// The keyboard on the board. All pieces share one stop of the Tab key, and arrows move among them.

import { lastOf } from "./lists.js";

/** @param {HTMLElement} board */
const controls = (board) => /** @type {HTMLElement[]} */ ([...board.querySelectorAll(":is(button, select):enabled")]);

/** @type {Element | null} The control that had the focus before the computer's turn. */
let lastUsed = null;

/**
 * Redraws the board. If that takes away the control that has the focus, the board keeps it.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
export function keepingFocus(board, redraw) {
  const hadFocus = board.contains(document.activeElement);
  if (hadFocus && document.activeElement !== board) lastUsed = document.activeElement;
  redraw();
  const all = controls(board);
  if (hadFocus && !all.some((control) => control === document.activeElement)) {
    (all.find((control) => control === lastUsed) ?? all[0] ?? board).focus({ preventScroll: true });
  }
  shareTabStop(board);
}

/** @param {HTMLElement} board */
function shareTabStop(board) {
  const pieces = controls(board).filter((control) => control.matches(".piece"));
  const stop = pieces.find((piece) => piece === document.activeElement) ?? pieces[0];
  for (const piece of pieces) piece.tabIndex = piece === stop ? 0 : -1;
}

/**
 * The nearest control above (-1) or below (1).
 * @param {HTMLElement[]} all
 * @param {HTMLElement} from
 * @param {number} direction
 */
function nearest(all, from, direction) {
  const here = from.getBoundingClientRect();
  const ahead = all.flatMap((control) => {
    const { x, y } = control.getBoundingClientRect();
    const down = (y - here.y) * direction;
    return down > here.height / 2 ? [{ control, distance: 100 * down + Math.abs(x - here.x) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.control;
}

/**
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
export function steer(board, event) {
  const from = /** @type {HTMLElement} */ (event.target);
  if (from.matches("select") || event.altKey || event.ctrlKey || event.metaKey) return;
  // A key that is held down must not play one move after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const all = controls(board);
  const at = all.indexOf(from);
  const to = {
    ArrowLeft: () => all[at - 1] ?? lastOf(all),
    ArrowRight: () => all[(at + 1) % all.length],
    ArrowUp: () => nearest(all, from, -1),
    ArrowDown: () => nearest(all, from, 1),
    Home: () => all[0],
    End: () => lastOf(all),
  }[event.key];
  if (to) {
    event.preventDefault();
    to()?.focus();
    shareTabStop(board);
  }
}

/**
 * Presses the control whose key was typed, wherever on the page the focus is, except in a field.
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
export function pressShortcut(board, event) {
  const isInField = /** @type {Element} */ (event.target).matches("select, #start");
  if (isInField || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  controls(board).find((control) => control.getAttribute("aria-keyshortcuts") === event.key)?.click();
}

/** Marks the page while the keyboard is in use, as the oldest browsers have no `:focus-visible`. */
export function watchKeyboard() {
  const { classList } = document.documentElement;
  addEventListener("keydown", () => classList.add("keyboard"), true);
  addEventListener("pointerdown", () => classList.remove("keyboard"), true);
}
