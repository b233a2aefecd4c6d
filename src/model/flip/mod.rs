//! The Flip Game tab's study of one board.

mod route;
mod search;

pub(crate) use route::{Route, Scene};
pub(crate) use search::{Phase, Search};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::history::{History, Travel};
use super::study::{Change, Mode, Study};
use super::task::Task;
use super::{Playback, Puzzle, Transport};
use crate::cancel::Cancel;
use crate::flip::{self, Board, Colour, Goal, Obstacle, Solution};
use crate::grid::Cell;
use crate::puzzles::Answer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Turns one piece of the puzzle, and starts a stroke in its new colour.
    Recolour(Cell),
    /// Continues the stroke.
    Paint(Cell),
    Press(Cell),
    Invert,
    Scramble {
        seed: u64,
    },
    Goal(Goal),
    /// Chooses among the shortest solutions.
    Tie(usize),
    /// Selects the board at this place in the search's queue.
    Pick(usize),
    /// Plays the best presses from the attempt's position.
    ShowRest,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    /// Every shortest solution.
    Solved(Vec<Solution>),
    Impossible(Obstacle),
}

#[derive(Debug)]
pub(crate) enum View {
    Puzzle,
    Solution(Playback),
    Search(Search),
    Attempt { hint: Option<Hint> },
    Rest(Route, Playback),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    pub cell: Cell,
    /// The fewest presses from the attempt's position, this one included.
    pub presses_left: usize,
}

#[derive(Debug)]
pub(crate) struct FlipStudy {
    pub board: Board,
    pub goal: Goal,
    pub view: View,
    /// Which of the shortest solutions is shown.
    pub tie: usize,
    outcome: Task<Outcome>,
    route: Option<Route>,
    attempt: History<Board>,
    stroke: Option<Colour>,
}

impl FlipStudy {
    /// `None` while it is being worked out.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.get()
    }

    pub fn solution(&self) -> Option<&Solution> {
        let Outcome::Solved(ties) = self.outcome()? else {
            return None;
        };
        ties.get(self.tie)
    }

    pub fn obstacle(&self) -> Option<&Obstacle> {
        let Outcome::Impossible(obstacle) = self.outcome()? else {
            return None;
        };
        Some(obstacle)
    }

    /// The presses that the transport bar plays on the board, and how far it has come.
    pub fn replay(&self) -> Option<(&Route, Playback)> {
        match &self.view {
            View::Puzzle => self.route.as_ref().map(|route| (route, route.playback())),
            View::Solution(playback) => Some((self.route.as_ref()?, *playback)),
            View::Rest(route, playback) => Some((route, *playback)),
            View::Search(_) | View::Attempt { .. } => None,
        }
    }

    pub fn scene(&self) -> Scene {
        let board = if self.mode() == Mode::TryIt {
            self.attempt.now()
        } else {
            self.board
        };
        self.replay()
            .map_or(Scene { board, press: None }, |(route, playback)| {
                route.scene(&playback)
            })
    }

    pub fn is_won(&self) -> bool {
        self.attempt.now().is_finished(self.goal)
    }

    /// A shortest way on from the attempt. Even 19×19 takes only about a millisecond.
    fn rest(&self) -> Option<Solution> {
        flip::solve(&self.attempt.now(), self.goal).filter(|rest| !rest.presses.is_empty())
    }

    fn choose_tie(&mut self, tie: usize) {
        if let Some(Outcome::Solved(ties)) = self.outcome.get()
            && let Some(solution) = ties.get(tie)
        {
            (self.tie, self.route) = (tie, Some(Route::new(self.board, solution.presses.clone())));
        }
    }

    fn act_on_attempt(&mut self, action: Action) {
        match (action, &self.view) {
            (Action::Press(cell), View::Attempt { .. }) if !self.is_won() => {
                self.attempt.push(self.attempt.now().pressed(cell));
                self.set_mode(Mode::TryIt);
            }
            // The board shows a step of the playback, so a press there would land on another position.
            (Action::Press(_), _) => self.set_mode(Mode::TryIt),
            (Action::ShowRest, _) => {
                if let Some(route) = self
                    .rest()
                    .map(|rest| Route::new(self.attempt.now(), rest.presses))
                {
                    let playback = route.playback().playing();
                    self.view = View::Rest(route, playback);
                }
            }
            _ => {}
        }
    }
}

impl Study for FlipStudy {
    type Board = Board;
    type Action = Action;

