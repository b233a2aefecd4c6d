//! The cost of building a frame, with a short file and with the longest.

use egui_kittest::Harness;
use quadrille::{App, Launch};

use crate::{generated, quickest, report};

pub fn measure() {
    for (name, puzzle) in [("Flip", "flip"), ("number", "numbers")] {
        let mut windows =
            [100_000, 100].map(|cases| window(&generated(&format!("{puzzle} --count {cases}"))));
        let rounds: Vec<_> = (0..20)
            .map(|_| {
                windows
                    .each_mut()
                    .map(|window| quickest(20, || window.step()))
            })
            .collect();
        let [long, short] = [0, 1].map(|which| {
            rounds
                .iter()
                .map(|round| round[which])
                .fold(f64::INFINITY, f64::min)
        });
        report(
            &format!("A frame with 100,000 {name} cases"),
            long,
            "one with 100",
            short,
        );
    }
}

pub fn window(file: &[u8]) -> Harness<'static, App> {
    let builder = Harness::builder().with_size([1200.0, 780.0]);
    let mut window =
        builder.build_eframe(|creation| App::new(&creation.egui_ctx, Launch::default()));
    window.event(egui::Event::Paste(String::from_utf8_lossy(file).into()));
    window.step();
    while window.state().is_working() {
        window.step();
    }
    window
}
