//! A board to test with, and the order of simplicity.

use super::report::BoardKind;
use crate::cancel::{Cancel, Cancelled};
use crate::puzzles::{Answer, Case};
use crate::{flip, numbers};

/// Boards that take this many presses or more are one kind.
pub(super) const MANY_PRESSES: usize = 16;
/// More presses than any board takes.
const IMPOSSIBLE_PRESSES: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub case: Case,
    pub answer: Answer,
    pub kind: BoardKind,
    /// Flip: how many pieces have the rarer colour.
    pub rarer_pieces: usize,
    /// Its place among the plan's given boards, where its name is kept.
    pub given_place: Option<usize>,
}

/// The smaller is the simpler. The fields count in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Complexity {
    boards: usize,
    cells: usize,
    presses: usize,
    rarer_pieces: usize,
}

impl Sample {
    pub fn new(case: Case, cancel: &Cancel) -> Result<Self, Cancelled> {
        let answer = case.try_answer(cancel)?;
        let kind = match (answer, &case) {
            (Answer::Presses(MANY_PRESSES..), _) => BoardKind::PressesFrom(MANY_PRESSES),
            (Answer::Presses(presses), _) => BoardKind::Presses(presses),
            (Answer::Board(_), Case::Numbers(board, rules))
                if numbers::has_one_solution(board, *rules, cancel)? =>
            {
                BoardKind::OneSolution
            }
            (Answer::Board(_) | Answer::Undetermined, _) => BoardKind::ManySolutions,
            _ => BoardKind::Impossible,
        };
        let rarer_pieces = match &case {
            Case::Flip(board, _) => {
                let black = black_pieces(board);
                black.min(board.game().piece_count() - black)
            }
            Case::Numbers(..) => 0,
        };
        Ok(Self {
            case,
            answer,
            kind,
            rarer_pieces,
            given_place: None,
        })
    }

    pub(super) fn complexity(&self) -> Complexity {
        let presses = match self.answer {
            Answer::Presses(presses) => presses,
            Answer::Board(_) | Answer::Undetermined => 0,
            Answer::Impossible => IMPOSSIBLE_PRESSES,
        };
        Complexity {
            boards: 1,
            cells: self.case.size().area(),
            presses,
            rarer_pieces: self.rarer_pieces,
        }
    }
}

/// That of the boards of one run.
pub(super) fn complexity(file: &[Sample]) -> Complexity {
    let mut total = Complexity::default();
    for sample in file {
        let own = sample.complexity();
        total.boards += own.boards;
        total.cells += own.cells;
        total.presses += own.presses;
        total.rarer_pieces += own.rarer_pieces;
    }
    total
}

pub(super) fn black_pieces(board: &flip::Board) -> usize {
    let cells = board.size().cells();
    cells.filter(|&cell| board.is_black(cell)).count()
}
