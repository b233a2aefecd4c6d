//! Breadth-first search from the puzzle, or from the puzzle and the goal at once.
//!
//! Taking a board from the queue is one step, and each press on it is another. The search never
//! forgets a board, so its record needs no checkpoints: each board notes the step that found it.

use super::puzzle::{Mask, Puzzle};
use super::replay::Replay;
use crate::cancel::Cancel;
use crate::grid::Cell;
use crate::search::recording::{Record, Recorded};
use crate::search::{Moment, StepSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Ends {
    One,
    /// A layer at a time, the side with the shorter queue first.
    Both,
}

/// Where a board's parent pointers lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Puzzle,
    Goal,
}

/// Which board: its side, and its place in that side's queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub side: Side,
    pub index: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub mask: Mask,
    /// The parent's place in the same queue, and the cell pressed there.
    pub parent: Option<(u32, Cell)>,
    pub depth: u8,
    pub found_at: u32,
}

/// A board's turn at the front of its queue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub place: Place,
    /// How many boards have left each side's queue, this one included.
    pub taken: [u32; 2],
}

#[derive(Debug)]
pub(in crate::search) struct BreadthFirst {
    pub(super) puzzle: Puzzle,
    pub(super) ends: Ends,
    /// Every board that each side ever queued, in order.
    pub(super) queues: [Vec<Node>; 2],
    /// For each mask, where it was queued.
    pub(super) places: Vec<Option<Place>>,
    pub(super) turns: Vec<Turn>,
    /// The step that finished each layer.
    layer_ends: Vec<usize>,
    pub(super) steps: usize,
    pub(super) is_solved: bool,
    /// The press that ended the search, from the board whose turn it was.
    last_press: Option<(Place, usize)>,
}

impl BreadthFirst {
    pub fn run(puzzle: Puzzle, ends: Ends, cancel: &Cancel) -> Recorded {
        let mut search = Self {
            puzzle,
            ends,
            queues: [Vec::new(), Vec::new()],
            places: vec![None; puzzle.mask_count()],
            turns: Vec::new(),
            layer_ends: Vec::new(),
            steps: 0,
            is_solved: puzzle.is_finished(puzzle.start),
            last_press: None,
        };
        search.enqueue(Side::Puzzle, puzzle.start, None);
        if ends == Ends::Both && !search.is_solved {
            for mask in puzzle.finished_masks() {
                search.enqueue(Side::Goal, mask, None);
            }
        }
        let mut taken = [0, 0];
        while !search.is_solved {
            cancel.check()?;
            let Some(side) = search.next_side(taken) else {
                // Finding the queue empty is a step of its own.
                search.steps += 1;
                break;
            };
            search.expand_layer(side, &mut taken);
        }
        Ok(Box::new(search))
    }

    /// `None` once a queue is empty, since that side has then seen all that it can reach.
    fn next_side(&self, taken: [u32; 2]) -> Option<Side> {
        let waiting = |side: Side| self.queue(side).len() - taken[side as usize] as usize;
        let mut side = Side::Puzzle;
        if self.ends == Ends::Both && waiting(Side::Goal) < waiting(Side::Puzzle) {
            side = Side::Goal;
        }
        (waiting(side) > 0).then_some(side)
    }

    fn expand_layer(&mut self, side: Side, taken: &mut [u32; 2]) {
        let layer = taken[side as usize]..self.queue(side).len() as u32;
        for index in layer {
            taken[side as usize] += 1;
            let place = Place { side, index };
            self.turns.push(Turn {
                place,
                taken: *taken,
            });
            self.steps += 1;
            for press in 0..self.puzzle.press_count() {
                self.steps += 1;
                self.try_press(place, press);
                if self.is_solved {
                    return;
                }
            }
        }
        self.layer_ends.push(self.steps);
    }

    fn try_press(&mut self, from: Place, press: usize) {
        let child = self.puzzle.pressed(self.node(from).mask, press);
        match self.places[usize::from(child)] {
            Some(seen) => self.is_solved = seen.side != from.side,
            None => {
                self.enqueue(
                    from.side,
                    child,
                    Some((from.index, self.puzzle.cell(press))),
                );
                self.is_solved = self.ends == Ends::One && self.puzzle.is_finished(child);
            }
        }
        if self.is_solved {
            self.last_press = Some((from, press));
        }
    }

    fn enqueue(&mut self, side: Side, mask: Mask, parent: Option<(u32, Cell)>) {
        let queue = &mut self.queues[side as usize];
        let index = queue.len() as u32;
        let depth = parent.map_or(0, |(parent, _)| queue[parent as usize].depth + 1);
        queue.push(Node {
            mask,
            parent,
            depth,
            found_at: self.steps as u32,
        });
        self.places[usize::from(mask)] = Some(Place { side, index });
    }

    pub(super) fn queue(&self, side: Side) -> &[Node] {
        &self.queues[side as usize]
    }

    /// The boards that a side has queued by this step.
    pub(super) fn seen(&self, side: Side, step: usize) -> &[Node] {
        let queue = self.queue(side);
        &queue[..queue.partition_point(|node| node.found_at as usize <= step)]
    }

    pub(super) fn node(&self, place: Place) -> Node {
        self.queue(place.side)[place.index as usize]
    }

    /// One to take the board, and one for each press.
    pub(super) fn steps_per_turn(&self) -> usize {
        1 + self.puzzle.press_count()
    }

    /// The presses along the parent pointers, from this board to the root of its side.
    fn presses_home(&self, place: Place) -> Vec<Cell> {
        let mut presses = Vec::new();
        let mut node = self.node(place);
        while let Some((parent, cell)) = node.parent {
            presses.push(cell);
            node = self.queue(place.side)[parent as usize];
        }
        presses
    }
}

impl Record for BreadthFirst {
    fn steps(&self) -> usize {
        self.steps
    }

    fn work(&self) -> usize {
        // Every step is a press, apart from taking a board and finding the queue empty.
        self.steps - self.turns.len() - usize::from(!self.is_solved)
    }

    fn boards_kept(&self) -> usize {
        self.queues.iter().map(Vec::len).sum()
    }

    fn moment(&self, step: usize) -> Moment {
        Moment::Queue(Box::new(self.queue_moment(step)))
    }

    fn stops(&self, size: StepSize) -> Option<Vec<usize>> {
        let end_of_turn = |turn: usize| (turn * self.steps_per_turn()).min(self.steps);
        match size {
            StepSize::Smallest => None,
            StepSize::Board => Some((1..=self.turns.len()).map(end_of_turn).collect()),
            StepSize::Layer => Some(self.layer_ends.clone()),
        }
    }

    fn replay(&self) -> Option<Replay> {
        let (from, press) = self.last_press?;
        let child = self.puzzle.pressed(self.node(from).mask, press);
        // The search stopped at `child`. One way home starts with the last press.
        let mut through_last = vec![self.puzzle.cell(press)];
        through_last.extend(self.presses_home(from));
        let mut other_way = Vec::new();
        if self.ends == Ends::Both {
            other_way = self.presses_home(self.places[usize::from(child)]?);
        }
        let (mut presses, to_goal) = match from.side {
            Side::Puzzle => (through_last, other_way),
            Side::Goal => (other_way, through_last),
        };
        presses.reverse();
        let stopped_at = presses.len();
        presses.extend(to_goal);
        Replay::new(self.puzzle.start_board(), presses, Some(stopped_at))
    }
}
