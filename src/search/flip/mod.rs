//! Five ways to search a Flip board of up to 16 pieces and 16 presses.
//!
//! All try presses in reading order, and test a board for the goal when they make it.

mod breadth_first;
mod deepening;
mod depth_first;
mod every_set;
mod graph;
mod puzzle;
mod queue_moment;
mod replay;

pub(crate) use breadth_first::Side;
pub(super) use breadth_first::{BreadthFirst, Ends};
pub(crate) use deepening::{Deepening, DeepeningEvent};
pub(super) use depth_first::DepthFirst;
pub(crate) use depth_first::{DepthFirstEvent, DepthFirstMoment};
pub(crate) use every_set::EverySet;
pub(crate) use graph::{Graph, GraphNode, NodeState};
pub(super) use puzzle::Puzzle;
pub(crate) use queue_moment::{Child, ChildFate, LayerTotal, QueueEvent, QueueMoment, Waiting};
pub(crate) use replay::{Replay, ReplayPhase};
