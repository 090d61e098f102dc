// A whole game against the perfect level, checked against `takeaway solve`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, checkLooks, log, open, solve, status } from "./browser.js";
import { FINGER, KEYBOARD, dice, playOut } from "./hands.js";

export const WAYS = [
  ["by pointer, on a dark phone", FINGER, PHONE],
  ["by keyboard, on a light desktop", KEYBOARD, {}],
];

const wordsOf = (entry) => entry.replace(/^(You|The computer|Player \d+) /, "");

/** What a hint should say of the move that leaves a position with this answer. */
function verdict({ wins, presses_left, length = presses_left }) {
  return `${wins ? "loses" : "wins"}${length === undefined || length === null ? "" : ` in ${length + 1}`}`;
}

/** Tests a game of `games.js` in each way. */
export function duel(name, { rules, link, start, after, position = (it) => it }) {
  for (const [seed, [way, hand, device]] of WAYS.entries()) {
    test(`${name}, ${way}: the perfect level wins, and hints are right`, async (t) => {
      const page = await open(t, rules, `${link}&first=2&hints=on`, device);
      const offers = await playOut(page, hand, dice(seed + 7), () => checkLooks(page));

      const states = [start];
      for (const entry of await log(page)) states.push(after(states.at(-1), wordsOf(entry)));
      const winners = solve(rules, states.map(position)).map(({ wins }) => wins);
      assert.deepEqual(winners, states.map((_, ply) => ply % 2 === 0));
      assert.equal((await status(page))[0], "The computer wins.");

      assert.ok(offers.length > 0);
      const answers = solve(rules, offers.map(({ ply, label }) => position(after(states[ply], label.split(": ")[0]))));
      assert.deepEqual(offers.map(({ label }) => label.split(": ")[1]), answers.map(verdict));
    });
  }
}
