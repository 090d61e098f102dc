// The page's words: in each language, in an author's catalogue, and an author's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { PHONE, button, checkLooks, elapse, open, status, visit } from "./browser.js";
import { EXAMPLES, saved, step } from "./pages.js";

const CATALOGUE = readFileSync(new URL("../../src/page/catalogues/en.toml", import.meta.url), "utf8");

/** Runs in the page: all that it says, also to a screen reader. */
function allText() {
  const labels = [...document.querySelectorAll("[aria-label]")].map((it) => it.getAttribute("aria-label"));
  const texts = [...document.querySelectorAll("header *, main *")].flatMap((it) => [...it.childNodes]).map((it) => it.nodeValue);
  return [document.title, ...labels, ...texts].join(" ");
}

/** All the text of a whole game with hints, and of a refused start. */
async function textOf(page, rules, language) {
  await visit(page, [...rules, "--language", language], "hints=on");
  const { lang, text } = await page.evaluate(`{
    const field = document.querySelector("#start");
    field.value = "-1";
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
    let text = "";
    for (let count = 0, state; state !== "over"; count++) {
      text += (${allText})();
      state = (${step})(count);
    }
    ({ lang: document.documentElement.lang, text });
  }`);
  assert.equal(lang, language);
  assert.doesNotMatch(text, /undefined|NaN|[{}]|==|>=/);
  return text;
}

/** Its words of three letters or more. */
async function wordsOf(page, rules, language) {
  const text = await textOf(page, rules, language);
  return [...new Set(text.toLowerCase().match(/\p{L}{3,}/gu))];
}

/** German has these as well. */
const SHARED = ["also", "die", "computer", "start", "link", "nim", "marienbad", "fibonacci", "lasker"];

/** An example. A count gets fewer seats, which changes no word and is much quicker to solve. */
function quick(name) {
  const rules = readFileSync(new URL(`../../examples/rules/${name}.toml`, import.meta.url), "utf8");
  return saved(`${name}.toml`, rules.replace(/max_players = \d+/, "max_players = 3"));
}

const UNTITLED = [["calculator"], ["twenty-one"], ["nim"], ["dawson"], ["grundy"], ["--keys", "squares"], ["--octal", "4.1234567"]];

test("no example and no built-in game shows English in German or Russian", async (t) => {
  const page = await open(t, ["nim"]);
  for (const rules of [...UNTITLED, ...EXAMPLES.map((name) => [quick(name)])]) {
    await t.test(basename(rules.join(" ")), async () => {
      const english = await wordsOf(page, rules, "en");
      const german = await wordsOf(page, rules, "de");
      const russian = await wordsOf(page, rules, "ru");
      assert.ok(german.length > 30 && russian.length > 30);
      assert.deepEqual(german.filter((word) => english.includes(word) && !SHARED.includes(word)), []);
      assert.deepEqual(russian.filter((word) => /[a-z]/.test(word)), []);
    });
  }
});

test("plurals follow the language", async (t) => {
  const page = await open(t, ["nim"]);
  for (const [language, start, verdict] of [
    ["en", 1, "With best play you win in 1 move."],
    ["de", 1, "Bei bestem Spiel gewinnst du in 1 Zug."],
    ["de", 3, "Bei bestem Spiel gewinnst du in 3 Zügen."],
    ["ru", 3, "При лучшей игре вы выиграете за 3 хода."],
    ["ru", 11, "При лучшей игре вы выиграете за 11 ходов."],
    ["ru", 21, "При лучшей игре вы выиграете за 21 ход."],
  ]) {
    await visit(page, ["--keys", "1", "--language", language], `start=${start}&hints=on`);
    assert.equal(await page.textContent("#advice strong"), verdict);
  }
});

test("rules without a description get ours", async (t) => {
  const page = await open(t, ["nim"]);
  for (const [rules, description] of [
    [
      "--keys 1..4 --may-follow 1=2..4 --may-follow 2=1,3 --may-follow 4=",
      "Take 1 to 4 in turn. After 1, do not take 1. After 2, take 1 or 3. After 4, no move is left. Whoever makes the last move wins.",
    ],
    ["--keys 1,3,5..9 --piles --stuck wins", "In your turn, take 1, 3 or 5 to 9 from one row. Whoever takes the last one loses."],
    ["--keys 1,3,4 --language de", "Nehmt abwechselnd 1, 3 oder 4. Wer den letzten Stein nimmt, gewinnt."],
    [
      "--octal 4.07",
      "In your turn, make one move. You may split a row in two. You may take 2 side by side from anywhere in a row. Whoever makes the last move wins.",
    ],
  ]) {
    await visit(page, rules.split(" "));
    assert.equal(await page.textContent("#description"), description);
  }
});

