//! What Test puts into the window's parts.

use egui::{Align, CursorIcon, Id, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::cards::{board_ui, error_ui, failure_ui, has_long_answers};
use super::program_bar::program_bar_ui;
use super::state::{ProgramTest, ShownFailure, TestState};
use super::{TestCommand, panel};
use crate::judge::tester::{Failure, Progress, words as testing};
use crate::language::say;
use crate::puzzles::Answer;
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
/// The board and its cards stay together in a wide window.
const WIDEST_FAILURE: f32 = 1.75;

impl ModeView for ProgramTest {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        picture_ui(ui, area, self, model)
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        panel::panel_ui(ui, self, model);
    }

    fn tools(&self, ui: &Ui, _model: &ModelLink) -> Vec<(Button, Intent)> {
        let check = Button::flat(Action::CheckOutput.label()).with_icon(icons::CHECK_OUTPUT);
        let shortcut = Action::CheckOutput.shortcut(ui.ctx());
        vec![(check.with_shortcut(shortcut), Intent::ShowCheck)]
    }
}

/// Returns the sentence that goes under the picture.
fn picture_ui(ui: &mut Ui, area: Rect, test: &ProgramTest, model: &mut ModelLink) -> String {
    let bar = program_bar_ui(ui, area.with_min_y(area.top() + 4.0), test, model);
    let area = area.with_min_y(bar.bottom() + GAP);
    match test.state() {
        TestState::NotRun if test.program().is_none() => {
            notice_ui(ui, area, icons::OPEN, say!("test-drop"), say!("test-kinds"));
            choose_on_click_ui(ui, area, model);
        }
        TestState::NotRun | TestState::Stopped(_) => {
            let title = say!("test-press-run");
            notice_ui(ui, area, icons::RUN, title, say!("test-no-sandbox"));
        }
        TestState::Running(progress) => progress_ui(ui, area, progress),
        TestState::NotTested(error) => error_ui(ui, area, error),
        TestState::Finished(findings) => match (&findings.report.simplest, test.shown_failure()) {
            (Some(failure), Some(shown)) => {
                board_and_cards_ui(ui, area, failure, shown, model);
                return sentence(failure, shown, model);
            }
            _ => notice_ui(ui, area, icons::CHECK, say!("test-passed"), String::new()),
        },
    }
    String::new()
}

/// The invitation to choose a program does what the button above it does.
fn choose_on_click_ui(ui: &Ui, area: Rect, model: &mut ModelLink) {
    let rect = Rect::from_center_size(area.center(), vec2(NOTICE_WIDTH, NOTICE_HEIGHT));
    let response = ui.interact(rect, Id::unique("choose a program"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, say!("purpose-program")));
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        model.send(TestCommand::Choose);
    }
}

fn centred_ui(ui: &mut Ui, area: Rect, content: impl FnOnce(&mut Ui)) {
    let size = vec2(NOTICE_WIDTH, NOTICE_HEIGHT).min(area.size());
    let rect = Rect::from_center_size(area.center(), size);
    region(ui, "test notice", rect, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), content);
    });
}

fn notice_ui(ui: &mut Ui, area: Rect, icon: char, title: String, text: String) {
    let colours = palette(ui);
    let colour = if icon == icons::CHECK {
        colours.good
    } else {
        colours.muted
    };
    centred_ui(ui, area, |ui| {
        let (_, rect) = ui.allocate_space(vec2(48.0, 48.0));
        widgets::paint_icon(ui, rect.center(), icon, 44.0, colour);
        ui.label(RichText::new(title).font(fonts::semibold(18.0)));
        if !text.is_empty() {
            widgets::muted_ui(ui, text);
        }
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

fn board_and_cards_ui(
    ui: &mut Ui,
    area: Rect,
    failure: &Failure,
    shown: &ShownFailure,
    model: &mut ModelLink,
) {
    let width = area.width().min(WIDEST_FAILURE * area.height() + 80.0);
    let area = Rect::from_center_size(area.center(), vec2(width, area.height()));
    let cards_width = if has_long_answers(failure) {
        (0.5 * width).clamp(180.0, 360.0)
    } else {
        (0.36 * width).clamp(180.0, 320.0)
    };
    let (board, cards) = area.split_left_right_at_x(area.right() - cards_width);
    board_ui(ui, board, shown, model);
    failure_ui(ui, cards, failure, model);
}

fn sentence(failure: &Failure, shown: &ShownFailure, model: &ModelLink) -> String {
    if let Some(route) = &shown.route
        && (route.playback.is_moving() || route.playback.begun() > 0)
    {
        return flip::step_sentence(route, look_key(model.look()));
    }
    let count = failure.cases.len();
    match shown.answer {
        _ if count > 1 => say!("test-say-case", number = shown.index + 1, count = count),
        Answer::Presses(count) => say!("test-say-presses", count = count),
        Answer::Board(_) => say!("test-say-solution"),
        Answer::Impossible => say!("test-say-impossible"),
        Answer::Undetermined => say!("test-say-undetermined"),
    }
}
