#!/bin/sh
# generate.sh PROGRAM VERSION SUMMARY FOLDER: writes a program's manual page and shell
# completions from its --help and that of its commands, so that they cannot go stale.
set -eu
here=$(dirname -- "$0")
program=$1 version=$2 summary=$3 folder=$4
name=${program##*/}
help=$folder/$name.help

# convert FORMAT
convert() {
    LC_ALL=C awk -v program="$name" -v version="$version" -v summary="$summary" \
        -f "$here/read.awk" -f "$here/$1.awk" "$help"
}

mkdir -p "$folder"
"$program" --help >"$help"
for command in $(convert commands); do
    echo "== $command"
    "$program" "$command" --help
done >"$help.commands"
cat "$help.commands" >>"$help"

convert man >"$folder/$name.1"
convert bash >"$folder/$name.bash"
convert zsh >"$folder/$name.zsh"
convert fish >"$folder/$name.fish"
