// Ways to work a control, and a player that uses them.

import assert from "node:assert/strict";
import { elapse, log, state } from "./browser.js";

const hasFocus = (control) => control.evaluate((it) => it === document.activeElement);

/** Reaches a control on the board as a person would: by Tab, and among buttons by an arrow. */
async function reach(page, control) {
  for (let presses = 0; presses < 100 && !(await hasFocus(control)); presses++) {
    const key = await control.evaluate((target) => {
      const at = document.activeElement;
      const isAhead = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (at.matches("#board button")) return isAhead ? "ArrowRight" : "ArrowLeft";
      return isAhead ? "Tab" : "Shift+Tab";
    });
    await page.keyboard.press(key);
  }
  assert.ok(await hasFocus(control), "the keyboard cannot reach a control");
}

const select = (page, menu, index) => menu.selectOption({ index });

export const MOUSE = { press: (page, control) => control.click(), select };
export const FINGER = { press: (page, control) => control.tap(), select };
export const KEYBOARD = {
  async press(page, control) {
    await reach(page, control);
    await page.keyboard.press("Enter");
  },
  async select(page, menu, index) {
    await reach(page, menu);
    for (let step = 0; step < index; step++) await page.keyboard.press("ArrowDown");
  },
};

/** Whole numbers below a limit, the same on every run. */
export function dice(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/** The label of each button that would make a move at once. */
export const offered = (page) =>
  page.locator("#board button:enabled:not([aria-pressed], .clear)").evaluateAll((all) => all.map((it) => it.ariaLabel));

/** Points at random until a move is made. Gives every move that was on offer along the way. */
async function moveAtRandom(page, hand, roll) {
  const seen = [];
  const [confirm, menu] = [page.locator(".confirms"), page.locator("#board select:enabled").first()];
  const before = (await log(page)).length;
  for (let step = 0; (await log(page)).length === before; step++) {
    assert.ok(step < 20, "pointing makes no move");
    seen.push(...(await offered(page)));
    const buttons = page.locator("#board button:enabled:not(.clear)");
    // Every other pick is followed by a second one, which may widen the move.
    if ((await confirm.count()) > 0 && (step > 1 || roll(2) || (await menu.count()))) await hand.press(page, confirm.first());
    else if ((await menu.count()) > 0) await hand.select(page, menu, 1 + roll(Math.min(10, (await menu.locator("option").count()) - 1)));
    else await hand.press(page, buttons.nth(roll(await buttons.count())));
  }
  return seen;
}

/** Plays to the end. Gives the moves on offer, each with the count of moves that came before it. */
export async function playOut(page, hand, roll, midway = async () => {}) {
  const offers = [];
  for (let now; (now = await state(page)) !== "over"; ) {
    if (now === "computer") {
      assert.equal(await page.locator("#board :is(button, select):enabled").count(), 0);
      await elapse(page);
      continue;
    }
    if (offers.length === 0) await midway();
    const ply = (await log(page)).length;
    offers.push(...(await moveAtRandom(page, hand, roll)).map((label) => ({ ply, label })));
  }
  return offers;
}
