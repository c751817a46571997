# shellcheck shell=sh
# The optimised programs, in build/bin/. The folder is configured as plain CMake would
# configure it, so the two ways of building can follow each other in either order.
: "${root:?}"

build_programs() {
    need compile libs
    [ -x "$root/build/bin/race24-server" ] || say "building; only the first time takes a while"
    mkdir -p "$root/build"
    (
        # Two servers started together must not build over each other.
        if have flock; then flock 9; fi
        configure "$root/build" -DCMAKE_BUILD_TYPE=Release -DRACE24_SANITIZE=OFF
        compile_quietly "$root/build"
    ) 9>"$root/build/.lock"
}

run_build() {
    # cmocka and help2man come along with anything else, so that plain ctest works next and an
    # installation has manual pages. Their absence alone is no reason to ask for a password.
    [ -z "$(missing compile libs)" ] || need compile libs unit manual
    build_programs
    say "the programs are in $root/build/bin"
}
