//! Overwriting a file that cannot be replaced, in the order that puts its old bytes least at risk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::WriteFailure;

/// What overwriting needs from a file. The tests supply one that fails at a chosen step.
pub(super) trait Storage: Read + Write + Seek {
    fn set_length(&mut self, length: u64) -> io::Result<()>;
    /// Waits until all changes are on the disk.
    fn sync(&mut self) -> io::Result<()>;
}

impl Storage for File {
    fn set_length(&mut self, length: u64) -> io::Result<()> {
        self.set_len(length)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.sync_all()
    }
}

pub(super) fn overwrite(file: &mut impl Storage, bytes: &[u8]) -> Result<(), WriteFailure> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let shared_length = old_length.min(bytes.len() as u64) as usize;
    let (start, extension) = bytes.split_at(shared_length);

    let mut old_start = vec![0; shared_length];
    file.rewind()?;
    file.read_exact(&mut old_start)?;

    // The file grows first, so that a full disk shows before any old byte is touched.
    if let Err(error) = write_at(file, old_length, extension) {
        return Err(restore(file, &[], old_length, error));
    }
    if let Err(error) = write_at(file, 0, start) {
        return Err(restore(file, &old_start, old_length, error));
    }
    if let Err(error) = file.set_length(bytes.len() as u64) {
        return Err(restore(file, &old_start, old_length, error));
    }
    file.sync()
        .map_err(|error| WriteFailure::Unconfirmed(error.into()))
}

/// Some file systems report a full disk only when they are synced.
fn write_at(file: &mut impl Storage, position: u64, bytes: &[u8]) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    file.seek(SeekFrom::Start(position))?;
    file.write_all(bytes)?;
    file.sync()
}

/// Undoes a write that failed because of `cause`, and says how that left the file.
fn restore(
    file: &mut impl Storage,
    old_start: &[u8],
    old_length: u64,
    cause: io::Error,
) -> WriteFailure {
    let shortened = file.set_length(old_length);
    let rewritten = write_at(file, 0, old_start);
    if shortened.is_ok() && rewritten.is_ok() {
        WriteFailure::System(cause.into())
    } else {
        WriteFailure::Damaged(cause.into())
    }
}
