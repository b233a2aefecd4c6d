//! Reading documents. All of this runs on a worker, and touches no session.

use std::path::{Path, PathBuf};

use super::FileState;
use super::pasted_path::pasted_path;
use crate::files::{self, ReadFailure};
use crate::judge::Problem;
use crate::puzzles::{Answer, Case, Kind, Puzzles};
use crate::text::reader::{self, Notice, Options};
use crate::window::document::{BytesHash, Cases, Content, Name, Origin};
use crate::window::editor::editable_text;
use crate::window::messages::Message;

/// Text to read, from a file or from the clipboard.
#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    Pasted(String),
}

impl Input {
    /// A file manager copies a file as its path.
    pub fn from_clipboard(text: String) -> Self {
        match pasted_path(&text) {
            Some(path) if path.is_file() => Self::File(path),
            _ => Self::Pasted(text),
        }
    }

    pub fn name(&self) -> Name {
        match self {
            Self::File(path) => Name::File(path.clone()),
            Self::Pasted(_) => Name::Pasted,
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>, ReadFailure> {
        match self {
            Self::File(path) => files::read(path),
            Self::Pasted(text) => files::read_stream(text.as_bytes()),
        }
    }
}

/// A document as the reader gave it.
#[derive(Debug)]
pub struct Opened {
    pub content: Content,
    pub notices: Vec<Notice>,
    pub has_rule_line: bool,
    pub is_exported_answers: bool,
}

/// What an input holds, as far as the reader can tell.
#[derive(Debug)]
pub enum Found {
    Puzzles(Opened),
    /// The input could not be read, or was refused.
    Problem(Message),
    /// It is no regular file, and was left unread.
    SpecialFile,
}

/// All that reading an input has found out.
#[derive(Debug)]
pub struct Inspection {
    pub state: FileState,
    pub found: Found,
    pub has_crlf: bool,
}

pub(super) fn inspect(input: &Input, options: Options, problem: Option<&Problem>) -> Inspection {
    let bytes = match input.bytes() {
        Ok(bytes) => bytes,
        Err(failure) => {
            let state = match failure {
                ReadFailure::Missing => FileState::Missing,
                _ => FileState::Unreadable,
            };
            return Inspection {
                state,
                found: Found::Problem(Message::NotRead(input.name(), failure)),
                has_crlf: false,
            };
        }
    };
    let mut found = open(input.name(), &bytes, Options::default());
    let cases = match &found {
        Found::Puzzles(opened) => Some(opened.content.cases.hash()),
        Found::Problem(_) | Found::SpecialFile => None,
    };
    // What the file holds for Save is what it gives by itself.
    if options != Options::default() {
        found = open(input.name(), &bytes, options);
    }
    if let Some(problem) = problem {
        found = open_for_problem(input.name(), &bytes, problem, found);
    }
    Inspection {
        state: FileState::Read {
            bytes: BytesHash::of(&bytes),
            cases,
        },
        found,
        has_crlf: bytes.windows(2).any(|pair| pair == b"\r\n"),
    }
}

fn open(name: Name, bytes: &[u8], options: Options) -> Found {
    let reading = match reader::read(bytes, &options) {
        Ok(reading) => reading,
        Err(refusal) => {
            return Found::Problem(Message::Refused(
                name,
                Box::new(refusal),
                editable_text(bytes),
            ));
        }
    };
    let cases = Cases::of(&reading.puzzles);
    Found::Puzzles(Opened {
        is_exported_answers: is_exported_answers(bytes, &cases),
        content: content_as_read(name, bytes, cases),
        notices: reading.notices,
        has_rule_line: reading.stated.has_any() || options.rules.is_some(),
    })
}

/// Reads a judge's input as the commands do. Any other text gives what the `usual` reading found,
/// unless that is a refusal with no remedy and the text begins as the judge's input does.
fn open_for_problem(name: Name, bytes: &[u8], problem: &Problem, usual: Found) -> Found {
    let misread = match problem.read(bytes) {
        Ok(input) => {
            let puzzles = Puzzles::with_rules_of(input.cases[0], &input.cases);
            return Found::Puzzles(Opened {
                content: content_as_read(name, bytes, Cases::of(&puzzles)),
                notices: Vec::new(),
                has_rule_line: true,
                is_exported_answers: false,
            });
        }
        Err(misread) => misread,
    };
    let begins_as_input = misread.excerpt().is_some_and(|excerpt| excerpt.line > 1);
    if let Found::Problem(Message::Refused(_, refusal, _)) = &usual
        && refusal.remedy().is_none()
        && begins_as_input
    {
        return Found::Problem(Message::Misread(name, Box::new(*problem), misread));
    }
    usual
}

fn content_as_read(name: Name, bytes: &[u8], cases: Cases) -> Content {
    let mut origin = Origin::new(name);
    origin.as_read = Some(cases.hash());
    if is_clean_form(bytes, &cases) {
        origin.clean_bytes = Some(BytesHash::of(bytes));
    }
    Content::new(cases, origin)
}

/// Whether saving the cases would write these bytes again, line ends aside.
fn is_clean_form(bytes: &[u8], cases: &Cases) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.trim_end().lines().eq(cases.text().lines()))
}

/// Reads a file that the user has not asked to open. A pipe or a device is left alone, since
/// reading it might never end, or take away what it holds.
pub(super) fn inspect_quietly(path: &Path) -> Inspection {
    if path.exists() && !path.is_file() {
        return Inspection {
            state: FileState::Unreadable,
            found: Found::SpecialFile,
            has_crlf: false,
        };
    }
    inspect(&Input::File(path.to_owned()), Options::default(), None)
}

/// Exported number answers read as puzzles too, but are nobody's work. Only the exact bytes that
/// Export writes count, since a user may type a full board as well.
fn is_exported_answers(bytes: &[u8], cases: &Cases) -> bool {
    let mut rest = bytes;
    for (index, case) in cases.iter().enumerate() {
        let Case::Numbers(board, _) = *case else {
            return false;
        };
        if board.empty_cells().next().is_some() {
            return false;
        }
        let printed = Answer::Board(board)
            .printed(Kind::Numbers, index)
            .to_string();
        match rest.strip_prefix(printed.as_bytes()) {
            Some(after) => rest = after,
            None => return false,
        }
    }
    rest.is_empty()
}
