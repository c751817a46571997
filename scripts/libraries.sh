#!/bin/sh
# libraries.sh windows|linux PREFIX: builds the libraries as static archives, for the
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

# The first are built with Debian's fixes, and the second from the archives that we pass on.
patched='libuv1 msgpack-c sqlite3 utf8proc libtommath zlib minizip expat'
lgpl='qrencode nettle libcsv'
holds_iconv=glib2.0 # Debian 12 has win-iconv only as a file of GLib's

# apt with the machine's own archives turned into source archives, and with state of its
# own, so that it needs no root and changes nothing on the machine.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$downloads/apt/parts" \
        -o Dir::State::Lists="$downloads/apt/lists" -o Dir::Cache="$downloads/apt" "$@"
}

# shellcheck disable=SC2086 # one word for each package
download() {
    rm -rf "$downloads"
    mkdir -p "$downloads/apt/parts" "$downloads/apt/lists/partial"
    cd "$downloads"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list \
        /etc/apt/sources.list.d/*.sources; do
        [ -f "$list" ] || continue
        sed -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$list" \
            >"apt/parts/${list##*/}"
    done
    source_apt update || true # an archive without sources is no reason to stop
    wanted=$(printf "%s${RACE24_SUITE:+/$RACE24_SUITE} " $patched)
    source_apt source --download-only $wanted || {
        echo "If the mirror lacks the newest sources, see RACE24_SUITE in docs/install.md." >&2
        exit 1
    }
    source_apt source --download-only --tar-only $lgpl $holds_iconv
    echo "$patched $lgpl" >complete
}

unpack() {
    for package in $patched; do
        dpkg-source --no-check --no-copy -x "$downloads/${package}"_*.dsc "$work/$package"
    done
    mkdir "$prefix/notices"
    for package in $lgpl; do
        find "$downloads" -name "${package}_*.orig.tar.*" ! -name '*.asc' \
            -exec cp {} "$prefix/notices" ';'
        mkdir "$work/$package"
        tar -xf "$prefix/notices/$package"_* -C "$work/$package" --strip-components=1
    done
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

# from_sources NAME PKG-CONFIG-NAME VERSION FILE...: makes and describes libNAME.a, from C
# files in the current folder, and installs NAME.h.
from_sources() {
    library=$1 module=$2 version=$3
    shift 3
    # shellcheck disable=SC2086 # one word for each flag
    "${tools}gcc" $flags -DSQLITE_OMIT_LOAD_EXTENSION -c "$@"
    "${tools}ar" rcs "$prefix/lib/lib$library.a" ./*.o
    cp "$library.h" "$prefix/include"
    cat >"$prefix/lib/pkgconfig/$module.pc" <<END
Name: $module
Description: $module, as a static archive
Version: $version
Libs: -L"$prefix/lib" -l$library -lm
Cflags: -I"$prefix/include"
END
}

build_sqlite() {
    cd "$work/sqlite3"
    sh configure --disable-tcl
    make sqlite3.c
    from_sources sqlite3 sqlite3 "$(cat VERSION)" sqlite3.c
}

build_tommath() {
    cd "$work/libtommath"
    from_sources tommath libtommath "$(sed -n 's/^VERSION=//p' makefile_include.mk)" bn_*.c
}

build_zip() {
    cd "$work/zlib"
    from_sources zlib zlib "$(sed -n 's/^#define ZLIB_VERSION "\(.*\)"/\1/p' zlib.h)" \
        adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c
    cp zconf.h "$prefix/include"
    cd "$work/minizip"
    mkdir "$prefix/include/minizip"
    cp ioapi.h unzip.h "$prefix/include/minizip"
    from_sources unzip minizip 1.1 -I"$prefix/include" ioapi.c unzip.c
}

build_csv() {
    cd "$work/libcsv"
    from_sources csv libcsv 3 libcsv.c
}

# Elsewhere, iconv is part of the C library. This one uses the code pages that Windows has.
build_iconv() {
    mkdir "$work/iconv"
    cd "$work/iconv"
    tar -xf "$downloads/$holds_iconv"_*.orig.tar.xz --wildcards --strip-components=2 '*/win_iconv.c'
    cp "$root/packaging/windows/iconv.h" .
    from_sources iconv iconv 0 win_iconv.c
}

build_nettle() {
    cd "$work/nettle"
    sh configure --host="${tools%-}" --prefix="$prefix" --libdir="$prefix/lib" CFLAGS="$flags" \
        --disable-shared --disable-assembler --disable-public-key --disable-documentation
    make -j "$cores" install-static install-headers install-pkgconfig
}

gather_notices() {
    cd "$prefix/notices"
    find "$work/libuv1" -maxdepth 1 \( -name LICENSE -o -name LICENSE-extra \) \
        -exec cat {} + >libuv.txt
    cat "$work/msgpack-c/COPYING" "$work/msgpack-c/NOTICE" "$work/msgpack-c/LICENSE_1_0.txt" \
        >msgpack-c.txt
    cp "$work/utf8proc/LICENSE.md" utf8proc.txt
    cp "$work/qrencode/COPYING" libqrencode.txt
    cp "$work/libtommath/LICENSE" libtommath.txt
    cp "$work/libcsv/COPYING.LESSER" libcsv.txt
    cp "$work/expat/expat/COPYING" expat.txt
    sed '/\*\//q' "$work/zlib/zlib.h" >zlib.txt
    sed '/\*\//q' "$work/minizip/unzip.h" >minizip.txt
    # Version 3 of the LGPL is a set of additions to the GPL, so both texts go along.
    cat "$work/nettle/COPYING.LESSERv3" "$work/nettle/COPYINGv3" >nettle.txt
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
    sed -i 's/^Cflags:/& -DXML_STATIC/' pkgconfig/expat.pc
    sed -i 's/-lqrencode/& -pthread/' pkgconfig/libqrencode.pc
}

grep -qsxF "$patched $lgpl" "$downloads/complete" || download
mkdir -p "$work"
unpack
with_cmake libuv1 -DLIBUV_BUILD_SHARED=OFF
with_cmake msgpack-c -DMSGPACK_BUILD_EXAMPLES=OFF -DMSGPACK_BUILD_TESTS=OFF
with_cmake utf8proc
with_cmake qrencode -DWITH_TOOLS=NO -DWITH_TESTS=NO -DWITHOUT_PNG=YES
build_nettle
# Debian's fixes compare XML_DTD with 1, but only its own build gives that a value.
sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$work/expat/expat/expat_config.h.cmake"
with_cmake expat/expat -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_TOOLS=OFF -DEXPAT_BUILD_TESTS=OFF \
    -DEXPAT_BUILD_EXAMPLES=OFF -DEXPAT_BUILD_DOCS=OFF
build_zip
build_csv
if [ "$platform" = windows ]; then build_iconv; fi
build_tommath
build_sqlite
gather_notices
even_out
