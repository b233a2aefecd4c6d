//! The choice in the toolbar of what a click on a Flip board does.

use egui::Ui;

use crate::language::say;
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, fonts};
use crate::window::widgets::{self, Button};

/// A row of this width has room for both choices of what a click does, beside all the tools.
const WIDE_ROW: f32 = 790.0;

/// Each value of `Settings::click_presses`, with its name.
fn click_choices() -> [(bool, String); 2] {
    [
        (false, say!("click-recolours")),
        (true, say!("click-presses")),
    ]
}

fn click_switch_width(ui: &Ui) -> f32 {
    let label = widgets::text_width(ui, &say!("click-name"), &fonts::regular(BODY));
    label + ui.spacing().item_spacing.x + widgets::switch_width(ui, &click_choices())
}

fn click_button(model: &ModelLink) -> Button {
    let chosen = if model.session.settings().click_presses {
        say!("click-presses")
    } else {
        say!("click-recolours")
    };
    let spoken = say!("click-button", choice = &chosen);
    Button::soft(chosen).with_arrow().spoken_as(spoken)
}

/// What a click does: a switch in a wide row, and a menu in a narrow one.
pub fn choice_ui(ui: &mut Ui, model: &mut ModelLink) {
    let mut settings = model.session.settings();
    let name = say!("click-name");
    let chosen = if is_wide(ui) {
        widgets::muted_ui(ui, &name);
        widgets::switch_ui(ui, &name, settings.click_presses, &click_choices())
    } else {
        let button = ui.add(click_button(model)).on_hover_text(say!("click-tip"));
        widgets::choices_menu_ui(&button, settings.click_presses, &click_choices())
    };
    if let Some(click_presses) = chosen {
        settings.click_presses = click_presses;
        model.send(Command::Settings(settings));
    }
}

pub fn choice_width(ui: &Ui, model: &ModelLink) -> f32 {
    if is_wide(ui) {
        click_switch_width(ui)
    } else {
        click_button(model).width(ui)
    }
}

fn is_wide(ui: &Ui) -> bool {
    ui.max_rect().width() >= WIDE_ROW
}
