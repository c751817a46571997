#!/bin/sh
# Prints the solver's cost in instructions for the whole process, beside plain recursion's.
# Usage: tests/bench/solver.sh [BUILD_DIR [MOST_CARDS]]
# It needs valgrind and an optimised build with tests. MOST_CARDS is 4 to 10, and 9 by default.
set -eu

bin=${1:-build}/bin
most=${2:-9}
command -v valgrind >/dev/null || { echo "solver.sh: valgrind is not installed" >&2; exit 2; }
for program in race24 solver-plain; do
    [ -x "$bin/$program" ] || { echo "solver.sh: $bin/$program is not built" >&2; exit 2; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure PROGRAM ARGUMENT...: feeds it the hands, and prints its millions of instructions.
measure() {
    valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file="$work/counts" \
        --log-file="$work/log" "$@" <"$work/hands" >"$work/answers"
    awk '/^summary:/ { printf "%.1f M", $2 / 1e6 }' "$work/counts"
}

# expect FOUND WANTED: the cost of a wrong answer is of no interest.
expect() {
    [ "$1" -eq "$2" ] || { echo "solver.sh: $1 were solved, not $2" >&2; exit 1; }
}

# row NAME TARGET SOLVABLE BASELINE [OPTION...]
row() {
    name=$1 target=$2 solvable=$3 baseline=$4
    shift 4
    ours=$(measure "$bin/race24" solve --target "$target" --timeout 0 "$@")
    expect "$(grep -c = "$work/answers")" "$solvable"
    plain=
    if [ "$baseline" = yes ]; then
        plain=$(measure "$bin/solver-plain" "$target")
        expect "$(cat "$work/answers")" "$solvable"
    fi
    echo "| $name | $ours | $plain |"
}

echo "| work | race24 solve | plain recursion |"
echo "|---|---|---|"
awk 'BEGIN {
    for (a = 1; a <= 13; a++) for (b = a; b <= 13; b++)
        for (c = b; c <= 13; c++) for (d = c; d <= 13; d++) print a, b, c, d
}' >"$work/hands"
row "all 1,820 hands of 1 to 13" 24 1362 yes
row "the same with --all" 24 1362 no --all

# The smallest positive number that 1 to n cannot make: OEIS A060315.
cards=4
for target in 29 76 284 1413 7187 38103 231051; do
    [ "$cards" -le "$most" ] || break
    seq 1 "$cards" | paste -sd ' ' - >"$work/hands"
    baseline=no
    [ "$cards" -gt 6 ] || baseline=yes # it takes over a hundred times longer with each card
    row "prove that 1..$cards can't make $target" "$target" 0 $baseline
    cards=$((cards + 1))
done

# Countdown has two each of 1 to 10, and one each of 25, 50, 75 and 100.
awk 'function deal(hand, size, from,    card) {
    if (size == 6) { print hand; return }
    for (card = from; card <= 24; card++)
        if (card == from || face[card] != face[card - 1]) deal(hand " " face[card], size + 1, card + 1)
}
BEGIN {
    for (card = 1; card <= 24; card++) face[card] = card <= 20 ? int((card + 1) / 2) : 25 * (card - 20)
    deal("", 0, 1)
}' >"$work/deck"

countdown() {
    measure "$bin/race24" solve --edition countdown --targets 100-999 --json
}

whole_deck() {
    ours=$(countdown)
    expect "$(awk -F '"made":' '{ pairs += $2 } END { print pairs }' "$work/answers")" 10871986
    expect "$(grep -c '"made":900' "$work/answers")" 1226
    echo "| $1 | $ours |"
}

echo
echo "| Countdown | race24 solve |"
echo "|---|---|"
cp "$work/deck" "$work/hands"
whole_deck "all 13,243 hands, in rising order"
awk '{ print NR * 7919 % 13243 "\t" $0 }' "$work/deck" | sort -n | cut -f 2 >"$work/hands"
whole_deck "the same, scrambled"
echo 25 50 75 100 3 6 >"$work/hands"
echo "| 25 50 75 100 3 6 alone | $(countdown) |"
