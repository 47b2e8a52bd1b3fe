#!/bin/sh
# Installs what is missing and runs every test. No display or sound device is needed.
set -eu
cd "$(dirname "$0")/.."
sh packaging/setup.sh test
exec cargo test --workspace --locked "$@"
