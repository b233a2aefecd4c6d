//! From a prepared text to its puzzles: which stages run, and which of two readings is kept.

use std::collections::BTreeSet;

use super::cells::{FlipCells, Guess, NumberCells, decide_kind, guess_kind};
use super::lines::{self, GameLines, Settings, SumTitle};
use super::table::{Table, split_into_rows};
use super::{Notice, Options, Reading, Refusal, Source, Spelling, boards, prepare, symbols};
use crate::flip::{self, Goal};
use crate::numbers::{self, Rules, Square};
use crate::puzzles::{Case, Kind, Puzzles};
use crate::text::likely_empty_mark;

/// So many boards are solved at most to see if a goal matters, which keeps a long file quick.
const SOLVED_BOARDS: usize = 8;

/// Reads the text, with a title such as `Magic sum = 27` as a rule unless the boards have that sum
/// without it.
pub(super) fn read(source: &Source, options: &Options) -> Result<Reading, Refusal> {
    let plain = read_loosely(source, options);
    if plain.as_ref().is_ok_and(is_beyond_doubt) {
        return plain;
    }
    let titles = SumTitle::find_all(source);
    let needs_no_rule = |reading: &Reading| {
        let sums = stated_sums(&reading.puzzles);
        reading.puzzles.kind() == Kind::Flip || titles.iter().all(|title| sums.contains(&title.sum))
    };
    if titles.is_empty() || plain.as_ref().is_ok_and(needs_no_rule) {
        return plain;
    }
    let mut stated = source.clone();
    let mut seen = BTreeSet::new();
    for title in titles {
        if seen.insert(title.sum) {
            title.make_rule_line(&mut stated);
        } else {
            title.make_label(&mut stated);
        }
    }
    read_loosely(&stated, options)
}

/// Reads the text as it stands, or after the bolder steps if that makes more of it.
fn read_loosely(source: &Source, options: &Options) -> Result<Reading, Refusal> {
    let strict = read_either_way(source, options);
    if strict.as_ref().is_ok_and(is_beyond_doubt) {
        return strict;
    }
    let mut loosened = source.clone();
    let notices = prepare::loosen(&mut loosened, strict.is_ok());
    if notices.is_empty() {
        return strict;
    }
    let mut loose = read_either_way(&loosened, options);
    if let Ok(reading) = &mut loose {
        reading.notices.extend(notices);
    }
    match (strict, loose) {
        (Ok(strict), Ok(loose)) if has_further_boards(&loose, &strict) => Ok(loose),
        (Ok(strict), _) => Ok(strict),
        (Err(refusal), Ok(loose)) if loose.notices.iter().any(skips_list) => Err(refusal),
        (Err(_), loose) => loose,
    }
}

fn stated_sums(puzzles: &Puzzles) -> BTreeSet<i32> {
    let sum = |case| match case {
        Case::Numbers(square, _) => square.stated_sum(),
        Case::Flip(..) => None,
    };
    puzzles.cases().filter_map(sum).collect()
}

/// A skipped line that starts like a list is more likely a faulty row than a title.
fn skips_list(notice: &Notice) -> bool {
    let Notice::Title(line) = notice else {
        return false;
    };
    // The quotation mark comes first.
    matches!(line.quote.chars().nth(1), Some('[' | '{'))
}

/// Boards beyond a count were prose after all.
fn has_further_boards(loose: &Reading, strict: &Reading) -> bool {
    let is_past_count = |notice: &Notice| matches!(notice, Notice::MoreBoardsThanCount { .. });
    loose.puzzles.count() > strict.puzzles.count() && !loose.notices.iter().any(is_past_count)
}

/// Reads the text in the usual cells, or in two other symbols if that makes more of it.
fn read_either_way(source: &Source, options: &Options) -> Result<Reading, Refusal> {
    let usual = read_cells(source, options, None);
    if let Ok(reading) = &usual
        && is_beyond_doubt(reading)
    {
        return usual;
    }
    let marked = match symbols::mark(source, options.black) {
        Ok(None) => return usual,
        Ok(Some(marked)) => Ok(marked),
        // The refusal waits, since it does not count if the text states number boards.
        Err(refusal) => Err(refusal),
    };
    // This takes another pass over the lines, so it waits until symbols are found.
    if states_number_boards(source, options) {
        return usual;
    }
    let marked = marked?;
    let has_two_symbols = matches!(marked.notice, Notice::Symbols { .. });
    let in_symbols = read_cells(&marked.source, options, Some(marked.notice));
    match (usual, in_symbols) {
        (Ok(usual), Ok(in_symbols)) if makes_more(&in_symbols, &usual) && has_two_symbols => {
            Ok(in_symbols)
        }
        (Ok(usual), _) => Ok(usual),
        (Err(_), Ok(in_symbols)) => Ok(in_symbols),
        (Err(_), Err(refusal)) if has_two_symbols => Err(refusal),
        (Err(refusal), Err(_)) => Err(refusal),
    }
}

