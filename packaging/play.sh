#!/bin/sh
# Installs what is missing, builds Glassbox and opens it. An argument is a file to open.
set -eu
root=$(dirname "$0")/..
sh "$root/packaging/setup.sh" play
exec cargo run --manifest-path "$root/Cargo.toml" --release --locked --package glassbox -- "$@"
