//! Why a number board has no solution.

use crate::language::puzzles::line as line_name;
use crate::language::say;
use crate::model::Reason;
use crate::numbers::any::{Flaw, Unknown};
use crate::numbers::{Cause, Line, LineState, Square};
use crate::ui::wording;
use crate::words::capitalised;

pub fn reason(reason: &Reason, board: &Square) -> String {
    match reason {
        Reason::Seen(seen) => cause(seen, board),
        Reason::Eliminated(found) => flaw(*found),
    }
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
