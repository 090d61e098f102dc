// The form of settings.

import { element } from "./dom.js";
import { MISTAKES } from "./match.js";
import { SEATS } from "./settings.js";
import { called, capital, listed, range } from "./words.js";
/** @import { About, Child, Settings } from "./types.js" */

/** @typedef {{name: string, text: string, message: string}} Refusal What was entered, and why not. */

/**
 * @param {About} about
 * @param {Settings} settings
 * @param {Refusal | undefined} refusal
 * @param {(changes: Record<string, string>) => void} change
 * @returns {Child[]}
 */
export function drawForm(about, { level, seats, first, start }, refusal, change) {
  /**
   * @param {string} legend
   * @param {string} name
   * @param {string} current
   * @param {string[][]} choices Each a value and its label.
   */
  const radios = (legend, name, current, choices, disabled = false) =>
    element("fieldset", { disabled }, [
      element("legend", {}, [legend]),
      element("div", { class: "choices" }, choices.map(([value, label]) => {
        const onchange = () => change({ [name]: value });
        const input = element("input", { type: "radio", name, value, checked: value === current, onchange });
        return element("label", {}, [input, label]);
      })),
    ]);

  /** @param {string} name */
  const fault = (name) =>
    element("p", { id: `${name}-fault`, class: "fault", role: "alert" }, [refusal?.name === name && refusal.message]);

  /** @param {string[]} next */
  const seat = (next) => change({ seats: String(next), first: String(first > next.length ? 1 : first) });

  /**
   * @param {string} label
   * @param {string[]} next
   */
  const resize = (label, next) => {
    const isOff = next.length < 2 || next.length > (about.players ?? 2);
    return element("button", { type: "button", "aria-disabled": String(isOff), onclick: () => isOff || seat(next) }, [label]);
  };

  const seating = () =>
    element("fieldset", {}, [
      element("legend", {}, ["Seats, in the order of play"]),
      element("div", { class: "seating" }, seats.map((current, index) => {
        /** @param {{target: HTMLSelectElement}} event */
        const onchange = ({ target }) => seat(seats.map((old, at) => (at === index ? target.value : old)));
        const options = SEATS.map((value) => element("option", { value, selected: value === current }, [capital(value)]));
        const select = element("select", { "aria-label": `Seat ${index + 1}`, onchange }, options);
        return element("label", {}, [String(index + 1), select]);
      })),
      element("div", { class: "seating" }, [resize("Add a seat", [...seats, "random"]), resize("Remove one", seats.slice(0, -1))]),
      fault("seats"),
    ]);

  const opponents = [["person,computer", "The computer"], ["person,person", "A friend"]];
  const levels = Object.keys(MISTAKES).map((name) => [name, capital(name)]);
  const openers = range(seats.length).map((index) => [
    String(index + 1),
    seats.length > 2 ? String(index + 1) : capital(called(seats, index)),
  ]);
  const isRefused = refusal?.name === "start";
  return [
    about.kind === "line"
      ? seating()
      : radios("Play against", "seats", seats.includes("computer") ? "person,computer" : String(seats), opponents),
    radios("The computer’s level", "level", level, levels, !seats.includes("computer")),
    radios("Who starts", "first", String(first), openers),
    element("div", {}, [
      element("label", { for: "start" }, ["Starting position"]),
      element("div", { class: "entry" }, [
        element("input", {
          id: "start",
          onchange: (event) => change({ start: event.target.value }),
          value: isRefused ? refusal.text : start.join(" "),
          inputmode: about.count[1] === 1 && "numeric",
          "aria-invalid": String(isRefused),
          "aria-describedby": "start-help start-fault",
        }),
        element("button", {}, ["Set"]),
      ]),
      element("p", { id: "start-help", class: "note" }, [startHelp(about)]),
      fault("start"),
    ]),
  ];
}

/** @param {About} about */
function startHelp({ kind, bound, count: [fewest, most], names }) {
  const limit = bound === null ? "" : `, up to ${bound}`;
  if (kind === "line") return `The last number said${limit}.`;
  if (kind === "rows") return `${fewest > 1 ? "Numbers" : "A number"} for ${listed(names.slice(0, fewest))}${limit}.`;
  return most === 1 ? `One number${limit}.` : `A number for each row${limit}.`;
}
