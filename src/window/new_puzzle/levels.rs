//! The choice of a level, for new puzzles and for a worksheet.

use egui::{Ui, vec2};

use super::recipe::has_level;
use crate::language::say;
use crate::level::Level;
use crate::puzzles::Case;
use crate::window::widgets;

/// `other` names the last choice, which is no level. A level that boards like this one cannot have
/// is shown, but cannot be chosen.
pub fn levels_ui(ui: &mut Ui, chosen: &mut Option<Level>, like: Case, other: String) {
    let mut choices = Vec::new();
    for level in Level::ALL {
        choices.push((Some(level), crate::puzzles::words::name(level)));
    }
    choices.push((None, other));
    let size = vec2(widgets::shared_width(ui, choices.len()), 32.0);
    ui.horizontal(|ui| {
        for (choice, label) in choices {
            let exists = choice.is_none_or(|level| has_level(like, level));
            let button = ui.add_enabled_ui(exists, |ui| {
                widgets::choice_ui(ui, size, &label, &label, choice == *chosen)
            });
            if button.inner {
                *chosen = choice;
            }
            if !exists {
                button.response.on_hover_text(say!("new-level-missing"));
            }
        }
    });
}
