#!/bin/sh
# generate.sh PROGRAM VERSION SUMMARY FOLDER [HELP2MAN]: writes a program's shell completions and,
# given help2man, its manual page. They come from --help, so that they cannot go stale.
set -eu
here=$(dirname -- "$0")
program=$1 version=$2 summary=$3 folder=$4 help2man=${5-}
name=${program##*/}
help=$folder/$name.help

# convert FORMAT
convert() {
    LC_ALL=C awk -v program="$name" -f "$here/read.awk" -f "$here/$1.awk" "$help"
}

mkdir -p "$folder"
"$program" --help >"$help"
for command in $(convert commands); do
    echo "== $command"
    "$program" "$command" --help
done >>"$help"
for shell in bash zsh fish; do
    convert "$shell" >"$folder/$name.$shell"
done

[ -n "$help2man" ] || exit 0
cat >"$help.include" <<END
[NAME]
$name \\- $summary
[<SYNOPSIS]
.nh
.ad l
[SEE ALSO]
$(printf '.BR %s (1),\n' race24-server race24 TwentyFour | grep -vF " $name " | sed '$s/,$//')
END
# help2man's own marks: "or:" for a further usage, "$" for an example, and *stars* for a section.
# A command's "Options:" and "Examples:" are changed, or help2man would add them to the program's.
sed -E -e '2s/^ +/  or: /' -e '/^Examples:$/,/^(== .*)?$/s/^  /  $ /' \
    -e 's/^(Commands|Settings|Exit status):$/*\1*/' \
    -e '/^== /,${/^Options:$/d; s/^Examples:$/Examples/;}' -e "s/^== (.*)/\\
*$name \\1*/" "$help" |
    "$help2man" --no-info --include="$help.include" --source="Race24 $version" \
        --version-string="$version" --help-option=- --output="$folder/$name.1" cat
