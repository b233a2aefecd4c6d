//! `quadrille generate`.

use std::io::Write;
use std::process::ExitCode;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::arguments::GenerateArguments;
use super::progress::Progress;
use super::streams;
use super::variant::PuzzleOption;
use super::words::{Activity, Failure};
use crate::cancel::Never;
use crate::flip::{self, Goal};
use crate::numbers::{self, Rules, Square};
use crate::puzzles::{Case, Kind, Puzzles};
use crate::text;
use crate::text::reader;

pub(super) fn run(arguments: &GenerateArguments) -> Result<ExitCode, Failure> {
    refuse_other_puzzles_options(arguments)?;
    let like = arguments.variant.empty_case(arguments.puzzle)?;
    let size = like.size();

    // Each cell and each line end takes at least a byte, so a hopeless count is refused at once.
    let least_bytes = arguments.count as usize * (size.area() + size.rows());
    reader::check_length(least_bytes).map_err(Failure::TooManyBoards)?;

    let seed = arguments.seed.unwrap_or_else(rand::random);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let puzzles = match like {
        Case::Flip(like, goal) => {
            let boards = many(arguments, || flip_board(arguments, &like, goal, &mut rng))?;
            Puzzles::Flip { goal, boards }
        }
        Case::Numbers(like, rules) => {
            let boards = many(arguments, || {
                number_board(arguments, &like, rules, &mut rng)
            })?;
            Puzzles::from_squares(rules, boards)
        }
    };

    let file = text::write(&puzzles);
    reader::check_length(file.len()).map_err(Failure::TooManyBoards)?;
    streams::print(|out| out.write_all(file.as_bytes()))?;
    Ok(ExitCode::SUCCESS)
}

/// Makes `--count` boards, with a progress line.
fn many<Board>(
    arguments: &GenerateArguments,
    mut make_board: impl FnMut() -> Result<Board, Failure>,
) -> Result<Vec<Board>, Failure> {
    let progress = Progress::start(Activity::Generating, arguments.count as usize);
    let mut boards = Vec::new();
    for _ in 0..arguments.count {
        boards.push(make_board()?);
        progress.advance();
    }
    Ok(boards)
}

fn flip_board(
    arguments: &GenerateArguments,
    like: &flip::Board,
    goal: Goal,
    rng: &mut ChaCha8Rng,
) -> Result<flip::Board, Failure> {
    let size = like.size();
    let press = like.press();
    if arguments.mixed {
        let generated = flip::generate_mixed(size, press, goal, arguments.presses, rng);
        return generated.map_err(Failure::FlipNotGenerated);
    }
    let Ok(generated) = match arguments.level {
        Some(level) => flip::generate_at_level(size, press, goal, level, rng, &Never),
        None => flip::generate(size, press, goal, arguments.presses, rng, &Never),
    };
    generated.map_err(Failure::FlipNotGenerated)
}

fn number_board(
    arguments: &GenerateArguments,
    like: &Square,
    rules: Rules,
    rng: &mut ChaCha8Rng,
) -> Result<Square, Failure> {
    if let Some(level) = arguments.level {
        let Ok(generated) = numbers::generate_at_level(like, rules, level, rng, &Never);
        return generated.map_err(Failure::LevelNotGenerated);
    }
    let clues = arguments
        .clues
        .unwrap_or_else(|| numbers::usual_square_clues(like, rules));
    let Ok(generated) = numbers::generate_square(like, rules, clues, arguments.unique, rng, &Never);
    generated.map_err(Failure::NumbersNotGenerated)
}

fn refuse_other_puzzles_options(arguments: &GenerateArguments) -> Result<(), Failure> {
    let own = [
        PuzzleOption::new("--presses", Kind::Flip, arguments.presses.is_some()),
        PuzzleOption::new("--mixed", Kind::Flip, arguments.mixed),
        PuzzleOption::new("--clues", Kind::Numbers, arguments.clues.is_some()),
        PuzzleOption::new("--unique", Kind::Numbers, arguments.unique),
    ];
    match arguments.variant.misplaced(arguments.puzzle, &own) {
        Some(option) => Err(Failure::OtherPuzzlesOption {
            option: option.name,
            puzzle: option.puzzle,
        }),
        None => Ok(()),
    }
}
