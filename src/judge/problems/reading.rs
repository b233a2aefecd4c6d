//! Reading the input of a judge's problem.
//!
//! The form is known, so nothing is guessed. Only blank lines, spaces and letter case are free.

use super::{Form, Heading, Input, Pieces, Problem, Rules, Sizes};
use crate::grid::{Cell, Size};
use crate::puzzles::Case;
use crate::text::reader::{Excerpt, MAX_CASES, Refusal, Source, Span, check_length};

/// Why a text is not an input of the problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Misread {
    /// It is too long, or no text at all.
    Refused(Refusal),
    /// The excerpt marks what stands in the place of the expected part.
    Unexpected(Expected, Box<Excerpt>),
    /// The text ends at the excerpt, before the expected part.
    EndsEarly(Expected, Box<Excerpt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Count,
    Side { most: usize },
    RowsAndColumns { most: usize },
    Name,
    Row { columns: usize },
    Piece(Pieces),
    LastLine(&'static str),
    End,
}

impl Misread {
    pub fn excerpt(&self) -> Option<&Excerpt> {
        match self {
            Self::Refused(refusal) => refusal.excerpt(),
            Self::Unexpected(_, excerpt) | Self::EndsEarly(_, excerpt) => Some(excerpt),
        }
    }
}

impl Problem {
    /// Reads a file in the judge's form. It is for a problem that [has one](Self::has_judge).
    pub fn read(&self, bytes: &[u8]) -> Result<Input, Misread> {
        check_length(bytes.len()).map_err(Misread::Refused)?;
        let source = Source::decode(bytes).map_err(Misread::Refused)?;
        let mut lines = Vec::new();
        for (line, text) in source.lines_with_text() {
            if !source.get(line).trim_ascii().is_empty() {
                let span = source.trim(line);
                let text = text.trim();
                lines.push(Line { span, text });
            }
        }
        let reader = Reader {
            problem: self,
            source: &source,
            lines,
            next: 0,
            input: Input::new(Vec::new()),
        };
        reader.read()
    }
}

/// A line that is not blank, without the spaces around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    span: Span,
    text: &'a str,
}

struct Reader<'a> {
    problem: &'a Problem,
    source: &'a Source<'a>,
    lines: Vec<Line<'a>>,
    next: usize,
    input: Input,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<Input, Misread> {
        let last_line = self.problem.input.last_line;
        match self.problem.input.form {
            Form::Single => self.board()?,
            Form::Counted => {
                let [count] = self.numbers(MAX_CASES, Expected::Count)?;
                for _ in 0..count {
                    self.board()?;
                }
            }
            Form::Stream => {
                self.board()?;
                while self.has_another_board() {
                    self.board()?;
                }
            }
        }
        if let Some(word) = last_line {
            let line = self.line(Expected::LastLine(word))?;
            if line.text != word {
                return Err(self.unexpected(line.span, Expected::LastLine(word)));
            }
        }
        match self.lines.get(self.next) {
            Some(line) => Err(self.unexpected(line.span, Expected::End)),
            None => Ok(self.input),
        }
    }

    fn has_another_board(&self) -> bool {
        let Some(line) = self.lines.get(self.next) else {
            return false;
        };
        Some(line.text) != self.problem.input.last_line && self.input.cases.len() < MAX_CASES
    }

    fn board(&mut self) -> Result<(), Misread> {
        let size = self.heading()?;
        let mut black = Vec::new();
        for row in 0..size.rows() {
            black.extend(self.row(size, row)?);
        }
        let Some(Case::Flip(white, goal)) = self.problem.white_case(size) else {
            unreachable!("the heading gives one of the judge's sizes");
        };
        self.input.cases.push(Case::Flip(white.turned(black), goal));
        Ok(())
    }

    /// Reads the line above a board, if the form has one, and gives the board's size.
    fn heading(&mut self) -> Result<Size, Misread> {
        let Rules::Flip(sizes, ..) = self.problem.rules else {
            unreachable!("only a judge's problem is read here");
        };
        if self.problem.input.heading == Heading::Name {
            self.name()?;
        }
        let [rows, columns] = match sizes {
            Sizes::Fixed(rows, columns) => [rows, columns],
            Sizes::SquaresUpTo(most) => {
                let [side] = self.numbers(most, Expected::Side { most })?;
                [side, side]
            }
            Sizes::RectanglesUpTo(most) => self.numbers(most, Expected::RowsAndColumns { most })?,
        };
        Ok(Size::stated(rows, columns).expect("the table's sizes are those of boards"))
    }

    fn name(&mut self) -> Result<(), Misread> {
        let line = self.line(Expected::Name)?;
        let is_word = !line
            .text
            .contains(|letter: char| letter.is_whitespace() || letter.is_control());
        if !is_word || Some(line.text) == self.problem.input.last_line {
            return Err(self.unexpected(line.span, Expected::Name));
        }
        self.input.names.push(line.text.to_owned());
        Ok(())
    }

    /// The black cells of one row.
    fn row(&mut self, size: Size, row: usize) -> Result<Vec<Cell>, Misread> {
        let pieces = self.problem.input.pieces;
        let columns = size.columns();
        let line = self.line(Expected::Row { columns })?;
        let mut black = Vec::new();
        let mut column = 0;
        for (place, &byte) in self.source.get(line.span).iter().enumerate() {
            let symbol = char::from(byte);
            if symbol.is_ascii_whitespace() {
                continue;
            }
            if symbol.eq_ignore_ascii_case(&pieces.black) {
                black.extend(size.cell(row, column));
            } else if !symbol.eq_ignore_ascii_case(&pieces.white) {
                let span = line.span.part(place..place + 1);
                return Err(self.unexpected(span, Expected::Piece(pieces)));
            }
            column += 1;
        }
        if column != columns {
            return Err(self.unexpected(line.span, Expected::Row { columns }));
        }
        Ok(black)
    }

    /// A line of exactly `N` numbers from 1 to `most`.
    fn numbers<const N: usize>(
        &mut self,
        most: usize,
        expected: Expected,
    ) -> Result<[usize; N], Misread> {
        let line = self.line(expected)?;
        let refuse = || self.unexpected(line.span, expected);
        let mut numbers = Vec::new();
        for word in line.text.split_whitespace() {
            match word.parse() {
                Ok(number) if (1..=most).contains(&number) => numbers.push(number),
                _ => return Err(refuse()),
            }
        }
        numbers.try_into().map_err(|_| refuse())
    }

    fn line(&mut self, expected: Expected) -> Result<Line<'a>, Misread> {
        let Some(&line) = self.lines.get(self.next) else {
            let end = self.lines.last().map_or(0, |last| last.span.end());
            let excerpt = Excerpt::around(self.source, Span::new(end..end));
            return Err(Misread::EndsEarly(expected, Box::new(excerpt)));
        };
        self.next += 1;
        Ok(line)
    }

    fn unexpected(&self, place: Span, expected: Expected) -> Misread {
        Misread::Unexpected(expected, Box::new(Excerpt::around(self.source, place)))
    }
}
