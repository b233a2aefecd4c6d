//! The last stage: rows become boards, under the count and size lines.

use std::ops::Range;

use super::cells::{Cells, Entry};
use super::error::Fault;
use super::lines::Page;
use super::rows::{self, Next, Row, Table};
use super::{MAX_CASES, Span, word};
use crate::grid::Size;
use crate::words::{counted, grouped, listed};

/// Sizes named in a notice.
const NAMED_SIZES: usize = 4;

pub(super) fn group<C: Cells>(
    mut table: Table,
    cells: &C,
    size: Option<Size>,
    page: &Page,
    notices: &mut Vec<String>,
) -> Result<Vec<C::Board>, Fault> {
    if let Some(size) = size.filter(|size| C::size(size.rows(), size.columns()).is_none()) {
        return Err(Fault {
            place: None,
            message: format!("the size is given as {size}, but {}", C::SIZES),
        });
    }
    let padded = C::is_padded(&table);
    drop_padding(&mut table, padded, 3);
    unpack_one_line_boards(&mut table, cells, size, notices);
    let found = match (Grouper {
        table: &table,
        cells,
        size,
        page,
    })
    .with_or_without_count(notices)
    {
        Ok(found) => found,
        // A row of empty cells may be a spreadsheet's spacer, provided that none lies inside a board.
        Err(fault) if table.rows.iter().any(|row| table.trimmed(row).is_none()) => {
            drop_padding(&mut table, padded, usize::MAX);
            let found = Grouper {
                table: &table,
                cells,
                size,
                page,
            }
            .with_or_without_count(notices);
            notices.push("Skipped the rows of empty cells, as spacing around the boards.".into());
            found
                .ok()
                .filter(|found| found.stray_blank.is_none())
                .ok_or(fault)?
        }
        Err(fault) => return Err(fault),
    };
    if let Some(row) = found.stray_blank {
        notices.push(format!(
            "Skipped a blank line inside a board, above line {}.",
            table.source.line_of(row).0
        ));
    }
    Ok(found.boards)
}

/// An empty row of fewer than `narrowest` cells counts as a blank line.
fn drop_padding(table: &mut Table, padded: bool, narrowest: usize) {
    let mut rows = std::mem::take(&mut table.rows);
    let mut after_blank = false;
    rows.retain_mut(|row| {
        let kept = match table.trimmed(row) {
            Some(trimmed) if padded => Some(trimmed),
            None if padded || row.words.len() < narrowest => None,
            _ => Some(row.clone()),
        };
        let follows_blank = std::mem::replace(&mut after_blank, kept.is_none());
        kept.map(|kept| {
            *row = Row {
                after_blank: kept.after_blank || follows_blank,
                ..kept
            }
        })
        .is_some()
    });
    table.rows = rows;
}

fn unpack_one_line_boards(
    table: &mut Table,
    cells: &impl Cells,
    size: Option<Size>,
    notices: &mut Vec<String>,
) {
    let mut rows = Vec::with_capacity(table.rows.len());
    for row in &table.rows {
        let Some(width) = cells
            .words_per_row(table, row, size)
            .filter(|_| row.words.len() <= Size::MAX_SIDE.pow(2))
        else {
            rows.push(row.clone());
            continue;
        };
        let part = |words: Range<usize>| Row {
            words,
            after_blank: false,
            ..*row
        };
        let Range { start, end } = row.words;
        let lengths = || table.words(row).iter().map(|word| word.len());
        let counted = table.texts(row).next().and_then(word::integer).is_some()
            && if width == 1 {
                row.words.len() == 5 && lengths().next() < lengths().nth(1)
            } else {
                row.words.len() % width == 1
            };
        if !counted
            && !row.bracketed
            && table.rows.len() == 1
            && table.texts(row).next() == Some(b"1")
        {
            notices.push(
                "The first 1 was read as a cell. If it is the count, a cell is missing.".into(),
            );
        }
        rows.extend(counted.then(|| part(start..start + 1)));
        let first = rows.len();
        rows.extend(
            (start + usize::from(counted)..end)
                .step_by(width)
                .map(|at| part(at..end.min(at + width))),
        );
        rows::tie(&mut rows[first..]);
    }
    table.rows = rows;
}

