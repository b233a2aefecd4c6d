//! Why there is no picture or worksheet.

use crate::cancel::Cancelled;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    Cancelled,
    /// The text, such as a title, does not fit its place even in the smallest type.
    TextTooLong(String),
    /// Neither Inter nor any installed font has a plain outline for this character.
    NoFont(char),
    /// The font of this family could not be read or embedded.
    UnusableFont(String),
    /// A screenshot can only be a PNG, and only a worksheet can be a PDF.
    WrongFormat,
    /// An animation was asked of something other than a Flip board.
    OnlyFlipPlays,
    /// An animation was asked of an impossible board.
    NothingToPlay,
    /// The solution is too long for an animation.
    TooManyPresses {
        count: usize,
        most: usize,
    },
    /// A proof was asked of a board that has a solution.
    NothingToProve,
    NoPuzzles,
    TooManyPuzzles {
        count: usize,
        most: usize,
    },
    /// One sentence could not give the rules of all the puzzles.
    MixedRules,
    /// The picture would have too many pixels.
    TooLarge {
        width: u32,
        height: u32,
    },
    /// There is no page, no frame or no pixel.
    Empty,
    /// A frame of an animation differs in size from the first.
    UnevenFrames,
    /// The library for the format failed, and gave this reason.
    Encoder(String),
}

impl Error {
    pub(super) fn encoder(reason: impl ToString) -> Self {
        Self::Encoder(reason.to_string())
    }
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
