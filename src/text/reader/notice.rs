//! What the reader guessed or skipped, and what a user can do about it.

use super::{QuotedLine, Symbol};
use crate::flip::{Colour, Goal};
use crate::grid::Size;

/// One guess or skip. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// Prose above the boards was skipped.
    Title(QuotedLine),
    /// The title on this line was not applied, although it resembles this rule line.
    TitleLikeRule { line: usize, rule: String },
    /// The title on this line speaks of a magic square or of diagonals, and no rule counts them.
    DiagonalsMeant { line: usize },
    /// This line has a misspelt name, and was read as the `rule`.
    MisspeltRule { line: QuotedLine, rule: String },
    /// There are more titles than those that are quoted.
    MoreTitles { lines: usize },
    /// Prose below the boards ended the reading. Blank lines are not among `lines_after`.
    Ending {
        heading: QuotedLine,
        lines_after: usize,
    },
    /// A board on one line starts with a 1, which could be a count before too few cells.
    FirstOneIsCell,
    /// The first row of a board could be a count.
    CouldBeCount { line: usize },
    /// Several boards have no count above them. `sizes` has each size once.
    NoCount { boards: usize, sizes: Vec<Size> },
    /// The number above the only board is its side.
    CountIsSize { side: usize },
    /// All boards were read, although the count promises fewer.
    MoreBoardsThanCount { count: usize, boards: usize },
    /// Rows of empty cells were skipped as spacing.
    SpacerRows,
    /// Rows of empty cells were read as cells, although so few boards could hold the clues.
    CouldBeFewerBoards { fewest: usize },
    /// The board that starts on this line has a blank outer row and a blank outer column.
    CouldBeMargin { line: usize, size: Size },
    /// A board has a blank line between two of its rows, but not between all of them.
    BlankLineInBoard { above_line: usize },
    /// Nothing but 0 and 1 was read as Flip boards.
    OnlyBits { goal: Goal },
    /// A `sum:` line gives the usual sum, so 0 and -1 were read as empty cells of usual boards.
    UsualSum,
    /// Flip boards came with the rules of number boards.
    RulesIgnored,
    /// Number boards came with a goal.
    GoalIgnored,
    /// Flip boards came with a numbering or a sum.
    NumbersIgnored,
    /// Number boards came with a rule for a press.
    PressIgnored,
    /// Number boards came with a symbol for black.
    BlackIgnored,
    /// Boards in two other symbols were read as Flip boards.
    Symbols { black: Symbol, white: Symbol },
    /// Boards in one other symbol were read as Flip boards of this colour.
    OneSymbol { symbol: Symbol, colour: Colour },
    /// Only a page's samples were read. `heading` is that of the first.
    Samples { heading: QuotedLine, samples: usize },
    /// A flat list of pieces was read as a square board.
    FlatBoard { size: Size },
    /// Brackets made a board that is not square.
    ShapeFromBrackets { size: Size },
    /// The separator at the end of every row borders no cell.
    TrailingSeparators,
    /// No goal is given for boards that are not in `b` and `w`, and this one can change the answer.
    GoalMatters { goal: Goal },
    /// This 0 or -1 was read as an empty cell, although its board marks others in another way.
    NumberAsEmptyMark(QuotedLine),
    /// This 0 or -1 was read as a number, although it is repeated and its board has no empty cell.
    EmptyMarkAsNumber(QuotedLine),
    /// This number ends every row and every column of a board, as their sum would.
    CouldBeTotals(QuotedLine),
    /// The number board that starts on this line has only two values, as a Flip board would.
    CouldBePieces { line: usize },
    /// The number board that starts on this line repeats a few small values, as lights would.
    CouldBeStates { line: usize },
    /// The 6×6 board that starts on this line repeats numbers up to 9, as four 3×3 boards would.
    CouldBeFourBoards { line: usize },
    /// This, and anything else around the cells on a board's own lines, was skipped.
    AroundBoard(QuotedLine),
    /// This letter and any others were read as empty cells.
    LettersAsEmpty(QuotedLine),
}

/// An option with which the same text is read in another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    /// Take this symbol, which was read as white, as black.
    SwapColours { black: Symbol },
    /// Play to this goal, which is one colour.
    Goal(Goal),
    /// Count the diagonals too.
    Diagonals,
    /// Allow any whole numbers, and count the diagonals too if they decide a board.
    AnyNumbers { diagonals: bool },
}

impl Notice {
    /// Whether a board may have another answer than the one that is meant. Such notices come first.
    pub fn could_change_answer(&self) -> bool {
        self.remedy().is_some()
            || matches!(
                self,
                Self::TitleLikeRule { .. }
                    | Self::MisspeltRule { .. }
                    | Self::FirstOneIsCell
                    | Self::CouldBeFewerBoards { .. }
                    | Self::CouldBeMargin { .. }
                    | Self::OnlyBits { .. }
                    | Self::EmptyMarkAsNumber(_)
                    | Self::CouldBeTotals(_)
                    | Self::CouldBePieces { .. }
                    | Self::CouldBeStates { .. }
                    | Self::CouldBeFourBoards { .. }
                    | Self::LettersAsEmpty(_)
            )
    }

    pub fn remedy(&self) -> Option<Remedy> {
        match *self {
            Self::Symbols { white, .. } => Some(Remedy::SwapColours { black: white }),
            Self::OneSymbol {
                symbol,
                colour: Colour::White,
            } => Some(Remedy::SwapColours { black: symbol }),
            Self::GoalMatters { goal } => Some(Remedy::Goal(goal)),
            Self::DiagonalsMeant { .. } => Some(Remedy::Diagonals),
            Self::NumberAsEmptyMark { .. } => Some(Remedy::AnyNumbers { diagonals: false }),
            _ => None,
        }
    }
}
