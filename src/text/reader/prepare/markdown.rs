//! The steps that find a Markdown table's short rule, and take the dressing off single cells.

use crate::grid::Size;
use crate::text::reader::lines::markup::{is_border, is_separator, words};
use crate::text::reader::{Source, Span, Spelling, grammar};

/// What Markdown puts on both sides of a cell to stress it, with the longer marks first.
const EMPHASES: [&[u8]; 5] = [b"**", b"__", b"*", b"_", b"`"];

/// Makes a border of each rule such as `|-|-|-|`, unless a board needs it as a row.
pub(super) fn widen_rules(source: &mut Source, given_size: Option<Size>) {
    if !source.get(source.whole()).contains(&b'|') {
        return;
    }
    let lines: Vec<Span> = source.lines().map(|line| source.trim(line)).collect();
    let has_bar = |line: &Span| source.get(*line).contains(&b'|');
    let mut stated_height = None;
    let mut rules = Vec::new();
    for table in lines.chunk_by(|above, below| has_bar(above) && has_bar(below)) {
        if let [line] = table {
            stated_height = height_on_size_line(source.get(*line)).or(stated_height);
            continue;
        }
        let height = given_size.map(|size| size.rows()).or(stated_height);
        rules.extend(rules_of(source, table, height));
    }
    for rule in rules {
        source.overwrite(rule, b'-');
    }
}

fn height_on_size_line(text: &[u8]) -> Option<usize> {
    let numbers: Option<Vec<usize>> = words(text).take(3).map(grammar::integer).collect();
    match numbers?[..] {
        [rows, _] if rows >= Size::MIN_SIDE => Some(rows),
        _ => None,
    }
}

/// The rules among two or more lines with bars, which may be several tables with no gap.
fn rules_of(source: &Source, lines: &[Span], height: Option<usize>) -> Vec<Span> {
    let second = source.get(lines[1]);
    if !is_rule(second) {
        return Vec::new();
    }
    let height = height.unwrap_or(words(second).count());
    // A table is a board and a rule, and perhaps a header. But two boards of two rows would
    // pass for a table with a header.
    let mut lengths = vec![height.saturating_add(1)];
    if height > 2 {
        lengths.push(height.saturating_add(2));
    }
    for length in lengths {
        let is_table = |table: &[Span]| table.len() == length && is_rule(source.get(table[1]));
        if lines.chunks(length).all(is_table) {
            return lines.chunks(length).map(|table| table[1]).collect();
        }
    }
    let is_needed = lines.len() < height || lines.len().is_multiple_of(height);
    if is_needed && !second.contains(&b':') {
        return Vec::new();
    }
    vec![lines[1]]
}

fn is_rule(text: &[u8]) -> bool {
    let is_drawn = text.iter().all(|byte| b"-|: \t".contains(byte));
    let cells = text.split(|&byte| byte == b'|');
    let bars = text.iter().filter(|&&byte| byte == b'|').count();
    let frame = usize::from(text.starts_with(b"|")) + usize::from(text.ends_with(b"|"));
    let with_hyphen = cells.filter(|cell| cell.contains(&b'-')).count();
    is_drawn && with_hyphen > 0 && with_hyphen + frame == bars + 1
}

/// Blanks the marks around stressed cells, such as `**X**`.
pub(super) fn blank_emphasis(source: &mut Source) {
    let whole = source.get(source.whole());
    if !whole.contains(&b'*') && !whole.contains(&b'|') {
        return;
    }
    let lines: Vec<Span> = source.lines().collect();
    for (index, &line) in lines.iter().enumerate() {
        let text = source.get(line);
        let is_bold_or_plain = |word: &[u8]| is_bold_word(word) || !word.contains(&b'*');
        // Outside a table, `**.**` is a row in two symbols.
        let marks = if text.contains(&b'|') {
            &EMPHASES[..]
        } else if words(text).all(is_bold_or_plain) {
            &EMPHASES[..1]
        } else {
            continue;
        };
        let has_several_cells =
            words(text).count() > 1 || text.split(|&own| own == b'|').count() > 3;
        if !has_several_cells || is_above_plain_table(source, &lines[index + 1..]) {
            continue;
        }
        for word in source.get_mut(line).split_mut(|&byte| is_separator(byte)) {
            if let Some(mark) = marks.iter().find(|mark| is_wrapped(word, mark)) {
                let end = word.len() - mark.len();
                word[..mark.len()].fill(b' ');
                word[end..].fill(b' ');
            }
        }
    }
}

