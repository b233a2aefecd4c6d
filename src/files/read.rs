//! Reading no more than the reader accepts.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::SystemError;
use crate::text::reader::MAX_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadFailure {
    Missing,
    Folder,
    /// There are more bytes than the reader accepts.
    TooLarge,
    System(SystemError),
}

impl From<io::Error> for ReadFailure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::System(error.into()),
        }
    }
}

/// A file's bytes, within the reader's limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, ReadFailure> {
    if path.is_dir() {
        return Err(ReadFailure::Folder);
    }
    let file = File::open(path)?;
    read_stream(file)
}

/// Stops just past the limit, so an endless stream is refused too.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, ReadFailure> {
    let mut bytes = Vec::new();
    let mut limited = stream.take(MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(ReadFailure::TooLarge);
    }
    Ok(bytes)
}
