//! The parts of both puzzles and the engines' outcomes, in words.

use crate::grid::{Size, column_letter};
use crate::language::{capitalised, say};
use crate::level::{GenerateError, Level};
use crate::numbers::{
    self, Cause, Flaw, Implied, Line, LineState, Numbering, Rules, Square, Term, Unknown,
    WhyImpossible,
};

/// "row 2", "column C" or a diagonal, as it stands inside a sentence.
pub(crate) fn line(line: Line) -> String {
    match line {
        Line::Row(row) => say!("line-row", row = row + 1),
        Line::Column(column) => say!("line-column", column = column_letter(column.into())),
        Line::Falling => say!("line-falling"),
        Line::Rising => say!("line-rising"),
    }
}

/// What a message's `$lines` chooses by.
pub(crate) fn lines_key(rules: Rules) -> &'static str {
    match rules {
        Rules::RowsAndColumns => "straight",
        Rules::Diagonals => "diagonals",
    }
}

/// "Easy", "Medium" or "Hard".
pub(crate) fn level(level: Level) -> String {
    say!("level-name", level = level.name())
}

/// The numbers of a board of this size, such as "1 to 16".
pub(crate) fn numbering(numbering: Numbering, size: Size) -> String {
    let range = Square::empty(size, numbering).and_then(|board| board.range());
    match (numbering, range) {
        (_, Some(range)) if range.step > 1 => say!(
            "numbering-steps",
            first = range.first,
            last = range.last(),
            step = range.step
        ),
        (Numbering::Range { first, last }, _) => {
            say!("numbering-range", first = first, last = last)
        }
        (Numbering::Usual, _) => say!("numbering-range", first = 1, last = size.area()),
        (Numbering::Any { sum: Some(sum) }, _) => say!("numbering-sum", sum = sum),
        (Numbering::Any { sum: None }, _) => say!("numbering-any"),
    }
}

/// Why the generator made no board.
pub(crate) fn not_generated(error: &GenerateError) -> String {
    match *error {
        GenerateError::Cancelled => say!("generating-cancelled"),
        GenerateError::TooManyPresses {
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
        GenerateError::PressesNotFound {
            size,
            presses,
            most,
        } => say!("flip-not-found", size = size, count = presses, most = most),
        GenerateError::TooManyClues { size, clues } => say!(
            "numbers-too-many-clues",
            size = size,
            count = clues,
            typed = clues.to_string()
        ),
        GenerateError::TooFewClues { size, fewest } => {
            say!("numbers-too-few-clues", size = size, fewest = fewest)
        }
        GenerateError::CluesNotFound {
            size,
            clues,
            fewest,
        } => say!(
            "numbers-not-found",
            size = size,
            count = clues,
            fewest = fewest
        ),
        GenerateError::SumNeedsFractions { sum } => say!("numbers-sum-needs-fractions", sum = sum),
        GenerateError::SumTooLarge { size, sum } => say!(
            "numbers-sum-too-large",
            size = size,
            sum = sum,
            limit = numbers::LARGEST_CLUE
        ),
        GenerateError::NoSuchLevel { size, level } => {
            say!("level-none", size = size, level = level.name())
        }
        GenerateError::LevelNotFound { size, level } => {
            say!("level-not-found", size = size, level = level.name())
        }
    }
}

/// Why a number board has no solution, as a whole sentence.
pub(crate) fn why_impossible(why: &WhyImpossible, board: &Square) -> String {
    match why {
        WhyImpossible::Seen(seen) => cause(seen, board),
        WhyImpossible::Implied(found) => implied(found),
        WhyImpossible::Eliminated(found) => flaw(*found),
    }
}

fn implied(implied: &Implied) -> String {
    let cells = sum_of_cells(implied.terms());
    match *implied {
        Implied::Remainder {
            modulus,
            remainder,
            sum,
            ..
        } => match (modulus, remainder) {
            (2, 0) => say!("implied-even", cells = cells, sum = sum),
            (2, _) => say!("implied-odd", cells = cells, sum = sum),
            (_, 0) => say!(
                "implied-multiple",
                cells = cells,
                modulus = modulus,
                sum = sum
            ),
            (_, remainder) => say!(
                "implied-remainder",
                cells = cells,
                modulus = modulus,
                remainder = remainder,
                sum = sum
            ),
        },
        Implied::OutOfReach { need, reach, .. } if reach < need => {
            say!("implied-at-most", cells = cells, need = need, reach = reach)
        }
        Implied::OutOfReach { need, reach, .. } => say!(
            "implied-at-least",
            cells = cells,
            need = need,
            reach = reach
        ),
    }
}

/// Such as "A1 + 2×B3 − C2".
fn sum_of_cells(terms: &[Term]) -> String {
    let mut text = String::new();
    for term in terms {
        text += match (text.is_empty(), term.weight < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if term.weight.abs() > 1 {
            text += &format!("{}×", term.weight.abs());
        }
        text += &term.cell.to_string();
    }
    text
}

fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::Contradiction => say!("flaw-contradiction"),
        Flaw::SomeFraction => say!("flaw-some-fraction"),
        Flaw::Fraction { unknown, value } => {
            let fraction = say!(
                "fraction",
                numerator = value.numerator,
                denominator = value.denominator
            );
            match unknown {
                Unknown::Cell(cell) => say!("flaw-cell-fraction", cell = cell, fraction = fraction),
                Unknown::Sum => say!("flaw-sum-fraction", fraction = fraction),
            }
        }
    }
}

