//! The whole graph of a very small game, with how far a breadth-first search has come in it.

use super::breadth_first::{BreadthFirst, Ends, Side, Turn};
use crate::flip::Board;

/// Up to so many presses, every board that they can reach fits in one picture.
const MOST_PRESSES_IN_GRAPH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeState {
    Unseen,
    Waiting,
    Current,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GraphNode {
    pub board: Board,
    /// From the puzzle, in presses.
    pub distance: usize,
    pub is_finished: bool,
    pub state: NodeState,
    /// Its parent's index, once it has one.
    pub parent: Option<usize>,
}

/// Every board that presses can reach, nearest first, and every press between two of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub nodes: Vec<GraphNode>,
    pub edges: Vec<(usize, usize)>,
}

impl BreadthFirst {
    /// The graph is walked in the search's own order, so a board that the search has queued has the
    /// same index in both.
    pub(super) fn graph(&self, step: usize, turn: Option<Turn>) -> Option<Graph> {
        if self.ends == Ends::Both || self.puzzle.press_count() > MOST_PRESSES_IN_GRAPH {
            return None;
        }
        let mut found = vec![(self.puzzle.start, 0)];
        let mut edges = Vec::new();
        let mut from = 0;
        while let Some(&(mask, distance)) = found.get(from) {
            for press in 0..self.puzzle.press_count() {
                let child = self.puzzle.pressed(mask, press);
                let known = found.iter().position(|&(other, _)| other == child);
                let to = known.unwrap_or(found.len());
                if known.is_none() {
                    found.push((child, distance + 1));
                }
                if from < to {
                    edges.push((from, to));
                }
            }
            from += 1;
        }

        let seen = self.seen(Side::Puzzle, step);
        let current = turn.map(|turn| turn.place.index as usize);
        let mut nodes = Vec::new();
        for (index, (mask, distance)) in found.into_iter().enumerate() {
            let state = match current {
                _ if index >= seen.len() => NodeState::Unseen,
                Some(current) if index == current => NodeState::Current,
                Some(current) if index < current => NodeState::Done,
                _ => NodeState::Waiting,
            };
            let parent = seen.get(index).and_then(|node| node.parent);
            nodes.push(GraphNode {
                board: self.puzzle.board(mask),
                distance,
                is_finished: self.puzzle.is_finished(mask),
                state,
                parent: parent.map(|(parent, _)| parent as usize),
            });
        }
        Some(Graph { nodes, edges })
    }
}
