// Ties the page together: the settings start a match, and every change draws it again.

import { lineBoard } from "./boards/line.js";
import { keypadBoard, pileBoard } from "./boards/pile.js";
import { pilesBoard } from "./boards/piles.js";
import { pinsBoard } from "./boards/pins.js";
import { rowsBoard } from "./boards/rows.js";
import { byId, patch } from "./dom.js";
import { keepingFocus, steer } from "./focus.js";
import { drawForm } from "./form.js";
import { drawAdvice, hintFor } from "./hints.js";
import { Match } from "./match.js";
import { BadSetting, changed, defaults, toLink } from "./settings.js";
import { drawLog, drawStatus } from "./status.js";
/** @import { Refusal } from "./form.js" */
/** @import { About, Pick, Solver, View } from "./types.js" */

/**
 * @param {About} about
 * @param {Solver} solver
 */
function openPage(about, solver) {
  const boards = { pile: pileBoard, keypad: keypadBoard, piles: pilesBoard, pins: pinsBoard, line: lineBoard };
  const board = about.kind === "rows" ? rowsBoard(about, solver) : boards[about.kind];
  const game = { about, board, solver };
  const hints = /** @type {HTMLInputElement} */ (byId("hints"));
  const match = new Match(solver, board, defaults(about), () => {
    show([]);
    byId("log").scrollTop = byId("log").scrollHeight;
  });

  /** @param {Pick[]} picks */
  function show(picks) {
    /** @type {View} */
    const view = {
      about,
      match,
      moves: match.awaitsPerson ? match.turn.moves : [],
      picks,
      pick: show,
      play: (move) => match.play(move),
      hint: (move) => (move && match.settings.hints ? hintFor(about, match, move) : undefined),
    };
    byId("game").dataset.state = match.isOver ? "over" : match.awaitsPerson ? "person" : "computer";
    byId("undo").setAttribute("aria-disabled", String(match.undoPoint < 0));
    patch(byId("status"), drawStatus(about, match));
    keepingFocus(byId("board"), () => patch(byId("board"), board.draw(view)));
    patch(byId("advice"), match.settings.hints && !match.isOver ? drawAdvice(view) : []);
    patch(byId("log"), drawLog(match));
  }

  /** @param {Refusal} [refusal] */
  function showSettings(refusal) {
    hints.checked = match.settings.hints;
    patch(byId("settings"), drawForm(about, match.settings, refusal, change));
    patch(byId("copied"), []);
  }

  /** @param {Record<string, string>} changes */
  function change(changes) {
    const [[name, text]] = Object.entries(changes);
    try {
      match.settings = changed(match.settings, Object.entries(changes), game);
    } catch (error) {
      if (!(error instanceof BadSetting)) throw error;
      return showSettings({ name, text, message: error.message });
    }
    history.replaceState(null, "", `#${toLink(match.settings, about)}`);
    patch(byId("link-fault"), []);
    showSettings();
    // These two can change in the middle of a game.
    if (name === "hints" || name === "level") show([]);
    else match.restart();
  }

  function followLink() {
    let fault = "";
    match.settings = defaults(about);
    try {
      match.settings = changed(match.settings, new URLSearchParams(location.hash.slice(1)), game);
    } catch (error) {
      if (!(error instanceof BadSetting)) throw error;
      fault = `This link has a mistake, so the usual settings are used. ${error.message}`;
    }
    patch(byId("link-fault"), [fault]);
    showSettings();
    match.restart();
  }

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(new URL(`#${toLink(match.settings, about)}`, location.href).href);
      patch(byId("copied"), ["Copied."]);
    } catch {
      patch(byId("copied"), ["The browser did not allow that. Copy the link from its address bar."]);
    }
  }

  byId("undo").onclick = () => match.undo();
  byId("restart").onclick = () => match.restart();
  byId("copy").onclick = copyLink;
  hints.onchange = () => change({ hints: hints.checked ? "on" : "off" });
  byId("board").onkeydown = (event) => (event.key === "Escape" ? show([]) : steer(byId("board"), event));
  byId("settings").onsubmit = (event) => {
    event.preventDefault();
    change({ start: /** @type {HTMLInputElement} */ (byId("start")).value });
  };
  addEventListener("hashchange", followLink);
  followLink();
}

// The generated module has a script of its own, so that its names cannot clash with these.
openPage(JSON.parse(byId("about").textContent), Reflect.get(globalThis, "solver"));
