//! What the pupils must be told about the puzzles of one worksheet.

use std::collections::HashSet;

use crate::cancel::{Cancel, Cancelled};
use crate::numbers::{Completion, Square, complete};
use crate::puzzles::Case;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Instruction {
    /// The puzzles differ in their numbers or their sum, so each must state its own.
    pub has_notes: bool,
    /// The pupils work out the sum, and write it in a box.
    pub asks_for_sum: bool,
    /// With any numbers: some solution has a number twice.
    pub has_repeats: bool,
    /// With any numbers: some solution has a number below 0.
    pub has_negatives: bool,
    pub has_impossible: bool,
}

impl Instruction {
    /// A sum that is stated for any numbers is always given, since the puzzle needs it.
    pub fn of(cases: &[Case], gives_sum: bool, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut instruction = Self::default();
        let Some(Case::Numbers(first, _)) = cases.first() else {
            return Ok(instruction);
        };
        instruction.asks_for_sum = match first.range() {
            Some(_) => !gives_sum,
            None => first.stated_sum().is_none(),
        };
        for case in cases {
            let Case::Numbers(clues, rules) = case else {
                continue;
            };
            if clues.range() != first.range() || clues.stated_sum() != first.stated_sum() {
                instruction.has_notes = true;
            }
            if clues.may_repeat() {
                match complete(clues, *rules, cancel)? {
                    Completion::Solved(numbers)
                    | Completion::Undetermined {
                        pinned: numbers, ..
                    } => instruction.allow_for(&numbers),
                    Completion::Impossible => {}
                }
            }
        }
        Ok(instruction)
    }

    fn allow_for(&mut self, numbers: &Square) {
        let mut seen = HashSet::new();
        for number in numbers.size().cells().filter_map(|cell| numbers.get(cell)) {
            let is_new = seen.insert(number);
            self.has_repeats |= !is_new;
            self.has_negatives |= number < 0;
        }
    }
}
