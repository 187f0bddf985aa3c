#!/bin/sh
# For `make demo`: writes a GIF of moments from the recorded runs to stdout. Usage: film.sh BUILD
set -eu
build=$1
every=3 # of 60 frames a second
picture_bytes=$((15 + 640 * 360 * 3))

# GAME, then its first picture and how many
clip() {
    "$build/games/headless/$1" "examples/games/runs/$1.run" /dev/stdout $every |
        tail -c +$(($2 * picture_bytes + 1)) | head -c $(($3 * picture_bytes)) |
        convert -delay $((100 * every / 60)) ppm:- -resize 480x +dither -colors 112 +map "$build/$1.gif"
}

clip hills 88 60
clip shaft 624 36
clip tour 205 55
clip balls 70 30
gifsicle --no-warnings -O3 --lossy=50 --loopcount "$build/hills.gif" "$build/shaft.gif" "$build/tour.gif" "$build/balls.gif"
