// Whole games on each board, checked against `takeaway solve`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, checkLooks, elapse, log, open, solve, state, status } from "./browser.js";
import { WAYS, duel } from "./duel.js";
import { DUELS } from "./games.js";
import { MOUSE, dice, offered, playOut } from "./hands.js";

for (const [name, game] of Object.entries(DUELS)) duel(name, game);

for (const [seed, [way, hand, device]] of WAYS.entries()) {
  test(`counting, ${way}: hints give the chance of losing`, async (t) => {
    const page = await open(t, ["twenty-one"], "seats=random,person,random,computer&hints=on", device);
    const offers = await playOut(page, hand, dice(seed + 7), () => checkLooks(page));
    const entries = await log(page);
    const counts = [0, ...entries.map((entry) => Number(entry.match(/(\d+)\.$/)[1]))];
    const answers = solve(["twenty-one"], offers.map(({ ply }) => [counts[ply], 1, 0, 1, 0]));
    assert.ok(offers.length > 3);
    offers.forEach(({ ply, label }, index) => {
      const [, last, shown] = label.match(/(\d+): [<>]?([\d.]+)% chance of losing$/);
      const [top, bottom = 1] = answers[index].losing_odds[last - counts[ply] - 1].split("/");
      assert.ok(Math.abs((100 * top) / bottom - shown) <= 0.1, label);
    });
    const loser = entries.at(-1).match(/^(.*) said/)[1];
    assert.equal((await status(page))[0], loser === "You" ? "You lose." : `${loser} loses, so you win.`);
    await checkLooks(page);
  });
}

test("counting: the perfect level wins a won game", async (t) => {
  const page = await open(t, ["twenty-one"], "seats=person,computer");
  await playOut(page, MOUSE, dice(3));
  assert.deepEqual((await log(page)).join(" ").match(/\d+(?=\. You)/g), ["4", "8", "12", "16", "20"]);
  assert.deepEqual(await status(page), ["The computer wins.", "You said 21. Whoever says 21 loses."]);
});

test("counting: the advice names the safest numbers", async (t) => {
  for (const [start, advice] of [[1, "It is safest to stop at 4."], [4, "Every move loses."]]) {
    const page = await open(t, ["twenty-one"], `seats=person,computer&start=${start}&hints=on`);
    assert.equal(await page.textContent("#advice strong"), advice);
  }
});

for (const name of ["one pile, with keys that may not follow", "calculator", "misère Nim"]) {
  test(`${name}: following the hints beats the perfect level`, async (t) => {
    const page = await open(t, DUELS[name].rules, `${DUELS[name].link}&hints=on`);
    while ((await state(page)) !== "over") {
      await page.locator("#board .good").first().click();
      await elapse(page);
    }
    assert.equal((await status(page))[0], "You win.");
    await checkLooks(page);
  });
}

test("the easy level throws won games away", async (t) => {
  const page = await open(t, ["nim"], "start=9&first=2&level=easy");
  const openings = new Set();
  for (let game = 0; game < 8; game++) {
    await elapse(page);
    openings.add((await log(page))[0]);
    await button(page, "New game").click();
  }
  assert.ok(openings.has("The computer took 9 from row A.") && openings.size > 2, [...openings].join());
});

test("only keys that touch the last one can be pressed, also by typing them", async (t) => {
  const page = await open(t, ["calculator"], "start=9&seats=person,person");
  await button(page, "Press 3").click();
  assert.deepEqual(await offered(page), ["Press 5", "Press 6", "Press 2"]);
  await page.keyboard.type("16");
  assert.deepEqual(await log(page), ["Player 1 pressed 3.", "Player 2 pressed 6."]);
  assert.equal((await status(page))[0], "Player 2 wins.");
});

test("pins fall where they were picked, and a gap parts them", async (t) => {
  const page = await open(t, ["kayles"], "start=7&seats=person,person&hints=on");
  const pick = async (...pins) => {
    for (const pin of pins) await page.getByRole("button", { name: `Pin ${pin}` }).click();
    return offered(page);
  };
  assert.deepEqual(await pick(4), ["Knock down pin 4: wins"]);
  assert.deepEqual(await pick(6, 5), ["Knock down pins 5 and 6: wins"]);
  await page.click(".confirms");
  assert.deepEqual(await page.locator(".pin.marked").allInnerTexts(), ["5", "6"]);
  assert.deepEqual(await pick(4, 7), ["Knock down pin 7: loses"]);
  const rows = await page.locator("#advice tr").evaluateAll((all) => all.map((row) => [...row.cells].map((it) => it.textContent)));
  assert.deepEqual(rows, [["Pile", "Value", "Binary"], ["4", "1", "1"], ["1", "1", "1"], ["XOR", "0", "0"]]);
});

test("a bracket shows the pins that win only together", async (t) => {
  const page = await open(t, ["kayles"], "start=10&hints=on");
  const bracketed = await page.locator(".pin:has(.bracket) .place").allTextContents();
  assert.ok(bracketed.includes("5") && bracketed.includes("6"));
  for (let first = 0; first < bracketed.length; first += 2) {
    const [left, right] = bracketed.slice(first).map(Number);
    assert.deepEqual([right - left, solve(["kayles"], [[left - 1, 10 - right]])[0].wins], [1, false]);
  }
  await checkLooks(page);
});

test("the end says who won and why", async (t) => {
  for (const [rules, start, move, ...ending] of [
    ["matches", "4", "Take 4", "You win.", "You took the last one."],
    ["marienbad", "2", "Take 2 from row A", "The computer wins.", "You took the last one."],
    ["no-repeats", "2", "Take 1", "You win.", "You took 1. On the computer’s turn, no move was left."],
    ["last-match-loses", "1", "Take 1", "The computer wins.", "You took the last one."],
  ]) {
    const page = await open(t, [rules], `start=${start}&hints=on`);
    await page.getByRole("button", { name: move }).last().click();
    assert.deepEqual(await status(page), ending);
  }
});
