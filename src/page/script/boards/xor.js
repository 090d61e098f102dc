// The hints on several piles, which show the XOR of the piles' nim values.

import { classes, element, span } from "../dom.js";
import { duelHints } from "../hints.js";
import { letter, say } from "../words.js";
/** @import { Match } from "../match.js" */
/** @import { About, Child, Position } from "../types.js" */

/**
 * @param {About} about
 * @param {Match} match
 * @param {Position | undefined} after What a winning move leaves.
 */
function xorReason({ misere }, { solver, turn }, after) {
  /** @param {Position} piles */
  const isReversed = (piles) => misere && piles.every((pile) => solver.nimValue(pile) <= 1);
  if (isReversed(turn.position)) return "xor.leave_one";
  if (!after) return "xor.zero";
  return isReversed(after) ? "xor.leave_odd" : "xor.leave_zero";
}

/**
 * Whether the values need showing. In Nim they are the piles themselves.
 * @param {Match} match
 */
const hasValues = ({ numbers, solver }) => numbers.some((pile) => solver.nimValue(pile) !== pile);

/**
 * @param {Match} match
 * @param {boolean} hasLetters
 */
function xorTable(match, hasLetters) {
  const piles = match.numbers;
  const values = piles.map((pile) => match.solver.nimValue(pile));
  const sum = values.reduce((all, value) => all ^ value, 0);
  const width = Math.max(1, ...values).toString(2).length;
  const showsValues = hasValues(match);
  /**
   * @param {Child[]} name
   * @param {number} value
   */
  const row = (name, value) => {
    const bits = [...value.toString(2).padStart(width, "0")].map((bit) => span(classes({ bit, one: bit === "1" }), bit));
    const cells = [showsValues && element("td", {}, [String(value)]), element("td", {}, bits)];
    return element("tr", {}, [element("th", { scope: "row" }, name), ...cells]);
  };
  const heads = showsValues ? ["xor.pile", "xor.value", "xor.binary"] : ["xor.pile", "xor.binary"];
  return element("table", { class: classes({ long: width > 6 }), "aria-label": say("xor.table") }, [
    element("thead", {}, [element("tr", {}, heads.map((head) => element("th", { scope: "col" }, [say(head)])))]),
    element("tbody", {}, piles.map((pile, index) =>
      (pile > 0 || values[index] > 0) && row([hasLetters && span("note", `${letter(index)} `), String(pile)], values[index]))),
    element("tfoot", {}, [row([say("xor.sum")], sum)]),
  ]);
}

/** @param {boolean} hasLetters Whether the board calls its piles by letters. */
export const xorHints = (hasLetters) =>
  duelHints(({ about, match }, winner) => ({
    text: say(xorReason(about, match, winner?.to)),
    notes: hasValues(match) ? ["advice.values"] : [],
    figure: xorTable(match, hasLetters),
  }));
