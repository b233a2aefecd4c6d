//! What a program must print.

use std::fmt;

use super::Input;
use crate::flip;
use crate::grid::{Cell, Size};
use crate::puzzles::{Answer, Case};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutputForm {
    pub label: Label,
    pub body: Body,
    /// What stands for a board with no solution. `None` if every board has one.
    pub impossible: Option<&'static str>,
    /// A board that takes more presses counts as impossible.
    pub most_presses: Option<usize>,
}

/// What comes before each answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    None,
    /// A line with the case's number between these two texts. It must be one that the reader
    /// knows as a label.
    Numbered(&'static str, &'static str),
    /// The board's name and a space.
    Name,
}

/// The answer for a board that has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    /// The fewest presses.
    Count,
    /// The fewest presses, and then the row and the column of each, in any order.
    List,
    /// A 1 for each cell to press and a 0 for the others. Of the shortest solutions, it is the one
    /// that comes first as text.
    Grid,
    /// The completed number board.
    Numbers,
}

/// What is printed for one case, whatever its spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(Answer),
    /// The cells of a list or a grid.
    Presses(Vec<Cell>),
}

impl OutputForm {
    /// What the judge expects for a case that has this answer.
    pub fn reply(&self, case: &Case, answer: Answer) -> Reply {
        if let Answer::Presses(fewest) = answer
            && self.most_presses.is_some_and(|most| fewest > most)
        {
            return Reply::Answer(Answer::Impossible);
        }
        if matches!(self.body, Body::List | Body::Grid)
            && let Some(presses) = first_as_text(case)
        {
            return Reply::Presses(presses);
        }
        Reply::Answer(answer)
    }

    /// The lines of a reply to the case at `index`. `other_word` replaces the form's own word for
    /// an impossible board.
    pub fn printed(
        &self,
        input: &Input,
        index: usize,
        reply: &Reply,
        other_word: Option<&str>,
    ) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            match self.label {
                Label::None => {}
                Label::Numbered(before, after) => writeln!(f, "{before}{}{after}", index + 1)?,
                Label::Name => write!(f, "{} ", input.name(index))?,
            }
            match reply {
                Reply::Answer(Answer::Impossible) => match other_word.or(self.impossible) {
                    Some(word) => writeln!(f, "{word}"),
                    None => write!(f, "{}", Answer::Impossible),
                },
                Reply::Answer(answer) => write!(f, "{answer}"),
                Reply::Presses(presses) if self.body == Body::List => write_list(f, presses),
                Reply::Presses(presses) => write_grid(f, input.cases[index].size(), presses),
            }
        })
    }
}

/// The shortest solution whose grid comes first as text, in reading order.
fn first_as_text(case: &Case) -> Option<Vec<Cell>> {
    let Case::Flip(board, goal) = case else {
        return None;
    };
    let mut solutions = Vec::new();
    for mut solution in flip::shortest_solutions(board, *goal) {
        solution.presses.sort();
        solutions.push(solution.presses);
    }
    // Where two lists first differ, the one with the later cell has a 0 in the place of a 1.
    solutions.into_iter().max()
}

fn write_list(f: &mut fmt::Formatter<'_>, presses: &[Cell]) -> fmt::Result {
    writeln!(f, "{}", presses.len())?;
    for cell in presses {
        writeln!(f, "{} {}", cell.row() + 1, cell.column() + 1)?;
    }
    Ok(())
}

fn write_grid(f: &mut fmt::Formatter<'_>, size: Size, presses: &[Cell]) -> fmt::Result {
    for cell in size.cells() {
        let ends_row = cell.column() + 1 == size.columns();
        let gap = if ends_row { '\n' } else { ' ' };
        write!(f, "{}{gap}", u8::from(presses.contains(&cell)))?;
    }
    Ok(())
}
