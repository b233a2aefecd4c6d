//! Errors, notices and the state of work.

use std::path::Path;

use crate::files::words::{read_failure, write_failure};
use crate::files::{self, WriteFailure};
use crate::flip::GameError;
use crate::judge::problems::words as problems;
use crate::language::quoting::escaped;
use crate::language::{say, sentence, with_commas};
use crate::puzzles::words::numbering;
use crate::text::reader::{MAX_BYTES, Notice, Remedy, words as reading};
use crate::window::boards::words::tab_name;
use crate::window::document::words::document_name;
use crate::window::document::{Name, UnfitRules};
use crate::window::messages::{Loss, Message, Status, UnusableState, Work};
use crate::window::storage::{MOST_KEPT_CASES, MOST_KEPT_ENTRIES, Storage};
use crate::window::work::WorkerFailure;

/// How many dropped entries of Bring back a message names.
const MOST_NAMES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Notice,
    Error,
}

pub struct WordedMessage {
    pub tone: Tone,
    pub title: String,
    pub text: String,
}

/// The storage tells whether a file that a message names is still open.
pub fn message(message: &Message, storage: &Storage) -> WordedMessage {
    let is_open = |kind, path: &Path| storage.content(kind).origin.path() == Some(path);
    let worded = |tone, title, text| WordedMessage { tone, title, text };
    let notice = |title, text| worded(Tone::Notice, title, text);
    let error = |title, text| worded(Tone::Error, title, text);
    let not_opened = |name: &Name| say!("message-not-opened", name = document_name(name));
    let not_written = |path: &Path| say!("message-not-written", name = files::name(path));
    match message {
        Message::NotRead(name, failure) => {
            error(not_opened(name), sentence(&read_failure(failure)))
        }
        Message::Refused(name, refusal, _) => error(
            not_opened(name),
            sentence(&reading::refusal_without_flag(refusal)),
        ),
        Message::Misread(name, problem, misread) => error(
            not_opened(name),
            sentence(&problems::misread(problem, misread)),
        ),
        Message::ReadWithNotices(name, notices) => {
            let lines: Vec<String> = notices.iter().map(reading_notice).collect();
            notice(
                say!("message-read-with-notes", name = document_name(name)),
                lines.join("\n"),
            )
        }
        Message::RulesDoNotFit(UnfitRules::Game(why, size)) => {
            let text = match why {
                GameError::TooManyQuietSets { .. } => say!("misfit-press", size = *size),
                GameError::NoPieces => say!("misfit-no-pieces"),
                // Edits crop the wiring, so they do not lead here.
                GameError::OffBoard(_) | GameError::TurnsHole { .. } => why.to_string(),
            };
            error(say!("misfit-title"), text)
        }
        Message::RulesDoNotFit(UnfitRules::Numbering(numbers, size)) => error(
            say!("misfit-title"),
            say!(
                "misfit-numbering",
                size = *size,
                numbers = numbering(*numbers, *size)
            ),
        ),
        Message::MarkReadAsEmpty(mark) => notice(
            say!("message-mark-title", mark = *mark),
            say!("message-mark-text", mark = *mark),
        ),
        Message::NotExported(cause) => error(
            say!("message-not-exported"),
            sentence(&crate::export::words::error(cause)),
        ),
        Message::NeedsEnding(path, format) => error(
            not_written(path),
            say!("message-needs-ending", ending = format.extension()),
        ),
        Message::SeveralDropped { count, first } => notice(
            say!("dropped-several", count = *count),
            say!("dropped-first-read", name = files::name(first)),
        ),
        Message::NotWritten(path, failure) => {
            error(not_written(path), nothing_changed(path, failure))
        }
        Message::TooLargeToSave(path) => error(
            not_written(path),
            say!("message-too-large", mebibytes = MAX_BYTES >> 20),
        ),
        Message::NotATextName(path) => error(not_written(path), say!("message-not-a-text-name")),
        Message::FileChanged(kind, path) if !is_open(*kind, path) => notice(
            say!("message-changed", name = files::name(path)),
            say!("message-in-bring-back", tab = tab_name(*kind)),
        ),
        Message::FileGone(kind, path) if !is_open(*kind, path) => notice(
            say!("message-gone", name = files::name(path)),
            say!("message-in-bring-back", tab = tab_name(*kind)),
        ),
        Message::FileChanged(kind, path) => notice(
            say!("message-changed", name = files::name(path)),
            say!("message-changed-text", tab = tab_name(*kind)),
        ),
        Message::FileGone(kind, path) => notice(
            say!("message-gone", name = files::name(path)),
            say!("message-gone-text", tab = tab_name(*kind)),
        ),
        Message::Cancelled => notice(say!("status-cancelled"), String::new()),
        Message::NotGenerated(why) => error(
            say!("message-no-puzzle"),
            sentence(&crate::puzzles::words::not_generated(why)),
        ),
        Message::BringBackFull(names) => error(say!("message-kept-full"), dropped_entries(names)),
        Message::OtherWindowsWorkKept => notice(
            say!("message-other-window"),
            say!("message-other-window-text"),
        ),
        Message::OtherWindowsFileChanged(path) => notice(
            say!("message-other-window-file", name = files::name(path)),
            say!("message-other-window-file-text"),
        ),
        Message::StateSetAside(path, why) => {
            error(say!("message-set-aside"), unusable_state(path, why))
        }
        Message::NotRestored(name, folder) => error(
            say!("message-not-restored", name = document_name(name)),
            say!("message-not-restored-text", path = files::shown(folder)),
        ),
        Message::StateNotRead(path, failure) => {
            let reason = read_failure(failure);
            let path = files::shown(path);
            let text = say!("message-state-not-read-text", path = path, reason = reason);
            error(say!("message-state-not-read"), text)
        }
        Message::StateNotWritten(path, failure) => {
            let reason = write_failure(failure);
            let path = files::shown(path);
            let text = say!("message-state-not-kept-text", path = path, reason = reason);
            error(say!("message-state-not-kept"), text)
        }
        Message::NoChineseFont => notice(
            say!("message-no-chinese-font"),
            say!("message-no-chinese-font-text"),
        ),
        Message::StateWriteSlow => {
            error(say!("message-state-slow"), say!("message-state-slow-text"))
        }
        Message::WorkerFailed(failure) => {
            error(say!("message-worker-failed"), worker_failure(failure))
        }
    }
}

