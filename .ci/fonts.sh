#!/usr/bin/env bash
# fonts.sh PHOSPHOR_TTF: makes the subsets in assets/fonts again. Run it after adding an icon.
# First: .ci/install.sh fonts-inter fonts-jetbrains-mono fonttools
# Phosphor.ttf is src/regular/Phosphor.ttf in the npm package @phosphor-icons/web.
set -euo pipefail
cd "$(dirname "$0")/.."

# Latin, Greek and Cyrillic cover most file names. The system's fonts show any others.
letters=20-7E,A0-17F,384-3CE,400-45F
signs=2010-2015,2018-201E,2022,2026,2039,203A,20AC,2190-2199,2212,2260,2264,2265,2318,21E7,2423,25CF,26A0,2713,2717
icons=$(grep -oP '\\u\{\K[0-9A-F]+' src/window/style/icons.rs | paste -sd,)

subset() { pyftsubset "$1" --unicodes="$2" --layout-features="$3" --no-hinting --output-file="assets/fonts/$4"; }
for weight in Regular Medium SemiBold Bold; do
    subset "/usr/share/fonts/opentype/inter/Inter-$weight.otf" "$letters,$signs" kern "Inter-$weight.otf"
done
subset /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-Regular.ttf "20-7E,A0-FF,$signs" '' JetBrainsMono-Regular.ttf
subset "$1" "$icons" '' Phosphor.ttf
