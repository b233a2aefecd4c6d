//! The parts of both puzzles and the engines' outcomes, in words.

use super::words as puzzles;
use crate::flip;
use crate::grid::column_letter;
use crate::language::say;
use crate::numbers;
use crate::numbers::LevelError;
use crate::numbers::{Line, Rules};

/// "row 2", "column C" or a diagonal, as it stands inside a sentence.
pub(crate) fn line(line: Line) -> String {
    match line {
        Line::Row(row) => say!("line-row", row = row + 1),
        Line::Column(column) => say!("line-column", column = column_letter(column.into())),
        Line::Falling => say!("line-falling"),
        Line::Rising => say!("line-rising"),
    }
}

/// Why the generator made no Flip board.
pub(crate) fn flip_not_generated(error: &flip::GenerateError) -> String {
    match *error {
        flip::GenerateError::TooMany {
            size,
            presses,
            most,
        } => say!(
            "flip-too-many-presses",
            size = size,
            count = presses,
            typed = presses.to_string(),
            most = most
        ),
        flip::GenerateError::NotFound {
            size,
            presses,
            most,
        } => {
            say!("flip-not-found", size = size, count = presses, most = most)
        }
    }
}

/// Why the generator made no number board.
pub(crate) fn numbers_not_generated(error: &numbers::GenerateError) -> String {
    match *error {
        numbers::GenerateError::TooMany { size, clues } => say!(
            "numbers-too-many-clues",
            size = size,
            count = clues,
            typed = clues.to_string()
        ),
        numbers::GenerateError::TooFew { size, fewest } => {
            say!("numbers-too-few-clues", size = size, fewest = fewest)
        }
        numbers::GenerateError::SumNeedsFractions { sum } => {
            say!("numbers-sum-needs-fractions", sum = sum)
        }
        numbers::GenerateError::SumTooLarge { size, sum } => say!(
            "numbers-sum-too-large",
            size = size,
            sum = sum,
            limit = numbers::LARGEST_CLUE
        ),
        numbers::GenerateError::NotFound {
            size,
            clues,
            fewest,
        } => {
            say!(
                "numbers-not-found",
                size = size,
                count = clues,
                fewest = fewest
            )
        }
    }
}

/// What a message's `$lines` chooses by.
pub(crate) fn lines_key(rules: Rules) -> &'static str {
    match rules {
        Rules::RowsAndColumns => "straight",
        Rules::Diagonals => "diagonals",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn a_flip_refusal_names_the_request_and_the_limit() {
        let size = Size::FOUR;
        let too_many = flip::GenerateError::TooMany {
            size,
            presses: 5000,
            most: 6,
        };
        assert_eq!(
            flip_not_generated(&too_many),
            "no 4×4 board needs 5000 presses: with this goal none needs more than 6"
        );
        let not_found = flip::GenerateError::NotFound {
            size,
            presses: 7,
            most: 6,
        };
        assert_eq!(
            flip_not_generated(&not_found),
            "found no 4×4 board that needs 7 presses; the hardest found needs 6"
        );
    }

    #[test]
    fn a_numbers_refusal_names_the_request_and_the_limit() {
        let size = Size::FOUR;
        let too_many = numbers::GenerateError::TooMany { size, clues: 17 };
        assert_eq!(
            numbers_not_generated(&too_many),
            "a 4×4 board cannot hold 17 clues"
        );
        let not_found = numbers::GenerateError::NotFound {
            size,
            clues: 1,
            fewest: 4,
        };
        assert_eq!(
            numbers_not_generated(&not_found),
            "found no 4×4 board with 1 clue and one solution; the fewest found is 4"
        );
    }
}

// Easy, medium and hard, in words.

/// Why the generator made no number board of a level.
pub(crate) fn not_generated(error: &LevelError) -> String {
    match error {
        LevelError::NoSuchLevel { size, level } => {
            say!("level-none", size = *size, level = level.name())
        }
        LevelError::NoSolution(error) => puzzles::numbers_not_generated(error),
        LevelError::NotFound { size, level } => {
            say!("level-not-found", size = *size, level = level.name())
        }
    }
}

/// "Easy", "Medium" or "Hard".
pub(crate) fn name(level: crate::level::Level) -> String {
    say!("level-name", level = level.name())
}