test("an author's catalogue sets the words, the language and the direction, and stays text", async (t) => {
  const own = CATALOGUE
    .replace('language = "en"', 'language = "he"')
    .replace('locale = "en-GB"', "")
    .replace('"ltr"', '"rtl"')
    .replace('"Your turn"', '"<b>תורך</b></script>"')
    .replace('game = "Game"', `game = '"><img src=x>'`)
    .concat('"Marienbad" = "מרינבד"\n');
  const page = await open(t, ["marienbad", "--catalogue", saved("he.toml", own)], "hints=on", PHONE);
  assert.deepEqual([await page.getAttribute("html", "lang"), await page.getAttribute("html", "dir")], ["he", "rtl"]);
  assert.deepEqual([await page.title(), (await status(page))[0]], ["מרינבד", "<b>תורך</b></script>"]);
  assert.equal(await page.getAttribute("#game", "aria-label"), '"><img src=x>');
  await checkLooks(page);
});

test("labels follow a number's value and name the players, in the order of the seats", async (t) => {
  const page = await open(t, ["even-wins"], "start=5");
  const labels = () => page.locator(".extras li").allTextContents();
  await button(page, "Take 1").click();
  assert.deepEqual(await labels(), ["You: odd", "The computer: even"]);
  await elapse(page);
  assert.match(String(await labels()), /^You: odd,The computer: (odd|even)$/);
  assert.equal(await (await open(t, ["fibonacci"])).locator(".extras").count(), 0);
});

test("a pile's last key can have a label", async (t) => {
  const page = await open(t, ["quarter-turn"]);
  assert.equal(await page.textContent(".extras"), "Any face may start");
  await button(page, "Take 3").click();
  assert.deepEqual([await page.textContent(".label"), await page.textContent(".extras")], ["Total28", "3 is on top and 4 below, so both are barred"]);
});

test("an author's ending names the players, on every board, and stays text", async (t) => {
  const page = await open(t, ["nim"]);
  for (const [rules, link, move, ending] of [
    [["race-to-100"], "start=7", "Take 7", "You took 7. You reached 100."],
    [["race-to-100"], "start=7&seats=person,person", "Take 7", "Player 1 took 7. Player 1 reached 100."],
    [["doubling"], "start=7,40", "Double the second pile", "You chose “Double the second pile”. The piles hold 7 and 80, which is 77 or more in all."],
    [["nim", "--ending", "no_move=<i>Alas</i> for {mover}. {other} did it"], "start=2", "Take 2 from row A", "You took 2 from row A. <i>Alas</i> for the computer. You did it"],
    [["twenty-one", "--ending", "target=Bust!"], "start=20", "Say 21", "You said 21. Bust!"],
  ]) {
    await visit(page, rules, link);
    await button(page, move).click();
    assert.equal((await status(page))[1], ending);
  }
});

test("no example shows the raw name of a number", async (t) => {
  const page = await open(t, ["nim"]);
  for (const name of EXAMPLES) {
    // In Russian, any Latin letter is a raw name, or else the capital of a row.
    assert.doesNotMatch(await textOf(page, [quick(name)], "ru"), /[a-z]/, name);
  }
});

test("a move's name stays text, and two of one name are told apart", async (t) => {
  const rules = `game = "custom"
position = "n"
moves = [{ rule = "n -= k for k in 1..2", name = "<b>Go</b></script>" }, { rule = "n -= 3", name = "// go */" }, "n -= 4"]`;
  const page = await open(t, [saved("named.toml", rules)], "start=9");
  assert.deepEqual(await page.locator(".move:enabled").allInnerTexts().then((all) => all.map((it) => it.trim())), [
    "<b>Go</b></script> (Take 1)", "<b>Go</b></script> (Take 2)", "// go */", "Take 4",
  ]);
  await button(page, "// go */").click();
  assert.equal((await status(page))[1], "You chose “// go */”.");
});

