// The board of custom games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, checkLooks, open, status } from "./browser.js";
import { duel } from "./duel.js";
import { offered } from "./hands.js";

/** Two numbers, called a and b. */
const pair = (rules, start) => ({
  rules,
  link: `start=${start}`,
  start,
  after: (position, words) =>
    position.map((value, row) => {
      const [, amount = 0, way] = words.match(`(\\d+) (from|to) ${"ab"[row]}\\b`) ?? [];
      return value + (way === "to" ? 1 : -1) * amount;
    }),
});

/** Two piles, whose moves have names. */
const named = (rules, start) => ({
  ...pair(rules, start),
  after: (position, words) =>
    position.map((value, row) => {
      if (!words.match(["first|both", "second|both"][row])) return value;
      if (words.includes("Double")) return 2 * value;
      return value + (words.includes("Add") ? 1 : -1) * words.match(/\d+/);
    }),
});

const UNNAMED_WYTHOFF = [
  "--position", "a,b", "--move", "a -= k for k in 1..a", "--move", "b -= k for k in 1..b", "--move", "a -= k, b -= k for k in 1..a",
];

duel("Wythoff", named(["wythoff"], [9, 12]));
duel("Wythoff, by a proof and with no names", pair([...UNNAMED_WYTHOFF, "--no-lengths"], [9, 12]));
duel("numbers that grow", named(["doubling"], [7, 20]));
duel("many moves that add", pair([
  ...["a", "b"].flatMap((name) => ["--position", name, "--move", `${name} += k for k in 1..12 if a + b + k <= 45`]),
  "--up-to", "9",
], [2, 3]));
duel("a number with a default", {
  rules: ["fibonacci"],
  link: "start=17",
  start: [17, 16],
  after: ([pile], words) => [pile - words.match(/\d+/), 2 * words.match(/\d+/)],
});

test("picks on two rows make one move, if that is legal", async (t) => {
  const page = await open(t, UNNAMED_WYTHOFF, "start=9,12&seats=person,person");
  await button(page, "Pick 3 from a").click();
  await button(page, "Pick 4 from b").click();
  assert.deepEqual(await offered(page), ["Take 4 from b"]);
  await button(page, "Pick 4 from a").click();
  await button(page, "Take 4 from a and 4 from b").click();
  assert.deepEqual(await page.locator(".label").allTextContents(), ["a5", "b8"]);
  assert.equal(await page.locator(".marked").count(), 8);
});

test("hints ring the counters that win only together", async (t) => {
  const page = await open(t, ["wythoff"], "start=12,17&hints=on");
  const ringed = await page.locator(".joint").evaluateAll((all) => all.map((it) => it.ariaLabel.split(":")[0]));
  // That leaves 8 and 13, the only lost pair within reach.
  assert.deepEqual(ringed, ["Pick 4 from First pile", "Pick 4 from Second pile"]);
});

test("moves that differ only in a number with a default are told apart", async (t) => {
  const rules = ["--position", "n", "--position", "side = 0", "--move", "n -= 1, side = k for k in 0..1", "--start", "3"];
  assert.deepEqual(await offered(await open(t, rules)), ["Take 1 (side = 0)", "Take 1 (side = 1)"]);
});

test("among many moves, one that changes no row gets a button", async (t) => {
  const rules = ["--position", "n", "--position", "passes = 1", "--move", "n -= k for k in 1..n", "--move", "passes -= 1", "--start", "15"];
  assert.deepEqual(await offered(await open(t, rules)), ["Set passes to 0"]);
});

test("a custom game's names clash with nothing", async (t) => {
  const names = ["solver", "document", "__proto__", "a_name_of_thirty_two_characters_"];
  const rules = [...names.flatMap((name) => ["--position", name, "--move", `${name} -= 1`]), "--start", "1,1,1,1"];
  const page = await open(t, rules, "", PHONE);
  const moves = names.map((name) => `Take 1 from ${name}`);
  // Each is on its counter, and on its button.
  assert.deepEqual(await offered(page), [...moves, ...moves]);
  await checkLooks(page);
});

test("the end says which rule ended the game", async (t) => {
  const rules = ["--position", "n", "--move", "n -= k for k in [2, 3]", "--loses-if", "n == 5", "--up-to", "9"];
  for (const [start, ending] of [[7, "“n == 5” was true."], [3, "no move was left."]]) {
    const page = await open(t, rules, `start=${start}&hints=on`);
    await button(page, /^Take 2/).click();
    assert.deepEqual(await status(page), ["You win.", `You took 2. On the computer’s turn, ${ending}`]);
  }
});

test("a start that the table does not cover is refused", async (t) => {
  const page = await open(t, ["wythoff", "--up-to", "20"]);
  await page.getByLabel("Starting position").fill("3 21");
  await button(page, "Set").click();
  assert.equal(await page.textContent("#start-fault"), "This page has not solved that start. It covers numbers up to 20, as in 12 17.");
});

test("with a proof, a match may start from large numbers, and hints have no lengths", async (t) => {
  const rules = ["--position", "n", "--move", "n -= k for k in 1..3 if n != 999_997", "--loses-if", "n == 1", "--start", "9", "--no-lengths"];
  const page = await open(t, rules, "start=999999&hints=on&seats=person,person");
  assert.deepEqual(await offered(page), ["Take 1: loses", "Take 2: wins", "Take 3: loses"]);
  assert.equal(await page.locator("table").count(), 0);
  await button(page, "Take 2: wins").click();
  assert.match(String(await status(page)), /no move was left/);
});

test("amounts are offered in order, whichever rule has them", async (t) => {
  const page = await open(t, ["unequal"]);
  assert.deepEqual(await page.locator(".move > :first-child").allTextContents(), ["Take 1", "Take 2", "Take 3"]);
});
