// Nothing moves under a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, elapse, log, open, visit } from "./browser.js";
import { BOARDS, step } from "./pages.js";

const phone = (width) => ({ ...PHONE, viewport: { width, height: 740 } });

/** Runs in the page: where each control is, by what it is and by what it says, and any text that is cut off. */
function survey() {
  scrollTo(0, 0);
  const places = {};
  const counts = new Map();
  for (const control of document.querySelectorAll("button, select, input")) {
    const { x, y, width, height } = control.getBoundingClientRect();
    // Controls of one kind are told apart by their order.
    const kind = [".confirms", ".clear", "#board select", "#board button"].find((it) => control.matches(it)) ?? "outside the board";
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    // A picked counter is lifted a little.
    if (width === 0 || control.matches(".counter.picked, .empty")) continue;
    const box = [x, y, width, height].map(Math.round).join();
    places[`${kind} ${counts.get(kind)}`] = box;
    if (control.matches(".buttons .move")) places[`“${control.firstChild.textContent}”`] = box;
  }
  const cut = [...document.querySelectorAll(".fits")].filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
  const { scrollWidth, clientWidth } = document.documentElement;
  return { places, cut: cut.map((box) => box.textContent), overflow: scrollWidth - clientWidth };
}

/** Runs in the page: plays a game, and gives each fault of layout that it sees. */
function watchGame(look, takeStep, hints) {
  if (hints) document.querySelector("#hints").click();
  document.querySelector("#restart").click();
  const faults = new Set();
  const homes = new Map();
  for (let count = 0, state; state !== "over"; count++) {
    const { places, cut, overflow } = look();
    for (const text of cut) faults.add(`cut off: ${text}`);
    if (overflow > 0) faults.add(`${overflow} px too wide`);
    for (const [control, box] of Object.entries(places)) {
      if (box !== (homes.get(control) ?? box)) faults.add(`${control} moved from ${homes.get(control)} to ${box}`);
      homes.set(control, box);
    }
    state = takeStep(count);
  }
  return { faults: [...faults], controls: homes.size, moves: document.querySelectorAll("#log li").length };
}

// Russian has the longest words.
for (const [width, language] of [[320, "ru"], [390, "en"]]) {
  test(`at ${width} px no control moves between turns, and no words are cut off`, async (t) => {
    const page = await open(t, ["nim"], "", phone(width));
    for (const [name, [rules, link]] of Object.entries(BOARDS)) {
      await t.test(name, async () => {
        await visit(page, [...rules, "--language", language], link);
        for (const hints of [false, true]) {
          const { faults, controls, moves } = await page.evaluate(`(${watchGame})(${survey}, ${step}, ${hints})`);
          assert.deepEqual(faults, []);
          assert.ok(controls > 10 && moves > 1, `${controls} controls, ${moves} moves`);
        }
      });
    }
  });
}

/** Taps where a control is now, whatever is there by then. */
async function spotOf(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return () => page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a second tap on “Take 10” does not hit New game", async (t) => {
  const page = await open(t, ["race-to-100"], "hints=on", phone(390));
  const tap = await spotOf(page, page.locator(".move").last());
  await tap();
  // This one falls in the computer's turn.
  await tap();
  await elapse(page);
  assert.deepEqual(await log(page), ["You took 10.", "The computer took 2."]);
  assert.equal(await page.locator(".move").last().getAttribute("aria-label"), "Take 10: loses in 16");
});

test("near 23, the buttons that are left keep their places", async (t) => {
  const page = await open(t, ["got-it"], "start=17&seats=person,person", PHONE);
  const tap = await spotOf(page, button(page, "Add 2"));
  await button(page, "Add 4").tap();
  await tap();
  assert.deepEqual(await log(page), ["Player 1 added 4.", "Player 2 added 2."]);
});

test("a link can be copied straight after a start is corrected", async (t) => {
  const page = await open(t, ["marienbad"], "", { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await page.fill("#start", "x");
  await button(page, "Set").tap();
  await page.fill("#start", "1 2 3 4 5 6 7");
  const copy = button(page, "Copy a link to these settings");
  const tap = await spotOf(page, copy);
  const before = await copy.boundingBox();
  await tap();
  await page.getByText("Copied.").waitFor();
  assert.equal(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash, "#start=1,2,3,4,5,6,7");
  assert.ok(Math.abs((await copy.boundingBox()).y - before.y) < 1, "the taller board moved the button");
});

test("after five splits the pins are still on one line, each group on its own shelf", async (t) => {
  const page = await open(t, ["grundy"], "seats=person,person", PHONE);
  for (const pin of [1, 2, 3, 4, 5]) {
    await button(page, `Pin ${pin}`).tap();
    await button(page, `Split after pin ${pin}`).tap();
  }
  const tops = await page.locator(".pin").evaluateAll((all) => all.map((it) => it.offsetTop));
  assert.deepEqual([tops.length, new Set(tops).size], [11, 1]);
  assert.deepEqual(await page.locator(".opens .place").allTextContents(), ["1", "2", "3", "4", "5", "6"]);
});

test("a group that must wrap shows that it goes on", async (t) => {
  const page = await open(t, ["grundy"], "start=24&seats=person,person", PHONE);
  await button(page, "Pin 20").tap();
  await button(page, "Split after pin 20").tap();
  const arrows = await page.locator(".place").evaluateAll((all) =>
    all.filter((it) => getComputedStyle(it, "::after").content.includes("↩")).map((it) => it.textContent));
  assert.deepEqual(arrows, ["10"]);
});

test("neither the hints nor the end of a link's fault move the board", async (t) => {
  const page = await open(t, ["race-to-100"], "level=hard", PHONE);
  const top = () => page.evaluate(() => document.querySelector("#hints").getBoundingClientRect().y + scrollY);
  const before = await top();
  await page.tap("#hints");
  assert.deepEqual([await top(), await page.isVisible("#link-fault")], [before, false]);
});
