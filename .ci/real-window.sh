#!/usr/bin/env bash
# real-window.sh BINARY [x11|wayland]: uses the real window, file dialog and desktop portal, under
# Xvfb or under a headless sway.
set -euo pipefail
bash "$(dirname "$0")/install.sh" dbus-daemon libglib2.0-bin xdg-desktop-portal xdg-desktop-portal-gtk
# The checks read English titles and messages.
export LANGUAGE=en LC_ALL=C.UTF-8
platform=${2:-x11}
case $platform in
x11) source "$(dirname "$0")/desktop.sh" "$1" ;;
wayland) source "$(dirname "$0")/wayland.sh" "$1" ;;
*)
    echo "The platform must be x11 or wayland, not $platform." >&2
    exit 2
    ;;
esac

# A point on each piece of a 4×4 board in a 1200×780 window. It lies below and to the right of the
# middle, where a numbered badge may be. Nothing else here depends on the layout.
columns=(255 387 520 652)
rows=(227 359 492 624)

passed=0
check() {
    echo "$1"
    passed=$((passed + 1))
}

has_title() { [[ $(window_title) == "$1 - Quadrille" ]]; }

# Reads the 4×4 board off the screen, from one pixel of each piece.
shows_pieces() {
    local format=
    for y in "${rows[@]}"; do
        for x in "${columns[@]}"; do format+="%[fx:p{$x,$y}.r < 0.2 ? 1 : (p{$x,$y}.r > 0.8 ? 0 : 9)]"; done
    done
    [[ $(screenshot png:- | convert - -format "$format" info: | tr 01 wb) == "${1// /}" ]]
}

is_dimmed() { ! shows_pieces "$1"; }

# The count, and under it the presses.
copies_answer() {
    keys ctrl+shift+c
    [[ $(clipboard) == "$1"$'\n'"$2" ]]
}

copies_board() {
    set_clipboard nothing
    keys ctrl+c
    [[ $(clipboard | xargs) == "$1" ]]
}

# A picture of a board has both dark and light pieces in it.
copies_picture() {
    keys ctrl+i
    [[ $(clipboard_picture | convert png:- -format '%[fx:w > 100 && minima < 0.2 && maxima > 0.8]' info:) == 1 ]]
}

# The light theme is bright on average, and the dark one is not.
shows_theme() {
    local is_bright
    is_bright=$(screenshot png:- | convert - -format '%[fx:mean > 0.5]' info:)
    [[ $1 == light && $is_bright == 1 || $1 == dark && $is_bright == 0 ]]
}

# Beside the point that is read, because a screenshot on Wayland shows the pointer.
click_first_piece() { click $((columns[0] + 8)) $((rows[0] + 8)); }

# Returns as soon as the title shows the edit, which is before the state is usually written.
paste_board() {
    set_clipboard "${1// /$'\n'}"
    press ctrl+v
    for _ in $(seq 3000); do
        [[ $(window_title) == *"(unsaved)"* ]] && return
        sleep 0.01
    done
    expect false "the paste did not arrive"
}

start_afresh() {
    rm -rf "$HOME/.local/state"
    start "$@"
}

# rfd gives zenity no title, so every file dialog has zenity's own.
dialog_title='^zenity$'

# Sets `dialog` to the dialog's window and `zenity` to its process, and leaves the main window active.
open_save_as() {
    keys ctrl+shift+s
    activate "$dialog_title"
    dialog=$window
    zenity=$(window_process)
    started+=("$zenity")
    activate ' - Quadrille$'
}

# The path is pasted, because GTK completes a typed one while the keys still arrive.
choose_in_dialog() {
    activate "$dialog_title"
    started+=("$(window_process)")
    eventually takes_path "$1"
    eventually confirms_dialog
}

# Copying the path back shows that it has arrived.
takes_path() {
    set_clipboard "$1"
    keys ctrl+l ctrl+a ctrl+v
    wait_until_idle
    set_clipboard nothing
    keys ctrl+a ctrl+c
    [[ $(clipboard) == "$1" ]]
}

# GTK ignores Return until it has looked at the path.
confirms_dialog() {
    find_window "$dialog_title" || return 0
    press Return
    for _ in $(seq 25); do
        sleep 0.2
        find_window "$dialog_title" || return 0
    done
    return 1
}

printf 'wbww\r\nbbbw\r\nwbwb\r\nwwbb\r\n' >"$scratch/FLIP.IN"
printf 'bbww\nbwww\nwwww\nwwww\n' >"$scratch/no-extension"

