//! What Try it puts into the window's parts.

use egui::{Align, Layout, PointerButton, Rect, Ui};

use super::state::{TryIt, TryItCommand};
use super::{boards, hints, words};
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::actions::Action;
use crate::window::analysis::Analysis;
use crate::window::boards::numbers::{keypad_height, keypad_ui};
use crate::window::boards::{rule_ui, unsolved_headline};
use crate::window::command::Command;
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::ModeView;
use crate::window::style::icons;
use crate::window::widgets::{self, Button};

impl ModeView for TryIt {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        match model.tab().analysis() {
            Analysis::Flip(analysis) => boards::flip_ui(ui, area, self, analysis, model),
            Analysis::Numbers(analysis) => {
                boards::numbers_ui(ui, area, &self.attempt, analysis, model)
            }
        }
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        let tab = model.tab();
        rule_ui(ui, model);
        let headline = unsolved_headline(tab).unwrap_or_else(|| match tab.analysis() {
            Analysis::Flip(analysis) => words::flip_headline(&self.attempt, analysis),
            Analysis::Numbers(analysis) => words::numbers_headline(&self.attempt, analysis),
        });
        widgets::headline_ui(ui, &headline);
        if !tab.analysis().has_verdict() {
            if tab.analysis().is_working() {
                widgets::muted_ui(ui, say!("hints-not-yet"));
            }
            return;
        }
        // The hints go with a win, so that the panel is short and its headline is in view.
        if self.shows_win() {
            return self.won_ui(ui, model);
        }
        if let Analysis::Numbers(analysis) = tab.analysis() {
            boards::numbers_options_ui(ui, analysis, model);
        }
        if let Some(route) = &self.shown_presses {
            boards::shown_presses_ui(ui, route, model);
        } else if hints::has_hints(&self.attempt) {
            hints::hints_ui(ui, &self.attempt, model);
        } else if let Analysis::Flip(analysis) = tab.analysis() {
            widgets::section_ui(ui, &say!("try-heading"));
            boards::flip_instructions_ui(ui, analysis, model);
        } else if tab.analysis().is_solvable() {
            widgets::section_ui(ui, &say!("try-heading"));
            ui.label(say!("numbers-try-how"));
        }
    }

    fn controls_height(&self, width: f32, model: &ModelLink) -> f32 {
        match model.tab().analysis() {
            Analysis::Flip(_) => widgets::BAR_HEIGHT,
            Analysis::Numbers(analysis) => keypad_height(analysis, width),
        }
    }

    fn controls_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) {
        // A presentation hides the side panel, which offers the next puzzle otherwise.
        if self.shows_win() && model.is_presenting {
            ui.with_layout(Layout::top_down(Align::Center), |ui| {
                self.next_puzzle_ui(ui, model)
            });
            return;
        }
        match model.tab().analysis() {
            Analysis::Flip(_) => widgets::playback_ui(ui, model),
            Analysis::Numbers(analysis) => {
                if analysis.board.get(model.tab().cursor()).is_some() {
                    ui.disable();
                }
                let position = self.attempt.numbers(analysis.board);
                keypad_ui(ui, area, &position, &[], analysis, model);
            }
        }
    }

    fn tools(&self, ui: &Ui, model: &ModelLink) -> Vec<(Button, Intent)> {
        let hint = Button::flat(Action::Hint.label()).with_icon(icons::HINT);
        let shortcut = Action::Hint.shortcut(ui.ctx());
        let mut tools = vec![(hint.with_shortcut(shortcut), TryItCommand::Hint.into())];
        if model.session.shown() == Kind::Flip {
            let show_me = Button::flat(say!("tool-show-me")).with_icon(icons::SHOW_ME);
            tools.push((show_me, TryItCommand::ShowMe.into()));
        }
        let restart = Button::flat(say!("tool-restart")).with_icon(icons::RESTART);
        tools.push((restart, TryItCommand::Restart.into()));
        tools
    }

    fn takes_board_input(&self, _model: &ModelLink) -> bool {
        true
    }

    /// An attempt has no steps for the arrows to go through.
    fn gives_arrows_to_board(&self) -> bool {
        self.shown_presses.is_none()
    }
}

impl TryIt {
    fn won_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        ui.separator();
        self.next_puzzle_ui(ui, model);
        if model.allows(&TryItCommand::Restart.into()) {
            let again = Button::soft(say!("won-again")).with_icon(icons::RESTART);
            again.wide().send(ui, TryItCommand::Restart, model);
        }
    }

    /// After a win this button has the focus, so that Enter goes on to the next puzzle.
    fn next_puzzle_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        let mut button = Button::filled(say!("won-next")).with_icon(icons::ONWARD);
        if !model.is_presenting {
            button = button.wide();
        }
        let response = button.send(ui, Command::NextPuzzle, model);
        if self.attempt.history().moves() > 0 {
            widgets::take_focus_once(&response, widgets::board_id());
        }
        // The button is about to go, and the keyboard's focus must not go with it.
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            model.send(Intent::FocusBoard);
        }
    }
}
