//! The buttons of the reader's messages, which do what a flag does for a command.

use super::state::Session;
use crate::flip::Goal;
use crate::model::command::TabCommand;
use crate::model::editing::Edit;
use crate::model::message::Message;
use crate::numbers::Numbering;
use crate::puzzles::Kind;
use crate::reader::{Notice, Remedy};

impl Session {
    pub(super) fn apply_remedy(&mut self, remedy: Remedy) {
        match remedy {
            Remedy::SwapColours { .. } => self.edit_flip_boards(Edit::SwapColours),
            Remedy::Goal(goal) => self.edit_flip_boards(Edit::Goal(goal)),
            Remedy::AnyNumbers => {
                if let Some(input) = self.latest_input.clone() {
                    self.open_with(input, Some(Numbering::Any { sum: None }));
                }
            }
        }
        self.update_notices(remedy);
    }

    fn edit_flip_boards(&mut self, edit: Edit) {
        self.shown = Kind::Flip;
        self.tab_mut(Kind::Flip).apply(TabCommand::Edit(edit));
    }

    /// The notices go on telling the truth about the boards that are shown.
    fn update_notices(&mut self, remedy: Remedy) {
        for message in &mut self.messages {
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
            if let Remedy::Goal(_) = remedy {
                notices.retain(|notice| !matches!(notice, Notice::GoalMatters { .. }));
            }
        }
        self.messages.retain(|message| match message {
            Message::ReadWithNotices(_, notices) => !notices.is_empty(),
            _ => true,
        });
    }
}
