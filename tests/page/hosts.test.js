// Where a page may find itself: in a frame, under a strict policy, in an old browser, on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { PHONE, button, log, open, openHost, state } from "./browser.js";
import { BOARDS, source, step } from "./pages.js";

async function framed(t, { sandbox, policy = "" }) {
  const host = await openHost(t);
  const errors = [];
  host.on("pageerror", (error) => errors.push(error.message));
  await host.setContent(`${policy}<iframe width="900" height="900" ${sandbox ? `sandbox="${sandbox}"` : ""}></iframe>`);
  await host.locator("iframe").evaluate((frame, text) => (frame.srcdoc = text), source(["nim"]));
  return { frame: host.frameLocator("iframe"), errors };
}

for (const sandbox of [undefined, "allow-scripts"]) {
  test(`settings change in a frame with no address${sandbox ? ", in a sandbox" : ""}`, async (t) => {
    const { frame, errors } = await framed(t, { sandbox });
    await frame.getByLabel("A friend").check();
    await frame.locator("#start").fill("2 6");
    await frame.locator("#start").press("Enter");
    assert.deepEqual(await frame.locator(".label b").allTextContents(), ["2", "6"]);
    assert.equal(await frame.locator(".headline").textContent(), "Player 1’s turn");
    assert.deepEqual([errors, await frame.locator("#copy").isVisible()], [[], false]);
  });
}

test("a browser that refuses to change the address stops nothing, and gets it later", async (t) => {
  const before = () => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("too many changes", "SecurityError");
    };
  };
  const page = await open(t, ["nim"], "", { before });
  await page.getByLabel("Hints").check();
  assert.deepEqual([await page.locator("#board .good").count(), new URL(page.url()).hash], [1, ""]);
  await page.evaluate(() => window.elapse());
  assert.equal(await page.evaluate(() => location.hash), "#hints=on");
});

test("a host that blocks inline scripts gets a message, and no dead buttons", async (t) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;
  const { frame } = await framed(t, { policy });
  await frame.getByText("This game cannot start here.").waitFor();
  assert.equal(await frame.getByRole("button").count(), 0);
  assert.equal(await (await open(t, ["nim"])).locator("#needs-scripts").count(), 0);
});

test("every board plays without what the oldest browsers lack", async (t) => {
  const before = () => {
    for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"]) delete Array.prototype[name];
    delete Object.hasOwn;
    delete window.structuredClone;
  };
  for (const name of ["one pile", "rows of counters", "pins that fall", "counting", "custom, on two rows"]) {
    const [rules, link] = BOARDS[name];
    assert.doesNotMatch(source(rules), /\dcqw|:has\(|:focus-visible/);
    const page = await open(t, rules, `${link}&hints=on`, { before });
    assert.ok((await page.locator(".piece").first().boundingBox()).width >= 24, name);
    for (let count = 0; (await page.evaluate(step, count)) !== "over"; count++);
    assert.ok((await log(page)).length > 1, name);
  }
});

test("the chosen settings stand out", async (t) => {
  const page = await open(t, ["nim"], "level=medium");
  const dark = await page.locator(".choices span").evaluateAll((all) =>
    all.filter((it) => getComputedStyle(it).backgroundColor === "rgb(28, 39, 51)").map((it) => it.textContent));
  assert.deepEqual(dark, ["The computer", "Medium", "You"]);
});

test("the linters refuse what the oldest browsers lack", async () => {
  const script = "export const last = (items) => structuredClone(items.at(-1));";
  const [{ messages }] = await new ESLint().lintText(script, { filePath: "src/page/script/new.js" });
  const rules = messages.map(({ ruleId }) => ruleId);
  assert.ok(rules.includes("compat/compat") && rules.includes("es-x/no-array-prototype-at"), String(rules));
  for (const code of ["a:has(b) { color: red; }", "a { width: 1cqw; }", "a:focus-visible { color: red; }"]) {
    assert.ok((await stylelint.lint({ code, codeFilename: "src/page/style/new.css" })).errored, code);
  }
});

test("on a phone held sideways, the result is in view", async (t) => {
  for (const name of ["calculator", "rows of counters", "custom, on two rows"]) {
    const [rules, link] = BOARDS[name];
    const page = await open(t, rules, link, { ...PHONE, viewport: { width: 740, height: 320 } });
    await page.locator("#actions").evaluate((actions) => actions.scrollIntoView(false));
    for (let count = 0; (await page.evaluate(step, count)) !== "over"; count++);
    const { y, height } = await page.locator("#status").boundingBox();
    assert.ok(y >= 0 && y + height <= 320 / 4, `${name}: ${y}, ${height}`);
  }
});

test("a page prints in dark ink from the dark theme, with its pieces and all its moves", async (t) => {
  const page = await open(t, ["matches"], "start=1", { colorScheme: "dark" });
  await button(page, "Take 1").click();
  await page.emulateMedia({ media: "print" });
  const style = (selector, name) => page.locator(selector).evaluate((it, property) => getComputedStyle(it)[property], name);
  for (const selector of ["h1", ".headline", "#status", "#log li"]) assert.equal(await style(selector, "color"), "rgb(28, 39, 51)", selector);
  assert.deepEqual([await style("#status", "backgroundColor"), await style("body", "backgroundColor")], ["rgba(0, 0, 0, 0)", "rgb(255, 255, 255)"]);
  assert.deepEqual([await style(".counter", "printColorAdjust"), await style("#log", "maxHeight")], ["exact", "none"]);
  assert.deepEqual([await state(page), await page.isVisible("#settings"), await page.isVisible("#undo")], ["over", false, false]);
});
