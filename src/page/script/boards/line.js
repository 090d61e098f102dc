// Counting games: the seats, and the line of numbers up to the one that loses.

import { control, extras, perLine } from "../controls.js";
import { classes, element, span } from "../dom.js";
import { range } from "../lists.js";
import { promptTray } from "../tray.js";
import { say, words } from "../words.js";
import { chanceHints } from "./chances.js";
/** @import { Board } from "../types.js" */

/** @type {Board} */
export const lineBoard = {
  isRoundTable: true,
  hints: chanceHints,
  startHelp: ({ about }) => say("start.count", { most: Number(about.bound) }),
  opening({ start, seats, first }) {
    const skills = seats.map((seat) => Number(seat !== "random"));
    return [start[0], ...skills.slice(first - 1), ...skills.slice(0, first - 1)];
  },
  name: ([from], targets) =>
    targets.map((to) => {
      const [until] = to;
      const numbers = range(until - from).map((step) => from + step + 1);
      const said = numbers.length > 3 ? words("say_run", { first: from + 1, last: until }) : words("say", { numbers: { all: numbers } });
      return { to, words: said, row: 0, from, until };
    }),
  read: ({ turn }) => say("read.count", { count: turn.position[0] }),
  ending: ({ turn }) => ({ ways: ["target"], text: say("ending.target", { target: turn.position[0] }) }),
  draw(view) {
    const { match, about: { target } } = view;
    const seats = match.settings.seats.map((kind, seat) => {
      const isNext = !match.isOver && seat === match.turn.seat;
      const name = say(match.player(seat).kind === "you" ? "name.you" : `seat.${kind}`);
      return element("li", { class: classes({ next: isNext }), "aria-current": isNext && "true" }, [
        element("b", {}, [String(seat + 1)]),
        name,
      ]);
    });
    // All the replies to a person's move stay marked.
    const replies = match.played.slice(Math.min(match.undoPoint + 1, match.played.length - 1));
    const numbers = range(target).map((place) => {
      const said = match.played.find(({ move }) => move.from <= place && place < move.until);
      const style = {
        piece: true,
        number: true,
        said: place < match.turn.position[0],
        marked: said && replies.includes(said),
        target: place + 1 === target,
      };
      const face = [span("", String(place + 1)), span("by", said?.move.until === place + 1 && String(said.seat + 1))];
      return control(view, view.moves.find((move) => move.until === place + 1), { style, face });
    });
    return [
      element("ol", { class: "seats", "aria-label": say("board.seats") }, seats),
      element("div", { class: "stage line", style: `--columns: ${perLine(target)}` }, numbers),
      extras(view, view.about.labels[0] ? [0] : []),
      promptTray(view, "prompt.number"),
    ];
  },
};
