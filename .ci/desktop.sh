# shellcheck shell=bash
# Sourced with the binary's path: a private X display and home folder, and ways to use the window.

binary=$(realpath "$1")
examples=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../assets/examples")
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Repeats a command until it succeeds, so that a slow machine only makes the run longer.
succeeds_in_time() {
    for _ in $(seq 300); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    return 1
}

eventually() {
    succeeds_in_time "$@" && return
    echo "FAILED: $*" >&2
    exit 1
}

find_window() { xdotool search --onlyvisible --name "$1"; }

activate() {
    eventually find_window "$1"
    window=$(find_window "$1" | tail -n 1)
    timeout 30 xdotool windowactivate --sync "$window"
    sleep 0.5
}

# Arguments go to `env`, before the binary; FILE, if set, is opened.
start() {
    # A script's background jobs inherit ignored signals, which a user's program does not.
    env --default-signal "$@" "$binary" ${FILE:+"$FILE"} &
    app=$!
    started+=("$app")
    activate ' - Quadrille$'
}

expect() {
    "$@" && return
    echo "FAILED: $*" >&2
    exit 1
}

has_ended() { ! kill -0 "${1:-$app}"; }

ends_with_status() {
    local status=0
    # Hides bash's own report of a job that a signal ended.
    {
        if succeeds_in_time has_ended; then wait "$app" || status=$?; else status=running; fi
    } 2>/dev/null
    expect test "$status" = "$1"
}

quit() {
    xdotool key ctrl+q
    ends_with_status 0
}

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

point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2; }
click() { point "$1" "$2" && xdotool click 1 sleep 0.4; }
keys() { xdotool key --delay 200 "$@" sleep 0.4; }
screenshot() { import -silent -window "$window" "$@"; }

# Gives whatever starts afterwards a private session bus with the desktop portal on it. The bus knows
# no services, so it starts nothing that could outlive the script.
start_portal() {
    cat >"$scratch/bus.xml" <<END
<busconfig>
  <type>session</type>
  <listen>unix:path=$scratch/portal-bus</listen>
  <policy context="default">
    <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
  </policy>
</busconfig>
END
    dbus-daemon --config-file "$scratch/bus.xml" --nofork 2>/dev/null &
    started+=($!)
    eventually test -S "$scratch/portal-bus"
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/portal-bus
    export GSETTINGS_BACKEND=keyfile XDG_CURRENT_DESKTOP=GNOME
    # The settings file must exist before the portal can watch it.
    set_colour_scheme default
    start_service xdg-desktop-portal-gtk org.freedesktop.impl.portal.desktop.gtk
    start_service xdg-desktop-portal org.freedesktop.portal.Desktop
}

# The program, and the name that it takes on the session bus. It is kept off the system bus.
start_service() {
    DBUS_SYSTEM_BUS_ADDRESS=disabled: "/usr/libexec/$1" >/dev/null 2>&1 &
    started+=($!)
    expect gdbus wait --session --timeout 60 "$2"
}

set_colour_scheme() { gsettings set org.gnome.desktop.interface color-scheme "$1"; }

Xvfb -displayfd 3 -screen 0 1400x1000x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
started+=($!)
eventually test -s "$scratch/display"
unset WAYLAND_DISPLAY XDG_STATE_HOME XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME
# With no session bus there is no portal, so the file dialog is zenity's.
export HOME=$scratch XDG_RUNTIME_DIR=$scratch DBUS_SESSION_BUS_ADDRESS=disabled: GTK_USE_PORTAL=0 GSETTINGS_BACKEND=memory
DISPLAY=:$(<"$scratch/display")
export DISPLAY
close_key='<keybind key="W-q"><action name="ForEach"><query><title>* - Quadrille</title></query>'
close_key+='<then><action name="Close"/></then></action></keybind>'
sed "s|</keyboard>|$close_key&|" /etc/xdg/openbox/rc.xml >"$scratch/openbox.xml"
openbox --config-file "$scratch/openbox.xml" --startup "touch $scratch/ready" >/dev/null 2>&1 &
started+=($!)
eventually test -e "$scratch/ready"
