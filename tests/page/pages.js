// Generates pages with the `takeaway` on the PATH, each once.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "takeaway-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const addresses = new Map();

export function address(rules) {
  if (!addresses.has(String(rules))) {
    const path = join(folder, `${addresses.size}.html`);
    execFileSync("takeaway", ["generate", ...rules, "--emit", "html", "-o", path]);
    addresses.set(String(rules), pathToFileURL(path).href);
  }
  return addresses.get(String(rules));
}

export const isGenerated = (url) => [...addresses.values()].includes(url.split("#")[0]);

export const source = (rules) => readFileSync(new URL(address(rules)), "utf8");

/** Saves a file for the command to read, and gives its path. */
export function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const EXAMPLES = readdirSync(new URL("../../examples/rules", import.meta.url)).map((file) => file.replace(".toml", ""));

/** A short game on each board, and in each way that a board offers its moves. */
export const BOARDS = {
  "one pile": [["matches"], "start=9"],
  "one pile as a number": [["race-to-100"], ""],
  "one pile with a list": [["--keys", "11..30"], "start=101"],
  calculator: [["calculator"], "start=20"],
  "rows of counters": [["marienbad"], ""],
  "piles as numbers": [["nim"], "start=100,12,9"],
  "piles as numbers, with few moves": [["--keys", "20,30", "--piles"], "start=100,40"],
  "pins that fall": [["dawson"], "start=14,5"],
  "pins that split": [["grundy"], "start=13"],
  "splits of numbers": [["--octal", "0.0000000000000000000077"], "start=164"],
  "custom piles": [["lasker"], "start=4,9"],
  counting: [["twenty-one"], "start=8"],
  "custom, with buttons": [["got-it"], "start=9"],
  "custom, with buttons that change": [["doubling"], "start=1,5"],
  "custom, with other numbers": [["thirty-one"], ""],
  "custom, on one row": [["divisors"], ""],
  "custom, on two rows": [["wythoff"], "start=9,12"],
  "custom, with a list": [["fibonacci"], "start=61"],
  "custom, with a pass": [["--position", "a,b,pass=1", "--move", "a -= k for k in 1..a", "--move", "b -= k for k in 1..b", "--move", "pass -= 1"], "start=7,9"],
};

/**
 * Runs in the page, under any browser's driver: takes the next step of a game, the same on every
 * run. Gives the game's state before it.
 */
export function step(count) {
  const { state } = document.querySelector("#game").dataset;
  const nth = (all) => all[(count * 7 + 3) % all.length];
  const confirm = document.querySelector(".confirms");
  const menu = document.querySelector("#board select:enabled");
  const moves = document.querySelectorAll("#board .move:enabled");
  if (state === "over") return state;
  if (state === "computer") window.elapse();
  else if (confirm) confirm.click();
  else if (menu) {
    menu.selectedIndex = nth([...menu.options].slice(1)).index;
    menu.dispatchEvent(new Event("change"));
  } else if (moves.length > 1 || (moves.length > 0 && document.querySelector("#board [aria-pressed=true]"))) nth(moves).click();
  else nth(document.querySelectorAll("#board button:enabled:not(.clear)")).click();
  return state;
}
