//! Both searches as something to watch.
//!
//! In the breadth-first search, each step queues one layer, until the puzzle is met. Then each step follows one parent pointer
//! home. For an impossible puzzle the last step finds that the queue is empty.

use std::ops::Range;

use super::playback::{Playback, Transport};
use crate::flip::{Board, Goal, Tree};
use crate::numbers::Trace;
use crate::puzzles::Case;

const SECONDS_PER_LAYER: f64 = 1.8;
/// The share of a step in which its layer fills; for the rest it stands to be looked at.
const FILLING: f32 = 0.6;

const SECONDS_PER_MOVE: f64 = 0.7;

#[derive(Debug)]
pub(crate) enum Search {
    Flip(LayerSearch),
    Numbers(Trace, Playback),
    /// The board has no search that can be watched.
    TooLarge,
}

impl Search {
    pub(super) fn start(case: Case) -> Self {
        let search = match case {
            Case::Flip(board, goal) => LayerSearch::new(&board, goal).map(Self::Flip),
            Case::Numbers(board, rules) => Trace::record(&board, rules).map(|trace| {
                let playback = Playback::new(trace.steps.len() - 1, SECONDS_PER_MOVE);
                Self::Numbers(trace, playback.playing())
            }),
        };
        search.unwrap_or(Self::TooLarge)
    }

    pub(super) fn playback(&self) -> Option<Playback> {
        match self {
            Self::Flip(search) => Some(search.playback),
            Self::Numbers(_, playback) => Some(*playback),
            Self::TooLarge => None,
        }
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Flip(search) => Some(&mut search.playback),
            Self::Numbers(_, playback) => Some(playback),
            Self::TooLarge => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Queueing,
    Met,
    /// So many parent pointers have been followed.
    Tracing(usize),
    Exhausted,
}

#[derive(Debug)]
pub(crate) struct LayerSearch {
    pub tree: &'static Tree,
    pub playback: Playback,
    /// The puzzle's place in the queue, if the search ever meets it.
    pub puzzle: Option<usize>,
    picked: Option<usize>,
}

impl LayerSearch {
    /// `None` if the board is too large for this search.
    pub(super) fn new(board: &Board, goal: Goal) -> Option<Self> {
        let tree = Tree::of(board.size(), goal)?;
        let puzzle = tree.place(board);
        let steps = puzzle.map_or(tree.layers().len(), |place| 2 * tree.depth(place));
        Some(Self {
            tree,
            playback: Playback::new(steps, SECONDS_PER_LAYER).playing(),
            puzzle,
            picked: None,
        })
    }

    pub(super) fn transport(&mut self, control: Transport) {
        self.picked = None;
        self.playback.apply(control);
    }

    /// Selects a board that is in view, and stops there.
    pub(super) fn pick(&mut self, place: usize) {
        if self.in_view().contains(&place) {
            self.playback.apply(Transport::Seek(self.playback.begun()));
            self.picked = Some(place);
        }
    }

    fn deepest(&self) -> usize {
        self.puzzle
            .map_or(self.tree.layers().len() - 1, |place| self.tree.depth(place))
    }

    pub fn phase(&self) -> Phase {
        match self.playback.begun().checked_sub(self.deepest()) {
            Some(0)
                if self
                    .puzzle
                    .is_some_and(|place| self.in_view().contains(&place)) =>
            {
                Phase::Met
            }
            None | Some(0) => Phase::Queueing,
            Some(pointers) if self.puzzle.is_some() => Phase::Tracing(pointers),
            Some(_) => Phase::Exhausted,
        }
    }

    /// The distance from the goal of the layer in view.
    pub fn depth(&self) -> usize {
        let (step, deepest) = (self.playback.begun(), self.deepest());
        if self.puzzle.is_some() && step > deepest {
            2 * deepest - step
        } else {
            step.min(deepest)
        }
    }

    /// The places of the boards in view: the part of the layer that has been queued.
    pub fn in_view(&self) -> Range<usize> {
        let Range { start, end } = self.tree.layers()[self.depth()];
        let end = self.puzzle.map_or(end, |place| end.min(place + 1));
        let is_filling =
            self.playback.done() < self.playback.begun() && self.playback.begun() <= self.deepest();
        let share = if is_filling {
            (self.playback.progress() / FILLING).min(1.0)
        } else {
            1.0
        };
        start..start + ((end - start) as f32 * share).ceil() as usize
    }

    /// How many boards have been queued so far.
    pub fn queued(&self) -> usize {
        match (self.phase(), self.puzzle) {
            (Phase::Tracing(_), Some(place)) => place + 1,
            _ => self.in_view().end,
        }
    }

    /// The user's pick, or else the board that the way home has reached.
    pub fn selected(&self) -> Option<usize> {
        self.picked
            .or_else(|| self.way_home(self.puzzle?).nth(self.pointers_followed()?))
    }

    fn pointers_followed(&self) -> Option<usize> {
        match self.phase() {
            Phase::Met => Some(0),
            Phase::Tracing(pointers) => Some(pointers),
            Phase::Queueing | Phase::Exhausted => None,
        }
    }

    fn way_home(&self, place: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(place), |&place| {
            self.tree.parent(place).map(|(parent, _)| parent)
        })
    }
}
