#!/usr/bin/env bash
# Makes the Windows icon again. Run it after changing assets/quadrille.svg.
# First: .ci/install.sh librsvg2-bin imagemagick gcc-mingw-w64-x86-64-win32
set -euo pipefail
assets=$(realpath "$(dirname "$0")/../assets")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

rsvg-convert -w 256 "$assets/quadrille.svg" | convert - -define icon:auto-resize=256,48,32,24,16 icon.ico
echo '1 ICON "icon.ico"' | x86_64-w64-mingw32-windres -O res -o "$assets/windows/icon.res"
