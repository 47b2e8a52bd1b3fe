# shellcheck shell=sh disable=SC2034
# What the packaging scripts share. They source it from the repository's root.
umask 022

fail() {
    echo "$0: $*" >&2
    exit 1
}

# need PROGRAM HOW_TO_GET_IT
need() {
    command -v "$1" > /dev/null || fail "$1 is missing. $2"
}

# Distributions' own Rust has no rustup; there, cargo names a missing target itself.
add_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || ! rustup which rustc > /dev/null 2>&1 || rustup target add "$1"
}

build() {
    cargo build --release --locked --package glassbox --bins "$@"
}

# add_web_player FOLDER
add_web_player() {
    sh packaging/web.sh
    mkdir -p "$1"
    cp dist/web/* "$1"
}

# Copies a template to standard output with its @VERSION@ and @DATE@ filled in.
fill() {
    sed -e "s/@VERSION@/$version/g" -e "s/@DATE@/$date/g" "$1"
}

# Moves a finished package to dist/, so that a failed run leaves no half of one there.
deliver() {
    mkdir -p dist
    mv -f "$stage/$1" dist/
    echo "dist/$1: $(($(wc -c < "dist/$1"))) bytes"
}

[ $# = 0 ] || fail "takes no arguments"
need cargo "Install Rust."
need git "Install git."

programs="glassbox glassbox-cli pbrain-glassbox"
version=$(cargo pkgid --package glassbox)
version=${version##*[@#]}
date=$(git log -1 --format=%cs)
host=$(rustc -vV | sed -n 's/^host: //p')
# JSON doubles the backslashes of a Windows path.
target_dir=$(cargo metadata --format-version 1 --no-deps | sed -e 's/.*"target_directory":"\([^"]*\)".*/\1/' -e 's|\\\\|/|g')
[ -n "$target_dir" ] || fail "cargo did not name its target folder"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
trap 'exit 1' INT TERM
