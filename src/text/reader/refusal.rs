//! Why a text cannot be read, and where.

use std::ops::Range;

use super::lines::{MeantRule, UnfitGoal, UnfitNumbers};
use super::{QuotedLine, Remedy, Source, Span, Spelling, Symbol};
use crate::flip::Press;
use crate::grid::{Cell, Size};
use crate::language::quoting::escaped;
use crate::numbers::NumberRange;
use crate::puzzles::Kind;

/// Characters shown on each side of a marked place, and of the place itself.
const CONTEXT: usize = 24;

/// Why a text was refused, and at which place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub cause: Cause,
    /// Whether the file is not Unicode, so that a wrong guess at its encoding may be to blame.
    pub has_guessed_encoding: bool,
    /// Whether the boards, once any numbers are allowed, need the diagonals for an answer.
    pub(super) diagonals_decide: bool,
    excerpt: Option<Box<Excerpt>>,
}

/// What is wrong. Each `found` is the offending text, as [`Source::quote`] gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The text has more bytes than the limit.
    TooLarge { limit: usize },
    /// The text has more boards than the limit.
    TooManyCases { limit: usize },
    /// The bytes are not text.
    Binary,
    /// The text has no rows.
    NoBoard,
    /// The text has no rows. This line came nearest, but `found` in it is no cell.
    NoBoardButProse { line: String, found: String },
    /// The text has no rows. This line came nearest, but it is a comment.
    NoBoardButComment { line: String },

    /// A `goal:` line names no goal.
    UnknownGoal { found: String },
    /// A `rules:` line names no rules.
    UnknownRules { found: String },
    /// A `press:` line names no rule for a press.
    UnknownPress { found: String },
    /// A `numbers:` line has neither a range nor `any`.
    UnknownNumbering { found: String },
    /// A `sum:` line has no whole number.
    UnknownSum { found: String },
    /// Two lines disagree about one rule. `earlier` is the first value, as a file spells it.
    SecondSetting { earlier: String },
    /// The rule for a press has too many quiet sets on a board's size.
    UnfitPress { press: Press, size: Size },
    /// The numbering, the sum and a board's size do not go together.
    UnfitNumbers(UnfitNumbers),
    /// The symbol that the options take as black is not one of the boards' two.
    AbsentBlack { symbol: Symbol },
    /// A line that changes a rule comes after a row.
    SettingBelowBoards,
    /// A title is meant as a line for this rule.
    MistypedRule(MeantRule),

    /// A `press:` line has a pattern with an even, overlong or ragged side.
    PatternWithoutCentre { found: String },
    /// A word on a `holes:` or `press B2:` line names no cell of any board.
    UnknownCell { found: String },
    /// Such a line names a cell that this size does not have.
    CellOffBoard { cell: Cell, size: Size },
    /// A switch is wired to a hole.
    TurnsHole { switch: Cell, hole: Cell },
    /// No cell has a piece.
    OnlyHoles,
    /// With its holes and switches, the game has 2 to this power quiet sets, which is too many.
    UnfitWiring { exponent: usize },
    /// The goal's picture is no board of the game.
    UnfitGoal(UnfitGoal),
    /// A board with holes, switches or a goal's picture is not as large as the `first`.
    SecondSize { size: Size, first: Size },
    /// A board has a piece in a cell that is stated to be a hole.
    PieceInHole { cell: Cell },
    /// A board has a `.` in a cell that the `holes:` line leaves out.
    UnstatedHole { cell: Cell },
    /// A board in `b` and `w` has a `.`, and the text has no `holes:` line.
    PointAmongLetters,
    /// A board in two other symbols has a hole.
    HoleAmongSymbols,

    /// A LaTeX command has an argument, and is not known to be styling. `name` has no backslash.
    UnknownCommand { name: String },
    /// An opening bracket has no partner.
    BracketNeverClosed,
    /// A closing bracket has no partner.
    BracketNeverOpened,
    /// More brackets are open than a list of boards needs.
    BracketsTooDeep { limit: usize },

    /// The options give a size that the puzzle does not have.
    WrongGivenSize { size: Size, puzzle: Kind },
    /// A size line states a size that the puzzle does not have.
    WrongSizeLine { found: String, puzzle: Kind },
    /// A board's first row has a width that the puzzle does not have.
    WrongWidth { cells: usize, puzzle: Kind },
    /// The text is one row of pieces that fills no square.
    OneRow { cells: usize },
    /// Blank lines divide the text into blocks of so many rows, which are not whole boards.
    BlocksUnlikeBoards { rows: usize, size: Size },
    /// A wide gap runs through all rows of a square with this side.
    SideBySide { side: usize },
    /// The last row is a size line.
    SizeWithoutBoard,

    /// The count promises more boards than the limit.
    CountTooLarge { found: String, limit: usize },
    /// A lone number has no board under it.
    MisplacedCount,
    /// The lone number above a board is not its side.
    SideUnlikeBoard { found: String, size: Size },
    /// The count promises more boards than there are.
    TooFewBoards {
        count: usize,
        boards: usize,
        /// Prose that may really be what is missing.
        skipped: Option<QuotedLine>,
    },

    /// A row does not have the width that a size line or the options state.
    RowUnlikeSize { cells: usize, expected: usize },
    /// A row does not have the width of its board's first row.
    RowUnlikeFirst { cells: usize, expected: usize },
    /// Brackets or slashes give a board more rows than its size has.
    ExtraRow { size: Size },
    /// A board ends early, but all rows would make as many `fitting` boards as the count says.
    CountFitsOtherSize {
        rows: usize,
        expected: usize,
        fitting: Size,
    },
    /// A board ends early.
    MissingRows {
        rows: usize,
        size: Size,
        /// Whether a size line would make these rows a whole board.
        needs_size_line: bool,
        /// Prose that may really be what is missing.
        skipped: Option<QuotedLine>,
    },

    /// A Flip board has an unknown symbol.
    UnknownPiece { found: String, spelling: Spelling },
    /// A Flip board has an empty cell.
    MissingPiece { spelling: Spelling },
    /// A Flip board has a row of a number board.
    NumbersAmongPieces { found: String, spelling: Spelling },

    /// A number board has a word that is neither a number nor an empty mark.
    UnknownClue { found: String },
    /// A letter stands for two empty cells of one board.
    LetterTwice { found: String },
    /// A number board has a row of a Flip board.
    PiecesAmongNumbers { found: String },
    /// With other numbers, a word is neither a number nor an empty mark.
    UnknownNumber { found: String },
    /// A clue is not one of 1 to *n*².
    ClueNotUsual { found: String, size: Size },
    /// A clue is not in the stated range.
    ClueOutsideRange { found: String, range: NumberRange },
    /// With any numbers, a clue is too far from 0.
    ClueBeyondLimit { found: String },
    /// The first column, and perhaps the first row, only names the others.
    Headings,
    /// A grid of two different empty marks is more likely a Flip board.
    TwoEmptyMarks {
        /// Whether one of the marks is 0 or -1.
        has_number: bool,
    },
}

