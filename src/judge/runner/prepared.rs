//! A program that is ready to run many times.

use std::process::Command;

use tempfile::TempDir;

use super::compile::{CommandLine, compile};
use super::process;
use super::process::{Limits, Run};
use super::program::{Error, Program};
use crate::cancel::Cancel;

/// Dropping it removes its temporary files.
pub(crate) struct Prepared {
    line: CommandLine,
    /// Where a file is compiled and run. A command has none: its arguments may be relative paths,
    /// so it runs in the user's folder.
    folder: Option<TempDir>,
}

impl Prepared {
    pub fn new(program: &Program, stop: &Cancel) -> Result<Self, Error> {
        match program {
            Program::File(path) => {
                let folder = tempfile::Builder::new()
                    .prefix("quadrille-test-")
                    .tempdir()?;
                Ok(Self {
                    line: compile(path, folder.path(), stop)?,
                    folder: Some(folder),
                })
            }
            Program::Command { name, arguments } => Ok(Self {
                line: CommandLine {
                    name: name.clone(),
                    arguments: arguments.clone(),
                },
                folder: None,
            }),
        }
    }

    pub fn run(&self, input: &[u8], limits: Limits, stop: &Cancel) -> Result<Run, Error> {
        let mut command = Command::new(&self.line.name);
        command.args(&self.line.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        process::run(command, input, limits, stop)
    }
}
