#!/bin/sh
# Puts this portable copy in your menu, and has it open .glassbox files. Run it again after moving the folder.
# Usage: add-to-desktop.sh [--remove]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/glassbox.desktop
files="$entry mime/packages/glassbox.xml icons/hicolor/256x256/apps/glassbox.png icons/hicolor/scalable/apps/glassbox.svg"

case $* in
    "")
        case $here in *[\"\`\$\\%]*)
            echo "Move this folder to a path without \" \` \$ \\ or %, which mean something else in a menu entry." >&2
            exit 1
        esac
        for file in $files; do
            install -D -m 644 "$here/share/$file" "$data/$file"
        done
        { grep -v '^Exec=' "$here/share/$entry"; printf 'Exec="%s/bin/glassbox" %%f\n' "$here"; } > "$data/$entry"
        echo "Added Glassbox to the menu."
        ;;
    --remove)
        for file in $files; do
            rm -f "$data/$file"
        done
        echo "Removed Glassbox from the menu."
        ;;
    *)
        echo "Usage: $0 [--remove]" >&2
        exit 2
        ;;
esac

[ -d "$data/mime/packages" ] || exit 0
if ! { update-mime-database "$data/mime" && update-desktop-database "$data/applications"; }; then
    echo "To open .glassbox files too, install shared-mime-info and desktop-file-utils, then run this again." >&2
    exit 1
fi