fn is_bold_word(word: &[u8]) -> bool {
    is_wrapped(word, b"**") && word.iter().any(u8::is_ascii_alphanumeric)
}

fn is_wrapped(word: &[u8], mark: &[u8]) -> bool {
    let inner = word
        .strip_prefix(mark)
        .and_then(|rest| rest.strip_suffix(mark));
    inner.is_some_and(|inner| !inner.is_empty() && !inner.contains(&mark[0]))
}

/// Above a rule and a whole board with no stress, stressed numbers are the columns' names.
fn is_above_plain_table(source: &Source, below: &[Span]) -> bool {
    let Some((&rule, rows)) = below.split_first() else {
        return false;
    };
    if !is_border(source.get(rule)) {
        return false;
    }
    let rows = rows.iter().map(|&row| source.get(row));
    let mut rows =
        rows.take_while(|row| row.contains(&b'|') && !row.contains(&b'*') && !is_border(row));
    let Some(first) = rows.next() else {
        return false;
    };
    let width = first.iter().filter(|&&byte| byte == b'|').count() - 1;
    1 + rows.take(width).count() >= width
}

/// Rewrites each row of boxes, such as `[X][ ][X]`, as plain cells with `_` for an empty box.
pub(super) fn open_boxes(source: &mut Source) {
    let whole = source.get(source.whole());
    if !whole.contains(&b'[') && !whole.contains(&b'(') {
        return;
    }
    let lines: Vec<Span> = source.lines().collect();
    for line in lines {
        for own in boxes(source, line).unwrap_or_default() {
            let inner = own.part(1..own.len() - 1);
            let opening = if source.trim(inner).is_empty() {
                b'_'
            } else {
                b' '
            };
            source.overwrite(own.part(0..1), opening);
            source.overwrite(own.skip(own.len() - 1), b' ');
        }
    }
}

/// The boxes of a line that is two or more, or the empty boxes of a line that also has bare numbers.
/// `None` if a box holds several cells.
fn boxes(source: &Source, line: Span) -> Option<Vec<Span>> {
    let text = source.get(line);
    let mut boxes = Vec::new();
    let mut has_single_cell = false;
    let mut has_bare_number = false;
    let mut at = 0;
    while at < text.len() {
        let closing = match text[at] {
            b'[' => b']',
            b'(' => b')',
            b' ' | b'\t' | b'|' | b',' | b';' => {
                at += 1;
                continue;
            }
            b'0'..=b'9' | b'-' => {
                has_bare_number = true;
                at += 1;
                continue;
            }
            _ => return None,
        };
        let end = at + text[at..].iter().position(|&byte| byte == closing)?;
        let cell = text[at + 1..end].trim_ascii();
        if cell.iter().copied().any(is_separator) {
            return None;
        }
        // `[10][01]` is two rows.
        let is_number = grammar::number(cell).is_some() && !Spelling::any_nearly_spells_run(cell);
        if cell.len() <= 1 || is_number {
            has_single_cell = true;
        }
        boxes.push(line.part(at..end + 1));
        at = end + 1;
    }
    if has_bare_number {
        // A filled one, such as `(1)`, may head an exercise.
        boxes.retain(|own| source.trim(own.part(1..own.len() - 1)).is_empty());
        return Some(boxes);
    }
    (boxes.len() > 1 && has_single_cell).then_some(boxes)
}
