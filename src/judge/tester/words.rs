//! The words for testing a program, for the terminal and the window. Sentences are whole, with a
//! capital and a full stop, unless a comment says otherwise.

use std::time::Duration;

use super::{
    BoardKind, Coverage, Error, Failure, LineEnds, MOST_CELLS_FOR_ALL, Progress, Report, Row,
    Shared, Stage, Verdict,
};
use crate::files::words as files;
use crate::flip::Colour;
use crate::judge::runner::{self, BuildNotice, Damage, RunEnd};
use crate::judge::words as judging;
use crate::language::quoting::escaped;
use crate::language::{say, sentence};
use crate::puzzles::words as puzzles;

const SHOWN_LINES: usize = 30;
const SHOWN_LINE_LENGTH: usize = 200;
const COMPILER_LINES: usize = 60;
/// Once the cause is known, the rest of the errors only follow from it.
const COMPILER_LINES_AFTER_CAUSE: usize = 8;

/// A heading, such as "Wrong answer".
pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => say!("tester-right"),
        Verdict::Wrong => say!("tester-wrong"),
        Verdict::Timeout => say!("tester-timeout"),
        Verdict::Crash => say!("tester-crash"),
        Verdict::OutputLimit => say!("tester-output-limit"),
        Verdict::MemoryLimit => say!("tester-memory-limit"),
    }
}

/// How many boards failed, or how much the pass proves.
pub(crate) fn summary(report: &Report) -> String {
    let tried = report.table.tried();
    let failed = report.table.failed();
    match report.coverage {
        Coverage::GaveUp { timeouts } => say!(
            "tester-gave-up",
            failed = failed,
            tried = tried,
            timeouts = timeouts
        ),
        _ if failed > 0 => say!("tester-some-failed", failed = failed, tried = tried),
        Coverage::All => say!("tester-passed-all", tried = tried),
        Coverage::AllInFiles { longest } => say!(
            "tester-passed-all-in-files",
            tried = tried,
            longest = longest
        ),
        Coverage::EveryKind => say!("tester-passed-every-kind", tried = tried),
        Coverage::SomeKinds => say!("tester-passed-some-kinds", tried = tried),
        Coverage::Given => say!("tester-passed-given", tried = tried),
    }
}

pub(crate) fn shared(shared: Shared) -> String {
    match shared {
        Shared::EveryBoard => say!("tester-every-board"),
        Shared::EverySolvable => say!("tester-every-solvable"),
        Shared::EveryOfKind(kind) => every_of_kind(kind),
        Shared::EveryFromPresses(count) => every_of_kind(BoardKind::PressesFrom(count)),
        Shared::OnlyOfKind(kind) => only_of_kind(kind),
        Shared::OnlyWhenNearer(Colour::Black) => say!("tester-only-black-nearer"),
        Shared::OnlyWhenNearer(Colour::White) => say!("tester-only-white-nearer"),
        Shared::OnlyAfterAnother => say!("tester-only-after-another"),
        Shared::OnlyTogether => say!("tester-only-together"),
        Shared::PrintsNothing => say!("tester-prints-nothing"),
        Shared::PrintsTheSame => say!("tester-prints-the-same"),
    }
}

fn every_of_kind(kind: BoardKind) -> String {
    match kind {
        BoardKind::Presses(count) => say!("tester-every-presses", count = count),
        BoardKind::PressesFrom(count) => say!("tester-every-presses-from", count = count),
        BoardKind::OneSolution => say!("tester-every-one-solution"),
        BoardKind::ManySolutions => say!("tester-every-many-solutions"),
        BoardKind::Impossible => say!("tester-every-impossible"),
    }
}

fn only_of_kind(kind: BoardKind) -> String {
    match kind {
        BoardKind::Presses(count) => say!("tester-only-presses", count = count),
        BoardKind::PressesFrom(count) => say!("tester-only-presses-from", count = count),
        BoardKind::OneSolution => say!("tester-only-one-solution"),
        BoardKind::ManySolutions => say!("tester-only-many-solutions"),
        BoardKind::Impossible => say!("tester-only-impossible"),
    }
}

/// The label of a row, such as "6 presses".
pub(crate) fn board_kind(kind: BoardKind) -> String {
    match kind {
        BoardKind::Presses(count) => say!("press-count", count = count),
        BoardKind::PressesFrom(count) => say!("tester-kind-presses-from", count = count),
        BoardKind::OneSolution => say!("tester-kind-one-solution"),
        BoardKind::ManySolutions => say!("tester-kind-many-solutions"),
        BoardKind::Impossible => say!("tester-kind-impossible"),
    }
}

/// The last column of a row: "right", "3 wrong", "all wrong" or "not tried".
pub(crate) fn row_result(row: &Row) -> String {
    if row.tried == 0 {
        say!("tester-row-untried")
    } else if row.failed == 0 {
        say!("tester-row-right")
    } else if row.failed == row.tried {
        say!("tester-row-all-wrong")
    } else {
        say!("tester-row-some-wrong", count = row.failed)
    }
}

