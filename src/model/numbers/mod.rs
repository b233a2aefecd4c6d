//! The Number Board tab's study of one board.

mod attempt;
mod typing;

pub(crate) use attempt::Hint;

use super::history::{History, Travel};
use super::study::{Change, Mode, Study};
use super::task::Task;
use super::{Playback, Puzzle, Transport};
use crate::grid::Cell;
use crate::numbers::{Board, Cause, Count, Obstacle, Rules, Solutions, Solver, Trace};
use crate::puzzles::Answer;
use attempt::Attempt;
use typing::Typing;

const SECONDS_PER_MOVE: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Cell),
    /// Sets or clears the selected cell.
    Enter(Option<u8>),
    Digit(u8),
    Rules(Rules),
    /// Shows the solution with this index.
    Browse(usize),
}

#[derive(Debug)]
pub(crate) enum View {
    Puzzle,
    Search(Trace, Playback),
    Attempt,
}

/// An impossible board's conflict and repair, and its cause if there is a simple one.
#[derive(Debug)]
pub(crate) struct Conflict {
    pub obstacle: Obstacle,
    pub cause: Option<Cause>,
}

#[derive(Debug)]
pub(crate) struct NumberStudy {
    pub board: Board,
    pub rules: Rules,
    pub view: View,
    pub selected: Cell,
    /// The solution being browsed and its index, unless that is the smallest.
    browsed: Option<(usize, Board)>,
    smallest: Task<Option<Board>>,
    /// The rest is started once `smallest` is known, so on 5×5 the verdict comes first.
    details: Option<Details>,
    attempt: Attempt,
    typing: Typing,
}

#[derive(Debug, Default)]
struct Details {
    solutions: Task<Solutions>,
    settled: Task<Vec<Cell>>,
    with_diagonals: Task<bool>,
    conflict: Task<Option<Conflict>>,
    candidates: Task<Vec<Count>>,
}

impl NumberStudy {
    /// The solution on the board, and its index.
    pub fn shown(&self) -> Option<(usize, Board)> {
        self.browsed.or(Some((0, (*self.smallest.get()?)?)))
    }

    pub fn count(&self) -> Option<Count> {
        self.details.as_ref()?.solutions.get().map(Solutions::count)
    }

    /// The empty cells that are the same in every solution.
    pub fn settled(&self) -> &[Cell] {
        self.details
            .as_ref()
            .and_then(|details| details.settled.get())
            .map_or(&[], Vec::as_slice)
    }

    /// While the diagonals are off, whether a solution with them exists.
    pub fn is_possible_with_diagonals(&self) -> Option<bool> {
        self.details.as_ref()?.with_diagonals.get().copied()
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        self.details.as_ref()?.conflict.get()?.as_ref()
    }

    /// For each number, the solutions left with it in the selected cell.
    pub fn candidates(&self) -> Option<&[Count]> {
        self.details.as_ref()?.candidates.get().map(Vec::as_slice)
    }

    pub fn last_hint(&self) -> Option<Hint> {
        self.attempt.hint
    }

    pub fn is_won(&self) -> bool {
        let now = self.attempt.history.now();
        now.empty_cells().next().is_none() && Cause::find(&now, self.rules).is_none()
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(Solver, &Board) -> T + Send + 'static,
    ) -> Task<T> {
        let (board, rules) = (self.board, self.rules);
        Task::start(board.is_quick(), move |cancel| {
            question(Solver::cancellable(rules, cancel), &board)
        })
    }

    fn ask_candidates(&self) -> Task<Vec<Count>> {
        let cell = self.selected;
        self.ask(move |solver, board| solver.candidates(board, cell))
    }

    fn ask_details(&self, solvable: bool) -> Details {
        let (mut details, rules) = (Details::default(), self.rules);
        if solvable {
            details.solutions = self.ask(|solver, board| solver.solutions(board));
            details.settled = self.ask(|solver, board| solver.settled(board));
            if rules != Rules::Diagonals {
                details.with_diagonals = self
                    .ask(|solver, board| solver.with_rules(Rules::Diagonals).has_solution(board));
            }
        } else {
            details.conflict = self.ask(move |solver, board| {
                let obstacle = solver.obstacle(board)?;
                Some(Conflict {
                    cause: Cause::find(board, rules),
                    obstacle,
                })
            });
        }
        Details {
            candidates: self.ask_candidates(),
            ..details
        }
    }

    fn select(&mut self, cell: Cell) {
        self.typing = Typing::default();
        if cell != self.selected {
            self.selected = self.board.size().clamp(cell);
            self.details = self.details.take().map(|details| Details {
                candidates: self.ask_candidates(),
                ..details
            });
        }
    }

    fn enter(&mut self, number: Option<u8>, continues: bool) -> Option<Change<Board>> {
        if self.mode() == Mode::SetUp {
            let board = self.board.with(self.selected, number);
            return Some(if continues {
                Change::MoreOfBoard(board)
            } else {
                Change::Board(board)
            });
        }
        if self.board.get(self.selected).is_none() {
            self.attempt.enter(self.selected, number, continues);
        }
        None
    }

