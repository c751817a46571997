# shellcheck shell=sh
# What every command of ./run shares: messages, and installing what is missing.
# Messages go to standard error, so that standard output is the program's own.
: "${root:?}"

cores=${RACE24_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() {
    printf 'run: %s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

bad_usage() {
    say "$@"
    exit 2
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# Debian keeps nft off an ordinary user's PATH, and Homebrew does the same with clang-tidy.
PATH=$PATH:/usr/sbin:/sbin
if [ "$(uname)" = Darwin ] && have brew; then
    PATH=$PATH:$(brew --prefix)/opt/llvm/bin
fi

# present PROBE: whether one of the alternatives in a probe of needs.txt is there.
present() {
    for name in $(echo "${1#*:}" | tr '|' ' '); do
        case $1 in
        cmd:*) have "$name" ;;
        lib:*) pkg-config --exists "$name" ;;
        header:*) "${CC:-cc}" -I"${HOMEBREW_PREFIX:-/usr}/include" -include "$name" -E -x c - </dev/null >/dev/null ;;
        python:*) python3 -c "import $name" || /usr/bin/python3 -c "import $name" ;;
        font:*) fc-list -q "$name" ;;
        cc:*) echo 'int main(void) { return 0; }' | "${CC:-cc}" "$name" -x c -o /dev/null - ;;
        esac 2>/dev/null && return 0
    done
    return 1
}

# missing JOB...: the rows of needs.txt that these jobs lack.
missing() {
    while read -r job probe packages; do
        case " $* " in
        *" $job "*) present "$probe" || echo "$probe $packages" ;;
        esac
    done <"$root/scripts/needs.txt"
}

# column N: the different words in one column of the rows on standard input, on one line.
column() {
    cut -d : -f 2- | awk -v n="$1" '$n != "-" { print $n }' | tr , '\n' | sort -u | xargs
}

# as_root COMMAND...: fails without running it if there is no way to be root.
as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        have sudo && sudo "$@"
    fi
}

# install_with MANAGER PACKAGE...
install_with() {
    manager=$1
    shift
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the packages may be in another.
        [ -n "${apt_updated-}" ] || as_root apt-get -qq update || true
        apt_updated=yes
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
            -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "$@" >/dev/null
        ;;
    dnf) as_root dnf install -q -y "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# need JOB...: installs what these jobs lack, or says what to install and exits.
need() {
    rows=$(missing "$@")
    [ -n "$rows" ] || return 0
    if have apt-get; then
        manager=apt-get names=$(echo "$rows" | column 2) advice='As root, run: apt-get install'
    elif have dnf; then
        manager=dnf names=$(echo "$rows" | column 4) advice='As root, run: dnf install'
    elif have brew; then
        manager=brew names=$(echo "$rows" | column 3) advice='Run: brew install'
    else
        fail "found no apt, dnf or Homebrew. Install these, which have Debian's names here," \
            "then try again: $(echo "$rows" | column 2)"
    fi
    if [ -n "$names" ]; then
        say "installing with $manager: $names"
        # shellcheck disable=SC2086 # one word for each package
        install_with "$manager" $names </dev/null >&2 ||
            fail "could not install them. $advice $names"
    fi
    rows=$(missing "$@")
    [ -z "$rows" ] || fail "still missing: $(echo "$rows" | column 2) (Debian's names)." \
        "On macOS, a compiler and make come from: xcode-select --install"
}

# Installs the JavaScript tools, unless they already match the lock file.
need_node_modules() {
    cmp -s "$root/package-lock.json" "$root/node_modules/.installed" && return 0
    say "installing with npm into node_modules/: the tools in package.json"
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error) >&2
    cp "$root/package-lock.json" "$root/node_modules/.installed"
}

# configure FOLDER [OPTION...]: runs CMake, afresh if the checkout has moved.
configure() {
    folder=$1
    shift
    if [ -f "$folder/CMakeCache.txt" ] &&
        ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    cmake -S "$root" -B "$folder" "$@" >/dev/null
}

# compile FOLDER [OPTION...]
compile() {
    folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" "$@"
}

# compile_quietly FOLDER: builds what gets installed, and shows the log only on failure.
compile_quietly() {
    compile "$1" --target programs >"$1/build.log" 2>&1 || {
        cat "$1/build.log" >&2
        fail "the build failed"
    }
}
