// What each move is worth, and the reasons under the board.

import { element } from "./dom.js";
import { order, say, sayOf } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { Child, Hint, Hints, Move, View } from "./types.js" */

/** The most winning moves that are spelled out. */
const LISTED = 4;

/**
 * @param {Match} match
 * @param {Move} move
 * @returns {Hint}
 */
function winOrLoss(match, move) {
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
export const verdict = (text) => element("p", {}, [element("strong", {}, [text])]);

/** @param {string[]} phrases */
export const legend = (phrases) => element("p", { class: "note" }, [phrases.map((phrase) => say(phrase)).join(" ")]);

/**
 * Why a position wins or loses.
 * @typedef {object} Reason
 * @property {string} text
 * @property {string[]} notes The phrases that it adds to the legend.
 * @property {Child} figure
 */

/**
 * @param {View} view
 * @param {(view: View, winner: Move | undefined) => Reason} [explain]
 * @returns {Child[]}
 */
function duelAdvice(view, explain) {
  const { match, hint } = view;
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
  if (length !== null) notes.push("advice.lengths");
  const reason = explain?.(view, winners[0]);
  notes.push(...(reason?.notes ?? []));
  return [
    element("div", {}, [
      verdict(sayOf(length ? `${phrase}_in` : phrase, match.player(seat), { count: length ?? 0 })),
      element("ul", {}, items.map((item) => element("li", {}, [item]))),
      listed.length > LISTED && element("p", {}, [say("advice.more", { count: listed.length - LISTED })]),
      reason && element("p", {}, [reason.text]),
      legend(notes),
    ]),
    reason?.figure,
  ];
}

/**
 * The hints of a game that one of two players wins.
 * @param {(view: View, winner: Move | undefined) => Reason} [explain]
 * @returns {Hints}
 */
export const duelHints = (explain) => ({ of: winOrLoss, advice: (view) => duelAdvice(view, explain) });
