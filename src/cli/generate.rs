//! `quadrille generate`.

use std::io::Write;
use std::process::ExitCode;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::arguments::GenerateArguments;
use super::progress::Progress;
use super::streams;
use crate::cancel::Never;
use crate::grid::Size;
use crate::language::commands::{Activity, Failure};
use crate::puzzles::{Kind, Puzzles};
use crate::{flip, numbers, reader, text};

pub(super) fn run(arguments: &GenerateArguments) -> Result<ExitCode, Failure> {
    refuse_other_puzzles_options(arguments)?;
    let size = arguments.variant.size.unwrap_or(Size::FOUR);

    // Each cell and each line end takes at least a byte, so a hopeless count is refused at once.
    let least_bytes = arguments.count as usize * (size.area() + size.rows());
    reader::check_length(least_bytes).map_err(Failure::TooManyBoards)?;

    let seed = arguments.seed.unwrap_or_else(rand::random);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let puzzles = match arguments.puzzle {
        Kind::Flip => flip_boards(arguments, size, &mut rng)?,
        Kind::Numbers => number_boards(arguments, size, &mut rng)?,
    };

    let file = text::write(&puzzles);
    reader::check_length(file.len()).map_err(Failure::TooManyBoards)?;
    streams::print(|out| out.write_all(file.as_bytes()))?;
    Ok(ExitCode::SUCCESS)
}

fn flip_boards(
    arguments: &GenerateArguments,
    size: Size,
    rng: &mut ChaCha8Rng,
) -> Result<Puzzles, Failure> {
    let goal = arguments.variant.goal.unwrap_or_default();
    let progress = Progress::start(Activity::Generating, arguments.count as usize);
    let mut boards = Vec::new();
    for _ in 0..arguments.count {
        let generated = if arguments.mixed {
            flip::generate_mixed(size, flip::Press::default(), goal, arguments.presses, rng)
        } else {
            let Ok(generated) = flip::generate(
                size,
                flip::Press::default(),
                goal,
                arguments.presses,
                rng,
                &Never,
            );
            generated
        };
        boards.push(generated.map_err(Failure::FlipNotGenerated)?);
        progress.advance();
    }
    Ok(Puzzles::Flip { goal, boards })
}

fn number_boards(
    arguments: &GenerateArguments,
    size: Size,
    rng: &mut ChaCha8Rng,
) -> Result<Puzzles, Failure> {
    let Some(empty) = numbers::Board::empty(size) else {
        return Err(Failure::NumberBoardSize(size));
    };
    let rules = arguments.variant.rules().unwrap_or_default();
    let clues = arguments.clues.unwrap_or(numbers::usual_clues(size));
    let progress = Progress::start(Activity::Generating, arguments.count as usize);
    let mut boards = Vec::new();
    for _ in 0..arguments.count {
        let Ok(generated) = numbers::generate(rules, &empty, clues, arguments.unique, rng, &Never);
        boards.push(generated.map_err(Failure::NumbersNotGenerated)?);
        progress.advance();
    }
    Ok(Puzzles::Numbers { rules, boards })
}

fn refuse_other_puzzles_options(arguments: &GenerateArguments) -> Result<(), Failure> {
    let options = [
        ("--presses", Kind::Flip, arguments.presses.is_some()),
        ("--mixed", Kind::Flip, arguments.mixed),
        ("--goal", Kind::Flip, arguments.variant.goal.is_some()),
        ("--clues", Kind::Numbers, arguments.clues.is_some()),
        ("--unique", Kind::Numbers, arguments.unique),
        ("--diagonals", Kind::Numbers, arguments.variant.diagonals),
    ];
    for (option, puzzle, is_given) in options {
        if is_given && puzzle != arguments.puzzle {
            return Err(Failure::OtherPuzzlesOption { option, puzzle });
        }
    }
    Ok(())
}
