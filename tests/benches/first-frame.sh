#!/bin/sh
# Time from start to the first frame on screen, of Glassbox and of a bare eframe window, in turns.
# Fails if Glassbox's median is over 1.3 times the other's. Linux only; needs xvfb.
# First: cargo build --release --workspace --bins --example bare_window
# Usage: sh tests/benches/first-frame.sh [FOLDER_OF_RELEASE_BUILD [RUNS]]
set -eu
build=${1:-target/release}
runs=${2:-31}

fail() {
    echo "$0: $*" >&2
    exit 2
}
[ "$runs" -gt 0 ] 2> /dev/null || fail "RUNS must be a positive number"
command -v Xvfb > /dev/null || fail "Xvfb is missing"
for program in glassbox examples/bare_window; do
    [ -x "$build/$program" ] || fail "$build/$program is not built"
done

work=$(mktemp -d)
window=
mkfifo "$work/display"
Xvfb -displayfd 3 -screen 0 1280x800x24 -fbdir "$work" -noreset -nocursor 3> "$work/display" 2> /dev/null &
server=$!
trap 'kill $window $server 2> /dev/null || true; wait; rm -rf "$work"' EXIT
trap 'exit 2' INT TERM
read -r number < "$work/display" || fail "Xvfb did not start"
unset WAYLAND_DISPLAY
export DISPLAY=":$number" GLASSBOX_HOME="$work/home"

# The screen is a file that ends in its pixels. Only the top rows count: they hold the titles, which never move.
screen=$work/Xvfb_screen0
pixels=$(($(wc -c < "$screen") - 1280 * 800 * 4))
shows() { cmp -s -i $pixels -n $((1280 * 48 * 4)) "$screen" "$work/$1.picture"; }
now() { date +%s%3N; }

await() {
    deadline=$(($(now) + 20000))
    polls=0
    until shows "$1"; do
        sleep 0.002
        polls=$((polls + 1))
        [ $((polls % 100)) != 0 ] || [ "$(now)" -lt $deadline ] || fail "the screen never showed '$1'"
    done
}

open() {
    rm -rf "$GLASSBOX_HOME"
    started=$(now)
    "$build/$1" 2> /dev/null &
    window=$!
}

close() {
    kill $window
    wait $window 2> /dev/null || true
    window=
    await empty
}

# A frame counts only if it matches the settled window there, so a blank one does not stop the clock.
learn() {
    open "$2"
    sleep 5
    ! shows empty || fail "$2 drew nothing"
    cp "$screen" "$work/$1.picture"
    close
}

measure() {
    open "$2"
    await "$1"
    echo $(($(now) - started)) >> "$work/$1.times"
    close
}

median() { sort -n "$work/$1.times" | sed -n "$(((runs + 1) / 2))p"; }
range() { sort -n "$work/$1.times" | awk 'NR == 1 { least = $1 } { most = $1 } END { print least " to " most }'; }

cp "$screen" "$work/empty.picture"
learn Bare examples/bare_window
learn Glassbox glassbox
for _ in $(seq "$runs"); do
    measure Bare examples/bare_window
    measure Glassbox glassbox
done
for name in Bare Glassbox; do
    echo "$name: median $(median $name) ms, $(range $name) ms over $runs runs"
done
awk "BEGIN { ratio = $(median Glassbox) / $(median Bare); printf \"Ratio: %.2f\n\", ratio; exit ratio > 1.3 }"
