#!/bin/sh
# Builds the portable Linux package, dist/glassbox-VERSION-linux-CPU.tar.gz.
set -eu
cd "$(dirname "$0")/.."
. packaging/common.sh
. packaging/linux/tree.sh

name=glassbox-$version-linux-${host%%-*}
lay_out "$stage/$name"
install packaging/linux/add-to-desktop.sh "$stage/$name"
tar -C "$stage" --owner 0 --group 0 --sort name -I 'gzip -9n' -cf "$stage/$name.tar.gz" "$name"
deliver "$name.tar.gz"
