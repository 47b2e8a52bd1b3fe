#!/bin/sh
# Builds the web player and tests it in a real browser. It installs what is missing, with apt.
# Usage: run.sh [chromium | firefox | bench] [TEST...]
set -eu
cd "$(dirname "$0")/../.."
what=${1:-chromium}
[ $# = 0 ] || shift
sh packaging/setup.sh browser
sh packaging/web.sh
# This builds the console programs as the other tests do, so nothing is compiled twice.
cargo test --workspace --locked --test cli --no-run
target_dir=$(cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
export GLASSBOX_CLI="$target_dir/debug/glassbox-cli" PATH="$PATH:$target_dir/tools/bin" PYTHONDONTWRITEBYTECODE=1
python=$target_dir/tools/python/bin/python
[ -x "$python" ] || python3 -m venv "$target_dir/tools/python"
"$python" -m pip install --quiet --disable-pip-version-check 'selenium>=4.20,<5'

cd tests/browser
case $what in
    chromium) exec "$python" -m unittest --verbose "$@" ;;
    firefox)
        sh ../../packaging/setup.sh firefox
        command -v geckodriver > /dev/null || cargo install --debug --root "$target_dir/tools" geckodriver
        # With no screen at all, Firefox has no WebGL.
        GLASSBOX_BROWSER=firefox exec xvfb-run --auto-servernum -s '-screen 0 1400x1300x24' "$python" -m unittest --verbose "$@"
        ;;
    bench) exec "$python" bench.py ;;
    *) echo "Usage: $0 [chromium | firefox | bench] [TEST...]" >&2; exit 2 ;;
esac
