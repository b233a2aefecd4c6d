//! The clean form.

use std::fmt;

use crate::flip::{self, Goal};
use crate::numbers::{self, Rules};
use crate::puzzles::Puzzles;
use crate::reader::word::rules_name;

/// The boards in the clean form.
///
/// [`read`](super::read) gives them back unchanged, if there is at least one and they are within
/// its limits. With no boards the text has the count `0`, and `read` refuses it.
///
/// One 4×4 Flip board, or any number of number boards, with the usual rules is a judge's input file.
pub fn write(puzzles: &Puzzles) -> String {
    let text = fmt::from_fn(|f| match puzzles {
        Puzzles::Flip { goal, boards } => write_flip(f, *goal, boards),
        Puzzles::Numbers { rules, boards } => write_numbers(f, *rules, boards),
        Puzzles::OtherNumbers { boards, .. } => {
            boards.iter().try_for_each(|board| write!(f, "{board}"))
        }
    });
    text.to_string()
}

fn write_flip(f: &mut fmt::Formatter<'_>, goal: Goal, boards: &[flip::Board]) -> fmt::Result {
    if goal != Goal::default() {
        writeln!(f, "goal: {}", goal.name())?;
    }
    if boards.len() != 1 {
        writeln!(f, "{}", boards.len())?;
    }
    let mut stated_size = None;
    for board in boards {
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
