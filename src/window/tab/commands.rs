//! Which commands a tab allows, and what they do.

use super::state::Tab;
use crate::text::reader::MAX_CASES;
use crate::window::document::{Content, Document, Edit, UnfitRules, cleared};
use crate::window::modes::{
    BoardInput, Context, Direction, Effect, Errand, Mode, ModeCommand, Shows,
};
use crate::window::playback::Transport;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TabCommand {
    Undo,
    Redo,
    Board(BoardInput),
    Edit(Edit),
    Select(usize),
    AddCase,
    RemoveCase,
    /// This case is now the first in view, so it should be answered next.
    LookAt(usize),
    OnlyImpossible(bool),
    EndCheck,
    ShowSolution(usize),
    Mode(Mode),
    /// Enters the mode, and starts its playback.
    Play(Mode),
    /// What Esc does, which is up to the mode.
    GoBack,
    Transport(Transport),
    InMode(ModeCommand),
}

/// What a change of a tab leaves for the session to do.
#[derive(Debug)]
#[must_use]
pub enum Outcome {
    Done,
    /// This document has given way to another, and may exist nowhere else.
    Replaced(Content),
    /// The edit was not made.
    Unfit(UnfitRules),
    Errand(Errand),
}

impl Tab {
    /// Whether the command would do anything now. Menus, buttons and keys all go by this.
    pub fn allows(&self, command: TabCommand) -> bool {
        let may_edit = self.mode().shows() != Shows::Puzzle;
        let cases = self.content().cases.len();
        let mode = self.mode_state();
        match command {
            TabCommand::Undo => mode
                .can_travel(Direction::Undo)
                .unwrap_or(self.document.can_undo()),
            TabCommand::Redo => mode
                .can_travel(Direction::Redo)
                .unwrap_or(self.document.can_redo()),
            TabCommand::Select(index) => index < cases,
            TabCommand::AddCase => may_edit && cases < MAX_CASES,
            TabCommand::RemoveCase => may_edit && cases > 1,
            TabCommand::Edit(edit) if changes_only_board(edit) => may_edit,
            TabCommand::ShowSolution(_) => may_edit,
            TabCommand::InMode(command) => self.modes.allows(command, self.context()),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: TabCommand) -> Outcome {
        if !self.allows(command) {
            return Outcome::Done;
        }
        if !matches!(
            command,
            TabCommand::Board(BoardInput::Type(_)) | TabCommand::LookAt(_)
        ) {
            self.typing.end();
        }
        let selected = self.content().selected();
        match command {
            TabCommand::Undo => return self.travel(Direction::Undo),
            TabCommand::Redo => return self.travel(Direction::Redo),
            TabCommand::Board(input) => return self.take_input(input),
            TabCommand::Edit(edit) => {
                if changes_only_board(edit) {
                    self.show_document();
                }
                return self.edit(edit).unwrap_or_else(Outcome::Unfit);
            }
            TabCommand::AddCase => {
                self.enter(Mode::SetUp);
                let after = selected + 1;
                self.splice(after..after, vec![cleared(self.case())]);
            }
            TabCommand::RemoveCase => {
                self.show_document();
                self.splice(selected..selected + 1, Vec::new());
            }
            TabCommand::Select(index) => self.select(index),
            TabCommand::LookAt(index) => self.answers.look_at(index),
            TabCommand::OnlyImpossible(only) => self.shows_only_impossible = only,
            TabCommand::EndCheck => self.check = None,
            TabCommand::ShowSolution(index) => {
                self.enter(Mode::SetUp);
                self.analysis.show_solution(index);
            }
            TabCommand::Mode(mode) => self.enter(mode),
            TabCommand::Play(mode) => {
                self.enter(mode);
                return self.apply(TabCommand::Transport(Transport::PlayOrPause));
            }
            TabCommand::GoBack => {
                let effect = self.modes.state_mut(self.mode()).go_back();
                return self.carry_out(effect);
            }
            TabCommand::Transport(control) => {
                let (modes, context) = self.modes_and_context();
                let effect = modes.state_mut(modes.shown).transport(control, context);
                return self.carry_out(effect);
            }
            TabCommand::InMode(command) => {
                let (modes, context) = self.modes_and_context();
                let effect = modes.apply(command, context);
                return self.carry_out(effect);
            }
        }
        Outcome::Done
    }

    /// Undoes or redoes one of the mode's own moves, or else a change of the document.
    fn travel(&mut self, direction: Direction) -> Outcome {
        let mode = self.modes.state_mut(self.mode());
        if mode.can_travel(direction).is_some() {
            mode.travel(direction);
            return Outcome::Done;
        }
        self.show_document();
        match direction {
            Direction::Undo => self.change_document(Document::undo),
            Direction::Redo => self.change_document(Document::redo),
        }
    }

    fn take_input(&mut self, input: BoardInput) -> Outcome {
        match input {
            BoardInput::Click(cell) | BoardInput::OtherClick(cell) => self.move_cursor(cell),
            BoardInput::Move { down, right } => {
                self.move_cursor(self.case().size().moved(self.cursor, down, right));
            }
            _ => {}
        }
        let context = Context {
            content: self.document.content(),
            analysis: &self.analysis,
            cursor: self.cursor,
        };
        let mode = self.modes.state_mut(self.modes.shown);
        let effect = mode.take_input(input, &mut self.typing, context);
        self.carry_out(effect)
    }

    fn carry_out(&mut self, effect: Option<Effect>) -> Outcome {
        match effect {
            None => Outcome::Done,
            Some(Effect::SetCase(case, gesture)) => {
                // Even an edit that changes nothing ends playback.
                self.enter(self.mode());
                self.change_document(|document| document.set_case(case, gesture))
            }
            Some(Effect::Edit(edit)) => self.apply(TabCommand::Edit(edit)),
            Some(Effect::ShowSolution(index)) => self.apply(TabCommand::ShowSolution(index)),
            Some(Effect::Enter(mode)) => self.apply(TabCommand::Mode(mode)),
            Some(Effect::Play(mode)) => self.apply(TabCommand::Play(mode)),
            Some(Effect::Errand(errand)) => Outcome::Errand(errand),
        }
    }
}

/// The other edits change the size or the rules, which every mode may do.
fn changes_only_board(edit: Edit) -> bool {
    matches!(
        edit,
        Edit::Clear | Edit::Invert | Edit::Scramble | Edit::Repair
    )
}

impl From<BoardInput> for TabCommand {
    fn from(input: BoardInput) -> Self {
        Self::Board(input)
    }
}

impl From<Edit> for TabCommand {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Transport> for TabCommand {
    fn from(control: Transport) -> Self {
        Self::Transport(control)
    }
}

impl<T: Into<ModeCommand>> From<T> for TabCommand {
    fn from(command: T) -> Self {
        Self::InMode(command.into())
    }
}
