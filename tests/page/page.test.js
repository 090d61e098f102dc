// What every board shares: the pause, undo, the settings and their link, and text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, checkLooks, elapse, log, open, state, status } from "./browser.js";
import { offered } from "./hands.js";

const rows = (page) => page.locator(".label b").allTextContents();

test("the computer replies after a pause, and its move stays marked", async (t) => {
  const page = await open(t, ["nim"], "start=4,5", { realTime: true });
  const before = await button(page, "Take 3 from row B").evaluate((counter) => {
    counter.click();
    return document.querySelector(".headline").textContent;
  });
  assert.equal(before, "The computer is thinking…");
  await page.getByText("Your turn", { exact: true }).waitFor();
  assert.deepEqual(await log(page), ["You took 3 from row B.", "The computer took 2 from row A."]);
  assert.equal(await page.getByRole("group", { name: "A: 2" }).locator(".marked").count(), 2);
  assert.equal(await page.locator(".counter").count(), 9);
});

for (const name of ["Undo", "New game"]) {
  test(`${name} during the pause cancels the reply`, async (t) => {
    const page = await open(t, ["marienbad"]);
    await button(page, "Take 2 from row D").click();
    await checkLooks(page);
    await button(page, name).click();
    await elapse(page);
    assert.deepEqual([await log(page), await rows(page), await state(page)], [[], ["1", "3", "5", "7"], "person"]);
  });
}

test("a new game while the computer opens gives one opening", async (t) => {
  const page = await open(t, ["nim"], "start=3,5&first=2");
  await button(page, "New game").dblclick();
  await elapse(page);
  await elapse(page);
  assert.deepEqual(await log(page), ["The computer took 2 from row B."]);
  assert.ok(await button(page, "Undo").isDisabled());
});

test("undo takes back a move with all its replies, even after the end", async (t) => {
  const page = await open(t, ["twenty-one"], "start=16&seats=person,computer,computer");
  await button(page, "Say 17, 18 and 19").click();
  await elapse(page);
  await elapse(page);
  assert.equal((await status(page))[0], "Player 3 loses, so you win.");
  await button(page, "Undo").click();
  assert.deepEqual([await log(page), (await offered(page))[0]], [[], "Say 17"]);
});

test("a double click, or a key held down, is one move", async (t) => {
  const page = await open(t, ["matches"], "start=20&seats=person,person");
  await button(page, "Take 3").dblclick();
  assert.deepEqual(await log(page), ["Player 1 took 3."]);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  assert.deepEqual(await log(page), ["Player 1 took 3.", "Player 2 took 3."]);
});

test("the board and its buttons stay where they are", async (t) => {
  const page = await open(t, ["kayles"], "start=10", PHONE);
  const places = () => page.locator(".pin, #actions button").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y + scrollY));
  const before = await places();
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) {
    await page.keyboard.press(key);
    assert.deepEqual(await places(), before);
  }
  await elapse(page);
  assert.deepEqual([(await log(page)).length, await places()], [2, before]);
});

test("the copied link holds the settings in use", async (t) => {
  const page = await open(t, ["marienbad"], "level=hard", { permissions: ["clipboard-read", "clipboard-write"] });
  const copied = async () => {
    await button(page, "Copy a link to these settings").click();
    await page.getByText("Copied.").waitFor();
    return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
  };
  assert.equal(await copied(), "");
  await page.getByLabel("Medium").check();
  assert.equal(await copied(), "#level=medium");
});

test("the form writes the link, and a reload starts again from it", async (t) => {
  const page = await open(t, ["marienbad"]);
  assert.equal(await page.locator("#board .good, #board .bad, #advice *").count(), 0);
  await page.getByLabel("Easy").check();
  await page.getByLabel("A friend").check();
  await page.getByLabel("Player 2").check();
  await page.getByLabel("Starting position").fill("2, 4");
  await page.keyboard.press("Enter");
  await button(page, "Take 1 from row A").click();
  await page.getByLabel("Hints").check();
  assert.deepEqual(await log(page), ["Player 2 took 1 from row A."]);
  assert.equal(new URL(page.url()).hash, "#level=easy&seats=person,person&first=2&start=2,4&hints=on");

  await page.reload();
  assert.deepEqual([await log(page), await rows(page), (await status(page))[0]], [[], ["2", "4"], "Player 2’s turn"]);
  for (const label of ["Easy", "A friend", "Hints"]) assert.ok(await page.getByLabel(label).isChecked(), label);

  await page.evaluate(() => (location.hash = "start=6"));
  await page.getByText("Your turn", { exact: true }).waitFor();
  assert.deepEqual(await rows(page), ["6"]);
});

