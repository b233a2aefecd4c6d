# shellcheck shell=bash
# Sourced with the binary's path: a private X display and home folder, and ways to use the window.

bash "$(dirname "${BASH_SOURCE[0]}")/install.sh" xvfb xauth xdotool openbox xclip imagemagick zenity \
    libxkbcommon-x11-0 libxcursor1 libxi6 libgl1 libgl1-mesa-dri
source "$(dirname "${BASH_SOURCE[0]}")/session.sh" "$1"

find_window() { xdotool search --onlyvisible --name "$1"; }

activate() {
    eventually find_window "$1"
    window=$(find_window "$1" | tail -n 1)
    timeout 30 xdotool windowactivate --sync "$window"
    sleep 0.5
}

window_title() { xdotool getwindowname "$window"; }
window_process() { xdotool getwindowpid "$window"; }
move_window() { xdotool windowmove "$1" "$2" "$3"; }

# As the title bar's button or the task bar would, whether or not the window is shown.
close_window() { xdotool key super+q; }

is_minimised() { ! find_window ' - Quadrille$'; }
minimise() {
    xdotool windowminimize "$window"
    eventually is_minimised
    sleep 0.5
}

set_clipboard() { printf %s "$1" | xclip -selection clipboard >/dev/null 2>&1; }
clipboard() { timeout 5 xclip -o -selection clipboard; }
clipboard_picture() { timeout 5 xclip -o -selection clipboard -target image/png; }

point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2; }
click() { point "$1" "$2" && xdotool click 1 sleep 0.4; }
press() { xdotool key "$1"; }
type_text() { xdotool type --delay 30 "$1"; }
keys() { xdotool key --delay 200 "$@" sleep 0.4; }
screenshot() { import -silent -window "$window" "$@"; }

Xvfb -displayfd 3 -screen 0 1400x1000x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
started+=($!)
eventually test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY
close_key='<keybind key="W-q"><action name="ForEach"><query><title>* - Quadrille</title></query>'
close_key+='<then><action name="Close"/></then></action></keybind>'
sed "s|</keyboard>|$close_key&|" /etc/xdg/openbox/rc.xml >"$scratch/openbox.xml"
openbox --config-file "$scratch/openbox.xml" --startup "touch $scratch/ready" >/dev/null 2>&1 &
started+=($!)
eventually test -e "$scratch/ready"
