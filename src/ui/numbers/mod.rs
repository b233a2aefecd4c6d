//! The Number Board tab.

mod board;
mod palette;
mod panel;
mod picture;
mod wording;

use egui::{Rect, Ui};

use super::pass::{Intent, Pass, Transient};
use super::tab_view::{BoardKey, Caption, Headline, TabView};
use super::widgets;
use crate::grid::Size;
use crate::model::numbers::{Action, NumberStudy, View};
use crate::model::{Mode, Study, TabCommand};
use crate::numbers::{Board, Rules};

impl TabView for NumberStudy {
    fn rules_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        let sizes = Board::SIDES
            .filter_map(|side| Size::new(side, side))
            .map(|size| (size, size.to_string()));
        if let Some(size) = widgets::dropdown(
            ui,
            "Size: ",
            &self.board.size().to_string(),
            self.board.size(),
            sizes,
        ) {
            pass.send(TabCommand::Resize(size));
        }
        ui.add_space(6.0);
        let mut diagonals = self.rules == Rules::Diagonals;
        if ui.checkbox(&mut diagonals, "Diagonals too").changed() {
            pass.send(Action::Rules(if diagonals {
                Rules::Diagonals
            } else {
                Rules::RowsAndColumns
            }));
        }
    }

    fn board_ui(&self, ui: &mut Ui, area: Rect, pass: &mut Pass) -> Caption {
        board::board_ui(ui, area, self, pass);
        wording::caption(self, pass.transient.previewing)
    }

    fn tools_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        if widgets::button(ui, "Clear cell", Action::Enter(None), pass).clicked() {
            pass.send(Intent::FocusBoard);
        }
        if self.mode() == Mode::SetUp {
            widgets::button(ui, "Clear all", TabCommand::Clear, pass);
        }
    }

    fn footer_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        match &self.view {
            View::Search(trace, playback) => panel::tally_ui(ui, trace, playback),
            _ => palette::palette_ui(ui, self, pass),
        }
    }

    fn headline(&self) -> Headline {
        wording::headline(self)
    }

    fn detail_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        panel::detail_ui(ui, self, pass);
    }

    fn on_key(&self, key: BoardKey, _: &mut Transient) -> Option<Intent> {
        let action = match key {
            BoardKey::Move { down, right } => Action::Select(widgets::moved(
                self.board.size(),
                self.selected,
                down,
                right,
            )),
            BoardKey::Enter { .. } => match self.shown().filter(|_| self.mode() == Mode::SetUp) {
                Some((_, solution)) if self.board.get(self.selected).is_none() => {
                    Action::Enter(solution.get(self.selected))
                }
                // Ends the number, so that the next digit starts a new one.
                _ => Action::Select(self.selected),
            },
            BoardKey::Digit(digit) => Action::Digit(digit),
            BoardKey::Erase => Action::Enter(None),
        };
        Some(action.into())
    }
}
