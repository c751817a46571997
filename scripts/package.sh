# shellcheck shell=sh
# The packages, in dist/. Each has a build folder of its own.
: "${root:?}"

cache=${RACE24_CACHE:-${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/race24}

# use_static_libraries PLATFORM: builds them if the recipe has changed, sets $libraries to
# their folder, and hides every other library from pkg-config.
use_static_libraries() {
    libraries=$cache/$1-$(uname -m)
    if ! cmp -s "$root/scripts/libraries.sh" "$libraries/recipe"; then
        say "fetching and building the libraries, once, in $libraries"
        rm -rf "$libraries"
        mkdir -p "$libraries"
        "$root/scripts/libraries.sh" "$1" "$libraries" >"$libraries/log" 2>&1 || {
            tail -n 30 "$libraries/log" >&2
            fail "the libraries did not build. The whole log is $libraries/log"
        }
        cp "$root/scripts/libraries.sh" "$libraries/recipe"
    fi
    export PKG_CONFIG_LIBDIR="$libraries/lib/pkgconfig" PKG_CONFIG_PATH=''
}

# pack KIND GENERATOR [CMAKE OPTION...]: sets $package to the file that it made.
pack() {
    tree=$root/build-$1 generator=$2
    shift 2
    say "building in $tree"
    configure "$tree" -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF "$@"
    compile_quietly "$tree"
    rm -rf "$tree/packed"
    (umask 022 && cd "$tree" && cpack -G "$generator" -B "$tree/packed" >/dev/null)
    mkdir -p "$root/dist"
    for made in "$tree"/packed/race24*; do
        package=$root/dist/${made##*/}
        mv "$made" "$package"
    done
}

make_package() {
    have apt-get || fail "packages are made on Debian or Ubuntu. Elsewhere, see docs/install.md."
    case $1 in
    deb)
        need compile libs manual deb
        pack deb DEB -DCMAKE_INSTALL_PREFIX=/usr
        ;;
    tarball)
        need compile manual static
        use_static_libraries linux
        pack tarball TGZ -DRACE24_STATIC_LIBRARIES="$libraries"
        ;;
    windows)
        need compile static mingw
        use_static_libraries windows
        pack windows ZIP -DRACE24_STATIC_LIBRARIES="$libraries" \
            -DCMAKE_TOOLCHAIN_FILE="$root/packaging/windows/toolchain.cmake"
        ;;
    esac
}

run_package() {
    case $* in
    windows | deb | tarball)
        make_package "$1"
        echo "$package"
        ;;
    'try windows' | 'try deb' | 'try tarball')
        need node browser
        if [ "$2" = windows ]; then need wine; fi
        need_node_modules
        make_package "$2"
        RACE24_PACKAGE=$package node --test --test-reporter=spec \
            "$root/tests/package/package.test.js"
        ;;
    *) bad_usage "say which package: ./run package [try] windows|deb|tarball" ;;
    esac
}
