//! What `quadrille test` prints: a report for people, or one JSON object.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::cli::streams::Stdout;
use crate::judge::tester::{self, Report, Table, words as testing};
use crate::language::quoting::grouped;
use crate::language::say;

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: &'a str,
    tried: usize,
    failed: usize,
    simplest: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    output: &'a str,
}

pub(super) fn write_json(out: &mut Stdout, report: &Report) -> io::Result<()> {
    let simplest = report.simplest.as_ref().map(|failure| JsonFailure {
        input: &failure.input,
        expected: &failure.expected,
        output: &failure.output,
    });
    let object = JsonReport {
        verdict: report.verdict().name(),
        tried: report.table.tried(),
        failed: report.table.failed(),
        simplest,
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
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
    let result = testing::line_ends(&report.line_ends);
    writeln!(out, "{}", say!("tester-line-ends-line", result = result))?;
    if let Some(failure) = &report.simplest {
        writeln!(out)?;
        write_failure(out, failure)?;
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
