//! A picture or a worksheet that the user has asked for, and making it or its preview on a worker.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::cancel::Cancel;
use crate::export::formats::{self, Fonts, Pixels};
use crate::export::{self, Format, Paper, Subject, Worksheet};
use crate::level::Level;
use crate::picture::Drawing;
use crate::puzzles::{self, Case, Difficulty, GenerateError, has_level};
use crate::window::document::Cases;
use crate::window::messages::Message;
use crate::window::work::{Effort, Task, WorkerFailure};

/// The longer side of a preview, in pixels.
const PREVIEW_SIDE: f32 = 900.0;
/// No first page holds more puzzles than this.
const MOST_ON_A_PAGE: usize = 30;
/// How often a puzzle that the worksheet already has is made again. Small boards have few.
const TRIES_FOR_A_NEW_PUZZLE: usize = 20;

#[derive(Clone, Debug)]
pub(crate) enum Export {
    Picture {
        subject: Box<Subject>,
        title: String,
        format: Format,
    },
    Worksheet(WorksheetOrder),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorksheetOrder {
    pub source: PuzzleSource,
    pub title: String,
    pub paper: Paper,
    pub has_key: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleSource {
    Open(Cases),
    New(Box<NewPuzzles>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NewPuzzles {
    /// The case whose size and rules they get.
    pub like: Case,
    pub count: usize,
    /// `None` asks for a mix, easiest first.
    pub level: Option<Level>,
    /// With it, the file has the very puzzles that the preview showed.
    pub seed: u64,
}

/// A small picture of what would be exported.
#[derive(Debug)]
pub(crate) struct Preview {
    pub pixels: Pixels,
    /// How many pages a worksheet has.
    pub pages: Option<usize>,
}

impl Export {
    pub fn format(&self) -> Format {
        match self {
            Self::Picture { format, .. } => *format,
            Self::Worksheet(_) => Format::Pdf,
        }
    }

    /// The same in another format; `None` if it cannot have that one.
    pub(crate) fn in_format(&self, other: Format) -> Option<Self> {
        let mut export = self.clone();
        match &mut export {
            Self::Picture { format, .. } if other != Format::Pdf => *format = other,
            Self::Worksheet(_) if other == Format::Pdf => {}
            _ => return None,
        }
        Some(export)
    }

    /// `progress` is told how many parts are done, and of how many.
    pub fn bytes(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<u8>, Message> {
        let bytes = match self {
            Self::Picture {
                subject,
                title,
                format,
            } => export::picture_file(subject, title, *format, cancel, progress)?,
            Self::Worksheet(order) => {
                let worksheet = order.worksheet(usize::MAX, cancel, &mut progress)?;
                worksheet.pdf(cancel, progress)?
            }
        };
        Ok(bytes)
    }

    pub fn preview(&self, cancel: &Cancel) -> Result<Preview, Message> {
        let scale = |drawing: &Drawing| PREVIEW_SIDE / drawing.width.max(drawing.height);
        match self {
            Self::Picture { subject, title, .. } => Ok(Preview {
                pixels: export::picture_pixels(subject, title, scale, cancel)?,
                pages: None,
            }),
            Self::Worksheet(order) => {
                let fonts = &mut Fonts::new();
                let worksheet = order.worksheet(MOST_ON_A_PAGE, cancel, |_, _| {})?;
                let (page, count) = worksheet.first_page(fonts, cancel)?;
                Ok(Preview {
                    pixels: formats::pixels(&page, scale(&page), fonts)?,
                    pages: Some(count),
                })
            }
        }
    }
}

impl WorksheetOrder {
    /// Only the first `needed` new puzzles are made. Empty boards stand in for the others, which
    /// gives the same pages.
    fn worksheet(
        &self,
        needed: usize,
        cancel: &Cancel,
        progress: impl FnMut(usize, usize),
    ) -> Result<Worksheet, Message> {
        let cases = match &self.source {
            PuzzleSource::Open(cases) => cases.to_vec(),
            PuzzleSource::New(new) => new.generate(needed, cancel, progress)?,
        };
        Ok(Worksheet {
            cases,
            title: self.title.trim().to_owned(),
            paper: self.paper,
            has_key: self.has_key,
        })
    }
}

impl NewPuzzles {
    fn generate(
        self,
        needed: usize,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<Case>, Message> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let mut cases = Vec::new();
        let mut seen = HashSet::new();
        let mut tries = 0;
        while cases.len() < self.count.min(needed) {
            progress(cases.len(), self.count);
            let difficulty = self.difficulty(cases.len());
            let case = match puzzles::generate(self.like, Some(difficulty), &mut rng, cancel) {
                Ok(case) => case,
                Err(GenerateError::Cancelled) => return Err(export::Error::Cancelled.into()),
                Err(error) => return Err(Message::NotGenerated(error)),
            };
            tries += 1;
            let is_new = seen.insert(case);
            if is_new || tries == TRIES_FOR_A_NEW_PUZZLE {
                cases.push(case);
                tries = 0;
            }
        }
        cases.resize(self.count, self.like);
        Ok(cases)
    }

    /// A mix gives an equal share to each level that these rules have.
    fn difficulty(self, index: usize) -> Difficulty {
        if let Some(level) = self.level {
            return Difficulty::at_most(level, self.like);
        }
        let mut levels = Level::ALL.to_vec();
        levels.retain(|&level| has_level(self.like, level));
        let level = levels.get(index * levels.len() / self.count);
        Difficulty::Level(level.copied().unwrap_or(Level::Easy))
    }
}

/// What the dialogs for exporting show and remember.
pub struct Previews {
    latest: Task<Result<Arc<Preview>, Message>>,
    /// For new puzzles. It is another one after each preview.
    pub next_seed: u64,
    /// What the dialog for a worksheet was last set to.
    pub latest_worksheet: Option<WorksheetOrder>,
}

impl Previews {
    pub fn new(seed: u64) -> Self {
        Self {
            latest: Task::NotAsked,
            next_seed: seed,
            latest_worksheet: None,
        }
    }

    pub fn start(&mut self, export: Export) {
        if let Export::Worksheet(order) = &export {
            self.latest_worksheet = Some(order.clone());
        }
        self.next_seed = self.next_seed.wrapping_add(1);
        self.latest = Task::start(Effort::Unbounded, move |cancel| {
            Ok(export.preview(cancel).map(Arc::new))
        });
    }

    /// `None` while it is being made.
    pub fn latest(&self) -> Option<&Result<Arc<Preview>, Message>> {
        self.latest.get()
    }

    pub fn is_working(&self) -> bool {
        self.latest.is_running()
    }

    pub fn poll(&mut self) -> Result<(), WorkerFailure> {
        self.latest.poll()
    }
}

/// Endings under which other programs would expect something that is not plain text.
const NOT_TEXT: [&str; 13] = [
    "png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "pdf", "doc", "docx", "pptx", "xlsx", "zip",
];

pub fn promises_other_format(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    NOT_TEXT
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}

/// A name's ending decides the format. A name with no such ending gets one.
pub fn fitted_to_name(export: &Export, path: PathBuf) -> Result<(Export, PathBuf), Message> {
    let format = export.format();
    if let Some(named) = Format::of_path(&path) {
        return match export.in_format(named) {
            Some(export) => Ok((export, path)),
            None => Err(Message::NeedsEnding(path, format)),
        };
    }
    let completed = path.with_added_extension(format.extension());
    // The dialog has not asked about replacing a file of the longer name.
    if completed.exists() {
        return Err(Message::NeedsEnding(path, format));
    }
    Ok((export.clone(), completed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::document::Preset;

    fn magic_squares(side: usize, needed: usize) -> Vec<Case> {
        let new = NewPuzzles {
            like: Preset::MagicSquare(side).empty_case(),
            count: 12,
            level: None,
            seed: 7,
        };
        new.generate(needed, &Cancel::default(), |_, _| {}).unwrap()
    }

    fn levels(cases: &[Case]) -> Vec<Level> {
        cases.iter().map(|&case| case.level().unwrap()).collect()
    }

    #[test]
    fn a_mix_has_different_puzzles_and_shares_them_among_the_levels_that_exist() {
        let large = magic_squares(4, 12);
        assert_eq!(levels(&large), Level::ALL.map(|level| [level; 4]).concat());
        let small = magic_squares(3, 12);
        assert_eq!(
            levels(&small),
            [[Level::Easy; 6], [Level::Medium; 6]].concat()
        );
        assert_eq!(small.iter().collect::<HashSet<_>>().len(), 12);
    }

    #[test]
    fn the_preview_starts_with_the_puzzles_of_the_file() {
        assert_eq!(magic_squares(4, 5)[..5], magic_squares(4, 12)[..5]);
    }
}
