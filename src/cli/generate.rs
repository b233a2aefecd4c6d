//! `quadrille generate`.

use std::fmt::Display;
use std::io::Write;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Failure;
use super::arguments::Generate;
use super::progress::Progress;
use crate::cancel::Cancel;
use crate::grid::Size;
use crate::numbers::Solver;
use crate::text::{self, Kind, Puzzles};
use crate::{flip, numbers};

pub(super) fn run(generate: &Generate, out: &mut impl Write) -> Result<(), Failure> {
    refuse_other_puzzles_options(generate)?;
    let Generate {
        count,
        presses,
        variant,
        ..
    } = generate;
    let size = variant.size.unwrap_or(Size::FOUR);
    let too_large = |error| {
        Failure::Usage(format!(
            "the file could not be read back: {error}; lower --count"
        ))
    };
    text::check_length(*count as usize * (size.area() + size.rows())).map_err(too_large)?;
    let rng = &mut ChaCha8Rng::seed_from_u64(generate.seed.unwrap_or_else(rand::random));

    let puzzles = match generate.puzzle {
        Kind::Flip => {
            let goal = variant.goal.unwrap_or_default();
            let boards = repeat(*count, || {
                if generate.mixed {
                    flip::generate_mixed(size, goal, *presses, rng)
                } else {
                    flip::generate(size, goal, *presses, rng, &Cancel::NEVER)
                }
            })?;
            Puzzles::Flip { goal, boards }
        }
        Kind::Numbers => {
            let wrong_size =
                || Failure::Usage(format!("a number board is 3x3, 4x4 or 5x5, not {size}"));
            let empty = numbers::Board::empty(size).ok_or_else(wrong_size)?;
            let (rules, clues) = (
                variant.rules().unwrap_or_default(),
                generate.clues.unwrap_or(numbers::usual_clues(size)),
            );
            let boards = repeat(*count, || {
                numbers::generate(&Solver::new(rules), &empty, clues, generate.unique, rng)
            })?;
            Puzzles::Numbers { rules, boards }
        }
    };
    let text = text::write(&puzzles);
    text::check_length(text.len()).map_err(too_large)?;
    Ok(out.write_all(text.as_bytes())?)
}

fn repeat<B, E: Display>(
    count: u32,
    mut make: impl FnMut() -> Result<B, E>,
) -> Result<Vec<B>, Failure> {
    let progress = Progress::start("Generating", count as usize);
    let boards = (0..count).map(|_| make().inspect(|_| progress.advance()));
    boards
        .collect::<Result<_, _>>()
        .map_err(|unmet| Failure::Usage(unmet.to_string()))
}

fn refuse_other_puzzles_options(generate: &Generate) -> Result<(), Failure> {
    let options = [
        ("--presses", Kind::Flip, generate.presses.is_some()),
        ("--mixed", Kind::Flip, generate.mixed),
        ("--goal", Kind::Flip, generate.variant.goal.is_some()),
        ("--clues", Kind::Numbers, generate.clues.is_some()),
        ("--unique", Kind::Numbers, generate.unique),
        ("--diagonals", Kind::Numbers, generate.variant.diagonals),
    ];
    match options
        .into_iter()
        .find(|&(_, kind, given)| given && kind != generate.puzzle)
    {
        Some((option, kind, _)) => Err(Failure::Usage(format!(
            "{option} is an option of `generate {}`",
            kind.name()
        ))),
        None => Ok(()),
    }
}
