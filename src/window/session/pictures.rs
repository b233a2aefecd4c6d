//! Pictures and worksheets: their preview, their file, and Copy as picture.

use std::path::PathBuf;
use std::sync::Arc;

use rand::Rng;

use super::job::{Job, JobOutcome};
use super::state::Session;
use crate::export::{Format, Subject};
use crate::window::exporting::{Export, Preview, WorksheetOrder, order as export};
use crate::window::message::{Message, Status, Work};
use crate::window::work::{Effort, Task};

impl Session {
    /// `None` while it is being made.
    pub fn preview(&self) -> Option<&Result<Arc<Preview>, Message>> {
        self.preview.get()
    }

    /// What the dialog for a worksheet was last set to.
    pub fn latest_worksheet(&self) -> Option<&WorksheetOrder> {
        self.latest_worksheet.as_ref()
    }

    /// For new puzzles. It is another one after each preview.
    pub fn next_seed(&self) -> u64 {
        self.next_seed
    }

    pub(super) fn start_preview(&mut self, export: Export) {
        if let Export::Worksheet(order) = &export {
            self.latest_worksheet = Some(order.clone());
        }
        self.next_seed = self.rng.next_u64();
        self.preview = Task::start(Effort::Unbounded, move |cancel| {
            let preview = export.preview(cancel)?;
            Ok(preview.map(Arc::new))
        });
    }

    pub(super) fn copy_picture(&mut self, subject: Box<Subject>, title: String) {
        self.forget_passing_messages();
        self.jobs.push(Job::start(Work::Drawing, move |cancel, _| {
            Ok(match export::pixels(&subject, &title, cancel)? {
                Ok(pixels) => JobOutcome::PictureToCopy(Arc::new(pixels)),
                Err(message) => JobOutcome::Stopped(message),
            })
        }));
    }

    pub(super) fn export(&mut self, export: &Export, path: PathBuf) {
        self.forget_passing_messages();
        let (export, path) = match fitted_to_name(export, path) {
            Ok(fitted) => fitted,
            Err(message) => return self.report(message),
        };
        let work = Work::Exporting(path.clone());
        self.jobs.push(Job::start(work, move |cancel, reporter| {
            let report = |done, total| reporter.report_or_cancel((done, total), cancel);
            Ok(match export.file(cancel, report)? {
                Ok(bytes) => JobOutcome::FileToWrite {
                    status: Status::Wrote(path.clone()),
                    path,
                    bytes,
                },
                Err(message) => JobOutcome::Stopped(message),
            })
        }));
    }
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
