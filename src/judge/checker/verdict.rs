//! Whether the answer given for one case is right, and if not, why.

use std::cmp::Ordering;

use super::claims::Claim;
use super::{Misprint, Options, Unreadable};
use crate::flip::Colour;
use crate::grid::Cell;
use crate::judge::problems::{Body, Pieces, Problem, Reply};
use crate::numbers::{Cause, Line, Rules, Square};
use crate::puzzles::{Answer, Case};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CaseVerdict {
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
    /// The board takes more than the `most` presses that the problem allows, so `word` is right.
    PressesBeyondLimit {
        printed: usize,
        fewest: usize,
        most: usize,
        word: String,
    },
    /// The program's own list or grid of presses, in the order printed, and its fault.
    WrongPresses {
        presses: Vec<Cell>,
        fault: PressFault,
    },
    BoardForImpossible(Flaw),
    /// With any numbers, the program called a board undetermined that has one solution.
    UndeterminedForOneSolution,
    UndeterminedForImpossible,
    FlawedBoard(Flaw),
    /// A solution that first differs from the smallest one in this cell.
    LargerSolution {
        cell: Cell,
        printed: i32,
        smallest: i32,
    },
    /// The right answer in a form that the judge rejects.
    Misprinted(Misprint),
}

/// What making a program's presses has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PressFault {
    /// No presses finish the board.
    Impossible,
    /// This is the first piece that ends in the wrong colour, which the input writes as `symbol`.
    Unfinished {
        cell: Cell,
        colour: Colour,
        symbol: char,
    },
    /// They finish the board.
    TooMany { fewest: usize },
    /// They are a shortest solution, but the one that comes first as text does not press this cell.
    NotFirst { cell: Cell },
}

/// Why a full board is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    MovedClue { cell: Cell, clue: i32, printed: i32 },
    Repeated { number: i32, cells: [Cell; 2] },
    WrongSum { line: Line, sum: i64, expected: i64 },
}

impl CaseVerdict {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right)
    }
}

pub(super) fn decide(
    problem: &Problem,
    case: &Case,
    right: &Answer,
    claim: Claim,
    options: &Options,
) -> CaseVerdict {
    let given = match claim {
        Claim::Missing => return CaseVerdict::Missing,
        Claim::Unreadable(unreadable) => return CaseVerdict::Unreadable(unreadable),
        Claim::Reply(Reply::Presses(presses)) => {
            return match find_press_fault(problem, case, *right, &presses, options) {
                Some(fault) => CaseVerdict::WrongPresses { presses, fault },
                None => CaseVerdict::Right,
            };
        }
        Claim::Reply(Reply::Answer(given)) => given,
    };
    if let Answer::Presses(fewest) = *right
        && let Some(most) = problem.output.most_presses
        && fewest > most
    {
        let Answer::Presses(printed) = given else {
            return CaseVerdict::Right;
        };
        let word = options.impossible_word().to_owned();
        return CaseVerdict::PressesBeyondLimit {
            printed,
            fewest,
            most,
            word,
        };
    }
    match (case, *right, given) {
        (_, Answer::Impossible, Answer::Impossible)
        | (_, Answer::Undetermined, Answer::Undetermined) => CaseVerdict::Right,
        (_, Answer::Presses(fewest), Answer::Presses(printed)) => compare_presses(fewest, printed),
        (_, Answer::Presses(fewest), Answer::Impossible) => CaseVerdict::MissedPresses {
            word: options.impossible_word().to_owned(),
            fewest,
        },
        (_, Answer::Impossible, Answer::Presses(printed)) => {
            CaseVerdict::PressesForImpossible { printed }
        }
        (_, Answer::Board(_) | Answer::Undetermined, Answer::Impossible) => {
            CaseVerdict::MissedSolution {
                word: options.impossible_word().to_owned(),
            }
        }
        (_, Answer::Board(_), Answer::Undetermined) => CaseVerdict::UndeterminedForOneSolution,
        (_, Answer::Impossible, Answer::Undetermined) => CaseVerdict::UndeterminedForImpossible,
        (Case::Numbers(clues, rules), Answer::Board(smallest), Answer::Board(board)) => {
            compare_boards(clues, *rules, &smallest, &board, options)
        }
        (Case::Numbers(clues, rules), Answer::Undetermined, Answer::Board(board)) => {
            match find_flaw(clues, *rules, &board) {
                Some(flaw) => CaseVerdict::FlawedBoard(flaw),
                None => CaseVerdict::Right,
            }
        }
        (Case::Numbers(clues, rules), Answer::Impossible, Answer::Board(board)) => {
            let flaw = find_flaw(clues, *rules, &board);
            CaseVerdict::BoardForImpossible(flaw.expect("an impossible board has no solution"))
        }
        _ => unreachable!("the answer and the claim are both for this case's puzzle"),
    }
}

