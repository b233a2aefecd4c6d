//! Edits of a whole board, and of the rules.

use rand::Rng;

use crate::flip::{self, Colour, Goal};
use crate::grid::Size;
use crate::numbers::{self, Rules};
use crate::picture::Look;
use crate::puzzles::{Case, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Clear,
    Invert,
    Scramble,
    /// "Make it solvable".
    Repair,
    Resize(Size),
    Goal(Goal),
    Rules(Rules),
    Look(Look),
    Preset(Preset),
}

/// A well-known game: a size, rules and a look that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    FlipGame,
    LightsOut,
    NumberBoard,
    /// With this side.
    MagicSquare(usize),
}

impl Preset {
    pub fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Flip => &[Self::FlipGame, Self::LightsOut],
            Kind::Numbers => &[
                Self::NumberBoard,
                Self::MagicSquare(3),
                Self::MagicSquare(4),
                Self::MagicSquare(5),
            ],
        }
    }

    /// The preset that a case already follows, if any.
    pub fn matching(case: Case, look: Look) -> Option<Self> {
        let mut presets = Self::of(case.kind()).iter().copied();
        presets.find(|preset| preset.applied_to(case) == Some(case) && preset.look() == look)
    }

    pub(super) fn look(self) -> Look {
        match self {
            Self::LightsOut => Look::Lights,
            _ => Look::Discs,
        }
    }

    /// A board of another size is started afresh, since its cells would mean nothing in the new
    /// game. `None` if the preset is the other puzzle's.
    pub(super) fn applied_to(self, case: Case) -> Option<Case> {
        let (side, ruled) = match (self, case) {
            (Self::FlipGame, Case::Flip(board, _)) => (4, Case::Flip(board, Goal::Either)),
            (Self::LightsOut, Case::Flip(board, _)) => (5, Case::Flip(board, Goal::White)),
            (Self::NumberBoard, Case::Numbers(board, _)) => {
                (4, Case::Numbers(board, Rules::RowsAndColumns))
            }
            (Self::MagicSquare(side), Case::Numbers(board, _)) => {
                (side, Case::Numbers(board, Rules::Diagonals))
            }
            _ => return None,
        };
        let size = Size::new(side, side)?;
        if size == case.size() {
            return Some(ruled);
        }
        resized(cleared(ruled), size)
    }
}

/// An empty board of the same size.
pub(super) fn cleared(case: Case) -> Case {
    match case {
        Case::Flip(board, goal) => {
            Case::Flip(flip::Board::filled(board.size(), Colour::White), goal)
        }
        Case::Numbers(board, rules) => Case::Numbers(board.keeping(&[]), rules),
    }
}

/// The board at another size, with the cells that still fit; `None` if the puzzle has no such size.
pub(super) fn resized(case: Case, size: Size) -> Option<Case> {
    match case {
        Case::Flip(board, goal) => {
            let black = size.cells().filter(|&cell| board.is_black(cell));
            let white = flip::Board::filled(size, Colour::White);
            Some(Case::Flip(white.turned(black), goal))
        }
        Case::Numbers(board, rules) => {
            let mut new = numbers::Board::empty(size)?;
            for cell in size.cells() {
                new = new.with(cell, board.get(cell));
            }
            Some(Case::Numbers(new, rules))
        }
    }
}

/// A solvable board that is not the one that was there.
pub(super) fn scrambled(board: flip::Board, goal: Goal, rng: &mut impl Rng) -> flip::Board {
    loop {
        let other = flip::scrambled(board.size(), board.press(), goal, rng);
        if other != board {
            return other;
        }
    }
}
