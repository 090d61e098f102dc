// What generated JavaScript takes beside plain arrays.

import assert from "node:assert/strict";

import * as nim from "./nim.js";
import * as wythoff from "./wythoff.js";

for (const position of [Uint8Array.of(3, 5), Float64Array.of(3, 5), BigInt64Array.of(3n, 5n)]) {
  assert.deepEqual(wythoff.outcome(position), { wins: false, length: 4 });
}
assert.deepEqual(nim.choose(Uint8Array.of(255, 1)), [1, 1]);

assert.throws(() => wythoff.outcome(Int8Array.of(3, -5)), RangeError);
assert.throws(() => wythoff.outcome(Float64Array.of(3, 5.5)), RangeError);
for (const junk of [new DataView(new ArrayBuffer(2)), new Set([3, 5]), "35", { length: 0 }]) {
  assert.throws(() => nim.outcome(junk), /must be an array/);
}
console.log("checked");