fn compare_presses(fewest: usize, printed: usize) -> CaseVerdict {
    match printed.cmp(&fewest) {
        Ordering::Equal => CaseVerdict::Right,
        Ordering::Greater => CaseVerdict::TooManyPresses { printed, fewest },
        Ordering::Less => CaseVerdict::TooFewPresses { printed, fewest },
    }
}

fn find_press_fault(
    problem: &Problem,
    case: &Case,
    right: Answer,
    presses: &[Cell],
    options: &Options,
) -> Option<PressFault> {
    let Reply::Presses(shortest) = problem.output.reply(case, right) else {
        return Some(PressFault::Impossible);
    };
    if let Some(fault) = first_unfinished(case, presses, problem.input.pieces) {
        return Some(fault);
    }
    if presses.len() > shortest.len() {
        let fewest = shortest.len();
        return Some(PressFault::TooMany { fewest });
    }
    if problem.output.body == Body::List || options.any_solution {
        return None;
    }
    let &cell = presses.iter().find(|cell| !shortest.contains(cell))?;
    Some(PressFault::NotFirst { cell })
}

/// Makes the presses. Where either colour would do, the rarer one is the wrong one.
fn first_unfinished(case: &Case, presses: &[Cell], pieces: Pieces) -> Option<PressFault> {
    let Case::Flip(board, goal) = case else {
        return None;
    };
    let pressed = board.pressed_all(presses);
    let mut choices = Vec::new();
    for finished in goal.boards(board.game()) {
        let mut wrong: Vec<Cell> = case.size().cells().collect();
        wrong.retain(|&cell| pressed.get(cell) != finished.get(cell));
        choices.push(wrong);
    }
    let &cell = choices.iter().min_by_key(|wrong| wrong.len())?.first()?;
    let colour = pressed.get(cell)?;
    Some(PressFault::Unfinished {
        cell,
        colour,
        symbol: pieces.symbol(colour),
    })
}

fn compare_boards(
    clues: &Square,
    rules: Rules,
    smallest: &Square,
    board: &Square,
    options: &Options,
) -> CaseVerdict {
    let Some(change) = first_change(smallest, board) else {
        return CaseVerdict::Right;
    };
    match find_flaw(clues, rules, board) {
        Some(flaw) => CaseVerdict::FlawedBoard(flaw),
        None if options.any_solution => CaseVerdict::Right,
        None => CaseVerdict::LargerSolution {
            cell: change.cell,
            printed: change.printed,
            smallest: change.expected,
        },
    }
}

fn find_flaw(clues: &Square, rules: Rules, board: &Square) -> Option<Flaw> {
    if let Some(change) = first_change(clues, board) {
        return Some(Flaw::MovedClue {
            cell: change.cell,
            clue: change.expected,
            printed: change.printed,
        });
    }
    if !clues.may_repeat()
        && let Some(Cause::Repeated { number, cells }) = Cause::find(board, rules)
    {
        return Some(Flaw::Repeated { number, cells });
    }
    let expected = expected_sum(clues, rules, board);
    for line in Line::all(board.size(), rules) {
        let sum = printed_sum(board, line);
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

/// The stated sum, or else the one that most lines have, so that the odd line gets the blame.
fn expected_sum(clues: &Square, rules: Rules, board: &Square) -> i64 {
    if let Some(sum) = clues.stated_sum() {
        return i64::from(sum);
    }
    let lines = Line::all(board.size(), rules);
    let sums: Vec<i64> = lines.map(|line| printed_sum(board, line)).collect();
    let times = |sum: i64| sums.iter().filter(|&&other| other == sum).count();
    let mut commonest = sums[0];
    for &sum in &sums {
        if times(sum) > times(commonest) {
            commonest = sum;
        }
    }
    commonest
}

/// A program may print numbers whose sum does not fit in 32 bits.
fn printed_sum(board: &Square, line: Line) -> i64 {
    line.numbers(board).map(i64::from).sum()
}

struct Change {
    cell: Cell,
    expected: i32,
    printed: i32,
}

/// The first cell in which the two boards hold different numbers. Empty cells are passed over.
fn first_change(expected: &Square, printed: &Square) -> Option<Change> {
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
