//! The stage that tells the lines that hold cells from comments, labels, settings and prose.

mod drawings;
mod game;
mod heading;
pub(super) mod markup;
mod mistyped;
mod prose;
mod settings;
mod sums;

pub(crate) use drawings::{UnfitGoal, fit_goal, parse_goal, parse_press};
pub(crate) use game::{GameLines, wiring_line};
pub(crate) use heading::{Heading, heading};
pub(crate) use mistyped::MeantRule;
pub(crate) use prose::{Prose, is_ending};
pub(crate) use settings::{
    SettingLine, Settings, UnfitNumbers, fit_numbering, numbering_name, parse_numbering,
};
pub(crate) use sums::SumTitle;

use super::source::{FOREIGN, NEW_PART};
use super::{Cause, Notice, Refusal, Source, Span, grammar};
use crate::grid::Size;
use markup::{has_words, words};
use prose::{is_faulty_row, is_name};

#[derive(Debug, Default)]
pub(crate) struct SortedLines {
    pub with_cells: Vec<CellLine>,
    pub settings: Settings,
    pub game: GameLines,
    pub prose: Prose,
    /// About the first rule line whose name is misspelt.
    pub misspelt: Option<Notice>,
}

/// A line that holds cells or brackets, without its label and comment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellLine {
    pub span: Span,
    /// Whether it is known to have nothing but whole numbers and spaces.
    pub is_plain: bool,
    pub after_blank: bool,
    pub after_label: bool,
    /// Whether another file, which was joined to those above, starts here.
    pub starts_part: bool,
}

/// What a line is for.
enum Role {
    Blank,
    /// Nothing but a label, a comment or a part of a table's frame.
    Markup,
    /// The names of a table's columns, under which a new board starts.
    Header,
    Setting {
        setting: SettingLine,
        place: Span,
    },
    /// `content` is the line without its label and comment, and `cells` also lacks its variable.
    Cells {
        content: Span,
        cells: Span,
    },
    Prose,
}

pub(super) fn sort(source: &Source) -> Result<SortedLines, Refusal> {
    let mut sorted = SortedLines::default();
    let mut after_blank = false;
    let mut after_label = false;
    let mut starts_part = false;
    let mut in_boards = false;
    let mut is_in_frame = false;

    let mut lines = source.lines_with_text().peekable();
    while let Some((mut line, text)) = lines.next() {
        if source.get(line).first() == Some(&NEW_PART) {
            starts_part = in_boards;
            line = line.skip(1);
        }
        let next_line = lines.peek().map(|&(next, _)| next);
        let is_plain = in_boards && is_plain_row(source.get(line));
        let mut role = if is_plain {
            Role::Cells {
                content: line,
                cells: line,
            }
        } else {
            let unlabelled = markup::without_label(source, line);
            if unlabelled != line {
                after_label = true;
            }
            role(source, line, unlabelled, next_line, is_in_frame)
        };
        if !in_boards && matches!(role, Role::Prose) {
            let place = mistyped::without_remark(source, line);
            if let Some(setting) = SettingLine::parse_misspelt(source, place) {
                role = Role::Setting { setting, place };
                sorted.misspelt.get_or_insert_with(|| Notice::MisspeltRule {
                    line: source.quote_line(place),
                    rule: setting.spelt(source),
                });
            }
        }
        let mut is_board_name = false;
        if in_boards && matches!(role, Role::Prose) {
            // Boards have names only if the first has one too.
            let above = sorted.with_cells.last().map(|above| above.span);
            let earlier = sorted.prose.titles.last();
            is_board_name =
                earlier.is_some_and(|&earlier| is_name(source, line, text, above, earlier));
            let below = next_line.map_or(&[][..], |next| source.get(next));
            if !is_board_name && is_faulty_row(source.get(line), below) && holds_cells(below) {
                role = Role::Cells {
                    content: line,
                    cells: line,
                };
            }
        }
        is_in_frame = matches!(role, Role::Markup) && markup::is_border(source.get(line));

        match role {
            Role::Blank => after_blank = true,
            Role::Markup => {}
            Role::Header => after_label = true,
            Role::Setting { setting, place } => {
                let earlier = sorted.settings;
                sorted.settings.apply(source, setting)?;
                let changes_wiring = sorted.game.apply(source, setting)?;
                if in_boards && (changes_wiring || !sorted.settings.means_same_as(&earlier)) {
                    return Err(Refusal::at(source, place, Cause::SettingBelowBoards));
                }
                starts_part = in_boards;
            }
            Role::Cells { content, cells } => {
                if !in_boards {
                    in_boards = starts_boards(source.get(content), &sorted.with_cells);
                }
                sorted.with_cells.push(CellLine {
                    span: cells,
                    is_plain,
                    after_blank,
                    after_label,
                    starts_part,
                });
                starts_part = false;
                after_blank = false;
                after_label = false;
            }
            Role::Prose if in_boards && !is_board_name => {
                sorted.prose.heading = Some(source.trim(line));
                break;
            }
            Role::Prose if in_boards => {
                sorted.prose.titles.push(source.trim(line));
                after_label = true;
            }
            Role::Prose => sorted.prose.titles.push(source.trim(line)),
        }
    }
    Ok(sorted)
}

