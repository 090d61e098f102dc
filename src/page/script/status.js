// The words above the board, and the list of moves.

import { authorsEnding } from "./author.js";
import { element, span } from "./dom.js";
import { range } from "./lists.js";
import { report, say, sayOf } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { About, Child } from "./types.js" */

/** @param {Match} match */
function result(match) {
  const { turn, previousSeat } = match;
  const players = match.settings.seats.length;
  if (players === 2) {
    const moverWins = match.board.isRoundTable || match.solver.outcome(turn.position).wins;
    return sayOf("wins", match.player(moverWins ? turn.seat : previousSeat));
  }
  // A count has one loser, and everyone else wins.
  const youWin = range(players).some((seat) => seat !== previousSeat && match.player(seat).kind === "you");
  return sayOf(youWin ? "loses_to_you" : "loses", match.player(previousSeat));
}

/**
 * What has just happened, and why the game is over if it is.
 * @param {About} about
 * @param {Match} match
 */
function news(about, match) {
  const move = match.last ? report(match.last, match.settings.seats) : say("log.new");
  if (!match.isOver) return move;
  const { ways, text, tellsMove } = match.board.ending(match);
  const own = ways.map((way) => authorsEnding(about, match, way)).find(Boolean);
  return tellsMove && !own ? text : `${move} ${own ?? text}`;
}

/**
 * @param {About} about
 * @param {Match} match
 * @returns {Child[]}
 */
export function drawStatus(about, match) {
  const mover = match.player(match.turn.seat);
  const headline = match.isOver ? result(match) : sayOf(match.awaitsPerson ? "turn" : "thinking", mover);
  return [
    element("p", { class: "headline" }, [headline]),
    element("p", {}, [news(about, match), match.awaitsPerson && span("unseen", ` ${match.board.read(match)}`)]),
  ];
}

/** @param {Match} match */
export function drawLog({ played, settings }) {
  const items = played.map((each) => element("li", {}, [report(each, settings.seats)]));
  return [items.length > 0 ? element("ol", {}, items) : element("p", { class: "note" }, [say("log.none")])];
}
