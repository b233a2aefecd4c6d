//! A small input of a plan's form, and its right output.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::choose::number_board;
use super::plan::{Plan, USUAL_SEED};
use super::report::{BoardKind, Error};
use super::sample::Sample;
use super::trial::Texts;
use crate::cancel::Cancel;
use crate::grid::Size;
use crate::puzzles::Case;

/// Rows and columns, for a problem whose sizes vary. The first shows which of the two is which.
const SMALL_SIZES: [(usize, usize); 2] = [(3, 4), (4, 4)];

impl Plan {
    /// What a run on one simple board reads and must print. It is the same every time.
    pub fn example(&self, cancel: &Cancel) -> Result<Texts, Error> {
        let small = SMALL_SIZES
            .into_iter()
            .find_map(|(rows, columns)| self.problem.white_case(Size::new(rows, columns)?));
        let sample = match small.unwrap_or(self.like) {
            Case::Flip(like, goal) => {
                let size = like.size();
                let wanted = [
                    size.cell(0, size.columns() / 2),
                    size.cell(size.rows() - 1, (size.columns() - 1) / 3),
                ];
                // A cell that cannot be pressed gives way to the next one that can.
                let pressable = like.game().presses();
                let mut presses = Vec::new();
                for cell in wanted.into_iter().flatten() {
                    let next = pressable.iter().find(|&&press| press >= cell);
                    presses.extend(next.or(pressable.last()));
                }
                presses.dedup();
                let board = goal.boards(like.game())[0].pressed_all(&presses);
                Sample::new(Case::Flip(board, goal), cancel)?
            }
            Case::Numbers(like, rules) => {
                let rng = &mut ChaCha8Rng::seed_from_u64(USUAL_SEED);
                number_board(&like, rules, BoardKind::OneSolution, rng, cancel)?
            }
        };
        Ok(Texts::of(self, &[sample]))
    }
}
