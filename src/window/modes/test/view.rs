//! What Test puts into the window's parts.

use egui::{Align, Layout, Rect, Response, RichText, Ui, vec2};

use super::boards::boards_ui;
use super::cards::{error_ui, failure_ui, has_long_answers, sample_ui};
use super::findings::{Findings, Presses, ShownFailure};
use super::program_bar::program_bar_ui;
use super::state::{ProgramTest, TestState};
use super::{TestChoices, TestCommand, panel, words};
use crate::judge::tester::{Progress, words as testing};
use crate::language::say;
use crate::window::actions::Action;
use crate::window::boards::flip;
use crate::window::boards::words::look_key;
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::ModeView;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{self, Button, region};

const GAP: f32 = 10.0;
const NOTICE_WIDTH: f32 = 400.0;
const NOTICE_HEIGHT: f32 = 150.0;
/// The sentences under the sample.
const ADVICE_HEIGHT: f32 = 56.0;
/// The board and its cards stay together in a wide window.
const WIDEST_FAILURE: f32 = 1.75;

impl ModeView for ProgramTest {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        let bar = program_bar_ui(ui, area.with_min_y(area.top() + 4.0), self, model);
        let area = area.with_min_y(bar.bottom() + GAP);
        match self.state() {
            TestState::NotRun | TestState::Stopped(_) => invitation_ui(ui, area, self),
            TestState::Running(progress) => progress_ui(ui, area, progress),
            TestState::NotTested(error) => error_ui(ui, area, error),
            TestState::Finished(findings) => match findings.shown() {
                Some(shown) => {
                    boards_and_cards_ui(ui, area, shown, model);
                    return sentence(findings, shown, model);
                }
                None => passed_ui(ui, area),
            },
        }
        String::new()
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        panel::panel_ui(ui, self, model);
    }

    fn tools(&self, ui: &Ui, _model: &ModelLink) -> Vec<(Button, Intent)> {
        let check = Button::flat(Action::CheckOutput.label()).with_icon(icons::CHECK_OUTPUT);
        let shortcut = Action::CheckOutput.shortcut(ui.ctx());
        vec![(check.with_shortcut(shortcut), Intent::ShowCheck)]
    }

    /// A judge's problem brings its own size and rules, so its name takes the place of the tab's.
    fn menu_button(&self, _ui: &Ui, _room: f32) -> Option<Button> {
        let problem = self.problem();
        let spoken = say!("test-problem-button", name = words::long_name(&problem));
        let button = Button::soft(problem.judge.to_owned()).with_arrow();
        problem.has_judge().then(|| button.spoken_as(spoken))
    }

    fn menu_ui(&self, button: &Response, model: &mut ModelLink) {
        let current = self.problem();
        let mut choices = Vec::new();
        for problem in TestChoices::offered(current.puzzle()) {
            choices.push((problem.name, words::long_name(problem)));
        }
        if let Some(name) = widgets::choices_menu_ui(button, current.name, &choices) {
            model.send(TestCommand::Problem(name));
        }
    }
}

/// The sample, and under it what to do next.
fn invitation_ui(ui: &mut Ui, area: Rect, test: &ProgramTest) {
    let above_advice = area.with_max_y(area.bottom() - ADVICE_HEIGHT);
    let cards = match test.sample() {
        Some(Ok(sample)) => sample_ui(ui, above_advice, sample),
        Some(Err(error)) => return error_ui(ui, area, error),
        // It is still being made.
        None => above_advice,
    };
    let advice = area.with_min_y(cards.bottom() + 1.6 * GAP);
    region(ui, "test advice", advice, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            if test.program().is_some() {
                ui.label(RichText::new(say!("test-press-run")).font(fonts::semibold(16.0)));
                widgets::muted_ui(ui, say!("test-no-sandbox"));
            } else {
                widgets::muted_ui(ui, say!("test-drop"));
            }
        });
    });
}

fn centred_ui(ui: &mut Ui, area: Rect, content: impl FnOnce(&mut Ui)) {
    let size = vec2(NOTICE_WIDTH, NOTICE_HEIGHT).min(area.size());
    let rect = Rect::from_center_size(area.center(), size);
    region(ui, "test notice", rect, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), content);
    });
}

fn passed_ui(ui: &mut Ui, area: Rect) {
    centred_ui(ui, area, |ui| {
        let (_, rect) = ui.allocate_space(vec2(48.0, 48.0));
        widgets::paint_icon(ui, rect.center(), icons::CHECK, 44.0, palette(ui).good);
        ui.label(RichText::new(say!("test-passed")).font(fonts::semibold(18.0)));
    });
}

fn progress_ui(ui: &mut Ui, area: Rect, progress: &Progress) {
    let colours = palette(ui);
    let share = progress.table.tried() as f32 / progress.table.total().max(1) as f32;
    centred_ui(ui, area, |ui| {
        ui.add_space(48.0);
        ui.label(RichText::new(testing::progress(progress)).font(fonts::medium(16.0)));
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), 6.0));
        let done = track.with_max_x(track.left() + share * track.width());
        ui.painter().rect_filled(track, 3.0, colours.hover);
        ui.painter().rect_filled(done, 3.0, colours.accent);
    });
}

fn boards_and_cards_ui(ui: &mut Ui, area: Rect, shown: &ShownFailure, model: &mut ModelLink) {
    let has_two_boards = shown.route(Presses::Own).is_some();
    let mut width = area.width();
    if !has_two_boards {
        width = width.min(WIDEST_FAILURE * area.height() + 80.0);
    }
    let area = Rect::from_center_size(area.center(), vec2(width, area.height()));
    let cards_width = match (has_two_boards, has_long_answers(&shown.run)) {
        (true, true) => (0.41 * width).clamp(220.0, 360.0),
        (true, false) => (0.25 * width).clamp(180.0, 320.0),
        (false, true) => (0.5 * width).clamp(180.0, 360.0),
        (false, false) => (0.36 * width).clamp(180.0, 320.0),
    };
    let (boards, cards) = area.split_left_right_at_x(area.right() - cards_width);
    boards_ui(ui, boards, shown, model);
    failure_ui(ui, cards, &shown.run, model);
}

fn sentence(findings: &Findings, shown: &ShownFailure, model: &ModelLink) -> String {
    if let Some(sentence) = words::unfinished(shown) {
        return sentence;
    }
    if let Some(route) = shown.route(shown.watched)
        && (route.playback.is_moving() || route.playback.begun() > 0)
    {
        return flip::step_sentence(route, look_key(shown.look(model.look())));
    }
    words::failure(shown, findings.shows_simplest())
}
