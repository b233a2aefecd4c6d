//! `quadrille test`.

mod interrupt;
mod report;

use std::path::Path;
use std::process::ExitCode;

use indicatif::ProgressBar;

use super::arguments::TestArguments;
use super::status::WRONG_PROGRAM;
use super::variant::PuzzleOption;
use super::words::Failure;
use super::{input, streams};
use crate::cancel::Cancel;
use crate::judge::tester::{self, Boards, Build, Plan, Program, Report, words as testing};
use crate::judge::{Problem, runner};
use crate::language::quoting::escaped;
use crate::language::say;
use crate::puzzles::{Kind, Puzzles};
use crate::text::reader::Options;
use crate::{files, text};
use interrupt::Interrupt;
use report::{Tested, notices, write_json, write_lines, write_report};

pub(super) fn run(arguments: &TestArguments) -> Result<ExitCode, Failure> {
    if let Some(path) = &arguments.save {
        check_path_to_save(path, arguments)?;
    }
    let plan = plan(arguments)?;
    let tested = test(&programs(arguments), &plan).map_err(Failure::NotTested)?;
    match tested.as_slice() {
        [only] => report_on_one(only, arguments)?,
        several => report_on_several(several, arguments)?,
    }
    if tested.iter().all(Tested::is_right) {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::from(WRONG_PROGRAM))
    }
}

fn report_on_one(tested: &Tested, arguments: &TestArguments) -> Result<(), Failure> {
    let report = match &tested.outcome {
        Ok(report) => report,
        Err(error) => return Err(Failure::NotTested(error.clone())),
    };
    let saved = match &arguments.save {
        Some(path) => save(path, report),
        None => Ok(()),
    };
    for notice in notices(report) {
        streams::tell(say!("tester-notice", notice = notice));
    }
    if arguments.json {
        streams::print(|out| write_json(out, tested))?;
    } else {
        streams::print(|out| write_report(out, report))?;
    }
    // The report is worth having even if the boards could not be written.
    saved
}

fn report_on_several(tested: &[Tested], arguments: &TestArguments) -> Result<(), Failure> {
    for program in tested {
        for notice in program.outcome.iter().flat_map(notices) {
            let name = program.shown_name();
            streams::tell(say!("tester-named-notice", name = name, notice = notice));
        }
    }
    if arguments.json {
        streams::print(|out| tested.iter().try_for_each(|one| write_json(out, one)))
    } else {
        streams::print(|out| write_lines(out, tested))
    }
}

/// A path that must not be written is refused before anything runs.
fn check_path_to_save(path: &Path, arguments: &TestArguments) -> Result<(), Failure> {
    if arguments.files.len() > 1 {
        return Err(Failure::SaveForSeveralPrograms);
    }
    if files::lacks_folder(path) {
        return Err(Failure::NoFolderToSave(files::shown(path)));
    }
    let mut used: Vec<&Path> = arguments.command.iter().map(Path::new).collect();
    used.extend(arguments.files.iter().map(Path::new));
    used.extend(arguments.input.as_deref());
    if used.iter().any(|other| files::is_same_file(path, other)) {
        return Err(Failure::SaveOntoUsedFile(files::shown(path)));
    }
    Ok(())
}

fn programs(arguments: &TestArguments) -> Vec<Program> {
    match arguments.command.split_first() {
        Some((name, rest)) => vec![Program::Command {
            name: name.clone(),
            arguments: rest.to_vec(),
        }],
        None => arguments.files.iter().cloned().map(Program::File).collect(),
    }
}

fn plan(arguments: &TestArguments) -> Result<Plan, Failure> {
    let own = [
        ("--black", arguments.black.is_some()),
        ("--form", arguments.form.is_some()),
    ];
    let variant = &arguments.variant;
    let problem = variant.fit(arguments.problem, &own)?;
    let black = PuzzleOption::new("--black", Kind::Flip, arguments.black.is_some());
    variant.refuse_misplaced("test", problem.puzzle(), &[black])?;
    let mut plan = match &arguments.input {
        Some(path) => plan_for_file(path, problem, arguments)?,
        None => Plan::for_problem(problem, variant.empty_case(&problem)?),
    };
    if let Some(boards) = boards_to_choose(arguments) {
        // A file's own symbols may not include both colours, which other boards will need.
        plan.problem = problem;
        plan.boards = boards;
    }
    plan.form = arguments.form.unwrap_or(plan.form);
    plan.time_limit = arguments.time_limit.unwrap_or(plan.time_limit);
    plan.memory_mib = arguments.memory_limit;
    plan.build = Build {
        flags: arguments.flags.clone().unwrap_or_default(),
        sanitize: arguments.sanitize,
    };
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
    // A judge's input is read in full, even if --size has narrowed the problem to one size.
    let task = input::read_task_to_test(path, arguments.problem, &options)?;
    let problem = if problem.has_judge() {
        problem
    } else {
        task.problem
    };
    let first = task
        .input
        .cases
        .first()
        .ok_or(Failure::NotTested(tester::Error::NoBoards))?;
    let mut plan = Plan::for_problem(problem, *first);
    plan.boards = Boards::Given(task.input);
    Ok(plan)
}

fn boards_to_choose(arguments: &TestArguments) -> Option<Boards> {
    if arguments.all {
        return Some(Boards::All);
    }
    Some(Boards::Sample(arguments.count? as usize))
}

/// Tests with a progress line. After Ctrl+C it cleans up, and does not return.
fn test(programs: &[Program], plan: &Plan) -> Result<Vec<Tested>, tester::Error> {
    // A slip in the last name should not show only after the others have been tested.
    for program in programs {
        program.check()?;
    }
    let cancel = Cancel::default();
    let interrupt = Interrupt::watch(&cancel).map_err(runner::Error::from)?;
    let mut tested = Vec::new();
    for program in programs {
        let name = name(program);
        let spinner = ProgressBar::new_spinner();
        let outcome = tester::run(program, plan, &cancel, |progress| {
            let name = escaped(name.chars());
            spinner.set_message(format!("{name}: {}", testing::progress(progress)));
            spinner.tick();
        });
        spinner.finish_and_clear();
        interrupt.end_if_arrived().map_err(runner::Error::from)?;
        match outcome {
            Err(error) if !is_compile_error(&error) => return Err(error),
            outcome => tested.push(Tested { name, outcome }),
        }
    }
    Ok(tested)
}

/// Any other error, such as a missing compiler, is no verdict on the program.
fn is_compile_error(error: &tester::Error) -> bool {
    use runner::Error::{CompilerTimedOut, NotCompiled};
    matches!(
        error,
        tester::Error::Program(NotCompiled { .. } | CompilerTimedOut { .. })
    )
}

fn name(program: &Program) -> String {
    match program {
        Program::File(path) => path.to_string_lossy().into_owned(),
        Program::Text { language, .. } => language.name_for_text().to_owned(),
        Program::Command { name, arguments } => {
            let mut words = vec![name.to_string_lossy()];
            words.extend(arguments.iter().map(|word| word.to_string_lossy()));
            words.join(" ")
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
