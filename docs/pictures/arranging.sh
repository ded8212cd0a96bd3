#!/bin/sh
# Drags a work into the aisle in the real window, and saves the screen. It needs an X server of 960x540.
# usage: arranging.sh FOLDER, which gets arranging.png and the program's settings
set -eu
XDG_CONFIG_HOME=$1 SDL_AUDIODRIVER=none timeout -s KILL 120 \
    ./shaderpixel --size 960x540 --eye=0,1.65,5.3 --target=0,1.65,0 --paused &
xdotool search --sync --onlyvisible --class shaderpixel windowfocus sleep 10 key n sleep 25 \
    mousemove 290 380 sleep 1 mousedown 1 mousemove 480 350 sleep 15
xwd -root -silent -out "$1/arranging.xwd"
ffmpeg -v error -y -i "$1/arranging.xwd" -pix_fmt rgb24 "$1/arranging.png"
xdotool key Escape mouseup 1 sleep 1 key ctrl+q
wait
