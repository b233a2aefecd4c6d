//! The bar with the program's name, the options of the test, and Run.

use std::time::Duration;

use egui::{Label, Rect, RichText, StrokeKind, Ui, vec2};

use super::state::{ProgramTest, TestState};
use super::{Amount, TestCommand};
use crate::files;
use crate::judge::tester::{Form, words as testing};
use crate::language::say;
use crate::window::actions::Action;
use crate::window::intent::ModelLink;
use crate::window::style::{CONTROL_HEIGHT, fonts, icons, palette};
use crate::window::widgets::{self, Button, region, row_region};

const PADDING: f32 = 8.0;
const GAP: f32 = 6.0;
/// A narrower bar has the options on a second row.
const WIDTH_FOR_ONE_ROW: f32 = 790.0;
const TIME_LIMITS: [Duration; 4] = [
    Duration::from_secs(1),
    Duration::from_secs(2),
    Duration::from_secs(5),
    Duration::from_secs(10),
];

/// A button with a list of choices under it.
struct Menu {
    name: String,
    current: TestCommand,
    choices: Vec<(TestCommand, String)>,
    button: Button,
}

/// Stands at the top of the area, and returns the rectangle that it took.
pub fn program_bar_ui(ui: &mut Ui, area: Rect, test: &ProgramTest, model: &mut ModelLink) -> Rect {
    let has_one_row = area.width() >= WIDTH_FOR_ONE_ROW;
    let row_size = vec2(area.width() - 2.0 * PADDING, CONTROL_HEIGHT);
    let first_row = Rect::from_min_size(area.min + vec2(PADDING, PADDING), row_size);
    let menus = menus(test, model);
    // Run and Stop are equally wide, so that nothing shifts when a test starts.
    let run_width = run_button(say!("test-run-again")).width(ui);
    let (mut program, run) = first_row.split_left_right_at_x(first_row.right() - run_width);
    let mut options = first_row.translate(vec2(0.0, CONTROL_HEIGHT + GAP));
    if has_one_row {
        let width: f32 = menus.iter().map(|menu| menu.button.width(ui) + GAP).sum();
        options = program.with_min_x(program.right() - width);
        program.max.x = options.left();
    }
    program.max.x -= GAP;

    let bar = area.with_max_y(options.bottom() + PADDING);
    let colours = palette(ui);
    let edge = (1.0, colours.rule);
    ui.painter()
        .rect(bar, 12.0, colours.panel, edge, StrokeKind::Inside);
    program_ui(ui, program, test, model);
    row_region(ui, "test options", options, GAP, |ui| {
        for menu in menus {
            menu_ui(ui, menu, model);
        }
    });
    region(ui, "run", run, |ui| run_ui(ui, test, model));
    bar
}

fn program_ui(ui: &mut Ui, area: Rect, test: &ProgramTest, model: &mut ModelLink) {
    let choose = match test.program() {
        Some(_) => Button::flat(say!("test-choose")),
        None => Button::filled(say!("test-choose")),
    };
    let (name, button) = area.split_left_right_at_x(area.right() - choose.width(ui));
    let name = name.shrink2(vec2(PADDING, 0.0));
    row_region(ui, "program", name, GAP, |ui| {
        let Some(path) = test.program() else {
            widgets::muted_ui(ui, say!("test-no-program"));
            return;
        };
        widgets::muted_ui(ui, say!("test-program"));
        let text = RichText::new(files::name(path)).font(fonts::mono(13.0));
        let label = Label::new(text).truncate().show_tooltip_when_elided(false);
        ui.add(label).on_hover_text(files::shown(path));
    });
    region(ui, "choose", button, |ui| {
        choose.send(ui, TestCommand::Choose, model)
    });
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

fn menus(test: &ProgramTest, model: &ModelLink) -> [Menu; 3] {
    let like = model.tab().case();
    let mut amounts = Vec::new();
    for amount in Amount::offered(like) {
        amounts.push((TestCommand::Amount(amount), amount_name(amount)));
    }
    let limits = TIME_LIMITS.map(|limit| (TestCommand::TimeLimit(limit), limit_name(limit)));
    let forms = Form::ALL.map(|form| (TestCommand::Form(form), form_description(form)));

    let amount = amount_name(test.amount(like));
    let limit = limit_name(test.time_limit);
    let form = form_name(test.form);
    [
        Menu {
            name: say!("test-amount-spoken", choice = &amount),
            current: TestCommand::Amount(test.amount(like)),
            choices: amounts,
            button: Button::soft(amount).with_arrow(),
        },
        Menu {
            name: say!("test-limit-spoken", choice = &limit),
            current: TestCommand::TimeLimit(test.time_limit),
            choices: limits.into(),
            button: Button::soft(limit).with_arrow(),
        },
        Menu {
            name: say!("test-form-spoken", choice = &form),
            current: TestCommand::Form(test.form),
            choices: forms.into(),
            button: Button::soft(form).with_arrow(),
        },
    ]
}

fn menu_ui(ui: &mut Ui, menu: Menu, model: &mut ModelLink) {
    let is_enabled = model.allows(&menu.current.into());
    let response = ui.add_enabled(is_enabled, menu.button.spoken_as(menu.name));
    if let Some(command) = widgets::choices_menu_ui(&response, menu.current, &menu.choices) {
        model.send(command);
    }
}

fn amount_name(amount: Amount) -> String {
    match amount {
        Amount::Sample(count) => say!("test-amount-sample", count = count),
        Amount::Every => say!("test-amount-every"),
        Amount::OpenCases => say!("test-amount-open"),
    }
}

fn limit_name(limit: Duration) -> String {
    say!("test-limit", time = testing::duration(limit))
}

fn form_name(form: Form) -> String {
    match form {
        Form::Single => say!("test-form-single"),
        Form::Counted => say!("test-form-counted"),
        Form::Stream => say!("test-form-stream"),
    }
}

fn form_description(form: Form) -> String {
    match form {
        Form::Single => say!("test-form-single-long"),
        Form::Counted => say!("test-form-counted-long"),
        Form::Stream => say!("test-form-stream-long"),
    }
}
