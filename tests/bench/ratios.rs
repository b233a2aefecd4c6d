//! Quadrille against plain methods and an empty window, as ratios within one run.

mod baselines;
mod engines;
mod frames;
mod lesson;
mod own_game;
mod tester;
#[cfg(target_os = "linux")]
mod window;

use std::hint::black_box;
use std::time::Instant;

fn main() {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|argument| argument == window::BE_EMPTY) {
        return window::show_empty();
    }
    if std::env::args().any(|argument| argument == lesson::ONLY_THE_LESSON) {
        return lesson::measure();
    }
    let parts: &[(&str, fn())] = &[
        ("engines", engines::measure),
        ("reading", engines::measure_reading),
        ("lesson", lesson::measure_in_a_new_process),
        ("frames", frames::measure),
        ("frames", own_game::measure_frames),
        ("tester", tester::measure),
        #[cfg(target_os = "linux")]
        ("window", window::measure),
    ];
    // Cargo passes a flag of its own. Any other argument names a part.
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    wanted.retain(|argument| !argument.starts_with("--"));
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|own| own == name) {
            measure();
        }
    }
}

/// The seconds that the quickest of some runs takes. Noise only ever adds time.
fn quickest<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn report(what: &str, seconds: f64, baseline: &str, baseline_seconds: f64) {
    let shown = |seconds: f64| match seconds {
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    };
    let ratio = match baseline_seconds / seconds {
        faster @ 100.0.. => format!("{faster:.0} times as fast"),
        faster => format!("{:.2} of its time", 1.0 / faster),
    };
    println!(
        "{what}: {}\n    against {baseline}: {}, so {ratio}",
        shown(seconds),
        shown(baseline_seconds)
    );
}

/// What `quadrille generate` prints for these arguments.
fn generated(arguments: &str) -> Vec<u8> {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command
        .arg("generate")
        .args(arguments.split(' '))
        .args(["--seed", "1"])
        .output()
        .unwrap()
        .stdout
}
