// The author's words for a game's moves, numbers and endings, with the players and the values filled in.

import { PLACEHOLDER, letter, say, sayOf, words } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { About, Move, Wording } from "./types.js" */

/**
 * The seat of the first player whom some words name.
 * @param {Wording} wording
 * @param {Match} match
 */
function seatNamed(wording, match) {
  const [, role] = JSON.stringify(wording).match(/\{(mover|other)\}/) ?? [];
  if (!role) return undefined;
  return role === "mover" ? match.turn.seat : match.previousSeat;
}

/**
 * The text that applies now, if any does.
 * @param {Wording | undefined} wording
 * @param {Match} match
 * @param {number} [value] That of the number which is labelled.
 * @returns {string | undefined}
 */
function caseOf(wording, match, value) {
  if (typeof wording !== "object") return wording;
  const seat = seatNamed(wording.else ?? "", match);
  const isYou = seat !== undefined && match.player(seat).kind === "you";
  return caseOf(wording[String(value)] ?? (isYou ? wording.you : undefined) ?? wording.else, match, value);
}

/**
 * @param {string} text
 * @param {About} about
 * @param {Match} match
 * @param {number[]} numbers The value of each name.
 */
function filled(text, { names }, match, numbers = match.turn.position) {
  return text.replace(PLACEHOLDER, (_, name, at) => {
    const seat = seatNamed(`{${name}}`, match);
    if (seat === undefined) return String(numbers[names.indexOf(name)]);
    const opensSentence = /(^|[.!?]\s+)$/.test(text.slice(0, at));
    return sayOf(opensSentence ? "name" : "name_inside", match.player(seat));
  });
}

/**
 * The author's sentence for a `way` to end, if there is one.
 * @param {About} about
 * @param {Match} match
 * @param {string} way
 */
export function authorsEnding(about, match, way) {
  const text = caseOf(about.endings[way], match);
  return text && filled(text, about, match);
}

/**
 * @param {About} about
 * @param {number} row
 */
export const isHidden = ({ labels }, row) => labels[row] === false;

/**
 * The letter of a row whose label changes, since a sentence cannot call it by that. Others have none.
 * @param {About} about
 * @param {number} row
 */
export function markOf({ labels, shown }, row) {
  const label = labels[row];
  const changes = typeof label === "string" ? label.includes("{") : Boolean(label);
  return changes && shown.includes(row) ? letter(shown.indexOf(row)) : "";
}

/**
 * What to call a number inside a sentence, which stays the same all through a game.
 * @param {About} about
 * @param {number} row
 */
export function nameOf(about, row) {
  const label = about.labels[row];
  return typeof label === "string" && !label.includes("{") ? label : markOf(about, row) || about.names[row];
}

/**
 * @param {{text: string, value?: number}} label
 * @param {string} mark What moves call its row, if anything.
 */
export const withMark = (label, mark) => (mark ? { ...label, text: say("board.labelled", { row: mark, name: label.text }) } : label);

/**
 * A number as it is shown now. `value` is left out where the label's words already tell it.
 * @param {About} about
 * @param {Match} match
 * @param {number} row
 * @param {number[]} numbers The position, or one pile of several.
 * @returns {{text: string, value?: number, seat?: number}} `seat` is the player whom it names.
 */
export function labelOf(about, match, row, usual = about.names[row], numbers = match.turn.position) {
  const value = numbers[row];
  const wording = about.labels[row] || usual;
  const text = caseOf(wording, match, value) ?? usual;
  const tellsValue = (typeof wording === "object" && value in wording) || text.includes(`{${about.names[row]}}`);
  return { text: filled(text, about, match, numbers), value: tellsValue ? undefined : value, seat: seatNamed(wording, match) };
}

/**
 * A `move` under the author's `name`.
 * @param {Move} move
 * @param {string} name
 * @param {string} [detail] What tells it from others of that name.
 * @returns {Move}
 */
export const renamed = (move, name, detail) => ({ ...move, words: { ...words("named", { name }), detail } });
