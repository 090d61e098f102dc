// Custom games: a row for each number. A few moves are buttons; many are picked on the rows.

import { isHidden, labelOf, markOf, nameOf, withMark } from "../author.js";
import { DRAWN, control, extras, figure, hasIllegal, menu, perLine, pieceRow } from "../controls.js";
import { classes, element, span } from "../dom.js";
import { duelHints, jointHint } from "../hints.js";
import { range } from "../lists.js";
import { FEW, buttonTray, confirmTray } from "../tray.js";
import { order, say, sayOf, words } from "../words.js";
import { changeWords, nameMoves, othersOf, visible, withAliases } from "./changes.js";
import { numbersHelp } from "./start.js";
import { Survey, identity, placed } from "./survey.js";
/** @import { Match } from "../match.js" */
/** @import { About, Board, Ending, Move, Pick, Solver, View } from "../types.js" */

/**
 * @param {Survey} survey
 * @param {number} row
 */
const isFigure = ({ growing, opening }, row) => growing.has(row) || opening[row] > DRAWN || opening[row] === 0;

/**
 * Whether all moves are buttons: if the same few keep coming up, or a few have no counters to be picked on.
 * @param {Survey} survey
 */
function usesButtons(survey) {
  const { kinds, widest, rows } = survey;
  return kinds.size <= Math.min(FEW, 2 * widest) || (widest <= FEW && rows.some((row) => isFigure(survey, row)));
}

/**
 * @param {Survey} survey
 * @param {Move} move
 * @param {number[]} from
 */
const rowsChanged = ({ rows }, move, from) => rows.filter((row) => move.to[row] !== from[row]).length;

/**
 * What picking a value does.
 * @typedef {object} Offer
 * @property {Pick[]} kept The picks that it leaves.
 * @property {Move[]} fitting The moves that fit those.
 * @property {Move} move The one of them that changes the fewest rows. So whatever is picked is legal.
 */

/**
 * @param {View} view
 * @param {Survey} survey
 * @param {Move[]} fitting The moves that fit `pick`.
 * @param {Pick} pick
 * @returns {Offer}
 */
function joined(view, survey, fitting, pick) {
  const kept = [pick];
  for (const old of view.picks.filter(({ row }) => row !== pick.row)) {
    const both = fitting.filter((move) => move.to[old.row] === old.place);
    if (both.length === 0) continue;
    fitting = both;
    kept.push(old);
  }
  /** @param {Move} move */
  const size = (move) => rowsChanged(survey, move, view.match.turn.position);
  return { kept, fitting, move: fitting.reduce((best, move) => (size(move) < size(best) ? move : best)) };
}

/**
 * An offer for each new value that a move can give to `row`.
 * @param {View} view
 * @param {Survey} survey
 * @param {number} row
 */
function offers(view, survey, row) {
  /** @type {Map<number, Move[]>} */
  const byValue = new Map();
  for (const move of view.moves) {
    const alike = byValue.get(move.to[row]) ?? [];
    alike.push(move);
    byValue.set(move.to[row], alike);
  }
  byValue.delete(view.match.turn.position[row]);
  return new Map([...byValue].map(([place, moves]) => [place, joined(view, survey, moves, { row, place })]));
}

/**
 * @param {View} view
 * @param {number} row
 * @param {number} place
 */
const isPickedAt = ({ picks }, row, place) => picks.some((pick) => pick.row === row && pick.place === place);

/**
 * @param {View} view
 * @param {number} row
 */
const picksBeside = ({ picks }, row) => picks.filter((pick) => pick.row !== row);

/**
 * @param {View} view
 * @param {number} row
 */
const rowLabel = ({ about, match }, row) => withMark(labelOf(about, match, row), about.shown.length > 1 ? markOf(about, row) : "");

/** @param {Match} match */
const positionBefore = ({ turns }) => turns[Math.max(0, turns.length - 2)].position;

/**
 * @param {View} view
 * @param {Survey} survey
 * @param {number} row
 */
function drawFigure(view, survey, row) {
  const { about, match } = view;
  const { position } = match.turn;
  const before = positionBefore(match)[row];
  const face = figure(rowLabel(view, row).text, position[row], before);
  const style = classes({ figure: true, marked: before !== position[row] });
  if (usesButtons(survey)) return element("div", { class: style }, face);
  const sorted = [...offers(view, survey, row)].sort(([a], [b]) => Math.abs(a - position[row]) - Math.abs(b - position[row]));
  const entries = sorted.map(([place, { move }]) => {
    const alone = position.map((value, at) => (at === row ? place : value));
    const text = survey.hasJointMoves ? order({ words: changeWords(about, position, alone) }) : order(move);
    return { text, move, isPicked: isPickedAt(view, row, place) };
  });
  const label = survey.rows.length > 1 ? say("board.change", { name: nameOf(about, row) }) : say("board.choose");
  const list = menu(view, label, entries, (index) => view.pick(sorted[index]?.[1].kept ?? picksBeside(view, row)));
  return element("div", { class: style }, [...face, list]);
}

/**
 * @param {View} view
 * @param {Survey} survey
 * @param {number} row
 * @param {Move | undefined} chosen
 */
