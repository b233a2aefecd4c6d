//! What clicks, keys and the transport bar do in Set up.

use crate::flip::{Board, Colour, Goal};
use crate::grid::Cell;
use crate::numbers::{Rules, Square};
use crate::puzzles::{Case, Kind};
use crate::window::analysis::Analysis;
use crate::window::document::Gesture;
use crate::window::modes::typing::{Accepted, Typing};
use crate::window::modes::{BoardInput, Context, Effect, Mode, ModeState};
use crate::window::playback::{Playback, Route, Transport};

#[derive(Debug, Default)]
pub struct SetUp {
    /// The solution whose steps are shown. Without one, the board shows the puzzle itself.
    pub steps: Option<Route>,
    /// The colour that a drag paints.
    stroke: Option<Colour>,
}

impl SetUp {
    /// The presses that are marked on a Flip board.
    pub fn route<'a>(&'a self, analysis: &'a Analysis) -> Option<&'a Route> {
        self.steps.as_ref().or(analysis.route())
    }

    fn take_flip_input(
        &mut self,
        input: BoardInput,
        board: Board,
        goal: Goal,
        context: Context,
    ) -> Option<Effect> {
        let is_press = match input {
            BoardInput::Click(_) | BoardInput::Enter => false,
            BoardInput::OtherClick(_) | BoardInput::ShiftEnter => true,
            BoardInput::Drag(cell) => {
                let painted = Case::Flip(board.with(cell, self.stroke?), goal);
                return Some(Effect::SetCase(painted, Gesture::Continued));
            }
            BoardInput::Move { .. } | BoardInput::Type(_) | BoardInput::Put(_) => return None,
        };
        let cell = context.cursor;
        self.stroke = None;
        if let Some(steps) = &mut self.steps {
            // The board shows a step, so an edit would land on another position than the puzzle's.
            if steps.is_still_to_press(cell) {
                steps.take_step(cell);
            } else {
                self.steps = None;
            }
            return None;
        }
        // A plain switch has no colour to change.
        let edited = if is_press || board.game().is_plain_switch(cell) {
            board.pressed(cell)
        } else {
            self.stroke = board.get(cell).map(Colour::other);
            board.turned([cell])
        };
        Some(Effect::SetCase(Case::Flip(edited, goal), Gesture::New))
    }
}

impl ModeState for SetUp {
    fn start(&mut self, _context: Context) -> Option<Cell> {
        self.steps = None;
        None
    }

    fn take_input(
        &mut self,
        input: BoardInput,
        typing: &mut Typing,
        context: Context,
    ) -> Option<Effect> {
        match context.content.case() {
            Case::Flip(board, goal) => self.take_flip_input(input, board, goal, context),
            Case::Numbers(board, rules) => take_number_input(input, board, rules, typing, context),
        }
    }

    fn playback(&self, context: Context) -> Option<Playback> {
        Some(self.route(context.analysis)?.playback)
    }

    fn change_playback(&mut self, change: &dyn Fn(&mut Playback)) {
        if let Some(steps) = &mut self.steps {
            change(&mut steps.playback);
        }
    }

    fn transport(&mut self, control: Transport, context: Context) -> Option<Effect> {
        if context.content.cases.kind() == Kind::Numbers {
            return browse(control, context.analysis);
        }
        // The puzzle gives way to the steps of its solution, unless the control has nowhere to go.
        if self.steps.is_none()
            && let Some(route) = context.analysis.route()
            && !route.presses.is_empty()
            && control != Transport::Back
        {
            self.steps = Some(route.clone());
        }
        self.change_playback(&|playback| playback.apply(control));
        None
    }

    fn has_own_picture(&self) -> bool {
        self.steps.is_some()
    }
}

fn take_number_input(
    input: BoardInput,
    board: Square,
    rules: Rules,
    typing: &mut Typing,
    context: Context,
) -> Option<Effect> {
    let cell = context.cursor;
    let mut gesture = Gesture::New;
    let number = match (input, context.analysis) {
        (BoardInput::Put(number), _) => number,
        (BoardInput::Type(key), _) => {
            let accepted = board.range().map_or(Accepted::AnyClue, Accepted::Range);
            let entry = typing.type_key(key, board.get(cell), accepted);
            gesture = entry.gesture;
            entry.number
        }
        // Enter makes a clue of the solution's number.
        (BoardInput::Enter | BoardInput::ShiftEnter, Analysis::Numbers(analysis))
            if board.get(cell).is_none() =>
        {
            Some(analysis.filled_in()?.get(cell)?)
        }
        _ => return None,
    };
    let edited = Case::Numbers(board.with(cell, number), rules);
    Some(Effect::SetCase(edited, gesture))
}

/// A number solution has no steps, so the same keys go through the solutions.
fn browse(control: Transport, analysis: &Analysis) -> Option<Effect> {
    let index = analysis.solution_index();
    let wanted = match control {
        Transport::PlayOrPause => return Some(Effect::Play(Mode::Search)),
        Transport::Forward => index + 1,
        Transport::Back => index.saturating_sub(1),
        Transport::First => 0,
        Transport::Last => analysis.solution_count().saturating_sub(1),
        Transport::Seek(_) | Transport::Speed(_) => return None,
    };
    Some(Effect::ShowSolution(wanted))
}
