//! `quadrille check`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::arguments::CheckArguments;
use super::input;
use super::status::WRONG_PROGRAM;
use super::streams::{self, Stdout};
use super::words::{self, Activity, Failure};
use crate::judge::{self, Judgement, words as judging};
use crate::language::say;
use crate::puzzles::{Answer, Case};

/// Judges every case before anything is printed, so that a closed pipe cannot hide a wrong answer
/// from the exit status.
pub(super) fn run(arguments: &CheckArguments) -> Result<ExitCode, Failure> {
    if input::is_stdin(&arguments.input) && input::is_stdin(&arguments.output) {
        return Err(Failure::StandardInputTwice);
    }
    let task = input::read_task(&arguments.input, &arguments.reading)?;
    let output = input::read_bytes(&arguments.output)?;
    let options = arguments.judging.options();

    let answers = solve_all(&task.input.cases);
    let judgement = judge::compare(&task.problem, &task.input, &answers, &output, &options);

    for remark in &judgement.remarks {
        if !remark.makes_output_wrong() {
            let name = input::name(&arguments.output);
            streams::tell(words::judge_notice(&name, remark));
        }
    }
    streams::print(|out| write_report(out, &judgement))?;
    if judgement.is_right() {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::from(WRONG_PROGRAM))
    }
}

fn solve_all(cases: &[Case]) -> Vec<Answer> {
    let progress = streams::progress_bar(Activity::Checking, cases.len());
    let mut answers = Vec::with_capacity(cases.len());
    for case in cases {
        answers.push(case.answer());
        progress.inc(1);
    }
    answers
}

fn write_report(out: &mut Stdout, judgement: &Judgement) -> io::Result<()> {
    for index in judgement.wrong_cases() {
        let number = (index + 1).to_string();
        let verdict = judging::verdict(&judgement.cases[index].verdict);
        let line = say!("command-wrong-case", number = number, verdict = verdict);
        writeln!(out, "{line}")?;
    }
    for remark in &judgement.remarks {
        if remark.makes_output_wrong() {
            writeln!(out, "{}", judging::remark(remark))?;
        }
    }
    writeln!(out, "{}", words::summary(judgement))
}
