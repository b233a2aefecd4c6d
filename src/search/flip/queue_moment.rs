//! A breadth-first search at one of its steps, read from its record.

use super::breadth_first::{BreadthFirst, Ends, Node, Side, Turn};
use super::graph::Graph;
use super::puzzle::Mask;
use crate::flip::Board;
use crate::grid::Cell;

/// How many boards a moment holds from each end of the queue, and from each layer.
const SAMPLES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QueueEvent {
    Start,
    /// The puzzle needs no press.
    AlreadyFinished,
    Take,
    /// The last of the children was made.
    Press,
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChildFate {
    New,
    Seen,
    Finished,
    /// The other side has seen it.
    Met,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Child {
    pub cell: Cell,
    pub board: Board,
    pub fate: ChildFate,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LayerTotal {
    pub side: Side,
    pub depth: usize,
    pub count: usize,
    /// A few of its boards. If it holds the finished board, that is the first.
    pub samples: Vec<Board>,
}

/// The boards in a queue: how many, the first ones, and the last ones if those are others.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Waiting {
    pub count: usize,
    pub front: Vec<Board>,
    pub back: Vec<Board>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QueueMoment {
    pub event: QueueEvent,
    pub has_two_ends: bool,
    /// The board whose turn it is. Before the first turn it is the puzzle.
    pub board: Board,
    pub side: Side,
    pub depth: usize,
    pub parent: Option<(Board, Cell)>,
    pub children: Vec<Child>,
    /// The queue of that board's side.
    pub queue: Waiting,
    /// Empty in a search from one end.
    pub other_queue: Waiting,
    /// Whether the board is the first of its layer to be taken.
    pub starts_layer: bool,
    /// In the order in which they were begun.
    pub layers: Vec<LayerTotal>,
    pub graph: Option<Graph>,
    pub boards_taken: usize,
    pub boards_seen: usize,
    pub presses_tried: usize,
    pub repeats: usize,
}

impl QueueMoment {
    /// Whether its last press has reached the goal, or the other side.
    pub fn ends_the_search(&self) -> bool {
        let last = self.children.last();
        last.is_some_and(|child| matches!(child.fate, ChildFate::Finished | ChildFate::Met))
    }

    /// Whether a search from both ends has just chosen which side goes on.
    pub fn picks_a_side(&self) -> bool {
        self.has_two_ends && self.starts_layer && self.event == QueueEvent::Take
    }
}

impl BreadthFirst {
    pub(super) fn queue_moment(&self, step: usize) -> QueueMoment {
        let step = step.min(self.steps);
        let boards_taken = step.div_ceil(self.steps_per_turn()).min(self.turns.len());
        let turn = boards_taken.checked_sub(1).map(|index| self.turns[index]);
        let turn_start = boards_taken.saturating_sub(1) * self.steps_per_turn() + 1;
        let presses = step
            .saturating_sub(turn_start)
            .min(self.puzzle.press_count());
        let event = self.event(step, presses);

        let side = turn.map_or(Side::Puzzle, |turn| turn.place.side);
        let node = turn.map_or(self.queue(side)[0], |turn| self.node(turn.place));
        let children: Vec<Child> = (0..presses)
            .map(|press| self.child(node.mask, side, press, turn_start + 1 + press))
            .collect();
        let other_side = match side {
            Side::Puzzle => Side::Goal,
            Side::Goal => Side::Puzzle,
        };
        let first_of_layer = self
            .queue(side)
            .partition_point(|other| other.depth < node.depth);

        let mut parent = None;
        if let Some((index, cell)) = node.parent {
            let mask = self.queue(side)[index as usize].mask;
            parent = Some((self.puzzle.board(mask), cell));
        }

        let boards_seen = self.seen(Side::Puzzle, step).len() + self.seen(Side::Goal, step).len();
        let roots = self.seen(Side::Puzzle, 0).len() + self.seen(Side::Goal, 0).len();
        let presses_tried = boards_taken.saturating_sub(1) * self.puzzle.press_count() + presses;
        let has_met = children
            .last()
            .is_some_and(|child| child.fate == ChildFate::Met);
        // Each press finds a new board, meets the other side or repeats a board.
        let repeats = presses_tried + roots - boards_seen - usize::from(has_met);
        QueueMoment {
            event,
            has_two_ends: self.ends == Ends::Both,
            board: self.puzzle.board(node.mask),
            side,
            depth: node.depth.into(),
            parent,
            children,
            queue: self.waiting(side, step, turn),
            other_queue: self.waiting(other_side, step, turn),
            starts_layer: turn.is_some_and(|turn| turn.place.index as usize == first_of_layer),
            layers: self.layers(step),
            graph: self.graph(step, turn),
            boards_taken,
            boards_seen,
            presses_tried,
            repeats,
        }
    }

    /// `presses` have been made so far in the turn that holds this step.
    fn event(&self, step: usize, presses: usize) -> QueueEvent {
        if self.steps == 0 {
            QueueEvent::AlreadyFinished
        } else if step == 0 {
            QueueEvent::Start
        } else if step == self.steps && !self.is_solved {
            QueueEvent::Exhausted
        } else if presses == 0 {
            QueueEvent::Take
        } else {
            QueueEvent::Press
        }
    }

    fn waiting(&self, side: Side, step: usize, turn: Option<Turn>) -> Waiting {
        let taken = turn.map_or(0, |turn| turn.taken[side as usize] as usize);
        let waiting = &self.seen(side, step)[taken..];
        let (front, rest) = waiting.split_at(waiting.len().min(SAMPLES));
        Waiting {
            count: waiting.len(),
            front: self.boards(front),
            back: self.boards(&rest[rest.len().saturating_sub(SAMPLES)..]),
        }
    }

    fn boards(&self, nodes: &[Node]) -> Vec<Board> {
        nodes
            .iter()
            .map(|node| self.puzzle.board(node.mask))
            .collect()
    }

    /// What the press at this step made.
    fn child(&self, parent: Mask, side: Side, press: usize, step: usize) -> Child {
        let mask = self.puzzle.pressed(parent, press);
        let fate = match self.places[usize::from(mask)] {
            Some(place) if place.side != side => ChildFate::Met,
            Some(place) if (self.node(place).found_at as usize) < step => ChildFate::Seen,
            _ if self.puzzle.is_finished(mask) => ChildFate::Finished,
            _ => ChildFate::New,
        };
        Child {
            cell: self.puzzle.cell(press),
            board: self.puzzle.board(mask),
            fate,
        }
    }

    fn layers(&self, step: usize) -> Vec<LayerTotal> {
        let mut begun = Vec::new();
        for side in [Side::Puzzle, Side::Goal] {
            let mut rest = self.seen(side, step);
            while let Some(first) = rest.first() {
                let count = rest.partition_point(|node| node.depth == first.depth);
                let (layer, deeper) = rest.split_at(count);
                let mut samples = self.boards(&layer[..layer.len().min(SAMPLES)]);
                if side == Side::Puzzle && self.puzzle.is_finished(layer[layer.len() - 1].mask) {
                    samples = self.boards(&layer[layer.len().saturating_sub(SAMPLES)..]);
                    samples.reverse();
                }
                let total = LayerTotal {
                    side,
                    depth: first.depth.into(),
                    count,
                    samples,
                };
                begun.push((first.found_at, total));
                rest = deeper;
            }
        }
        begun.sort_by_key(|(found_at, _)| *found_at);
        begun.into_iter().map(|(_, total)| total).collect()
    }
}