test("the seating can be changed, but keeps a person", async (t) => {
  const page = await open(t, ["--target", "9", "--max-say", "2", "--max-players", "4"], "", PHONE);
  await button(page, "Add a seat").click();
  assert.ok(await button(page, "Add a seat").isDisabled());
  await page.getByLabel("Seat 1").selectOption("random");
  assert.equal(await page.textContent("#seats-fault"), "A person must have one of the seats.");
  await page.getByLabel("Seat 3").selectOption("person");
  await page.getByRole("radio", { name: "4" }).check();
  assert.equal(await page.textContent("[aria-current]"), "4Random");
  await button(page, "Remove one").click();
  assert.equal(new URL(page.url()).hash, "#seats=person,random,person");
});

test("a start past the bound is refused, and the game goes on", async (t) => {
  const page = await open(t, ["nim", "--up-to", "9"]);
  await page.getByLabel("Starting position").fill("3 10");
  await button(page, "Set").click();
  assert.equal(await page.textContent("#start-fault"), "A start may go up to 9, so 10 is too large.");
  assert.deepEqual(await rows(page), ["3", "4", "5"]);
  await checkLooks(page);
});

test("a bad link is reported, and the defaults are used", async (t) => {
  const page = await open(t, ["marienbad"]);
  for (const [link, message] of [
    ["level=hard", "“level” must be easy, medium or perfect, not “hard”."],
    ["level=constructor", "not “constructor”."],
    ["first=3", "“first” must be a seat from 1 to 2."],
    ["seats=person,random", "“seats” must be person or computer, not “random”."],
    ["seats=person", "This game has 2 seats."],
    ["start=", "A start has 1 to 26 numbers."],
    ["start=1,-2", "A start has whole numbers from 0 up, with spaces between them, not “-2”."],
    ["start=99999999999999999999999", "so 99999999999999999999999 is too large."],
    ["<img>=%", "There is no setting “<img>”"],
  ]) {
    await page.goto(`${page.url().split("#")[0]}#hints=on&start=2&${link}`);
    await page.locator("#link-fault").getByText(message).waitFor();
    assert.deepEqual([await rows(page), await page.isChecked("#hints")], [["1", "3", "5", "7"], false]);
  }
  await checkLooks(page);
});

test("a title and a description stay text", async (t) => {
  const title = `</title></script><script>alert(1)</script><!-- &amp; {script} "ニム" ${"w".repeat(60)}`;
  const description = "<!--<script> </ScRiPt> */ `${1}` \\\n<b>لعبة</b> 🎲";
  const page = await open(t, ["nim", "--title", title, "--description", description], "", PHONE);
  const shown = [await page.title(), await page.textContent("h1"), await page.textContent("#description")];
  assert.deepEqual([...shown, await state(page)], [title, title, description, "person"]);
  await checkLooks(page);
});

test("the largest boards fit a phone", async (t) => {
  for (const [rules, link] of [
    [["calculator", "--up-to", "9007199254740991"], "start=9007199254740991"],
    [["nim"], "start=1000,999,998,997,996,995,994,993,992,991,990,1"],
    [["nim"], "start=60,1"],
    [["kayles"], "start=60"],
    [["--target", "100", "--max-say", "10", "--max-players", "2"], ""],
    [["--target", "9", "--max-say", "2", "--max-players", "12"], `seats=person${",random".repeat(11)}`],
  ]) {
    const page = await open(t, rules, `${link}&hints=on`, PHONE);
    assert.equal(await page.textContent("#link-fault"), "");
    await checkLooks(page);
  }
});

test("nothing moves for those who ask for less motion", async (t) => {
  for (const [reducedMotion, moves] of [["reduce", false], ["no-preference", true]]) {
    const page = await open(t, ["marienbad"], "", { reducedMotion });
    await button(page, "Take 2 from row D").click();
    assert.equal(await page.evaluate(() => document.getAnimations().length > 0), moves);
  }
});
