#!/bin/sh
# Builds the site in dist/web: the whole game as static files. Its index.html is also what `publish` starts from.
# The first run fetches Rust's WebAssembly target and wasm-bindgen.
set -eu
cd "$(dirname "$0")/.."
. packaging/common.sh

target=wasm32-unknown-unknown
add_target $target
cargo rustc --locked --package glassbox --lib --crate-type cdylib --no-default-features --features player \
    --profile web --target $target

# The program must be of the very version that the crate is.
wanted=$(cargo pkgid wasm-bindgen)
wanted=${wanted##*@}
bindgen=$target_dir/tools/bin/wasm-bindgen
[ "$("$bindgen" --version 2> /dev/null)" = "wasm-bindgen $wanted" ] ||
    cargo install --debug --force --root "$target_dir/tools" --version "$wanted" --bin wasm-bindgen wasm-bindgen-cli

module=$target_dir/$target/web/glassbox.wasm
if [ ! -f dist/web/index.html ] || [ -n "$(find "$module" packaging/web packaging/web.sh -newer dist/web/index.html)" ]; then
    "$bindgen" --target no-modules --no-typescript --remove-name-section --remove-producers-section \
        --out-dir "$stage" --out-name bindings "$module"
    gzip -9n < "$stage/bindings_bg.wasm" | base64 | tr -d '\r\n' > "$stage/module.txt"
    cp packaging/web/host.js packaging/web/worker.js "$stage"
    {
        echo "Glassbox $version, with the fonts Inter and JetBrains Mono, pictures from Noto Color Emoji and notes from Fluid R3."
        cat LICENSE-MIT assets/fonts/OFL.txt assets/music/FLUID.txt
        echo "It holds these Rust crates, each under the licence named:"
        cargo tree --locked --package glassbox --no-default-features --features player --target $target \
            --edges normal,no-proc-macro --prefix none --format '{p} {l}' | sed -e 's/ (.*)//' | sort -u
    } > "$stage/licences.txt"

    mkdir "$stage/web"
    # A line of the page that starts with @ names the file that goes in its place.
    while IFS= read -r line; do
        case $line in
            @*.js | @*.txt) cat "$stage/${line#@}" && echo ;;
            *) printf '%s\n' "$line" ;;
        esac
    done < packaging/web/index.html > "$stage/web/index.html"
    checksum=$(cksum < "$stage/web/index.html")
    sed "s/@CHECKSUM@/$checksum/" packaging/web/service-worker.js > "$stage/web/service-worker.js"
    cp packaging/web/manifest.json assets/art/icon.png assets/art/drawn/icon.svg "$stage/web"
    mkdir -p dist/web
    mv -f "$stage"/web/* dist/web
fi
echo "$PWD/dist/web: index.html has $(($(wc -c < dist/web/index.html))) bytes"
