#!/bin/sh
# Writes the licences of all that is inside the programs. Run from the repository's root.
# Usage: collect.sh FOLDER TARGET...
set -eu
[ $# -ge 2 ] || { echo "Usage: $0 FOLDER TARGET..." >&2; exit 2; }
folder=$1
shift
mkdir -p "$folder"
cargo about --version > /dev/null 2>&1 || cargo install --locked --features cli cargo-about@0.9.3

cp LICENSE-MIT "$folder/MIT.txt"
cp LICENSE-APACHE "$folder/Apache-2.0.txt"
cp assets/fonts/OFL.txt "$folder/OFL-1.1.txt"
cp assets/music/FLUID.txt "$folder/Fluid-sound-font.txt"
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$folder/rust-library.html"

{
    cat packaging/licences/preface.txt
    # The credits are kept in one place: from the table in assets/README.md to its next heading.
    sed -n '/^|---/,/^## /p' assets/README.md | sed -e '1d' -e '$d' -e 's/\[\([^]]*\)\]([^)]*)/\1/g' | tr -d '`' |
        awk -F ' *[|] *' 'NF > 1 { printf "%s\n    %s\n    %s\n", $2, $3, $4; next } 1'
} > "$folder/README.txt"

for target; do
    shift
    set -- "$@" --target "$target"
done
# Offline, the texts come from the locked crates alone, so every run gives the same ones.
cargo fetch --locked
set -- "$@" --target wasm32-unknown-unknown
cargo about generate --frozen --fail --manifest-path app/Cargo.toml --config packaging/licences/about.toml \
    "$@" --output-file "$folder/crates.txt" packaging/licences/crates.hbs
