#!/bin/sh
# Takes the manual's screenshots from the real window. Linux only; needs xvfb, xdotool and ImageMagick.
# Usage: sh docs/images/make.sh [PROGRAM]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
if [ -z "${SCREENSHOTS_INSIDE:-}" ]; then
    SCREENSHOTS_INSIDE=1 exec xvfb-run --auto-servernum -s '-screen 0 1600x1000x24' sh "$0" "$@"
fi
program=${1:-$here/../../target/release/glassbox}
GLASSBOX_HOME=$(mktemp -d)
export GLASSBOX_HOME
# With no session bus, file dialogs go to zenity. This stand-in answers with the file that `choose` names.
printf '#!/bin/sh\ncat "$GLASSBOX_HOME/chosen"\n' > "$GLASSBOX_HOME/zenity"
chmod +x "$GLASSBOX_HOME/zenity"
export PATH="$GLASSBOX_HOME:$PATH" DBUS_SESSION_BUS_ADDRESS=disabled:
pid=
trap '[ -z "$pid" ] || kill "$pid"; rm -rf "$GLASSBOX_HOME"' EXIT

# start LANGUAGE: a new profile, some way into each campaign.
start() {
    [ -z "$pid" ] || { kill "$pid"; wait "$pid" 2> /dev/null || true; }
    rm -rf "${GLASSBOX_HOME:?}"/*/
    cat > "$GLASSBOX_HOME/settings.json" << END
{"version": 1, "language": "$1", "theme": "light", "reduced_motion": true, "music": false, "every_level_open": true,
 "shelf": "garden", "places": {
 "garden": {"level": "garden/four-corners"}, "tilt": {"level": "tilt/bait"},
 "gomoku": {"level": "gomoku/gathering-speed"}, "triples": {"level": "triples/butterfly"}}}
END
    # Five days of daily wins, and the first levels of each game.
    wins=
    for days in 0 1 2 3 4; do
        wins="$wins\"garden/daily/$(date -d "-$days day" +%F)\": {\"stars\": 3, \"moves\": 11},"
    done
    for game in garden tilt gomoku triples; do
        for id in $(grep -o '"id": "[^"]*"' "$here/../../levels/$game.glassbox" | cut -d '"' -f 4 | sed -n 2,24p); do
            wins="$wins\"$game/$id\": {\"stars\": 3},"
        done
    done
    echo "{\"version\": 1, \"levels\": {${wins%,}}}" > "$GLASSBOX_HOME/progress.json"
    "$program" 2> /dev/null &
    pid=$!
    xdotool search --sync --onlyvisible --pid "$pid" --all --name Glassbox windowmove 0 0 windowfocus --sync
    xdotool mousemove 110 500 sleep 2
}

keys() { xdotool key --delay 500 "$@"; }
click() { xdotool mousemove "$1" "$2" sleep 0.3 click 1 sleep 0.5 mousemove 110 500; }
shoot() { sleep 2 && import -window root -crop 1280x800+0+0 +repage "$GLASSBOX_HOME/$1.png"; }
keep() { convert "$GLASSBOX_HOME/$1.png" -strip +dither -colors 255 "$here/$1.png"; }

# hinted MOVES: makes that many hinted moves, and stops at the next hint's reason.
hinted() {
    for _ in $(seq "$1"); do keys h h h h; done
    keys h h
}

# take TILES: takes that many, without a look.
take() { xdotool key --delay 8 $(yes 'Down space' | head -n "$1"); }
games() {
    shoot 1
    keys ctrl+1 && hinted 4 && shoot 2
    keys ctrl+2 && hinted 0 && shoot 3
    keys ctrl+3 && hinted 0 && shoot 4
    keys ctrl+4 && hinted 3
    keys ctrl+0 && click 300 762 && shoot 6
    # The challenge's first round cannot be lost, and its heap soon is.
    keys ctrl+0 && click 1080 435 && sleep 2 && take 18 && sleep 2
    keys Return && sleep 3 && take 30 && sleep 4 && shoot 5
    montage "$GLASSBOX_HOME"/[1-6].png -tile 2x3 -geometry 800x+4+4 -depth 8 -strip "$here/$1.png"
}

start zh-CN
games play-zh-CN
start en
games play

choose() { echo "$1" > "$GLASSBOX_HOME/chosen" && keys ctrl+o && sleep 2; }

keys F3
choose "$here/../../levels/tilt.glassbox"
keys Next Next Next Next Next Next Next Next Next Next Next Next Next Next Next Next
keys g && sleep 8 && shoot editor && keep editor
choose "$here/../../tests/fuzz/seeds/picture/tulip.png"
shoot editor-picture && keep editor-picture
keys Escape

keys F4 l && click 420 428
keys Right Right Right Right Right Right Right Right Right Right
shoot teach && keep teach
keys l && click 800 410
keys r End
shoot teach-race && keep teach-race

# Everyone gets the same boards, so that the answers below fit.
sed 's/"lesson": {/&"same_board": true, /' "$here/../../assets/plans/roads-homework.glassbox" |
    sed 's/"shortest-paths"/"class"/' > "$GLASSBOX_HOME/homework.glassbox"
choose "$GLASSBOX_HOME/homework.glassbox"
click 890 305

# hand_in NAME ANSWERS ANSWERS
hand_in() {
    cat > "$GLASSBOX_HOME/report.json" << END
{"glassbox_report": 1, "pack": "class", "name": "$1", "levels": [
 {"id": "roads", "attempts": [{"moves": "$2"}]}, {"id": "estimates", "attempts": [{"moves": "$3"}]}]}
END
    choose "$GLASSBOX_HOME/report.json"
}
hand_in "Pupil 1" "3 2 9 4 11 C 3 4 B 8 E 9 16 D 9 16 F 13 G" "3 2 9 4 11 E"
hand_in "Pupil 2" "3 2 9 4 11 C 3 4 B 9 E 11 16 D 9 16 F 13 G" "3 2 9 4 11 C"
hand_in "Pupil 3" "3 2 9 4 11 C 3 4 B 8 E 9 16 D 9 16 G 16 G" "3 2 9 4 11 C"
shoot class-table && keep class-table
