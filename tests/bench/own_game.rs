//! Edits of a game's wiring, each of which needs new tables.

use std::hint::black_box;

use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use quadrille::Size;
use quadrille::flip::{self, Colour, Game, Goal, Press, Wiring};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::{frames, generated, quickest, report};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// The slowest complete answer while each switch of a 5×5 game gets four random wires, one at a time.
pub fn worst_wiring_edit() -> f64 {
    let size = Size::new(5, 5).unwrap();
    let cells: Vec<_> = size.cells().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut wiring = Wiring::default();
    let mut edits = Vec::new();
    for &switch in &cells {
        for &piece in cells.sample(&mut rng, 4) {
            wiring.switches.entry(switch).or_default().insert(piece);
            edits.push(wiring.clone());
        }
    }
    let answer = |wiring: &Wiring| {
        let game = Game::new(size, Press::Neighbours, wiring).unwrap();
        let board = game.filled(Colour::White).with(cells[0], Colour::Black);
        black_box(flip::shortest_solutions(&board, Goal::White));
        black_box(flip::obstacle_to(&board, Goal::White));
    };
    // Only the tables of the latest few games are kept, so each round makes them all again.
    let mut times = vec![f64::INFINITY; edits.len()];
    for _ in 0..5 {
        for (time, wiring) in times.iter_mut().zip(&edits) {
            *time = time.min(quickest(1, || answer(wiring)));
        }
    }
    times.into_iter().fold(0.0, f64::max)
}

/// The slowest frame of the window while a switch of a 20×20 game gets a wire to each piece of a row.
pub fn measure_frames() {
    let mut window = frames::window(&generated("flip --size 20x20 --count 1"));
    for name in ["Size and rules:", "Your own game…", "Switches"] {
        let is_control = |node: &egui_kittest::kittest::AccessKitNode| {
            let label = node.label().unwrap_or_default();
            label.starts_with(name) && matches!(node.role(), Role::Button | Role::RadioButton)
        };
        window.get_by(is_control).click();
        window.run_steps(4);
    }
    let mut slowest: f64 = 0.0;
    for column in 'A'..='T' {
        let cell = format!("{column}10,");
        window.get_by_label_contains(&cell).click_accesskit();
        loop {
            slowest = slowest.max(quickest(1, || window.step()));
            if !window.state().is_working() {
                break;
            }
        }
    }
    report(
        "The slowest frame while a 20×20 game is wired",
        slowest,
        "a frame at 60 Hz",
        FRAME_SECONDS,
    );
}
