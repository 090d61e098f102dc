// What each move is worth, and the reasons under the board.

import { classes, element, span } from "./dom.js";
import { letter, order, percent, say, sayOf } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { About, Child, Hint, Move, Position, View } from "./types.js" */

/** The most winning moves that are spelled out. */
const LISTED = 4;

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
    return { tone, mark: percent(chance), words: say("hint.chance", { chance: percent(chance) }) };
  }
  // The outcome is that of the opponent, who moves next.
  const { wins, length } = match.solver.outcome(move.to);
  const phrase = wins ? "hint.loses" : "hint.wins";
  const text = length === null ? say(phrase) : say(`${phrase}_in`, { count: length + 1 });
  if (wins) return { tone: "bad", mark: "✗", words: text };
  return { tone: "good", mark: length === null ? "✓" : `✓${length + 1}`, words: text };
}

/**
 * The hint on a piece that loses as it stands, but is part of a larger move that wins.
 * @returns {Hint}
 */
export const jointHint = () => ({ tone: "joint", mark: "✓+", words: say("hint.joint") });

/**
 * @param {string} text
 * @param {Hint | undefined} hint
 */
export const hinted = (text, hint) => (hint ? say("hint.move", { move: text, hint: hint.words }) : text);

/** @param {string} text */
const verdict = (text) => element("p", {}, [element("strong", {}, [text])]);

/** @param {string[]} phrases */
const legend = (phrases) => element("p", { class: "note" }, [phrases.map((phrase) => say(phrase)).join(" ")]);

/**
 * @param {View} view
 * @returns {Child[]}
 */
export function drawAdvice({ about, match, moves, hint }) {
  if (about.kind === "line") {
    return [element("div", {}, [moves.length > 0 && verdict(safest(match, moves)), legend(["advice.chances"])])];
  }
  const { position, seat } = match.turn;
  const { wins, length } = match.solver.outcome(position);
  /** @param {Move} move */
  const rest = (move) => match.solver.outcome(move.to).length ?? 0;
  const winners = match.turn.moves.filter((move) => hint(move)?.tone === "good").sort((a, b) => rest(a) - rest(b));
  // The computer's moves are not given away.
  const listed = match.awaitsPerson ? winners : [];
  const items = listed.slice(0, LISTED).map((move) => hinted(order(move), length === null ? undefined : hint(move)));
  const phrase = wins ? "will_win" : "will_lose";
  const notes = ["advice.marks"];
  if (document.querySelector("#board .joint")) notes.push("advice.joint");
  const usesXor = length === null && about.kind !== "rows";
  if (length !== null) notes.push("advice.lengths");
  if (usesXor && hasValues(match)) notes.push("advice.values");
  return [
    element("div", {}, [
      verdict(sayOf(length ? `${phrase}_in` : phrase, match.player(seat), { count: length ?? 0 })),
      element("ul", {}, items.map((item) => element("li", {}, [item]))),
      listed.length > LISTED && element("p", {}, [say("advice.more", { count: listed.length - LISTED })]),
      usesXor && element("p", {}, [say(xorReason(about, match, winners[0]?.to))]),
      legend(notes),
    ]),
    usesXor && xorTable(about, match),
  ];
}

/**
 * @param {Match} match
 * @param {Move[]} moves
 */
function safest(match, moves) {
  const least = Math.min(...moves.map((move) => riskOf(match, move)));
  const best = moves.filter((move) => riskOf(match, move) === least);
  if (least === 1) return say("advice.all_lose");
  if (best.length === moves.length) return say("advice.all_alike");
  return say("advice.safest", { numbers: { any: best.map(({ until }) => until) } });
}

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
 * @param {About} about
 * @param {Match} match
 */
function xorTable({ kind }, match) {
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
      (pile > 0 || values[index] > 0) && row([kind === "piles" && span("note", `${letter(index)} `), String(pile)], values[index]))),
    element("tfoot", {}, [row([say("xor.sum")], sum)]),
  ]);
}
