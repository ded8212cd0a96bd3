#!/bin/sh
# Removes an installed copy under ROOT, and then installs PROGRAM there if one is named. usage: install.sh ROOT [PROGRAM]
set -eu
program=$1/bin/shaderpixel
share=$1/share
manual=$share/man/man6/shaderpixel.6.gz
launcher=$share/applications/shaderpixel.desktop
icon=$share/icons/hicolor/scalable/apps/shaderpixel.svg
completion=$share/bash-completion/completions/shaderpixel

rm -rf "$program" "$share/shaderpixel" "$share/doc/shaderpixel" "$manual" "$launcher" "$icon" "$completion"
[ $# -gt 1 ] || exit 0

# Only GNU's install makes the folders by itself. usage: put MODE FILE DESTINATION
put() {
    mkdir -p "$(dirname "$3")"
    install -m "$1" "$2" "$3"
}

umask 022
mkdir -p "$(dirname "$program")"
python3 -B tools/deps.py install "$2" "$program" "$share/shaderpixel/deps"
find assets/gallery.toml assets/hall shaders -type f | while read -r file; do
    put 644 "$file" "$share/shaderpixel/$file"
done
for file in web/index.html web/*.js web/*.css web/player.wasm; do
    [ ! -f web/player.wasm ] || put 644 "$file" "$share/shaderpixel/$file"
done
for file in README.md CHANGELOG.md docs/*.md docs/pictures/*.jpg docs/pictures/*.webp; do
    put 644 "$file" "$share/doc/shaderpixel/$file"
done
page=$(packaging/manual.sh "$program")
mkdir -p "$(dirname "$manual")"
printf '%s\n' "$page" | gzip -9n >"$manual"
put 644 packaging/shaderpixel.desktop "$launcher"
put 644 packaging/shaderpixel.svg "$icon"
put 644 packaging/completion.bash "$completion"
