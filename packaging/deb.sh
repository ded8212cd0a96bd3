#!/bin/sh
# Packs what `make install` has put under WORK/debian/shaderpixel, into the current folder. usage: deb.sh WORK
set -eu
root=$1/debian/shaderpixel
version=$("$root/usr/bin/shaderpixel" --version | cut -d ' ' -f 2)
strip "$root/usr/bin/shaderpixel"
echo 'Source: shaderpixel' >"$1/debian/control"
linked=$(cd "$1" && dpkg-shlibdeps -O debian/shaderpixel/usr/bin/shaderpixel)
size=$(du -sk "$root" | cut -f 1)

# SDL loads the OpenGL libraries while it runs, so they are named by hand.
mkdir "$root/DEBIAN"
cat >"$root/DEBIAN/control" <<EOF
Package: shaderpixel
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${MAINTAINER:-The ShaderPixel authors}
Installed-Size: $size
Depends: ${linked#*=}, libegl1, libgl1, libgl1-mesa-dri, fonts-inter
Recommends: ffmpeg, glslang-tools, spirv-cross
Section: graphics
Priority: optional
Description: museum whose works are shaders
 Walk a hall of raymarched fractals, glass and clouds in first person, or hang
 your own shaders in it. It runs without a GPU.
EOF
chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group --build "$root" .