fn role(
    source: &Source,
    line: Span,
    unlabelled: Span,
    next_line: Option<Span>,
    is_in_frame: bool,
) -> Role {
    let content = markup::without_comment(source, unlabelled);
    let text = source.get(content);

    // Tabs are not blank, because a row of empty cells is made of them.
    if text.iter().all(|&byte| byte == b' ') {
        if source.trim(line).is_empty() {
            return Role::Blank;
        }
        return Role::Markup;
    }
    let is_padded_label =
        unlabelled != line && !has_words(text) && !text.iter().copied().any(markup::is_bracket);
    let is_header =
        next_line.is_some_and(|next| markup::is_table_header(text, source.get(next), is_in_frame));
    if is_padded_label || markup::is_border(text) {
        return Role::Markup;
    }
    if is_header {
        return Role::Header;
    }
    let pattern = SettingLine::parse_uncut_pattern(source, unlabelled);
    if let Some(setting) = pattern.or_else(|| SettingLine::parse(source, content)) {
        let place = source.trim(content);
        return Role::Setting { setting, place };
    }
    let cells = markup::without_variable(source, content);
    if holds_cells(source.get(cells)) {
        return Role::Cells { content, cells };
    }
    Role::Prose
}

/// Nothing but whole numbers and spaces. Nearly every line of a long file is such a row, and needs
/// none of the other tests.
fn is_plain_row(line: &[u8]) -> bool {
    let mut previous = b' ';
    let mut all_fit = true;
    for &byte in line {
        // `|` and `&` do not branch as `||` and `&&` do, which is faster on a long file.
        let is_sign = (byte == b'-') & (previous == b' ');
        all_fit &= byte.is_ascii_digit() | (byte == b' ') | is_sign;
        previous = byte;
    }
    all_fit && previous.is_ascii_digit()
}

/// Weighs cells against other words, so that a row with one typo is still a row.
fn holds_cells(text: &[u8]) -> bool {
    let mut balance: isize = 0;
    for word in words(text) {
        if grammar::is_cell_like(word) {
            balance += 1;
        } else if is_prose_word(word) {
            balance -= 3;
        } else {
            balance -= 1;
        }
    }
    balance >= 0
}

/// Whether the word is too long to be a mistyped cell.
fn is_prose_word(word: &[u8]) -> bool {
    let letters = word.iter().filter(|byte| byte.is_ascii_alphabetic());
    letters.count() >= 3 || (word.len() > 1 && word.contains(&FOREIGN))
}

/// A count, a size line or a bare bracket does not start the boards: a title or a setting may still
/// follow it.
fn starts_boards(text: &[u8], lines_above: &[CellLine]) -> bool {
    let numbers: Vec<Option<usize>> = words(text).take(3).map(grammar::integer).collect();
    match numbers[..] {
        [] => false,
        [Some(_)] => !lines_above.is_empty(),
        // Smaller numbers are a row of two bits.
        [Some(rows), Some(columns)] => rows.max(columns) < Size::MIN_SIDE || lines_above.len() > 1,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flip::Goal;
    use crate::text::reader::testing::source;

    #[test]
    fn prose_is_a_title_above_the_boards_and_ends_the_reading_below_them() {
        let source = source("Homework\nbw\nwb\nOutput\n\n4\n");
        let sorted = sort(source).unwrap();
        let notices = sorted.prose.notices(source);
        assert_eq!(sorted.with_cells.len(), 2);
        assert!(matches!(&notices[0], Notice::Title(title) if title.number == 1));
        assert!(matches!(notices[1], Notice::Ending { lines_after: 1, .. }));
    }

    #[test]
    fn a_line_knows_of_the_blank_line_or_label_above_it() {
        let sorted = sort(source("bw\n\nwb\nCase 2:\n# note\nbw")).unwrap();
        let lines = sorted.with_cells;
        assert!(lines[1].after_blank);
        assert!(!lines[1].after_label);
        assert!(!lines[2].after_blank);
        assert!(lines[2].after_label);
    }

    #[test]
    fn a_setting_may_follow_a_count_but_not_a_row() {
        let sorted = sort(source("1\ngoal: white\nbw")).unwrap();
        assert_eq!(sorted.settings.goal, Some(Goal::White));

        let refusal = sort(source("bw\ngoal: white")).unwrap_err();
        assert_eq!(refusal.cause, Cause::SettingBelowBoards);
    }

    #[test]
    fn a_row_with_a_typo_holds_cells_and_a_title_with_numbers_does_not() {
        assert!(holds_cells(b"-1 5 l3 12"));
        assert!(!holds_cells(b"homework 3, question 2"));
    }
}
