// The settings at work: the form, the switch for hints and the link all change them here.

import { HAS_ADDRESS, addressOf, showInAddress } from "./address.js";
import { byId, patch } from "./dom.js";
import { drawForm } from "./form.js";
import { BadSetting, changed, defaults, toLink } from "./settings.js";
import { fitTexts, holdingStill } from "./still.js";
import { say } from "./words.js";
/** @import { Match } from "./match.js" */
/** @import { Game, Settings } from "./types.js" */

/**
 * The settings that cannot change in the middle of a game.
 * @param {Settings} settings
 */
const setUp = ({ seats, first, start }) => JSON.stringify([seats, first, start]);

export class Panel {
  /** @type {string | undefined} What is in the start field, until it is taken. */
  typed;
  /** @type {Map<string, string>} For a setting, why its last change was refused. */
  refusals = new Map();

  /**
   * @param {Game} game
   * @param {Match} match
   */
  constructor(game, match) {
    this.game = game;
    this.match = match;
    this.help = game.board.startHelp(game);
  }

  /** Starts a new game with the settings in the address. */
  followLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    this.typed = undefined;
    this.refusals.clear();
    // A mistake in a lesson's link must not unlock it.
    this.match.settings = { ...defaults(this.game.about), lock: link.get("lock") === "on" };
    this.match.settings = this.#attempt("link", link) ?? this.match.settings;
    const fault = this.refusals.get("link");
    // With no link, the fault is in the rules' own start.
    patch(byId("link-fault"), [fault && (String(link) ? `${say("fault.link")} ${fault}` : fault)]);
    byId("link-fault").classList.remove("past");
    this.#draw();
    this.match.restart();
  }

  /**
   * Only reports on the start field. Leaving it starts no game, since a new board would move
   * whatever is being pressed.
   */
  checkTyped() {
    if (this.typed !== undefined) this.#attempt("start", [["start", this.typed]]);
    this.#draw();
  }

  /**
   * Makes these changes, and takes the start that was typed.
   * @param {Record<string, string>} changes
   * @param {Element} pressed It stays where it is on the screen.
   */
  change(changes, pressed = byId("settings")) {
    const { match } = this;
    const before = match.settings;
    if (this.typed !== undefined) {
      match.settings = this.#attempt("start", [["start", this.typed]]) ?? before;
      if (!this.refusals.has("start")) this.typed = undefined;
    }
    const [name] = Object.keys(changes);
    if (name) match.settings = this.#attempt(name, Object.entries(changes)) ?? match.settings;
    holdingStill(pressed, () => {
      this.#draw();
      if (this.#link(before) === this.#link(match.settings)) return;
      byId("link-fault").classList.add("past");
      showInAddress(this.#link(match.settings));
      if (setUp(before) === setUp(match.settings)) match.onChange();
      else match.restart();
    });
  }

  async copyLink() {
    this.change({});
    try {
      await navigator.clipboard.writeText(addressOf(this.#link(this.match.settings)));
      patch(byId("copied"), [say("settings.copied")]);
    } catch {
      patch(byId("copied"), [say("settings.not_copied")]);
    }
  }

  /** @param {Settings} settings */
  #link(settings) {
    return toLink(settings, this.game.about);
  }

  /**
   * The settings after these changes, or else nothing, and a refusal under `name`.
   * @param {string} name
   * @param {Iterable<[string, string]>} changes
   */
  #attempt(name, changes) {
    this.refusals.delete(name);
    try {
      return changed(this.match.settings, changes, this.game);
    } catch (error) {
      if (!(error instanceof BadSetting)) throw error;
      this.refusals.set(name, error.message);
      return undefined;
    }
  }

  #draw() {
    const { hints, lock } = this.match.settings;
    const toggle = /** @type {HTMLInputElement} */ (byId("hints"));
    toggle.checked = hints;
    byId("switch").hidden = lock;
    byId("panel").hidden = lock;
    byId("copy").hidden = !HAS_ADDRESS;
    patch(byId("settings"), drawForm(this));
    patch(byId("copied"), []);
    fitTexts();
  }
}
