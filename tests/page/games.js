// The games that are played, each with a model that follows a match from the page's words alone.
// `after` gives the state that a move's words lead to, and `position` what to ask the command.

const numbers = (words) => words.match(/\d+/g).map(Number);
const rowOf = (words) => (words.match(/row ([A-Z])/)?.[1].charCodeAt(0) ?? 65) - 65;

const onePile = (rules, start) => ({
  rules,
  link: `start=${start}`,
  start: [start, 0],
  after: ([pile], words) => [pile - numbers(words)[0], numbers(words)[0]],
  position: ([n, last]) => ({ n, last }),
});

const piles = (rules, start) => ({
  rules,
  link: `start=${start}`,
  start,
  after: (rows, words) => rows.with(rowOf(words), rows[rowOf(words)] - numbers(words)[0]),
});

/** A row is a string, with `o` for a pin, `.` for a fallen one, and `O` for a pin before a split. */
const pins = (rules, start) => ({
  rules,
  link: `start=${start}`,
  start: start.map((length) => "o".repeat(length)),
  after(rows, words) {
    const [first, last = first] = numbers(words);
    const fill = words.includes("after") ? "O" : ".";
    const row = [...rows[rowOf(words)]].fill(fill, first - 1, last).join("");
    return rows.with(rowOf(words), row);
  },
  position: (rows) => [0, ...rows.flatMap((row) => row.match(/o*O|o+/g) ?? []).map((group) => group.length)],
});

/** A move's words end with the pile and its pieces. */
const pieces = (rules, start) => ({
  rules,
  link: `start=${start}`,
  start,
  after(sizes, words) {
    const [from, ...parts] = numbers(words).slice(/^(take|took)/i.test(words) ? 1 : 0);
    return sizes.toSpliced(sizes.indexOf(from), 1, ...parts);
  },
});

/** The player who opens can win each of these. */
export const DUELS = {
  "one pile": onePile(["matches"], 17),
  "one pile, with keys that may not follow": onePile(["quarter-turn"], 21),
  "a large pile, with many keys": onePile(["--keys", "11..30", "--stuck", "wins"], 80),
  calculator: onePile(["calculator"], 20),
  "misère Nim": piles(["marienbad"], [2, 5, 6]),
  "large piles": piles(["nim"], [70, 2, 9]),
  Kayles: pins(["kayles"], [10]),
  "Dawson's chess": pins(["dawson"], [9, 5, 3]),
  "Grundy's game": pins(["grundy"], [8, 4]),
  "splits that take nothing, or a pin": pins(["--octal", "4.3"], [6]),
  "Lasker's Nim": pieces(["lasker"], [2, 5, 7]),
  "custom piles that grow, and split in three": pieces([
    "--position", "n", "--piles", "--move", "n += k for k in 1..2 if n + k <= 6", "--move", "n = 6; n = 5; n += 3 if n < 3",
  ], [1]),
  "large splits": {
    rules: ["--octal", "0.0000000000000000000077"],
    link: "start=64",
    start: [64],
    after(sizes, words) {
      const [, from, ...parts] = numbers(words);
      return sizes.toSpliced(sizes.indexOf(from), 1, ...parts);
    },
  },
};
