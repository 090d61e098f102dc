// Choosing a move, and the hints that help with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, checkLooks, log, open } from "./browser.js";
import { offered } from "./hands.js";
import { BOARDS } from "./pages.js";

test("the reason under the XOR is true while the computer thinks", async (t) => {
  for (const [rules, start, reason] of [
    ["nim", "3,4,5", "Leave an XOR of 0"],
    ["nim", "1,4,5", "The XOR is 0, so every move loses."],
    ["marienbad", "1,1,5", "leave an odd number of 1s"],
  ]) {
    const page = await open(t, [rules], `start=${start}&hints=on&first=2`);
    assert.ok((await page.textContent("#advice")).includes(reason), start);
    assert.equal(await page.locator("#advice li").count(), 0);
  }
});

test("two quick taps on neighbouring pins choose both", async (t) => {
  const page = await open(t, ["kayles"], "", PHONE);
  for (const clickCount of [1, 2]) {
    const { x, y } = await button(page, `Pin ${3 + clickCount}`).boundingBox();
    await page.mouse.move(x + 10, y + 20);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  assert.deepEqual(await offered(page), ["Knock down pins 4 and 5"]);
});

test("a choice can be cleared, and Undo clears it first", async (t) => {
  const page = await open(t, ["dawson"], "start=12&seats=person,person", PHONE);
  await button(page, "Pin 1").tap();
  await page.tap(".confirms");
  for (const name of ["Clear", "Undo"]) {
    await button(page, "Pin 7").tap();
    assert.equal(await page.locator(".picked").count(), 3);
    await checkLooks(page);
    await button(page, name).tap();
    assert.deepEqual([await page.locator(".picked").count(), await log(page)], [0, ["Player 1 knocked down pins 1 and 2."]]);
  }
  await button(page, "Undo").tap();
  assert.deepEqual(await log(page), []);
});

test("the legal counters are marked where some are not", async (t) => {
  const numbered = (page) => page.locator(".counter").evaluateAll((all) => {
    const colour = (it) => getComputedStyle(it, "::before").backgroundColor;
    return all.filter((it) => colour(it) !== colour(all[0])).map((it) => it.innerText.trim());
  });
  const multiples = Array.from({ length: 16 }, (_, index) => String(48 - 3 * index));
  assert.deepEqual(await numbered(await open(t, ["euclid"], "start=50,3")), multiples);
  assert.deepEqual(await numbered(await open(t, ["--keys", "1,3", "--piles"], "start=5,2")), ["3", "1", "1"]);
});

test("a pass has its button, and the rows keep their prompt", async (t) => {
  const page = await open(t, ...BOARDS["custom, with a pass"]);
  assert.deepEqual(await offered(page), ["Set pass to 0"]);
  assert.ok(await page.getByText("Choose your move on the board, and then confirm.").isVisible());
});

test("a list counts what is taken", async (t) => {
  const page = await open(t, ["fibonacci"], "start=80");
  const entries = await page.locator("#board option").allTextContents();
  assert.deepEqual([entries.slice(0, 3), entries.at(-1)], [["Choose a move…", "Take 1", "Take 2"], "Take 79"]);
  await page.selectOption("#board select", "Take 4");
  assert.deepEqual(await offered(page), ["Take 4"]);
});

test("the calculator takes a typed key at once, except in the start field", async (t) => {
  const page = await open(t, ["calculator"], "seats=person,person");
  await page.keyboard.press("8");
  await page.locator("#start").press("5");
  assert.deepEqual(await log(page), ["Player 1 pressed 8."]);
});

test("pins that win together have no cross, also once one is picked", async (t) => {
  const page = await open(t, ["kayles"], "start=10&hints=on");
  const marks = () => page.locator(".pin .hint").allTextContents();
  assert.deepEqual(await marks(), ["✗", "✓", "✓", "✓", "✓+", "✓+", "✓", "✓", "✓", "✗"]);
  assert.match(await page.textContent("#advice"), /✓\+ wins only if you choose it together.*value is the size of the Nim pile/);
  await button(page, /^Pin 5/).click();
  assert.deepEqual((await marks()).slice(4, 6), ["✓+", "✓"]);
});

test("counters that win together have no cross", async (t) => {
  const page = await open(t, ["wythoff"], "start=12,17&hints=on");
  const mark = (name) => button(page, name).locator(".hint").textContent();
  assert.deepEqual([await mark(/^Pick 4 from First/), await mark(/^Pick 4 from Second/), await mark(/^Pick 5 from Second/)], ["✓+", "✓+", "✗"]);
  await button(page, /^Pick 4 from First/).click();
  assert.equal(await mark(/^Pick 4 from Second/), "✓11");
  await checkLooks(page);
});
