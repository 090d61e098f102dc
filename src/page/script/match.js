// One match: whose turn it is, the moves so far, and the computer's replies.

import { lastOf } from "./lists.js";
import { playerAt } from "./words.js";
/** @import { Board, Move, Played, Position, Settings, Solver, Turn } from "./types.js" */

/** How long the computer waits before it moves, in milliseconds. */
const PAUSE = 800;

/** The chance that the computer plays any legal move. */
export const MISTAKES = { easy: 0.6, medium: 0.25, perfect: 0 };

export class Match {
  /** @type {Turn[]} */
  turns = [];
  /** @type {Played[]} */
  played = [];
  #timer = 0;

  /**
   * @param {Solver} solver
   * @param {Board} board
   * @param {Settings} settings
   * @param {() => void} onChange Called after each move, undo and restart.
   */
  constructor(solver, board, settings, onChange) {
    this.solver = solver;
    this.board = board;
    this.settings = settings;
    this.onChange = onChange;
  }

  get turn() {
    return this.turns[this.played.length];
  }

  get opening() {
    return this.turns[0].position;
  }

  /** The position, in the order that the board draws it. */
  get numbers() {
    return this.board.numbers?.(this) ?? this.turn.position;
  }

  get last() {
    return lastOf(this.played);
  }

  /** The seat before the one that is to move. */
  get previousSeat() {
    const players = this.settings.seats.length;
    return (this.turn.seat + players - 1) % players;
  }

  get isOver() {
    return this.turn.moves.length === 0;
  }

  get awaitsPerson() {
    return !this.isOver && this.isPerson(this.turn.seat);
  }

  /** How many moves came before the last one that a person made, or -1. */
  get undoPoint() {
    return this.played.map(({ seat }) => this.isPerson(seat)).lastIndexOf(true);
  }

  /** @param {number} seat */
  isPerson(seat) {
    return this.settings.seats[seat] === "person";
  }

  /** @param {number} seat */
  player(seat) {
    return playerAt(this.settings.seats, seat);
  }

  restart() {
    this.turns = [];
    this.played = [];
    this.#enter(this.board.opening(this.settings), this.settings.first - 1);
  }

  /** @param {Move} move One of this turn's moves. */
  play(move) {
    const { seat } = this.turn;
    this.played.push({ move, seat });
    this.#enter(move.to, (seat + 1) % this.settings.seats.length);
  }

  /** Takes back a person's last move, and every reply to it. */
  undo() {
    const point = this.undoPoint;
    if (point < 0) return;
    this.played.length = point;
    this.turns.length = point + 1;
    this.#proceed();
  }

  /**
   * @param {Position} position
   * @param {number} seat
   */
  #enter(position, seat) {
    const opening = this.turns[0]?.position ?? position;
    const moves = this.board.name(position, this.solver.moves(position), this.played, opening);
    this.turns.push({ position, seat, moves });
    this.#proceed();
  }

  /** Every change ends here, so a reply to a position that has gone is never played. */
  #proceed() {
    clearTimeout(this.#timer);
    if (!this.isOver && !this.awaitsPerson) this.#timer = setTimeout(() => this.#reply(), PAUSE);
    this.onChange();
  }

  #reply() {
    const to = this.solver.choose(this.turn.position, MISTAKES[this.settings.level]);
    // A row of pins may offer the same position at either end.
    const ways = this.turn.moves.filter((move) => String(move.to) === String(to));
    this.play(ways[Math.floor(Math.random() * ways.length)]);
  }
}
