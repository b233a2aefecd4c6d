//! Choosing the boards. Boards drawn at random almost never take one press, so the kinds take turns.

use std::collections::{BTreeMap, HashSet};

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::plan::{Boards, Form, Plan};
use super::report::{BoardKind, Coverage, Error};
use super::sample::{MANY_PRESSES, Sample, black_pieces};
use crate::cancel::{Cancel, Cancelled};
use crate::flip::{self, Colour, Goal};
use crate::grid::Cell;
use crate::numbers::{self, Rules, Square};
use crate::puzzles::{self, Case, Difficulty, Exact, GenerateError};

/// So many of a group's simplest boards come before its random ones.
const SIMPLEST_OF_A_GROUP: usize = 4;
/// How many number boards to draw in search of the kind whose turn it is.
const DRAWS_FOR_A_KIND: usize = 20;
/// After so many repeats in a row, a size has run out of number boards.
const MOST_REPEATS: usize = 1000;
/// Files stay short, since one time limit has to do for all the boards in one.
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
        Boards::Given(cases) if cases.is_empty() => Err(Error::NoBoards),
        Boards::All if !Plan::can_try_all(&plan.like) => Err(Error::TooManyForAll),
        _ => Ok(()),
    }
}

pub(super) fn choose(plan: &Plan, cancel: &Cancel) -> Result<Choice, Error> {
    let count = match &plan.boards {
        Boards::Sample(count) => *count,
        Boards::All => usize::MAX,
        Boards::Given(cases) => return Ok(given(cases, cancel)?),
    };
    let mut rng = ChaCha8Rng::seed_from_u64(plan.seed);
    let choice = match plan.like {
        Case::Flip(like, goal) if Plan::can_try_all(&plan.like) => {
            small_flip(&like, goal, count, &mut rng, cancel)?
        }
        Case::Flip(like, goal) => large_flip(&like, goal, count, &mut rng, cancel)?,
        Case::Numbers(like, rules) => number_boards(&like, rules, count, &mut rng, cancel)?,
    };
    Ok(choice)
}

/// The boards of each run. Where the form allows, a third go alone and the rest several to a file.
pub(super) fn files<'a>(plan: &Plan, samples: &'a [Sample]) -> Vec<&'a [Sample]> {
    if plan.form == Form::Single {
        return samples.chunks(1).collect();
    }
    if matches!(plan.boards, Boards::Given(_)) {
        return vec![samples];
    }
    let (alone, mut rest) = samples.split_at(samples.len().div_ceil(3));
    let mut files: Vec<&[Sample]> = alone.chunks(1).collect();
    for length in (2..=MOST_BOARDS_IN_A_FILE).cycle() {
        if rest.is_empty() {
            break;
        }
        let (file, later) = rest.split_at(length.min(rest.len()));
        files.push(file);
        rest = later;
    }
    files
}

fn given(cases: &[Case], cancel: &Cancel) -> Result<Choice, Cancelled> {
    let mut samples = Vec::with_capacity(cases.len());
    for &case in cases {
        samples.push(Sample::new(case, cancel)?);
    }
    Ok(Choice {
        samples,
        coverage: Coverage::Given,
    })
}

/// Sorts every board into a group by its kind and colour, and takes from the groups in turn.
fn small_flip(
    like: &flip::Board,
    goal: Goal,
    count: usize,
    rng: &mut ChaCha8Rng,
    cancel: &Cancel,
) -> Result<Choice, Cancelled> {
    let size = like.size();
    let board_count = 1_usize << size.area();
    let mut groups: BTreeMap<(BoardKind, bool), Vec<Sample>> = BTreeMap::new();
    for mask in 0..board_count {
        let black = (0..size.area()).filter(|index| mask & (1 << index) != 0);
        let board = flip::Board::from_black(size, black).with_suitable_press(like.press());
        let sample = Sample::new(Case::Flip(board, goal), cancel)?;
        let leans_black = match flip::solve(&board, goal) {
            Some(solution) => solution.ends == Colour::Black,
            None => 2 * black_pieces(&board) > size.area(),
        };
        groups
            .entry((sample.kind, leans_black))
            .or_default()
            .push(sample);
    }
    for group in groups.values_mut() {
        group.sort_by_key(Sample::complexity);
        if let Some(others) = group.get_mut(SIMPLEST_OF_A_GROUP..) {
            others.shuffle(rng);
        }
    }

    let count = count.min(board_count);
    let mut samples = Vec::with_capacity(count);
    let mut turn = 0;
    while samples.len() < count {
        for group in groups.values() {
            samples.extend(group.get(turn));
        }
        turn += 1;
    }
    samples.truncate(count);
    let coverage = if count == board_count {
        Coverage::All
    } else if count >= groups.len() {
        Coverage::EveryKind
    } else {
        Coverage::SomeKinds
    };
    Ok(Choice { samples, coverage })
}

/// Each round starts from a finished board of each colour, and makes from it a board for each
/// number of presses, one with a single piece turned, a scrambled one and a random one.
fn large_flip(
    like: &flip::Board,
    goal: Goal,
    count: usize,
    rng: &mut ChaCha8Rng,
    cancel: &Cancel,
) -> Result<Choice, Cancelled> {
    let size = like.size();
    let mut cells: Vec<Cell> = size.cells().collect();
    let mut seen = HashSet::new();
    let mut samples = Vec::new();
    while samples.len() < count {
        let mut boards = Vec::new();
        for presses in 0..MANY_PRESSES {
            for &colour in goal.colours() {
                cells.shuffle(rng);
                boards.push(like.all(colour).pressed_all(&cells[..presses]));
            }
        }
        for colour in [Colour::White, Colour::Black] {
            cells.shuffle(rng);
            let filled = like.all(colour);
            let turned = rng.random_range(0..=cells.len());
            boards.push(filled.turned([cells[0]]));
            boards.push(filled.turned(cells[..turned].iter().copied()));
            boards.push(flip::scrambled(size, like.press(), goal, rng));
        }
        for board in boards {
            let is_new = seen.insert(board);
            if is_new && samples.len() < count {
                samples.push(Sample::new(Case::Flip(board, goal), cancel)?);
            }
        }
    }
    Ok(Choice {
        samples,
        coverage: Coverage::SomeKinds,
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

fn number_board(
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
