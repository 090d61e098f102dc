// Answers queries with generated modules, as `case.rs` describes. calls.json lists the functions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

let state = 0;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;

const positions = (all) => all.flatMap((position) => [position.length, ...position]);

// Only what is certain may look so.
const parts = (chance) =>
  chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(chance * 1e4), 1), 9999) : chance * 1e4;

function outcome(worth) {
  if ("losingChance" in worth) {
    assert.deepEqual(Object.keys(worth), ["losingChance"]);
    return [worth.losingChance === 0, parts(worth.losingChance)];
  }
  assert.deepEqual(Object.keys(worth), ["wins", "length"]);
  assert.equal(typeof worth.wins, "boolean");
  return [worth.wins, worth.wins ? 0 : 1e4, ...(worth.length === null ? [] : [worth.length])];
}

// Each calls a function as a query says, and gives the numbers to print.
const SHAPES = {
  Constant: (constant) => [constant],
  Constants: (constants) => constants,
  Pile: (call, [n]) => [call(n)],
  Pair: (call, [n, last]) => [last === 0 && random() < 0.5 ? call(n) : call(n, last)],
  Seats: (call, [last, ...skills]) => [call(last, skills)],
  Piles: (call, piles) => [call(piles)],
  Cut: (call, piles) => call(piles)?.flat() ?? [],
  Verdict: (call, position) => [call(position)],
  Next: (call, position) => call(position) ?? [],
  Moves: (call, position) => positions(call(position)),
  Outcome: (call, position) => outcome(call(position)),
  Choose(call, [draws, percent, ...position]) {
    const choose = (_, at) => call(position, Number(percent) / 100, at % 2 ? random : random());
    return positions(Array.from({ length: Number(draws) }, choose).filter((next) => next !== null));
  },
  ChanceAfter: (call, [count, ...position]) => [parts(call(position, count))],
};

const JUNK = [-1, -1n, 1.5, NaN, Infinity, 2 ** 53, 2n ** 64n, "1", null, {}];

/** `value`, with each of its parts in turn replaced by junk. */
function spoiled(value) {
  if (!Array.isArray(value)) return [...JUNK, [1]];
  const within = value.flatMap((part, at) => spoiled(part).map((junk) => value.with(at, junk)));
  return [...JUNK, 1, ...within];
}

function isRefusal(error) {
  // The language throws these too, when it meets a value that no check has stopped.
  const isAccident = /Cannot (mix|read|convert)|is not (a function|iterable)|cannot be converted/;
  return (error instanceof RangeError || error instanceof TypeError) && !isAccident.test(error.message);
}

/** `call`, but it cannot change its arguments, and the first that it takes are then spoiled. */
function watched(call, label) {
  let spoils = 3;
  return (...given) => {
    const result = call(...given.map(Object.freeze));
    for (const [at, argument] of spoils-- > 0 ? given.entries() : []) {
      for (const junk of spoiled(argument)) {
        assert.throws(() => call(...given.with(at, junk)), isRefusal, `${label}: ${junk} at ${at}`);
      }
    }
    return result;
  };
}

const plain = (n) => (n <= Number.MAX_SAFE_INTEGER ? Number(n) : n);

function shown(n) {
  assert.equal(typeof n === "bigint", n > Number.MAX_SAFE_INTEGER, `${n} has the wrong type`);
  return BigInt(n).toString(16);
}

const calls = [];
for (const [shape, game, name] of JSON.parse(readFileSync("calls.json", "utf8"))) {
  const item = (await import(`./${game}.js`))[name];
  assert.notEqual(item, undefined, `${game} has no ${name}`);
  calls.push(SHAPES[shape].bind(null, item.call ? watched(item, `${game} ${name}`) : item));
}

function answer(line) {
  const [at, ...query] = line.split(" ").map(BigInt);
  try {
    // A small number may be a BigInt too.
    return calls[at](random() < 0.25 ? query : query.map(plain)).map(shown).join(" ");
  } catch (error) {
    if (isRefusal(error)) return "-";
    throw error;
  }
}

console.log(readFileSync(0, "utf8").trimEnd().split("\n").map(answer).join("\n"));
