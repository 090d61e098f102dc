#!/usr/bin/env bash
# Times the solver of custom rules against hand-written C, and against memoised Python.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh
need hyperfine hyperfine
need python3 python3

cargo build --quiet --release
takeaway=${CARGO_TARGET_DIR:-target}/release/takeaway
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cc -O2 benches/custom/peer.c -o "$work/peer"
sed 's/>= 77/>= 3000/' examples/rules/doubling.toml >"$work/doubling.toml"
sed 's/\*= 2/*= 3/g' "$work/doubling.toml" >"$work/tripling.toml"
sed '/^moves/c moves = ["n -= k for k in 1..n // 2"]' examples/rules/lasker.toml >"$work/half.toml"

# race LABEL QUERY PEER [FIELD]: checks that both find one length, or one other FIELD, then gives the
# least processor time of each, from three rounds that alternate them.
race() {
  local ours="$takeaway solve $2 --format json"
  [[ $($ours) = *"\"${4:-length}\":$($3),"* ]] || fail "$1: the answers differ"
  for _ in 1 2 3; do
    hyperfine --shell=none --style=none --runs=1 --export-csv="$work/times.csv" "$ours" "$3"
    tail -n 2 "$work/times.csv"
  done | awk -F, -v label="$1" '
    { side = NR % 2; time = $(NF - 3) + $(NF - 2) }
    !(side in best) || time < best[side] { best[side] = time }
    END { printf "%-34s %6.3f s against %6.3f s: %.3gx\n", label, best[1], best[0], best[1] / best[0] }'
}

step "against C at -O2"
race "wythoff 999 1000" "wythoff 999 1000" "$work/peer wythoff 999 1000"
race "divisors 30000" "divisors 30000" "$work/peer divisors 30000"
race "doubling to 3000, from 1 1" "$work/doubling.toml 1 1" "$work/peer doubling 1 1 3000"
race "tripling to 3000, from 1 1" "$work/tripling.toml 1 1" "$work/peer tripling 1 1 3000"
race "lasker 20000" "lasker 20000" "$work/peer lasker 20000" nim_value
race "at most half, 50000" "$work/half.toml 50000" "$work/peer half 50000" nim_value

step "against memoised $(python3 --version)"
race "wythoff 249 250" "wythoff 249 250" "python3 benches/custom/memoised.py wythoff 249 250"
race "divisors 10000" "divisors 10000" "python3 benches/custom/memoised.py divisors 10000"
