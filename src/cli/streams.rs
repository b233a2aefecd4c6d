//! Standard output for results, and standard error for everything else.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use super::words::Failure;

const BUFFER_BYTES: usize = 64 * 1024;

pub(super) type Stdout = BufWriter<StdoutLock<'static>>;

/// Lets `write` fill standard output.
///
/// A closed pipe is no failure: a program such as `head` has all that it wants.
pub(super) fn print(write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let written = write(&mut out).and_then(|()| out.flush());
    match written {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(Failure::Output(error.into())),
    }
}

/// Writes to standard error. If that is closed too, there is nobody left to tell.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "quadrille: {message}");
}
