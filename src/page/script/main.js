// Ties the page together: the settings start a match, and every change draws it again.

import { lineBoard } from "./boards/line.js";
import { piecesBoard } from "./boards/pieces.js";
import { keypadBoard, pileBoard } from "./boards/pile.js";
import { pilesBoard } from "./boards/piles.js";
import { pinsBoard } from "./boards/pins.js";
import { rowsBoard } from "./boards/rows.js";
import { byId, patch } from "./dom.js";
import { keepingFocus, pressShortcut, steer, watchKeyboard } from "./focus.js";
import { Match } from "./match.js";
import { Panel } from "./panel.js";
import { defaults } from "./settings.js";
import { drawLog, drawStatus } from "./status.js";
import { fitTexts } from "./still.js";
import { spell } from "./words.js";
/** @import { About, Board, Pick, Solver, View } from "./types.js" */

/** @type {Record<About["kind"], (about: About, solver: Solver) => Board>} */
const BOARDS = {
  pile: () => pileBoard,
  keypad: () => keypadBoard,
  piles: () => pilesBoard,
  pins: () => pinsBoard,
  pieces: (_, solver) => piecesBoard(solver),
  line: () => lineBoard,
  rows: (about, solver) => rowsBoard(about, solver),
};

/**
 * @param {About} about
 * @param {Solver} solver
 */
function openPage(about, solver) {
  const board = BOARDS[about.kind](about, solver);
  const match = new Match(solver, board, defaults(about), () => {
    show([]);
    byId("log").scrollTop = byId("log").scrollHeight;
  });
  const panel = new Panel({ about, board, solver }, match);
  let hasPicks = false;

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
      hint: (move) => (move && match.settings.hints ? board.hints.of(match, move) : undefined),
    };
    hasPicks = picks.length > 0;
    byId("game").dataset.state = match.isOver ? "over" : match.awaitsPerson ? "person" : "computer";
    byId("undo").setAttribute("aria-disabled", String(!hasPicks && match.undoPoint < 0));
    patch(byId("status"), drawStatus(about, match));
    keepingFocus(byId("board"), () => patch(byId("board"), board.draw(view)));
    byId("advice").hidden = !match.settings.hints;
    patch(byId("advice"), match.settings.hints && !match.isOver ? board.hints.advice(view) : []);
    patch(byId("log"), drawLog(match));
    fitTexts();
  }

  const hints = /** @type {HTMLInputElement} */ (byId("hints"));
  hints.onchange = () => panel.change({ hints: hints.checked ? "on" : "off" }, hints);
  byId("undo").onclick = () => (hasPicks ? show([]) : match.undo());
  byId("restart").onclick = () => {
    panel.change({}, byId("restart"));
    match.restart();
  };
  byId("settings").onsubmit = (event) => event.preventDefault();
  byId("copy").onclick = () => panel.copyLink();
  byId("board").onkeydown = (event) => steer(byId("board"), event);
  addEventListener("keydown", (event) => (event.key === "Escape" ? show([]) : pressShortcut(byId("board"), event)));
  addEventListener("hashchange", () => panel.followLink());
  addEventListener("resize", fitTexts);
  watchKeyboard();

  byId("description").append(about.rules.map(spell).join(" "));
  byId("game").dataset.kind = about.kind;
  byId("main").hidden = false;
  panel.followLink();
  // It stays wherever this script is blocked, or fails.
  byId("needs-scripts").remove();
}

// The generated module has a script of its own, so that its names cannot clash with these.
openPage(JSON.parse(byId("about").textContent), Reflect.get(globalThis, "solver"));
