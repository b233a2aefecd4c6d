//! Why a number board has no solution.

use crate::language::{capitalised, say};
use crate::numbers::any::{Flaw, Unknown};
use crate::numbers::{Cause, Implied, Line, LineState, Square, Term};
use crate::puzzles::words::line as line_name;
use crate::window::analysis::Reason;
use crate::window::wording;

pub fn reason(reason: &Reason, board: &Square) -> String {
    match reason {
        Reason::Seen(seen) => cause(seen, board),
        Reason::Implied(found) => implied(found, board),
        Reason::Eliminated(found) => flaw(*found),
    }
}

fn implied(implied: &Implied, board: &Square) -> String {
    let cells = sum_of_cells(implied.terms());
    // Each rank stands for `step` times as much, plus the same shift in every cell.
    let (step, shift) = board
        .range()
        .map_or((1, 0), |range| (range.step, range.first - range.step));
    let weights: i32 = implied.terms().iter().map(|term| term.weight).sum();
    let in_numbers = |ranks: i32| step * ranks + shift * weights;
    match *implied {
        Implied::Remainder {
            modulus,
            remainder,
            sum,
            ..
        } => {
            let modulus = step * modulus;
            let sum = in_numbers(sum);
            match (modulus, in_numbers(remainder).rem_euclid(modulus)) {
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
            }
        }
        Implied::OutOfReach { need, reach, .. } if reach < need => say!(
            "implied-at-most",
            cells = cells,
            need = in_numbers(need),
            reach = in_numbers(reach)
        ),
        Implied::OutOfReach { need, reach, .. } => say!(
            "implied-at-least",
            cells = cells,
            need = in_numbers(need),
            reach = in_numbers(reach)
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
        Cause::Unreachable(LineState {
            line,
            sum,
            need,
            open: 0,
        }) => {
            say!(
                "cause-wrong-sum",
                line = line_name(line),
                sum = sum,
                goal = sum + need
            )
        }
        Cause::Unreachable(state) => unreachable(state.line, state.need, state.open, board),
        Cause::Crossing {
            cell,
            lines: [first, second],
        } => say!(
            "cause-crossing",
            cell = cell,
            first = line_name(first.line),
            first_need = first.need,
            second = line_name(second.line),
            second_need = second.need
        ),
        Cause::Rivals([first, second]) => say!(
            "cause-rivals",
            first = line_name(first.line),
            second = line_name(second.line),
            need = first.need
        ),
    })
}

fn unreachable(line: Line, need: i32, open: usize, board: &Square) -> String {
    let line = line_name(line);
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
        numbers = wording::numbering(board.numbering(), board.size())
    )
}
