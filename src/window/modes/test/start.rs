//! The side panel before a test: the problems, and the options of the chosen one.

use egui::{Align, Id, Layout, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::choices::{Amount, MEMORY_LIMITS_MIB, TIME_LIMITS_SECONDS};
use super::panel::is_window_low;
use super::{ProgramTest, TestChoices, TestCommand, TestOptions, words};
use crate::judge::Problem;
use crate::judge::problems::Body;
use crate::judge::tester::{Form, words as testing};
use crate::language::say;
use crate::puzzles::Case;
use crate::window::boards::pen::Pen;
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::settings::Section;
use crate::window::style::{BODY, CONTROL_HEIGHT, RADIUS, SMALL, fonts, palette};
use crate::window::widgets::{self, Button};

/// Programs print these, so they are not translated.
const COMMON_WORDS: [&str; 3] = ["Impossible", "-1", "inf"];
const LONGEST_FLAGS: usize = 500;
/// The end of a problem's row, where its judge is named.
const JUDGE_WIDTH: f32 = 84.0;

pub fn start_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    let problem = test.problem();
    let problems = TestChoices::offered(problem.puzzle());
    if problems.len() > 1 {
        widgets::section_ui(ui, &say!("test-which-problem"));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for row in problems {
                problem_ui(ui, row, *row == problem, model);
            }
        });
    } else {
        widgets::section_ui(ui, &say!("test-how"));
        ui.label(say!("test-how-program"));
        ui.label(say!("test-how-result"));
    }

    let open = model.tab().case();
    let mut options = test.options();
    let summary = words::summary(&options, options.amount_for(open, &problem));
    let title = say!("test-options");
    let is_open = widgets::foldable_ui(ui, Section::TestOptions, &title, &summary, model);
    let key = Id::unique("whether the options were open");
    let was_open: Option<bool> = ui.data(|data| data.get_temp(key));
    ui.data_mut(|data| data.insert_temp(key, is_open));
    if !is_open {
        return;
    }
    let form = ui.scope(|ui| options_ui(ui, &mut options, &problem, open));
    // They unfold below the edge of most windows.
    if was_open == Some(false) {
        form.response.scroll_to_me(None);
    }
    if options != test.options() {
        model.send(Command::TestOptions(options));
    }
}

fn problem_ui(ui: &mut Ui, problem: &Problem, is_chosen: bool, model: &mut ModelLink) {
    let height = if is_window_low(ui) { 23.0 } else { 30.0 };
    let (rect, slot) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let ground = rect.expand2(vec2(10.0, 0.0));
    let response = ui.interact(ground, slot.id.with("problem"), Sense::click());
    if response.clicked() {
        model.send(TestCommand::Problem(problem.name));
    }
    let spoken = words::long_name(problem);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &spoken));

    let colours = palette(ui);
    if is_chosen {
        ui.painter().rect_filled(ground, RADIUS, colours.selection);
    } else if response.hovered() {
        ui.painter().rect_filled(ground, RADIUS, colours.control);
    }
    let mut title = rect;
    if problem.has_judge() {
        title.max.x -= JUDGE_WIDTH;
    }
    Pen::new(ui, fonts::regular(BODY), colours.text).left(title, &words::title(problem));
    Pen::muted(ui, SMALL).right(rect, problem.judge);
}

fn options_ui(ui: &mut Ui, options: &mut TestOptions, problem: &Problem, open: Case) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let amounts = Amount::offered(open, problem);
    let amount = options.amount_for(open, problem);
    if let Some(amount) = menu_ui(ui, say!("test-amount"), amount, &amounts, words::amount) {
        options.amount = amount;
    }
    let (name, limits) = (say!("test-time-limit"), &TIME_LIMITS_SECONDS);
    if let Some(seconds) = menu_ui(ui, name, options.seconds, limits, words::time_limit) {
        options.seconds = seconds;
    }
    let (name, limits) = (say!("test-memory-limit"), &MEMORY_LIMITS_MIB);
    let written = |mib: u32| testing::mebibytes(mib.into());
    if let Some(mib) = menu_ui(ui, name, options.memory_mib, limits, written) {
        options.memory_mib = mib;
    }
    if !problem.has_judge() {
        own_form_ui(ui, options, problem);
    }

    ui.add_space(4.0);
    let flags = TextEdit::singleline(&mut options.flags).char_limit(LONGEST_FLAGS);
    let flags = flags.hint_text(say!("test-flags-hint")).margin(7);
    ui.add(flags.desired_width(f32::INFINITY))
        .accessible_name(say!("test-flags"));
    ui.checkbox(&mut options.sanitize, say!("test-sanitize"));
    if matches!(problem.output.body, Body::Numbers | Body::Grid) {
        ui.checkbox(&mut options.any_solution, say!("test-judge-any"));
    }
    ui.checkbox(&mut options.strict, say!("test-judge-strict"));
}

/// The form of the input and the word for an impossible board, where no judge has fixed them.
fn own_form_ui(ui: &mut Ui, options: &mut TestOptions, problem: &Problem) {
    let form = options.form.unwrap_or(problem.input.form);
    if let Some(form) = menu_ui(ui, say!("test-form"), form, &Form::ALL, words::form) {
        options.form = Some(form);
    }
    let judging = options.judging();
    let written = |word: &str| widgets::shortened(&testing::excerpt(word), 12);
    let (name, word) = (say!("test-judge-word"), judging.impossible_word());
    if let Some(word) = menu_ui(ui, name, word, &COMMON_WORDS, written) {
        options.impossible_word = Some(word.to_owned());
    }
}

/// An option's name, and beside it a button with its choices. Returns the one that was picked.
fn menu_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: String,
    current: T,
    choices: &[T],
    written: impl Fn(T) -> String,
) -> Option<T> {
    let spoken = say!("test-fact-spoken", name = &name, value = written(current));
    let button = Button::soft(written(current)).with_arrow().small();
    let size = vec2(ui.available_width(), CONTROL_HEIGHT - 4.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let response = ui.add(button.spoken_as(spoken));
        let rest = ui.available_rect_before_wrap();
        Pen::new(ui, fonts::regular(BODY), palette(ui).text).left(rest, &name);
        response
    });
    let choices: Vec<_> = choices.iter().map(|&one| (one, written(one))).collect();
    widgets::choices_menu_ui(&row.inner, current, &choices)
}
