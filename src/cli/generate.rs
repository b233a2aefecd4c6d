//! `quadrille generate`.

use std::io::Write;
use std::process::ExitCode;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::arguments::GenerateArguments;
use super::streams::{self, progress_bar};
use super::variant::PuzzleOption;
use super::words::{Activity, Failure};
use crate::cancel::Cancel;
use crate::flip;
use crate::judge::{Input, Problem};
use crate::puzzles::{Case, Difficulty, Exact, Kind, Puzzles, Series};
use crate::text::{self, reader};

pub(super) fn run(arguments: &GenerateArguments) -> Result<ExitCode, Failure> {
    let problem = arguments.variant.fit(arguments.problem, &[])?;
    refuse_other_puzzles_options(arguments)?;
    let most = problem.input.capacity();
    if problem.has_judge() && arguments.count as usize > most {
        let problem = problem.name;
        return Err(Failure::TooManyForProblem { most, problem });
    }
    let like = arguments.variant.empty_case(&problem)?;
    let size = like.size();

    // Each cell and each line end takes at least a byte, so a hopeless count is refused at once.
    let least_bytes = arguments.count as usize * (size.area() + size.rows());
    reader::check_length(least_bytes).map_err(Failure::TooManyBoards)?;

    let seed = arguments.seed.unwrap_or_else(rand::random);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let difficulty = difficulty(arguments, like);
    let cancel = Cancel::default();
    let progress = progress_bar(Activity::Generating, arguments.count as usize);
    let mut series = Series::default();
    let mut cases = Vec::new();
    // A small size may have no board of the difficulty, so then all have the largest.
    let mut sizes = problem.sizes();
    if difficulty.is_some() {
        sizes.clear();
    }
    for _ in 0..arguments.count {
        let sized = sizes
            .choose(&mut rng)
            .and_then(|&size| problem.white_case(size));
        let like = sized.unwrap_or(like);
        let difficulty = difficulty.or_else(|| near_the_limit(&problem, &mut rng));
        let made = series.next(like, difficulty, &mut rng, &cancel);
        let mut case = made.map_err(Failure::NotGenerated)?;
        if arguments.mixed
            && let Case::Flip(board, goal) = case
        {
            case = Case::Flip(flip::mixed(board, goal, &mut rng), goal);
        }
        cases.push(case);
        progress.inc(1);
    }
    drop(progress);

    let file = if problem.has_judge() {
        problem.input.text(&Input::new(cases))
    } else {
        text::write(&Puzzles::with_rules_of(like, &cases))
    };
    reader::check_length(file.len()).map_err(Failure::TooManyBoards)?;
    streams::print(|out| out.write_all(file.as_bytes()))?;
    Ok(ExitCode::SUCCESS)
}

fn difficulty(arguments: &GenerateArguments, like: Case) -> Option<Difficulty> {
    if let Some(level) = arguments.level {
        return Some(Difficulty::Level(level));
    }
    let amount = match arguments.presses.or(arguments.clues) {
        Some(amount) => amount,
        None if arguments.unique => Exact::usual(like).amount,
        None => return None,
    };
    let is_unique = arguments.unique;
    Some(Difficulty::Exact(Exact { amount, is_unique }))
}

/// Nearly every random board is beyond a problem's limit of presses, and would have the same answer.
fn near_the_limit(problem: &Problem, rng: &mut ChaCha8Rng) -> Option<Difficulty> {
    let most = problem.output.most_presses?;
    Some(Difficulty::Exact(Exact {
        amount: rng.random_range(most.saturating_sub(2)..=most + 2),
        is_unique: false,
    }))
}

fn refuse_other_puzzles_options(arguments: &GenerateArguments) -> Result<(), Failure> {
    let own = [
        PuzzleOption::new("--presses", Kind::Flip, arguments.presses.is_some()),
        PuzzleOption::new("--mixed", Kind::Flip, arguments.mixed),
        PuzzleOption::new("--clues", Kind::Numbers, arguments.clues.is_some()),
        PuzzleOption::new("--unique", Kind::Numbers, arguments.unique),
    ];
    let puzzle = arguments.problem.puzzle();
    arguments.variant.refuse_misplaced("generate", puzzle, &own)
}
