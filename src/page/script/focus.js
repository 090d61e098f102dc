// The keyboard on the board. All pieces share one stop of the Tab key, and arrows move among them.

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
    ArrowLeft: () => all.at(at - 1),
    ArrowRight: () => all[(at + 1) % all.length],
    ArrowUp: () => nearest(all, from, -1),
    ArrowDown: () => nearest(all, from, 1),
    Home: () => all[0],
    End: () => all.at(-1),
  }[event.key];
  if (to) {
    event.preventDefault();
    to()?.focus();
    shareTabStop(board);
  } else if (!event.repeat) {
    all.find((control) => control.getAttribute("aria-keyshortcuts") === event.key)?.click();
  }
}
