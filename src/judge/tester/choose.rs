//! Choosing the boards, and sharing them out among runs.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::flip_boards;
use super::plan::{Boards, Plan};
use super::report::{BoardKind, Coverage, Error};
use super::sample::Sample;
use crate::cancel::{Cancel, Cancelled};
use crate::numbers::{self, Rules, Square};
use crate::puzzles::{self, Case, Difficulty, Exact, GenerateError};

/// How many number boards to draw in search of the kind whose turn it is.
const DRAWS_FOR_A_KIND: usize = 20;
/// After so many repeats in a row, a size has run out of number boards.
const MOST_REPEATS: usize = 1000;
/// A short file that fails is quickly taken apart. `full_run` tries a long one.
const MOST_BOARDS_IN_A_FILE: usize = 5;

pub(super) struct Choice {
    /// Edge cases first.
    pub samples: Vec<Sample>,
    pub coverage: Coverage,
}

/// Refuses a plan that cannot be met, before anything is compiled.
pub(super) fn check(plan: &Plan) -> Result<(), Error> {
    match &plan.boards {
        Boards::Sample(0) => Err(Error::NoBoards),
        Boards::Given(input) if input.cases.is_empty() => Err(Error::NoBoards),
        Boards::Given(input) if !input.cases.iter().all(|case| plan.problem.allows(case)) => {
            Err(Error::OtherProblemsBoards)
        }
        Boards::All if !Plan::can_try_all(&plan.like) => Err(Error::TooManyForAll),
        _ => Ok(()),
    }
}

pub(super) fn choose(plan: &Plan, cancel: &Cancel) -> Result<Choice, Error> {
    let count = match &plan.boards {
        Boards::Sample(count) => *count,
        Boards::All => usize::MAX,
        Boards::Given(input) => return Ok(given(&input.cases, cancel)?),
    };
    let mut rng = ChaCha8Rng::seed_from_u64(plan.seed);
    let choice = match plan.like {
        Case::Flip(..) => flip_boards::choose(plan, count, &mut rng, cancel)?,
        Case::Numbers(like, rules) => number_boards(&like, rules, count, &mut rng, cancel)?,
    };
    Ok(choice)
}

/// The boards of each run. Where the form allows, a third go alone and the rest several to a file.
pub(super) fn files<'a>(plan: &Plan, samples: &'a [Sample]) -> Vec<&'a [Sample]> {
    let capacity = plan.input_form().capacity();
    if capacity == 1 || matches!(plan.boards, Boards::Given(_)) {
        return samples.chunks(capacity).collect();
    }
    let (alone, mut rest) = samples.split_at(samples.len().div_ceil(3));
    let mut files: Vec<&[Sample]> = alone.chunks(1).collect();
    for length in (2..=MOST_BOARDS_IN_A_FILE).cycle() {
        if rest.is_empty() {
            break;
        }
        let (file, later) = rest.split_at(length.min(capacity).min(rest.len()));
        files.push(file);
        rest = later;
    }
    files
}

fn given(cases: &[Case], cancel: &Cancel) -> Result<Choice, Cancelled> {
    let mut samples = Vec::with_capacity(cases.len());
    for (place, &case) in cases.iter().enumerate() {
        let mut sample = Sample::new(case, cancel)?;
        sample.given_place = Some(place);
        samples.push(sample);
    }
    Ok(Choice {
        samples,
        coverage: Coverage::Given,
    })
}

/// Solvable boards with the usual number of clues: in turn with one solution and with several.
fn number_boards(
    like: &Square,
    rules: Rules,
    count: usize,
    rng: &mut ChaCha8Rng,
    cancel: &Cancel,
) -> Result<Choice, Error> {
    const KINDS: [BoardKind; 2] = [BoardKind::OneSolution, BoardKind::ManySolutions];
    // A larger board costs too much to throw away.
    let draws = if like.side() <= 4 {
        DRAWS_FOR_A_KIND
    } else {
        1
    };
    let mut seen = HashSet::new();
    let mut samples: Vec<Sample> = Vec::new();
    let mut repeats = 0;
    while samples.len() < count && repeats < MOST_REPEATS {
        let wanted = KINDS[(samples.len() + repeats) % KINDS.len()];
        let mut sample = number_board(like, rules, wanted, rng, cancel)?;
        for _ in 1..draws {
            if sample.kind == wanted {
                break;
            }
            sample = number_board(like, rules, wanted, rng, cancel)?;
        }
        let is_new = seen.insert(sample.case);
        if is_new {
            samples.push(sample);
            repeats = 0;
        } else {
            repeats += 1;
        }
    }
    let is_present = |kind: &BoardKind| samples.iter().any(|sample| sample.kind == *kind);
    let coverage = if KINDS.iter().all(is_present) {
        Coverage::EveryKind
    } else {
        Coverage::SomeKinds
    };
    Ok(Choice { samples, coverage })
}

pub(super) fn number_board(
    like: &Square,
    rules: Rules,
    wanted: BoardKind,
    rng: &mut ChaCha8Rng,
    cancel: &Cancel,
) -> Result<Sample, Error> {
    // With any numbers, the usual number of clues always leaves one solution.
    let mut difficulty = None;
    if like.may_repeat() && wanted == BoardKind::ManySolutions {
        difficulty = Some(Difficulty::Exact(Exact {
            amount: numbers::fewest_clues(like, rules) - 1,
            is_unique: false,
        }));
    }
    match puzzles::generate(Case::Numbers(*like, rules), difficulty, rng, cancel) {
        Ok(case) => Ok(Sample::new(case, cancel)?),
        Err(GenerateError::Cancelled) => Err(Cancelled.into()),
        Err(error) => Err(Error::NotGenerated(error)),
    }
}
