// The hints of a counting game, which are chances of losing.

import { element } from "../dom.js";
import { legend, verdict } from "../hints.js";
import { percent, say } from "../words.js";
/** @import { Match } from "../match.js" */
/** @import { Hints, Move } from "../types.js" */

/**
 * The chance of losing after `move`.
 * @param {Match} match
 * @param {Move} move
 */
const riskOf = ({ solver, turn }, move) => solver.losingChanceAfter(turn.position, move.until - move.from);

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

/** @type {Hints} */
export const chanceHints = {
  of(match, move) {
    const chance = riskOf(match, move);
    const tone = chance === 0 ? "good" : chance === 1 ? "bad" : "open";
    return { tone, mark: percent(chance), words: say("hint.chance", { chance: percent(chance) }) };
  },
  advice: ({ match, moves }) => [element("div", {}, [moves.length > 0 && verdict(safest(match, moves)), legend(["advice.chances"])])],
};
