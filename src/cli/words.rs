//! Why a command fails, and what the commands say.

use indicatif::ProgressState;
use unicode_width::UnicodeWidthStr;

use crate::export::words as export;
use crate::files::{ReadFailure, SystemError, WriteFailure, words as files};
use crate::flip;
use crate::grid::Size;
use crate::judge::problems::{Misread, words as problems};
use crate::judge::tester::{self, words as testing};
use crate::judge::{Judgement, Problem, Remark, words as judging};
use crate::language::quoting::{escaped, quoted};
use crate::language::say;
use crate::numbers::{Rules, Square};
use crate::puzzles::{GenerateError, Kind, words as puzzles};
use crate::text::OtherRules;
use crate::text::reader::{
    Excerpt, Refusal, UnfitGoal, UnfitNumbers, numbering_name, words as reading,
};

/// Why a command could not do its job. `name` is an input's name, as it is shown.
#[derive(Debug)]
pub(crate) enum Failure {
    Unreadable {
        name: String,
        failure: ReadFailure,
    },
    Refused {
        name: String,
        refusal: Refusal,
    },
    /// The text is not an input of the judge's problem.
    Misread {
        name: String,
        problem: Box<Problem>,
        misread: Misread,
    },
    /// An option was given for something that the judge's problem has fixed.
    FixedByProblem {
        option: &'static str,
        problem: &'static str,
    },
    OtherProblemsSize {
        size: Size,
        problem: &'static str,
    },
    /// A file of the judge's problem holds at most so many boards.
    TooManyForProblem {
        most: usize,
        problem: &'static str,
    },
    StandardInputTwice,
    /// An option was given that belongs to `puzzle`, which is not the command's.
    OtherPuzzlesOption {
        option: &'static str,
        command: &'static str,
        puzzle: Kind,
    },
    NumberBoardSize(Size),
    UnfitNumbers(UnfitNumbers),
    UnfitGoal(UnfitGoal),
    TooManyQuietSets {
        press: flip::Press,
        size: Size,
    },
    /// The reader would refuse the generated file.
    TooManyBoards(Refusal),
    NotGenerated(GenerateError),
    NotTested(tester::Error),
    SaveForSeveralPrograms,
    /// The folder of the file that `--save` names is missing.
    NoFolderToSave(String),
    /// The file that `--save` names is the program or the input.
    SaveOntoUsedFile(String),
    NotSaved {
        name: String,
        failure: WriteFailure,
    },
    /// `name` is the file that was to be written.
    NotExported {
        name: String,
        failure: ExportFailure,
    },
    /// Standard output could not be written.
    Output(SystemError),
}

/// Why `export` wrote no file.
#[derive(Debug)]
pub(crate) enum ExportFailure {
    OtherExtension,
    /// `--case` was given for a PDF.
    CaseOfWorksheet,
    /// `--paper` was given for a picture.
    PaperOfPicture,
    NoFolder,
    OntoInput,
    NoSuchCase {
        number: usize,
        count: usize,
    },
    NotMade(crate::export::Error),
    NotWritten(WriteFailure),
}

/// What a long run is busy with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Activity {
    Solving,
    Checking,
    Generating,
    Exporting,
}

pub(crate) fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Unreadable { name, failure } => say!(
            "command-bad-input",
            name = name,
            reason = files::read_failure(failure)
        ),
        Failure::Refused { name, refusal } => {
            refused(name, reading::refusal(refusal), refusal.excerpt())
        }
        Failure::Misread {
            name,
            problem,
            misread,
        } => refused(name, problems::misread(problem, misread), misread.excerpt()),
        Failure::FixedByProblem { option, problem } => say!(
            "command-fixed-by-problem",
            option = *option,
            problem = *problem
        ),
        Failure::OtherProblemsSize { size, problem } => say!(
            "command-other-problems-size",
            size = *size,
            problem = *problem
        ),
        Failure::TooManyForProblem { most, problem } => say!(
            "command-too-many-for-problem",
            most = *most,
            problem = *problem
        ),
        Failure::StandardInputTwice => say!("command-standard-input-twice"),
        Failure::OtherPuzzlesOption {
            option,
            command,
            puzzle,
        } => say!(
            "command-other-puzzles-option",
            option = *option,
            command = *command,
            puzzle = puzzle.name()
        ),
        Failure::NumberBoardSize(size) => say!("command-number-board-size", size = *size),
        Failure::UnfitNumbers(unfit) => reading::unfit_numbers(*unfit),
        Failure::UnfitGoal(unfit) => reading::unfit_goal(*unfit),
        Failure::TooManyQuietSets { press, size } => reading::unfit_press(*press, *size),
        Failure::TooManyBoards(refusal) => say!(
            "command-too-many-boards",
            reason = reading::refusal(refusal)
        ),
        Failure::NotGenerated(error) => puzzles::not_generated(error),
        Failure::NotTested(error) => testing::error(error),
        Failure::SaveForSeveralPrograms => say!("tester-save-several"),
        Failure::NoFolderToSave(name) => say!("tester-save-no-folder", name = name),
        Failure::SaveOntoUsedFile(name) => say!("tester-save-in-use", name = name),
        Failure::NotSaved { name, failure } => say!(
            "tester-not-saved",
            name = name,
            reason = files::write_failure(failure)
        ),
        Failure::NotExported { name, failure } => say!(
            "command-not-exported",
            name = name,
            reason = export_failure(failure)
        ),
        Failure::Output(error) => {
            say!("command-output-failed", reason = files::system_error(error))
        }
    }
}

