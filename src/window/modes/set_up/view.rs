//! What Set up puts into the window's parts.

use egui::{Rect, Ui};

use super::state::SetUp;
use super::{click, controls, flip, numbers};
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::analysis::Analysis;
use crate::window::boards::numbers::{keypad_height, keypad_ui};
use crate::window::boards::{rule_ui, unsolved_headline};
use crate::window::checking::check_ui;
use crate::window::document::Edit;
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::ModeView;
use crate::window::style::icons;
use crate::window::widgets::{self, Button};

impl ModeView for SetUp {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        match model.tab().analysis() {
            Analysis::Flip(analysis) => flip::board_ui(ui, area, self, analysis, model),
            Analysis::Numbers(analysis) => numbers::board_ui(ui, area, analysis, model),
        }
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        let tab = model.tab();
        rule_ui(ui, model);
        let headline = unsolved_headline(tab).unwrap_or_else(|| match tab.analysis() {
            Analysis::Flip(analysis) => flip::headline(analysis, model),
            Analysis::Numbers(analysis) => numbers::headline(tab, analysis),
        });
        widgets::headline_ui(ui, &headline);
        if let Some(check) = tab.check() {
            check_ui(ui, check, model);
        }
        if !tab.analysis().has_verdict() {
            return;
        }
        match tab.analysis() {
            Analysis::Flip(analysis) => flip::details_ui(ui, self, analysis, model),
            Analysis::Numbers(analysis) => numbers::details_ui(ui, analysis, model),
        }
    }

    fn controls_height(&self, width: f32, model: &ModelLink) -> f32 {
        match model.tab().analysis() {
            Analysis::Numbers(analysis) if !model.is_presenting => keypad_height(analysis, width),
            _ => widgets::BAR_HEIGHT,
        }
    }

    fn controls_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) {
        match model.tab().analysis() {
            Analysis::Flip(_) => flip::controls_ui(ui, model),
            Analysis::Numbers(_) if model.is_presenting => controls::solution_arrows_ui(ui, model),
            Analysis::Numbers(analysis) => {
                let counts = analysis.candidates().unwrap_or_default();
                keypad_ui(ui, area, &analysis.board, counts, analysis, model);
            }
        }
    }

    fn tools(&self, _ui: &Ui, model: &ModelLink) -> Vec<(Button, Intent)> {
        let tool = |icon, name, edit: Edit| (Button::icon(icon, name), edit.into());
        let mut tools = vec![tool(icons::CLEAR, say!("tool-clear"), Edit::Clear)];
        if model.session.shown() == Kind::Flip {
            tools.push(tool(icons::INVERT, say!("tool-invert"), Edit::Invert));
            tools.push(tool(icons::SCRAMBLE, say!("tool-scramble"), Edit::Scramble));
        }
        tools
    }

    fn choice_width(&self, ui: &Ui, model: &ModelLink) -> Option<f32> {
        (model.session.shown() == Kind::Flip).then(|| click::choice_width(ui, model))
    }

    fn choice_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        click::choice_ui(ui, model);
    }

    /// A presentation goes through a number board's solutions, with no cursor.
    fn takes_board_input(&self, model: &ModelLink) -> bool {
        !model.is_presenting || model.session.shown() == Kind::Flip
    }
}
