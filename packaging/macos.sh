#!/bin/sh
# Builds dist/glassbox-VERSION-macos.dmg, which holds one Glassbox.app for Apple silicon and Intel.
set -eu
cd "$(dirname "$0")/.."
[ "$(uname)" = Darwin ] || { echo "$0: this package is built on macOS" >&2; exit 1; }
xcode-select -p > /dev/null 2>&1 || { echo "$0: install Apple's tools with: xcode-select --install" >&2; exit 1; }
. packaging/common.sh

app=$stage/disk/Glassbox.app
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
fill packaging/macos/Info.plist > "$app/Contents/Info.plist"
plutil -lint "$app/Contents/Info.plist"
MACOSX_DEPLOYMENT_TARGET=$(plutil -extract LSMinimumSystemVersion raw "$app/Contents/Info.plist")
export MACOSX_DEPLOYMENT_TARGET

arm=aarch64-apple-darwin
intel=x86_64-apple-darwin
add_target $arm
add_target $intel
build --target $arm --target $intel
for program in $programs; do
    lipo -create -output "$app/Contents/MacOS/$program" "$target_dir/$arm/release/$program" "$target_dir/$intel/release/$program"
done
cp assets/art/icon.icns "$app/Contents/Resources"
add_web_player "$app/Contents/Resources/web"
sh packaging/licences/collect.sh "$app/Contents/Resources/licences" $arm $intel

# Apple silicon runs nothing unsigned; "-" signs without an identity. The bundle's seal covers the others, so it is last.
codesign --force --sign - "$app/Contents/MacOS/glassbox-cli" "$app/Contents/MacOS/pbrain-glassbox"
codesign --force --sign - "$app"
codesign --verify --deep --strict "$app"

name=glassbox-$version-macos.dmg
ln -s /Applications "$stage/disk/Applications"
# hdiutil fails now and then with "Resource busy", while the system looks through the new volume.
tries=1
until hdiutil create -ov -volname Glassbox -srcfolder "$stage/disk" -fs HFS+ -format UDZO "$stage/$name"; do
    [ "$tries" -lt 5 ] || exit 1
    tries=$((tries + 1))
    sleep 10
done
deliver "$name"
