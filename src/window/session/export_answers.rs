//! Export answers: what `solve` prints, into a file.

use std::path::{Path, PathBuf};

use super::job::{Job, JobOutcome, answer_all};
use super::state::Session;
use crate::puzzles::Answer;
use crate::window::document::Content;
use crate::window::message::{Message, Status, Work};

/// Endings under which other programs would expect something that is not plain text.
const NOT_TEXT: [&str; 13] = [
    "png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "pdf", "doc", "docx", "pptx", "xlsx", "zip",
];

impl Session {
    pub(super) fn export_answers(&mut self, content: Content, path: PathBuf) {
        self.forget_passing_messages();
        if promises_other_format(&path) {
            return self.report(Message::NotATextName(path));
        }
        let known = self.known_answers(&content);
        let cases = content.cases;
        let work = Work::Exporting(path.clone());
        let job = Job::start(work, move |cancel, reporter| {
            let answers = answer_all(&cases, &known, cancel, reporter)?;
            let mut text = String::new();
            for (index, answer) in answers.iter().enumerate() {
                text.push_str(&answer.printed(cases.kind(), index).to_string());
            }
            Ok(JobOutcome::FileToWrite {
                status: Status::Exported {
                    answers: answers.len(),
                    path: path.clone(),
                },
                path,
                bytes: text.into_bytes(),
            })
        });
        self.jobs.push(job);
    }

    /// The tab's answers, if it still holds these cases.
    pub(super) fn known_answers(&self, content: &Content) -> Vec<Option<Answer>> {
        let tab = self.tab_of(content.cases.kind());
        if tab.content().cases == content.cases {
            return tab.answers().list().to_vec();
        }
        Vec::new()
    }
}

fn promises_other_format(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    NOT_TEXT
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}
