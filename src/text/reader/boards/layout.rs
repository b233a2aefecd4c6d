//! Where the number boards lie among a spreadsheet's empty rows and labels.
//!
//! The layout with the fewest boards outranks a number of rows that happens to divide.

use super::outline::{counted_boards, whole_boards};
use crate::text::reader::Notice;
use crate::text::reader::cells::Cells;
use crate::text::reader::table::{NextRow, Row, Table};

/// The most empty rows that are tried between evenly spaced boards.
const WIDEST_GAP: usize = 6;

/// The rows of the boards and of their count, and notices about the rest. `None` if no layout fits.
pub(super) fn without_spacing(
    table: &Table,
    cells: &impl Cells,
) -> Option<(Vec<Row>, Vec<Notice>)> {
    let (first, under_first) = table.rows.split_first()?;
    let last_filled = table.rows.iter().rfind(|row| !table.is_empty_row(row))?;
    let width = last_filled.words.len();
    let height = table.given_size.map_or(width, |size| size.rows());
    let numbered = Numbered::find(table, height);
    if numbered.is_none() && !table.rows.iter().any(|row| table.is_empty_row(row)) {
        return None;
    }

    let count = table.lone_integer(first);
    // A count that the rows bear out as they stand leaves no doubt.
    if let Some(outline) = counted_boards(table, &table.rows, cells)
        && (Some(outline.boards) == count || outline.boards == 1)
    {
        return None;
    }
    let place = |rows: &[Row], count: Option<usize>| {
        if let Some(layout) = under_labels(table, rows, height)
            && count.is_none_or(|count| count == layout.tops.len())
        {
            return Some(layout);
        }
        let is_empty = rows.iter().map(|row| table.is_empty_row(row)).collect();
        Sheet { is_empty, height }.likeliest_layout(count)
    };
    let mut kept = Vec::with_capacity(table.rows.len());
    let mut notices = Vec::new();
    let mut rows = &table.rows[..];
    let mut layout = count.and_then(|count| place(under_first, Some(count)));
    let mut has_count = layout.is_some();
    if !has_count {
        layout = place(rows, None);
    }
    if let Some(numbered) = &numbered
        && let Some(own) = place(&numbered.rows, Some(numbered.labels))
        && numbered.outranks(layout.as_ref())
    {
        let label = table.source.quote_line(table.words(first)[0]);
        notices.push(Notice::AroundBoard(label));
        rows = &numbered.rows;
        layout = Some(own);
        has_count = false;
    }
    if has_count {
        kept.push(*first);
        rows = under_first;
    }

    let layout = layout?;
    for &top in &layout.tops {
        kept.extend(&rows[top..top + height]);
    }
    if layout.tops.len() * height < rows.len() {
        notices.push(Notice::SpacerRows);
    }
    if let Some(fewest) = layout.could_be_fewer {
        notices.push(Notice::CouldBeFewerBoards { fewest });
    }
    whole_boards(table, &kept, cells).map(|_| (kept, notices))
}

/// The layout if labels divide the rows, and each has one board right under it.
fn under_labels(table: &Table, rows: &[Row], height: usize) -> Option<Layout> {
    let is_empty = |row: &Row| table.is_empty_row(row);
    let mut tops = Vec::new();
    let mut top = 0;
    for section in rows.split_inclusive(|row| row.next == NextRow::NewBoard) {
        let (board, spacing) = section.split_at_checked(height)?;
        // An empty row under a label may as well be spacing.
        if is_empty(board.first()?) || !spacing.iter().all(is_empty) {
            return None;
        }
        tops.push(top);
        top += section.len();
    }
    (tops.len() > 1).then_some(Layout {
        tops,
        could_be_fewer: None,
    })
}

/// A table whose first row and some later ones hold only a number, each one higher than the last.
struct Numbered {
    /// The other rows.
    rows: Vec<Row>,
    labels: usize,
    /// Whether the numbers are written as `1.`, `2.` and so on.
    has_points: bool,
}

