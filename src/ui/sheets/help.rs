//! The rules of both puzzles, and every key.

use egui::{Key, RichText, ScrollArea, Ui, vec2};

use crate::ui::{theme, verbs, widgets};

const RULES: [(&str, &str); 2] = [
    (
        "Flip Game",
        "Each piece is black on one side and white on the other. A press turns a piece and those above, below, \
         left and right of it. Make the board one colour with the fewest presses.",
    ),
    (
        "Number Board",
        "Put 1 to 16 in the grid, each once, around the clues, so that every row and column sums to 34. Diagonals \
         count only if switched on. Of several solutions, the answer is the smallest, read row by row. 3×3 takes \
         1 to 9 (sum 15), and 5×5 takes 1 to 25 (sum 65).",
    ),
];

/// The keys that no menu shows.
const KEYS: [(&str, &str); 15] = [
    ("Play or pause", "Space"),
    ("Step back, forward", "Page Up, Page Down"),
    ("Step (no board cursor)", "←  →"),
    ("First, last step", "Home, End"),
    ("Browse number solutions", "The keys for steps"),
    ("Previous, next case", "↑  ↓"),
    ("End playback, dismiss", "Esc"),
    ("Next control", "Tab"),
    ("Move on the board", "←  →  ↑  ↓"),
    ("Recolour (Try it: press)", "Enter"),
    ("Press", "Shift+Enter"),
    ("Enter a number", "0 to 9"),
    ("Make a number a clue", "Enter"),
    ("Clear a cell", "Backspace, Delete"),
    ("Redo, too", "Ctrl+Y"),
];

pub(super) fn help_ui(ui: &mut Ui) {
    let height = ui.ctx().content_rect().height() - 170.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height.min(620.0))
        .show(ui, |ui| {
            let pressed = |key| f32::from(ui.input(|input| input.key_pressed(key)));
            let lines = pressed(Key::ArrowUp) - pressed(Key::ArrowDown)
                + 8.0 * (pressed(Key::PageUp) - pressed(Key::PageDown));
            ui.scroll_with_delta(vec2(0.0, 40.0 * lines));
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (ui, (name, rules)) in columns.iter_mut().zip(RULES) {
                    ui.vertical(|ui| {
                        ui.set_max_width(ui.available_width() - 16.0);
                        ui.label(RichText::new(name).font(theme::bold(theme::BODY)));
                        ui.label(RichText::new(rules).size(13.0));
                    });
                }
            });
            widgets::section(ui, "Keys");
            let named = verbs::ALL.iter().map(|verb| {
                (
                    verb.label.trim_end_matches('…'),
                    widgets::shortcut_name(ui, verb),
                )
            });
            let keys: Vec<_> = KEYS
                .into_iter()
                .map(|(what, key)| (what, key.into()))
                .chain(named)
                .collect();
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (ui, half) in columns.iter_mut().zip(keys.chunks(keys.len().div_ceil(2))) {
                    keys_ui(ui, half);
                }
            });
        });
    ui.horizontal(|ui| {
        super::close_ui(ui, "Close");
        widgets::note(ui, concat!("  Quadrille ", env!("CARGO_PKG_VERSION")));
    });
}

fn keys_ui(ui: &mut Ui, keys: &[(&str, String)]) {
    egui::Grid::new(keys[0].0)
        .min_row_height(18.0)
        .min_col_width(130.0)
        .spacing([12.0, 3.0])
        .show(ui, |ui| {
            for (what, key) in keys {
                ui.small(*what);
                widgets::note(ui, key);
                ui.end_row();
            }
        });
}