struct Found<B> {
    boards: Vec<B>,
    /// Each size once.
    sizes: Vec<Size>,
    /// The first row under a blank line that its board's other rows do not have.
    stray_blank: Option<Span>,
}

struct Grouper<'a, C> {
    table: &'a Table<'a>,
    cells: &'a C,
    /// Overrides size lines.
    size: Option<Size>,
    page: &'a Page,
}

impl<C: Cells> Grouper<'_, C> {
    fn with_or_without_count(&self, notices: &mut Vec<String>) -> Result<Found<C::Board>, Fault> {
        let Table { source, rows, .. } = self.table;
        let count = rows.first().and_then(|row| self.lone_integer(row));
        match (self.boards(rows), count) {
            (Ok(found), _) => {
                if let Some((_, place)) = count {
                    let line = source.line_of(place).0;
                    notices.push(format!(
                        "Line {line} could be a count, but was read as the first row of a board."
                    ));
                }
                if found.boards.len() > 1 {
                    let sizes = listed(found.sizes.iter().take(NAMED_SIZES));
                    let more = if found.sizes.len() > NAMED_SIZES {
                        ", among others"
                    } else {
                        ""
                    };
                    let boards = counted(found.boards.len(), "board");
                    notices.push(format!(
                        "There is no count line: read {boards} of {sizes}{more}."
                    ));
                }
                Ok(found)
            }
            (Err(fault), None) => Err(fault),
            (Err(fault), Some((count, place))) => self
                .under_count(count, place, notices)
                .map_err(|other| if self.starts_with_row() { fault } else { other }),
        }
    }

    fn under_count(
        &self,
        count: usize,
        place: Span,
        notices: &mut Vec<String>,
    ) -> Result<Found<C::Board>, Fault> {
        if count > MAX_CASES {
            return Err(Fault::unexpected(
                self.table.source,
                place,
                &format!("a count of at most {}", grouped(MAX_CASES)),
            ));
        }
        let found = self.boards(&self.table.rows[1..])?;
        let boards = counted(found.boards.len(), "board");
        if found.boards.len() == 1 && Size::new(count, count) == found.sizes.first().copied() {
            notices.push(format!(
                "The {count} above the only board was taken as its size, not as a count."
            ));
        } else if found.boards.len() > count {
            notices.push(format!(
                "The count says {}, but the text has {boards}. Nothing was left out.",
                grouped(count)
            ));
        } else if found.boards.len() < count {
            let message = format!(
                "the count says {}, but found only {boards}{}",
                grouped(count),
                self.skipped()
            );
            return Err(Fault::at(place, message));
        }
        Ok(found)
    }

    /// Whether the first row, which could be a count, looks more like the rows below it.
    fn starts_with_row(&self) -> bool {
        let shape = |row: &Row| match self.table.words(row) {
            [run] => word::integer(self.table.source.get(*run))
                .map(|_| run.len())
                .filter(|&length| length > 1),
            cells => Some(cells.len()).filter(|_| cells.iter().any(|cell| cell.is_empty())),
        };
        let mut shapes = self.table.rows.iter().take(3).map(shape);
        shapes
            .next()
            .flatten()
            .is_some_and(|first| shapes.any(|other| other == Some(first)))
    }

    fn lone_integer(&self, row: &Row) -> Option<(usize, Span)> {
        let (&first, rest) = self.table.words(row).split_first()?;
        let text = self.table.source.get(first);
        let is_bits = text.len() > 1 && text[0] == b'0';
        word::integer(text)
            .filter(|_| !is_bits && rest.iter().all(|word| word.is_empty()))
            .map(|count| (count, first))
    }

    fn size_line(&self, row: &Row) -> Option<Result<Size, Fault>> {
        let &[rows, columns] = self.table.words(row) else {
            return None;
        };
        let side = |span| {
            word::integer(self.table.source.get(span)).filter(|&side| side >= Size::MIN_SIDE)
        };
        let (place, size) = (self.table.span(row), C::size(side(rows)?, side(columns)?));
        Some(size.ok_or_else(|| {
            Fault::at(
                place,
                format!("found {}, but {}", self.table.source.quote(place), C::SIZES),
            )
        }))
    }

    fn boards(&self, mut rows: &[Row]) -> Result<Found<C::Board>, Fault> {
        let mut found = Found {
            boards: Vec::new(),
            sizes: Vec::new(),
            stray_blank: None,
        };
        let (mut stated, mut entries) = (self.size, Vec::new());
        while let [first, rest @ ..] = rows {
            if let Some(size) = self.size_line(first) {
                if rest.is_empty() {
                    return Err(Fault::at(
                        self.table.span(first),
                        "found a size, expected a board under it",
                    ));
                }
                (stated, rows) = (self.size.or(Some(size?)), rest);
                continue;
            }
            if found.boards.len() == MAX_CASES {
                return Err(rows::too_many_cases(self.table.span(first)));
            }
            let size = self.read_board(rows, stated, &mut entries)?;
            found
                .boards
                .push(C::board(self.table, size, stated.is_some(), &entries)?);
            if !found.sizes.contains(&size) {
                found.sizes.push(size);
            }
            let inner = &rows[1..size.rows()];
            if found.stray_blank.is_none() && !inner.iter().all(|row| row.after_blank) {
                found.stray_blank = inner
                    .iter()
                    .find(|row| row.after_blank)
                    .map(|row| self.table.span(row));
            }
            rows = &rows[size.rows()..];
        }
        if found.boards.is_empty() {
            let message = "found no board; expected rows such as \"bwwb\" or \"-1 5 13 12\"".into();
            return Err(Fault {
                place: self.page.titles.first().copied(),
                message,
            });
        }
        Ok(found)
    }

    /// Reads the board that starts with the first of `rows` into `entries`.
    fn read_board(
        &self,
        rows: &[Row],
        stated: Option<Size>,
        entries: &mut Vec<Entry>,
    ) -> Result<Size, Fault> {
        let table = self.table;
        entries.clear();
        self.cells.read_row(table, &rows[0], entries)?;
        let width = entries.len();
        let size = stated.or(C::size(width, width)).ok_or_else(|| {
            if width == 1 && self.lone_integer(&rows[0]).is_some() {
                return Fault::at(
                    table.span(&rows[0]),
                    "found a count, expected a row; a file has one count, at its top",
                );
            }
            Fault::at(
                table.span(&rows[0]),
                format!(
                    "found a row of {}, but {}",
                    counted(width, "cell"),
                    C::SIZES
                ),
            )
        })?;
        let why = if stated.is_some() {
            "for the stated size"
        } else {
            "like the board's first row"
        };

        for (index, row) in rows.iter().enumerate().take(size.rows()) {
            if index > 0 {
                self.cells.read_row(table, row, entries)?;
            }
            let own = &entries[index * size.columns()..];
            if own.len() != size.columns() {
                let place = own
                    .get(size.columns())
                    .map_or(table.span(row), |extra| extra.span.to(table.span(row)));
                let cells = counted(own.len(), "cell");
                return Err(Fault::at(
                    place,
                    format!("found a row of {cells}, expected {} {why}", size.columns()),
                ));
            }
            let (is_last, following) = (index + 1 == size.rows(), rows.get(index + 1));
            match following {
                Some(extra) if is_last && row.next == Next::SameBoard => {
                    let message = format!("found an extra row: a {size} board has {}", size.rows());
                    return Err(Fault::at(table.span(extra), message));
                }
                _ if !is_last && (following.is_none() || row.next == Next::NewBoard) => {
                    return Err(self.missing_rows(row, index + 1, size, stated.is_some()));
                }
                _ => {}
            }
        }
        Ok(size)
    }

    fn missing_rows(&self, last: &Row, rows: usize, size: Size, sized: bool) -> Fault {
        let shape = match C::size(rows, size.columns()) {
            Some(_) if !sized => {
                format!(
                    " (a {rows}×{0} board needs the line \"{rows} {0}\" above it)",
                    size.columns()
                )
            }
            _ => String::new(),
        };
        let found = counted(rows, "row");
        let message = format!(
            "the board ends after {found}, expected {}{shape}{}",
            size.rows(),
            self.skipped()
        );
        Fault::at(self.table.span(last), message)
    }

    /// Names the prose that may really be what is missing.
    fn skipped(&self) -> String {
        let source = self.table.source;
        self.page
            .heading
            .or(self.page.titles.last().copied())
            .map_or_else(String::new, |prose| {
                format!(
                    "; line {}, {}, is not a row",
                    source.line_of(prose).0,
                    source.quote(prose)
                )
            })
    }
}
