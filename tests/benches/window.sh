#!/bin/sh
# Resident memory and idle CPU of the real window, beside a bare eframe one. Linux only; needs xvfb and xdotool.
# Usage: xvfb-run -s '-screen 0 1280x800x24' sh tests/benches/window.sh [FOLDER_OF_RELEASE_BUILD]
set -eu
build=${1:-target/release}
for program in glassbox examples/bare_window; do
    [ -x "$build/$program" ] || { echo "$0: $build/$program is not built" >&2; exit 2; }
done
GLASSBOX_HOME=$(mktemp -d)
export GLASSBOX_HOME
trap 'rm -rf "$GLASSBOX_HOME"' EXIT
echo '{"version": 1, "music": false}' > "$GLASSBOX_HOME/settings.json"

ticks() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

measure() {
    "$2" 2> /dev/null &
    pid=$!
    xdotool search --sync --onlyvisible --name "^$1" windowfocus --sync
    # Visit each game and its list of levels, and make a move.
    xdotool sleep 1 key --delay 400 space l ctrl+2 Left l ctrl+3 l ctrl+4 l l space sleep 8
    before=$(ticks $pid)
    sleep 10
    echo "$1: $(awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$pid/status") MB resident, $(($(ticks $pid) - before)) clock ticks of CPU in 10 idle seconds"
    kill $pid
}

measure Bare "$build/examples/bare_window"
measure Glassbox "$build/glassbox"
