//! What a program reads, and writing it as its judge would.

use std::collections::BTreeMap;

use crate::flip::{self, Colour};
use crate::puzzles::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InputForm {
    pub form: Form,
    /// In one file, unless the form is [`Form::Single`].
    pub most_boards: usize,
    pub heading: Heading,
    pub pieces: Pieces,
    /// Whether a blank line stands between two boards.
    pub has_blank_lines: bool,
    /// What follows the last board.
    pub last_line: Option<&'static str>,
}

/// What one run of the program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One board.
    Single,
    /// A count, and so many boards.
    Counted,
    /// Boards until the input ends.
    Stream,
}

/// The line above each board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    None,
    Side,
    RowsAndColumns,
    /// One word.
    Name,
}

/// How the rows of a Flip board are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pieces {
    pub white: char,
    pub black: char,
    is_spaced: bool,
}

/// The cases of one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    pub cases: Vec<Case>,
    /// The names that a file gave its boards, if it gave any.
    pub(super) names: Vec<String>,
}

impl Input {
    pub fn new(cases: Vec<Case>) -> Self {
        Self {
            cases,
            names: Vec::new(),
        }
    }

    /// For a problem whose boards have names. A board that came without one gets one.
    pub(super) fn name(&self, index: usize) -> String {
        match self.names.get(index) {
            Some(name) => name.clone(),
            None => format!("lights_{}", index + 1),
        }
    }
}

impl InputForm {
    /// The most boards that a program can be given at once.
    pub fn capacity(&self) -> usize {
        match self.form {
            Form::Single => 1,
            Form::Counted | Form::Stream => self.most_boards,
        }
    }

    /// What a judge would send, with no line for the rules.
    pub fn text(&self, input: &Input) -> String {
        let mut text = String::new();
        if self.form == Form::Counted {
            text += &format!("{}\n", input.cases.len());
        }
        for (index, case) in input.cases.iter().enumerate() {
            if self.has_blank_lines && index > 0 {
                text.push('\n');
            }
            let size = case.size();
            text += &match self.heading {
                Heading::None => String::new(),
                Heading::Side => format!("{}\n", size.rows()),
                Heading::RowsAndColumns => format!("{} {}\n", size.rows(), size.columns()),
                Heading::Name => format!("{}\n", input.name(index)),
            };
            text += &self.pieces.rows(case);
        }
        if let Some(line) = self.last_line {
            text += &format!("{line}\n");
        }
        text
    }
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Single, Self::Counted, Self::Stream];

    /// The form as the option spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Counted => "counted",
            Self::Stream => "stream",
        }
    }
}

impl Pieces {
    pub(super) const fn joined(white: char, black: char) -> Self {
        Self {
            white,
            black,
            is_spaced: false,
        }
    }

    pub(super) const fn spaced(white: char, black: char) -> Self {
        Self {
            white,
            black,
            is_spaced: true,
        }
    }

    /// How `text` writes the boards that were read from it, if each row is a line of two symbols.
    pub fn of_text(text: &str, cases: &[Case]) -> Option<Self> {
        let (commonest, second) = commonest_symbols(text)?;
        let candidates = [
            Self::joined(commonest, second),
            Self::joined(second, commonest),
            Self::spaced(commonest, second),
            Self::spaced(second, commonest),
        ];
        candidates.into_iter().find(|pieces| {
            let rows: String = cases.iter().map(|case| pieces.rows(case)).collect();
            // Each row is looked for below the one before it.
            let mut lines = text.lines();
            rows.lines().all(|row| lines.any(|line| line.trim() == row))
        })
    }

    pub fn symbol(self, colour: Colour) -> char {
        match colour {
            Colour::White => self.white,
            Colour::Black => self.black,
        }
    }

    /// The board's lines. Only a Flip board has pieces to spell.
    fn rows(self, case: &Case) -> String {
        match case {
            Case::Flip(board, _) => self.flip_rows(board),
            Case::Numbers(board, _) => board.to_string(),
        }
    }

    fn flip_rows(self, board: &flip::Board) -> String {
        let mut text = String::new();
        for cell in board.size().cells() {
            text.push(if board.is_black(cell) {
                self.black
            } else {
                self.white
            });
            if cell.column() + 1 == board.size().columns() {
                text.push('\n');
            } else if self.is_spaced {
                text.push(' ');
            }
        }
        text
    }
}

/// The two commonest characters on the lines that have no more than two different ones.
fn commonest_symbols(text: &str) -> Option<(char, char)> {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for line in text.lines() {
        let mut own: BTreeMap<char, usize> = BTreeMap::new();
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            *own.entry(symbol).or_default() += 1;
        }
        if own.len() <= 2 {
            for (symbol, count) in own {
                *counts.entry(symbol).or_default() += count;
            }
        }
    }
    let mut symbols: Vec<char> = counts.keys().copied().collect();
    symbols.sort_by_key(|symbol| counts[symbol]);
    let commonest = symbols.pop()?;
    // A text of one symbol has no use for a second, so any other will do.
    Some((commonest, symbols.pop().unwrap_or('?')))
}
