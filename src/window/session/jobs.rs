//! Starting the jobs that the user asks for, and taking in their results.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::state::Session;
use crate::cancel::{Cancel, Cancelled};
use crate::export::formats::Pixels;
use crate::export::{Format, Subject};
use crate::judge::{self, Output};
use crate::puzzles::{Answer, Case, Kind};
use crate::window::checking::Check;
use crate::window::command::Request;
use crate::window::document::Content;
use crate::window::exporting::{Export, Preview, WorksheetOrder, order as export};
use crate::window::message::{Message, Status, Work};
use crate::window::new_puzzle::Placement;
use crate::window::storage::Input;
use crate::window::tab::Outcome;
use crate::window::work::{Effort, Progress, Reporter, Task, WorkerFailure};

pub(super) struct Job {
    pub work: Work,
    /// The tab that it is for.
    pub tab: Kind,
}

pub(super) enum JobOutcome {
    Generated(Vec<Case>, Placement),
    Checked(Box<Check>),
    /// With what to say once it is written.
    FileToWrite(PathBuf, Vec<u8>, Status),
    PictureToCopy(Arc<Pixels>),
    Stopped(Message),
}

impl Session {
    /// The work that the user has asked for most recently, and how far it has come.
    pub fn work(&self) -> Option<(Work, Progress)> {
        match self.jobs.latest() {
            Some((job, progress)) => Some((job.work.clone(), progress)),
            None => Some((self.storage.work()?, (0, 0))),
        }
    }

    /// A write cannot be cancelled, since it may have reached the disk already.
    pub fn can_cancel(&self) -> bool {
        self.jobs.latest().is_some() || self.storage.is_opening()
    }

    pub(super) fn cancel(&mut self) {
        if !self.can_cancel() {
            return;
        }
        match self.jobs.latest() {
            Some(_) => self.jobs.cancel_latest(),
            None => self.storage.cancel_opening(),
        }
        self.messages.status = Some(Status::Cancelled);
    }

    pub(super) fn collect_jobs(&mut self) {
        for (job, result) in self.jobs.collect() {
            self.has_changed = true;
            match result {
                Ok(JobOutcome::Generated(cases, placement)) => {
                    self.take_generated(job.tab, cases, placement)
                }
                Ok(JobOutcome::Checked(check)) => {
                    self.shown = job.tab;
                    self.change_tab(job.tab, |tab| {
                        tab.start_check(*check);
                        Outcome::Done
                    });
                }
                Ok(JobOutcome::FileToWrite(path, bytes, status)) => {
                    self.storage.export(path, bytes, status)
                }
                Ok(JobOutcome::PictureToCopy(pixels)) => {
                    self.requests.push(Request::CopyPicture(pixels));
                    self.messages.status = Some(Status::CopiedPicture);
                }
                Ok(JobOutcome::Stopped(message)) => self.messages.report(message),
                Err(failure) => {
                    if matches!(job.work, Work::Exporting(_)) {
                        self.storage.note_missed_write();
                    }
                    self.messages.report(Message::WorkerFailed(failure));
                }
            }
        }
    }

    /// Check my output.
    pub(super) fn check(&mut self, tab: Kind, input: Input) {
        self.messages.forget_passing();
        self.jobs.cancel(|job| job.work == Work::Checking);
        let content = self.tabs[tab].content().clone();
        let known = self.tabs[tab].answers().list().to_vec();
        let options = self.tabs[tab].modes().test.judging.clone();
        self.jobs.start(
            Job {
                work: Work::Checking,
                tab,
            },
            move |cancel, reporter| {
                let output = match input.bytes() {
                    Ok(bytes) => Output::read(&bytes),
                    Err(failure) => {
                        return Ok(JobOutcome::Stopped(Message::NotRead(input.name(), failure)));
                    }
                };
                let answers = answer_all(&content.cases, &known, cancel, reporter)?;
                let report = judge::compare(&content.cases, &answers, &output, &options);
                let check = Check::new(input.name(), report, &content);
                Ok(JobOutcome::Checked(Box::new(check)))
            },
        );
    }

    /// What `solve` prints, into a file.
    pub(super) fn export_answers(&mut self, content: Content, path: PathBuf) {
        if promises_other_format(&path) {
            return self.messages.report(Message::NotATextName(path));
        }
        let cases = content.cases;
        let tab = cases.kind();
        let mut known = Vec::new();
        if self.tabs[tab].content().cases == cases {
            known = self.tabs[tab].answers().list().to_vec();
        }
        let work = Work::Exporting(path.clone());
        self.jobs.start(Job { work, tab }, move |cancel, reporter| {
            let answers = answer_all(&cases, &known, cancel, reporter)?;
            let mut text = String::new();
            for (index, answer) in answers.iter().enumerate() {
                text.push_str(&answer.printed(tab, index).to_string());
            }
            let status = Status::Exported {
                answers: answers.len(),
                path: path.clone(),
            };
            Ok(JobOutcome::FileToWrite(path, text.into_bytes(), status))
        });
    }

    pub(super) fn copy_picture(&mut self, subject: Box<Subject>, title: String) {
        self.messages.forget_passing();
        self.jobs.start(
            Job {
                work: Work::Drawing,
                tab: self.shown,
            },
            move |cancel, _| {
                Ok(match export::pixels(&subject, &title, cancel)? {
                    Ok(pixels) => JobOutcome::PictureToCopy(Arc::new(pixels)),
                    Err(message) => JobOutcome::Stopped(message),
                })
            },
        );
    }

    pub(super) fn export(&mut self, export: &Export, path: PathBuf) {
        let (export, path) = match fitted_to_name(export, path) {
            Ok(fitted) => fitted,
            Err(message) => return self.messages.report(message),
        };
        let work = Work::Exporting(path.clone());
        self.jobs.start(
            Job {
                work,
                tab: self.shown,
            },
            move |cancel, reporter| {
                let report = |done, total| reporter.report_or_cancel((done, total), cancel);
                Ok(match export.file(cancel, report)? {
                    Ok(bytes) => JobOutcome::FileToWrite(path.clone(), bytes, Status::Wrote(path)),
                    Err(message) => JobOutcome::Stopped(message),
                })
            },
        );
    }

    // SEAM
    pub fn preview(&self) -> Option<&Result<Arc<Preview>, Message>> {
        self.previews.latest()
    }
    pub fn latest_worksheet(&self) -> Option<&WorksheetOrder> {
        self.previews.latest_worksheet.as_ref()
    }
    pub fn next_seed(&self) -> u64 {
        self.previews.next_seed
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
            let preview = export.preview(cancel)?;
            Ok(preview.map(Arc::new))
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

/// Every case's answer, using those that are known already.
fn answer_all(
    cases: &[Case],
    known: &[Option<Answer>],
    cancel: &Cancel,
    reporter: &Reporter<Progress>,
) -> Result<Vec<Answer>, Cancelled> {
    let mut answers = Vec::with_capacity(cases.len());
    for (index, case) in cases.iter().enumerate() {
        if let Some(&Some(answer)) = known.get(index) {
            answers.push(answer);
        } else {
            reporter.report((index, cases.len()))?;
            answers.push(case.try_answer(cancel)?);
        }
    }
    Ok(answers)
}

/// Endings under which other programs would expect something that is not plain text.
const NOT_TEXT: [&str; 13] = [
    "png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "pdf", "doc", "docx", "pptx", "xlsx", "zip",
];

fn promises_other_format(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    NOT_TEXT
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}

/// A name's ending decides the format. A name with no such ending gets one.
fn fitted_to_name(export: &Export, path: PathBuf) -> Result<(Export, PathBuf), Message> {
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
