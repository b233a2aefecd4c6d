//! What Test puts into the window's parts.

use egui::{Rect, Ui};

use super::state::ProgramTest;
use super::{panel, picture};
use crate::window::actions::Action;
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::ModeView;
use crate::window::style::icons;
use crate::window::widgets::{self, Button};

impl ModeView for ProgramTest {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        picture::picture_ui(ui, area, self, model)
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        widgets::headline_ui(ui, &panel::headline(self));
        panel::details_ui(ui, self, model);
    }

    fn tools(&self, ui: &Ui, _model: &ModelLink) -> Vec<(Button, Intent)> {
        let check = Button::flat(Action::CheckOutput.label()).with_icon(icons::CHECK_OUTPUT);
        let shortcut = Action::CheckOutput.shortcut(ui.ctx());
        vec![(check.with_shortcut(shortcut), Intent::ShowCheck)]
    }
}
