#!/bin/sh
# Builds one fuzz target with clang, libFuzzer, ASan and UBSan, and runs it from its corpus.
# What it learns stays in build-fuzz/corpus/NAME, and an input that fails is saved beside that.
set -eu
cd "$(dirname "$0")/../.."
name=${1:-}
if [ ! -f "tests/fuzz/fuzz_$name.c" ]; then
    echo "usage: tests/fuzz/run.sh NAME [SECONDS], for one of tests/fuzz/fuzz_NAME.c" >&2
    exit 2
fi

cmake -B build-fuzz -DCMAKE_C_COMPILER=clang -DRACE24_SANITIZE=ON \
    -DCMAKE_C_FLAGS="-g -fsanitize=fuzzer-no-link" >/dev/null
cmake --build build-fuzz --target "fuzz_$name" "replay_$name"
corpus=build-fuzz/corpus/$name
mkdir -p "$corpus"
"build-fuzz/tests/fuzz/replay_$name" "tests/fuzz/corpus/$name.txt" "$corpus"
exec "build-fuzz/tests/fuzz/fuzz_$name" -max_total_time="${2:-600}" -print_final_stats=1 \
    -artifact_prefix="$corpus-" "$corpus"
