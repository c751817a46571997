# shellcheck shell=sh
# The optimised programs, in build/bin/. The folder is configured as plain CMake would
# configure it, so the two ways of building can follow each other in either order.
: "${root:?}"

build_programs() {
    need build
    [ -x "$root/build/bin/race24-server" ] || say "building; only the first time takes a while"
    mkdir -p "$root/build"
    (
        # Two servers started together must not build over each other.
        if have flock; then flock 9; fi
        configure "$root/build" -DCMAKE_BUILD_TYPE=Release -DRACE24_SANITIZE=OFF
        compile "$root/build" --target programs >"$root/build/build.log" 2>&1 || {
            cat "$root/build/build.log" >&2
            fail "the build failed"
        }
    ) 9>"$root/build/.lock"
}

run_build() {
    # cmocka comes along with anything else, so that plain ctest works next. Its absence
    # alone is no reason to ask for a password.
    [ -z "$(missing build)" ] || need build unit
    build_programs
    say "the programs are in $root/build/bin"
}
