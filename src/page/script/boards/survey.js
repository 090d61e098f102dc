// A look ahead over a custom game, so that one layout can serve a match from start to end.

import { FEW } from "../tray.js";
import { nameMoves, rowsOf, withAliases } from "./changes.js";
/** @import { About, Move, Position, Solver } from "../types.js" */

/** The most moves that are looked at before a match. Any that it misses are added when they come up. */
const SURVEYED = 4000;

/**
 * What makes a move the same one on another turn: its words.
 * @param {Move} move
 */
export const identity = (move) => JSON.stringify(move.words);

export class Survey {
  /** The most moves in one turn. */
  widest = 0;
  /** Whether some move changes several rows. */
  hasJointMoves = false;
  /** @type {Set<number>} The rows that a move can raise. */
  growing = new Set();
  /** @type {Map<string, Move>} Each different move, until there are too many for buttons. */
  kinds = new Map();
  /** @type {Map<string, Move>} The same, of the moves that change no row, such as a pass. */
  passes = new Map();
  /** The most of those in one turn. */
  mostPasses = 0;
  /** @type {Set<string>} The names that need our own words beside them, as two moves may have one. */
  shared = new Set();

  /**
   * @param {About} about
   * @param {Solver} solver
   * @param {Position} opening
   */
  constructor(about, solver, opening) {
    this.rows = rowsOf(about);
    this.opening = opening;
    const found = new Map([[String(opening), opening]]);
    /** @type {Map<Position, Position[]>} */
    const turns = new Map();
    let steps = 0;
    // A map's iterator also visits what is added on the way.
    for (const position of found.values()) {
      const targets = solver.moves(position);
      turns.set(position, targets);
      for (const to of targets) found.set(String(to), to);
      steps += targets.length;
      if (steps > SURVEYED) break;
    }
    // All the shared names are found first, so that a move has the same words on every turn.
    if (solver.moveName) turns.forEach((targets, from) => nameMoves(about, solver, from, targets, this.shared));
    turns.forEach((targets, from) => this.add(from, nameMoves(about, solver, from, targets, this.shared)));
  }

  /**
   * @param {Position} position
   * @param {Move[]} legal
   */
  add(position, legal) {
    const moves = withAliases(legal);
    let passes = 0;
    for (const move of moves) {
      const rows = this.rows.filter((row) => move.to[row] !== position[row]);
      for (const row of rows) if (move.to[row] > position[row]) this.growing.add(row);
      if (rows.length > 1) this.hasJointMoves = true;
      if (rows.length === 0) passes++;
      if (rows.length === 0 && this.passes.size <= FEW) this.passes.set(identity(move), move);
      if (this.kinds.size <= FEW) this.kinds.set(identity(move), move);
    }
    this.widest = Math.max(this.widest, moves.length);
    this.mostPasses = Math.max(this.mostPasses, passes);
  }
}

/**
 * The last turn's moves in `count` places. Each goes back to where it last was, if that is free.
 * @param {Move[][]} turns The moves of each turn so far.
 * @param {number} count
 */
export function placed(turns, count) {
  /** @type {Map<string, number>} */
  const homes = new Map();
  /** @type {(Move | undefined)[]} */
  let places = [];
  for (const moves of turns) {
    places = Array(count).fill(undefined);
    for (const move of moves) {
      const home = homes.get(identity(move));
      if (home !== undefined && !places[home]) places[home] = move;
    }
    for (const move of moves.filter((each) => !places.includes(each))) {
      const free = places.indexOf(undefined);
      places[free] = move;
      homes.set(identity(move), free);
    }
  }
  return places;
}
