//! The steps that tell a spreadsheet's padding and spacing from a board's empty cells.

use super::layout::without_spacing;
use super::outline::whole_boards;
use crate::text::reader::cells::Cells;
use crate::text::reader::source::{FIRST_UNKNOWN, LAST_UNKNOWN};
use crate::text::reader::table::{Row, Table};
use crate::text::reader::{Cause, Notice, Refusal, Span};

/// The width of the smallest board that can have empty cells.
const NARROWEST_BOARD: usize = 3;

/// Refuses the first blank in a sheet that fills only its black cells. Its blanks may be white
/// pieces, and removing them as padding would leave another board.
pub(super) fn refuse_blanks_for_white(table: &Table, cells: &impl Cells) -> Result<(), Refusal> {
    let has_blank = |row: &&Row| table.texts(row).any(<[u8]>::is_empty);
    let Some(first) = table.rows.iter().find(has_blank) else {
        return Ok(());
    };
    // A larger digit belongs to a count or a size.
    let is_no_white = |&word: &Span| matches!(table.source.get(word), [] | [b'b' | b'1'..=b'9']);
    if !table.words.iter().all(is_no_white) {
        return Ok(());
    }
    let width = first.words.len();
    let full_rows = table.rows.iter().filter(|row| row.words.len() == width);
    let fills_squares = table.given_size.is_none() && full_rows.count().is_multiple_of(width);
    let trimmed = trimmed_rows(table);
    let is_ragged = trimmed.len() > 1 && whole_boards(table, &trimmed, cells).is_none();
    if fills_squares || is_ragged {
        // Reading the row refuses its blank, in the words that suit the spelling.
        cells.read_row(table, first, &mut Vec::new())?;
    }
    Ok(())
}

/// Removes the empty cells around a board. Afterwards, an empty row is left only if it could be
/// part of a board.
pub(super) fn remove_padding<C: Cells>(table: &mut Table, cells: &C) {
    // Most files have no empty cell at all, and need not be copied.
    if !table.words.iter().any(|word| word.is_empty()) {
        return;
    }
    if !C::HAS_EMPTY_CELLS || (marks_its_empty_cells(table, cells) && !needs_blanks(table, cells)) {
        table.rows = trimmed_rows(table);
    } else {
        let is_blank = |row: &Row| row.words.len() < NARROWEST_BOARD && table.is_empty_row(row);
        if table.rows.iter().any(is_blank) {
            table.rows = table.rows_without(is_blank);
        }
    }
}

/// Whether the rows are whole boards only with the empty cells at their ends.
fn needs_blanks(table: &Table, cells: &impl Cells) -> bool {
    let trimmed = whole_boards(table, &trimmed_rows(table), cells);
    if trimmed.is_some_and(|outline| !outline.has_stray_blank) {
        return false;
    }
    whole_boards(table, &table.rows, cells).is_some()
        || (trimmed.is_none() && without_spacing(table, cells).is_some())
}

/// The rows that are not empty, without the empty cells at their ends.
fn trimmed_rows(table: &Table) -> Vec<Row> {
    let filled = table.rows_without(|row| table.is_empty_row(row));
    filled.iter().filter_map(|row| table.trimmed(row)).collect()
}

/// A file that marks its empty cells does not also leave them out, unless it plainly does so
/// between two other cells.
fn marks_its_empty_cells(table: &Table, cells: &impl Cells) -> bool {
    let mut has_mark = false;
    for row in &table.rows {
        let Some(inner) = table.trimmed(row) else {
            continue;
        };
        for text in table.texts(&inner) {
            if text.is_empty() {
                return false;
            }
            if cells.marks_empty_cell(text) {
                has_mark = true;
            }
        }
    }
    has_mark
}

/// Removes the rows of empty cells that are spacing, and the rows that only number the boards.
///
/// A spreadsheet writes a blank line as `,,,`, and a board's row with no clue in the same way.
/// Such rows are spacing if the boards' layout shows it. Otherwise they are spacing only if they
/// cannot be cells, and if none lies inside a board.
pub(super) fn remove_spacer_rows<C: Cells>(table: &mut Table, cells: &C) -> Vec<Notice> {
    if C::HAS_EMPTY_CELLS
        && let Some((rows, notices)) = without_spacing(table, cells)
    {
        table.rows = rows;
        return notices;
    }
    if !table.rows.iter().any(|row| table.is_empty_row(row))
        || whole_boards(table, &table.rows, cells).is_some()
    {
        return Vec::new();
    }

    let filled = if C::HAS_EMPTY_CELLS {
        table.rows_without(|row| table.is_empty_row(row))
    } else {
        // Cutting up a board on one line can bring new padding to the ends of rows.
        trimmed_rows(table)
    };
    match whole_boards(table, &filled, cells) {
        Some(outline) if !outline.has_stray_blank => {
            table.rows = filled;
            vec![Notice::SpacerRows]
        }
        // The text is faulty either way, so it is left to be refused as it was written.
        _ => Vec::new(),
    }
}

