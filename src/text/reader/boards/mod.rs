//! The stage that makes boards of the rows, for either puzzle.
//!
//! Its steps first remove the rows and cells that belong to no board. Where a row can mean two
//! things, they ask [`outline`] in which way the rows add up.

mod blocks;
mod count;
mod grouping;
mod layout;
mod one_line;
mod outline;
mod spacing;

use super::cells::Cells;
use super::table::Table;
use super::{Cause, Notice, Options, Refusal};
use crate::puzzles::Kind;
use count::FirstRow;

/// Gives each of the table's boards to `keep`. What was guessed or is in doubt is added to the `notices`.
pub(super) fn read<C: Cells>(
    mut table: Table,
    cells: &C,
    options: &Options,
    notices: &mut Vec<Notice>,
    keep: impl FnMut(C::Board),
) -> Result<(), Refusal> {
    if let Some(size) = table.given_size
        && C::stated_size(size.rows(), size.columns()).is_none()
    {
        let cause = Cause::WrongGivenSize {
            size,
            puzzle: C::PUZZLE,
        };
        return Err(Refusal::of_whole_text(cause));
    }

    if C::PUZZLE == Kind::Flip {
        spacing::refuse_blanks_for_white(&table, cells)?;
    }
    spacing::remove_padding(&mut table, cells);
    one_line::cut_words(&mut table, cells, notices);
    if C::PUZZLE == Kind::Flip {
        notices.extend(one_line::cut_pieces(&mut table, cells));
        one_line::refuse_lone_row(&table, cells)?;
    }
    let spacing_notices = spacing::remove_spacer_rows(&mut table, cells);
    if table.given_size.is_none() {
        spacing::refuse_row_headings(&table, cells)?;
    }
    if spacing::remove_trailing_separators(&mut table, cells) {
        notices.push(Notice::TrailingSeparators);
    }
    let first_row = count::take(&mut table, cells)?;
    let found = match grouping::group(&table, cells, keep) {
        Ok(found) => found,
        Err(refusal) if table.given_size.is_some() => return Err(refusal),
        Err(refusal) => return Err(count::suggest_size(refusal, &table, cells, first_row)),
    };

    let has_count = matches!(first_row, FirstRow::Count { .. });
    if !has_count
        && found.boards > 1
        && let [size] = found.sizes[..]
    {
        blocks::check_blocks(&table, found.boards, size)?;
    }
    notices.extend(count::check(&table, &found, first_row)?);
    notices.extend(spacing_notices);
    if let Some(row) = found.under_stray_blank {
        let above_line = table.source.line_number(row);
        notices.push(Notice::BlankLineInBoard { above_line });
    }
    notices.extend(found.remark);
    // A file with a count and its own rules is what Save writes, and means what it says.
    if !has_count || options.states_numbers() {
        notices.extend(found.doubt);
    }
    Ok(())
}
