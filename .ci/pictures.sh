#!/usr/bin/env bash
# pictures.sh BINARY: makes the pictures in docs/pictures from the real window.
# First: .ci/install.sh gifsicle x11-apps poppler-utils
set -euo pipefail
pictures=$(realpath -m "$(dirname "$0")/../docs/pictures")
# The picture of Test needs rustc, which must find its toolchain from the private home folder.
export RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup}
source "$(dirname "$0")/desktop.sh" "$1"
mkdir -p "$pictures"

rest_pointer() { point 400 24; }

show() {
    rm -rf "$HOME/.local/state"
    FILE=$examples/$1.in start
    rest_pointer
}

keep() {
    screenshot -strip -depth 8 "PNG24:$pictures/$1.png"
    quit
}

step() {
    for _ in $(seq "$1"); do xdotool key Page_Down sleep 0.05; done
    sleep 1.5
}

seed=0
for level in easy medium hard; do
    "$binary" generate numbers --diagonals --level "$level" --count 2 --seed $((++seed))
done | "$binary" export --solution -o "$scratch/worksheet.pdf"
pdftoppm -r 70 -png "$scratch/worksheet.pdf" "$scratch/page"
convert "$scratch"/page-*.png -bordercolor '#c9cbd0' -border 1 -bordercolor white -border 8 +append \
    -strip -depth 8 "$pictures/worksheet.png"

show flip-many
keys Down Down Down Home
keep flip

show flip-impossible
click 915 288
rest_pointer
keep flip-impossible

show flip-sample
keys ctrl+f
step 40
keep flip-search

show flip-lesson
keys ctrl+f
step 15
keep flip-graph

show numbers-lesson
keys ctrl+f
step 30
keep numbers-search

show numbers-sample
keep numbers

show numbers-sample
keys ctrl+t
keep try-it

# The look of lights comes with the example in the menu, not with its file.
show flip-sample
click 122 24
keys Down Down Down Down Down Down Return
rest_pointer
keep lights-out

# The rules button, Lights, Your own game, and Switches.
show flip-panel
click 805 75
click 740 432
click 657 478
click 135 75
rest_pointer
keep own-game

show numbers-many
"$binary" solve "$examples/numbers-many.in" | sed '10s/^\([0-9]*\) \([0-9]*\)/\2 \1/' | xclip -selection clipboard 2>/dev/null
keys ctrl+k ctrl+v
keep check

sed 's/map_or("none"/map_or("five-deep"/' "$(dirname "$0")/../tests/fixtures/planted.rs" >"$scratch/flip.rs"
rm -rf "$HOME/.local/state"
FILE=$scratch/flip.rs start
rest_pointer
keys ctrl+r
sleep 10
keep test

# Recorded at quarter speed, so that a slow machine still catches enough frames, and shown at full speed.
show flip-sample
click 800 745
click 805 590
rest_pointer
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
gifsicle -O3 --lossy=20 --loopcount "${frames[@]}" >"$pictures/playback.gif"
(($(stat -c %s "$pictures/playback.gif") < 1000000))
