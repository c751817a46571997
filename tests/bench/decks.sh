#!/bin/sh
# Prints, for each edition, its deck's shares of one, two and three dots, and the median cost of a
# deal in millions of instructions, for each choice of dots and for a decoy.
# Usage: tests/bench/decks.sh [BUILD_DIR]. It needs valgrind and an optimised build with tests.
set -eu

decks=${1:-build}/bin/race24-decks
command -v valgrind >/dev/null || { echo "decks.sh: valgrind is not installed" >&2; exit 2; }
[ -x "$decks" ] || { echo "decks.sh: $decks is not built" >&2; exit 2; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# median EDITION DOTS: of 21 deals. Callgrind writes a file after each.
median() {
    rm -f "$work"/counts*
    valgrind --tool=callgrind --toggle-collect=deal_hands --dump-after=deal_hands \
        --callgrind-out-file="$work/counts" --log-file="$work/log" \
        "$decks" "$1" 21 "$2" >/dev/null
    awk '/^summary:/ { print $2 }' "$work"/counts.* | sort -n |
        awk 'NR == 11 { printf "%.2f", $1 / 1e6 }'
}

echo "| edition | 1 dot | 2 dots | 3 dots | any | easy | medium | hard | decoy |"
sed -n 's/^EDITION([A-Z_]*, \([a-z_]*\),.*/\1/p' "$(dirname "$0")/../../common/maths/editions.def" |
    while read -r edition; do
        printf '| %s |' "$edition"
        "$decks" "$edition" 2000 |
            awk '{ n[$1]++ } END { for (d = 1; d <= 3; d++) printf " %.0f%% |", 100 * n[d] / NR }'
        for dots in 0 1 2 3 decoy; do
            printf ' %s |' "$(median "$edition" "$dots")"
        done
        echo
    done