/// Refuses boards that are one column too wide, if their rows start with 1, 2, 3 or A, B, C. The
/// names of their columns have been skipped as a title, and an empty last column could be dropped.
pub(super) fn refuse_row_headings<C: Cells>(table: &Table, cells: &C) -> Result<(), Refusal> {
    let side = table.rows.first().map_or(0, |first| first.words.len() - 1);
    if !C::HAS_EMPTY_CELLS || side < NARROWEST_BOARD || !table.rows.len().is_multiple_of(side) {
        return Ok(());
    }
    let mut names = Vec::new();
    for row in &table.rows[..side] {
        match *table.source.get(table.words(row)[0]) {
            [mark @ FIRST_UNKNOWN..=LAST_UNKNOWN] => names.push(b'a' + (mark - FIRST_UNKNOWN)),
            [name] if name.is_ascii_alphanumeric() => names.push(name),
            _ => return Ok(()),
        }
    }
    let counts_up = names.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let starts_as_names = names[0] == b'1' || names[0].is_ascii_alphabetic();
    if counts_up && starts_as_names && whole_boards(table, &table.rows, cells).is_none() {
        let place = table.words(&table.rows[0])[0];
        return Err(Refusal::at(table.source, place, Cause::Headings));
    }
    Ok(())
}

/// Drops the last cell of every row if it is always empty, and the rows add up only without it.
/// Tells whether it did.
pub(super) fn remove_trailing_separators<C: Cells>(table: &mut Table, cells: &C) -> bool {
    if !C::HAS_EMPTY_CELLS {
        return false;
    }
    // A count or a size line needs no separator at its end.
    let is_wide = |row: &Row| row.words.len() > 2;
    let ends_empty = |row: &Row| table.words[row.words.end() - 1].is_empty();
    let has_full_end = table
        .rows
        .iter()
        .any(|row| is_wide(row) && !ends_empty(row));
    let has_empty_end = table.rows.iter().any(ends_empty);
    if has_full_end || !has_empty_end {
        return false;
    }
    if whole_boards(table, &table.rows, cells).is_some() {
        return false;
    }

    let mut shortened = table.rows.clone();
    for row in &mut shortened {
        if row.words.len() > 1 && ends_empty(row) {
            row.words = row.words.part(0..row.words.len() - 1);
        }
    }
    if whole_boards(table, &shortened, cells).is_none() {
        return false;
    }
    table.rows = shortened;
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::{NUMBERS, letters, shown, table};

    fn unpadded(text: &str, cells: &impl Cells) -> Vec<String> {
        let mut table = table(text);
        remove_padding(&mut table, cells);
        shown(&table)
    }

    #[test]
    fn empty_cells_around_pieces_are_padding() {
        assert_eq!(unpadded(",b,w,\n,,,\n,w,b,", &letters()), ["b,w", "w,b"]);
    }

    #[test]
    fn empty_cells_around_numbers_are_padding_if_the_board_marks_its_own() {
        assert_eq!(unpadded("1,-1,3,\n,,,", &NUMBERS), ["1,-1,3"]);
        assert_eq!(unpadded("1,2,3,\n,,,", &NUMBERS), ["1,2,3,", ",,,"]);
        assert_eq!(unpadded("-1,,3,", &NUMBERS), ["-1,,3,"]);
    }

    #[test]
    fn an_empty_row_too_narrow_for_a_board_is_a_blank_line() {
        let mut table = table(",\n1,,3");
        remove_padding(&mut table, &NUMBERS);
        assert_eq!(shown(&table), ["1,,3"]);
        assert!(table.rows[0].after_blank);
    }

    const BOARD: &str = ",1,\n,5,\n,9,\n";

    fn has_spacing(text: &str) -> bool {
        remove_spacer_rows(&mut table(text), &NUMBERS).contains(&Notice::SpacerRows)
    }

    #[test]
    fn empty_rows_that_complete_a_board_are_cells() {
        assert!(!has_spacing(",,\n,5,\n,,"));
        assert!(!has_spacing("1,,\n,,\n,5,\n,,"));
        assert!(!has_spacing(&format!("2,,\n{BOARD},,\n,,\n,,")));
    }

    #[test]
    fn empty_rows_after_the_last_board_are_spacing_however_many() {
        assert!(has_spacing(&format!("{BOARD},,\n,,\n,,")));
    }

    #[test]
    fn empty_rows_that_are_left_over_are_spacing() {
        let mut table = table(&format!(",,\n{BOARD},,"));
        remove_spacer_rows(&mut table, &NUMBERS);
        assert_eq!(shown(&table), [",1,", ",5,", ",9,"]);
    }

    #[test]
    fn spacing_may_stand_under_a_count() {
        let text = format!("2,,\n,,\n{BOARD},,\n{BOARD},,\n,,");
        assert!(has_spacing(&text));
    }

    #[test]
    fn empty_rows_that_would_mix_two_empty_marks_are_spacing() {
        let text = ",,\n,,4\n,,\n-1,,-1\n,,\n,-1,";
        assert!(has_spacing(text));
    }

    #[test]
    fn an_empty_row_inside_a_board_is_no_spacing() {
        assert!(!has_spacing(",1,\n,,\n,5,\n,9,"));
    }

    #[test]
    fn a_last_column_that_no_board_needs_is_dropped() {
        let mut table = table("2,7,,\n9,,,\n,,,");
        assert!(remove_trailing_separators(&mut table, &NUMBERS));
        assert_eq!(shown(&table), ["2,7,", "9,,", ",,"]);
    }

    #[test]
    fn an_empty_column_of_a_whole_board_stays() {
        assert!(!remove_trailing_separators(
            &mut table("2,7,,\n9,,,\n,,,\n,,1,"),
            &NUMBERS
        ));
    }
}
