//! The steps from a prepared text to its puzzles, in their order.

use super::cells::Cells;
use super::count::FirstRow;
use super::flip_cells::FlipCells;
use super::kind;
use super::kind::Guess;
use super::lines;
use super::lines::Prose;
use super::notice::Notice;
use super::number_cells::NumberCells;
use super::options::Options;
use super::refusal::{Cause, Refusal};
use super::settings::{Settings, resembled_rule};
use super::source::Source;
use super::square_cells::SquareCells;
use super::table::Table;
use super::word::Spelling;
use super::{boards, count, flat, goal, one_line, padding, rows, spacers, summary, trailing};
use crate::numbers;
use crate::numbers::{Rules, Square};
use crate::puzzles::{Kind, Puzzles};
use crate::text::likely_empty_mark;

/// A text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// At least one board.
    pub puzzles: Puzzles,
    pub notices: Vec<Notice>,
    /// What the text's own lines state for the puzzle that was read, rule by rule.
    pub stated: Settings,
}

/// `symbols` is the notice about the symbols that are marked as pieces, if any are.
pub(super) fn read(
    source: &Source,
    options: &Options,
    symbols: Option<Notice>,
) -> Result<Reading, Refusal> {
    let lines = lines::sort(source)?;
    let table = rows::split(source, lines.with_cells)?;
    let guess = match symbols {
        Some(_) => Guess {
            kind: Kind::Flip,
            spelling: Spelling::Symbols,
        },
        None => kind::guess(&table),
    };
    let settings = Settings {
        goal: options.goal.or(lines.settings.goal),
        press: options.press.or(lines.settings.press),
        rules: options.rules.or(lines.settings.rules),
        numbering: options.numbering.or(lines.settings.numbering),
        sum: options.sum.or(lines.settings.sum),
    };
    let kind = kind::decide(guess, options, &lines.settings);
    let prose = &lines.prose;
    let mut notices = prose.notices(source);
    if !settings.has_any() {
        notices.extend(title_like_rule(source, prose));
    }
    notices.extend(symbols);

    let puzzles = match kind {
        Kind::Flip => read_flip(
            table,
            guess.spelling,
            &settings,
            options,
            prose,
            &mut notices,
        )?,
        Kind::Numbers => read_numbers(table, &settings, options, prose, &mut notices)?,
    };
    notices.extend(ignored_rules(kind, &settings, options));
    Ok(Reading {
        puzzles,
        notices,
        stated: lines.settings.of(kind),
    })
}

fn read_flip(
    table: Table,
    spelling: Spelling,
    settings: &Settings,
    options: &Options,
    prose: &Prose,
    notices: &mut Vec<Notice>,
) -> Result<Puzzles, Refusal> {
    let cells = FlipCells::new(spelling, settings.press, options.black)?;
    let boards = read_boards(table, &cells, options, prose, notices)?;
    let goal = settings.goal.unwrap_or_default();
    if spelling == Spelling::Bits && options.puzzle.is_none() && !cells.is_swapped {
        notices.push(Notice::OnlyBits { goal });
    }
    if spelling != Spelling::Letters
        && settings.goal.is_none()
        && let Some(goal) = goal::that_matters(&boards)
    {
        notices.push(Notice::GoalMatters { goal });
    }
    Ok(Puzzles::Flip { goal, boards })
}

fn read_numbers(
    table: Table,
    settings: &Settings,
    options: &Options,
    prose: &Prose,
    notices: &mut Vec<Notice>,
) -> Result<Puzzles, Refusal> {
    let rules = settings.rules.unwrap_or_default();
    let cells = SquareCells {
        numbering: settings.numbering,
        sum: settings.sum,
    };
    if cells.is_usual() {
        let boards = read_boards(table, &NumberCells, options, prose, notices)?;
        return Ok(Puzzles::Numbers { rules, boards });
    }

    // A lone `sum:` line may be only a caption, and then the table is read a second time.
    let has_only_sum_line = settings.numbering.is_none() && options.sum.is_none();
    let spare_table = if has_only_sum_line {
        Some(table.clone())
    } else {
        None
    };
    let mut own_notices = Vec::new();
    let squares = read_boards(table, &cells, options, prose, &mut own_notices)?;
    if let Some(table) = spare_table
        && let Some((boards, usual_notices)) = usual_boards(table, &squares, rules, options, prose)
    {
        notices.push(Notice::UsualSum);
        notices.extend(usual_notices);
        return Ok(Puzzles::Numbers { rules, boards });
    }
    notices.extend(own_notices);
    Ok(Puzzles::from_squares(rules, squares))
}

