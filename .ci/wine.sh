#!/usr/bin/env bash
# wine.sh [EXE]: makes the Windows zip, unpacks it, and tries a command and the window under Wine.
# With no EXE it cross-builds one with MinGW, which needs rustup.
#
# For trying Test by hand: Wine's debugger holds a crashed program, so that the run counts as too slow,
# unless the value Debugger in HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug is empty.
# Wine 8 also gives a stack overflow the exit status 0.
set -euo pipefail
project=$(realpath "$(dirname "$0")/..")
bash "$project/.ci/install.sh" wine wine64 gcc-mingw-w64-x86-64-win32 p7zip-full openssl

exe=${1:-}
if [[ -z $exe ]]; then
    target=x86_64-pc-windows-gnu
    rustup target add "$target"
    cargo build --locked --release --manifest-path "$project/Cargo.toml" --target "$target"
    exe=${CARGO_TARGET_DIR:-$project/target}/$target/release/quadrille.exe
fi
zip=$project/$(bash "$project/.ci/package.sh" "$exe")

source "$project/.ci/desktop.sh" "$exe"
# The overrides keep Wine from offering to download Mono and Gecko.
export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
mkdir "$WINEPREFIX"
# The clean-up ends this job and waits for it. Wine's own services outlive a server that is only
# signalled, so it is told to end them.
(
    trap 'wineserver --kill' TERM
    wineserver --foreground --persistent &
    wait
    wait
) &
started+=($!)
wineboot --init

# Windows 10 has this library and Wine 8 does not. Without it, a Rust program exits with status 53.
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" -x c - -ladvapi32 <<'END'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
END

7z x -bso0 -bsp0 -o"$WINEPREFIX/drive_c/Any folder" "$zip"
cd "$WINEPREFIX/drive_c/Any folder"/quadrille-*

echo "The command solves a file"
answer=$(wine quadrille.exe solve assets/examples/flip-sample.in)
expect test "$answer" = 4

echo "The window opens that file, solves it and quits"
wine quadrille.exe assets/examples/flip-sample.in &
app=$!
activate '^flip-sample.in - Quadrille$'
copies_answer() {
    keys ctrl+shift+c
    [[ $(clipboard) == 4* ]]
}
eventually copies_answer
quit

echo "wine: 2 passed, 0 failed"
