#!/bin/sh
# Draws the pictures of the README and the docs. `make pictures` runs it from the repository's root.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

compress() { ffmpeg -v error -y -i "$work/$1.png" -q:v 4 -pix_fmt yuvj444p -bitexact "docs/pictures/$1.jpg"; }

# picture NAME WxH OPTIONS...: draws docs/pictures/NAME.jpg
picture() {
    name=$1 size=$2
    shift 2
    echo "$name"
    timeout -s KILL 1800 ./shaderpixel render --size "$size" --samples 16 "$@" -o "$work/$name.png"
    compress "$name"
}

picture hall 480x270
picture boxes 480x270 --exhibit cloud --view boxes
for name in mandelbox mandelbulb sponge julia ring marble dawn water cloud lantern portal; do
    picture $name 480x270 --exhibit $name
done
picture tiles 480x270 --exhibit tiles
picture hexagons 480x270 --exhibit hexagons --time 2
picture sequence 480x270 --exhibit sequence --time 12.8
picture reaction 480x270 --exhibit reaction --time 7
picture pulse 480x270 --exhibit pulse --time 2.35

echo arranging
xvfb-run -a -s "-screen 0 960x540x24" docs/pictures/arranging.sh "$work"
compress arranging

# The tour's animation: the first room, the dive, the sponge and its tunnel, and the night room.
echo tour
for frames in 4:28 84:132 584:596 636:668 724:752; do
    timeout -s KILL 900 ./shaderpixel render --tour --fps 8 --size 416x234 --samples 2 --frames $frames -o "$work/tour%04d.png"
done
ffmpeg -v error -y -framerate 8 -pattern_type glob -i "$work/tour*.png" -c:v libwebp -quality 20 -loop 0 \
    docs/pictures/tour.webp
