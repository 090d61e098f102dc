#!/usr/bin/env bash
# Times the solver of octal games against ogsolve, which gets its best method and the last pile.
# With --long, it also proves the period of 0.354, which takes ogsolve about half a minute.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh

[[ $# = 0 || $* = --long ]] || fail "usage: [OGSOLVE=PATH] $0 [--long]"
ogsolve=${OGSOLVE:-ogsolve}
type -P hyperfine >/dev/null || fail "install hyperfine: cargo install hyperfine"
type -P "$ogsolve" >/dev/null || fail "set OGSOLVE to the path of ogsolve, or install it:
  RUSTFLAGS='-C target-cpu=native' cargo install ogsolve --version 0.0.7"

cargo build --quiet --release
takeaway=${CARGO_TARGET_DIR:-target}/release/takeaway
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A pile that only a proven period can answer.
proof=1000000000000000000

# race ROUNDS RUNS CODE PILE METHOD LAST: the best time of each, from rounds that alternate them.
# The command is asked about PILE, and ogsolve solves up to LAST by METHOD.
race() {
  for _ in $(seq "$1"); do
    hyperfine --shell=none --style=none --runs="$2" --export-csv="$work/times.csv" \
      "'$takeaway' solve --octal $3 $4" "'$ogsolve' $3 -m $5 -n $6" 2>"$work/errors" ||
      fail "$(cat "$work/errors")"
    tail -n 2 "$work/times.csv"
  done | awk -F, -v game="$3 to $6" -v method="$5" '
    { side = NR % 2; if (!(side in best) || $(NF - 1) < best[side]) best[side] = $(NF - 1) }
    END {
      if (NR) printf "%-18s %7.1f ms against %7.1f ms (%s): %.1f times as fast\n",
        game, 1e3 * best[1], 1e3 * best[0], method, best[0] / best[1]
    }'
}

step "five games, against $("$ogsolve" --version)"
{
  race 3 5 0.127 $proof rc2 93166
  race 3 5 0.16 $proof rc 509621
  race 3 5 0.56 $proof rcs 653569
  race 3 1 0.6 1048576 rc2 1048576
  race 3 1 0.007 65536 naive 65536
} | tee "$work/ratios"
awk '{ sum += log($(NF - 3)) } END { printf "geometric mean: %.1f\n", exp(sum / NR) }' "$work/ratios"

if [ $# = 1 ]; then
  step "the proof of 0.354"
  race 1 1 0.354 $proof rc 20126194
fi