/// Rows in other symbols can pass for prose, or for comments beside empty number boards.
fn is_beyond_doubt(reading: &Reading) -> bool {
    let skips_prose = |notice: &Notice| matches!(notice, Notice::Title(_) | Notice::Ending { .. });
    !reading.notices.iter().any(skips_prose) && !has_only_empty_boards(reading)
}

fn makes_more(in_symbols: &Reading, usual: &Reading) -> bool {
    in_symbols.puzzles.count() > usual.puzzles.count() || has_only_empty_boards(usual)
}

fn has_only_empty_boards(reading: &Reading) -> bool {
    reading.puzzles.cases().all(|case| match case {
        Case::Numbers(square, _) => square.clues().next().is_none(),
        Case::Flip(..) => false,
    })
}

fn states_number_boards(source: &Source, options: &Options) -> bool {
    if let Some(kind) = options.puzzle {
        return kind == Kind::Numbers;
    }
    let in_text =
        lines::sort(source).is_ok_and(|lines| lines.settings.kind() == Some(Kind::Numbers));
    in_text || options.states_numbers()
}

/// `symbols` is the notice about the symbols that are marked as pieces, if any are.
fn read_cells(
    source: &Source,
    options: &Options,
    symbols: Option<Notice>,
) -> Result<Reading, Refusal> {
    let lines = lines::sort(source)?;
    let table = split_into_rows(source, lines.with_cells, &lines.prose, options.size)?;
    let guess = match symbols {
        Some(_) => Guess {
            kind: Kind::Flip,
            spelling: Spelling::Symbols,
            could_be_lights: true,
        },
        None => guess_kind(&table),
    };
    let kind = decide_kind(guess, options, &lines.settings);
    let settings = lines.settings.under(options);
    lines.prose.check_titles(source, kind, &settings)?;
    if guess.could_be_lights && options.puzzle.is_none() {
        // Written properly, a Flip rule would have made these Flip boards.
        lines.prose.check_titles(source, Kind::Flip, &settings)?;
    }
    let mut notices = lines.prose.notices(source);
    if kind == Kind::Numbers && settings.rules.is_none() {
        notices.extend(lines.prose.title_about_diagonals(source));
    }
    if !settings.has_any() {
        notices.extend(lines.prose.title_like_rule(source));
    }
    notices.extend(lines.misspelt);
    notices.extend(symbols);

    let puzzles = match kind {
        Kind::Flip => read_flip(
            table,
            guess.spelling,
            &settings,
            lines.game,
            options,
            &mut notices,
        )?,
        Kind::Numbers => read_numbers(table, &settings, options, &mut notices)?,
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
    mut game_lines: GameLines,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Puzzles, Refusal> {
    if options.goal.is_some() {
        game_lines.goal_place = None;
    }
    let cells = FlipCells::new(spelling, *settings, game_lines, options.black)?;
    let mut boards = Vec::new();
    boards::read(table, &cells, options, notices, |board| boards.push(board))?;
    let goal = settings.goal.unwrap_or_default().in_game(boards[0].game());
    if spelling == Spelling::Bits && options.puzzle.is_none() && !cells.is_swapped {
        notices.push(Notice::OnlyBits { goal });
    }
    if spelling != Spelling::Letters
        && settings.goal.is_none()
        && let Some(goal) = goal_that_matters(&boards)
    {
        notices.push(Notice::GoalMatters { goal });
    }
    Ok(Puzzles::Flip { goal, boards })
}

/// A goal that can give another answer than either colour does, with white preferred.
///
/// Boards that are not in `b` and `w` mostly come from Lights Out, where only one colour wins.
fn goal_that_matters(boards: &[flip::Board]) -> Option<Goal> {
    if boards.len() > SOLVED_BOARDS {
        // One of the two goals changes nearly every board that can be solved.
        return Some(Goal::White);
    }
    let mut black_matters = false;
    for board in boards {
        let either = fewest_presses(board, Goal::Either);
        if fewest_presses(board, Goal::White) != either {
            return Some(Goal::White);
        }
        if fewest_presses(board, Goal::Black) != either {
            black_matters = true;
        }
    }
    black_matters.then_some(Goal::Black)
}

fn fewest_presses(board: &flip::Board, goal: Goal) -> Option<usize> {
    flip::solve(board, goal).map(|solution| solution.presses.len())
}

fn read_numbers(
    table: Table,
    settings: &Settings,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Puzzles, Refusal> {
    let rules = settings.rules.unwrap_or_default();
    let cells = NumberCells {
        numbering: settings.numbering,
        sum: settings.sum,
    };
    if cells.is_usual() {
        let boards = read_usual_boards(table, options, notices)?;
        return Ok(Puzzles::Numbers { rules, boards });
    }
    // A lone `sum:` line may be only a caption, and then the table is read a second time.
    let has_only_sum_line =
        settings.sum.is_some() && settings.numbering.is_none() && options.sum.is_none();
    let spare_table = has_only_sum_line.then(|| table.clone());
    let mut own_notices = Vec::new();
    let mut squares = Vec::new();
    boards::read(table, &cells, options, &mut own_notices, |square| {
        squares.push(square)
    })?;
    if let Some(table) = spare_table
        && let Some((boards, usual_notices)) = usual_boards(table, &squares, rules, options)
    {
        notices.push(Notice::UsualSum);
        notices.extend(usual_notices);
        return Ok(Puzzles::Numbers { rules, boards });
    }
    notices.extend(own_notices);
    Ok(Puzzles::from_squares(rules, squares))
}

/// A usual board takes a quarter of a square's memory, which tells on a long file.
fn read_usual_boards(
    table: Table,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<Vec<numbers::Board>, Refusal> {
    let mut boards = Vec::new();
    let keep = |square: Square| boards.extend(square.usual_board());
    boards::read(table, &NumberCells::default(), options, notices, keep)?;
    Ok(boards)
}

/// The boards in 1 to *n*², if `Sum: 34` is only a caption: it is the usual sum, and with their 0s
/// or -1s taken as numbers the `squares` are full and wrong.
fn usual_boards(
    table: Table,
    squares: &[Square],
    rules: Rules,
    options: &Options,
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
    let boards = read_usual_boards(table, options, &mut notices).ok()?;
    let sum = squares.first()?.stated_sum()?;
    let has_usual_sum = boards
        .iter()
        .all(|&board| Square::from(board).stated_sum() == Some(sum));
    has_usual_sum.then_some((boards, notices))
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
            if settings.press.is_some() || settings.has_wiring {
                notices.push(Notice::PressIgnored);
            }
            if options.black.is_some() {
                notices.push(Notice::BlackIgnored);
            }
        }
    }
    notices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flip::Colour;
    use crate::grid::Size;
    use crate::text::reader::testing::source;

    fn suggested_rule(title: &str) -> Option<String> {
        let text = format!("{title}\n9 _ 7\n_ 6 _\n5 _ _");
        let reading = read_cells(source(&text), &Options::default(), None).unwrap();
        match reading.notices.last()? {
            Notice::TitleLikeRule { rule, .. } => Some(rule.clone()),
            _ => None,
        }
    }

    #[test]
    fn the_usual_sum_above_a_board_with_zeros_is_a_caption() {
        let read_text = |text| read_cells(source(text), &Options::default(), None).unwrap();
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
        assert_eq!(suggested_rule("number: 1..9").unwrap(), "numbers: 1..9");
        assert_eq!(suggested_rule("Puzzle number: 7"), None);
        assert_eq!(suggested_rule("Magic sum:"), None);
    }

    #[test]
    fn a_goal_matters_only_if_it_changes_the_fewest_presses() {
        let black = flip::Board::filled(Size::FOUR, Colour::Black);
        let white = flip::Board::filled(Size::FOUR, Colour::White);
        let impossible = flip::Board::from_black(Size::FOUR, [0]);
        assert_eq!(goal_that_matters(&[white, black]), Some(Goal::White));
        assert_eq!(goal_that_matters(&[white]), Some(Goal::Black));
        assert_eq!(goal_that_matters(&[impossible]), None);
    }
}
