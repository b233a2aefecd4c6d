#!/usr/bin/env bash
# package.sh [BINARY]: makes this system's packages in target/packages, each with a checksum.
# With no BINARY it builds one. A BINARY that ends in .exe gives the Windows zip on any system.
#
#   Debian, Ubuntu   A .deb and a .tar.gz. They need a glibc as new as that of the system that builds them.
#                    DEBFULLNAME and DEBEMAIL name the maintainer of the .deb.
#   Windows          A .zip. Run this in Git Bash, with 7-Zip's 7z on the PATH.
#   macOS            A .zip with Quadrille.app.
set -euo pipefail
umask 022

binary=${1:-}
[[ -z $binary || $binary == /* ]] || binary=$PWD/$binary
cd "$(dirname "$0")/.."

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
packages=$PWD/target/packages
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$packages"

build() {
    case $(uname) in
    Linux | Darwin)
        cargo build --locked --release --target-dir target
        binary=$PWD/target/release/quadrille
        ;;
    *)
        # Otherwise the program needs vcruntime140.dll, which Windows does not come with.
        export RUSTFLAGS='-C target-feature=+crt-static'
        cargo build --locked --release --target-dir target --target x86_64-pc-windows-msvc
        binary=$PWD/target/x86_64-pc-windows-msvc/release/quadrille.exe
        ;;
    esac
}

# Copies the manual, the examples and the licences into a folder. They keep their places, so links work.
copy_documents() {
    local folder=$1 target=$2
    mkdir -p "$folder/assets/fonts"
    cp -R README.md LICENSE docs "$folder"
    cp -R assets/examples "$folder/assets"
    cp assets/fonts/LICENSE-* "$folder/assets/fonts"
    {
        echo "Quadrille is built with these Rust crates, each under the licence that is named beside it."
        cargo tree --locked --target "$target" --edges normal,no-proc-macro --prefix none --format '{p}: {l}' |
            sed '1d; s/ (\*)$//' | sort -u
    } >"$folder/CRATES.txt"
}

# Moves a package from the scratch folder to its place. `sha256sum -c NAME.sha256` checks it there.
finish() {
    mv "$scratch/$1" "$packages"
    (cd "$packages" && openssl dgst -sha256 -r "$1" >"$1.sha256")
    echo "target/packages/$1"
}

linux_archive() {
    local name
    name=quadrille-$version-linux-$(uname -m)
    copy_documents "$scratch/$name" host-tuple
    install -s -m755 "$binary" "$scratch/$name/quadrille"
    cp assets/quadrille.desktop assets/quadrille.svg "$scratch/$name/assets"
    tar -C "$scratch" --owner=0 --group=0 -czf "$scratch/$name.tar.gz" "$name"
    finish "$name.tar.gz"
}

debian_package() {
    local root=$scratch/debian/quadrille
    local share=$root/usr/share
    local documents=$share/doc/quadrille
    # The default address is one that is reserved for examples, since Debian's format demands one.
    local maintainer="${DEBFULLNAME:-The Quadrille authors} <${DEBEMAIL:-quadrille@example.org}>"

    install -s -Dm755 "$binary" "$root/usr/bin/quadrille"
    install -Dm644 -t "$share/applications" assets/quadrille.desktop
    install -Dm644 -t "$share/icons/hicolor/scalable/apps" assets/quadrille.svg
    install -Dm644 -t "$share/icons/hicolor/128x128/apps" assets/quadrille.png
    install -Dm644 -t "$share/metainfo" assets/linux/*.metainfo.xml
    mkdir -p "$share/man/man1" "$root/DEBIAN"
    help2man --no-info --name 'solve and explain grid puzzles' "$root/usr/bin/quadrille" |
        gzip -9n >"$share/man/man1/quadrille.1.gz"
    copy_documents "$documents" host-tuple
    tail -n +1 LICENSE assets/fonts/LICENSE-* >"$documents/copyright"

    sed "s/@MAINTAINER@/$maintainer/" assets/linux/control >"$scratch/debian/control"
    printf 'quadrille (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -R)" >"$scratch/debian/changelog"
    gzip -9n <"$scratch/debian/changelog" >"$documents/changelog.gz"
    (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    # These fill in the libraries that the program is linked to, its version and its size.
    (cd "$scratch" && dpkg-shlibdeps "$root/usr/bin/quadrille" && dpkg-gencontrol -P"$root")

    local name
    name=quadrille_${version}_$(dpkg --print-architecture).deb
    dpkg-deb --root-owner-group -Zxz --build "$root" "$scratch/$name" >/dev/null
    finish "$name"
}

windows_zip() {
    local name=quadrille-$version-windows-x86_64
    copy_documents "$scratch/$name" x86_64-pc-windows-msvc
    cp "$binary" "$scratch/$name/quadrille.exe"
    (cd "$scratch" && 7z a -bso0 -bsp0 "$name.zip" "$name")
    finish "$name.zip"
}

macos_bundle() {
    local name
    name=quadrille-$version-macos-$(uname -m)
    local app=$scratch/$name/Quadrille.app
    copy_documents "$scratch/$name" host-tuple
    mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
    install -m755 "$binary" "$app/Contents/MacOS/quadrille"
    sed "s/@VERSION@/$version/" assets/macos/Info.plist >"$app/Contents/Info.plist"
    sips -s format icns assets/quadrille.png --out "$app/Contents/Resources/quadrille.icns" >/dev/null
    # This signature names nobody. Without it, macOS calls a downloaded bundle damaged.
    codesign --force --sign - "$app"
    ditto -c -k --keepParent "$scratch/$name" "$scratch/$name.zip"
    finish "$name.zip"
}

[[ -n $binary ]] || build
if [[ $binary == *.exe ]]; then
    windows_zip
elif [[ $(uname) == Darwin ]]; then
    macos_bundle
else
    bash .ci/install.sh dpkg-dev help2man openssl
    linux_archive
    debian_package
fi
