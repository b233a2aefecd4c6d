//! The buttons of the reader's messages, which do what a flag does for a command.

use super::state::Session;
use crate::flip::{Goal, Press};
use crate::numbers::{Numbering, Rules};
use crate::puzzles::{Case, Kind};
use crate::text::Options;
use crate::text::reader::{Notice, Remedy, Symbol};
use crate::window::command::TabCommand;
use crate::window::document::{Edit, Preset};
use crate::window::messages::Message;

impl Session {
    pub(super) fn apply_remedy(&mut self, remedy: Remedy) {
        match remedy {
            Remedy::SwapColours { .. } => self.edit_boards(Kind::Flip, Edit::SwapColours),
            Remedy::Goal(goal) => self.edit_boards(Kind::Flip, Edit::Goal(goal)),
            Remedy::Diagonals => self.edit_boards(Kind::Numbers, Edit::Rules(Rules::Diagonals)),
            Remedy::AnyNumbers { diagonals } => {
                if let Some(input) = self.latest_input.clone() {
                    let options = Options {
                        numbering: Some(Numbering::Any { sum: None }),
                        rules: diagonals.then_some(Rules::Diagonals),
                        ..Options::default()
                    };
                    self.open(input, options);
                }
            }
        }
        self.update_notices(remedy);
    }

    /// Whether the message is about boards in the notation of POJ 2965 that lack its press.
    pub fn suggests_refrigerator(&self, message: &Message) -> bool {
        let Message::ReadWithNotices(_, notices) = message else {
            return false;
        };
        let Case::Flip(board, _) = self.tab().case() else {
            return false;
        };
        let has_handles = notices.iter().any(reads_handles);
        let has_its_size = board.size() == Preset::Refrigerator.empty_case().size();
        has_handles && has_its_size && board.press() != Press::RowColumn
    }

    pub(super) fn use_refrigerator_rules(&mut self) {
        self.edit_boards(Kind::Flip, Edit::Preset(Preset::Refrigerator));
        self.tabs[Kind::Flip].change_test(|test, content| test.choose_problem("poj-2965", content));
        self.update_notices(Remedy::Goal(Goal::White));
    }

    fn edit_boards(&mut self, tab: Kind, edit: Edit) {
        self.shown = tab;
        self.apply_to_tab(TabCommand::Edit(edit));
    }

    /// The notices go on telling the truth about the boards that are shown.
    fn update_notices(&mut self, remedy: Remedy) {
        for message in &mut self.messages.list {
            let Message::ReadWithNotices(_, notices) = message else {
                continue;
            };
            for notice in notices.iter_mut() {
                match (notice, remedy) {
                    (Notice::Symbols { black, white }, Remedy::SwapColours { .. }) => {
                        std::mem::swap(black, white);
                    }
                    // White is the goal that people mean, and the swap may have made it matter.
                    (Notice::GoalMatters { goal }, Remedy::SwapColours { .. }) => {
                        *goal = Goal::White
                    }
                    (Notice::OnlyBits { goal }, Remedy::Goal(chosen)) => *goal = chosen,
                    _ => {}
                }
            }
            notices.retain(|notice| !is_settled_by(notice, remedy));
        }
        self.messages.list.retain(|message| match message {
            Message::ReadWithNotices(_, notices) => !notices.is_empty(),
            _ => true,
        });
    }
}

fn is_settled_by(notice: &Notice, remedy: Remedy) -> bool {
    matches!(
        (notice, remedy),
        (Notice::GoalMatters { .. }, Remedy::Goal(_))
            | (Notice::DiagonalsMeant { .. }, Remedy::Diagonals)
    )
}

/// POJ 2965 writes a closed handle as "+" and an open one as "-".
fn reads_handles(notice: &Notice) -> bool {
    match *notice {
        Notice::Symbols { black, white } => {
            Some(black) == Symbol::new("+") && Some(white) == Symbol::new("-")
        }
        _ => false,
    }
}
