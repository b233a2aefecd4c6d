//! Choosing the method and the size of a step.

use egui::{Response, Ui};

use super::lesson::{Lesson, LessonChoice};
use super::names;
use crate::language::say;
use crate::search::{Method, StepSize};
use crate::window::actions::Action;
use crate::window::command::TabCommand;
use crate::window::intent::ModelLink;
use crate::window::playback::Playback;
use crate::window::widgets;
use crate::window::widgets::Button;

/// A narrower bar has the step sizes in a list.
const ROOMY: f32 = 700.0;

pub fn method_button(ui: &Ui, lesson: &Lesson) -> Button {
    let name = names::long_name(lesson.choice().method);
    let spoken = say!("lesson-method-button", method = &name);
    let button = Button::soft(name).spoken_as(spoken).with_arrow();
    button.with_shortcut(Action::NextMethod.shortcut(ui.ctx()))
}

pub fn method_menu_ui(button: &Response, lesson: &Lesson, model: &mut ModelLink) {
    let methods =
        Method::of(model.session.shown()).map(|method| (method, names::long_name(method)));
    if let Some(method) = widgets::choices_menu_ui(button, lesson.choice().method, &methods) {
        model.send(TabCommand::Watch(lesson.choice().with_method(method)));
    }
}

/// The transport bar, with the step sizes at its end if the method has several.
pub fn bar_ui(ui: &mut Ui, lesson: &Lesson, playback: &Playback, model: &mut ModelLink) {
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
        model.send(TabCommand::Watch(LessonChoice { method, step_size }));
    }
}
