//! The two ways in which an export ends early, as one type, so that `?` passes on both.

use super::formats;
use super::words::Error;
use crate::cancel::Cancelled;

#[derive(Debug)]
pub(super) enum Halt {
    Cancelled,
    Failed(Error),
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<formats::Error> for Halt {
    fn from(error: formats::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Takes the two apart again, since a caller reports a failure but not a cancellation.
pub(super) fn separated<T>(result: Result<T, Halt>) -> Result<Result<T, Error>, Cancelled> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Halt::Failed(error)) => Ok(Err(error)),
        Err(Halt::Cancelled) => Err(Cancelled),
    }
}
