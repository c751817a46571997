#!/bin/sh
# libraries.sh windows|linux PREFIX: builds the five libraries as static archives, for the
# packages that carry them. apt fetches the sources and checks their signatures; they stay
# beside PREFIX, outside the checkout. PREFIX/notices gets what must ship with the programs.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd -P)
. "$root/scripts/common.sh"

platform=$1 prefix=$2
downloads=$(dirname -- "$prefix")/sources
work=$prefix/work
case $platform in
windows) tools=x86_64-w64-mingw32- toolchain=$root/packaging/windows/toolchain.cmake ;;
*) tools='' toolchain='' ;;
esac
flags='-O2 -w -ffunction-sections'

# apt with the machine's own archives turned into source archives, and with state of its
# own, so that it needs no root and changes nothing on the machine.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$downloads/apt/parts" \
        -o Dir::State::Lists="$downloads/apt/lists" -o Dir::Cache="$downloads/apt" "$@"
}

download() {
    mkdir -p "$downloads/apt/parts" "$downloads/apt/lists/partial"
    cd "$downloads"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list \
        /etc/apt/sources.list.d/*.sources; do
        [ -f "$list" ] || continue
        sed -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$list" \
            >"apt/parts/${list##*/}"
    done
    source_apt update || true # an archive without sources is no reason to stop
    source_apt source --download-only libuv1 msgpack-c sqlite3 utf8proc
    # Only upstream's archive: it is also what the LGPL has us pass on.
    source_apt source --download-only --tar-only qrencode
    : >complete
}

unpack() {
    for package in libuv1 msgpack-c sqlite3 utf8proc; do
        dpkg-source --no-check --no-copy -x "$downloads/${package}"_*.dsc "$work/$package"
    done
    mkdir "$work/qrencode"
    tar -xf "$downloads"/qrencode_*.orig.tar.* -C "$work/qrencode" --strip-components=1
}

# with_cmake PACKAGE [OPTION...]
with_cmake() {
    package=$1
    shift
    # Some of them declare C++ for their tests alone, hence the claim that it works.
    cmake -S "$work/$package" -B "$work/$package/out" -Wno-dev --no-warn-unused-cli \
        -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_CXX_COMPILER="${tools}gcc" \
        -DCMAKE_CXX_COMPILER_WORKS=1 -DCMAKE_C_FLAGS="$flags" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    compile "$work/$package/out" --target install
}

build_sqlite() {
    cd "$work/sqlite3"
    sh configure --disable-tcl
    make sqlite3.c
    # shellcheck disable=SC2086 # one word for each flag
    "${tools}gcc" $flags -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    "${tools}ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include"
    cat >"$prefix/lib/pkgconfig/sqlite3.pc" <<END
Name: SQLite
Description: SQL database engine
Version: $(cat VERSION)
Libs: -L"$prefix/lib" -lsqlite3 -lm
Cflags: -I"$prefix/include"
END
}

gather_notices() {
    mkdir "$prefix/notices"
    cd "$prefix/notices"
    find "$work/libuv1" -maxdepth 1 \( -name LICENSE -o -name LICENSE-extra \) \
        -exec cat {} + >libuv.txt
    cat "$work/msgpack-c/COPYING" "$work/msgpack-c/NOTICE" "$work/msgpack-c/LICENSE_1_0.txt" \
        >msgpack-c.txt
    cp "$work/utf8proc/LICENSE.md" utf8proc.txt
    cp "$work/qrencode/COPYING" libqrencode.txt
    cp "$downloads"/qrencode_*.orig.tar.* .
    if [ "$platform" = windows ]; then
        cp /usr/share/doc/mingw-w64-common/copyright mingw-w64.txt
    fi
}

# Leaves only static archives, under the names and with the flags that pkg-config gives.
even_out() {
    cd "$prefix/lib"
    # Before version 1.45, libuv builds a shared library whatever it is told.
    rm -rf ../bin ./*.so* ./*.dll* "$work"
    mv pkgconfig/libuv-static.pc pkgconfig/libuv.pc
    for archive in msgpack*.lib; do
        if [ -f "$archive" ]; then mv "$archive" "lib${archive%.lib}.a"; fi
    done
    sed -i 's/UTF8PROC_EXPORTS/UTF8PROC_STATIC/' pkgconfig/libutf8proc.pc
    sed -i 's/-lqrencode/& -pthread/' pkgconfig/libqrencode.pc
}

[ -f "$downloads/complete" ] || download
mkdir -p "$work"
unpack
with_cmake libuv1 -DLIBUV_BUILD_SHARED=OFF
with_cmake msgpack-c -DMSGPACK_BUILD_EXAMPLES=OFF -DMSGPACK_BUILD_TESTS=OFF
with_cmake utf8proc
with_cmake qrencode -DWITH_TOOLS=NO -DWITH_TESTS=NO -DWITHOUT_PNG=YES
build_sqlite
gather_notices
even_out