/// A short line with no full stop.
pub(crate) fn progress(progress: &Progress) -> String {
    match progress.stage {
        Stage::Compiling => say!("tester-compiling"),
        Stage::Choosing => say!("tester-choosing"),
        Stage::Running => say!(
            "tester-running",
            tried = progress.table.tried(),
            total = progress.table.total(),
            failed = progress.table.failed()
        ),
        Stage::Shrinking => say!("tester-shrinking"),
        Stage::LineEnds => say!("tester-trying-line-ends"),
    }
}

/// What went wrong in the run: how it ended, or the judge's complaints.
pub(crate) fn reasons(failure: &Failure) -> Vec<String> {
    let reason = match failure.end {
        RunEnd::Finished => return complaints(failure),
        RunEnd::Status(status) => status_reason(status),
        RunEnd::Signal(signal) => signal_reason(signal),
        RunEnd::TimedOut(limit) => say!("tester-ended-time", limit = duration(limit)),
        RunEnd::OutputLimit(bytes) => say!("tester-ended-output", bytes = bytes),
        RunEnd::MemoryLimit(mib) => say!("tester-ended-memory", limit = mebibytes(mib.into())),
        RunEnd::Sanitizer => say!("tester-ended-sanitizer"),
    };
    vec![reason]
}

fn complaints(failure: &Failure) -> Vec<String> {
    let mut complaints = Vec::new();
    if let Some(judgement) = &failure.judgement {
        for index in judgement.wrong_cases() {
            let reason = judging::verdict(&judgement.cases[index].verdict);
            if failure.cases.len() == 1 {
                complaints.push(sentence(&reason));
            } else {
                let case = (index + 1).to_string();
                complaints.push(say!("tester-wrong-case", case = case, reason = reason));
            }
        }
        for remark in &judgement.remarks {
            complaints.push(judging::remark(remark));
        }
    }
    complaints
}

/// The statuses that are explained are those of the usual crashes on Windows.
fn status_reason(status: i32) -> String {
    // Windows reports a crash as a negative status, which is known by its hexadecimal form.
    let text = if status < 0 {
        format!("{status:#X}")
    } else {
        status.to_string()
    };
    match status.cast_unsigned() {
        0xC000_0005 => say!("tester-ended-access-violation", status = text),
        0xC000_001D => say!("tester-ended-illegal-instruction", status = text),
        0xC000_0094 => say!("tester-ended-division", status = text),
        0xC000_00FD => say!("tester-ended-stack-overflow", status = text),
        0xC000_0409 => say!("tester-ended-abort", status = text),
        _ => say!("tester-ended-status", status = text),
    }
}

/// These four signals have the same numbers on Linux and macOS.
fn signal_reason(signal: i32) -> String {
    match signal {
        4 => say!("tester-ended-sigill"),
        6 => say!("tester-ended-sigabrt"),
        8 => say!("tester-ended-sigfpe"),
        11 => say!("tester-ended-sigsegv"),
        _ => say!("tester-ended-signal", signal = signal),
    }
}

/// Such as "9 ms" or "2 s".
pub(crate) fn duration(duration: Duration) -> String {
    let milliseconds = duration.as_micros().div_ceil(1000) as u64;
    if milliseconds > 0 && milliseconds.is_multiple_of(1000) {
        say!("tester-seconds", count = milliseconds / 1000)
    } else {
        say!("tester-milliseconds", count = milliseconds)
    }
}

/// Such as "64 MiB".
pub(crate) fn mebibytes(count: u64) -> String {
    say!("tester-mebibytes", count = count)
}

/// The value beside the label "Peak memory".
pub(crate) fn peak_memory(report: &Report) -> String {
    match report.peak_memory {
        Some(bytes) => mebibytes(bytes.div_ceil(1 << 20)),
        None => say!("tester-memory-unmeasured"),
    }
}

/// The compiler's warnings, a line each, if there is a failure that they may explain.
pub(crate) fn warnings(report: &Report) -> Option<String> {
    if report.simplest.is_none() || report.warnings.is_empty() {
        return None;
    }
    Some(excerpt(&report.warnings.join("\n")))
}

/// The value beside the label "Windows line ends", such as "Same answers".
pub(crate) fn line_ends(line_ends: &LineEnds) -> String {
    match line_ends {
        LineEnds::Untried => say!("tester-line-ends-untried"),
        LineEnds::Same => say!("tester-line-ends-same"),
        LineEnds::Differ => say!("tester-line-ends-differ"),
    }
}

