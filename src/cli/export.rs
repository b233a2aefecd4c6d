//! `quadrille export`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use super::arguments::ExportArguments;
use super::input;
use super::streams::{self, progress_bar};
use super::words::{Activity, ExportFailure, Failure};
use crate::cancel::Cancel;
use crate::export::{self, Format, SheetOptions, Subject, Worksheet};
use crate::files::{self, is_same_file, lacks_folder};
use crate::language::say;
use crate::picture::Look;
use crate::puzzles::Case;

pub(super) fn run(arguments: &ExportArguments) -> Result<ExitCode, Failure> {
    let failed = |failure| Failure::NotExported {
        name: files::shown(&arguments.output),
        failure,
    };
    let format = checked_format(arguments).map_err(failed)?;
    input::prompt_if_typed(&arguments.file);
    let task = input::read_task(&arguments.file, &arguments.reading)?;
    write_file(&task.input.cases, format, arguments).map_err(failed)?;
    Ok(ExitCode::SUCCESS)
}

/// Refuses all that can be refused before the input is read.
fn checked_format(arguments: &ExportArguments) -> Result<Format, ExportFailure> {
    let output = &arguments.output;
    let format = Format::of_path(output).ok_or(ExportFailure::OtherExtension)?;
    if format == Format::Pdf && arguments.case.is_some() {
        return Err(ExportFailure::CaseOfWorksheet);
    }
    if format != Format::Pdf && arguments.paper.is_some() {
        return Err(ExportFailure::PaperOfPicture);
    }
    if lacks_folder(output) {
        return Err(ExportFailure::NoFolder);
    }
    if !input::is_stdin(&arguments.file) && is_same_file(output, &arguments.file) {
        return Err(ExportFailure::OntoInput);
    }
    Ok(format)
}

fn write_file(
    cases: &[Case],
    format: Format,
    arguments: &ExportArguments,
) -> Result<(), ExportFailure> {
    // Nothing is written until all is made, so Ctrl+C may simply end the program.
    let cancel = Cancel::default();
    let progress = progress_bar(Activity::Exporting, 1);
    let report = |done: usize, total: usize| {
        progress.set_length(total as u64);
        progress.set_position(done as u64);
    };
    let mut left_out = 0;
    let mut warnings = Vec::new();
    let made = if format == Format::Pdf {
        let worksheet = worksheet(cases, arguments, &cancel).map_err(ExportFailure::NotMade)?;
        left_out = worksheet.left_out();
        warnings = worksheet.warnings();
        worksheet.pdf(&cancel, report)
    } else {
        let subject = subject(cases, arguments)?;
        export::picture_file(&subject, &arguments.title, format, &cancel, report)
    };
    drop(progress);
    let bytes = made.map_err(ExportFailure::NotMade)?;
    files::write(&arguments.output, &bytes).map_err(ExportFailure::NotWritten)?;
    if left_out > 0 {
        streams::tell(say!("command-export-left-out", count = left_out));
    }
    for warning in warnings {
        let name = files::shown(&arguments.output);
        streams::tell(say!("command-notice", name = name, notice = warning));
    }
    Ok(())
}

fn worksheet(
    cases: &[Case],
    arguments: &ExportArguments,
    cancel: &Cancel,
) -> Result<Worksheet, export::Error> {
    let options = SheetOptions {
        title: arguments.title.clone(),
        paper: arguments.paper.unwrap_or_default(),
        shows_levels: arguments.levels,
        has_key: arguments.solution,
        ..SheetOptions::default()
    };
    Worksheet::of_boards(cases.to_vec(), arguments.keep_impossible, options, cancel)
}

fn subject(cases: &[Case], arguments: &ExportArguments) -> Result<Subject, ExportFailure> {
    let number = arguments.case.map_or(1, NonZeroUsize::get);
    let Some(case) = cases.get(number - 1).cloned() else {
        let count = cases.len();
        return Err(ExportFailure::NoSuchCase { number, count });
    };
    if arguments.solution {
        Ok(Subject::Solution(case, Look::Discs, None))
    } else {
        Ok(Subject::Board(case, Look::Discs))
    }
}
