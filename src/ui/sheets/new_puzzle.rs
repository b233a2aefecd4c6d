//! The form for a generated puzzle.

use egui::{Key, Slider, Ui};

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
            ui.add(slider).labelled_by(label.id).has_focus()
                && ui.input(|input| input.key_pressed(Key::Enter))
        })
        .inner
    };
    let is_entered;
    match recipe {
        Recipe::Flip { presses } => {
            let most = Tree::of(size, pass.session.flip.content().rules)
                .map(|tree| tree.layers().len() - 1);
            is_entered = slider_ui(
                ui,
                "Presses",
                Slider::new(presses, 1..=most.unwrap_or(size.area())),
            );
            let doubt = if most.is_none() {
                " At some sizes, no board needs the highest counts."
            } else {
                ""
            };
            widgets::note(
                ui,
                format!("Its shortest solution will have exactly this many presses.{doubt}"),
            );
        }
        Recipe::Numbers { clues, unique } => {
            is_entered = slider_ui(ui, "Clues", Slider::new(clues, 0..=size.area()));
            ui.checkbox(unique, "Exactly one solution");
        }
    }
    if is_entered {
        pass.send(Command::Generate(*recipe));
        ui.close();
    }
    ui.horizontal(|ui| {
        confirm_ui(ui, "Make it", Command::Generate(*recipe), pass);
        close_ui(ui, "Cancel");
    });
}
