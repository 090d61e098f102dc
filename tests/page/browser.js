// Opens pages from file:// in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { address, isGenerated } from "./pages.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu"],
});
after(() => browser.close());

/** The command's answer to each position. */
export function solve(rules, positions) {
  const input = positions.map((position) => `${Array.isArray(position) ? position.join(" ") : JSON.stringify(position)}\n`).join("");
  const output = execFileSync("takeaway", ["solve", ...rules, "--format", "json"], { input, encoding: "utf8" });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

/** Runs in the page: seeds its random numbers, and holds its timers until `elapse` is called. */
function takeControl() {
  let [seed, count] = [20, 0];
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const timers = new Map();
  const { setTimeout: realTimeout } = window;
  window.setTimeout = (act, delay) => (delay > 100 ? (timers.set(++count, act), count) : realTimeout(act, delay));
  window.clearTimeout = (id) => timers.delete(id);
  window.elapse = () => {
    const due = [...timers.values()];
    timers.clear();
    for (const act of due) act();
  };
}

/** Opens a page for the length of a test, which fails on any console message or request. */
export async function open(t, rules, link = "", { realTime, before, ...device } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  const complaints = [];
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => isGenerated(request.url()) || complaints.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  if (!realTime) await page.addInitScript(takeControl);
  if (before) await page.addInitScript(before);
  await visit(page, rules, link);
  return page;
}

/** Goes to another page in the same tab, which is much quicker than opening one. */
export const visit = (page, rules, link = "") => page.goto(`${address(rules)}#${link}`);

/** A blank page with no checks, to play the part of a site that shows ours. */
export async function openHost(t) {
  const page = await browser.newPage();
  t.after(() => page.close());
  return page;
}

export const state = (page) => page.getAttribute("#game", "data-state");
export const log = (page) => page.locator("#log li").allTextContents();
export const status = (page) => page.locator("#status p").allInnerTexts();
export const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** Lets one pause of the computer's go by. */
export const elapse = (page) => page.evaluate(() => window.elapse());

/** Nothing for axe-core to find, and nothing to scroll to sideways. */
export async function checkLooks(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({ rules, resultTypes: ["violations"], preload: false });
    const { scrollWidth, clientWidth } = document.documentElement;
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    return scrollWidth > clientWidth ? [...found, `${scrollWidth} px wide`] : found;
  });
  assert.deepEqual(faults, []);
}
