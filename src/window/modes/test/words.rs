//! The names of Test's problems and options, and the sentence under a failing board.

use std::time::Duration;

use super::TestOptions;
use super::choices::Amount;
use super::findings::{Presses, ShownFailure};
use crate::judge::Problem;
use crate::judge::tester::{Form, words as testing};
use crate::language::say;
use crate::puzzles::{Answer, Case};

pub fn title(problem: &Problem) -> String {
    if problem.has_judge() {
        problem.title().to_owned()
    } else {
        say!("test-own-rules")
    }
}

/// The title, and where the problem is set.
pub fn long_name(problem: &Problem) -> String {
    if !problem.has_judge() {
        return title(problem);
    }
    say!(
        "test-problem",
        title = title(problem),
        judge = problem.judge
    )
}

pub fn amount(amount: Amount) -> String {
    match amount {
        Amount::Sample(count) => say!("test-amount-sample", count = count),
        Amount::Every => say!("test-amount-every"),
        Amount::Open => say!("test-amount-open"),
    }
}

pub fn time_limit(seconds: u64) -> String {
    let time = testing::duration(Duration::from_secs(seconds));
    say!("test-limit", time = time)
}

pub fn form(form: Form) -> String {
    match form {
        Form::Single => say!("test-form-single"),
        Form::Counted => say!("test-form-counted"),
        Form::Stream => say!("test-form-stream"),
    }
}

/// The line under the folded options. It names whatever could change a verdict unnoticed.
pub fn summary(options: &TestOptions, boards: Amount) -> String {
    let mut parts = vec![amount(boards), time_limit(options.seconds)];
    if options.memory_mib != TestOptions::default().memory_mib {
        parts.push(testing::mebibytes(options.memory_mib.into()));
    }
    if options.strict {
        parts.push(say!("test-summary-strict"));
    }
    if options.any_solution {
        parts.push(say!("test-summary-any"));
    }
    if options.sanitize {
        parts.push(say!("test-summary-sanitized"));
    }
    if !options.flags.trim().is_empty() {
        parts.push(testing::excerpt(options.flags.trim()));
    } else if !options.sanitize {
        parts.push(say!("test-summary-usual"));
    }
    parts.join(" · ")
}

/// What the board is, while no presses are being played.
pub fn failure(shown: &ShownFailure, is_simplest: bool) -> String {
    let count = shown.run.cases.len();
    match shown.answer {
        Answer::Presses(_) if shown.route(Presses::Own).is_some() => say!("test-say-both"),
        _ if !is_simplest => say!("test-say-row"),
        _ if count > 1 => say!("test-say-case", number = shown.index + 1, count = count),
        Answer::Presses(count) => say!("test-say-presses", count = count),
        Answer::Board(_) => say!("test-say-solution"),
        Answer::Impossible => say!("test-say-impossible"),
        Answer::Undetermined => say!("test-say-undetermined"),
    }
}

/// `None` unless the program's own presses have all been played, and have left the board unfinished.
pub fn unfinished(shown: &ShownFailure) -> Option<String> {
    let route = shown.route(shown.watched)?;
    let Case::Flip(_, goal) = shown.case else {
        return None;
    };
    let count = route.presses.len();
    let is_unfinished = route.playback.done() == count && !route.boards[count].is_finished(goal);
    is_unfinished.then(|| say!("test-say-unfinished", count = count))
}
