//! Testing every Flip board, against a loop that only starts the same program as often.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::{quickest, report};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/planted.rs");
const BOARDS: usize = 65_536;

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("planted{}", std::env::consts::EXE_SUFFIX);
    let program = folder.path().join(name);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-O", SOURCE, "-o"]);
    assert!(rustc.arg(&program).status().unwrap().success());

    report(
        "Testing a program on every 4×4 Flip board",
        quickest(1, || test_every_board(&program)),
        "a bare loop that starts it as often on as many cores",
        quickest(1, || start_as_often(&program)),
    );
}

fn test_every_board(program: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.args(["test", "flip", "--all", "--"]).arg(program);
    assert!(command.output().unwrap().status.success());
}

/// The program gets no input, so it has nothing to solve or print.
fn start_as_often(program: &Path) {
    let started = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while started.fetch_add(1, Ordering::Relaxed) < BOARDS {
                    let status = Command::new(program).stdin(Stdio::null()).status();
                    assert!(status.unwrap().success());
                }
            });
        }
    });
}
