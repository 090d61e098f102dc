// Prints the name of each move on standard input: a module, a position and what the move leaves.

import { readFileSync } from "node:fs";

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [module, position, after] = JSON.parse(line);
  const { moveName } = await import(`./game_${module}.js`);
  try {
    console.log(`${moveName(position, after) ?? "none"}|`);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    console.log("refused|");
  }
}
