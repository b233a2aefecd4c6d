//! Choosing Flip boards. Boards drawn at random almost never take one press, so the kinds take turns.

use std::collections::{BTreeMap, HashSet};

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::choose::Choice;
use super::plan::Plan;
use super::report::{BoardKind, Coverage};
use super::sample::{MANY_PRESSES, Sample, black_pieces};
use crate::cancel::{Cancel, Cancelled};
use crate::flip::{self, Colour, Goal};
use crate::grid::Cell;
use crate::judge::Problem;
use crate::puzzles::Case;

/// So many of a group's simplest boards come before its random ones.
const SIMPLEST_OF_A_GROUP: usize = 4;
/// A board of each number of presses up to this one is tried, if the count leaves room for them.
const FEW_PRESSES: usize = 6;
/// Of a problem with more sizes, each round takes so many.
const SIZES_IN_A_ROUND: usize = 40;

pub(super) fn choose(
    plan: &Plan,
    count: usize,
    rng: &mut ChaCha8Rng,
    cancel: &Cancel,
) -> Result<Choice, Cancelled> {
    let Case::Flip(like, goal) = &plan.like else {
        unreachable!("the caller has a plan for Flip boards");
    };
    if Plan::can_try_all(&plan.like) {
        return small_boards(like, *goal, count, rng, cancel);
    }
    let first_few = (FEW_PRESSES + 1) * goal.boards(like.game()).len();
    let mut seen = HashSet::new();
    let mut samples = Vec::new();
    while samples.len() < count {
        let mut cases = round(like, *goal, rng);
        if plan.problem.sizes().len() > 1 {
            // The largest size has the first few, and the other sizes the rest.
            cases.truncate(first_few);
            cases.extend(round_of_sizes(&plan.problem, rng));
        }
        cases.splice(first_few..first_few, edge_cases(like, *goal));
        cases.retain(|case| seen.insert(*case));
        if cases.is_empty() {
            break;
        }
        // The boards of few presses come first in a round, so they are not cut off here.
        cases.truncate((count - samples.len()).max(2 * (FEW_PRESSES + 1)));
        for case in cases {
            samples.push(Sample::new(case, cancel)?);
        }
    }
    Ok(Choice {
        samples: first_with_few_presses(samples, count),
        coverage: Coverage::SomeKinds,
    })
}

/// The first `count` samples, except that room is kept for one of each small number of presses.
fn first_with_few_presses(samples: Vec<Sample>, count: usize) -> Vec<Sample> {
    let mut needed = Vec::new();
    for presses in 0..=FEW_PRESSES {
        let kind = BoardKind::Presses(presses);
        needed.extend(samples.iter().position(|sample| sample.kind == kind));
    }
    if needed.len() > count {
        needed.clear();
    }
    let mut room = count - needed.len();
    let mut kept = Vec::new();
    for (place, sample) in samples.into_iter().enumerate() {
        if needed.contains(&place) {
            kept.push(sample);
        } else if room > 0 {
            kept.push(sample);
            room -= 1;
        }
    }
    kept
}

