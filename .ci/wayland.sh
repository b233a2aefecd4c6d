# shellcheck shell=bash
# Sourced with the binary's path: the functions of desktop.sh, on a private, headless Wayland
# compositor. There is no X display.

bash "$(dirname "${BASH_SOURCE[0]}")/install.sh" sway wtype grim wl-clipboard jq python3 imagemagick zenity \
    libegl1 libwayland-egl1 libgl1-mesa-dri
source "$(dirname "${BASH_SOURCE[0]}")/session.sh" "$1"

# Prints a jq expression for each window that meets a jq condition, and fails if none does.
query_windows() { swaymsg -t get_tree | jq -er ".. | objects | select(.pid and ($1)) | $2"; }
query_window() { query_windows ".id == $window" "$1"; }
tell_window() { swaymsg -q "[con_id=$window] $1"; }

# A window with no title goes by the name of its program, as it does on X11.
find_window() { query_windows "(.name | select(length > 0)) // .app_id // \"\" | test(\"$1\")" .id; }

activate() {
    eventually find_window "$1"
    window=$(find_window "$1" | tail -n 1)
    tell_window focus
    eventually query_window .focused
    wait_until_idle
}

window_title() { query_window .name; }
window_process() { query_window .pid; }
move_window() { swaymsg -q "[con_id=$1] move position $2 $3"; }

# As the title bar's button or the task bar would, whether or not the window is shown.
close_window() { swaymsg -q '[app_id=quadrille] kill'; }

# sway cannot minimise. A window in its scratchpad is likewise hidden, and is not asked to draw.
minimise() {
    tell_window 'move scratchpad'
    eventually query_window '.visible | not'
    wait_until_idle
}

set_clipboard() { printf %s "$1" | wl-copy --type text/plain >/dev/null 2>&1; }
clipboard() { timeout 5 wl-paste --no-newline --type text; }
clipboard_picture() { timeout 5 wl-paste --type image/png; }

point() { swaymsg -q "seat seat0 cursor set $(query_window "\"\(.rect.x + $1) \(.rect.y + $2)\"")"; }
click() {
    point "$1" "$2"
    swaymsg -q 'seat seat0 cursor press button1'
    swaymsg -q 'seat seat0 cursor release button1'
    wait_until_idle
}

# Takes a key as xdotool writes it, such as ctrl+shift+s.
press() {
    local parts modifier down=() up=()
    IFS=+ read -ra parts <<<"$1"
    for modifier in "${parts[@]:0:${#parts[@]}-1}"; do
        down+=(-M "$modifier")
        up+=(-m "$modifier")
    done
    # GTK 3 overlooks the last key of the keymap that wtype makes, so a spare one is released last.
    wtype "${down[@]}" -k "${parts[-1]}" "${up[@]}" -p F24
}

type_text() { wtype -d 30 "$1"; }

keys() {
    local key
    for key in "$@"; do
        press "$key"
        wait_until_idle
    done
}

screenshot() {
    grim -t ppm -g "$(query_window '.rect | "\(.x),\(.y) \(.width)x\(.height)"')" - | convert ppm:- "$@"
}

has_device() { swaymsg -t get_inputs | jq -e "any(.type == \"$1\")"; }

# sway refuses to run as root, so root runs it as nobody. All that it reads is in a folder of its own,
# under /tmp because nobody may be unable to reach the checkout or TMPDIR.
compositor=$(mktemp -d -p /tmp)
folders+=("$compositor")
cat >"$compositor/config" <<'END'
xwayland disable
swaybg_command -
swaynag_command -
output * resolution 1400x1000
default_border none
default_floating_border none
focus_follows_mouse no
for_window [app_id=".*"] floating enable
# A slow program must not take a key for held down.
input * repeat_rate 0
END
as_user=()
if ((EUID == 0)); then
    chown -R nobody "$compositor"
    as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi
"${as_user[@]}" env -i -C "$compositor" PATH=/usr/bin:/bin HOME="$compositor" XDG_RUNTIME_DIR="$compositor" \
    SWAYSOCK="$compositor/commands" WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 \
    sway --config config >"$scratch/sway.log" 2>&1 &
started+=($!)
export SWAYSOCK=$compositor/commands WAYLAND_DISPLAY=$compositor/wayland-1
if ! succeeds_in_time swaymsg -t get_version; then
    cat "$scratch/sway.log" >&2
    expect false "sway did not start"
fi

# A window listens for keys and clicks only while there is a keyboard and a pointer, so these two stay.
wtype -s $((30 * 60 * 1000)) &
started+=($!)
/usr/bin/python3 "$(dirname "${BASH_SOURCE[0]}")/wayland-pointer.py" &
started+=($!)
eventually has_device keyboard
eventually has_device pointer
