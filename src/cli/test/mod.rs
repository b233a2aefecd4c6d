//! `quadrille test`.

mod interrupt;
mod report;

use std::path::Path;
use std::process::ExitCode;

use indicatif::ProgressBar;

use super::arguments::TestArguments;
use super::status::WRONG_PROGRAM;
use super::variant::PuzzleOption;
use super::words::{self, Failure};
use super::{input, streams};
use crate::cancel::Cancel;
use crate::judge::tester::{self, Boards, Plan, Program, Report, Verdict, words as testing};
use crate::judge::{Problem, Remark, runner};
use crate::language::say;
use crate::puzzles::{Kind, Puzzles};
use crate::text::reader::Options;
use crate::{files, text};
use interrupt::Interrupt;
use report::{write_json, write_report};

pub(super) fn run(arguments: &TestArguments) -> Result<ExitCode, Failure> {
    if let Some(path) = &arguments.save {
        check_path_to_save(path, arguments)?;
    }
    let plan = plan(arguments)?;
    let report = test(&program(arguments), &plan).map_err(Failure::NotTested)?;
    let saved = match &arguments.save {
        Some(path) => save(path, &report),
        None => Ok(()),
    };
    tell_notices(&report);
    if arguments.json {
        streams::print(|out| write_json(out, &report))?;
    } else {
        streams::print(|out| write_report(out, &report))?;
    }
    // The report is worth having even if the boards could not be written.
    saved?;
    match report.verdict() {
        Verdict::Right => Ok(ExitCode::SUCCESS),
        _ => Ok(ExitCode::from(WRONG_PROGRAM)),
    }
}

/// A path that must not be written is refused before anything runs.
fn check_path_to_save(path: &Path, arguments: &TestArguments) -> Result<(), Failure> {
    if files::lacks_folder(path) {
        return Err(Failure::NoFolderToSave(files::shown(path)));
    }
    let mut used: Vec<&Path> = arguments.command.iter().map(Path::new).collect();
    used.extend(arguments.file.as_deref());
    used.extend(arguments.input.as_deref());
    if used.iter().any(|other| files::is_same_file(path, other)) {
        return Err(Failure::SaveOntoUsedFile(files::shown(path)));
    }
    Ok(())
}

fn program(arguments: &TestArguments) -> Program {
    match (&arguments.file, arguments.command.split_first()) {
        (Some(path), _) => Program::File(path.clone()),
        (None, Some((name, rest))) => Program::Command {
            name: name.clone(),
            arguments: rest.to_vec(),
        },
        (None, None) => unreachable!("clap asks for a file or a command"),
    }
}

fn plan(arguments: &TestArguments) -> Result<Plan, Failure> {
    let own = [
        ("--black", arguments.black.is_some()),
        ("--form", arguments.form.is_some()),
    ];
    let problem = arguments.variant.fit(arguments.problem, &own)?;
    refuse_other_puzzles_options(arguments)?;
    let mut plan = match &arguments.input {
        Some(path) => plan_for_file(path, problem, arguments)?,
        None => plan_for_rules(problem, arguments)?,
    };
    plan.form = arguments.form.unwrap_or(plan.form);
    plan.time_limit = arguments.time_limit.unwrap_or(plan.time_limit);
    plan.jobs = arguments.jobs.unwrap_or(plan.jobs);
    plan.seed = arguments.seed;
    plan.judging = arguments.judging.options();
    Ok(plan)
}

/// The file says which size the rules are for, so they are not held against the default size.
fn plan_for_file(
    path: &Path,
    problem: Problem,
    arguments: &TestArguments,
) -> Result<Plan, Failure> {
    let options = Options {
        puzzle: Some(problem.puzzle()),
        black: arguments.black,
        ..arguments.variant.options()
    };
    let task = input::read_task_to_test(path, problem, &options)?;
    let cases = task.input.cases;
    let first = cases
        .first()
        .ok_or(Failure::NotTested(tester::Error::NoBoards))?;
    let mut plan = Plan::for_problem(task.problem, first.clone());
    plan.boards = Boards::Given(cases);
    Ok(plan)
}

fn plan_for_rules(problem: Problem, arguments: &TestArguments) -> Result<Plan, Failure> {
    let mut plan = Plan::for_problem(problem, arguments.variant.empty_case(&problem)?);
    plan.boards = if arguments.all {
        Boards::All
    } else {
        Boards::Sample(arguments.count as usize)
    };
    Ok(plan)
}

fn refuse_other_puzzles_options(arguments: &TestArguments) -> Result<(), Failure> {
    let black = PuzzleOption::new("--black", Kind::Flip, arguments.black.is_some());
    match arguments
        .variant
        .misplaced(arguments.problem.puzzle(), &[black])
    {
        Some(option) => Err(Failure::OtherPuzzlesTestOption {
            option: option.name,
            puzzle: option.puzzle,
        }),
        None => Ok(()),
    }
}

/// Tests with a progress line. After Ctrl+C it cleans up, and does not return.
fn test(program: &Program, plan: &Plan) -> Result<Report, tester::Error> {
    let cancel = Cancel::default();
    let interrupt = Interrupt::watch(&cancel).map_err(runner::Error::from)?;
    let spinner = ProgressBar::new_spinner();
    let result = tester::run(program, plan, &cancel, |progress| {
        spinner.set_message(testing::progress(progress));
        spinner.tick();
    });
    spinner.finish_and_clear();
    interrupt.end_if_arrived().map_err(runner::Error::from)?;
    result
}

fn tell_notices(report: &Report) {
    for notice in testing::notices(report) {
        streams::tell(say!("tester-notice", notice = notice));
    }
    if let Some(failure) = &report.simplest
        && let Some(judgement) = &failure.judgement
    {
        for remark in &judgement.remarks {
            if matches!(remark, Remark::OtherImpossibleWord { .. }) {
                streams::tell(words::judge_notice(&say!("tester-output-name"), remark));
            }
        }
    }
}

fn save(path: &Path, report: &Report) -> Result<(), Failure> {
    let name = files::shown(path);
    let Some(puzzles) = Puzzles::from_cases(&report.failing) else {
        streams::tell(say!("tester-nothing-to-save", name = name));
        return Ok(());
    };
    let written = files::write(path, text::write(&puzzles).as_bytes());
    written.map_err(|failure| Failure::NotSaved { name, failure })
}
