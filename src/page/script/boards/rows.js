// Custom games: a row for each number. A few moves are buttons; many are picked on the rows.

import { DRAWN, FEW, control, figure, menu, moveButton, pieceRow, tray } from "../controls.js";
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
 * The picks that are kept when `pick` joins them, and the move that they then mean: of those that
 * fit, the one that changes the fewest rows. So whatever is picked is a legal move.
 * @param {View} view
 * @param {Move[]} fitting The moves that fit `pick`.
 * @param {Pick} pick
 */
function joined({ about, picks, match }, fitting, pick) {
  const kept = [pick];
  for (const old of picks.filter(({ row }) => row !== pick.row)) {
    const both = fitting.filter((move) => move.to[old.row] === old.place);
    if (both.length === 0) continue;
    fitting = both;
    kept.push(old);
  }
  /** @param {Move} move */
  const changes = (move) => about.shown.filter((row) => move.to[row] !== match.turn.position[row]).length;
  return { kept, move: fitting.reduce((best, move) => (changes(move) < changes(best) ? move : best)) };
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
  const pieces = range(opening[row]).map((place) => {
    const offer = place < value ? offered.get(place) : undefined;
    const style = {
      piece: true,
      counter: true,
      takes: true,
      gone: place >= value,
      marked: place >= value && place < before,
      picked: chosen && place >= chosen.to[row] && place < value,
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
  return pieceRow(names[row], String(value), pieces, Math.max(...shown.map((at) => opening[at]).filter((size) => size <= DRAWN)));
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
      const buttons = chosen
        ? moves.filter((move) => visible(move) === visible(chosen)).map((move) => moveButton(view, move, true))
        : (moves.length <= FEW ? moves : []).map((move) => moveButton(view, move));
      const extras = rest().map((row) => element("li", {}, [names[row], element("b", {}, [String(turn.position[row])])]));
      const prompt = `Pick a change on ${shown.length > 1 ? "one row or more" : "the row"}, and then confirm.`;
      return [
        element("div", { class: "stage figures" }, [
          ...shown.map((row) => drawRow(view, row, chosen)),
          extras.length > 0 && element("ul", { class: "extras" }, extras),
        ]),
        tray(view, buttons, prompt),
      ];
    },
  };
}
