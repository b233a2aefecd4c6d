#!/usr/bin/env bash
# Installs what the window, the tests and the scripts here need, and any packages given as arguments.
set -euo pipefail

packages=(
    libxkbcommon-x11-0 libxcursor1 libxi6 libgl1 libgl1-mesa-dri zenity fonts-noto-cjk
    xvfb xauth xdotool openbox xclip imagemagick
    libegl1 libwayland-egl1 sway wtype grim wl-clipboard jq
    gcc g++ default-jdk-headless python3 poppler-utils "$@"
)
missing=()
for package in "${packages[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
if ((${#missing[@]})); then
    sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -q
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
fi
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
