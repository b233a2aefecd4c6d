//! The step that marks each `.` among pieces as a hole, in a text that has a `holes:` line.

use crate::text::reader::lines::SettingLine;
use crate::text::reader::lines::markup::{self, is_separator};
use crate::text::reader::source::HOLE;
use crate::text::reader::{Source, Span};

/// Without the line, a `.` may be a colour, an empty number cell or a typo.
pub(super) fn mark_holes(source: &mut Source) {
    // No row of a long plain file has a colon.
    if !source.get(source.whole()).contains(&b':') {
        return;
    }
    let states_holes = |line| SettingLine::parse(source, line).is_some_and(SettingLine::is_holes);
    if !source.lines().any(states_holes) {
        return;
    }
    let lines: Vec<Span> = source.lines().collect();
    for line in lines {
        if SettingLine::parse(source, line).is_some() {
            continue;
        }
        let row = markup::without_label(source, line);
        let text = source.get_mut(row);
        for word in text.split_mut(|&byte| is_separator(byte)) {
            // A run with a typo is still a run, so that the typo is refused at its place.
            let cells = word.iter().filter(|byte| b"bw01.".contains(byte)).count();
            if 2 * cells > word.len() {
                for point in word.iter_mut().filter(|byte| **byte == b'.') {
                    *point = HOLE;
                }
            }
        }
    }
}
