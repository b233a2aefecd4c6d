//! Five ways to search a Flip board of up to 16 cells.
//!
//! All try presses in reading order, and test a board for the goal when they make it.

mod breadth_first;
mod deepening;
mod depth_first;
mod every_set;
mod puzzle;
mod queue_moment;
mod replay;

pub(crate) use breadth_first::Side;
pub(super) use breadth_first::{BreadthFirst, Ends};
pub(crate) use deepening::{Deepening, DeepeningEvent};
pub(super) use depth_first::DepthFirst;
pub(crate) use depth_first::{DepthFirstEvent, DepthFirstMoment};
pub(crate) use every_set::EverySet;
pub(super) use puzzle::Puzzle;
pub(crate) use queue_moment::{Child, ChildFate, LayerTotal, QueueEvent, QueueMoment, Waiting};
pub(crate) use queue_moment::{Graph, GraphNode, NodeState};
pub(crate) use replay::{Replay, ReplayPhase};
