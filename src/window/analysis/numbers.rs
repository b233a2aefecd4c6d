//! A number board's solutions, or why it has none, in the board's own numbers.

use super::conflict::{Conflict, Reason};
use super::ranged::RangedAnalysis;
use crate::grid::Cell;
use crate::numbers::{Cause, Completion, Count, Rules, Square, any};
use crate::puzzles::{Answer, Case};
use crate::window::work::WorkerFailure;

#[derive(Debug)]
pub(crate) struct NumberAnalysis {
    pub board: Square,
    pub rules: Rules,
    findings: Findings,
}

#[derive(Debug)]
enum Findings {
    /// A range is searched, which may take a while.
    Ranged(Box<RangedAnalysis>),
    /// Any numbers are settled at once by elimination.
    Any(Box<AnyAnalysis>),
}

#[derive(Debug)]
struct AnyAnalysis {
    outcome: any::Outcome,
    conflict: Option<Conflict>,
    is_possible_with_diagonals: Option<bool>,
}

impl AnyAnalysis {
    fn of(board: &Square, rules: Rules) -> Self {
        let outcome = any::solve(board, rules);
        let mut conflict = None;
        let mut is_possible_with_diagonals = None;
        if let any::Outcome::Impossible(flaw) = outcome {
            let seen = Cause::find(board, rules);
            let reason = Some(seen.map_or(Reason::Eliminated(flaw), Reason::Seen));
            conflict = any::obstacle(board, rules).map(|obstacle| Conflict { obstacle, reason });
        } else if rules != Rules::Diagonals {
            let with_diagonals = any::solve(board, Rules::Diagonals);
            is_possible_with_diagonals =
                Some(!matches!(with_diagonals, any::Outcome::Impossible(_)));
        }
        Self {
            outcome,
            conflict,
            is_possible_with_diagonals,
        }
    }
}

impl NumberAnalysis {
    pub(super) fn start(board: Square, rules: Rules, cursor: Cell) -> Self {
        let findings = match RangedAnalysis::start(board, rules, cursor) {
            Some(ranged) => Findings::Ranged(Box::new(ranged)),
            None => Findings::Any(Box::new(AnyAnalysis::of(&board, rules))),
        };
        Self {
            board,
            rules,
            findings,
        }
    }

    fn ranged(&self) -> Option<&RangedAnalysis> {
        match &self.findings {
            Findings::Ranged(ranged) => Some(ranged),
            Findings::Any(_) => None,
        }
    }

    fn outcome(&self) -> Option<any::Outcome> {
        match &self.findings {
            Findings::Ranged(_) => None,
            Findings::Any(any) => Some(any.outcome),
        }
    }

    pub(super) fn follow_cursor(&mut self, cursor: Cell) {
        if let Findings::Ranged(ranged) = &mut self.findings {
            ranged.follow_cursor(cursor);
        }
    }

    pub(super) fn poll(&mut self) -> Result<(), WorkerFailure> {
        match &mut self.findings {
            Findings::Ranged(ranged) => ranged.poll(),
            Findings::Any(_) => Ok(()),
        }
    }

    pub(super) fn show_solution(&mut self, index: usize) {
        if let Findings::Ranged(ranged) = &mut self.findings {
            ranged.show_solution(index);
        }
    }

    pub(super) fn is_working(&self) -> bool {
        self.ranged().is_some_and(RangedAnalysis::is_working)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.ranged().is_some_and(RangedAnalysis::has_failed)
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        match &self.findings {
            Findings::Ranged(ranged) => ranged.answer(),
            Findings::Any(any) => Some(Completion::from(any.outcome).into()),
        }
    }

    /// Whether a solution is known to exist, although the smallest may still be pending.
    pub fn is_solvable(&self) -> bool {
        self.solution().is_some() || self.missing_clues().is_some()
    }

    /// Whether a solution is shown, but the search for the smallest goes on.
    pub fn is_seeking_smallest(&self) -> bool {
        self.ranged()
            .is_some_and(RangedAnalysis::is_seeking_smallest)
    }

    /// The solution to show on the board.
    pub fn solution(&self) -> Option<Square> {
        match self.outcome() {
            Some(any::Outcome::One(solution)) => Some(solution),
            _ => self.ranged()?.solution(),
        }
    }

    /// The solution, or the cells that the clues pin down if there are many.
    pub fn filled_in(&self) -> Option<Square> {
        match self.outcome() {
            Some(any::Outcome::Many { pinned, .. }) => Some(pinned),
            _ => self.solution(),
        }
    }

    /// With any numbers, how many more clues would leave one solution.
    pub fn missing_clues(&self) -> Option<usize> {
        match self.outcome()? {
            any::Outcome::Many { missing, .. } => Some(missing),
            any::Outcome::One(_) | any::Outcome::Impossible(_) => None,
        }
    }

    pub(super) fn solution_index(&self) -> usize {
        self.ranged().map_or(0, RangedAnalysis::solution_index)
    }

    /// `None` while it is pending, or if there is no end to the solutions.
    pub fn count(&self) -> Option<Count> {
        match self.outcome() {
            Some(any::Outcome::One(_)) => Some(Count {
                found: 1,
                exact: true,
            }),
            _ => self.ranged()?.count(),
        }
    }

    /// The empty cells that are the same in every solution; none while they are pending.
    pub fn settled(&self) -> &[Cell] {
        self.ranged().map_or(&[], RangedAnalysis::settled)
    }

    /// While the diagonals are off, whether a solution with them exists.
    pub fn is_possible_with_diagonals(&self) -> Option<bool> {
        match &self.findings {
            Findings::Ranged(ranged) => ranged.is_possible_with_diagonals(),
            Findings::Any(any) => any.is_possible_with_diagonals,
        }
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        match &self.findings {
            Findings::Ranged(ranged) => ranged.conflict(),
            Findings::Any(any) => any.conflict.as_ref(),
        }
    }

    /// For each number of the range, the solutions left with it under the cursor.
    pub fn candidates(&self) -> Option<&[Count]> {
        self.ranged()?.candidates()
    }

    /// `None` unless clearing clues helps, which it does not if the stated sum is the fault.
    pub(super) fn repaired(&self) -> Option<Case> {
        let repair = &self.conflict()?.obstacle.repair;
        if repair.is_empty() {
            return None;
        }
        let board = self.board.without(repair.iter().copied());
        Some(Case::Numbers(board, self.rules))
    }
}
