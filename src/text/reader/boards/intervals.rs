//! Spacing at even intervals, which outranks a number of rows that happens to divide.

use super::outline::{counted_boards, whole_boards};
use crate::grid::Size;
use crate::text::reader::cells::Cells;
use crate::text::reader::table::{NextRow, Row, Table};
use crate::text::reader::{Cause, Refusal};

/// The most empty rows that are tried above the first board, and between two boards.
const WIDEST_GAP: usize = 6;

/// Boards of one height, with the same number of empty rows between each two.
#[derive(Clone, Copy)]
struct Layout {
    /// The empty rows above the first board.
    margin: usize,
    gap: usize,
    height: usize,
    boards: usize,
}

impl Layout {
    /// The row after the last board.
    fn end(self) -> usize {
        self.margin + self.boards * (self.height + self.gap) - self.gap
    }

    fn is_in_board(self, index: usize) -> bool {
        (self.margin..self.end()).contains(&index)
            && (index - self.margin) % (self.height + self.gap) < self.height
    }
}

/// The rows without the empty ones around evenly spaced boards; `None` if they are no such boards.
pub(super) fn without_even_spacing(table: &Table, cells: &impl Cells) -> Option<Vec<Row>> {
    let (first, under_first) = table.rows.split_first()?;
    let count = table.lone_integer(first);
    // A count that the rows bear out as they stand leaves no doubt.
    if let Some(outline) = counted_boards(table, &table.rows, cells)
        && (Some(outline.boards) == count || outline.boards == 1)
    {
        return None;
    }
    let counted = count.and_then(|count| likeliest_layout(table, under_first, Some(count)));
    let (mut kept, rows, layout) = match counted {
        Some(layout) => (vec![first.clone()], under_first, layout),
        None => (
            Vec::new(),
            &table.rows[..],
            likeliest_layout(table, &table.rows, None)?,
        ),
    };
    for (index, row) in rows.iter().enumerate() {
        if layout.is_in_board(index) {
            kept.push(row.clone());
        }
    }
    whole_boards(table, &kept, cells).map(|_| kept)
}

/// The layout with the fewest boards. Of those, one whose margins are like its gaps comes first.
fn likeliest_layout(table: &Table, rows: &[Row], count: Option<usize>) -> Option<Layout> {
    let is_empty: Vec<bool> = rows.iter().map(|row| table.is_empty_row(row)).collect();
    let first_filled = is_empty.iter().position(|is_empty| !is_empty)?;
    let last_filled = is_empty.iter().rposition(|is_empty| !is_empty)?;
    let filled = is_empty.iter().filter(|is_empty| !**is_empty).count();
    let width = rows[last_filled].words.len();
    let height = table.given_size.map_or(width, |size| size.rows());

    let mut layouts = Vec::new();
    for margin in 0..=first_filled.min(WIDEST_GAP) {
        for gap in 0..=WIDEST_GAP {
            let boards = (last_filled - margin) / (height + gap) + 1;
            let layout = Layout {
                margin,
                gap,
                height,
                boards,
            };
            // A margin of its own could as well be the top of a board that has empty rows.
            let has_clear_margin = margin == 0 || margin == gap || filled == boards * height;
            if layout.end() <= rows.len()
                && has_clear_margin
                && count.is_none_or(|count| count == boards)
                && (0..rows.len()).all(|index| is_empty[index] || layout.is_in_board(index))
            {
                layouts.push(layout);
            }
        }
    }
    layouts.into_iter().min_by_key(|layout| {
        let is_even = [0, layout.gap].contains(&(rows.len() - layout.end()));
        (layout.boards, !is_even)
    })
}

/// Refuses the boards, all of this size, if they run across blank lines that come at even intervals.
pub(super) fn check_blocks(table: &Table, boards: usize, size: Size) -> Result<(), Refusal> {
    let rows = &table.rows;
    let Some(above_blank) = rows[1..].iter().position(|row| row.after_blank) else {
        return Ok(());
    };
    let height = above_blank + 1;
    if height.is_multiple_of(size.rows()) || size.rows().is_multiple_of(height) {
        return Ok(());
    }
    let is_even = rows.len().is_multiple_of(height)
        && (1..rows.len()).all(|index| rows[index].after_blank == index.is_multiple_of(height));
    // Size lines, lone numbers, brackets and labels say more than blank lines do.
    let is_unmarked =
        rows.len() == boards * size.rows() && rows.iter().all(|row| row.next == NextRow::Unknown);
    if is_even && table.given_size.is_none() && is_unmarked {
        let cause = Cause::BlocksUnlikeBoards { rows: height, size };
        return Err(table.refuse(&rows[above_blank], cause));
    }
    Ok(())
}