fn export_failure(failure: &ExportFailure) -> String {
    match failure {
        ExportFailure::OtherExtension => say!("command-export-extension"),
        ExportFailure::CaseOfWorksheet => say!("command-export-case-of-worksheet"),
        ExportFailure::PaperOfPicture => say!("command-export-paper-of-picture"),
        ExportFailure::NoFolder => say!("command-export-no-folder"),
        ExportFailure::OntoInput => say!("command-export-onto-input"),
        ExportFailure::NoSuchCase { number, count } => say!(
            "command-export-no-such-case",
            number = number.to_string(),
            count = *count
        ),
        ExportFailure::NotMade(error) => export::error(error),
        ExportFailure::NotWritten(failure) => files::write_failure(failure),
    }
}

fn refused(name: &str, reason: String, excerpt: Option<&Excerpt>) -> String {
    let message = say!("command-bad-input", name = name, reason = reason);
    match excerpt {
        Some(excerpt) => format!("{message}\n{}", marked_line(excerpt)),
        None => message,
    }
}

/// The line with its number, and below it `^` under the place that was refused.
fn marked_line(excerpt: &Excerpt) -> String {
    let number = excerpt.line.to_string();
    let text = format!("{}{}{}", excerpt.before, excerpt.marked, excerpt.after);
    let margin = " ".repeat(number.len());
    let indent = " ".repeat(excerpt.before.width());
    let marks = "^".repeat(excerpt.marked.width().max(1));
    format!("  {number} | {text}\n  {margin} | {indent}{marks}")
}

/// Names the options that turn the `rules` of the board at `index` into the `other` ones.
pub(super) fn other_rules(
    index: usize,
    square: &Square,
    rules: Rules,
    other: OtherRules,
) -> String {
    let has_other_numbers = other.numbering != square.numbering();
    let mut options = Vec::new();
    if has_other_numbers && let Some(name) = numbering_name(other.numbering) {
        options.push(format!("--numbers {name}"));
    }
    if other.rules != rules {
        options.push("--diagonals".to_owned());
    }
    let number = (index + 1).to_string();
    let options = options.join(" ");
    // With other numbers, a 0 or -1 that marks an empty cell could become a clue.
    if has_other_numbers && square.range().is_some() {
        say!("command-other-numbers", number = number, options = options)
    } else {
        say!("command-other-rules", number = number, options = options)
    }
}

pub(crate) fn judge_notice(name: &str, remark: &Remark) -> String {
    match remark {
        Remark::Misprint(misprint) => say!(
            "command-misprint-notice",
            name = name,
            misprint = judging::misprint(misprint)
        ),
        Remark::OtherImpossibleWord { word } => say!(
            "command-notice",
            name = name,
            notice = impossible_advice(word)
        ),
        _ => say!(
            "command-notice",
            name = name,
            notice = judging::remark(remark)
        ),
    }
}

pub(crate) fn impossible_advice(word: &str) -> String {
    say!(
        "judge-impossible-advice",
        word = quoted(word.chars()),
        argument = shell_argument(word)
    )
}

/// A word of the program's output as an argument that can be pasted into a shell.
fn shell_argument(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || letter == '-';
    if word.chars().all(is_plain) {
        return word.to_owned();
    }
    // In single quotes, a shell runs nothing that the program printed.
    format!("'{}'", escaped(word.chars()).replace('\'', r"'\''"))
}

/// The last line that `check` prints.
pub(crate) fn summary(judgement: &Judgement) -> String {
    let cases = judgement.cases.len();
    let wrong = judgement.wrong_cases().len();
    if judgement.is_right() {
        say!("command-all-right", cases = cases)
    } else if wrong == 0 {
        say!("command-only-left-over")
    } else {
        say!("command-some-wrong", wrong = wrong, cases = cases)
    }
}

pub(crate) fn progress(activity: Activity, state: &ProgressState) -> String {
    let total = state.len().unwrap_or(0);
    let case = total.min(state.pos() + 1);
    let seconds = state.elapsed().as_secs();
    match activity {
        Activity::Solving => say!(
            "command-solving",
            case = case,
            total = total,
            seconds = seconds
        ),
        Activity::Checking => say!(
            "command-checking",
            case = case,
            total = total,
            seconds = seconds
        ),
        Activity::Exporting => say!(
            "command-exporting",
            part = case,
            total = total,
            seconds = seconds
        ),
        Activity::Generating => say!(
            "command-generating",
            case = case,
            total = total,
            seconds = seconds
        ),
    }
}