impl Cause {
    /// What the cause alone suggests. [`Refusal::remedy`] also knows the boards.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::ClueNotUsual { .. }
            | Self::ClueOutsideRange { .. }
            | Self::TwoEmptyMarks { has_number: true } => {
                Some(Remedy::AnyNumbers { diagonals: false })
            }
            _ => None,
        }
    }
}

/// The offending line, shortened and escaped, in three parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    /// Empty where something is missing.
    pub marked: String,
    pub after: String,
}

impl Refusal {
    pub(super) fn of_whole_text(cause: Cause) -> Self {
        Self {
            cause,
            has_guessed_encoding: false,
            diagonals_decide: false,
            excerpt: None,
        }
    }

    pub(super) fn at(source: &Source, place: Span, cause: Cause) -> Self {
        Self {
            excerpt: Some(Box::new(Excerpt::around(source, place))),
            ..Self::of_whole_text(cause)
        }
    }

    /// All the options that the text needs, if some would have it read.
    pub fn remedy(&self) -> Option<Remedy> {
        if self.diagonals_decide {
            return Some(Remedy::AnyNumbers { diagonals: true });
        }
        self.cause.remedy()
    }

    /// The place, unless the text is refused as a whole.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.excerpt.as_deref()
    }
}

impl Excerpt {
    pub fn around(source: &Source, place: Span) -> Self {
        let (number, line) = source.line_of(place);
        let start = place.start().clamp(line.start(), line.end());
        // A row in brackets can go on for several lines. Only the first is shown.
        let end = place.end().clamp(start, line.end()).min(start + CONTEXT);
        let shown_start = start.saturating_sub(CONTEXT).max(line.start());
        let shown_end = (end + CONTEXT).min(line.end());

        let mut before = printable(source, shown_start..start);
        if shown_start > line.start() {
            before.insert(0, '…');
        }
        let mut after = printable(source, end..shown_end);
        if shown_end < line.end() {
            after.push('…');
        }
        Self {
            line: number,
            column: start - line.start() + 1,
            before,
            marked: printable(source, start..end),
            after,
        }
    }
}

/// Tabs become spaces, so that a mark under the text lines up with it.
fn printable(source: &Source, range: Range<usize>) -> String {
    let original: String = source.original(Span::new(range)).collect();
    escaped(original.replace('\t', " ").chars())
}

#[cfg(test)]
mod tests {
    use crate::text::reader::{Options, read};

    #[test]
    fn the_excerpt_is_short_escaped_and_marked() {
        let text = format!("bwwb\n{0}bb\x1bb{0}\n", " ".repeat(500));
        let refusal = read(text.as_bytes(), &Options::default()).unwrap_err();
        let excerpt = refusal.excerpt().unwrap();
        assert!(excerpt.before.starts_with('…'));
        assert!(excerpt.before.ends_with("bb"));
        assert_eq!(excerpt.before.chars().count(), 25);
        assert_eq!(excerpt.marked, "\\u{1b}");
        assert!(excerpt.after.ends_with('…'));
        assert_eq!(excerpt.column, 503);
    }
}
