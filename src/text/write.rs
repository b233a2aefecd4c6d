//! The clean form.

use std::fmt;

use crate::flip::{self, Goal, Press};
use crate::numbers::{self, Numbering, Rules, Square};
use crate::puzzles::Puzzles;
use crate::reader::numbering_name;
use crate::reader::word::rules_name;

/// The boards in the clean form.
///
/// [`read`](super::read) gives them back unchanged, if there is at least one and they are within
/// its limits. With no boards the text has the count `0`, and `read` refuses it. It also refuses
/// boards that differ in their press or their numbering, since a file has one of each.
///
/// One 4×4 Flip board, or any number of number boards, with the usual rules is a judge's input file.
pub fn write(puzzles: &Puzzles) -> String {
    let text = fmt::from_fn(|f| match puzzles {
        Puzzles::Flip { goal, boards } => write_flip(f, *goal, boards),
        Puzzles::Numbers { rules, boards } => write_numbers(f, *rules, boards),
        Puzzles::OtherNumbers { rules, boards } => write_squares(f, *rules, boards),
    });
    text.to_string()
}

fn write_flip(f: &mut fmt::Formatter<'_>, goal: Goal, boards: &[flip::Board]) -> fmt::Result {
    if goal != Goal::default() {
        writeln!(f, "goal: {}", goal.name())?;
    }
    let mut press = boards.first().map(flip::Board::press).unwrap_or_default();
    if press != Press::default() {
        writeln!(f, "press: {}", press.name())?;
    }
    if boards.len() != 1 {
        writeln!(f, "{}", boards.len())?;
    }
    let mut stated_size = None;
    for board in boards {
        if board.press() != press {
            press = board.press();
            writeln!(f, "press: {}", press.name())?;
        }
        let size = board.size();
        let needs_size_line = match stated_size {
            Some(stated) => stated != size,
            None => !size.is_square(),
        };
        if needs_size_line {
            writeln!(f, "{} {}", size.rows(), size.columns())?;
            stated_size = Some(size);
        }
        write!(f, "{board}")?;
    }
    Ok(())
}

fn write_numbers(
    f: &mut fmt::Formatter<'_>,
    rules: Rules,
    boards: &[numbers::Board],
) -> fmt::Result {
    if rules != Rules::default() || could_pass_for_bits(boards) {
        writeln!(f, "rules: {}", rules_name(rules))?;
    }
    writeln!(f, "{}", boards.len())?;
    for board in boards {
        write!(f, "{board}")?;
    }
    Ok(())
}

fn write_squares(f: &mut fmt::Formatter<'_>, rules: Rules, boards: &[Square]) -> fmt::Result {
    if boards
        .iter()
        .all(|board| board.numbering() == Numbering::Usual)
    {
        let usual: Vec<numbers::Board> = boards.iter().filter_map(Square::ranks).collect();
        return write_numbers(f, rules, &usual);
    }
    if rules != Rules::default() {
        writeln!(f, "rules: {}", rules_name(rules))?;
    }
    let mut numbering = boards[0].numbering();
    write_numbering(f, &boards[0])?;
    writeln!(f, "{}", boards.len())?;
    let mut stated_size = None;
    for board in boards {
        if board.numbering() != numbering {
            numbering = board.numbering();
            write_numbering(f, board)?;
        }
        let size = board.size();
        let needs_size_line = match stated_size {
            Some(stated) => stated != size,
            None => could_pass_for_headings(board),
        };
        if needs_size_line {
            writeln!(f, "{} {}", size.rows(), size.columns())?;
            stated_size = Some(size);
        }
        write!(f, "{board}")?;
    }
    Ok(())
}

fn write_numbering(f: &mut fmt::Formatter<'_>, board: &Square) -> fmt::Result {
    match numbering_name(board.numbering()) {
        Some(name) => writeln!(f, "numbers: {name}")?,
        None => writeln!(f, "numbers: 1..{}", board.size().area())?,
    }
    if let Numbering::Any { sum: Some(sum) } = board.numbering() {
        writeln!(f, "sum: {sum}")?;
    }
    Ok(())
}

/// Whether the corner is empty or 0, and the first row and column end as headings would.
fn could_pass_for_headings(board: &Square) -> bool {
    let side = board.side();
    let number_at = |index| board.get(board.size().cell_at(index));
    let ends_like_heading =
        |index| number_at(index).is_some_and(|number| (1..=2).contains(&(side as i32 - number)));
    let has_empty_corner = matches!(number_at(0), None | Some(0));
    has_empty_corner && ends_like_heading(side - 1) && ends_like_heading(side * (side - 1))
}

/// Whether most cells are ones, and no `-1` shows that these are number boards.
fn could_pass_for_bits(boards: &[numbers::Board]) -> bool {
    let mut ones = 0;
    let mut others = 0;
    for board in boards {
        for cell in board.size().cells() {
            match board.get(cell) {
                None => return false,
                Some(1) => ones += 1,
                Some(_) => others += 1,
            }
        }
    }
    ones > others
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Options, read};

    #[track_caller]
    fn assert_written_and_refused(puzzles: &Puzzles, text: &str) {
        assert_eq!(write(puzzles), text);
        let error = read(text.as_bytes(), &Options::default()).unwrap_err();
        assert!(error.to_string().starts_with("found no board"), "{error}");
    }

    #[test]
    fn no_boards_are_written_as_a_count_of_zero_which_is_refused() {
        let flip = Puzzles::Flip {
            goal: Goal::White,
            boards: Vec::new(),
        };
        assert_written_and_refused(&flip, "goal: white\n0\n");

        let numbers = Puzzles::Numbers {
            rules: Rules::RowsAndColumns,
            boards: Vec::new(),
        };
        assert_written_and_refused(&numbers, "0\n");
    }
}
