# shellcheck shell=sh
# Every check. Stages overlap to keep all cores busy: the build runs while the browser
# installs, and the linters take the time that the tests spend waiting. Each stage writes
# its own log, and the logs are shown whole at the end, the test runners' last.
: "${root:?}" "${cores:?}" "${checked:?}"

logs=$checked/logs

# stage NAME COMMAND...: runs the command into NAME's log, and leaves a mark if it passes.
stage() {
    title=$1 began=$(date +%s) outcome=FAILED
    shift
    say "$title: started"
    if ("$@") </dev/null >"$logs/$title.log" 2>&1; then
        outcome=passed
        : >"$logs/$title.passed"
    fi
    say "$title: $outcome after $(($(date +%s) - began)) s"
}

passed() {
    [ -f "$logs/$1.passed" ]
}

unit_tests() {
    cd "$checked" && ctest --parallel "$cores" --output-on-failure --no-tests=error --timeout 300
}

node_suites() {
    RACE24_BIN=$checked/bin node --test --test-concurrency=$((cores + 1)) --test-reporter=spec \
        tests/web/*.test.js tests/e2e/*.test.js
}

# ThreadSanitizer needs a build of its own, so only two programs are built and one file is run.
thread_tests() {
    threads=$checked/threads
    configure "$threads" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-g1 \
        -DBUILD_TESTING=OFF -DRACE24_SANITIZE_THREADS=ON || return
    compile "$threads" --target race24-server race24 || return
    set -- node --test --test-reporter=spec tests/e2e/threads.test.js
    # It cannot start where newer kernels randomise addresses widely. A container may forbid this.
    if setarch -R true 2>/dev/null; then set -- setarch -R "$@"; fi
    RACE24_BIN=$threads/bin "$@"
}

build_and_unit_tests() {
    stage build compile "$checked"
    if passed build; then stage ctest unit_tests; fi
}

install_the_rest() {
    need node lint browser suites "$(uname | tr '[:upper:]' '[:lower:]')" ${RACE24_THOROUGH:+others}
    need_node_modules
}

suites_if_built() {
    passed build || return 0
    stage suites node_suites
    stage threads thread_tests
}

report() {
    passed build || cat "$logs/build.log"
    failed=
    for title in build lint threads ctest suites; do
        passed "$title" || failed="$failed $title"
        if [ "$title" != build ] && [ -f "$logs/$title.log" ]; then cat "$logs/$title.log"; fi
    done
    [ -z "$failed" ] || fail "did not pass:$failed. The logs are in $logs"
}

# run_test [thorough]
run_test() {
    [ $# -eq 0 ] || export RACE24_THOROUGH=1
    cd "$root" || exit
    export UBSAN_OPTIONS="${UBSAN_OPTIONS:-print_stacktrace=1}"
    need compile libs unit check
    configure_checked
    rm -rf "$logs"
    mkdir "$logs"

    # Nothing flows through these pipes. Unlike "&", they let Ctrl-C reach both sides.
    build_and_unit_tests | install_the_rest
    stage lint nice -n 19 "$root/run" lint | suites_if_built
    report
}
