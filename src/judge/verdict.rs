//! Whether the answer given for one case is right, and if not, why.

use std::cmp::Ordering;

use super::claims::Claim;
use super::{Misprint, Options, Unreadable};
use crate::grid::Cell;
use crate::numbers::{Board, Cause, Line, LineState, Rules};
use crate::puzzles::{Answer, Case};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Missing,
    Unreadable(Unreadable),
    /// The label has the number of another case.
    WrongLabel {
        printed: usize,
        expected: usize,
    },
    TooManyPresses {
        printed: usize,
        fewest: usize,
    },
    TooFewPresses {
        printed: usize,
        fewest: usize,
    },
    /// The program called a Flip board impossible.
    MissedPresses {
        word: String,
        fewest: usize,
    },
    /// The program called a number board impossible.
    MissedSolution {
        word: String,
    },
    PressesForImpossible {
        printed: usize,
    },
    BoardForImpossible(Flaw),
    FlawedBoard(Flaw),
    /// A solution that first differs from the smallest one in this cell.
    LargerSolution {
        cell: Cell,
        printed: u8,
        smallest: u8,
    },
    /// The right answer in a form that a strict judge rejects.
    Misprinted(Misprint),
}

/// Why a full board is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    MovedClue { cell: Cell, clue: u8, printed: u8 },
    Repeated { number: u8, cells: [Cell; 2] },
    WrongSum { line: Line, sum: i32, expected: i32 },
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right)
    }
}

pub(super) fn decide(case: &Case, right: &Answer, claim: Claim, options: &Options) -> Verdict {
    let given = match claim {
        Claim::Missing => return Verdict::Missing,
        Claim::Unreadable(unreadable) => return Verdict::Unreadable(unreadable),
        Claim::Answer(given) => given,
    };
    match (case, *right, given) {
        (_, Answer::Impossible, Answer::Impossible) => Verdict::Right,
        (_, Answer::Presses(fewest), Answer::Presses(printed)) => compare_presses(fewest, printed),
        (_, Answer::Presses(fewest), Answer::Impossible) => Verdict::MissedPresses {
            word: options.impossible_word().to_owned(),
            fewest,
        },
        (_, Answer::Impossible, Answer::Presses(printed)) => {
            Verdict::PressesForImpossible { printed }
        }
        (_, Answer::Board(_), Answer::Impossible) => Verdict::MissedSolution {
            word: options.impossible_word().to_owned(),
        },
        (Case::Numbers(clues, rules), Answer::Board(smallest), Answer::Board(board)) => {
            compare_boards(clues, *rules, &smallest, &board, options)
        }
        (Case::Numbers(clues, rules), Answer::Impossible, Answer::Board(board)) => {
            let flaw = find_flaw(clues, *rules, &board);
            Verdict::BoardForImpossible(flaw.expect("an impossible board has no solution"))
        }
        _ => unreachable!("the answer and the claim are both for this case's puzzle"),
    }
}

fn compare_presses(fewest: usize, printed: usize) -> Verdict {
    match printed.cmp(&fewest) {
        Ordering::Equal => Verdict::Right,
        Ordering::Greater => Verdict::TooManyPresses { printed, fewest },
        Ordering::Less => Verdict::TooFewPresses { printed, fewest },
    }
}

fn compare_boards(
    clues: &Board,
    rules: Rules,
    smallest: &Board,
    board: &Board,
    options: &Options,
) -> Verdict {
    let Some(change) = first_change(smallest, board) else {
        return Verdict::Right;
    };
    match find_flaw(clues, rules, board) {
        Some(flaw) => Verdict::FlawedBoard(flaw),
        None if options.any_solution => Verdict::Right,
        None => Verdict::LargerSolution {
            cell: change.cell,
            printed: change.printed,
            smallest: change.expected,
        },
    }
}

fn find_flaw(clues: &Board, rules: Rules, board: &Board) -> Option<Flaw> {
    if let Some(change) = first_change(clues, board) {
        return Some(Flaw::MovedClue {
            cell: change.cell,
            clue: change.expected,
            printed: change.printed,
        });
    }
    if let Some(Cause::Repeated { number, cells }) = Cause::find(board, rules) {
        return Some(Flaw::Repeated { number, cells });
    }
    let expected = board.line_sum();
    for line in Line::all(board.size(), rules) {
        let sum = LineState::of(board, line).sum;
        if sum != expected {
            return Some(Flaw::WrongSum {
                line,
                sum,
                expected,
            });
        }
    }
    None
}

struct Change {
    cell: Cell,
    expected: u8,
    printed: u8,
}

/// The first cell in which the two boards hold different numbers. Empty cells are passed over.
fn first_change(expected: &Board, printed: &Board) -> Option<Change> {
    if expected == printed {
        return None;
    }
    for cell in expected.size().cells() {
        if let Some(expected) = expected.get(cell)
            && let Some(printed) = printed.get(cell)
            && printed != expected
        {
            return Some(Change {
                cell,
                expected,
                printed,
            });
        }
    }
    None
}
