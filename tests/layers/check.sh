#!/bin/sh
# check.sh NM ROOT RULES OBJECTS FOLDER...
# Fails if a module in ROOT's FOLDERs uses another against the RULES, or if modules form a cycle.
# OBJECTS is a file that lists the object files, one a line. Their symbols show the calls
# that a shared header hides.
set -eu
nm=$1 root=$2 rules=$3 objects=$4 here=$(dirname "$0")
shift 4
cd "$root"

facts() {
    find "$@" -type f \( -name '*.[ch]' -o -name '*.def' \) -exec awk -F '"' '
        FNR == 1 { print "file", FILENAME }
        /^ *# *include "/ { print "include", FILENAME, $2 }' {} +
    tr '\n' '\0' <"$objects" | xargs -0 "$nm" -A -g -P | sed 's/^/symbol /'
}

# The rules print each use that they checked for tsort, which names any cycle on standard error.
faults=$({ facts "$@" | awk -f "$here/rules.awk" "$rules" - | tsort >/dev/null; } 2>&1) || true
[ -z "$faults" ] || {
    printf '%s\n' "$faults"
    exit 1
}
