//! Jumping about in a long search: the number sample, tested only on a full board.

use std::process::Command;
use std::{env, fs};

use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use quadrille::{App, Launch};

use crate::{quickest, report};

pub const ONLY_THE_LESSON: &str = "--only-the-lesson";
const STEPS: usize = 707_834;
const JUMPS: usize = 200;
/// The search keeps a checkpoint after this many steps.
const INTERVAL: usize = 1024;

type Window = Harness<'static, App>;

/// A new process has no freed memory that the lesson could take without growing.
pub fn measure_in_a_new_process() {
    let mut command = Command::new(env::current_exe().unwrap());
    let status = command.arg(ONLY_THE_LESSON).status().unwrap();
    assert!(status.success());
}

pub fn measure() {
    let builder = Harness::builder().with_size([1200.0, 780.0]);
    let mut window =
        builder.build_eframe(|creation| App::new(&creation.egui_ctx, Launch::default()));
    press(&mut window, Modifiers::COMMAND, Key::Num2);
    let ordinary_frame = quickest(400, || window.step());
    let memory_before = resident_mib("VmRSS:");

    press(&mut window, Modifiers::COMMAND, Key::F);
    press(&mut window, Modifiers::NONE, Key::M);
    let mut worst_jump: f64 = 0.0;
    for index in 1..=JUMPS {
        // The step just before a checkpoint is the furthest from the one that it is replayed from.
        let step = index * STEPS / JUMPS / INTERVAL * INTERVAL - 1;
        let mut seconds = f64::INFINITY;
        for _ in 0..3 {
            ask_for_step(&window, 0);
            jump(&mut window);
            ask_for_step(&window, step);
            seconds = seconds.min(quickest(1, || jump(&mut window)));
        }
        worst_jump = worst_jump.max(seconds);
    }
    window.get_by_label("707,583 of 707,834");

    let what = "The worst jump among a search's 707,834 steps";
    report(what, worst_jump, "an ordinary frame", ordinary_frame);
    match memory_before.zip(resident_mib("VmHWM:")) {
        Some((before, peak)) => println!("    with {:.1} MiB more memory", peak - before),
        None => println!("    Its memory was not measured: this system has no /proc."),
    }
}

fn press(window: &mut Window, modifiers: Modifiers, key: Key) {
    window.key_press_modifiers(modifiers, key);
    window.run_steps(2);
    while window.state().is_working() {
        window.step();
    }
    window.run_steps(2);
}

fn ask_for_step(window: &Window, step: usize) {
    let slider = window.get_by_label("Position");
    slider.set_value_accesskit(step as f64);
}

/// One frame takes the request and finds the step, and the next draws it.
fn jump(window: &mut Window) {
    window.run_steps(2);
}

/// `VmRSS:` is what the process holds now, and `VmHWM:` the most that it has held.
fn resident_mib(field: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once(field)?;
    let kib: f64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}