/// The boards in 1 to *n*², if `Sum: 34` is only a caption: it is the usual sum, and with their 0s
/// or -1s taken as numbers the `squares` are full and wrong.
fn usual_boards(
    table: Table,
    squares: &[Square],
    rules: Rules,
    options: &Options,
    prose: &Prose,
) -> Option<(Vec<numbers::Board>, Vec<Notice>)> {
    let is_full = |square: &Square| square.empty_cells().next().is_none();
    let is_wrong = |square: &Square| numbers::Cause::find(square, rules).is_some();
    let has_mark = |square: &Square| likely_empty_mark(square).is_some();
    if !squares.iter().all(is_full)
        || !squares.iter().any(has_mark)
        || !squares.iter().any(is_wrong)
    {
        return None;
    }
    let mut notices = Vec::new();
    // A text that the usual numbers refuse has been read as any numbers already.
    let boards = read_boards(table, &NumberCells, options, prose, &mut notices).ok()?;
    let sum = squares.first()?.stated_sum()?;
    let has_usual_sum = boards.iter().all(|board| board.line_sum() == sum);
    has_usual_sum.then_some((boards, notices))
}

/// A notice for the first title that may be meant as a rule line.
fn title_like_rule(source: &Source, prose: &Prose) -> Option<Notice> {
    for &title in &prose.titles {
        if let Some(rule) = resembled_rule(source, title) {
            let line = source.line_number(title);
            return Some(Notice::TitleLikeRule { line, rule });
        }
    }
    None
}

/// A notice for each rule that belongs to the other puzzle.
fn ignored_rules(kind: Kind, settings: &Settings, options: &Options) -> Vec<Notice> {
    let mut notices = Vec::new();
    match kind {
        Kind::Flip => {
            if settings.rules.is_some() {
                notices.push(Notice::RulesIgnored);
            }
            if settings.numbering.is_some() || settings.sum.is_some() {
                notices.push(Notice::NumbersIgnored);
            }
        }
        Kind::Numbers => {
            if settings.goal.is_some() {
                notices.push(Notice::GoalIgnored);
            }
            if settings.press.is_some() {
                notices.push(Notice::PressIgnored);
            }
            if options.black.is_some() {
                notices.push(Notice::BlackIgnored);
            }
        }
    }
    notices
}

/// The steps that follow once the puzzle is known. A size in the `options` overrides the size lines.
fn read_boards<C: Cells>(
    mut table: Table,
    cells: &C,
    options: &Options,
    prose: &Prose,
    notices: &mut Vec<Notice>,
) -> Result<Vec<C::Board>, Refusal> {
    let given_size = options.size;
    if let Some(size) = given_size
        && C::size(size.rows(), size.columns()).is_none()
    {
        let puzzle = C::PUZZLE;
        return Err(Refusal::of_whole_text(Cause::WrongGivenSize {
            size,
            puzzle,
        }));
    }

    padding::remove::<C>(&mut table);
    one_line::unpack(&mut table, cells, given_size, notices);
    if C::PUZZLE == Kind::Flip {
        notices.extend(flat::unpack(&mut table, cells, given_size));
    }
    let empty_rows = spacers::remove(&mut table, cells, given_size);
    if trailing::remove(&mut table, cells, given_size) {
        notices.push(Notice::TrailingSeparators);
    }
    let first_row = count::take(&mut table, cells, given_size)?;
    let found = match boards::group(&table, cells, given_size, prose) {
        Ok(found) => found,
        Err(refusal) if given_size.is_some() => return Err(refusal),
        Err(refusal) => return Err(count::suggest_size(refusal, &table, cells, first_row)),
    };
    let remarks = summary::check(table.source, &found, first_row, empty_rows, prose)?;
    notices.extend(remarks);
    notices.extend(found.remark);
    // A file with a count and its own rules is what Save writes, and means what it says.
    let has_count = matches!(first_row, FirstRow::Count { .. });
    if !has_count || options.states_numbers() {
        notices.extend(found.doubt);
    }
    Ok(found.boards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::source;

    fn suggested_rule(title: &str) -> Option<String> {
        let text = format!("{title}\n9 _ 7\n_ 6 _\n5 _ _");
        let reading = read(source(&text), &Options::default(), None).unwrap();
        match reading.notices.last()? {
            Notice::TitleLikeRule { rule, .. } => Some(rule.clone()),
            _ => None,
        }
    }

    #[test]
    fn the_usual_sum_above_a_board_with_zeros_is_a_caption() {
        let read_text = |text| read(source(text), &Options::default(), None).unwrap();
        let caption = read_text("Sum: 15\n2 7 0\n9 0 0\n0 0 0");
        assert_eq!(caption.puzzles, read_text("2 7 0\n9 0 0\n0 0 0").puzzles);
        assert_eq!(caption.notices, [Notice::UsualSum]);
        for text in [
            "sum: 15\n2 7 _\n9 0 _\n_ _ _",
            "numbers: any\nsum: 15\n2 7 0\n9 0 0\n0 0 0",
            "sum: 15\n0 9 6\n8 5 2\n7 1 7",
        ] {
            assert!(matches!(
                read_text(text).puzzles,
                Puzzles::OtherNumbers { .. }
            ));
        }
    }

    #[test]
    fn a_title_that_resembles_a_rule_is_announced() {
        assert_eq!(suggested_rule("Magic sum = 18").unwrap(), "sum: 18");
        assert_eq!(suggested_rule("number: 2..10").unwrap(), "numbers: 2..10");
        assert_eq!(suggested_rule("Puzzle number: 7"), None);
        assert_eq!(suggested_rule("Magic sum:"), None);
    }
}
