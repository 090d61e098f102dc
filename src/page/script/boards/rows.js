// Custom games: a row for each number. A few moves are buttons; many are picked on the rows.

import { DRAWN, FEW, control, figure, menu, moveButton, perLine, pieceRow, tray } from "../controls.js";
import { classes, element, span } from "../dom.js";
import { TAKE, listed, range, whose } from "../words.js";
/** @import { About, Board, Move, Pick, Position, Solver, View } from "../types.js" */

/**
 * A move in words, by what it does to the numbers that have rows.
 * @param {About} about
 * @param {Position} from
 * @param {Position} to
 * @returns {{verb: [string, string], what: string}}
 */
function inWords({ names, shown }, from, to) {
  const changed = range(to.length).filter((row) => to[row] !== from[row]);
  const rows = changed.filter((row) => shown.includes(row));
  /** @param {string} link */
  const amounts = (link) =>
    listed(rows.map((row) => Math.abs(to[row] - from[row]) + (shown.length > 1 ? ` ${link} ${names[row]}` : "")));
  if (rows.length > 0 && rows.every((row) => to[row] < from[row])) return { verb: TAKE, what: amounts("from") };
  if (rows.length > 0 && rows.every((row) => to[row] > from[row])) return { verb: ["Add", "added"], what: amounts("to") };
  return { verb: ["Set", "set"], what: listed(changed.map((row) => `${names[row]} to ${to[row]}`)) };
}

/**
 * @param {View} view
 * @param {Move} move
 */
const rowsChanged = ({ about, match }, move) => about.shown.filter((row) => move.to[row] !== match.turn.position[row]).length;

/**
 * The picks that are kept when `pick` joins them, and the move that they then mean: of those that
 * fit, the one that changes the fewest rows. So whatever is picked is a legal move.
 * @param {View} view
 * @param {Move[]} fitting The moves that fit `pick`.
 * @param {Pick} pick
 */
function joined(view, fitting, pick) {
  const kept = [pick];
  for (const old of view.picks.filter(({ row }) => row !== pick.row)) {
    const both = fitting.filter((move) => move.to[old.row] === old.place);
    if (both.length === 0) continue;
    fitting = both;
    kept.push(old);
  }
  return { kept, move: fitting.reduce((best, move) => (rowsChanged(view, move) < rowsChanged(view, best) ? move : best)) };
}

/**
 * What picking each value would do, for the values that a move can give to `row`.
 * @param {View} view
 * @param {number} row
 */
function offers(view, row) {
  /** @type {Map<number, Move[]>} */
  const byValue = new Map();
  for (const move of view.moves) byValue.get(move.to[row])?.push(move) ?? byValue.set(move.to[row], [move]);
  return new Map([...byValue].map(([place, moves]) => [place, joined(view, moves, { row, place })]));
}

/**
 * A winning move that changes several rows, which no one counter's hint can show.
 * @param {View} view
 */
const jointWinner = (view) => view.moves.find((move) => rowsChanged(view, move) > 1 && view.hint(move)?.tone === "good");

/**
 * @param {View} view
 * @param {number} row
 * @param {Move | undefined} chosen
 */
function drawRow(view, row, chosen) {
  const { about: { names, shown }, match: { opening, turn, turns }, picks } = view;
  const [value, before] = [turn.position[row], (turns.at(-2) ?? turn).position[row]];
  const [offered, others] = [offers(view, row), picks.filter((pick) => pick.row !== row)];
  /** @param {number} place */
  const isPicked = (place) => picks.some((pick) => pick.row === row && pick.place === place);
  const grows = turns.some(({ position, moves }) => moves.some((move) => move.to[row] > position[row]));
  if (grows || opening[row] > DRAWN || opening[row] === 0) {
    const sorted = [...offered].sort(([a], [b]) => a - b);
    const entries = sorted.map(([place, { move }]) => ({ text: String(place), move, isPicked: isPicked(place) }));
    return element("div", { class: classes({ figure: true, marked: before !== value }) }, [
      ...figure(names[row], value, before),
      turn.moves.length > FEW && menu(view, `Set ${names[row]} to`, entries, (index) => view.pick(sorted[index]?.[1].kept ?? others)),
    ]);
  }
  const together = picks.length > 0 ? undefined : jointWinner(view);
  const pieces = range(opening[row]).map((place) => {
    const offer = place < value ? offered.get(place) : undefined;
    const style = {
      piece: true,
      counter: true,
      takes: true,
      gone: place >= value,
      marked: place >= value && place < before,
      picked: chosen && place >= chosen.to[row] && place < value,
      leads: place < value && together?.to[row] === place,
      joins: offer && offer.kept.length > 1,
    };
    return control(view, offer?.move, {
      style,
      face: [span("count", offer && String(value - place))],
      label: `Pick ${value - place} from ${names[row]}`,
      act: () => view.pick(isPicked(place) ? others : (offer?.kept ?? [])),
      isPicked: isPicked(place),
    });
  });
  const longest = Math.max(...shown.map((at) => opening[at]).filter((size) => size <= DRAWN));
  return pieceRow(names[row], String(value), pieces, shown.length > 1 ? longest : perLine(longest));
}

/**
 * @param {About} about
 * @param {Solver} solver
 * @returns {Board}
 */
export function rowsBoard(about, solver) {
  const { names, shown, endings } = about;
  const rest = () => range(names.length).filter((row) => !shown.includes(row));
  /** @param {Move} move */
  const visible = (move) => String(shown.map((row) => move.to[row]));
  return {
    opening: ({ start }) => solver.withDefaults(start),
    name(from, targets) {
      const moves = targets.map((to) => ({ to, ...inWords(about, from, to), row: 0, from: 0, until: 0 }));
      // Moves that look the same on the rows are told apart by the other numbers.
      const [seen, twins] = [new Set(), new Set()];
      for (const move of moves) (seen.has(visible(move)) ? twins : seen).add(visible(move));
      for (const move of moves.filter((each) => twins.has(visible(each)) && each.verb[0] !== "Set")) {
        move.what += ` (${rest().map((row) => `${names[row]} = ${move.to[row]}`).join(", ")})`;
      }
      return moves;
    },
    read: (position) => `${listed(position.map((value, row) => `${names[row]} is ${value}`))}.`,
    ending: (match) =>
      `On ${whose(match.name(match.turn.seat))} turn, ${endings[Number(solver.outcome(match.turn.position).wins)]}.`,
    draw(view) {
      const { moves, picks: [latest], match: { turn } } = view;
      const chosen = latest && offers(view, latest.row).get(latest.place)?.move;
      // A move that changes no row, such as a pass, cannot be picked on one.
      const buttons = chosen
        ? moves.filter((move) => visible(move) === visible(chosen)).map((move) => moveButton(view, move, true))
        : moves.filter((move) => moves.length <= FEW || rowsChanged(view, move) === 0).map((move) => moveButton(view, move));
      const extras = rest().map((row) => element("li", {}, [names[row], element("b", {}, [String(turn.position[row])])]));
      const prompt = `Choose your move on ${shown.length > 1 ? "one row or more" : "the board"}, and then confirm.`;
      const rows = shown.map((row) => drawRow(view, row, chosen));
      const rings = rows.some((row) => row.querySelector(".leads")) ? " The ringed counters win together." : "";
      return [
        element("div", { class: classes({ stage: true, figures: true, single: shown.length === 1 }) }, [
          ...rows,
          extras.length > 0 && element("ul", { class: "extras" }, extras),
        ]),
        tray(view, buttons, prompt + rings),
      ];
    },
  };
}
