//! `quadrille solve`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::arguments::SolveArguments;
use super::input::{self, Task};
use super::json;
use super::streams::{self, Stdout, progress_bar};
use super::words::{Activity, Failure};

pub(super) fn run(arguments: &SolveArguments) -> Result<ExitCode, Failure> {
    input::prompt_if_typed(&arguments.file);
    let task = input::read_task_to_solve(&arguments.file, &arguments.reading)?;
    streams::print(|out| write_answers(out, &task, arguments))?;
    Ok(ExitCode::SUCCESS)
}

fn write_answers(out: &mut Stdout, task: &Task, arguments: &SolveArguments) -> io::Result<()> {
    let is_on_screen = io::stdout().is_terminal();
    let progress = progress_bar(Activity::Solving, task.input.cases.len());
    for (index, case) in task.input.cases.iter().enumerate() {
        if arguments.json {
            json::write(out, index, case)?;
        } else {
            let form = &task.problem.output;
            let reply = form.reply(case, case.answer());
            write!(out, "{}", form.printed(&task.input, index, &reply, None))?;
        }
        // Someone who is watching sees each answer as soon as it is known.
        if is_on_screen {
            progress.suspend(|| out.flush())?;
        }
        progress.inc(1);
    }
    Ok(())
}
