# shellcheck shell=sh
# The linters and type checks. All of them run, so that one pass shows every fault.
: "${root:?}" "${cores:?}"

checked=$root/build-test

configure_checked() {
    configure "$checked" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DBUILD_TESTING=ON \
        -DCMAKE_C_FLAGS_DEBUG=-g1 -DRACE24_WERROR=ON -DRACE24_SANITIZE=ON
}

# sources PATTERN: the project's files of that name, with or without git.
sources() {
    find . \( -path './build*' -o -path ./dist -o -name node_modules -o -name .git \) -prune \
        -o -type f -name "$1" -print0
}

lint_clang_format() {
    sources '*.[ch]' | xargs -0 clang-format --dry-run --Werror
}

lint_clang_tidy() {
    # Without carets, clang does not count aloud the warnings it hid in system headers.
    sources '*.c' | xargs -0 -n 4 -P "$cores" \
        clang-tidy -p "$checked" --quiet --extra-arg=-fno-caret-diagnostics
}

lint_eslint() {
    node_modules/.bin/eslint --max-warnings 0 .
}

lint_tsc() {
    node_modules/.bin/tsc -p tsconfig.json && node_modules/.bin/tsc -p tsconfig.node.json
}

lint_shellcheck() {
    sources '*.sh' | xargs -0 shellcheck run .ci/run
}

lint_python() {
    sources '*.py' | xargs -0 flake8 && mypy examples
}

lint_all() {
    status=0
    for linter in clang_format shellcheck python eslint tsc clang_tidy; do
        verdict=clean
        "lint_$linter" || verdict=FAILED status=1
        echo "$linter: $verdict" | tr _ -
    done
    return "$status"
}

run_lint() {
    cd "$root" || exit
    need compile libs unit check node lint
    need_node_modules
    configure_checked
    lint_all
}
