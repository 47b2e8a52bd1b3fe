#!/bin/sh
# Builds the Windows installer and the portable .zip in dist/: on Windows from Git Bash, or on Linux with MinGW.
set -eu
cd "$(dirname "$0")/.."
. packaging/common.sh

case $host in
    *-windows-*)
        target=x86_64-pc-windows-msvc
        # Otherwise players would need the Visual C++ redistributable, and an administrator to install it.
        export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="-C target-feature=+crt-static"
        PATH="$PATH:/c/Program Files (x86)/NSIS:/c/Program Files/7-Zip"
        need makensis "Install it with: winget install NSIS.NSIS"
        need 7z "Install it with: winget install 7zip.7zip"
        archive() { 7z a -mx=9 -bso0 "$@"; }
        # NSIS for Windows comes with 32-bit installers only.
        installer=x86-unicode
        ;;
    *-linux-*)
        target=x86_64-pc-windows-gnu
        need apt-get "Build for Windows on Debian, Ubuntu or Windows itself."
        sh packaging/setup.sh windows
        archive() { zip -9qr "$@"; }
        installer=amd64-unicode
        ;;
    *) fail "this package is built on Windows or Linux" ;;
esac
add_target $target
build --target $target

name=glassbox-$version-windows-x86_64
mkdir "$stage/$name"
for program in $programs; do
    cp "$target_dir/$target/release/$program.exe" "$stage/$name"
done
tr -d '\000' < "$stage/$name/glassbox.exe" | grep -aq VS_VERSION_INFO ||
    fail "glassbox.exe has no icon or version: see the build's warning"
add_web_player "$stage/$name/web"
sh packaging/licences/collect.sh "$stage/$name/licences" $target
[ $target != x86_64-pc-windows-gnu ] || cp /usr/share/doc/mingw-w64-common/copyright "$stage/$name/licences/mingw-w64.txt"

cp packaging/windows/installer.nsi assets/art/icon.ico "$stage"
(
    cd "$stage"
    archive "$name.zip" "$name"
    makensis -V2 -WX -INPUTCHARSET UTF8 "-XTarget $installer" "-DVERSION=$version" "-DNUMBERS=${version%%[-+]*}.0" \
        "-DFOLDER=$name" installer.nsi
)
deliver "$name.zip"
deliver "$name-setup.exe"
