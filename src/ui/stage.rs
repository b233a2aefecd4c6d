//! The middle of the window: mode and rules, the board, and what goes under it.

use egui::{Align, Align2, Aligned, FontId, Rect, Ui, vec2};

use super::colours::Colours;
use super::pass::Pass;
use super::tab_view::{Caption, TabView};
use super::theme::{self, CONTROL_HEIGHT};
use super::verbs;
use super::widgets::{self, announce, fitted_line, region};
use crate::model::{Mode, Tab, TabCommand};

const TOOLS_WIDTH: f32 = 86.0;
const CAPTION_LINE: f32 = 19.0;
const GAP: f32 = 8.0;
/// Rows of controls get no wider than this, however wide the window.
const WIDEST: f32 = 860.0;

pub(super) fn stage_ui<S: TabView>(ui: &mut Ui, whole: Rect, tab: &Tab<S>, pass: &mut Pass) {
    let study = tab.study();
    let inner = whole.shrink2(vec2(((whole.width() - WIDEST) / 2.0).max(14.0), GAP));
    let footer_height = (0.22 * inner.height()).clamp(108.0, 150.0).round();
    let (toolbar, rest) = inner.split_top_bottom_at_y(inner.top() + CONTROL_HEIGHT);
    let (rest, footer) = rest.split_top_bottom_at_y(rest.bottom() - footer_height);
    let (middle, caption) = rest.split_top_bottom_at_y(rest.bottom() - 2.0 * CAPTION_LINE - 4.0);
    let middle = middle.with_min_y(middle.top() + GAP);
    let (tools, board) = middle.split_left_right_at_x(middle.left() + TOOLS_WIDTH);

    region(ui, "toolbar", toolbar, |ui| {
        ui.horizontal(|ui| toolbar_ui(ui, study, pass))
    });
    let board = board.with_min_x(board.left() + GAP);
    let lines = region(ui, "board", middle, |ui| study.board_ui(ui, board, pass));
    region(ui, "tools", tools.with_min_y(tools.top() + 20.0), |ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.vertical_centered_justified(|ui| tools_ui(ui, study, pass));
    });
    region(ui, "caption", caption, |ui| caption_ui(ui, &lines));
    region(ui, "footer", footer, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if let Some(playback) = study.playback() {
            widgets::transport_ui(ui, &playback, pass);
        }
        study.footer_ui(ui, pass);
    });
}

fn toolbar_ui(ui: &mut Ui, study: &impl TabView, pass: &mut Pass) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for (mode, label) in [(Mode::SetUp, "Set up"), (Mode::TryIt, "Try it")] {
        let button = egui::Button::new(label)
            .selected(study.mode() == mode)
            .min_size(vec2(72.0, 0.0));
        widgets::act(ui, button, TabCommand::Mode(mode), pass);
    }
    ui.spacing_mut().item_spacing.x = 6.0;
    Aligned::new(Align2::RIGHT_TOP).show(ui, |ui| {
        ui.add_enabled_ui(study.mode() == Mode::SetUp, |ui| study.rules_ui(ui, pass));
    });
}

fn tools_ui(ui: &mut Ui, study: &impl TabView, pass: &mut Pass) {
    if study.mode() == Mode::TryIt {
        widgets::verb_button(ui, verbs::HINT, pass);
    }
    study.tools_ui(ui, pass);
    if study.mode() == Mode::TryIt {
        widgets::verb_button(ui, verbs::UNDO, pass);
        widgets::button(ui, "Restart", TabCommand::Restart, pass);
    }
}

fn caption_ui(ui: &mut Ui, caption: &Caption) {
    let colours = Colours::of(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    announce(&fitted_line(
        ui,
        &caption.state,
        theme::bold(13.5),
        colours.accent,
        CAPTION_LINE,
        Align::Center,
    ));
    fitted_line(
        ui,
        &caption.help,
        FontId::proportional(13.0),
        colours.muted,
        CAPTION_LINE,
        Align::Center,
    );
}
