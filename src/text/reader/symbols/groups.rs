//! The text as groups of possible cells, before it is known which symbols are pieces.

use std::ops::ControlFlow;

use crate::text::reader::lines::SettingLine;
use crate::text::reader::lines::markup::{self, is_bracket, is_opening_bracket, is_separator};
use crate::text::reader::source::FOREIGN;
use crate::text::reader::{Source, Span, Symbol};

/// More cells than the largest board has. A longer group is cut, which bounds the memory.
const LONGEST_GROUP: usize = 500;

/// How much text makes one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Character,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub place: Span,
    /// `None` for text that cannot be a symbol.
    pub symbol: Option<Symbol>,
}

/// Shows `visit` each line, or each part of one between brackets and slashes, that has two cells
/// or more. In brackets, lines of one cell each make one group.
/// Only the first `most_lines` lines are walked.
pub(super) fn walk(
    source: &Source,
    unit: Unit,
    most_lines: usize,
    mut visit: impl FnMut(&[Token]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut group: Vec<Token> = Vec::new();
    let mut depth: usize = 0;
    for (line, text) in source.lines_with_text().take(most_lines) {
        // A pattern or a picture looks like rows.
        if SettingLine::parse(source, line).is_some() {
            continue;
        }
        let content = content(source, line, unit);
        let tokens_above = group.len();
        let mut word = String::new();
        let characters = text.chars().skip(content.start() - line.start());
        for (at, character) in (content.start()..content.end()).zip(characters) {
            let byte = source.get(Span::new(at..at + 1))[0];
            let ends_group = byte == b'/' || is_bracket(byte);
            if is_separator(byte) {
                end_word(&mut word, at, &mut group);
            } else {
                word.push(if byte == FOREIGN {
                    character
                } else {
                    char::from(byte)
                });
            }
            if unit == Unit::Character {
                end_word(&mut word, at + 1, &mut group);
            }
            if is_opening_bracket(byte) {
                depth += 1;
            } else if is_bracket(byte) {
                depth = depth.saturating_sub(1);
            }
            if ends_group || group.len() == LONGEST_GROUP {
                end_group(&mut group, &mut visit)?;
            }
        }
        end_word(&mut word, content.end(), &mut group);
        if depth == 0 || group.len() > tokens_above + 1 {
            end_group(&mut group, &mut visit)?;
        }
    }
    ControlFlow::Continue(())
}

fn end_word(word: &mut String, end: usize, group: &mut Vec<Token>) {
    if word.is_empty() {
        return;
    }
    group.push(Token {
        place: Span::new(end - word.chars().count()..end),
        symbol: Symbol::new(word),
    });
    word.clear();
}

fn end_group(
    group: &mut Vec<Token>,
    visit: &mut impl FnMut(&[Token]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if group.len() > 1 {
        visit(group)?;
    }
    group.clear();
    ControlFlow::Continue(())
}

/// The line without its label, variable and comment. A `#` may be a piece, so it starts a comment
/// only before a word.
fn content(source: &Source, line: Span, unit: Unit) -> Span {
    let mut content = markup::without_label(source, line);
    let text = source.get(content);
    for at in 0..text.len() {
        let starts_comment = match &text[at..] {
            [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
            [b'#', ..] if unit == Unit::Word => true,
            [b'#', b' ', first, second, ..] => {
                first.is_ascii_alphabetic() && second.is_ascii_alphabetic()
            }
            _ => false,
        };
        if starts_comment {
            content = content.part(0..at);
            break;
        }
    }
    markup::without_variable(source, content)
}

/// Whether the group is a part of a table's frame, such as `+---+`.
pub(super) fn is_border(source: &Source, tokens: &[Token]) -> bool {
    let last = tokens[tokens.len() - 1];
    markup::is_border(source.get(tokens[0].place.to(last.place)))
}
