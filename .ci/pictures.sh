#!/usr/bin/env bash
# pictures.sh BINARY: makes the pictures in docs/pictures from the real window.
# First: .ci/install.sh gifsicle x11-apps
set -euo pipefail
pictures=$(realpath -m "$(dirname "$0")/../docs/pictures")
source "$(dirname "$0")/desktop.sh" "$1"
mkdir -p "$pictures"

show() {
    rm -rf "$HOME/.local/state"
    FILE=$examples/$1.in start
    point 700 45
}

keep() {
    screenshot -strip "$pictures/$1.png"
    quit
}

show flip-many
keys Down Down Down Page_Down
sleep 1.5
keep flip

show flip-impossible
point 453 287
keep flip-impossible

show flip-sample
click 955 323
keys Home Page_Down Page_Down Page_Down Page_Down
sleep 2.5
keep flip-search

show numbers-sample
keep numbers

show numbers-many
"$binary" solve "$examples/numbers-many.in" | sed '10s/^\([0-9]*\) \([0-9]*\)/\2 \1/' | xclip -selection clipboard 2>/dev/null
keys ctrl+k ctrl+v
keep check

# Recorded at quarter speed, so that a slow machine still catches enough frames, and shown at full speed.
show flip-sample
click 755 586
click 755 444
point 700 45
grab() { xwd -silent -id "$window" -out "$scratch/$1.xwd"; }
grab 0
times=(0)
xdotool key space
start_time=$(date +%s%3N)
while ((times[-1] < 410)); do
    sleep 0.1
    times+=($((($(date +%s%3N) - start_time) / 40)))
    grab "${times[-1]}"
done
quit

# One palette for all frames, so that what does not move is stored once.
convert "$scratch/${times[20]}.xwd" +dither -colors 255 "$scratch/palette.gif"
frames=()
for index in "${!times[@]}"; do
    time=${times[index]}
    convert "$scratch/$time.xwd" +dither -remap "$scratch/palette.gif" "$scratch/$time.gif"
    frames+=(--delay $((${times[index + 1]:-560} - time + (index == 0 ? 80 : 0))) "$scratch/$time.gif")
done
gifsicle -O3 --loopcount "${frames[@]}" >"$pictures/playback.gif"
(($(stat -c %s "$pictures/playback.gif") < 1000000))
