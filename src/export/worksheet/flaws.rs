//! The puzzles on a sheet that a teacher may not want to hand out.

use std::collections::{BTreeMap, HashSet};

use crate::cancel::{Cancel, Cancelled};
use crate::puzzles::{Answer, Case};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    /// An earlier puzzle is the same.
    Repeated,
    /// There is nothing left to do.
    Finished,
    /// The clues leave endless solutions, so the key cannot give one.
    Undetermined,
}

/// For each flaw, the numbers of the puzzles that have it, counted from 1 as on the sheet.
pub(super) type Flaws = BTreeMap<Flaw, Vec<usize>>;

pub(super) fn find(cases: &[Case], cancel: &Cancel) -> Result<Flaws, Cancelled> {
    let mut flaws = Flaws::new();
    let mut seen = HashSet::new();
    for (index, case) in cases.iter().enumerate() {
        let is_new = seen.insert(case);
        let flaw = if is_new {
            own_flaw(case, cancel)?
        } else {
            Some(Flaw::Repeated)
        };
        if let Some(flaw) = flaw {
            flaws.entry(flaw).or_default().push(index + 1);
        }
    }
    Ok(flaws)
}

fn own_flaw(case: &Case, cancel: &Cancel) -> Result<Option<Flaw>, Cancelled> {
    let flaw = match case {
        Case::Flip(board, goal) => board.is_finished(*goal).then_some(Flaw::Finished),
        Case::Numbers(clues, _) if clues.empty_cells().next().is_none() => {
            case.has_solution(cancel)?.then_some(Flaw::Finished)
        }
        Case::Numbers(clues, _) if clues.may_repeat() => {
            let is_undetermined = case.try_answer(cancel)? == Answer::Undetermined;
            is_undetermined.then_some(Flaw::Undetermined)
        }
        Case::Numbers(..) => None,
    };
    Ok(flaw)
}
