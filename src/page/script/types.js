// The types that the page's scripts share. This file has no code, and stays out of the page.

/** @typedef {number[]} Position */

/**
 * The generated module, which alone knows the rules. Only some games have the last three.
 * @typedef {object} Solver
 * @property {(position: Position) => Position[]} moves
 * @property {(position: Position) => {wins: boolean, length: number | null}} outcome
 * @property {(position: Position, mistakes: number) => Position} choose
 * @property {(pile: number) => number} nimValue
 * @property {(position: Position, count: number) => number} losingChanceAfter
 * @property {(position: Position) => Position} withDefaults
 */

/**
 * How to show the game: `Layout` in `../board.rs` says which kind has which fields after `count`.
 * @typedef {object} About
 * @property {"pile" | "keypad" | "piles" | "pins" | "line" | "rows"} kind
 * @property {number[]} start
 * @property {number | null} bound The largest number in a start, if the table has such a limit.
 * @property {[number, number]} count The fewest and the most numbers in a start.
 * @property {number[]} keys
 * @property {number} columns
 * @property {boolean} misere
 * @property {number} target
 * @property {number} [players] The most seats, if that may be more than two.
 * @property {string[]} names
 * @property {number[]} shown The numbers that get a row.
 * @property {[string, string]} endings Why the player to move has lost, and why they have won.
 */

/** @typedef {"person" | "computer" | "random"} Seat */

/**
 * @typedef {object} Settings
 * @property {"easy" | "medium" | "perfect"} level
 * @property {Seat[]} seats
 * @property {number} first The seat that opens, counted from 1.
 * @property {number[]} start
 * @property {boolean} hints
 */

/**
 * A legal move, as a board shows it. It clears the places of `row` from `from` to before `until`.
 * @typedef {object} Move
 * @property {Position} to
 * @property {[string, string]} verb As an order and as a report: "Take" and "took".
 * @property {string} what The words after the verb.
 * @property {number} row
 * @property {number} from
 * @property {number} until
 */

/**
 * @typedef {object} Turn
 * @property {Position} position
 * @property {number} seat Who is to move, counted from 0.
 * @property {Move[]} moves
 */

/** @typedef {{move: Move, seat: number}} Played */

/** @typedef {{row: number, place: number}} Pick A place pointed at, on the way to a move. */

/** @typedef {{tone: "good" | "bad" | "open", mark: string, words: string}} Hint */

/**
 * All that a board needs to draw itself.
 * @typedef {object} View
 * @property {About} about
 * @property {import("./match.js").Match} match
 * @property {Move[]} moves Those that may be made by pointing: none, unless a person is to move.
 * @property {Pick[]} picks The latest comes first.
 * @property {(picks: Pick[]) => void} pick
 * @property {(move: Move) => void} play
 * @property {(move: Move | undefined) => Hint | undefined} hint Nothing, while hints are off.
 */

/**
 * @typedef {object} Board
 * @property {(settings: Settings) => Position} opening
 * @property {(from: Position, targets: Position[], played: Played[], opening: Position) => Move[]} name
 * @property {(view: View) => Child[]} draw
 * @property {(match: import("./match.js").Match) => number[]} [numbers] The position in the order drawn, if that differs.
 * @property {(numbers: number[]) => string} read Those numbers, for a screen reader.
 * @property {(match: import("./match.js").Match) => string} ending Why the game is over.
 */

/** @typedef {Node | string | false | undefined} Child */

export {};