/// What a judge might reject although it passed here, and what else puts the verdict in doubt.
pub(crate) fn notices(report: &Report) -> Vec<String> {
    let mut notices = Vec::new();
    for &notice in &report.build_notices {
        notices.push(match notice {
            BuildNotice::OlderStandard { usual, used } => {
                say!("tester-older-standard", usual = usual, used = used)
            }
            BuildNotice::OtherLanguage { stated, used } => {
                say!(
                    "tester-other-language",
                    stated = stated.name(),
                    used = used.name()
                )
            }
            BuildNotice::FlagsUnused => say!("tester-flags-unused"),
            BuildNotice::NotSanitized => say!("tester-not-sanitized"),
        });
    }
    if report.has_replaced_symbols {
        notices.push(say!("tester-replaced-symbols"));
    }
    if let Some(problem) = report.likely_problem {
        notices.push(say!("tester-likely-problem", name = problem.name));
    }
    if report.line_ends == LineEnds::Differ {
        notices.push(say!("tester-line-ends-notice"));
    }
    if let Some(remark) = &report.remark {
        notices.push(judging::remark(remark));
    }
    notices
}

/// The start of a program's input or output, safe to show, with no last line end.
pub(crate) fn excerpt(text: &str) -> String {
    if text.trim().is_empty() {
        return say!("tester-nothing");
    }
    first_lines(text, SHOWN_LINES)
}

fn first_lines(text: &str, most: usize) -> String {
    let mut lines = Vec::new();
    for line in text.lines().take(most) {
        let line = line.replace('\t', "    ");
        let mut letters = line.chars();
        let mut shown = escaped(letters.by_ref().take(SHOWN_LINE_LENGTH));
        if letters.next().is_some() {
            shown.push('…');
        }
        lines.push(shown);
    }
    let left_out = text.lines().count() - lines.len();
    if left_out > 0 {
        lines.push(say!("tester-more-lines", count = left_out));
    }
    lines.join("\n")
}

/// A sentence. The compiler's words follow it on lines of their own.
pub(crate) fn error(error: &Error) -> String {
    match error {
        Error::Cancelled => say!("tester-stopped"),
        Error::Program(error) => program_error(error),
        Error::TooManyForAll => say!("tester-too-many-for-all", cells = MOST_CELLS_FOR_ALL),
        Error::NotGenerated(error) => puzzles::not_generated(error),
        Error::OtherProblemsBoards => say!("tester-other-problems-boards"),
        Error::NoBoards => say!("tester-no-boards"),
    }
}

fn program_error(error: &runner::Error) -> String {
    use runner::Error;
    match error {
        Error::Cancelled => say!("tester-stopped"),
        Error::Unreadable { name, error } => say!(
            "tester-unreadable",
            name = name,
            reason = files::system_error(error)
        ),
        Error::UnknownFile { name } => say!(
            "tester-unknown-file",
            name = name,
            extensions = format!(".{}", runner::SOURCE_EXTENSIONS.join(" ."))
        ),
        Error::NoCompiler { tried } => say!("tester-no-compiler", names = tried.join(", ")),
        Error::NotCompiled {
            name,
            damage,
            words,
        } => not_compiled(name, damage, words),
        Error::CompilerTimedOut { name, limit } => say!(
            "tester-compiler-timed-out",
            name = name,
            limit = duration(*limit)
        ),
        Error::NotStarted { name, error } => say!(
            "tester-not-started",
            name = name,
            reason = files::system_error(error)
        ),
        Error::System(error) => say!("tester-system", reason = files::system_error(error)),
    }
}

fn not_compiled(name: &str, damage: &[Damage], words: &str) -> String {
    let mut lines = vec![say!("tester-not-compiled", name = name)];
    lines.extend(damage.iter().map(damage_sentence));
    let most = if damage.is_empty() {
        COMPILER_LINES
    } else {
        COMPILER_LINES_AFTER_CAUSE
    };
    if !words.is_empty() {
        lines.push(first_lines(words, most));
    }
    lines.join("\n")
}

fn damage_sentence(damage: &Damage) -> String {
    match *damage {
        Damage::TypographicQuote { line, text } => {
            say!(
                "tester-typographic-quote",
                line = line.to_string(),
                text = text
            )
        }
        Damage::HtmlEntity { line, text } => {
            say!("tester-html-entity", line = line.to_string(), text = text)
        }
        Damage::UnusualSpace { line } => say!("tester-unusual-space", line = line.to_string()),
        Damage::Utf16 => say!("tester-utf-16"),
    }
}

/// An error on one line. Of the compiler's words, that is the first line that speaks of an error.
pub(crate) fn first_cause(cause: &Error) -> String {
    let Error::Program(runner::Error::NotCompiled { damage, words, .. }) = cause else {
        return error(cause);
    };
    if let Some(first) = damage.first() {
        return damage_sentence(first);
    }
    let first = words.lines().next().unwrap_or_default();
    let line = words
        .lines()
        .find(|line| line.to_lowercase().contains("error"));
    first_lines(line.unwrap_or(first), 1)
}
