//! Why a number board has no solution.

use crate::language::puzzles::line as line_name;
use crate::language::say;
use crate::numbers::{Board, Cause, Line, LineState};
use crate::words::capitalised;

pub fn cause(cause: &Cause, board: &Board) -> String {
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
            line, sum, open: 0, ..
        }) => {
            say!(
                "cause-wrong-sum",
                line = line_name(line),
                sum = sum,
                goal = board.line_sum()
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

fn unreachable(line: Line, need: i32, open: usize, board: &Board) -> String {
    let line = line_name(line);
    if open > 1 {
        return say!("cause-no-numbers", line = line, need = need, count = open);
    }
    if (1..=board.largest().into()).contains(&need) {
        return say!("cause-number-used", line = line, need = need);
    }
    say!(
        "cause-out-of-range",
        line = line,
        need = need,
        largest = board.largest()
    )
}
