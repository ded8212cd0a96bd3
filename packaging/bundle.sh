#!/bin/sh
# Installs PROGRAM under ROOT, with its libraries, its fonts and their licences. Those come from Debian's or Ubuntu's
# packages, whose licence files dpkg finds. usage: bundle.sh ROOT PROGRAM, both by absolute paths
set -eu
cd "$(dirname "$0")/.."
root=$1
program=$root/bin/shaderpixel
if ! command -v dpkg >/dev/null || [ "$(head -c 2 "$2")" = '#!' ]; then
    echo "A bundle is made on Debian or Ubuntu, from libraries that are installed in the system." >&2
    exit 1
fi
packaging/install.sh "$root" "$2"

# dpkg knows a file under /usr/lib or under /lib, though they are one folder. usage: carry FILE FOLDER
carry() {
    real=$(realpath "$1")
    package=$(dpkg -S "$real" "${real#/usr}" 2>/dev/null | grep -v '^diversion' | head -n 1 | cut -d : -f 1)
    [ -n "$package" ] || { echo "$1 belongs to no package, so its licence is unknown." >&2; exit 1; }
    case $package in libc6) return ;; esac # the C library goes with the system's loader
    install -D -m 644 "$1" "$root/$2/${1##*/}"
    install -D -m 644 "/usr/share/doc/$package/copyright" "$root/licences/$package"
}

for library in $(ldd "$program" | sed -n 's|.* => \(/[^ ]*\) .*|\1|p'); do carry "$library" lib; done
# `pack --web` runs these two programs.
for tool in glslangValidator spirv-cross; do
    [ -f web/player.wasm ] || break
    carry "$(command -v $tool)" bin
    chmod 755 "$root/bin/$tool"
    for library in $(ldd "$root/bin/$tool" | sed -n 's|.* => \(/[^ ]*\) .*|\1|p'); do carry "$library" lib; done
done
for font in Inter:regular Inter:semibold 'DejaVu Sans Mono:book'; do
    carry "$(fc-match -f '%{file}' "$font")" share/fonts
done
# These are compiled into the program. The copyright files refer to the common licences.
for package in libglm-dev libimgui-dev nlohmann-json3-dev libcli11-dev libkissfft-dev libtomlplusplus-dev python3-glad; do
    file=/usr/share/doc/$package/copyright
    [ ! -f "$file" ] || install -m 644 "$file" "$root/licences/$package"
done
for file in "${DEPS:-.deps}"/git/*/LICENSE*; do
    [ ! -f "$file" ] || install -m 644 "$file" "$root/licences/$(basename "$(dirname "$file")")"
done
cp -RL /usr/share/common-licenses "$root/licences/"

strip "$program"
install -m 755 packaging/bundle/start.sh "$root/shaderpixel"
install -m 644 packaging/bundle/fonts.conf "$root/share/"
