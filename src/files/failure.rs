//! Why a file could not be read or written.

use std::io;

/// What the operating system reported. Unlike [`io::Error`], it can be cloned and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SystemError {
    pub kind: io::ErrorKind,
    /// In the system's own words.
    pub description: String,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self {
            kind: error.kind(),
            // Windows ends its words with a full stop, but they become part of a longer sentence.
            description: error.to_string().replace(". (os error", " (os error"),
        }
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WriteFailure {
    /// The file is marked read-only, or this user may not write it.
    ReadOnly,
    /// The path names a folder, a pipe or a device.
    SpecialFile,
    /// The system refused a step, and the file is as it was.
    System(SystemError),
    /// The file holds the new bytes, but they may not survive a power cut.
    Unconfirmed(SystemError),
    /// Writing in place failed, and so did putting the old bytes back.
    Damaged(SystemError),
}

impl WriteFailure {
    /// Whether the file holds all of its old bytes or all of the new ones, and not a mixture.
    pub fn left_file_whole(&self) -> bool {
        !matches!(self, Self::Damaged(_))
    }
}

impl From<io::Error> for WriteFailure {
    fn from(error: io::Error) -> Self {
        Self::System(error.into())
    }
}
