//! SEAM: delete this file, and call `files::write` in place of `WriteNote::write`.

use std::path::Path;

use super::Saver;
use crate::files::{self, WriteFailure};

#[derive(Clone, Debug)]
pub(crate) struct WriteNote;

impl WriteNote {
    pub const NONE: Self = Self;

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), WriteFailure> {
        files::write(path, bytes)
    }
}

impl Saver {
    pub fn write_note(&self) -> &WriteNote {
        &WriteNote
    }
}