/// Sorts every board into a group by its kind and colour, and takes from the groups in turn.
fn small_boards(
    like: &flip::Board,
    goal: Goal,
    count: usize,
    rng: &mut ChaCha8Rng,
    cancel: &Cancel,
) -> Result<Choice, Cancelled> {
    let pieces = like.game().piece_count();
    let board_count = 1_usize << pieces;
    let mut groups: BTreeMap<(BoardKind, bool), Vec<Sample>> = BTreeMap::new();
    for mask in 0..board_count {
        let board = like.with_mask(mask as u16);
        let sample = Sample::new(Case::Flip(board, goal), cancel)?;
        let leans_black = match flip::solve(&board, goal) {
            Some(solution) => solution.ends == Colour::Black,
            None => 2 * black_pieces(&board) > pieces,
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
    while samples.len() < count.max(groups.len()) {
        for group in groups.values() {
            samples.extend(group.get(turn));
        }
        turn += 1;
    }
    // One board of each group stays in front, so that every kind is still tried.
    for case in edge_cases(like, goal) {
        samples.insert(groups.len(), Sample::new(case, cancel)?);
    }
    let mut seen = HashSet::new();
    samples.retain(|sample| seen.insert(sample.case));
    let samples = first_with_few_presses(samples, count);
    let coverage = if count == board_count {
        Coverage::All
    } else if count >= groups.len() {
        Coverage::EveryKind
    } else {
        Coverage::SomeKinds
    };
    Ok(Choice { samples, coverage })
}

/// The boards that are solved by pressing the whole of one edge, or every cell. Most programs try
/// each way to press an edge, or the board, and a loop that stops one short misses just these.
fn edge_cases(like: &flip::Board, goal: Goal) -> Vec<Case> {
    let size = like.size();
    let parts: [&dyn Fn(&Cell) -> bool; 5] = [
        &|cell| cell.row() == 0,
        &|cell| cell.column() == 0,
        &|cell| cell.row() + 1 == size.rows(),
        &|cell| cell.column() + 1 == size.columns(),
        &|_| true,
    ];
    let mut cases = Vec::new();
    for is_in_part in parts {
        let mut presses = like.game().presses();
        presses.retain(is_in_part);
        for finished in goal.boards(like.game()) {
            cases.push(Case::Flip(finished.pressed_all(&presses), goal));
        }
    }
    cases
}

/// From a finished board of each colour: a board for each number of presses, one with a single piece
/// turned, a random one and a scrambled one.
fn round(like: &flip::Board, goal: Goal, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let pressable = like.game().presses();
    let pieces: Vec<Cell> = like.game().pieces().collect();
    let mut boards = Vec::new();
    for presses in 0..MANY_PRESSES {
        for finished in goal.boards(like.game()) {
            boards.push(finished.pressed_all(&some_cells(&pressable, presses, rng)));
        }
    }
    for colour in [Colour::White, Colour::Black] {
        let filled = like.all(colour);
        let turned = rng.random_range(0..=pieces.len());
        boards.push(filled.turned(some_cells(&pieces, 1, rng)));
        boards.push(filled.turned(some_cells(&pieces, turned, rng)));
        boards.push(flip::scrambled(like.game(), goal, rng));
    }
    let cases = boards.into_iter().map(|board| Case::Flip(board, goal));
    cases.collect()
}

/// For each of the problem's sizes: a random board, a scrambled one and one of a few presses. The
/// sizes whose sides are all 1 or the longest come first.
fn round_of_sizes(problem: &Problem, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let mut sizes = problem.sizes();
    let longest = sizes.iter().map(|size| size.rows()).max();
    let is_extreme = |side: usize| side == 1 || Some(side) == longest;
    sizes.shuffle(rng);
    sizes.sort_by_key(|size| !(is_extreme(size.rows()) && is_extreme(size.columns())));
    sizes.truncate(SIZES_IN_A_ROUND);

    let mut cases = Vec::new();
    for size in sizes {
        let Some(Case::Flip(white, goal)) = problem.white_case(size) else {
            continue;
        };
        let cells: Vec<Cell> = size.cells().collect();
        let turned = rng.random_range(0..=size.area());
        let presses = rng.random_range(1..MANY_PRESSES);
        let finished = flip::finished(white.game(), goal, rng);
        let boards = [
            white.turned(some_cells(&cells, turned, rng)),
            flip::scrambled(white.game(), goal, rng),
            finished.pressed_all(&some_cells(&cells, presses, rng)),
        ];
        cases.extend(boards.map(|board| Case::Flip(board, goal)));
    }
    cases
}

/// So many of the cells, or all if there are fewer.
fn some_cells(cells: &[Cell], count: usize, rng: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.shuffle(rng);
    cells.truncate(count);
    cells
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::flip::{Game, Press, Wiring};
    use crate::grid::Size;
    use crate::puzzles::Kind;

    /// A square board whose first row is holes. The first hole is a switch for the last piece.
    fn plan_with_holes(side: usize) -> Plan {
        let size = Size::new(side, side).unwrap();
        let cells: Vec<Cell> = size.cells().collect();
        let mut wiring = Wiring::default();
        wiring.holes.extend(&cells[..side]);
        wiring
            .switches
            .insert(cells[0], [cells[side * side - 1]].into());
        let game = Game::new(size, Press::Neighbours, &wiring).unwrap();
        let like = Case::Flip(game.filled(Colour::White), Goal::White);
        Plan::for_problem(Problem::of_puzzle(Kind::Flip), like)
    }

    fn chosen(plan: &Plan) -> Choice {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        choose(plan, 100, rng, &Cancel::default()).unwrap()
    }

    #[test]
    fn boards_keep_their_holes_and_switches_and_none_comes_twice() {
        for (side, count) in [(3, 64), (6, 100)] {
            let plan = plan_with_holes(side);
            let samples = chosen(&plan).samples;
            let cases: HashSet<Case> = samples.iter().map(|sample| sample.case).collect();
            assert_eq!((samples.len(), cases.len()), (count, count));
            assert!(cases.iter().all(|case| case.has_rules_of(&plan.like)));
        }
        assert_eq!(chosen(&plan_with_holes(3)).coverage, Coverage::All);
    }

    #[test]
    fn thirty_boards_of_any_problem_include_each_pressed_edge() {
        for problem in Problem::ALL {
            let Some(like @ Case::Flip(board, goal)) = problem.largest_case() else {
                continue;
            };
            let plan = Plan::for_problem(*problem, like);
            let rng = &mut ChaCha8Rng::seed_from_u64(1);
            let samples = choose(&plan, 30, rng, &Cancel::default()).unwrap().samples;
            assert_eq!(samples.len(), 30);
            for edge in edge_cases(&board, goal) {
                let is_tried = samples.iter().any(|sample| sample.case == edge);
                assert!(is_tried, "{}", problem.name);
            }
        }
    }

    #[test]
    fn a_program_reads_a_hole_as_a_dot() {
        // The presses are A2 and A3, which each turn the other back.
        let example = plan_with_holes(3).example(&Cancel::default()).unwrap();
        assert_eq!(example.input, "...\nwbw\nwbw\n");
    }
}
