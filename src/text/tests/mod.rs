//! The reader, on files as people write them.

mod forms;
mod games;
mod misread;
mod posted;
mod properties;
mod refusals;
mod symbols;
mod tables;

use super::*;
use crate::flip::Goal;
use crate::grid::Size;

const FLIP: &str = "bwwb\nbbwb\nbwwb\nbwww\n";
const ROWS: &str = "-1 -1 -1 -1\n-1 -1 -1 -1\n-1 5 13 12\n3 8 9 14\n";

fn read_text(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read(text.as_ref(), &Options::default())
}

fn spread(gap: &str) -> String {
    FLIP.replace('b', &format!("b{gap}"))
        .replace('w', &format!("w{gap}"))
        .replace(&format!("{gap}\n"), "\n")
}

fn bits(letters: &str) -> String {
    letters.replace('b', "1").replace('w', "0")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}