test("a move that two rules make is legal by either name", async (t) => {
  const page = await open(t, ["doubling"], "start=1,5");
  assert.equal(await page.locator(".move:enabled").count(), 4);
  await button(page, "Double the first pile").click();
  assert.equal((await status(page))[1], "You chose “Double the first pile”.");
  const rules = `game = "custom"
position = "n"
moves = ["n -= 1", { rule = "n //= 2 if n > 0", name = "Halve" }]`;
  await visit(page, [saved("halve.toml", rules)], "start=9&seats=person,person");
  for (const move of ["Halve", "Halve", "Take 1", "Halve"]) await button(page, move).click();
  assert.equal((await status(page))[0], "Player 2 wins.");
});

test("a name that two rules share has one button for each", async (t) => {
  const rules = `game = "custom"
position = "a, b"
moves = [{ rule = "a -= k for k in 1..3", name = "Eat {k}" }, { rule = "b -= k for k in 1..3", name = "Eat {k}" }]`;
  const page = await open(t, [saved("eat.toml", rules)], "start=4,9");
  assert.equal(await page.locator(".move").count(), 6);
});

test("the XOR lists split piles in the order of the board", async (t) => {
  const page = await open(t, ["lasker"], "start=3,5,6&hints=on&seats=person,person");
  await page.locator("button.figure").nth(1).click();
  await page.locator("#board select").selectOption({ index: 7 });
  await page.locator(".confirms").click();
  assert.deepEqual(await page.locator("#advice tbody th").allTextContents(), ["3", "3", "6", "2"]);
});

test("a move in one of several piles has its name", async (t) => {
  const rules = `game = "custom"
piles = true
position = "n"
moves = [{ rule = "n = k; n -= k for k in 1..n // 2", name = "Snap {k} off {n}" }]`;
  const page = await open(t, [saved("snap.toml", rules)], "start=3,4");
  await page.locator("button.figure").last().click();
  assert.deepEqual((await page.locator("#board option").allTextContents()).slice(1), ["Snap 1 off 4 (\u20664 → 1 + 3\u2069)", "Snap 2 off 4 (\u20664 → 2 + 2\u2069)"]);
});

test("several piles and a count can have labels", async (t) => {
  const page = await open(t, ["nim"]);
  for (const [rules, link, selector, labels] of [
    ["nim --label n=Heap", "start=2,3", ".label", ["A: Heap2", "B: Heap3"]],
    ["nim --label n={n}kg", "start=100,3", ".figure .name", ["A: 100kg", "B: 3kg"]],
    ["kayles --label n=Skittles", "start=5", ".label", ["Skittles5"]],
    ["lasker --label n=Heap", "start=5", ".figure .name", ["Heap"]],
    ["twenty-one --label last=Floor", "start=5", ".extras li", ["Floor5"]],
  ]) {
    await visit(page, rules.split(" "), link);
    assert.deepEqual(await page.locator(selector).allTextContents(), labels);
    await checkLooks(page);
  }
});

test("where the rules' own start is over, the page asks for another", async (t) => {
  const page = await open(t, ["matches", "--start", "0"]);
  assert.equal(await page.textContent("#link-fault"), "At that start the game is already over. Choose another.");
  await page.fill("#start", "5");
  await button(page, "Set").click();
  assert.equal((await status(page))[0], "Your turn");
});

test("a label that tells its number stands alone, and its row gets a letter", async (t) => {
  const rules = `game = "custom"
position = "a, b"
moves = ["a -= 1", "b -= 1"]
labels = { a = "{a} apples", b = { 1 = "One pear", else = "{b} pears" } }`;
  const page = await open(t, [saved("fruit.toml", rules)], "start=4,1");
  assert.deepEqual(await page.locator(".label").allTextContents(), ["A: 4 apples", "B: One pear"]);
  await button(page, "Take 1 from B").click();
  assert.equal((await status(page))[1], "You took 1 from B.");
});

test("long words shrink, and a very long ending leaves the result in sight", async (t) => {
  const rules = `game = "custom"
position = "n"
moves = [{ rule = "n -= 1", name = "Streichholzschachtel" }, { rule = "n -= 2", name = "Ein Gummibärchen nehmen" }]
labels.n = "Столбец (расстояние от левого края)"
endings.no_move = "${"Das war der letzte. ".repeat(30)}"`;
  const page = await open(t, [saved("long.toml", rules)], "start=2", PHONE);
  const cut = await page.locator(".fits").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent));
  assert.deepEqual(cut, []);
  await button(page, "Ein Gummibärchen nehmen").click();
  const [box, headline] = [await page.locator("#status").boundingBox(), await page.locator(".headline").boundingBox()];
  assert.ok(headline.y >= box.y && headline.y + headline.height <= box.y + box.height);
});
