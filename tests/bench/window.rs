//! The real window against an empty one: first frame, memory and idle CPU. It needs an X display with
//! no window manager, as `xvfb-run` gives, and xdotool.

use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::report;

pub const BE_EMPTY: &str = "--be-an-empty-window";
const STARTS: usize = 15;
const IDLE: Duration = Duration::from_secs(5);

pub fn show_empty() {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1200.0, 780.0]);
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    eframe::run_ui_native("Empty", options, |ui, _| {
        drop(egui::CentralPanel::default().show(ui, |_| {}))
    })
    .unwrap();
}

pub fn measure() {
    let Ok((x, screen)) = x11rb::connect(None) else {
        return println!(
            "The real window was not measured: there is no display. Use `xvfb-run cargo bench`."
        );
    };
    let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    x.change_window_attributes(x.setup().roots[screen].root, &watch)
        .unwrap()
        .check()
        .unwrap();
    let state = tempfile::tempdir().unwrap();
    let mut ours = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    let mut empty = Command::new(env::current_exe().unwrap());
    let mut commands = [
        ours.env("XDG_STATE_HOME", state.path()),
        empty.arg(BE_EMPTY),
    ];

    let start = |command: &mut &mut Command| {
        let window = Window::open(&x, command);
        thread::sleep(Duration::from_millis(500));
        [window.first_frame, window.resident_mib()]
    };
    let runs: Vec<_> = (0..STARTS)
        .map(|_| commands.each_mut().map(start))
        .collect();
    let median = |which: usize, figure: usize| {
        let mut values: Vec<f64> = runs.iter().map(|run| run[which][figure]).collect();
        values.sort_by(f64::total_cmp);
        values[STARTS / 2]
    };
    report(
        "The first frame",
        median(0, 0),
        "an empty eframe window",
        median(1, 0),
    );
    let (ours, empty) = (median(0, 1), median(1, 1));
    println!(
        "Memory: {ours:.1} MiB\n    against an empty eframe window: {empty:.1} MiB, so {:+.1} MiB",
        ours - empty
    );

    let window = Window::open(&x, commands[0]);
    thread::sleep(IDLE);
    let before = window.ticks_in(IDLE);
    let id = window.id.to_string();
    assert!(
        Command::new("xdotool")
            .args(["windowfocus", "--sync", &id, "key", "space"])
            .status()
            .unwrap()
            .success()
    );
    let (during, after) = (window.ticks_in(IDLE), window.ticks_in(IDLE));
    println!(
        "CPU clock ticks in {IDLE:?}: {before} idle, {during} during playback, {after} after it"
    );
}

struct Window {
    process: Child,
    id: u32,
    first_frame: f64,
}

impl Window {
    /// Returns once the window is on the screen with something painted in it.
    fn open(x: &RustConnection, command: &mut Command) -> Self {
        let (start, process) = (Instant::now(), command.spawn().unwrap());
        let mut window = Self {
            process,
            id: 0,
            first_frame: 0.0,
        };
        window.id = loop {
            if let Event::MapNotify(mapped) = x.wait_for_event().unwrap() {
                break mapped.window;
            }
        };
        let pixel = || {
            x.get_image(ImageFormat::Z_PIXMAP, window.id, 400, 50, 1, 1, 0xFF_FFFF)
                .unwrap()
                .reply()
        };
        while !pixel().is_ok_and(|image| image.data.iter().any(|&byte| byte != 0)) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "nothing was painted"
            );
            thread::sleep(Duration::from_millis(1));
        }
        window.first_frame = start.elapsed().as_secs_f64();
        window
    }

    fn fact(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).unwrap()
    }

    fn resident_mib(&self) -> f64 {
        let status = self.fact("status");
        status
            .split("VmRSS:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
            / 1024.0
    }

    fn ticks_in(&self, time: Duration) -> u64 {
        let ticks = || {
            self.fact("stat")
                .split(' ')
                .skip(13)
                .take(2)
                .map(|t| t.parse::<u64>().unwrap())
                .sum::<u64>()
        };
        let before = ticks();
        thread::sleep(time);
        ticks() - before
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
