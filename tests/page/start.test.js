// The start of a game: its field, its refusals, and a lesson's link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, checkLooks, log, open, state, status } from "./browser.js";

const OVER = "At that start the game is already over. Choose another.";

test("a start that is over is refused, on every board", async (t) => {
  for (const [rules, start] of [["got-it", "50"], ["euclid", "0,5"], ["grundy", "2,1"], ["last-match-loses", "0"], ["nim", "0,0"]]) {
    const page = await open(t, [rules], `start=${start}`);
    assert.deepEqual([(await page.textContent("#link-fault")).endsWith(OVER), await state(page)], [true, "person"], rules);
    await page.fill("#start", start);
    await button(page, "Set").click();
    assert.deepEqual([await page.textContent("#start-fault"), await state(page)], [OVER, "person"], rules);
  }
});

test("Even Wins from an even pile has a true ending", async (t) => {
  const page = await open(t, ["even-wins"], "start=2");
  await button(page, "Take 2").click();
  const why = "You took 2. The computer holds an even number. If both do, taking the last one loses.";
  assert.deepEqual(await status(page), ["The computer wins.", why]);
  assert.deepEqual(await page.locator(".extras li").allTextContents(), ["You: even", "The computer: even"]);
});

test("a refusal outlasts another setting, and Set with no change keeps the game", async (t) => {
  const page = await open(t, ["marienbad"], "seats=person,computer", PHONE);
  await button(page, "Take 2 from row D").tap();
  await page.fill("#start", "3 x");
  await page.getByLabel("Easy").tap();
  assert.equal(await page.textContent("#start-fault"), "A start has whole numbers from 0 up, with spaces between them, not “x”.");
  assert.deepEqual([await page.inputValue("#start"), await page.getByLabel("Easy").isChecked()], ["3 x", true]);
  await page.fill("#start", "1, 3, 5, 7");
  await button(page, "Set").tap();
  await button(page, "Set").tap();
  assert.deepEqual([await page.textContent("#start-fault"), await log(page)], ["", ["You took 2 from row D."]]);
});

test("the start field's help is true", async (t) => {
  const reached = "Only 31, or a position that play reaches from there, given as Left, Ones left, Twos left, Threes left, Fours left, Fives left and Sixes left.";
  for (const [rules, help, taken, refused] of [
    ["thirty-one", reached, "25 4 4 4 4 4 3", "30"],
    ["got-it", "A number for “Total”, from 0 to 22.", "22", "23"],
    ["fibonacci", "A number for “Pile”, from 2 to 100.", "2", "1"],
  ]) {
    const page = await open(t, [rules]);
    assert.equal(await page.textContent("#start-help"), help);
    for (const start of [taken, refused]) {
      await page.fill("#start", start);
      await button(page, "Set").click();
      assert.equal(await page.getAttribute("#start", "aria-invalid"), String(start === refused), `${rules} ${start}`);
    }
  }
});

test("lock=on hides the hints and the settings, even in a link with a mistake", async (t) => {
  for (const [link, rows] of [["start=2,6&hints=on&lock=on", ["2", "6"]], ["start=x&lock=on", ["3", "4", "5"]]]) {
    const page = await open(t, ["nim"], link);
    await button(page, "Take 1 from row A").click();
    await button(page, "New game").click();
    assert.deepEqual(await page.locator(".label b").allTextContents(), rows);
    assert.equal(await page.locator("#hints, #settings, #copy, #advice, .good, .bad").filter({ visible: true }).count(), 0);
    await checkLooks(page);
  }
});
