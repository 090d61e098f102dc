// The types that the page's scripts share. This file has no code, and stays out of the page.

/** @typedef {number[]} Position */

/**
 * The generated module, which alone knows the rules. Only some games have the last five.
 * @typedef {object} Solver
 * @property {(position: Position) => Position[]} moves
 * @property {(position: Position) => {wins: boolean, length: number | null}} outcome
 * @property {(position: Position, mistakes: number) => Position} choose
 * @property {(pile: number) => number} nimValue
 * @property {(position: Position, count: number) => number} losingChanceAfter
 * @property {(position: Position) => Position} withDefaults
 * @property {(position: Position) => boolean} [passesTests] Whether no `wins_if` or `loses_if` ends the game.
 * @property {(position: Position, after: Position, nth: number) => string | null} [moveName] On several piles, always the first.
 */

/**
 * The page's language. A phrase is one text, or a text for each plural form.
 * @typedef {object} Catalogue
 * @property {string} locale
 * @property {Record<string, string | Record<string, string>>} phrases
 */

/** @typedef {string | number | Words | {all: Value[]} | {any: Value[]}} Value What fills a placeholder. */

/** @typedef {{[name: string]: Value}} Values */

/** @typedef {{phrase: string, values: Values}} Words A phrase of the catalogue, not yet spelt out. */

/** @typedef {string | {[key: string]: Wording | undefined}} Wording An author's text, or its cases. */

/**
 * How to show the game: `Layout` in `../board.rs` says which kind has which fields after `endings`.
 * @typedef {object} About
 * @property {"pile" | "keypad" | "piles" | "pins" | "pieces" | "line" | "rows"} kind
 * @property {number[]} start
 * @property {number | null} bound The largest number in a start, if the table has such a limit.
 * @property {[number, number]} count The fewest and the most numbers in a start.
 * @property {Words[]} rules Our sentences on the rules, unless the author describes them.
 * @property {string[]} names Those of the position's first numbers.
 * @property {(Wording | false | null)[]} labels The author's, for each of those.
 * @property {Record<string, Wording | undefined>} endings The author's, for each way to end.
 * @property {number[]} keys
 * @property {number} columns
 * @property {boolean} misere
 * @property {number} target
 * @property {number} [players] The most seats, if that may be more than two.
 * @property {number[]} shown The numbers that get a row.
 * @property {Record<string, string>} tests The expressions of `wins_if` and `loses_if`.
 * @property {[string, string]} ways How most games end that the player to move has lost, and won.
 * @property {Record<string, string | undefined>} exceptions The positions that end in another way.
 */

/** @typedef {"person" | "computer" | "random"} Seat */

/**
 * @typedef {object} Settings
 * @property {"easy" | "medium" | "perfect"} level
 * @property {Seat[]} seats
 * @property {number} first The seat that opens, counted from 1.
 * @property {number[]} start
 * @property {boolean} hints
 * @property {boolean} lock Whether the hints and the settings are hidden.
 */

/** @typedef {{kind: "you" | "computer" | "random" | "player", number: number}} Player */

/**
 * A legal move, as a board shows it. It clears the places of `row` from `from` to before `until`.
 * @typedef {object} Move
 * @property {Position} to
 * @property {Words & {detail?: Value}} words A table under `move` in the catalogue, and what tells it from its like.
 * @property {number} row
 * @property {number} from
 * @property {number} until
 * @property {Move[]} [aliases] The same move under the names that other rules give it.
 * @property {Move} [unnamed] The same move in our own words, if it has a name.
 */

/**
 * @typedef {object} Turn
 * @property {Position} position
 * @property {number} seat Who is to move, counted from 0.
 * @property {Move[]} moves
 */

/** @typedef {{move: Move, seat: number}} Played */

/** @typedef {{row: number, place: number}} Pick A place pointed at, on the way to a move. */

/** @typedef {{tone: "good" | "bad" | "joint" | "open", mark: string, words: string}} Hint */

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
 * Why a game is over.
 * @typedef {object} Ending
 * @property {string[]} ways The keys of `[endings]` that may word it, the closest first.
 * @property {string} text Our own sentence.
 * @property {boolean} [tellsMove] Whether that makes a report of the last move needless.
 */

/**
 * @typedef {object} Hints
 * @property {(match: import("./match.js").Match, move: Move) => Hint} of
 * @property {(view: View) => Child[]} advice What stands under the board.
 */

/**
 * @typedef {object} Board
 * @property {boolean} [isRoundTable] Whether seats come and go, some play at random, and the last to move loses.
 * @property {boolean} [coversPastBound] Whether a start may be past the bound, so that only the table can tell.
 * @property {Hints} hints
 * @property {(game: Game) => string} startHelp What the start field takes.
 * @property {(settings: Settings) => Position} opening
 * @property {(from: Position, targets: Position[], played: Played[], opening: Position) => Move[]} name
 * @property {(view: View) => Child[]} draw
 * @property {(match: import("./match.js").Match) => number[]} [numbers] The position in the order drawn, if that differs.
 * @property {(match: import("./match.js").Match) => string} read The position, for a screen reader.
 * @property {(match: import("./match.js").Match) => Ending} ending
 */

/** @typedef {{about: About, board: Board, solver: Solver}} Game */

/** @typedef {Node | string | false | undefined} Child */

export {};
