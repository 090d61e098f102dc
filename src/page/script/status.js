// The words above the board, and the list of moves.

import { element, span } from "./dom.js";
import { capital, does, range, whose } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { About, Child } from "./types.js" */

/**
 * @param {About} about
 * @param {Match} match
 */
function result({ kind }, match) {
  const { position, seat } = match.turn;
  const players = match.settings.seats.length;
  const previous = (seat + players - 1) % players;
  // A count has one loser, and everyone else wins.
  const youWin = range(players).some((other) => other !== previous && match.name(other) === "you");
  if (players > 2) return does(match.name(previous), "lose") + (youWin ? ", so you win" : "");
  return does(match.name(kind === "line" || match.solver.outcome(position).wins ? seat : previous), "win");
}

/**
 * @param {About} about
 * @param {Match} match
 * @returns {Child[]}
 */
export function drawStatus(about, match) {
  const { board, turn, last, isOver } = match;
  const name = match.name(turn.seat);
  const headline = isOver ? `${result(about, match)}.` : match.awaitsPerson ? `${whose(name)} turn` : `${name} is thinking…`;
  const report = last ? match.report(last) : "A new game.";
  const ending = isOver ? board.ending(match) : "";
  return [
    element("p", { class: "headline" }, [capital(headline)]),
    element("p", {}, [
      // "You took the last one" needs no "You took 1" before it.
      isOver && (!last || ending.includes(` ${last.move.verb[1]} `)) ? ending : `${report} ${ending}`,
      match.awaitsPerson && span("unseen", board.read(match.numbers)),
    ]),
  ];
}

/** @param {Match} match */
export function drawLog(match) {
  const items = match.played.map((played) => element("li", {}, [match.report(played)]));
  return [items.length > 0 ? element("ol", {}, items) : element("p", { class: "note" }, ["None yet."])];
}
