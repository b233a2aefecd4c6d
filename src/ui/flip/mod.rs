//! The Flip Game tab.

mod board;
mod chain;
mod chart;
mod panel;
mod pieces;
mod presses;
mod search;

use egui::{Rect, Ui};

use super::pass::{Intent, Pass, Transient};
use super::tab_view::{BoardKey, Caption, Headline, TabView};
use super::widgets;
use crate::flip::Goal;
use crate::grid::Size;
use crate::model::flip::{Action, FlipStudy, View};
use crate::model::{Command, Mode, Study, TabCommand, Transport};

impl TabView for FlipStudy {
    fn rules_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        size_ui(ui, self.board.size(), pass);
        let goals = Goal::ALL.map(|goal| (goal, goal_name(goal).into()));
        let shown = format!("Goal: {}", goal_name(self.goal));
        if let Some(goal) = widgets::dropdown(ui, "", &shown, self.goal, goals) {
            pass.send(Action::Goal(goal));
        }
    }

    fn board_ui(&self, ui: &mut Ui, area: Rect, pass: &mut Pass) -> Caption {
        match &self.view {
            View::Search(search) => search::layer_ui(ui, area, search, pass),
            _ => board::board_ui(ui, area, self, pass),
        }
    }

    fn tools_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        if self.is_searching() {
            search::puzzle_ui(ui, &self.board);
        } else if self.mode() == Mode::SetUp {
            widgets::button(ui, "Clear", TabCommand::Clear, pass);
            widgets::button(ui, "Invert", Action::Invert, pass);
            widgets::button(ui, "Scramble", Command::Scramble, pass);
        } else {
            ui.add_enabled_ui(self.can_hint(), |ui| {
                widgets::button(ui, "Show me", Action::ShowRest, pass)
            });
        }
    }

    fn footer_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        if let View::Search(search) = &self.view {
            if let Some((route, at)) = search.chain() {
                chain::chain_ui(ui, &route, at, false);
            }
        } else if let Some((route, playback)) =
            self.replay().filter(|(route, _)| !route.presses.is_empty())
            && let Some(step) = chain::chain_ui(ui, route, playback.done(), true)
        {
            pass.send(Transport::Seek(step));
        }
    }

    fn headline(&self) -> Headline {
        panel::headline(self)
    }

    fn detail_ui(&self, ui: &mut Ui, pass: &mut Pass) {
        panel::detail_ui(ui, self, pass);
    }

    fn on_key(&self, key: BoardKey, transient: &mut Transient) -> Option<Intent> {
        let size = self.board.size();
        match (key, &self.view) {
            (BoardKey::Move { down, right }, View::Search(search)) => Some(
                Action::Pick(search::moved(
                    search,
                    down,
                    right,
                    transient.thumbnail_columns,
                ))
                .into(),
            ),
            (BoardKey::Move { down, right }, _) => {
                transient.cursor = widgets::moved(size, transient.cursor, down, right);
                None
            }
            (BoardKey::Enter { .. }, View::Search(_)) => None,
            (BoardKey::Enter { shift }, _) => {
                Some(board::click(self, size.clamp(transient.cursor), shift).into())
            }
            (BoardKey::Digit(_) | BoardKey::Erase, _) => None,
        }
    }
}

fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Either => "either colour",
        Goal::White => "all white",
        Goal::Black => "all black",
    }
}

fn size_ui(ui: &mut Ui, size: Size, pass: &mut Pass) {
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    let rows = widgets::number_menu(ui, "Rows: ", size.rows(), sides());
    widgets::muted(ui, "×");
    let columns = widgets::number_menu(ui, "Columns: ", size.columns(), sides());
    if let Some(new) = Size::new(
        rows.unwrap_or(size.rows()),
        columns.unwrap_or(size.columns()),
    )
    .filter(|&new| new != size)
    {
        pass.send(TabCommand::Resize(new));
    }
}
