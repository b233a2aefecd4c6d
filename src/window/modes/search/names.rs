//! What the methods are called.

use crate::language::say;
use crate::search::{Method, Pruning, StepSize};

pub fn title(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first-title"),
        Method::BothEnds => say!("lesson-both-ends"),
        Method::Deepening => say!("lesson-deepening"),
        Method::EverySet => say!("lesson-every-set"),
        Method::Backtracking(_) => say!("lesson-backtracking"),
    }
}

/// Why the method finds the right answer.
pub fn idea(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first-idea"),
        Method::BothEnds => say!("lesson-both-ends-idea"),
        Method::Deepening => say!("lesson-deepening-idea"),
        Method::EverySet => say!("lesson-every-set-idea"),
        Method::Backtracking(_) => say!("lesson-backtracking-idea"),
    }
}

/// Among the others of its puzzle.
pub fn short_name(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first"),
        Method::BothEnds | Method::Deepening | Method::EverySet => title(method),
        Method::Backtracking(Pruning::FullBoard) => say!("lesson-full-board"),
        Method::Backtracking(Pruning::FullLine) => say!("lesson-full-line"),
        Method::Backtracking(Pruning::OneLeft) => say!("lesson-one-left"),
        Method::Backtracking(Pruning::TwoLeft) => say!("lesson-two-left"),
    }
}

/// On its own, in the toolbar.
pub fn long_name(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first-long"),
        Method::BothEnds => say!("lesson-both-ends-long"),
        Method::Deepening | Method::EverySet => title(method),
        Method::Backtracking(Pruning::FullBoard) => say!("lesson-full-board-long"),
        Method::Backtracking(Pruning::FullLine) => say!("lesson-full-line-long"),
        Method::Backtracking(Pruning::OneLeft) => say!("lesson-one-left-long"),
        Method::Backtracking(Pruning::TwoLeft) => say!("lesson-two-left-long"),
    }
}

pub fn step_size(method: Method, size: StepSize) -> String {
    match (size, method) {
        (StepSize::Smallest, _) => say!("lesson-by-press"),
        (StepSize::Board, _) => say!("lesson-by-board"),
        (StepSize::Layer, Method::Deepening) => say!("lesson-by-limit"),
        (StepSize::Layer, _) => say!("lesson-by-layer"),
    }
}
