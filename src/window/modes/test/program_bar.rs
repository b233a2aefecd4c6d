//! The bar with the program's name, and Run.

use egui::{Label, Rect, RichText, StrokeKind, Ui, vec2};

use super::state::{ProgramTest, TestState};
use super::{Candidate, TestCommand};
use crate::files;
use crate::judge::runner::Language;
use crate::language::say;
use crate::window::actions::Action;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::{CONTROL_HEIGHT, fonts, icons, palette};
use crate::window::widgets::{self, Button, region, row_region};

const PADDING: f32 = 8.0;
const GAP: f32 = 6.0;

/// Stands at the top of the area, and returns the rectangle that it took.
pub fn program_bar_ui(ui: &mut Ui, area: Rect, test: &ProgramTest, model: &mut ModelLink) -> Rect {
    let bar = area.with_max_y(area.top() + CONTROL_HEIGHT + 2.0 * PADDING);
    let row = bar.shrink(PADDING);
    let paste = Button::flat(say!("test-paste"));
    let paste = paste.with_shortcut(Action::Paste.shortcut(ui.ctx()));
    let choose = match test.program() {
        Some(_) => Button::flat(say!("test-choose")),
        None => Button::filled(say!("test-choose")),
    };
    // Run and Stop are equally wide, so that nothing shifts when a test starts.
    let run_width = run_button(say!("test-run-again")).width(ui);
    let (rest, run) = row.split_left_right_at_x(row.right() - run_width);
    let buttons_width = paste.width(ui) + choose.width(ui) + 2.0 * GAP;
    let (name, buttons) = rest.split_left_right_at_x(rest.right() - buttons_width);

    let colours = palette(ui);
    let edge = (1.0, colours.rule);
    ui.painter()
        .rect(bar, 12.0, colours.panel, edge, StrokeKind::Inside);
    let name = name.shrink2(vec2(PADDING, 0.0));
    row_region(ui, "program", name, GAP, |ui| name_ui(ui, test, model));
    row_region(ui, "choose", buttons, GAP, |ui| {
        paste.send(ui, Intent::Paste, model);
        choose.send(ui, TestCommand::Choose, model);
    });
    region(ui, "run", run, |ui| run_ui(ui, test, model));
    bar
}

fn name_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    match test.program() {
        None => {
            widgets::muted_ui(ui, say!("test-no-program"));
        }
        Some(Candidate::File(path)) => {
            let text = RichText::new(files::name(path)).font(fonts::mono(13.0));
            let label = Label::new(text).truncate().show_tooltip_when_elided(false);
            ui.add(label).on_hover_text(files::shown(path));
        }
        Some(Candidate::Pasted { source, language }) => {
            // The label comes last, so that it is what gets cut in a narrow window.
            language_ui(ui, *language, model);
            let text = say!("test-pasted", count = source.lines().count());
            ui.add(Label::new(text).truncate());
        }
    }
}

/// The language of pasted code is a guess, so the user can correct it.
fn language_ui(ui: &mut Ui, current: Language, model: &mut ModelLink) {
    let choices = Language::ALL.map(|language| (language, language.name().to_owned()));
    let name = current.name();
    let button = Button::soft(name.to_owned()).with_arrow().small();
    let response = ui.add(button.spoken_as(say!("test-language", name = name)));
    if let Some(language) = widgets::choices_menu_ui(&response, current, &choices) {
        model.send(TestCommand::Language(language));
    }
}

fn run_button(label: String) -> Button {
    Button::filled(label).with_icon(icons::RUN).wide()
}

fn run_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    match test.state() {
        TestState::Running(_) => Button::soft(say!("test-stop"))
            .with_icon(icons::STOP)
            .with_shortcut(say!("key-escape"))
            .wide()
            .send(ui, TestCommand::Stop, model),
        TestState::NotRun => run_button(say!("test-run")).act(ui, Action::RunTest, model),
        _ => run_button(say!("test-run-again")).act(ui, Action::RunTest, model),
    };
}
