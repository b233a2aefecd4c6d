//! What the failing boards have in common.
//!
//! A statement is made only if it holds for every board that was run, and chance does not explain it.

use super::findings::Findings;
use super::report::{BoardKind, Shared};
use super::sample::Sample;
use crate::flip::{self, Colour, Goal};
use crate::puzzles::{Answer, Case};

/// A trait counts if failures that fell at random would all have it less often than this.
const CHANCE: f64 = 0.01;

pub(super) fn find(findings: &Findings) -> Vec<Shared> {
    let failed = &findings.failed;
    let passed = &findings.passed;
    let mut shared = Vec::new();
    if failed.is_empty() {
        return shared;
    }
    if !findings.fails_alone {
        if findings.fails_as_a_whole {
            shared.push(Shared::OnlyTogether);
        } else {
            shared.push(Shared::OnlyAfterAnother);
        }
    } else if passed.is_empty() {
        if failed.len() > 1 {
            shared.push(Shared::EveryBoard);
        }
    } else if !findings.depends_on_others {
        shared.extend(by_kind(failed, passed));
        shared.extend(by_colour(failed, passed));
    }
    if !findings.has_printed {
        shared.push(Shared::PrintsNothing);
    }
    if findings.always_prints_the_same() {
        shared.push(Shared::PrintsTheSame);
    }
    shared
}

fn by_kind(failed: &[Sample], passed: &[Sample]) -> Option<Shared> {
    let kind = failed.first()?.kind;
    match fit(failed, passed, |sample| sample.kind == kind) {
        Fit::Exact => return Some(Shared::EveryOfKind(kind)),
        Fit::Partial => return Some(Shared::OnlyOfKind(kind)),
        Fit::None => {}
    }
    let is_solvable = |sample: &Sample| sample.kind != BoardKind::Impossible;
    if fit(failed, passed, is_solvable) == Fit::Exact {
        return Some(Shared::EverySolvable);
    }
    let fewest = failed.iter().filter_map(presses).min()?;
    if fit(failed, passed, |sample| presses(sample) >= Some(fewest)) == Fit::Exact {
        return Some(Shared::EveryFromPresses(fewest));
    }
    None
}

fn by_colour(failed: &[Sample], passed: &[Sample]) -> Option<Shared> {
    let colour = nearer_colour(failed.first()?)?;
    // An impossible board is near to neither colour, so its passing is no evidence.
    let mut solvable = passed.to_vec();
    solvable.retain(|sample| sample.kind != BoardKind::Impossible);
    let is_nearer = |sample: &Sample| nearer_colour(sample) == Some(colour);
    match fit(failed, &solvable, is_nearer) {
        Fit::Exact | Fit::Partial => Some(Shared::OnlyWhenNearer(colour)),
        Fit::None => None,
    }
}

#[derive(PartialEq, Eq)]
enum Fit {
    /// The boards with the trait are the failing ones.
    Exact,
    /// Every failing board has the trait, and so do some others.
    Partial,
    None,
}

fn fit(failed: &[Sample], passed: &[Sample], has_trait: impl Fn(&Sample) -> bool) -> Fit {
    if failed.len() < 2 || !failed.iter().all(&has_trait) {
        return Fit::None;
    }
    let passed_with_trait = passed.iter().filter(|sample| has_trait(sample)).count();
    // The chance that so many boards, drawn from all that were run, all have the trait.
    let mut chance = 1.0;
    for drawn in 1..=failed.len() {
        chance *= (passed_with_trait + drawn) as f64 / (passed.len() + drawn) as f64;
    }
    if chance >= CHANCE {
        Fit::None
    } else if passed_with_trait == 0 {
        Fit::Exact
    } else {
        Fit::Partial
    }
}

fn presses(sample: &Sample) -> Option<usize> {
    match sample.answer {
        Answer::Presses(presses) => Some(presses),
        _ => None,
    }
}

/// The colour that takes fewer presses than the other, where either would finish the board.
fn nearer_colour(sample: &Sample) -> Option<Colour> {
    let Case::Flip(board, Goal::Either) = sample.case else {
        return None;
    };
    let distance = |goal| match flip::solve(&board, goal) {
        Some(solution) => solution.presses.len(),
        None => usize::MAX,
    };
    match distance(Goal::White).cmp(&distance(Goal::Black)) {
        std::cmp::Ordering::Less => Some(Colour::White),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(Colour::Black),
    }
}
