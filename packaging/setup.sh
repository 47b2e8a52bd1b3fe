#!/bin/sh
# Installs the system packages that Glassbox needs on Linux and that are missing, and says which.
# Usage: setup.sh build|test|play|deb|windows|browser|firefox. "play" adds the libraries that the window loads when it starts,
# and zenity for its file dialogs unless a desktop portal has them;
# "test" adds the software renderer that draws the snapshots;
# "deb" and "windows" add the tools that make those packages, and "browser" and "firefox" those that test the web
# player. These four are for apt alone.
set -eu
[ "$(uname)" = Linux ] || exit 0

deb="dpkg-dev xz-utils desktop-file-utils appstream"
browser="chromium chromium-driver python3-venv node-typescript fonts-wqy-microhei"
firefox="firefox-esr xvfb xauth libgl1 libegl1"
windows="gcc-mingw-w64-x86-64-win32 nsis zip"
if command -v apt-get > /dev/null; then
    build="gcc libc6-dev pkg-config libasound2-dev"
    test="mesa-vulkan-drivers libvulkan1"
    play="libgl1 libegl1 libxkbcommon0 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 libwayland-egl1 libfontconfig1 libdbus-1-3"
    has() { dpkg-query -W -f '${Status}' "$1" 2> /dev/null | grep -q 'ok installed'; }
    install="apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends"
elif command -v dnf > /dev/null; then
    build="gcc pkgconf-pkg-config alsa-lib-devel"
    test="mesa-vulkan-drivers vulkan-loader"
    play="libglvnd-glx libglvnd-egl libxkbcommon libxkbcommon-x11 libXcursor libXi libX11-xcb libwayland-client libwayland-egl fontconfig dbus-libs"
    has() { rpm -q "$1" > /dev/null 2>&1; }
    install="dnf install -y"
elif command -v pacman > /dev/null; then
    build="gcc pkgconf alsa-lib"
    test="vulkan-swrast vulkan-icd-loader"
    play="libglvnd libxkbcommon libxkbcommon-x11 libxcursor libxi libx11 wayland fontconfig dbus"
    has() { pacman -Q "$1" > /dev/null 2>&1; }
    install="pacman -S --needed --noconfirm"
else
    echo "No apt, dnf or pacman here. Glassbox needs a C compiler, pkg-config and ALSA's headers; the window needs OpenGL, xkbcommon, and zenity or a desktop portal." >&2
    exit 0
fi

grep -qs FileChooser /usr/share/xdg-desktop-portal/portals/*.portal || play="$play zenity"

case ${1:-build} in
    build) wanted=$build ;;
    test) wanted="$build $test" ;;
    play) wanted="$build $play" ;;
    deb) wanted="$build $deb" ;;
    windows) wanted="$build $windows" ;;
    browser) wanted="$build $browser" ;;
    firefox) wanted=$firefox ;;
    *) echo "Usage: $0 build|test|play|deb|windows|browser|firefox" >&2; exit 2 ;;
esac
missing=
for package in $wanted; do
    has "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing the missing system packages:$missing"
if [ "$(id -u)" = 0 ]; then
    sh -c "$install$missing"
elif command -v sudo > /dev/null; then
    sudo sh -c "$install$missing"
else
    echo "There is no sudo here. Run this as root, then try again: $install$missing" >&2
    exit 1
fi
