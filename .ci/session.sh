# shellcheck shell=bash
# What desktop.sh (X11) and wayland.sh share: a private home folder, waiting, starting the program
# and cleaning up. Each of them adds a display, and the same functions for using its windows.

binary=$(realpath "$1")
examples=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../assets/examples")
scratch=$(mktemp -d)
started=()
folders=("$scratch")
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "${folders[@]}"' EXIT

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

# A thread that waits for a processor or the disk counts as busy too.
is_busy() {
    local process
    for process in "${started[@]}"; do
        grep -qs '^State:.[RD]' "/proc/$process"/task/*/status && return
    done
    return 1
}

# Waits until the program and the display have dealt with the input so far, for when nothing on the
# screen shows that. An animation may never rest, so this gives up in the end.
wait_until_idle() {
    local idle_samples=0
    for _ in $(seq 400); do
        sleep 0.05
        if is_busy; then idle_samples=0; else idle_samples=$((idle_samples + 1)); fi
        if ((idle_samples == 3)); then return; fi
    done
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
    press ctrl+q
    ends_with_status 0
}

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

unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET SWAYSOCK GDK_BACKEND
unset XDG_STATE_HOME XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME
# With no session bus there is no portal, so the file dialog is zenity's.
export HOME=$scratch XDG_RUNTIME_DIR=$scratch DBUS_SESSION_BUS_ADDRESS=disabled: GTK_USE_PORTAL=0 GSETTINGS_BACKEND=memory
