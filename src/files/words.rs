//! Why a file could not be read or written, in words.

use super::{ReadFailure, SystemError, WriteFailure};
use crate::language::quoting::escaped;
use crate::language::say;
use crate::text::reader::MAX_BYTES;

/// A clause in lower case, to follow the file's name.
pub(crate) fn read_failure(failure: &ReadFailure) -> String {
    match failure {
        ReadFailure::Missing => say!("file-missing"),
        ReadFailure::Folder => say!("file-is-folder"),
        ReadFailure::TooLarge => say!("file-too-large", mebibytes = MAX_BYTES >> 20),
        ReadFailure::System(error) => say!("file-unreadable", reason = system_error(error)),
    }
}

/// A clause in lower case, to follow the file's name.
pub(crate) fn write_failure(failure: &WriteFailure) -> String {
    match failure {
        WriteFailure::ReadOnly => say!("file-read-only"),
        WriteFailure::SpecialFile => say!("file-special"),
        WriteFailure::System(error) => system_error(error),
    }
}

/// The system's words in lower case.
pub(crate) fn system_error(error: &SystemError) -> String {
    say!(
        "system-error",
        kind = format!("{:?}", error.kind),
        words = escaped(error.description.to_lowercase().chars())
    )
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn a_write_failure_is_a_clause_without_an_error_number() {
        let full = io::Error::other("No space left on device (os error 28)");
        assert_eq!(write_failure(&full.into()), "no space left on device");
        assert_eq!(
            write_failure(&WriteFailure::ReadOnly),
            "the file is read-only"
        );
    }
}
