//! Opening, saving, exporting and checking.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::jobs::{Outcome, Work};
use super::{Session, on_tab};
use crate::files;
use crate::judge::Output;
use crate::model::check::Check;
use crate::model::document::{Content, Origin};
use crate::model::{EXAMPLES, FileCommand, Message, PathQuestion, Purpose, Puzzle, Request};
use crate::puzzles::{Answer, Kind};
use crate::text::{self, Options, ReadError};
use crate::words::{counted, sentence};

/// Text to read, from a file or from the clipboard.
enum Input {
    File(PathBuf),
    Pasted(&'static str, String),
}

impl Input {
    fn name(&self) -> String {
        match self {
            Self::File(path) => files::name(path),
            Self::Pasted(name, _) => (*name).into(),
        }
    }

    fn path(&self) -> Option<PathBuf> {
        let Self::File(path) = self else { return None };
        Some(path.clone())
    }

    /// A file manager copies a file as its path.
    fn pasted(name: &'static str, text: String) -> Self {
        let path = Path::new(text.trim());
        if path.is_absolute() && path.is_file() {
            Self::File(path.into())
        } else {
            Self::Pasted(name, text)
        }
    }

    fn bytes(self) -> Result<Vec<u8>, ReadError> {
        match self {
            Self::File(path) => files::read(&path),
            Self::Pasted(_, text) => text::check_length(text.len()).map(|()| text.into_bytes()),
        }
    }
}

impl Session {
    pub(super) fn allows_file(&self, command: &FileCommand) -> bool {
        *command != FileCommand::Reload || on_tab!(self, |tab| tab.content().origin.path.is_some())
    }

    pub(super) fn file(&mut self, command: FileCommand) -> Option<Request> {
        let origin = on_tab!(self, |tab| tab.content().origin.clone());
        match command {
            FileCommand::Choose(purpose) => return Some(self.ask_for_path(purpose, &origin)),
            FileCommand::Chosen(purpose, path) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                match purpose {
                    Purpose::Open => self.open(Input::File(path)),
                    Purpose::Check(kind) => self.check(kind, Input::File(path)),
                    Purpose::SaveAs(kind) => self.save(kind, path),
                    Purpose::Export(kind) => self.export(kind, path),
                }
            }
            FileCommand::Save => match origin.path.clone().filter(|_| may_overwrite(&origin)) {
                Some(path) => self.save(self.shown, path),
                None => {
                    self.status = origin.path.is_some().then(|| {
                        let why = if origin.fingerprint.is_some() {
                            "has changed on disk"
                        } else {
                            "has a layout of its own"
                        };
                        format!("{} {why}, so Save asks for a name", origin.name)
                    });
                    return Some(self.ask_for_path(Purpose::SaveAs(self.shown), &origin));
                }
            },
            FileCommand::Reload => match origin.path? {
                path if path.exists() => self.open(Input::File(path)),
                path => self.note_outdated(self.shown, &path),
            },
            FileCommand::Paste(text) if on_tab!(self, |tab| tab.check().is_none()) => {
                self.open(Input::pasted("Pasted text", text));
            }
            FileCommand::Paste(text) | FileCommand::PasteOutput(text) => {
                self.check(self.shown, Input::pasted("Pasted output", text));
            }
            FileCommand::Example(index) => {
                let example = EXAMPLES.get(index)?;
                self.forget_messages();
                self.shown = example.kind;
                on_tab!(&mut self, example.kind, |tab| tab
                    .replace(example.content()));
            }
        }
        None
    }

    fn ask_for_path(&self, purpose: Purpose, origin: &Origin) -> Request {
        let near = origin.path.as_ref().or(self.recent.first());
        let stem = origin
            .path
            .as_ref()
            .and_then(|path| path.file_stem())
            .map(|stem| stem.to_string_lossy());
        let name = match (purpose, stem) {
            (Purpose::Open | Purpose::Check(_), _) => String::new(),
            (Purpose::Export(kind), stem) => {
                format!("{}-answers.out", stem.as_deref().unwrap_or(kind.name()))
            }
            (Purpose::SaveAs(kind), None) => format!("{}.in", kind.name()),
            (Purpose::SaveAs(_), Some(stem)) => format!("{stem}-copy.in"),
        };
        let folder = near
            .and_then(|path| path.parent())
            .filter(|folder| folder.is_dir())
            .map(Path::to_owned);
        Request::Path(PathQuestion {
            purpose,
            folder,
            name,
        })
    }

    fn open(&mut self, input: Input) {
        let name = input.name();
        self.start_job(Work::Reading, format!("Reading {name}"), move |_| {
            let path = input.path();
            let refusal = |error| Message::refusal(&name, &error);
            let bytes = input.bytes().map_err(refusal)?;
            let text::Reading { puzzles, notices } =
                text::read(&bytes, &Options::default()).map_err(refusal)?;
            let is_clean =
                text::write(&puzzles).as_bytes().trim_ascii_end() == bytes.trim_ascii_end();
            let (unsaved, fingerprint) = (path.is_none(), is_clean.then(|| fingerprint(&bytes)));
            Ok(Outcome::Boards {
                puzzles,
                origin: Origin {
                    name,
                    path,
                    fingerprint,
                },
                unsaved,
                notices,
            })
        });
    }

