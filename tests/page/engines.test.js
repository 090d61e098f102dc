// A game on each board in Firefox and in WebKit, which needs a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { BOARDS, address, step } from "./pages.js";

async function firefox() {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  driver.unref();
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  const isListening = () => send("/status", undefined, "GET").then(() => true, () => false);
  for (let tries = 0; tries < 300 && !(await isListening()); tries++) await pause(100);
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    run: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(await send(`${session}/element`, { using: "css selector", value: selector }));
      await send(`${session}/element/${id}/click`, {});
    },
    close: () => send(session, undefined, "DELETE"),
  };
}

/** Runs in the page: plays a game to its end with no pauses, and tells what it saw. */
function playGame(takeStep) {
  let reply;
  window.setTimeout = (act) => void (reply = act);
  window.elapse = () => reply();
  const sizes = () => [...document.querySelectorAll("#board button:enabled, #board select")].map((it) => Math.min(it.offsetWidth, it.offsetHeight));
  const tops = new Set();
  let smallest = Infinity;
  for (let count = 0, state; state !== "over"; count++) {
    smallest = Math.min(smallest, ...sizes());
    tops.add(document.querySelector("#actions").offsetTop);
    state = takeStep(count);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  const moves = document.querySelectorAll("#log li").length;
  return { smallest, moves, tops: tops.size, overflow: scrollWidth - clientWidth, result: document.querySelector(".headline").textContent };
}

for (const [engine, launch] of [["Firefox", firefox], ["WebKit", webkit]]) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());
    const open = async (rules, link) => {
      await browser.open("about:blank");
      await browser.open(`${address(rules)}#${link}`);
    };

    for (const [name, [rules, link]] of Object.entries(BOARDS)) {
      test(name, async () => {
        await open(rules, link);
        // WebKit's driver does not scroll to a control that is partly in view.
        await browser.run('document.querySelector("#hints").scrollIntoView({ block: "center" })');
        await browser.click("#hints");
        const { smallest, moves, tops, overflow, result } = await browser.run(`(${playGame})(${step})`);
        assert.match(result, /(wins?|loses?)\.$/);
        assert.ok(smallest >= 20 && moves > 1, `${smallest} px, ${moves} moves`);
        assert.deepEqual([tops, overflow, await browser.run("location.hash.endsWith('hints=on')")], [1, 0, true]);
      });
    }

    test("hundreds of rapid changes all take effect", async () => {
      await open(["nim"], "");
      const toggle = () => Array.from({ length: 251 }, () => {
        document.querySelector("#hints").click();
        return document.querySelectorAll("#board .good").length;
      });
      assert.deepEqual(await browser.run(`(${toggle})()`), Array.from({ length: 251 }, (_, index) => 1 - (index % 2)));
    });
  });
}