impl Numbered {
    fn find(table: &Table, height: usize) -> Option<Self> {
        let number_of = |row: &Row| {
            // Without padding, a lone number is a count or a side.
            if row.words.len() == 1 {
                return None;
            }
            let has_point = table.texts(row).next()?.ends_with(b".");
            Some((table.lone_integer(row)?, has_point))
        };
        let (first, has_points) = number_of(table.rows.first()?)?;
        let mut rows: Vec<Row> = Vec::new();
        let mut labels = 1;
        let mut board_end = height;
        for row in &table.rows[1..] {
            let next_label = (first.saturating_add(labels), has_points);
            if rows.len() >= board_end && number_of(row) == Some(next_label) {
                rows.last_mut()?.next = NextRow::NewBoard;
                labels += 1;
                board_end = rows.len() + height;
            } else {
                rows.push(*row);
            }
        }
        (labels > 1).then_some(Self {
            rows,
            labels,
            has_points,
        })
    }

    /// A plain number may as well be a clue, so it is a label only if that saves a board.
    fn outranks(&self, other: Option<&Layout>) -> bool {
        self.has_points || other.is_none_or(|other| self.labels < other.tops.len())
    }
}

struct Layout {
    /// The first row of each board.
    tops: Vec<usize>,
    /// A smaller number of boards that could also hold the clues.
    could_be_fewer: Option<usize>,
}

/// Which rows are empty, and how many rows a board has.
struct Sheet {
    is_empty: Vec<bool>,
    height: usize,
}

impl Sheet {
    fn likeliest_layout(&self, count: Option<usize>) -> Option<Layout> {
        let fewest = self.fewest_boards()?;
        let even = self.evenly_spaced(count);
        let is_better = count.is_none_or(|count| count == fewest.len())
            && even.as_ref().is_none_or(|even| fewest.len() < even.len());
        if is_better && self.is_certain(&fewest) {
            return Some(Layout {
                tops: fewest,
                could_be_fewer: None,
            });
        }
        Some(Layout {
            tops: even?,
            could_be_fewer: is_better.then_some(fewest.len()),
        })
    }

    /// The tops of boards that each start at the next row with a clue, or as near it as they can.
    fn fewest_boards(&self) -> Option<Vec<usize>> {
        let lowest_top = self.is_empty.len().checked_sub(self.height)?;
        let mut tops = Vec::new();
        let mut end = 0;
        for (row, &is_empty) in self.is_empty.iter().enumerate() {
            if row >= end && !is_empty {
                tops.push(row.min(lowest_top));
                end = row + self.height;
            }
        }
        Some(tops)
    }

    /// Whether no board has an empty row, or all stand apart and none could be a row higher.
    fn is_certain(&self, tops: &[usize]) -> bool {
        let mut is_full = true;
        let mut is_fixed = true;
        let mut end = 0;
        // The highest row that leaves a gap under the board above.
        let mut highest_top = 0;
        for &top in tops {
            if top < end {
                return false;
            }
            end = top + self.height;
            if self.is_empty[top..end].contains(&true) {
                is_full = false;
            }
            if top < highest_top || (top > highest_top && self.is_empty[end - 1]) {
                is_fixed = false;
            }
            highest_top = end + 1;
        }
        is_full || is_fixed
    }

    /// The tops of the fewest boards that have the same gap between each two. Of those, a layout
    /// whose margins are like its gaps comes first.
    fn evenly_spaced(&self, count: Option<usize>) -> Option<Vec<usize>> {
        let rows = self.is_empty.len();
        let last_filled = self.is_empty.iter().rposition(|is_empty| !is_empty)?;
        let mut layouts = Vec::new();
        for has_margin in [false, true] {
            for gap in 0..=WIDEST_GAP {
                // Any other margin could as well be the top of a board that has empty rows.
                let margin = if has_margin { gap } else { 0 };
                let step = self.height + gap;
                let boards = last_filled.saturating_sub(margin) / step + 1;
                let end = margin + boards * step - gap;
                let is_in_board = |row| row >= margin && (row - margin) % step < self.height;
                if end <= rows
                    && count.is_none_or(|count| count == boards)
                    && (0..rows).all(|row| self.is_empty[row] || is_in_board(row))
                {
                    let is_even = [0, gap].contains(&(rows - end));
                    layouts.push(((boards, !is_even), (margin..end).step_by(step)));
                }
            }
        }
        let (_, tops) = layouts.into_iter().min_by_key(|(rank, _)| *rank)?;
        Some(tops.collect())
    }
}
