//! A state file for each open window, so that none overwrites another's work.
//!
//! A window locks the first free slot. It also takes in the unsaved work of slots whose windows have
//! closed, since otherwise that would come back only when as many windows are open again.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::board_files::{self, BoardFiles};
use super::format;
use super::state::State;
use crate::files::{self, WriteFailure};
use crate::window::messages::Message;

const SLOTS: usize = 64;

/// The folder for the saved state, as the system's conventions place it.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "quadrille")?;
    let folder = folders.state_dir().unwrap_or(folders.data_local_dir());
    Some(folder.to_owned())
}

fn state_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=SLOTS).map(|number| match number {
        1 => folder.join("state.json"),
        _ => folder.join(format!("state-{number}.json")),
    })
}

pub(super) struct Slot {
    path: PathBuf,
    /// What this window last wrote there.
    written: Option<String>,
    /// The system frees the lock when the process ends, however it ends.
    lock: File,
}

/// Claims a slot and reads what was left there and in the slots of closed windows.
pub(super) fn restore(
    folder: &Path,
    messages: &mut Vec<Message>,
) -> Result<(Slot, State), Message> {
    let not_written = |failure| Message::StateNotWritten(folder.to_owned(), failure);
    let mut own = Slot::claim_first(folder, |_| true).map_err(not_written)?;
    let mut state = own.read(messages)?.unwrap_or_default();
    for path in state_files(folder) {
        if path == own.path || !path.exists() {
            continue;
        }
        // The other slot stays as it is after a failure, so the next start tries again.
        if let Err(message) = adopt(&path, &mut own, &mut state, messages) {
            messages.push(message);
        }
    }
    messages.dedup();
    Ok((own, state))
}

/// Moves the work in another slot to Bring back, unless its window is still open.
fn adopt(
    path: &Path,
    own: &mut Slot,
    state: &mut State,
    messages: &mut Vec<Message>,
) -> Result<(), Message> {
    let not_written = |failure| Message::StateNotWritten(path.to_owned(), failure);
    let Some(closed) = Slot::claim(path).map_err(not_written)? else {
        return Ok(());
    };
    let Some(other) = closed.read(messages)? else {
        return Ok(());
    };
    let kept_documents = state.adopt(other);
    if kept_documents > 0 {
        messages.push(Message::OtherWindowsWorkKept);
    }
    own.write(state).map_err(not_written)?;
    closed.remove().map_err(not_written)
}

impl Slot {
    /// For a window that could not read the folder at its start, and so must overwrite no state.
    pub fn claim_unused(folder: &Path) -> Result<Self, WriteFailure> {
        Self::claim_first(folder, |path| !path.exists())
    }

    fn claim_first(folder: &Path, suits: fn(&Path) -> bool) -> Result<Self, WriteFailure> {
        files::create_private_folder(folder)?;
        for path in state_files(folder) {
            if suits(&path)
                && let Some(slot) = Self::claim(&path)?
            {
                return Ok(slot);
            }
        }
        Err(io::Error::from(io::ErrorKind::ResourceBusy).into())
    }

    /// `None` if another window has it.
    fn claim(path: &Path) -> Result<Option<Self>, WriteFailure> {
        let lock_file = path.with_extension("lock");
        let lock = File::options().create(true).append(true).open(lock_file)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self {
                path: path.to_owned(),
                written: None,
                lock,
            })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Long documents are written before the state that names them, and removed after the state
    /// that does not. A kill at any moment therefore leaves a state that can be read.
    pub fn write(&mut self, state: &State) -> Result<(), WriteFailure> {
        let mut long_documents = Vec::new();
        for content in state.contents() {
            if let Some(name) = board_files::name_for(&content.cases) {
                long_documents.push((name, &content.cases));
            }
        }
        let board_files = BoardFiles::beside(&self.path);
        board_files.add(&long_documents)?;

        let text = format::write(state)?;
        if self.written.as_ref() == Some(&text) && self.path.is_file() {
            return Ok(());
        }
        if let Some(folder) = self.path.parent() {
            files::create_private_folder(folder)?;
        }
        files::write(&self.path, text.as_bytes())?;
        self.written = Some(text);
        board_files.remove_all_but(&long_documents)
    }

    fn remove(self) -> Result<(), WriteFailure> {
        fs::remove_file(&self.path)?;
        BoardFiles::beside(&self.path).remove_all_but(&[])
    }

    /// `None` if there is no file, or if it was unusable and has been set aside.
    fn read(&self, messages: &mut Vec<Message>) -> Result<Option<State>, Message> {
        let bytes = match fs::read(&self.path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Message::StateNotRead(self.path.clone(), error.into())),
        };
        let board_files = BoardFiles::beside(&self.path);
        let mut missing = Vec::new();
        let unusable = match format::read(&bytes, &board_files, &mut missing) {
            Ok(state) => {
                for name in missing {
                    messages.push(Message::NotRestored(name, board_files.folder.clone()));
                }
                return Ok(Some(state));
            }
            Err(unusable) => unusable,
        };
        match self.set_aside() {
            Ok(aside) => messages.push(Message::StateSetAside(aside, unusable)),
            Err(error) => return Err(Message::StateNotWritten(self.path.clone(), error.into())),
        }
        Ok(None)
    }

    /// Moves the state and its long documents to a name that is never overwritten.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let name = |number: u64| self.path.with_extension(format!("set-aside-{number}.json"));
        let mut number = 1;
        while name(number).exists() {
            number += 1;
        }
        let aside = name(number);
        let boards = BoardFiles::beside(&self.path).folder;
        if boards.exists() {
            fs::rename(boards, BoardFiles::beside(&aside).folder)?;
        }
        fs::rename(&self.path, &aside)?;
        Ok(aside)
    }
}

impl Drop for Slot {
    /// A program that is just being started has a copy of every open file, and so of the lock.
    /// Closing the file alone would leave the slot taken for that moment.
    fn drop(&mut self) {
        // If this fails, closing the file still frees the lock.
        let _ = self.lock.unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closed_slot_is_free_while_a_copy_of_its_lock_is_still_open() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("state.json");
        let slot = Slot::claim(&path).unwrap().unwrap();
        assert!(Slot::claim(&path).unwrap().is_none());

        let _copy = slot.lock.try_clone().unwrap();
        drop(slot);
        assert!(Slot::claim(&path).unwrap().is_some());
    }
}
