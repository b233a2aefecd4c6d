//! `quadrille check`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::arguments::CheckArguments;
use super::input;
use super::progress::Progress;
use super::status::WRONG_PROGRAM;
use super::streams::{self, Stdout};
use super::words as commands;
use super::words::{Activity, Failure};
use crate::judge::words as judging;
use crate::judge::{self, Report};
use crate::puzzles::{Answer, Case};

/// Judges every case before anything is printed, so that a closed pipe cannot hide a wrong answer
/// from the exit status.
pub(super) fn run(arguments: &CheckArguments) -> Result<ExitCode, Failure> {
    if input::is_stdin(&arguments.input) && input::is_stdin(&arguments.output) {
        return Err(Failure::StandardInputTwice);
    }
    let puzzles = input::read_puzzles(&arguments.input, &arguments.reading.options())?;
    let output = input::read_output(&arguments.output)?;
    let options = arguments.judging.options();

    let cases: Vec<Case> = puzzles.cases().collect();
    let answers = solve_all(&cases);
    let report = judge::compare(&cases, &answers, &output, &options);

    for remark in &report.remarks {
        if !remark.makes_output_wrong() {
            let name = input::name(&arguments.output);
            streams::tell(commands::judge_notice(&name, remark));
        }
    }
    streams::print(|out| write_report(out, &report))?;
    if report.is_right() {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::from(WRONG_PROGRAM))
    }
}

fn solve_all(cases: &[Case]) -> Vec<Answer> {
    let progress = Progress::start(Activity::Checking, cases.len());
    let mut answers = Vec::with_capacity(cases.len());
    for case in cases {
        answers.push(case.answer());
        progress.advance();
    }
    answers
}

fn write_report(out: &mut Stdout, report: &Report) -> io::Result<()> {
    for index in report.wrong_cases() {
        let verdict = &report.cases[index].verdict;
        writeln!(out, "{}", commands::wrong_case(index, verdict))?;
    }
    for remark in &report.remarks {
        if remark.makes_output_wrong() {
            writeln!(out, "{}", judging::remark(remark))?;
        }
    }
    writeln!(out, "{}", commands::summary(report))
}