    fn browse(&mut self, index: usize) {
        let found = self
            .details
            .as_ref()
            .and_then(|details| details.solutions.get()?.get(index));
        self.browsed = found.map(|board| (index, board)).or(self.browsed);
    }
}

impl Study for NumberStudy {
    type Board = Board;
    type Action = Action;

    fn new(board: Board, rules: Rules, before: Option<&Self>) -> Self {
        let mut study = Self {
            board,
            rules,
            view: View::Puzzle,
            selected: board
                .size()
                .clamp(before.map(|before| before.selected).unwrap_or_default()),
            browsed: None,
            smallest: Task::default(),
            details: None,
            attempt: Attempt::new(board),
            typing: before
                .map(|before| before.typing.after_edit(&board, before.selected))
                .unwrap_or_default(),
        };
        study.smallest = study.ask(|solver, board| solver.smallest(board));
        study.set_mode(before.map_or(Mode::SetUp, Self::mode));
        study.tick(0.0, 1.0);
        study
    }

    fn act(&mut self, action: Action) -> Option<Change<Board>> {
        match action {
            Action::Select(cell) => self.select(cell),
            Action::Enter(number) => {
                self.typing = Typing::default();
                return self.enter(number, false);
            }
            Action::Digit(digit) => {
                let (number, continues) = self.typing.digit(digit, self.board.largest());
                return self.enter(number, continues);
            }
            _ if self.mode() == Mode::TryIt => {}
            Action::Rules(rules) => return Some(Change::Rules(rules)),
            Action::Browse(index) => {
                self.view = View::Puzzle;
                self.browse(index);
            }
        }
        None
    }

    fn tick(&mut self, seconds: f64, speed: f32) {
        self.typing.wait(seconds);
        if let Some(hint) = self.attempt.poll() {
            self.select(hint.cell());
        }
        self.smallest.poll();
        if let (None, Some(smallest)) = (&self.details, self.smallest.get()) {
            self.details = Some(self.ask_details(smallest.is_some()));
        }
        if let Some(Details {
            solutions,
            settled,
            with_diagonals,
            conflict,
            candidates,
        }) = &mut self.details
        {
            solutions.poll();
            settled.poll();
            with_diagonals.poll();
            conflict.poll();
            candidates.poll();
        }
        if let View::Search(_, playback) = &mut self.view {
            playback.advance(seconds, speed);
        }
    }

    fn is_working(&self) -> bool {
        let Some(Details {
            solutions,
            settled,
            with_diagonals,
            conflict,
            candidates,
        }) = &self.details
        else {
            return self.smallest.is_running();
        };
        solutions.is_running()
            || settled.is_running()
            || with_diagonals.is_running()
            || conflict.is_running()
            || candidates.is_running()
            || self.attempt.is_working()
    }

    fn answer(&self) -> Option<Answer> {
        self.smallest
            .get()
            .map(|smallest| smallest.map_or(Answer::Impossible, Answer::Board))
    }

    fn repaired(&self) -> Option<Board> {
        Some(
            self.board
                .without(self.conflict()?.obstacle.repair.iter().copied()),
        )
    }

    fn mode(&self) -> Mode {
        if matches!(self.view, View::Attempt) {
            Mode::TryIt
        } else {
            Mode::SetUp
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.typing = Typing::default();
            self.attempt.forget_hint();
        }
        self.view = if mode == Mode::TryIt {
            View::Attempt
        } else {
            View::Puzzle
        };
    }

    fn is_searching(&self) -> bool {
        matches!(self.view, View::Search(..))
    }

    fn watch_search(&mut self) {
        if let Some(trace) = Trace::record(&self.board, self.rules) {
            let playback = Playback::new(trace.steps.len() - 1, SECONDS_PER_MOVE).playing();
            self.view = View::Search(trace, playback);
        }
    }

    fn playback(&self) -> Option<Playback> {
        let View::Search(_, playback) = &self.view else {
            return None;
        };
        Some(*playback).filter(|playback| playback.length() > 0)
    }

    /// Outside the search, the same keys start it or browse the solutions.
    fn transport(&mut self, control: Transport) {
        let index = self.shown().map_or(0, |(index, _)| index);
        match (&mut self.view, control) {
            (View::Search(_, playback), _) => playback.apply(control),
            (View::Puzzle, Transport::PlayOrPause) => self.watch_search(),
            (View::Puzzle, Transport::Forward) => self.browse(index + 1),
            (View::Puzzle, Transport::Back) => self.browse(index.saturating_sub(1)),
            (View::Puzzle, Transport::First) => self.browse(0),
            (View::Puzzle, Transport::Last) => self.browse(
                self.count()
                    .map_or(0, |count| count.found.saturating_sub(1)),
            ),
            _ => {}
        }
    }

    fn attempt(&self) -> &History<Board> {
        &self.attempt.history
    }

    fn resume(&mut self, attempt: History<Board>) {
        self.attempt.history = attempt;
    }

    fn travel(&mut self, travel: Travel) {
        self.typing = Typing::default();
        self.attempt.travel(travel);
    }

    fn can_hint(&self) -> bool {
        self.shown().is_some() && !self.is_won()
    }

    fn hint(&mut self) {
        self.typing = Typing::default();
        self.attempt.ask_hint(self.rules);
    }
}
