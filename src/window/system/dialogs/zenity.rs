//! zenity's file dialog, as a child process that is attached to the window and can be ended.

use std::ffi::OsString;
use std::io::{self, Read};
use std::os::unix::ffi::OsStringExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use eframe::Frame;

use super::question::{Action, Filter, Question, Reply, filters};
use super::x11;
use crate::language::say;
use crate::window::system::closing;

const CHOSEN: i32 = 0;
/// zenity also ends with this when it cannot open the display.
const CANCELLED: i32 = 1;

/// Shared by the window, the thread that waits for the reply and the thread that waits for signals.
static PROCESS: Mutex<Process> = Mutex::new(Process::Unwanted);

enum Process {
    Unwanted,
    Wanted,
    Running(Child),
}

fn lock_process() -> MutexGuard<'static, Process> {
    PROCESS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Prepared {
    command: Command,
    /// The X11 window that the dialog belongs to.
    parent: Option<u32>,
}

/// A call of [`dismiss`] between this and [`show`] keeps the dialog from appearing.
pub(super) fn prepare(window: &Frame, question: &Question) -> Prepared {
    *lock_process() = Process::Wanted;
    Prepared {
        command: command(question),
        parent: x11::window_id(window),
    }
}

fn command(question: &Question) -> Command {
    let mut command = Command::new("zenity");
    // The arguments are UTF-8. In another locale, GTK would refuse a Chinese title.
    command.env("CHARSET", "UTF-8");
    command.arg("--file-selection");
    command.arg(format!("--title={}", question.title));
    for filter in filters(question.action) {
        command.arg(filter_argument(&filter));
    }
    let mut name = "";
    if let Action::Save { .. } = question.action {
        command.args(["--save", "--confirm-overwrite"]);
        name = &question.name;
    }
    // With no name the path ends in a slash, which makes zenity start inside the folder.
    let start = match &question.folder {
        Some(folder) => folder.join(name),
        None => name.into(),
    };
    if !start.as_os_str().is_empty() {
        command.arg("--filename").arg(start);
    }
    command.stdin(Stdio::null());
    command.stdout(Stdio::piped());
    // GTK warns there about things that do not concern the user.
    command.stderr(Stdio::null());
    command
}

fn filter_argument(filter: &Filter) -> String {
    let mut argument = format!("--file-filter={} |", filter.name);
    for &extension in &filter.extensions {
        if extension == "*" {
            argument.push_str(" *");
        } else {
            argument.push_str(&format!(" *.{extension}"));
        }
    }
    argument
}

/// Waits until the dialog has closed.
pub(super) fn show(dialog: Prepared) -> Reply {
    match run(dialog) {
        Ok(reply) => reply,
        Err(_) => Reply::Unavailable,
    }
}

fn run(mut dialog: Prepared) -> io::Result<Reply> {
    let started = Instant::now();
    let mut process = lock_process();
    if !matches!(*process, Process::Wanted) {
        return Ok(Reply::Cancelled);
    }
    let mut child = dialog.command.spawn()?;
    let id = child.id();
    let output = child.stdout.take();
    *process = Process::Running(child);
    // The lock is free while the user chooses, so that the dialog can be dismissed.
    drop(process);
    if let Some(parent) = dialog.parent {
        thread::spawn(move || attach(id, parent));
    }

    let mut path = Vec::new();
    if let Some(mut output) = output {
        output.read_to_end(&mut path)?;
    }
    if path.ends_with(b"\n") {
        path.pop();
    }

    let Some(mut child) = take_child() else {
        return Ok(Reply::Cancelled);
    };
    Ok(match child.wait()?.code() {
        Some(CHOSEN) if !path.is_empty() => Reply::Chosen(OsString::from_vec(path).into()),
        Some(CANCELLED) => Reply::without_path(started),
        _ => Reply::Unavailable,
    })
}

fn attach(process: u32, parent: u32) {
    if let Err(error) = x11::attach(process, parent) {
        closing::warn(&say!("dialog-not-attached", detail = error.to_string()));
    }
}

fn take_child() -> Option<Child> {
    match std::mem::replace(&mut *lock_process(), Process::Unwanted) {
        Process::Running(child) => Some(child),
        Process::Wanted | Process::Unwanted => None,
    }
}

/// Ends the zenity that this program started, if it is running. Its reply is then `Cancelled`.
pub(super) fn dismiss() {
    let Some(mut child) = take_child() else {
        return;
    };
    if let Err(error) = end(&mut child) {
        closing::warn(&say!("dialog-left-open", detail = error.to_string()));
    }
}

fn end(child: &mut Child) -> io::Result<()> {
    child.kill()?;
    child.wait()?;
    Ok(())
}
