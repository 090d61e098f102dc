// Counting games: the seats, and the line of numbers up to the one that loses.

import { control, perLine, tray } from "../controls.js";
import { classes, element, span } from "../dom.js";
import { capital, listed, range } from "../words.js";
/** @import { Board } from "../types.js" */

/** @type {Board} */
export const lineBoard = {
  opening({ start, seats, first }) {
    const skills = seats.map((seat) => Number(seat !== "random"));
    return [start[0], ...skills.slice(first - 1), ...skills.slice(0, first - 1)];
  },
  name: ([from], targets) =>
    targets.map((to) => {
      const [until, count] = [to[0], to[0] - from];
      const what = count > 3 ? `${from + 1} to ${until}` : listed(range(count).map((step) => String(from + step + 1)));
      return { to, verb: ["Say", "said"], what, row: 0, from, until };
    }),
  read: ([count]) => `The count is ${count}.`,
  ending: (match) => `Whoever says ${match.turn.position[0]} loses.`,
  draw(view) {
    const { match, about: { target } } = view;
    const seats = match.settings.seats.map((kind, seat) => {
      const isNext = !match.isOver && seat === match.turn.seat;
      const name = match.name(seat) === "you" ? "You" : capital(kind);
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
      element("ol", { class: "seats", "aria-label": "Seats" }, seats),
      element("div", { class: "stage line", style: `--columns: ${perLine(target)}` }, numbers),
      tray(view, [], "Choose the last number that you want to say."),
    ];
  },
};
