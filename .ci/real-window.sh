#!/usr/bin/env bash
# real-window.sh BINARY: uses the real window and the real file dialog under Xvfb.
set -euo pipefail
source "$(dirname "$0")/desktop.sh" "$1"

has_title() { [[ $(xdotool getwindowname "$window") == "$1 - Quadrille" ]]; }

# Reads the 4×4 board off the screen, from the pixel at the middle of each piece.
shows_pieces() {
    local format=
    for y in 193 287 381 475; do
        for x in 359 453 547 641; do format+="%[fx:p{$x,$y}.r < 0.2 ? 1 : (p{$x,$y}.r > 0.9 ? 0 : 9)]"; done
    done
    [[ $(screenshot png:- | convert - -format "$format" info: | tr 01 wb) == "${1// /}" ]]
}

copies_answer() {
    keys ctrl+shift+c
    [[ $(timeout 5 xclip -o -selection clipboard) == "$1" ]]
}

printf 'wbww\r\nbbbw\r\nwbwb\r\nwwbb\r\n' >"$scratch/FLIP.IN"
printf 'bbww\nbwww\nwwww\nwwww\n' >"$scratch/no-extension"

echo "A file is picked in the dialog, and its solution plays"
start
eventually shows_pieces "bwwb bbwb bwwb bwww"
keys ctrl+o
activate '^zenity$|^Open a puzzle file$'
sleep 1
keys ctrl+l
xdotool type --delay 30 "$scratch/FLIP.IN"
sleep 1
keys Return
activate '^FLIP.IN - Quadrille$'
eventually shows_pieces "wbww bbbw wbwb wwbb"
eventually copies_answer 2
keys Page_Down
eventually shows_pieces "wwww wwww wwwb wwbb"
keys space
eventually shows_pieces "wwww wwww wwww wwww"

echo "An unsaved edit comes back after a restart"
click 359 193
eventually has_title "FLIP.IN (unsaved)"
quit
start PATH=/nonexistent
eventually has_title "FLIP.IN (unsaved)"
eventually shows_pieces "bbww bbbw wbwb wwbb"

echo "With no dialog to be had, the path is typed"
is_dimmed() { ! shows_pieces "bbww bbbw wbwb wwbb"; }
keys ctrl+o
eventually is_dimmed
sleep 1
xdotool type --delay 30 "$scratch/no-extension"
keys Return
eventually has_title no-extension
eventually copies_answer 1
quit

echo "3 passed, 0 failed"