check "A file is picked in the dialog, and its solution plays"
start
eventually shows_pieces "bwwb bbwb bwwb bwww"
keys ctrl+o
choose_in_dialog "$scratch/FLIP.IN"
activate '^FLIP.IN - Quadrille$'
eventually shows_pieces "wbww bbbw wbwb wwbb"
eventually copies_answer 2 "B2 D4"
keys Page_Down
eventually shows_pieces "wwww wwww wwwb wwbb"
keys space
eventually shows_pieces "wwww wwww wwww wwww"

check "The board is copied as a picture"
keys Escape
eventually copies_picture

check "An unsaved edit comes back after a restart"
click_first_piece
eventually has_title "FLIP.IN (unsaved)"
quit
start PATH=/nonexistent
eventually has_title "FLIP.IN (unsaved)"
eventually shows_pieces "bbww bbbw wbwb wwbb"

check "With no dialog to be had, the path is typed"
keys ctrl+o
eventually is_dimmed "bbww bbbw wbwb wwbb"
wait_until_idle
type_text "$scratch/no-extension"
keys Return
eventually has_title no-extension
eventually copies_answer 1 A1
quit

edited="bbbb wwww bbbb wwwb"
for signal in TERM HUP INT; do
    check "An edit comes back after SIG$signal follows it at once"
    start_afresh
    paste_board "$edited"
    kill -s "$signal" "$app"
    ends_with_status $((128 + $(kill -l "$signal")))
    start
    eventually copies_board "$edited"
    quit
done

check "Started as by nohup, the window outlives SIGHUP"
start_afresh --ignore-signal=HUP
kill -s HUP "$app"
paste_board "$edited"
quit

check "With an unusable state folder, closing a minimised window asks first"
unusable=XDG_STATE_HOME=$scratch/no-extension
start "$unusable" 2>"$scratch/errors"
paste_board "$edited"
minimise
close_window
# On X11 the window brings itself back. On Wayland only the user can, as `activate` does there.
activate ' - Quadrille$'
eventually is_dimmed "$edited"
keys Escape
eventually copies_board "$edited"

check "A signal ends that window while it is minimised, and standard error says what is lost"
minimise
kill -s TERM "$app"
ends_with_status 143
expect grep -q "cannot be kept" "$scratch/errors"

check "Save as writes the file, and a paste, a key or a click behind its dialog changes nothing"
start_afresh
paste_board "$edited"
open_save_as
set_clipboard $'bw\nwb\n'
keys ctrl+v ctrl+z
# The dialog is moved off the board.
move_window "$dialog" 1000 700
click_first_piece
choose_in_dialog "$scratch/saved.in"
activate '^saved.in - Quadrille$'
expect test "$(xargs <"$scratch/saved.in")" = "$edited"
eventually copies_board "$edited"

check "Cancelling the dialog frees the window, and asks for no typed path"
open_save_as
activate "$dialog_title"
keys Escape
eventually has_ended "$zenity"
activate ' - Quadrille$'
eventually copies_board "$edited"

# zenity's dialog outlives the window, so these checks end it.
check "The window quits with a dialog open"
open_save_as
quit
kill "$zenity"

check "A signal ends the window with a dialog open"
start
open_save_as
kill -s TERM "$app"
ends_with_status 143
kill "$zenity"

check "The question about quitting can be answered with a dialog open, and only its button confirms"
start "$unusable" 2>"$scratch/errors"
paste_board "$edited"
open_save_as
close_window
wait_until_idle
close_window
wait_until_idle
expect kill -0 "$app"
keys Tab Tab Return
ends_with_status 0
kill "$zenity"

# A tiling compositor chooses the size itself.
if [[ $platform == x11 ]]; then
    check "The window comes back at the size that it had"
    has_size() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]; }
    start_afresh
    expect has_size 1200x780
    xdotool windowsize "$window" 900 600
    wait_until_idle
    quit
    start
    eventually has_size 900x600
    quit

    check "Without a graphics driver, the message names OpenGL 2"
    expect test "$(LIBGL_DRIVERS_PATH=/nowhere timeout 30 "$binary" 2>&1 | grep -c 'OpenGL 2')" = 1
fi

check "System theme is light with no session bus, and nothing is said about that"
start_afresh 2>"$scratch/errors"
eventually shows_theme light
quit
expect test -z "$(grep quadrille: "$scratch/errors")"

check "System theme follows the desktop, at the start and when it changes"
start_portal
set_colour_scheme prefer-dark
start_afresh
eventually shows_theme dark
set_colour_scheme default
eventually shows_theme light
set_colour_scheme prefer-dark
eventually shows_theme dark
quit

echo "$platform: $passed passed, 0 failed"
