// What each move is worth, and the reasons under the board.

import { classes, element, span } from "./dom.js";
import { capital, does, either, letter, order, plural } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { About, Child, Hint, Move, Position, View } from "./types.js" */

/** The most winning moves that are spelled out. */
const LISTED = 6;

/**
 * Rounded, but never to a certainty.
 * @param {number} chance
 */
function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance < 1 && chance > 0.999 ? ">99.9%" : `${Number((chance * 100).toFixed(1))}%`;
}

/**
 * The chance of losing a counting game after `move`.
 * @param {Match} match
 * @param {Move} move
 */
const riskOf = ({ solver, turn }, move) => solver.losingChanceAfter(turn.position, move.until - move.from);

/**
 * @param {About} about
 * @param {Match} match
 * @param {Move} move
 * @returns {Hint}
 */
export function hintFor(about, match, move) {
  if (about.kind === "line") {
    const chance = riskOf(match, move);
    const tone = chance === 0 ? "good" : chance === 1 ? "bad" : "open";
    return { tone, mark: percent(chance), words: `${percent(chance)} chance of losing` };
  }
  // The outcome is that of the opponent, who moves next.
  const { wins, length } = match.solver.outcome(move.to);
  const moves = length === null ? "" : length + 1;
  const words = `${wins ? "loses" : "wins"}${moves && ` in ${moves}`}`;
  return { tone: wins ? "bad" : "good", mark: wins ? "✗" : `✓${moves}`, words };
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
export function drawAdvice({ about, match, moves, hint }) {
  /** @param {Child[]} children */
  const line = (...children) => element("p", {}, children);
  if (about.kind === "line") {
    const legend = "Each number shows the chance of losing after stopping there, if all but the random players do their best.";
    const verdict = moves.length > 0 && line(element("strong", {}, [safest(match, moves)]));
    return [element("div", {}, [verdict, element("p", { class: "note" }, [legend])])];
  }
  const { position, seat } = match.turn;
  const { wins, length } = match.solver.outcome(position);
  /** @param {Move} move */
  const rest = (move) => match.solver.outcome(move.to).length ?? 0;
  const winners = moves.filter((move) => hint(move)?.tone === "good").sort((a, b) => rest(a) - rest(b));
  const result = `${does(match.name(seat), wins ? "win" : "lose")}${length ? ` in ${plural(length, "move")}` : ""}`;
  const legend = length === null ? "" : " A number counts both players’ moves to the end.";
  return [
    element("div", {}, [
      line(element("strong", {}, [`With best play ${result}.`])),
      element("ul", {}, winners.slice(0, LISTED).map((move) => element("li", {}, [order(move), length !== null && `: ${hint(move)?.words}`]))),
      winners.length > LISTED && line(`${plural(winners.length - LISTED, "more move")} would also win.`),
      length === null && line(xorReason(about, match, winners[0]?.to)),
      element("p", { class: "note" }, [span("good", "✓"), " wins, and ", span("bad", "✗"), ` loses.${legend}`]),
    ]),
    length === null && xorTable(about, match),
  ];
}

/**
 * @param {Match} match
 * @param {Move[]} moves
 */
function safest(match, moves) {
  const least = Math.min(...moves.map((move) => riskOf(match, move)));
  const best = moves.filter((move) => riskOf(match, move) === least);
  if (least === 1) return "Every move loses.";
  if (best.length === moves.length) return "No move is safer than another.";
  return `It is safest to stop at ${either(best.map(({ until }) => String(until)))}.`;
}

/**
 * @param {About} about
 * @param {Match} match
 * @param {Position | undefined} after What a winning move leaves.
 */
function xorReason({ misere }, { solver, turn }, after) {
  /** @param {Position} piles */
  const isReversed = (piles) => misere && piles.every((pile) => solver.nimValue(pile) <= 1);
  if (isReversed(turn.position)) return "The last move loses and no value is above 1, so the aim is to leave an XOR of 1.";
  if (after && isReversed(after)) return "The last move loses, so leave an odd number of 1s, and no higher value.";
  return after ? "Leave an XOR of 0: an even number of 1s in each column." : "The XOR is 0, so every move loses.";
}

/**
 * @param {About} about
 * @param {Match} match
 */
function xorTable({ kind }, { numbers: piles, solver }) {
  const values = piles.map((pile) => solver.nimValue(pile));
  const sum = values.reduce((all, value) => all ^ value, 0);
  const width = Math.max(1, ...values).toString(2).length;
  // In Nim that column would repeat the first.
  const hasValues = values.some((value, index) => value !== piles[index]);
  /**
   * @param {Child[]} name
   * @param {number} value
   */
  const row = (name, value) => {
    const bits = [...value.toString(2).padStart(width, "0")].map((bit) => span(classes({ bit, one: bit === "1" }), bit));
    const cells = [hasValues && element("td", {}, [String(value)]), element("td", {}, bits)];
    return element("tr", {}, [element("th", { scope: "row" }, name), ...cells]);
  };
  const heads = ["pile", ...(hasValues ? ["value"] : []), "binary"];
  return element("table", { "aria-label": "The XOR of the piles’ values" }, [
    element("thead", {}, [element("tr", {}, heads.map((head) => element("th", { scope: "col" }, [capital(head)])))]),
    element("tbody", {}, piles.map((pile, index) =>
      pile > 0 && row([kind === "piles" && span("note", `${letter(index)} `), String(pile)], values[index]))),
    element("tfoot", {}, [row(["XOR"], sum)]),
  ]);
}
