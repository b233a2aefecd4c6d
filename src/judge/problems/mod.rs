//! The problems that a program can be written for.
//!
//! A [`Problem`] is one row of `table`: rules, a form of input (`input`, `reading`) and a form of
//! output (`output`). The two puzzles are rows too, whose size and rules the user chooses.

mod input;
mod output;
mod reading;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use input::{Form, Heading, Input, InputForm, Pieces};
pub(crate) use output::{Body, Label, OutputForm, Reply};
pub(crate) use reading::Misread;

use crate::flip::{self, Colour, Goal, Press};
use crate::grid::Size;
use crate::language::Language;
use crate::puzzles::{Case, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// As commands spell it, such as `poj-1222`.
    pub name: &'static str,
    english_title: &'static str,
    chinese_title: &'static str,
    /// Where the problem is set, such as "POJ 1222". It is empty for the two puzzles.
    pub judge: &'static str,
    pub rules: Rules,
    pub input: InputForm,
    pub output: OutputForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// The user chooses the size and the rules of this puzzle.
    Chosen(Kind),
    /// A judge has set them.
    Flip(Sizes, Press, Goal),
}

/// The sizes that a judge sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sizes {
    /// Rows and columns.
    Fixed(usize, usize),
    /// Each side from 1 to this one.
    SquaresUpTo(usize),
    /// Rows and columns from 1 to this number.
    RectanglesUpTo(usize),
}

impl Problem {
    /// The two puzzles, and then the judges' problems.
    pub const ALL: &'static [Self] = table::ROWS;

    /// The puzzle itself, with any size and rules.
    pub fn of_puzzle(puzzle: Kind) -> Self {
        match puzzle {
            Kind::Flip => table::FLIP,
            Kind::Numbers => table::NUMBERS,
        }
    }

    pub fn title(&self) -> &'static str {
        match Language::current() {
            Language::English => self.english_title,
            Language::SimplifiedChinese => self.chinese_title,
        }
    }

    pub fn puzzle(&self) -> Kind {
        match self.rules {
            Rules::Chosen(puzzle) => puzzle,
            Rules::Flip(..) => Kind::Flip,
        }
    }

    /// Whether a judge has fixed the rules, and every word of the input and the output.
    pub fn has_judge(&self) -> bool {
        matches!(self.rules, Rules::Flip(..))
    }

    /// The sizes that the judge sends, the largest last. There are none without a judge.
    pub fn sizes(&self) -> Vec<Size> {
        let Rules::Flip(sizes, ..) = self.rules else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for rows in 1..=Size::MAX_SIDE {
            for columns in 1..=Size::MAX_SIDE {
                if sizes.holds(rows, columns) {
                    all.extend(Size::stated(rows, columns));
                }
            }
        }
        all
    }

    /// An all-white board with the problem's rules, if the judge sends this size.
    pub fn white_case(&self, size: Size) -> Option<Case> {
        let Rules::Flip(sizes, press, goal) = self.rules else {
            return None;
        };
        if !sizes.holds(size.rows(), size.columns()) {
            return None;
        }
        let board = flip::Board::filled(size, Colour::White).with_press(press)?;
        Some(Case::Flip(board, goal))
    }

    /// [`Self::white_case`] of the largest size.
    pub fn largest_case(&self) -> Option<Case> {
        self.white_case(*self.sizes().last()?)
    }

    /// The same problem with only this one of its judge's sizes.
    pub fn with_size(&self, size: Size) -> Option<Self> {
        let Case::Flip(board, goal) = self.white_case(size)? else {
            return None;
        };
        let sizes = Sizes::Fixed(size.rows(), size.columns());
        let rules = Rules::Flip(sizes, board.press(), goal);
        Some(Self { rules, ..*self })
    }

    /// Whether the case has the problem's puzzle, rules and one of its sizes.
    pub fn allows(&self, case: &Case) -> bool {
        if !self.has_judge() {
            return case.kind() == self.puzzle();
        }
        let white = self.white_case(case.size());
        white.is_some_and(|white| white.has_rules_of(case))
    }
}

impl Sizes {
    fn holds(self, rows: usize, columns: usize) -> bool {
        match self {
            Self::Fixed(own_rows, own_columns) => rows == own_rows && columns == own_columns,
            Self::SquaresUpTo(most) => rows == columns && rows <= most,
            Self::RectanglesUpTo(most) => rows <= most && columns <= most,
        }
    }
}
