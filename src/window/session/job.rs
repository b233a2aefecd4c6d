//! One piece of work in the background that the user has asked for, and what it can end with.

use std::path::PathBuf;
use std::sync::Arc;

use crate::cancel::{Cancel, Cancelled};
use crate::export::formats::Pixels;
use crate::puzzles::{Answer, Case, Kind};
use crate::window::checking::Check;
use crate::window::document::CasesHash;
use crate::window::message::{Message, Status, Work};
use crate::window::new_puzzle::Placement;
use crate::window::work::{Reporter, Worker};

/// How many parts of a job are done, and of how many.
pub(super) type Progress = (usize, usize);

/// Work that the user has asked for, and may cancel.
pub(super) struct Job {
    pub work: Work,
    /// For a job that an edit makes pointless, the cases that it was started on.
    pub depends_on: Option<(Kind, CasesHash)>,
    pub progress: Progress,
    pub worker: Worker<JobOutcome, Progress>,
}

pub(super) enum JobOutcome {
    Generated(Kind, Vec<Case>, Placement),
    Checked(Kind, Box<Check>),
    FileToWrite {
        path: PathBuf,
        bytes: Vec<u8>,
        /// What to say once it is written.
        status: Status,
    },
    PictureToCopy(Arc<Pixels>),
    Stopped(Message),
}

impl Job {
    pub fn start(
        work: Work,
        run: impl FnOnce(&Cancel, &Reporter<Progress>) -> Result<JobOutcome, Cancelled> + Send + 'static,
    ) -> Self {
        Self {
            work,
            depends_on: None,
            progress: (0, 0),
            worker: Worker::start(run),
        }
    }
}

/// Every case's answer, using those that are known already.
pub(super) fn answer_all(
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
