//! The clean form.

use std::fmt;

use super::reader::{numbering_name, wiring_line};
use crate::flip::{self, Game, Goal, Press};
use crate::grid::Size;
use crate::numbers::{Numbering, Rules, Square};
use crate::puzzles::Puzzles;

/// The boards in the clean form.
///
/// [`read`](super::read) gives them back unchanged, if there is at least one and they are within
/// its limits. With no boards the text has the count `0`, and `read` refuses it. It also refuses
/// boards that differ in their game or their numbering, since a file has one of each.
///
/// One 4×4 Flip board, or any number of number boards, with the usual rules is a judge's input file.
pub fn write(puzzles: &Puzzles) -> String {
    let text = fmt::from_fn(|f| match puzzles {
        Puzzles::Flip { goal, boards } => write_flip(f, *goal, boards),
        Puzzles::Numbers { rules, boards } => {
            let squares: Vec<Square> = boards.iter().copied().map(Square::from).collect();
            write_numbers(f, *rules, &squares)
        }
        Puzzles::OtherNumbers { rules, boards } => write_numbers(f, *rules, boards),
    });
    text.to_string()
}

fn write_flip(f: &mut fmt::Formatter<'_>, goal: Goal, boards: &[flip::Board]) -> fmt::Result {
    let usual = Game::plain(Size::FOUR, Press::default());
    let mut game = boards.first().map_or(usual, flip::Board::game);
    if goal != Goal::default() {
        writeln!(f, "goal: {}", goal.in_game(game))?;
    }
    write_game(f, game, usual)?;
    if boards.len() != 1 {
        writeln!(f, "{}", boards.len())?;
    }
    let mut size_lines = SizeLines::default();
    for board in boards {
        if !board.game().has_rules_of(game) {
            write_game(f, board.game(), game)?;
            game = board.game();
        }
        let could_be_misread = !board.size().is_square() || board.size().area() == 1;
        size_lines.write_if_needed(f, board.size(), could_be_misread)?;
        write!(f, "{board}")?;
    }
    Ok(())
}

/// Writes the lines that set the game apart from the one that holds `above` them.
fn write_game(f: &mut fmt::Formatter<'_>, game: Game, above: Game) -> fmt::Result {
    if game.press() != above.press() {
        writeln!(f, "press: {}", game.press())?;
    }
    let wiring = game.wiring();
    if !wiring.holes.is_empty() {
        writeln!(f, "{}", wiring_line(None, &wiring.holes))?;
    }
    for cell in game.size().cells() {
        if wiring.switches.contains_key(&cell) || above.wiring().switches.contains_key(&cell) {
            writeln!(f, "{}", wiring_line(Some(cell), &game.reach(cell)))?;
        }
    }
    Ok(())
}

fn write_numbers(f: &mut fmt::Formatter<'_>, rules: Rules, boards: &[Square]) -> fmt::Result {
    let are_usual = boards
        .iter()
        .all(|board| board.numbering() == Numbering::Usual);
    if rules != Rules::default() || (are_usual && could_pass_for_bits(boards)) {
        writeln!(f, "rules: {}", rules.name())?;
    }
    let mut numbering = boards.first().map(Square::numbering).unwrap_or_default();
    if !are_usual {
        write_numbering(f, &boards[0])?;
    }
    writeln!(f, "{}", boards.len())?;
    let mut size_lines = SizeLines::default();
    for board in boards {
        if board.numbering() != numbering {
            numbering = board.numbering();
            write_numbering(f, board)?;
        }
        // An empty corner among the usual numbers is `-1`, which no table of headings has.
        let could_be_misread = !are_usual && could_pass_for_headings(board);
        size_lines.write_if_needed(f, board.size(), could_be_misread)?;
        write!(f, "{board}")?;
    }
    Ok(())
}

/// A size line holds until the next one, so each depends on those before it.
#[derive(Default)]
struct SizeLines {
    stated: Option<Size>,
}

impl SizeLines {
    /// `could_be_misread` says whether the board needs a size line when none is above it.
    fn write_if_needed(
        &mut self,
        f: &mut fmt::Formatter<'_>,
        size: Size,
        could_be_misread: bool,
    ) -> fmt::Result {
        let is_needed = match self.stated {
            Some(stated) => stated != size,
            None => could_be_misread,
        };
        if is_needed {
            writeln!(f, "{} {}", size.rows(), size.columns())?;
            self.stated = Some(size);
        }
        Ok(())
    }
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
    // Headings number the other rows from 1 or from 0.
    let last_from_one = side as i32 - 1;
    let endings = [Some(last_from_one), Some(last_from_one - 1)];
    let ends_like_heading = |index| endings.contains(&number_at(index));
    let has_empty_corner = matches!(number_at(0), None | Some(0));
    has_empty_corner && ends_like_heading(side - 1) && ends_like_heading(side * (side - 1))
}

/// Whether most cells are ones, and no `-1` shows that these are number boards.
fn could_pass_for_bits(boards: &[Square]) -> bool {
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