/// The label of a message's button.
pub fn remedy(remedy: Remedy) -> String {
    match remedy {
        Remedy::SwapColours { .. } => say!("remedy-swap-colours"),
        Remedy::Goal(goal) => say!("remedy-goal", goal = goal.name()),
        Remedy::Diagonals => say!("remedy-diagonals"),
        Remedy::AnyNumbers { diagonals: false } => say!("offer-any-numbers"),
        Remedy::AnyNumbers { diagonals: true } => say!("offer-school-square"),
    }
}

/// The window has words of its own for the notices about the goal.
pub fn reading_notice(notice: &Notice) -> String {
    match notice {
        Notice::OnlyBits { goal } => say!("message-only-bits", goal = goal.name()),
        Notice::GoalMatters { goal } => say!("message-goal-matters", goal = goal.name()),
        _ => reading::notice_without_flag(notice),
    }
}

fn nothing_changed(path: &Path, failure: &WriteFailure) -> String {
    let reason = sentence(&write_failure(failure));
    say!(
        "message-write-changed-nothing",
        reason = reason,
        path = files::shown(path)
    )
}

fn dropped_entries(names: &[Name]) -> String {
    let mut shown: Vec<String> = names.iter().take(MOST_NAMES).map(document_name).collect();
    if names.len() > MOST_NAMES {
        shown.push("…".into());
    }
    say!(
        "message-kept-full-text",
        entries = MOST_KEPT_ENTRIES,
        cases = MOST_KEPT_CASES,
        count = names.len(),
        names = with_commas(&shown)
    )
}

fn unusable_state(path: &Path, why: &UnusableState) -> String {
    let path = files::shown(path);
    let detail = match why {
        UnusableState::Newer(format) => {
            return say!("message-state-newer", format = *format, path = path);
        }
        UnusableState::BoardsMissing => return say!("message-state-incomplete", path = path),
        UnusableState::BoardsNotRead(failure) => {
            let reason = read_failure(failure);
            return say!(
                "message-state-boards-not-read",
                reason = reason,
                path = path
            );
        }
        UnusableState::NotJson(detail) => escaped(detail.chars().take(120)),
        UnusableState::BoardsRefused(refusal) => reading::refusal(refusal),
    };
    say!("message-state-damaged", detail = detail, path = path)
}

fn worker_failure(failure: &WorkerFailure) -> String {
    match failure {
        WorkerFailure::NotStarted(reason) => say!("message-worker-not-started", reason = reason),
        WorkerFailure::Crashed(None) => say!("message-worker-crashed"),
        WorkerFailure::Crashed(Some(detail)) => {
            say!(
                "message-worker-crashed-with",
                detail = escaped(detail.chars().take(200))
            )
        }
    }
}

pub fn status(status: &Status) -> String {
    match status {
        Status::Saved(path) => say!("status-saved", name = files::name(path)),
        Status::Exported { answers, path } => {
            say!(
                "status-exported",
                count = *answers,
                name = files::name(path)
            )
        }
        Status::NeedsNameAsFileChanged(path) => {
            say!("status-asks-changed", name = files::name(path))
        }
        Status::NeedsNameToKeepLayout(path) => {
            say!("status-asks-unclean", name = files::name(path))
        }
        Status::CopiedBoard => say!("status-copied-board"),
        Status::CopiedAnswer => say!("status-copied-answer"),
        Status::Wrote(path) => say!("status-wrote", name = files::name(path)),
        Status::CopiedPicture => say!("status-copied-picture"),
        Status::CopiedInput => say!("status-copied-input"),
        Status::Cancelled => say!("status-cancelled"),
    }
}

pub fn work(work: &Work) -> String {
    match work {
        Work::Reading(name) => say!("work-reading", name = document_name(name)),
        Work::Saving => say!("work-saving"),
        Work::Exporting(path) => say!("work-exporting", name = files::name(path)),
        Work::Drawing => say!("work-drawing"),
        Work::Checking => say!("work-checking"),
        Work::Generating => say!("work-generating"),
    }
}

pub fn loss(loss: Loss) -> String {
    match loss {
        Loss::UnsavedWork => say!("loss-unsaved-work"),
        Loss::UnfinishedWrite => say!("loss-unfinished-write"),
    }
}