    fn new(board: Board, goal: Goal, before: Option<&Self>) -> Self {
        let outcome = Task::start(board.is_quick(), move |_| {
            flip::obstacle(&board).map_or_else(
                || Outcome::Solved(flip::shortest_solutions(&board, goal)),
                Outcome::Impossible,
            )
        });
        let (attempt, stroke) = (History::new(board), before.and_then(|before| before.stroke));
        let mut study = Self {
            board,
            goal,
            view: View::Puzzle,
            tie: 0,
            outcome,
            route: None,
            attempt,
            stroke,
        };
        study.set_mode(before.map_or(Mode::SetUp, Self::mode));
        study.choose_tie(0);
        study
    }

    fn act(&mut self, action: Action) -> Option<Change<Board>> {
        if self.mode() == Mode::TryIt {
            self.act_on_attempt(action);
            return None;
        }
        let board = self.board;
        match action {
            Action::Recolour(cell) => {
                self.stroke = board.get(cell).map(Colour::other);
                return Some(Change::Board(board.turned([cell])));
            }
            Action::Paint(cell) => {
                return Some(Change::MoreOfBoard(board.with(cell, self.stroke?)));
            }
            Action::Press(cell) => return Some(Change::Board(board.pressed(cell))),
            Action::Invert => return Some(Change::Board(board.turned(board.size().cells()))),
            Action::Scramble { seed } => {
                let rng = &mut ChaCha8Rng::seed_from_u64(seed);
                let scrambled =
                    || flip::generate(board.size(), self.goal, None, rng, &Cancel::NEVER).ok();
                return std::iter::from_fn(scrambled)
                    .find(|&other| other != board)
                    .map(Change::Board);
            }
            Action::Goal(goal) => return Some(Change::Rules(goal)),
            Action::Tie(tie) => {
                self.choose_tie(tie);
                self.view = View::Puzzle;
            }
            Action::Pick(place) => {
                if let View::Search(search) = &mut self.view {
                    search.pick(place);
                }
            }
            Action::ShowRest => {}
        }
        None
    }

    fn tick(&mut self, seconds: f64, speed: f32) {
        self.outcome.poll();
        if self.route.is_none() {
            self.choose_tie(0);
        }
        if let View::Solution(playback)
        | View::Rest(_, playback)
        | View::Search(Search { playback, .. }) = &mut self.view
        {
            playback.advance(seconds, speed);
        }
        // At rest before its first step, a solution is the puzzle again.
        if matches!(&self.view, View::Solution(playback) if Some(*playback) == self.route.as_ref().map(Route::playback))
        {
            self.view = View::Puzzle;
        }
    }

    fn is_working(&self) -> bool {
        self.outcome.is_running()
    }

    fn answer(&self) -> Option<Answer> {
        self.outcome()?;
        Some(self.solution().map_or(Answer::Impossible, |solution| {
            Answer::Presses(solution.presses.len())
        }))
    }

    fn repaired(&self) -> Option<Board> {
        Some(self.board.turned(self.obstacle()?.repair.iter().copied()))
    }

    fn mode(&self) -> Mode {
        if matches!(self.view, View::Attempt { .. } | View::Rest(..)) {
            Mode::TryIt
        } else {
            Mode::SetUp
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.view = if mode == Mode::TryIt {
            View::Attempt { hint: None }
        } else {
            View::Puzzle
        };
    }

    fn is_searching(&self) -> bool {
        matches!(self.view, View::Search(_))
    }

    fn watch_search(&mut self) {
        if let Some(search) = Search::new(&self.board, self.goal) {
            self.view = View::Search(search);
        }
    }

    fn playback(&self) -> Option<Playback> {
        match &self.view {
            View::Search(search) => Some(search.playback),
            _ => self
                .replay()
                .map(|(_, playback)| playback)
                .filter(|playback| playback.length() > 0),
        }
    }

    fn transport(&mut self, control: Transport) {
        if let (View::Puzzle, Some(playback)) = (&self.view, self.playback()) {
            self.view = View::Solution(playback);
        }
        match &mut self.view {
            View::Solution(playback) | View::Rest(_, playback) => playback.apply(control),
            View::Search(search) => search.transport(control),
            View::Puzzle | View::Attempt { .. } => {}
        }
    }

    fn attempt(&self) -> &History<Board> {
        &self.attempt
    }

    fn resume(&mut self, attempt: History<Board>) {
        self.attempt = attempt;
    }

    fn travel(&mut self, travel: Travel) {
        self.attempt.travel(travel);
        self.set_mode(Mode::TryIt);
    }

    fn can_hint(&self) -> bool {
        self.solution().is_some() && !self.is_won()
    }

    fn hint(&mut self) {
        let hint = self.rest().map(|rest| Hint {
            cell: rest.presses[0],
            presses_left: rest.presses.len(),
        });
        self.view = View::Attempt { hint };
    }
}
