//! A picture or a worksheet that the user has asked for, and making it or its preview on a worker.

use std::sync::Arc;

use super::new_puzzles::NewPuzzles;
use crate::cancel::Cancel;
use crate::export::formats::{self, Fonts, Pixels};
use crate::export::{self, Format, SheetOptions, Subject, Worksheet};
use crate::picture::Drawing;
use crate::puzzles::Case;
use crate::window::document::Cases;
use crate::window::messages::Message;
use crate::window::work::{Effort, Task, WorkerFailure};

/// The longer side of a preview, in pixels.
const PREVIEW_SIDE: f32 = 900.0;
/// No first page holds more puzzles than this.
const MOST_ON_A_PAGE: usize = 30;

#[derive(Clone, Debug)]
pub(crate) enum Export {
    Picture {
        subject: Box<Subject>,
        title: String,
        format: Format,
    },
    Worksheet(Box<WorksheetOrder>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorksheetOrder {
    pub source: PuzzleSource,
    pub options: SheetOptions,
    /// An empty board like the one that was open.
    pub like_open: Case,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleSource {
    Open {
        cases: Cases,
        keeps_impossible: bool,
    },
    New(Box<NewPuzzles>),
}

/// A small picture of what would be exported.
#[derive(Debug)]
pub(crate) struct Preview {
    pub pixels: Pixels,
    /// How many pages a worksheet has.
    pub pages: Option<usize>,
    /// How many impossible boards a worksheet leaves out.
    pub left_out: usize,
    /// What a teacher should know of the boards that it keeps.
    pub warnings: Vec<String>,
}

impl Export {
    pub fn format(&self) -> Format {
        match self {
            Self::Picture { format, .. } => *format,
            Self::Worksheet(_) => Format::Pdf,
        }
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
            Self::Picture {
                subject,
                title,
                format,
            } => {
                if *format == Format::Gif {
                    export::check_playable(subject)?;
                }
                Ok(Preview {
                    pixels: export::picture_pixels(subject, title, scale, cancel)?,
                    pages: None,
                    left_out: 0,
                    warnings: Vec::new(),
                })
            }
            Self::Worksheet(order) => {
                let fonts = &mut Fonts::new();
                let worksheet = order.worksheet(MOST_ON_A_PAGE, cancel, |_, _| {})?;
                let (page, count) = worksheet.first_page(fonts, cancel)?;
                Ok(Preview {
                    pixels: formats::pixels(&page, scale(&page), fonts)?,
                    pages: Some(count),
                    left_out: worksheet.left_out(),
                    warnings: worksheet.warnings(),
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
        let options = self.options.clone();
        match &self.source {
            PuzzleSource::Open {
                cases,
                keeps_impossible,
            } => Ok(Worksheet::of_boards(
                cases.to_vec(),
                *keeps_impossible,
                options,
                cancel,
            )?),
            PuzzleSource::New(new) => {
                let cases = new.generate(options.gives_sum, needed, cancel, progress)?;
                Ok(Worksheet::of_new(cases, options))
            }
        }
    }
}

/// What the dialogs for exporting show and remember.
pub struct Previews {
    latest: Task<Result<Arc<Preview>, Message>>,
    /// For new puzzles. It is another one after each preview.
    pub next_seed: u64,
    /// What the dialog for a worksheet was last set to.
    pub latest_worksheet: Option<Box<WorksheetOrder>>,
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
