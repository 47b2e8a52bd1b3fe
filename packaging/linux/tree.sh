# shellcheck shell=sh disable=SC2154
# The bin/ and share/ folders that both Linux packages hold. Sourced after common.sh.

[ "$(uname)" = Linux ] || fail "this package is built on Linux"

# lay_out PREFIX
lay_out() {
    sh packaging/setup.sh build
    build
    for program in $programs; do
        install -D "$target_dir/release/$program" "$1/bin/$program"
    done
    install -D -m 644 packaging/linux/glassbox.desktop "$1/share/applications/glassbox.desktop"
    install -D -m 644 packaging/linux/mime.xml "$1/share/mime/packages/glassbox.xml"
    install -D -m 644 assets/art/icon.png "$1/share/icons/hicolor/256x256/apps/glassbox.png"
    install -D -m 644 assets/art/drawn/icon.svg "$1/share/icons/hicolor/scalable/apps/glassbox.svg"
    add_web_player "$1/share/glassbox/web"
    mkdir -p "$1/share/metainfo"
    fill packaging/linux/metainfo.xml > "$1/share/metainfo/glassbox.app.Glassbox.metainfo.xml"
    sh packaging/licences/collect.sh "$1/share/doc/glassbox/licences" "$host"
}
