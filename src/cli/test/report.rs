//! What `quadrille test` prints: a report, a line for each of several programs, or JSON.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::cli::streams::Stdout;
use crate::cli::words;
use crate::judge::Remark;
use crate::judge::tester::{self, Report, Shared, Table, Verdict, words as testing};
use crate::language::quoting::{escaped, grouped};
use crate::language::say;

pub(super) struct Tested {
    /// The path or the command as it was given. It is not escaped.
    pub name: String,
    /// An error means that the program does not compile.
    pub outcome: Result<Report, tester::Error>,
}

impl Tested {
    pub fn is_right(&self) -> bool {
        matches!(&self.outcome, Ok(report) if report.verdict() == Verdict::Right)
    }

    pub fn shown_name(&self) -> String {
        escaped(self.name.chars())
    }
}

#[derive(Default, Serialize)]
struct JsonReport<'a> {
    program: &'a str,
    verdict: &'a str,
    tried: usize,
    failed: usize,
    simplest: Option<JsonFailure<'a>>,
    reason: Option<String>,
    notices: Vec<String>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    output: &'a str,
}

pub(super) fn notices(report: &Report) -> Vec<String> {
    let mut notices = testing::notices(report);
    if let Some(failure) = &report.simplest
        && let Some(judgement) = &failure.judgement
    {
        for remark in &judgement.remarks {
            if let Remark::OtherImpossibleWord { word } = remark {
                notices.push(words::impossible_advice(word));
            }
        }
    }
    notices
}

pub(super) fn write_json(out: &mut Stdout, tested: &Tested) -> io::Result<()> {
    let mut object = JsonReport {
        program: &tested.name,
        ..JsonReport::default()
    };
    match &tested.outcome {
        Ok(report) => {
            object.verdict = report.verdict().name();
            object.tried = report.table.tried();
            object.failed = report.table.failed();
            object.notices = notices(report);
            object.notices.extend(likely_cause(report));
            object.notices.extend(testing::warnings(report));
            if let Some(failure) = &report.simplest {
                object.reason = testing::reasons(failure).into_iter().next();
                object.simplest = Some(JsonFailure {
                    input: &failure.input,
                    expected: &failure.expected,
                    output: &failure.output,
                });
            }
        }
        Err(error) => {
            object.verdict = "compile-error";
            object.reason = Some(testing::error(error));
        }
    }
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

/// A line for each program: its name, its verdict and the gist.
pub(super) fn write_lines(out: &mut Stdout, tested: &[Tested]) -> io::Result<()> {
    let mut rows = Vec::new();
    for program in tested {
        let name = program.shown_name();
        rows.push(match &program.outcome {
            Ok(report) => [name, testing::verdict(report.verdict()), gist(report)],
            Err(error) => [
                name,
                say!("tester-compile-error"),
                testing::first_cause(error),
            ],
        });
    }
    let padded = |text: &str, column: usize| {
        let widest = rows.iter().map(|row| row[column].width()).max();
        text.to_owned() + &" ".repeat(widest.unwrap_or(0) - text.width())
    };
    for [name, verdict, gist] in &rows {
        writeln!(out, "{}  {}  {gist}", padded(name, 0), padded(verdict, 1))?;
    }
    Ok(())
}

/// It tells more than what is wrong with any one output.
fn likely_cause(report: &Report) -> Option<String> {
    let cause = Shared::PrintsTheSame;
    report
        .shared
        .contains(&cause)
        .then(|| testing::shared(cause))
}

fn gist(report: &Report) -> String {
    let Some(failure) = &report.simplest else {
        let time = testing::duration(report.slowest);
        let memory = testing::peak_memory(report);
        return say!("tester-right-line", time = time, memory = memory);
    };
    let reason = likely_cause(report).or(testing::reasons(failure).into_iter().next());
    format!(
        "{} {}",
        testing::summary(report),
        reason.unwrap_or_default()
    )
}

pub(super) fn write_report(out: &mut Stdout, report: &Report) -> io::Result<()> {
    writeln!(out, "{}", testing::verdict(report.verdict()))?;
    writeln!(out, "{}", testing::summary(report))?;
    for &shared in &report.shared {
        writeln!(out, "{}", testing::shared(shared))?;
    }
    writeln!(out)?;
    write_table(out, &report.table)?;
    writeln!(out)?;
    let time = testing::duration(report.slowest);
    writeln!(out, "{}", say!("tester-slowest-line", time = time))?;
    let memory = testing::peak_memory(report);
    writeln!(out, "{}", say!("tester-memory-line", memory = memory))?;
    let result = testing::line_ends(&report.line_ends);
    writeln!(out, "{}", say!("tester-line-ends-line", result = result))?;
    if let Some(failure) = &report.simplest {
        writeln!(out)?;
        write_failure(out, failure)?;
    }
    if let Some(warnings) = testing::warnings(report) {
        write_block(
            out,
            &format!("{}:", say!("tester-warnings-heading")),
            &warnings,
        )?;
    }
    Ok(())
}

fn write_table(out: &mut Stdout, table: &Table) -> io::Result<()> {
    let mut label_width = 0;
    for row in &table.rows {
        label_width = label_width.max(testing::board_kind(row.kind).width());
    }
    for row in &table.rows {
        let label = testing::board_kind(row.kind);
        let padding = " ".repeat(label_width - label.width());
        let tried = grouped(row.tried);
        let result = testing::row_result(row);
        writeln!(out, "  {label}{padding} {tried:>7}  {result}")?;
    }
    Ok(())
}

fn write_failure(out: &mut Stdout, failure: &tester::Failure) -> io::Result<()> {
    write_block(out, &say!("tester-input-heading"), &failure.input)?;
    write_block(out, &say!("tester-expected-heading"), &failure.expected)?;
    write_block(out, &say!("tester-output-heading"), &failure.output)?;
    if !failure.errors.is_empty() {
        write_block(out, &say!("tester-errors-heading"), &failure.errors)?;
    }
    for reason in testing::reasons(failure) {
        writeln!(out, "{reason}")?;
    }
    Ok(())
}

fn write_block(out: &mut Stdout, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "{heading}")?;
    for line in testing::excerpt(text).lines() {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}
