#!/usr/bin/env bash
# Type-checks Quadrille for Windows and macOS. That needs their standard libraries, from rustup or
# else from conda-forge. Where neither has them, it says so and succeeds.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
conda_version=1.96.0
folder=$PWD/target/cross

has_targets() {
    local target libraries
    for target in "${targets[@]}"; do
        libraries=$(rustc --print target-libdir --target "$target")
        compgen -G "$libraries/libstd-*.rlib" >/dev/null || return 1
    done
}

install_with_rustup() {
    command -v rustup >/dev/null || return 1
    timeout 300 rustup target add "${targets[@]}" && has_targets
}

# A standard library suits only the compiler that built it, so this installs a whole toolchain.
install_with_micromamba() {
    command -v micromamba >/dev/null || return 1
    local target packages=("rust=$conda_version")
    for target in "${targets[@]}"; do
        packages+=("rust-std-$target=$conda_version")
    done
    timeout 900 micromamba create --quiet --yes --prefix "$folder/toolchain" \
        --override-channels --channel conda-forge "${packages[@]}" || return 1
    # Bash remembers where it found the other rustc.
    hash -r
    has_targets
}

# The folder exists only once micromamba has filled it.
PATH=$folder/toolchain/bin:$PATH
if ! has_targets && ! install_with_rustup && ! install_with_micromamba; then
    echo "SKIPPED: Windows and macOS were not type-checked." \
        "Neither rustup nor micromamba could install ${targets[*]}."
    exit 0
fi

for target in "${targets[@]}"; do
    cargo check --release --locked --target "$target"
done
echo "Windows and macOS are type-checked."
