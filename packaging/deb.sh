#!/bin/sh
# Builds the Debian package, dist/glassbox_VERSION_CPU.deb, and validates its desktop data.
set -eu
cd "$(dirname "$0")/.."
. packaging/common.sh
. packaging/linux/tree.sh
need apt-get "Build the .deb on Debian or Ubuntu; packaging/tarball.sh works on any Linux."
sh packaging/setup.sh deb

tree=$stage/debian/glassbox
lay_out "$tree/usr"
desktop-file-validate "$tree"/usr/share/applications/*.desktop
if ! report=$(appstreamcli validate --no-net --no-color "$tree"/usr/share/metainfo/*.xml); then
    # Newer validators want a homepage, and the project has none.
    [ "$(echo "$report" | awk '/^[EW]:/ { print $3 }')" = url-homepage-missing ] || fail "$report"
fi

doc=$tree/usr/share/doc/glassbox
{
    echo "The files named here are in /usr/share/doc/glassbox/licences. The Apache License"
    printf 'is also in /usr/share/common-licenses/Apache-2.0.\n\n'
    cat "$doc/licences/README.txt" LICENSE-MIT
} > "$doc/copyright"

cp packaging/linux/control "$stage/debian/control"
cat > "$stage/debian/changelog" <<END
glassbox ($version) unstable; urgency=medium

  * Glassbox $version.

 -- $(sed -n 's/^Maintainer: //p' packaging/linux/control)  $(git log -1 --format=%cD)
END
gzip -9n < "$stage/debian/changelog" > "$doc/changelog.gz"

name=glassbox_${version}_$(dpkg --print-architecture).deb
mkdir "$tree/DEBIAN"
(cd "$tree" && find usr -type f -exec md5sum {} + > DEBIAN/md5sums)
(cd "$stage" && dpkg-shlibdeps "$tree"/usr/bin/* && dpkg-gencontrol -P"$tree")
# At this level xz sees far enough back to store what the programs share only once.
dpkg-deb --root-owner-group -Zxz -z9 --build "$tree" "$stage/$name" > /dev/null
deliver "$name"
