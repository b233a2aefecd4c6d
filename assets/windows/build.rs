//! Puts the icon into the Windows executable. For other systems it does nothing.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The icon as a compiled resource. `.ci/icon.sh` makes it.
const ICON: &str = "assets/windows/icon.res";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if cargo_variable("CARGO_CFG_TARGET_OS") != "windows" {
        return;
    }
    let icon = Path::new(&cargo_variable("CARGO_MANIFEST_DIR")).join(ICON);
    if cargo_variable("CARGO_CFG_TARGET_ENV") == "msvc" {
        // Microsoft's linker reads a resource as it is.
        link(&icon);
        return;
    }
    match convert_to_object(&icon) {
        Some(object) => link(&object),
        None => println!("cargo::warning=quadrille.exe gets no icon, as windres could not be run"),
    }
}

fn cargo_variable(name: &str) -> String {
    env::var(name).expect("Cargo sets this variable for a build script")
}

fn link(file: &Path) {
    println!("cargo::rustc-link-arg-bins={}", file.display());
}

/// The GNU linker reads only object files.
fn convert_to_object(resource: &Path) -> Option<PathBuf> {
    let object = Path::new(&cargo_variable("OUT_DIR")).join("icon.o");
    let (prefix, format) = match cargo_variable("CARGO_CFG_TARGET_ARCH").as_str() {
        "x86_64" => ("x86_64", "pe-x86-64"),
        "x86" => ("i686", "pe-i386"),
        _ => return None,
    };
    for windres in [&format!("{prefix}-w64-mingw32-windres"), "windres"] {
        let mut command = Command::new(windres);
        command.args(["--target", format]);
        command.arg(resource).arg(&object);
        if command.status().is_ok_and(|status| status.success()) {
            return Some(object);
        }
    }
    None
}
