// The form of settings, as it is drawn.

import { element } from "./dom.js";
import { range } from "./lists.js";
import { LEVELS, SEATS } from "./settings.js";
import { playerAt, say, sayOf } from "./words.js";
/** @import { Panel } from "./panel.js" */
/** @import { Child } from "./types.js" */

/**
 * @param {Panel} panel
 * @returns {Child[]}
 */
export function drawForm(panel) {
  const { level, seats, first } = panel.match.settings;
  const hasComputer = seats.includes("computer");
  const opponents = [["person,computer", say("name.computer")], ["person,person", say("settings.friend")]];
  const levels = LEVELS.map((name) => [name, say(`level.${name}`)]);
  const openers = range(seats.length).map((seat) => [
    String(seat + 1),
    seats.length > 2 ? String(seat + 1) : sayOf("name", playerAt(seats, seat)),
  ]);
  return [
    panel.game.board.isRoundTable
      ? seating(panel)
      : radios(panel, "seats", hasComputer ? "person,computer" : String(seats), opponents),
    radios(panel, "level", level, levels, !hasComputer),
    radios(panel, "first", String(first), openers),
    startField(panel),
  ];
}

/**
 * @param {Panel} panel
 * @param {string} name
 * @param {string} current
 * @param {string[][]} choices Each a value and its label.
 */
const radios = (panel, name, current, choices, disabled = false) =>
  element("fieldset", { disabled }, [
    element("legend", {}, [say(`settings.${name}`)]),
    element("div", { class: "choices" }, choices.map(([value, label]) => {
      const onchange = () => panel.change({ [name]: value });
      const input = element("input", { type: "radio", name, value, checked: value === current, onchange });
      return element("label", {}, [input, element("span", {}, [label])]);
    })),
  ]);

/**
 * A refusal lies over room that is always there, so that it moves no control.
 * @param {Panel} panel
 * @param {string} name
 * @param {Child} [under]
 */
const faultSpot = (panel, name, under) =>
  element("div", { class: `spot for-${name}` }, [
    element("p", { id: `${name}-fault`, class: "fault fits", role: "alert" }, [panel.refusals.get(name)]),
    under,
  ]);

/** @param {Panel} panel */
function seating(panel) {
  const { seats, first } = panel.match.settings;
  /** @param {string[]} next */
  const seat = (next) => panel.change({ seats: String(next), first: String(first > next.length ? 1 : first) });
  /**
   * @param {string} phrase
   * @param {string[]} next
   */
  const resize = (phrase, next) => {
    const isOff = next.length < 2 || next.length > (panel.game.about.players ?? 2);
    const onclick = () => {
      if (!isOff) seat(next);
    };
    return element("button", { type: "button", "aria-disabled": String(isOff), onclick }, [say(phrase)]);
  };
  const menus = seats.map((current, index) => {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => seat(seats.map((old, at) => (at === index ? target.value : old)));
    const options = SEATS.map((value) => element("option", { value, selected: value === current }, [say(`seat.${value}`)]));
    const select = element("select", { "aria-label": say("settings.seat", { player: index + 1 }), onchange }, options);
    return element("label", {}, [String(index + 1), select]);
  });
  return element("fieldset", {}, [
    element("legend", {}, [say("settings.seating")]),
    element("div", { class: "seating" }, [
      resize("settings.add_seat", [...seats, "random"]),
      resize("settings.remove_seat", seats.slice(0, -1)),
    ]),
    element("div", { class: "seating" }, menus),
    faultSpot(panel, "seats"),
  ]);
}

/** @param {Panel} panel */
const startField = (panel) =>
  element("div", {}, [
    element("label", { for: "start" }, [say("settings.start")]),
    element("div", { class: "entry" }, [
      element("input", {
        id: "start",
        dir: "ltr",
        value: panel.typed ?? panel.match.settings.start.join(" "),
        inputmode: panel.game.about.count[1] === 1 && "numeric",
        "aria-invalid": String(panel.refusals.has("start")),
        "aria-describedby": "start-help start-fault",
        oninput: (event) => (panel.typed = event.target.value),
        onchange: () => panel.checkTyped(),
        // A sandboxed frame may submit no form, so neither the key nor the button relies on that.
        onkeydown: (event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          panel.change({});
        },
      }),
      element("button", { type: "button", onclick: () => panel.change({}) }, [say("settings.set")]),
    ]),
    faultSpot(panel, "start", element("p", { id: "start-help", class: "note" }, [panel.help])),
  ]);
