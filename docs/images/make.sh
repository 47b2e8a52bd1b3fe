#!/bin/sh
# Takes the manual's screenshots from the real window. Linux only; needs xvfb, xdotool and ImageMagick.
# Usage: sh docs/images/make.sh [PROGRAM]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
if [ -z "${SCREENSHOTS_INSIDE:-}" ]; then
    SCREENSHOTS_INSIDE=1 exec xvfb-run --auto-servernum -s '-screen 0 1280x800x24' sh "$0" "$@"
fi
program=${1:-$here/../../target/release/glassbox}
GLASSBOX_HOME=$(mktemp -d)
export GLASSBOX_HOME
pid=
trap '[ -z "$pid" ] || kill "$pid"; rm -rf "$GLASSBOX_HOME"' EXIT

# start LANGUAGE: a new profile, some way into each campaign.
start() {
    [ -z "$pid" ] || { kill "$pid"; wait "$pid" 2> /dev/null || true; }
    rm -rf "${GLASSBOX_HOME:?}"/*/
    cat > "$GLASSBOX_HOME/settings.json" << END
{"version": 1, "language": "$1", "theme": "light", "reduced_motion": true, "places": {
 "garden": {"level": "garden/four-corners"}, "tilt": {"level": "tilt/fox"},
 "gomoku": {"level": "gomoku/gathering-speed"}, "triples": {"level": "triples/butterfly"}}}
END
    # With no dialog service to be found, files are chosen inside the window.
    PATH=/nonexistent DBUS_SESSION_BUS_ADDRESS=disabled: "$program" 2> /dev/null &
    pid=$!
    xdotool search --sync --onlyvisible --pid "$pid" --all --name Glassbox windowmove 0 0 windowfocus --sync
    xdotool mousemove 110 500 sleep 2
}

keys() { xdotool key --delay 500 "$@"; }
click() { xdotool mousemove "$1" "$2" sleep 0.3 click 1 sleep 0.5 mousemove 110 500; }
shoot() { sleep 2 && import -window root "$GLASSBOX_HOME/$1.png"; }
keep() { convert "$GLASSBOX_HOME/$1.png" -strip +dither -colors 255 "$here/$1.png"; }

games() {
    keys h h h h h h h h h h h h h && shoot 1
    keys ctrl+2 h && shoot 2
    keys ctrl+3 h && shoot 3
    keys ctrl+4 h h h h h h h h h h && shoot 4
    montage "$GLASSBOX_HOME"/[1-4].png -tile 2x2 -geometry 800x+4+4 -depth 8 -strip "$here/$1.png"
}

start zh-CN
games play-zh-CN
start en
games play

choose() { keys ctrl+o && sleep 1 && xdotool type "$1" && keys Return; }

keys F3
choose "$here/../../levels/tilt.glassbox"
keys Next Next Next Next Next Next Next Next Next Next Next Next Next Next Next Next
sleep 8 && shoot editor && keep editor
choose "$here/../../tests/fuzz/seeds/picture/tulip.png"
shoot editor-picture && keep editor-picture
keys Escape

keys F4 l && click 450 547
keys Right Right Right Right Right Right Right Right Right Right
shoot teach && keep teach
keys l && click 800 330
keys r End
shoot teach-race && keep teach-race
