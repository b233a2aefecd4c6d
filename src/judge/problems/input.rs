//! What a program reads, and writing it as its judge would.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::flip::{self, Colour};
use crate::puzzles::Case;
use crate::text::decode;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    pub names: Vec<String>,
}

impl Input {
    pub fn new(cases: Vec<Case>) -> Self {
        Self {
            cases,
            names: Vec::new(),
        }
    }

    /// Each line of two words is taken for a board's name and its answer.
    pub fn take_names_from_output(&mut self, output: &[u8]) {
        for line in decode(output).text.lines() {
            let words: Vec<&str> = line.split_whitespace().take(3).collect();
            if let [name, _] = words[..] {
                self.names.push(name.to_owned());
            }
        }
    }

    /// For a problem whose boards have names. A board that came without one gets one.
    pub fn name(&self, index: usize) -> String {
        match self.names.get(index) {
            Some(name) => name.clone(),
            None => made_up_name(&self.cases[index]),
        }
    }
}

/// The name depends on the board alone, so a failure that it causes comes back in any file. Some
/// names start like the line that ends the input.
fn made_up_name(case: &Case) -> String {
    const WORDS: [&str; 4] = ["end", "gym", "Lab", "bar"];
    // With so many numbers, two boards of a file seldom share one.
    const PRIME: usize = 999_983;
    let mut number = 0;
    if let Case::Flip(board, _) = case {
        for cell in board.size().cells() {
            number = (2 * number + usize::from(board.is_black(cell))) % PRIME;
        }
    }
    format!("{}_{number}", WORDS[number % WORDS.len()])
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

    /// How `text` writes the boards that were read from it, if each row is a line of symbols.
    pub fn of_text(text: &str, cases: &[Case]) -> Option<Self> {
        let mut symbols = commonest_symbols(text);
        // Boards of one colour have no use for a second symbol, so any will do.
        symbols.push('?');
        let mut candidates = Vec::new();
        for &white in &symbols {
            for &black in symbols.iter().filter(|&&black| black != white) {
                candidates.push(Self::joined(white, black));
                candidates.push(Self::spaced(white, black));
            }
        }
        candidates
            .into_iter()
            .find(|pieces| pieces.are_in(text, cases))
    }

    /// Whether each row of the cases is a line of the text, below the row before it.
    fn are_in(self, text: &str, cases: &[Case]) -> bool {
        let mut lines = text.lines();
        for case in cases {
            for row in self.rows(case).lines() {
                if !lines.any(|line| line.trim() == row) {
                    return false;
                }
            }
        }
        true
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
        for row in board.to_string().lines() {
            for (column, letter) in row.chars().enumerate() {
                if self.is_spaced && column > 0 {
                    text.push(' ');
                }
                text.push(match letter {
                    'w' => self.white,
                    'b' => self.black,
                    hole => hole,
                });
            }
            text.push('\n');
        }
        text
    }
}

/// The commonest characters on the lines that have no more than a row can: two pieces and a hole.
fn commonest_symbols(text: &str) -> Vec<char> {
    // The digits of a count or a size may be commoner than the rarer piece.
    const MOST_SYMBOLS: usize = 6;
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for line in text.lines() {
        let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
        let different: BTreeSet<char> = symbols.clone().collect();
        if different.len() <= 3 {
            for symbol in symbols {
                *counts.entry(symbol).or_default() += 1;
            }
        }
    }
    let mut symbols: Vec<char> = counts.keys().copied().collect();
    symbols.sort_by_key(|symbol| Reverse(counts[symbol]));
    symbols.truncate(MOST_SYMBOLS);
    symbols
}
