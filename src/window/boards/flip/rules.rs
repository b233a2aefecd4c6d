//! The size, the press, the goal and the look.

use egui::{Ui, vec2};

use crate::flip::{Board, Goal, Press};
use crate::grid::Size;
use crate::language::say;
use crate::picture::Look;
use crate::window::analysis::FlipAnalysis;
use crate::window::boards::words::{goal_key, press_description, press_name};
use crate::window::command::TabCommand;
use crate::window::document::{Edit, Preset, words};
use crate::window::intent::ModelLink;
use crate::window::modes::Mode;
use crate::window::widgets::{self, Button, choice_ui};

/// For the button that opens them.
pub fn rules_name(analysis: &FlipAnalysis, model: &ModelLink) -> String {
    let goal = goal_key(analysis.goal, model.look());
    let rules = say!("flip-rules-name", size = analysis.board.size(), goal = goal);
    let game = analysis.board.game();
    match (game.press(), game.is_wired()) {
        (Press::Pattern(_), _) | (_, true) => say!("flip-rules-name-own", rules = rules),
        (Press::Wrap, false) => say!("flip-rules-name-wrap", rules = rules),
        (Press::RowColumn, false) => say!("flip-rules-name-row-column", rules = rules),
        (Press::Neighbours, false) => match Preset::matching(model.tab().case(), model.look()) {
            Some(Preset::LightsOut) => words::preset(Preset::LightsOut),
            _ => rules,
        },
    }
}

pub fn rules_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &mut ModelLink) {
    ui.horizontal(|ui| {
        if let Some(size) = size_ui(ui, analysis.board.size()) {
            model.send(Edit::Resize(size));
        }
    });
    widgets::group_label_ui(ui, say!("rules-press"));
    presses_ui(ui, analysis.board, model);
    widgets::group_label_ui(ui, say!("rules-goal"));
    goals_ui(ui, analysis.goal, model);
    widgets::group_label_ui(ui, say!("rules-look"));
    looks_ui(ui, model);

    ui.separator();
    let own_game = Button::soft(say!("own-open")).wide();
    if own_game
        .send(ui, TabCommand::Mode(Mode::OwnGame), model)
        .clicked()
    {
        ui.close();
    }
}

pub fn goals_ui(ui: &mut Ui, current: Goal, model: &mut ModelLink) {
    let goal_name = |goal| say!("goal-choice", goal = goal_key(goal, model.look()));
    let goals = Goal::ALL.map(|goal| (goal, goal_name(goal)));
    if let Some(goal) = widgets::choice_row_ui(ui, Some(current), &goals) {
        model.send(Edit::Goal(goal));
    }
}

pub fn looks_ui(ui: &mut Ui, model: &mut ModelLink) {
    let looks = [
        (Look::Discs, say!("look-discs")),
        (Look::Lights, say!("look-lights")),
    ];
    if let Some(look) = widgets::choice_row_ui(ui, Some(model.look()), &looks) {
        model.send(Edit::Look(look));
    }
}

/// A press that does not suit the size is disabled, with the reason under it.
fn presses_ui(ui: &mut Ui, board: Board, model: &mut ModelLink) {
    let mut unsuitable = Press::ALL.to_vec();
    unsuitable.retain(|&press| board.with_press(press).is_none());
    let button_size = vec2(widgets::shared_width(ui, Press::ALL.len()), 30.0);
    ui.horizontal(|ui| {
        for press in Press::ALL {
            let name = press_name(press);
            let choice = ui.add_enabled_ui(!unsuitable.contains(&press), |ui| {
                choice_ui(ui, button_size, &name, &name, press == board.press())
            });
            if choice.inner {
                model.send(Edit::Press(press));
            }
            choice.response.on_hover_text(press_description(press));
        }
    });
    for press in unsuitable {
        let name = press_name(press);
        let reason = say!("press-unavailable", press = name, size = board.size());
        widgets::note_ui(ui, reason);
    }
}

/// The fields for the rows and columns. Returns a new size once it is entered.
pub fn size_ui(ui: &mut Ui, size: Size) -> Option<Size> {
    let rows = side_ui(ui, &say!("rules-rows"), size.rows());
    ui.add_space(16.0);
    let columns = side_ui(ui, &say!("rules-columns"), size.columns());
    Size::stated(rows, columns).filter(|&chosen| chosen != size)
}

/// A field for the length of one side. Returns the length that it holds now.
fn side_ui(ui: &mut Ui, name: &str, current: usize) -> usize {
    widgets::note_ui(ui, name);
    widgets::number_field_ui(ui, name, current, 1..=Size::MAX_SIDE).unwrap_or(current)
}
