//! The form for a generated puzzle.

use egui::{Slider, Ui};

use super::{close_ui, confirm_ui};
use crate::flip::Tree;
use crate::model::{Command, Recipe, on_tab};
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::widgets;

pub(super) fn new_puzzle_ui(ui: &mut Ui, recipe: &mut Recipe, pass: &mut Pass) {
    let size = on_tab!(pass.session, |tab| tab.content().board().size());
    widgets::muted(
        ui,
        format!(
            "A {size} {} puzzle under the current rules. Undo, in Set up, brings back what is open now.",
            pass.session.shown
        ),
    );
    let slider_ui = |ui: &mut Ui, name: &str, slider: Slider| {
        ui.horizontal(|ui| {
            let label = ui.label(name);
            ui.spacing_mut().slider_width = 220.0;
            ui.visuals_mut().widgets.inactive.bg_fill = Colours::of(ui).outline;
            ui.add(slider).labelled_by(label.id);
        });
    };
    match recipe {
        Recipe::Flip { presses } => {
            let most =
                Tree::of(size, pass.session.flip.content().rules).map_or(size.area(), |tree| tree.layers().len() - 1);
            slider_ui(ui, "Presses", Slider::new(presses, 1..=most));
            widgets::note(ui, "Its shortest solution will have exactly this many presses.");
        }
        Recipe::Numbers { clues, unique } => {
            slider_ui(ui, "Clues", Slider::new(clues, 0..=size.area()));
            ui.checkbox(unique, "Exactly one solution");
        }
    }
    ui.horizontal(|ui| {
        confirm_ui(ui, "Make it", Command::Generate(*recipe), pass);
        close_ui(ui, "Cancel");
    });
}
