// The help of a custom game's start field.

import { markOf, nameOf } from "../author.js";
import { range } from "../lists.js";
import { defaults, stateOfStart } from "../settings.js";
import { say } from "../words.js";
/** @import { Game } from "../types.js" */

/** The largest bound below which each start is tried, to say which have a game in them. */
const TRIED = 1000;

/**
 * What the start field takes.
 * @param {Game} game
 */
export function numbersHelp(game) {
  const { about } = game;
  const { bound, count: [fewest, most] } = about;
  /** @param {number} count */
  const names = (count) => ({ all: range(count).map((row) => nameOf(about, row)) });
  if (bound === null) return say("start.reached", { start: about.start.join(" "), names: names(most) });
  if (fewest > 1) return say("start.numbers", { names: names(fewest), most: bound });
  if (markOf(about, 0)) return say("start.pile", { most: bound });
  if (bound > TRIED) return say("start.number", { name: nameOf(about, 0), most: bound });
  /** @param {number} start */
  const isPlayable = (start) => stateOfStart({ ...defaults(about), start: [start] }, game) === "playable";
  const starts = range(bound + 1);
  const least = starts.find(isPlayable) ?? 0;
  return say("start.between", { name: nameOf(about, 0), least, most: starts.reverse().find(isPlayable) ?? bound });
}
