//! Making an edit of the whole board or of the rules, as one undo step.

use super::commands::Outcome;
use super::state::Tab;
use crate::flip;
use crate::language::say;
use crate::numbers::{Numbering, Square};
use crate::picture::Look;
use crate::puzzles::Case;
use crate::window::document::{Cases, Edit, GameEdit, Name, UnfitRules, editing, words};
use crate::window::modes::{Mode, Shows};

impl Tab {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<Outcome, UnfitRules> {
        let case = self.case();
        let mut look = self.content().look;
        let edited = match (edit, case) {
            (Edit::Clear, _) => editing::cleared(case),
            (Edit::Repair, _) => self.analysis.repaired().unwrap_or(case),
            (Edit::Resize(size), _) if editing::has_one_size(case) => {
                return self.edit(GameEdit::Resize(size).into());
            }
            (Edit::Game(edit), Case::Flip(board, goal)) => {
                let (game, goal) = edit.applied_to(board.game(), goal)?;
                let cases = &self.content().cases;
                let cases = cases.map(|case| editing::in_game(case, game, goal));
                let starts_afresh = matches!(edit, GameEdit::StartFrom(_));
                if starts_afresh && has_wires(case) {
                    let name = Name::Other(say!("own-title"));
                    return Ok(self.replace_with_ready_made(cases, name, look));
                }
                return Ok(self.set_cases(&cases, look));
            }
            (Edit::Resize(size), _) => editing::resized(case, size)?,
            (Edit::Preset(preset), _) if preset.kind() == case.kind() => {
                look = preset.look();
                let applied = preset.applied_to(case)?;
                // If nothing is left of an example, its name goes too.
                let ends_example = applied.size() != case.size() && self.holds_one_example_board();
                if ends_example || has_wires(case) {
                    let cases = self.with_case_and_rules(applied)?;
                    let name = Name::Other(words::preset(preset));
                    return Ok(self.replace_with_ready_made(cases, name, look));
                }
                applied
            }
            (Edit::Invert, _) => editing::inverted(case),
            (Edit::SwapColours, _) => {
                let cases = self.content().cases.map(editing::inverted);
                return Ok(self.set_cases(&cases, look));
            }
            (Edit::Scramble, Case::Flip(board, goal)) => {
                Case::Flip(flip::scrambled_unlike(board, goal, &mut self.rng), goal)
            }
            (Edit::Goal(goal), Case::Flip(board, _)) => Case::Flip(board, goal),
            (Edit::Press(press), Case::Flip(board, goal)) => {
                let board = editing::with_press(board, press)?;
                Case::Flip(board, goal.in_game(board.game()))
            }
            (Edit::Look(chosen), Case::Flip(..)) => {
                look = chosen;
                case
            }
            (Edit::Rules(rules), Case::Numbers(board, _)) => Case::Numbers(board, rules),
            (Edit::Numbering(numbering), Case::Numbers(board, rules)) => {
                Case::Numbers(editing::with_numbering(board, numbering)?, rules)
            }
            (Edit::Admit(number, other), Case::Numbers(board, _)) => {
                Case::Numbers(self.admitted(&board, number, other.numbering)?, other.rules)
            }
            (Edit::Reinterpret(other), Case::Numbers(..)) => {
                let cases = self
                    .content()
                    .cases
                    .try_map(|case| editing::reinterpreted(case, other))?;
                return Ok(self.set_cases(&cases, look));
            }
            // The edit is the other puzzle's.
            _ => return Ok(Outcome::Done),
        };
        let cases = self.with_case_and_rules(edited)?;
        Ok(self.set_cases(&cases, look))
    }

    fn holds_one_example_board(&self) -> bool {
        let content = self.content();
        matches!(content.origin.name, Name::Example(_)) && content.cases.len() == 1
    }

    /// The clues as they were typed, and one more under the cursor, in numbers that hold them all.
    fn admitted(
        &self,
        board: &Square,
        number: i32,
        numbering: Numbering,
    ) -> Result<Square, UnfitRules> {
        let empty = editing::with_numbering(board.keeping(&[]), numbering)?;
        Ok(empty.with_clues_of(board).with(self.cursor, Some(number)))
    }

    /// The cases, of which the selected one has this board, and every one its rules.
    fn with_case_and_rules(&self, case: Case) -> Result<Cases, UnfitRules> {
        let selected = self.content().selected();
        let cases = self
            .content()
            .cases
            .spliced(selected..selected + 1, &[case]);
        cases.try_map(|other| editing::with_rules_of(other, case))
    }

    fn set_cases(&mut self, cases: &Cases, look: Look) -> Outcome {
        // A hidden answer stays hidden, and the rules say which other boards a mode is to show.
        match self.mode().shows() {
            Shows::Answer if self.mode() != Mode::OwnGame => self.enter(Mode::SetUp),
            Shows::Answer | Shows::Puzzle | Shows::OtherBoards => self.enter(self.mode()),
        }
        self.change_document(|document| document.set_all(cases, look))
    }
}

/// Wires are work. An edit that drops them all replaces the document, which goes to Bring back.
fn has_wires(case: Case) -> bool {
    matches!(case, Case::Flip(board, _) if !board.game().wiring().switches.is_empty())
}