fn cause(cause: &Cause, board: &Square) -> String {
    capitalised(&match *cause {
        Cause::Repeated { number, cells } => {
            say!(
                "cause-repeated",
                number = number,
                first = cells[0],
                second = cells[1]
            )
        }
        Cause::Unreachable(state) => unreachable(state, board),
        Cause::Crossing {
            cell,
            lines: [first, second],
        } => say!(
            "cause-crossing",
            cell = cell,
            first = line(first.line),
            first_need = first.need,
            second = line(second.line),
            second_need = second.need
        ),
        Cause::Rivals([first, second]) => say!(
            "cause-rivals",
            first = line(first.line),
            second = line(second.line),
            need = first.need
        ),
    })
}

fn unreachable(state: LineState, board: &Square) -> String {
    let LineState {
        sum, need, open, ..
    } = state;
    let line = line(state.line);
    if open == 0 {
        return say!("cause-wrong-sum", line = line, sum = sum, goal = sum + need);
    }
    if open > 1 {
        return say!("cause-no-numbers", line = line, need = need, count = open);
    }
    if board.can_hold(need) {
        return say!("cause-number-used", line = line, need = need);
    }
    say!(
        "cause-out-of-range",
        line = line,
        need = need,
        numbers = numbering(board.numbering(), board.size())
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flip_refusal_names_the_request_and_the_limit() {
        let size = Size::FOUR;
        let too_many = GenerateError::TooManyPresses {
            size,
            presses: 5000,
            most: 6,
        };
        assert_eq!(
            not_generated(&too_many),
            "no 4×4 board needs 5000 presses: with this goal none needs more than 6"
        );
        let not_found = GenerateError::PressesNotFound {
            size,
            presses: 7,
            most: 6,
        };
        assert_eq!(
            not_generated(&not_found),
            "found no 4×4 board that needs 7 presses; the hardest found needs 6"
        );
    }

    #[test]
    fn a_numbers_refusal_names_the_request_and_the_limit() {
        let size = Size::FOUR;
        let too_many = GenerateError::TooManyClues { size, clues: 17 };
        assert_eq!(not_generated(&too_many), "a 4×4 board cannot hold 17 clues");
        let not_found = GenerateError::CluesNotFound {
            size,
            clues: 1,
            fewest: 4,
        };
        assert_eq!(
            not_generated(&not_found),
            "found no 4×4 board with 1 clue and one solution; the fewest found is 4"
        );
    }

    #[test]
    fn what_the_lines_imply_is_told_in_the_boards_own_numbers() {
        let mut clues = [0; 25];
        for (index, number) in [(2, 3), (11, 10), (13, 18), (22, 12)] {
            clues[index] = number;
        }
        let usual = Square::from(numbers::Board::from_numbers(&clues).unwrap());
        let threes = Numbering::Range { first: 3, last: 75 };
        let square = usual.renumbered(threes).unwrap();
        let conflict = numbers::explain(&square, Rules::Diagonals, &Default::default());
        let why = conflict.unwrap().unwrap().reason.unwrap();
        let text = why_impossible(&why, &square);
        assert!(
            text.contains("a multiple of 6") && text.contains("129"),
            "{text}"
        );
    }
}
