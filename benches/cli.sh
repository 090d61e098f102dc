#!/usr/bin/env bash
# Times the command against awk and against an empty Rust program, and measures its memory.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh
need hyperfine hyperfine
need time time

cargo build --quiet --release
takeaway=${CARGO_TARGET_DIR:-target}/release/takeaway
[[ $(ldd "$takeaway") != *libm.* ]] || fail "the maths library is linked, which slows every start"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# ratio ROUNDS RUNS COMMAND BASELINE: the best time of each, from rounds that alternate them.
ratio() {
  for _ in $(seq "$1"); do
    hyperfine --shell=none --output=pipe --style=none --warmup=1 --runs="$2" \
      --export-csv="$work/times.csv" "$3" "$4" 2>/dev/null
    tail -n 2 "$work/times.csv"
  done | awk -F, '
    { side = NR % 2; if (!(side in best) || $(NF - 1) < best[side]) best[side] = $(NF - 1) }
    END { printf "%.2f ms against %.2f ms: %.2fx\n", 1e3 * best[1], 1e3 * best[0], best[1] / best[0] }'
}

# peak GAME COPIES: peak memory over that many copies of the game's queries.
peak() {
  for _ in $(seq "$2"); do cat "$work/$1"; done |
    { env time -f '%M KiB' "$takeaway" "$1" >/dev/null; } 2>&1
}

awk 'BEGIN { srand(1); for (i = 0; i < 5e6; i++) print 1 + int(rand() * 1e5) }' >"$work/calculator"
awk 'BEGIN {
  srand(1)
  for (i = 0; i < 5e6; i++) {
    line = int(rand() * 21) " 1"
    for (opponents = 1 + int(rand() * 9); opponents > 0; opponents--) line = line " " int(rand() * 2)
    print line
  }
}' >"$work/twenty-one"

for game in calculator twenty-one; do
  step "$game: 5,000,000 random queries, against $(basename "$(realpath "$(type -P awk)")")"
  ratio 5 2 "$takeaway $game --input $work/$game" "awk '{print \$1}' $work/$game"
  echo -n "as JSON: "
  ratio 3 1 "$takeaway $game --input $work/$game --format json" "awk '{print \$1}' $work/$game"
  echo "peak memory: $(peak $game 1) for 5,000,000, $(peak $game 10) for 50,000,000"
done

echo 'fn main() {}' | rustc -O -Clto -Cstrip=debuginfo - -o "$work/linked"
# A file that a linker has just written starts more slowly than an installed copy of it.
cp "$work/linked" "$work/empty"
cp "$takeaway" "$work/takeaway"
for query in "calculator 20" "twenty-one 17 1 0 0"; do
  step "$query, against an empty Rust program"
  ratio 10 200 "$work/takeaway $query" "$work/empty"
done
