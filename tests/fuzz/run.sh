#!/bin/sh
# Fuzzes each parser, or those named, for SECONDS each. Needs cargo-fuzz, a nightly Rust and a C++ compiler.
# Usage: run.sh SECONDS [FOLDER_UNDER_SEEDS...]
set -eu
cd "$(dirname "$0")"
seconds=${1:?the seconds for each parser}
shift
# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(ls seeds)
for format; do
    target=open
    [ ! -e "targets/$format.rs" ] || target=$format
    mkdir -p "corpus/$format"
    # The core has no unsafe code, so a sanitizer would only slow the search.
    # The timeout allows for a picture near the limit, which is ten times slower when instrumented.
    cargo +nightly fuzz run --fuzz-dir . --sanitizer none "$target" "corpus/$format" "seeds/$format" -- \
        -max_total_time="$seconds" -timeout=60 -rss_limit_mb=1024 -print_final_stats=1
done