    fn check(&mut self, kind: Kind, input: Input) {
        let (name, path) = (input.name(), input.path());
        on_tab!(&mut self, kind, |tab| {
            let content = tab.content().clone();
            self.start_job(Work::Reading, format!("Reading {name}"), move |_| {
                let output = input
                    .bytes()
                    .and_then(|bytes| Output::read(&bytes, content.cases()));
                let output = output.map_err(|error| Message::refusal(&name, &error))?;
                Ok(Outcome::Checked(
                    kind,
                    Check::new(name, path, output, content.version()),
                ))
            });
        });
    }

    /// Finds out whether a restored document still is what its file holds.
    pub(super) fn compare_with_file<P: Puzzle>(&mut self, content: Content<P>) {
        let Some(path) = content.origin.path.clone() else {
            return;
        };
        self.start_job(
            Work::Comparing,
            format!("Reading {}", content.origin.name),
            move |_| {
                let holds = |bytes: Vec<u8>| {
                    if content.is_unsaved() {
                        content
                            .origin
                            .fingerprint
                            .is_none_or(|expected| fingerprint(&bytes) == expected)
                    } else {
                        text::read(&bytes, &Options::default())
                            .is_ok_and(|read| read.puzzles == content.puzzles())
                    }
                };
                let is_same = path.is_file() && files::read(&path).is_ok_and(holds);
                Ok(if is_same {
                    Outcome::Nothing
                } else {
                    Outcome::Outdated(P::KIND, path)
                })
            },
        );
    }

    /// The open boards are now the only copy, so they count as unsaved.
    pub(super) fn note_outdated(&mut self, kind: Kind, path: &Path) {
        if on_tab!(&mut self, kind, |tab| tab.content().origin.path.as_deref()
            == Some(path))
        {
            on_tab!(&mut self, kind, |tab| tab.mark_unsaved());
            let (what, advice) = if path.exists() {
                ("has changed", "F5 reads it again")
            } else {
                ("is gone", "Save writes it again")
            };
            let text = format!("The {kind} tab keeps the boards that it had. {advice}.");
            self.report(Message::notice(
                format!("{} {what}", files::name(path)),
                text,
            ));
        }
    }

    fn save(&mut self, kind: Kind, path: PathBuf) {
        self.forget_messages();
        let text = on_tab!(&mut self, kind, |tab| tab.content().text());
        let fits =
            text::check_length(text.len()).map_err(|error| not_written(&path, &error.to_string()));
        if let Err(failure) = fits.and_then(|()| write(&path, &text)) {
            return self.report(failure);
        }
        let origin = Origin {
            name: files::name(&path),
            path: Some(path),
            fingerprint: Some(fingerprint(text.as_bytes())),
        };
        self.status = Some(format!("Saved {}", origin.name));
        self.remember(&origin);
        on_tab!(&mut self, kind, |tab| tab.mark_saved(origin));
    }

    fn export(&mut self, kind: Kind, path: PathBuf) {
        on_tab!(&mut self, kind, |tab| {
            let (content, known) = (tab.content().clone(), tab.answers().list().to_vec());
            self.export_answers(content, known, path);
        });
    }

    fn export_answers<P: Puzzle>(
        &mut self,
        content: Content<P>,
        known: Vec<Option<Answer>>,
        path: PathBuf,
    ) {
        self.start_job(
            Work::Exporting,
            format!("Exporting {}", files::name(&path)),
            move |cancel| {
                let mut text = String::new();
                for (index, (case, known)) in content.cases().zip(known).enumerate() {
                    let answer = known.unwrap_or_else(|| case.answer(cancel));
                    if cancel.is_cancelled() {
                        return Ok(Outcome::Nothing);
                    }
                    let _ = write!(text, "{}", answer.printed(P::KIND, index));
                }
                write(&path, &text)?;
                Ok(Outcome::Done(format!(
                    "Exported {} to {}",
                    counted(content.boards().len(), "answer"),
                    files::name(&path)
                )))
            },
        );
    }
}

/// Only a file that was in the clean form, and is as it was read, loses nothing to a save.
fn may_overwrite(origin: &Origin) -> bool {
    origin
        .path
        .as_ref()
        .zip(origin.fingerprint)
        .is_some_and(|(path, expected)| {
            !path.exists()
                || path.is_file()
                    && files::read(path).is_ok_and(|bytes| fingerprint(&bytes) == expected)
        })
}

/// FNV-1a. The saved state keeps it, so unlike the standard hasher it must never change.
fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn write(path: &Path, text: &str) -> Result<(), Message> {
    files::write(path, text.as_bytes()).map_err(|error| not_written(path, &files::reason(&error)))
}

fn not_written(path: &Path, reason: &str) -> Message {
    let text = format!(
        "{} Nothing at {} was changed.",
        sentence(reason),
        files::shown(path)
    );
    Message::error(format!("{} was not written", files::name(path)), text)
}