function drawCounters(view, survey, row, chosen) {
  const { about, match } = view;
  const value = match.turn.position[row];
  const before = positionBefore(match)[row];
  const offered = offers(view, survey, row);
  /** @param {Move} move */
  const wins = (move) => view.hint(move)?.tone === "good";
  const pieces = range(survey.opening[row]).map((place) => {
    const offer = offered.get(place);
    const face = [span("count", offer && String(value - place))];
    const style = { piece: true, counter: true, takes: true, gone: place >= value, marked: place >= value && place < before };
    if (usesButtons(survey)) {
      // A counter is then a short cut, where it can mean only one move.
      const isPlain = offer?.fitting.length === 1 && !survey.hasJointMoves;
      return control(view, isPlain ? offer.move : undefined, { style, face });
    }
    const isPicked = isPickedAt(view, row, place);
    const winner = offer && [offer.move, ...offer.fitting].find(wins);
    const winsJointly = winner && visible(about, winner) !== visible(about, offer.move);
    return control(view, winsJointly || !winner ? offer?.move : winner, {
      style: { ...style, picked: chosen && place >= chosen.to[row] && place < value, joins: offer && offer.kept.length > 1 },
      face,
      label: say("board.pick", { count: value - place, name: nameOf(about, row) }),
      hint: winsJointly ? jointHint() : undefined,
      act: () => view.pick(isPicked ? picksBeside(view, row) : (offer?.kept ?? [])),
      isPicked,
    });
  });
  const longest = Math.max(...survey.rows.filter((at) => !isFigure(survey, at)).map((at) => survey.opening[at]));
  return pieceRow(rowLabel(view, row), pieces, survey.rows.length > 1 ? longest : perLine(longest));
}

/**
 * By their amounts, if they differ in nothing else. Otherwise they stay as the rules have them.
 * @param {Move[]} moves
 */
function inOrder(moves) {
  const areAmounts = ["take", "add"].some((verb) => moves.every((move) => move.words.phrase === verb));
  return areAmounts ? moves.sort((a, b) => Number(a.words.values.count) - Number(b.words.values.count)) : moves;
}

/**
 * A button for each of the `kinds` of move if they are few, and else `count` places for whichever come up.
 * @param {View} view
 * @param {Map<string, Move>} kinds
 * @param {number} count
 * @param {(move: Move, from: number[]) => boolean} belongs
 */
function fixedButtons(view, kinds, count, belongs) {
  const legal = withAliases(view.moves);
  if (kinds.size <= Math.min(FEW, 2 * count)) {
    // A rule with no name may make the same move as one that has.
    const ways = [...legal, ...view.moves.flatMap(({ unnamed }) => unnamed ?? [])];
    const slots = inOrder([...kinds.values()]).map((kind) => ({ text: order(kind), move: ways.find((move) => identity(move) === identity(kind)) }));
    return buttonTray(view, slots);
  }
  const turns = view.match.turns.map(({ position, moves }) => withAliases(moves).filter((move) => belongs(move, position)));
  const slots = placed(turns, count).map((move) => (move && legal.includes(move) ? { text: order(move), move } : { text: "" }));
  return buttonTray(view, slots, true);
}

/**
 * @param {View} view
 * @param {Survey} survey
 */
function drawRows(view, survey) {
  const { about, picks: [latest] } = view;
  const chosen = latest && offers(view, survey, latest.row).get(latest.place)?.move;
  const rows = survey.rows.map((row) => (isFigure(survey, row) ? drawFigure(view, survey, row) : drawCounters(view, survey, row, chosen)));
  const single = rows.length === 1;
  const stage = element("div", { class: classes({ stage: true, figures: true, single, numbered: single || hasIllegal(rows) }) }, [
    ...rows,
    extras(view, othersOf(about).filter((row) => !isHidden(about, row))),
  ]);
  if (usesButtons(survey)) return [stage, fixedButtons(view, survey.kinds, survey.widest, () => true)];
  const alike = chosen ? view.moves.filter((move) => visible(about, move) === visible(about, chosen)) : [];
  return [
    stage,
    confirmTray(view, alike, survey.hasJointMoves ? "prompt.rows" : "prompt.board"),
    // A move that changes no row cannot be picked on one.
    fixedButtons(view, survey.passes, survey.mostPasses, (move, from) => rowsChanged(survey, move, from) === 0),
  ];
}

/**
 * @param {About} about
 * @param {Match} match
 * @returns {Ending}
 */
function rowsEnding({ ways, exceptions, tests }, match) {
  const { position, seat } = match.turn;
  const usual = ways[Number(match.solver.outcome(position).wins)];
  const way = match.solver.passesTests?.(position) ? "no_move" : (exceptions[String(position)] ?? usual);
  const text = sayOf(way === "no_move" ? "ending.stuck" : "ending.test", match.player(seat), { test: tests[way] });
  return { ways: [way], text };
}

/**
 * @param {About} about
 * @param {Match} match
 */
function readRows(about, match) {
  const labels = range(about.names.length).filter((row) => !isHidden(about, row)).map((row) => labelOf(about, match, row));
  const parts = labels.map(({ text, value }) => (value === undefined ? text : words("part.is", { name: text, count: value })));
  return say("read.numbers", { parts: { all: parts } });
}

/**
 * @param {About} about
 * @param {Solver} solver
 * @returns {Board}
 */
export function rowsBoard(about, solver) {
  /** @type {Survey} Made with a match's first moves. */
  let survey;
  return {
    coversPastBound: true,
    hints: duelHints(),
    startHelp: numbersHelp,
    opening: ({ start }) => solver.withDefaults(start),
    name(from, targets, played) {
      if (played.length === 0) survey = new Survey(about, solver, from);
      const moves = nameMoves(about, solver, from, targets, survey.shared);
      survey.add(from, moves);
      return moves;
    },
    read: (match) => readRows(about, match),
    ending: (match) => rowsEnding(about, match),
    draw: (view) => drawRows(view, survey),
  };
}
