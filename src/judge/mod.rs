//! Comparing a program's output with the answers.

mod output;
#[cfg(test)]
mod tests;

pub(crate) use output::{Claim, Given, Output};

use crate::numbers::{Board, Cause, Line, LineState, Rules};
use crate::puzzles::{Answer, Case};
use crate::words::{counted, quoted};

/// What is wrong with the answer given for a case, or `None` if it is right.
pub(crate) fn fault(case: &Case, right: &Answer, given: &Claim) -> Option<String> {
    let given = match given {
        Claim::Missing => return Some("answer missing".into()),
        Claim::Unreadable(reason) => return Some(reason.clone()),
        Claim::Answer(given) if given == right => return None,
        Claim::Answer(given) => given,
    };
    Some(match (*case, *right, *given) {
        (_, Answer::Presses(fewest), Answer::Presses(presses)) if presses > fewest => {
            format!("too many presses: printed {presses}, but the fewest is {fewest}")
        }
        (_, Answer::Presses(fewest), Answer::Presses(presses)) => {
            format!("too few presses: printed {presses}, but it takes {fewest}")
        }
        (_, Answer::Presses(fewest), _) => format!(
            "printed Impossible, but it takes {}",
            counted(fewest, "press")
        ),
        (_, _, Answer::Presses(presses)) => {
            format!("printed {presses}, but the board is impossible")
        }
        (Case::Numbers(clues, rules), Answer::Board(smallest), Answer::Board(board)) => {
            flaw(&clues, rules, &board).unwrap_or_else(|| not_smallest(&smallest, &board))
        }
        (Case::Numbers(clues, rules), _, Answer::Board(board)) => {
            format!(
                "the board is impossible, and in the output {}",
                flaw(&clues, rules, &board).unwrap_or_default()
            )
        }
        _ => "printed Impossible, but the board has a solution".into(),
    })
}

/// Why a full board is not a solution of the clues.
fn flaw(clues: &Board, rules: Rules, board: &Board) -> Option<String> {
    if let Some(cell) = clues
        .clues()
        .find(|&cell| board.get(cell) != clues.get(cell))
    {
        return Some(format!(
            "a clue was moved: {cell} must be {}, not {}",
            clues.get(cell)?,
            board.get(cell)?
        ));
    }
    if let Some(Cause::Repeated {
        number,
        cells: [first, second],
    }) = Cause::find(board, rules)
    {
        return Some(format!("{number} is in both {first} and {second}"));
    }
    let wrong = Line::all(board.size(), rules)
        .map(|line| LineState::of(board, line))
        .find(|state| state.need != 0)?;
    Some(format!(
        "{} sums to {}, not {}",
        wrong.line,
        wrong.sum,
        board.line_sum()
    ))
}

fn not_smallest(smallest: &Board, board: &Board) -> String {
    let cell = board
        .size()
        .cells()
        .find(|&cell| board.get(cell) != smallest.get(cell))
        .unwrap_or_default();
    let number = |board: &Board| board.get(cell).unwrap_or_default();
    format!(
        "a solution, but not the smallest: {cell} can be {}, not {}",
        number(smallest),
        number(board)
    )
}

/// How a right answer's text differs from `expected` in a way that a real judge would not forgive.
pub(crate) fn misprint(expected: &str, given: &Given) -> Option<String> {
    let (mut expected, mut printed) = (expected.lines(), given.text.split_inclusive('\n'));
    for line in given.line.. {
        let difference = match (printed.next(), expected.next()) {
            (None, None) => break,
            (Some(found), Some(wanted)) if found.trim_end_matches([' ', '\t', '\n']) != wanted => {
                format!(
                    "is {}, a judge expects {}",
                    quoted(found.trim_end_matches('\n').chars()),
                    quoted(wanted.chars())
                )
            }
            (Some(found), Some(wanted)) if !found.ends_with('\n') => {
                format!(
                    "goes on after {}, a judge expects a new line",
                    quoted(wanted.chars())
                )
            }
            (Some(_), Some(_)) => continue,
            (Some(_), None) => "is one that a judge does not expect".into(),
            (None, Some(wanted)) => {
                format!("is missing, a judge expects {}", quoted(wanted.chars()))
            }
        };
        return Some(format!("line {line} {difference}"));
    }
    None
}
