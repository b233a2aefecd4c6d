//! What Search puts into the window's parts.

use egui::{Rect, Response, Ui};

use super::state::{Lesson, LessonChoice, SearchCommand};
use super::{names, panel, picture};
use crate::language::say;
use crate::search::{Method, StepSize};
use crate::window::actions::Action;
use crate::window::command::TabCommand;
use crate::window::intent::ModelLink;
use crate::window::modes::{Mode, ModeView};
use crate::window::playback::Playback;
use crate::window::style::icons;
use crate::window::widgets::{self, Button};

/// A narrower bar has the step sizes in a list.
const ROOMY: f32 = 700.0;

impl ModeView for Lesson {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        if !model.is_presenting {
            return picture::picture_ui(ui, area, self, model);
        }
        let code_width = (0.27 * area.width()).max(220.0);
        let (picture, code) = area.split_left_right_at_x(area.right() - code_width);
        panel::code_card_ui(ui, code.with_min_x(code.left() + 10.0), self, model);
        picture::picture_ui(ui, picture, self, model)
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        panel::panel_ui(ui, self, model);
    }

    fn controls_ui(&self, ui: &mut Ui, _area: Rect, model: &mut ModelLink) {
        if let Some(playback) = model.tab().playback() {
            bar_ui(ui, self, &playback, model);
        }
    }

    fn menu_button(&self, ui: &Ui) -> Option<Button> {
        let name = names::long_name(self.choice().method);
        let spoken = say!("lesson-method-button", method = &name);
        let button = Button::soft(name).spoken_as(spoken).with_arrow();
        Some(button.with_shortcut(Action::NextMethod.shortcut(ui.ctx())))
    }

    fn menu_ui(&self, button: &Response, model: &mut ModelLink) {
        let methods =
            Method::of(model.session.shown()).map(|method| (method, names::long_name(method)));
        if let Some(method) = widgets::choices_menu_ui(button, self.choice().method, &methods) {
            model.send(SearchCommand::Watch(self.choice().with_method(method)));
        }
    }
}

/// The way into Search from another mode's panel.
pub fn watch_search_ui(ui: &mut Ui, model: &mut ModelLink) {
    let button = Button::soft(say!("action-search")).with_icon(icons::RUN);
    button
        .wide()
        .send(ui, TabCommand::Play(Mode::Search), model);
}

/// The transport bar, with the step sizes at its end if the method has several.
fn bar_ui(ui: &mut Ui, lesson: &Lesson, playback: &Playback, model: &mut ModelLink) {
    let LessonChoice { method, step_size } = lesson.choice();
    let name_of = |size: StepSize| names::step_size(method, size);
    let sizes: Vec<_> = method
        .step_sizes()
        .iter()
        .map(|&size| (size, name_of(size)))
        .collect();
    if sizes.len() == 1 {
        return widgets::transport_ui(ui, playback, 0.0, model);
    }
    let name = say!("lesson-step-size");
    let chosen = if ui.available_width() >= ROOMY {
        widgets::transport_ui(ui, playback, 68.0 * sizes.len() as f32 + 4.0, model);
        widgets::switch_ui(ui, &name, step_size, &sizes)
    } else {
        widgets::transport_ui(ui, playback, 82.0, model);
        let spoken = say!("lesson-step-size-button", size = name_of(step_size));
        let response = ui.add(
            Button::soft(name_of(step_size))
                .spoken_as(spoken)
                .with_arrow(),
        );
        widgets::choices_menu_ui(&response, step_size, &sizes)
    };
    if let Some(step_size) = chosen {
        model.send(SearchCommand::Watch(LessonChoice { method, step_size }));
    }
}
