//! Plain depth-first search: go on from the newest board, and go back only when it gives nothing new.
//!
//! A step is one press, or one return to the board before. The stack can hold thousands of boards,
//! which is too many to copy into checkpoints, so the record notes each time that its top changes.
//! The way that is found is as long as the stack, so it is not played afterwards.

use super::puzzle::{Mask, Puzzle};
use super::replay::Replay;
use crate::cancel::Cancel;
use crate::flip::Board;
use crate::grid::Cell;
use crate::search::recording::{Record, Recorded};
use crate::search::{Moment, StepSize};

/// How many presses a moment holds from the top of the stack.
const SAMPLES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DepthFirstEvent {
    Start,
    /// The top press has given a new board.
    Pushed,
    /// This press has given a board that was seen before.
    Seen(Cell),
    /// This press was taken back, since its board has no press left to try.
    Popped(Cell),
    Found,
    Exhausted,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DepthFirstMoment {
    pub event: DepthFirstEvent,
    /// The board after all the presses on the stack.
    pub board: Board,
    /// The last few of those presses, each with the board that it was made on.
    pub top: Vec<(Board, Cell)>,
    /// How many presses are on the stack.
    pub depth: usize,
    pub boards_seen: usize,
    pub presses_tried: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    mask: Mask,
    /// The parent's index, and that of the press made there.
    parent: Option<(u32, u8)>,
    depth: u32,
}

/// A board comes to the top of the stack. Until the next visit, each press gives a seen board.
#[derive(Clone, Copy, Debug)]
struct Visit {
    event: DepthFirstEvent,
    step: u32,
    node: u32,
    next_press: u8,
    boards_seen: u32,
    presses_tried: u32,
}

#[derive(Debug)]
pub(in crate::search) struct DepthFirst {
    puzzle: Puzzle,
    /// Every board that was seen, in order.
    nodes: Vec<Node>,
    visits: Vec<Visit>,
    last: Visit,
}

impl DepthFirst {
    pub fn run(puzzle: Puzzle, cancel: &Cancel) -> Recorded {
        let mut is_seen = vec![false; puzzle.mask_count()];
        is_seen[usize::from(puzzle.start)] = true;
        let mut nodes = vec![Node {
            mask: puzzle.start,
            parent: None,
            depth: 0,
        }];
        let mut now = Visit {
            event: DepthFirstEvent::Start,
            step: 0,
            node: 0,
            next_press: 0,
            boards_seen: 1,
            presses_tried: 0,
        };
        if puzzle.is_finished(puzzle.start) {
            now.event = DepthFirstEvent::Found;
        }
        let mut visits = vec![now];
        while !matches!(
            now.event,
            DepthFirstEvent::Found | DepthFirstEvent::Exhausted
        ) {
            cancel.check()?;
            now.step += 1;
            let top = nodes[now.node as usize];
            if usize::from(now.next_press) < puzzle.press_count() {
                let press = now.next_press;
                let child = puzzle.pressed(top.mask, press.into());
                now.next_press += 1;
                now.presses_tried += 1;
                if is_seen[usize::from(child)] {
                    continue;
                }
                is_seen[usize::from(child)] = true;
                nodes.push(Node {
                    mask: child,
                    parent: Some((now.node, press)),
                    depth: top.depth + 1,
                });
                now.node = now.boards_seen;
                now.boards_seen += 1;
                now.next_press = 0;
                now.event = if puzzle.is_finished(child) {
                    DepthFirstEvent::Found
                } else {
                    DepthFirstEvent::Pushed
                };
            } else if let Some((parent, press)) = top.parent {
                now.node = parent;
                now.next_press = press + 1;
                now.event = DepthFirstEvent::Popped(puzzle.cell(press.into()));
            } else {
                now.event = DepthFirstEvent::Exhausted;
            }
            visits.push(now);
        }
        Ok(Box::new(Self {
            puzzle,
            nodes,
            visits,
            last: now,
        }))
    }

    /// The last few presses that lead to this board.
    fn top_of_stack(&self, mut node: Node) -> Vec<(Board, Cell)> {
        let mut top = Vec::new();
        while let Some((parent, press)) = node.parent
            && top.len() < SAMPLES
        {
            node = self.nodes[parent as usize];
            top.push((self.puzzle.board(node.mask), self.puzzle.cell(press.into())));
        }
        top.reverse();
        top
    }
}

impl Record for DepthFirst {
    fn steps(&self) -> usize {
        self.last.step as usize
    }

    fn work(&self) -> usize {
        self.last.presses_tried as usize
    }

    fn boards_kept(&self) -> usize {
        self.nodes.len()
    }

    fn moment(&self, step: usize) -> Moment {
        let step = step.min(self.steps());
        let begun = self
            .visits
            .partition_point(|visit| visit.step as usize <= step);
        let visit = self.visits[begun - 1];
        let repeats = step - visit.step as usize;
        let mut event = visit.event;
        if repeats > 0 {
            let index = usize::from(visit.next_press) + repeats - 1;
            event = DepthFirstEvent::Seen(self.puzzle.cell(index));
        }
        let node = self.nodes[visit.node as usize];
        Moment::DepthFirst(DepthFirstMoment {
            event,
            board: self.puzzle.board(node.mask),
            top: self.top_of_stack(node),
            depth: node.depth as usize,
            boards_seen: visit.boards_seen as usize,
            presses_tried: visit.presses_tried as usize + repeats,
        })
    }

    fn stops(&self, _size: StepSize) -> Option<Vec<usize>> {
        None
    }

    fn replay(&self) -> Option<Replay> {
        None
    }
}
