//! A state file for each open window, so that none overwrites another's work.
//!
//! A window locks the first free slot. It also takes in the unsaved work of slots whose windows have
//! closed, since otherwise that would come back only when as many windows are open again.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{State, format};
use crate::files;
use crate::model::Message;

const SLOTS: usize = 64;

pub(super) struct Slot {
    pub path: PathBuf,
    /// The system frees the lock when the process ends, however it ends.
    _lock: File,
}

pub(super) fn restore(folder: &Path, messages: &mut Vec<Message>) -> io::Result<(Slot, State)> {
    fs::create_dir_all(folder)?;
    let name = |number| {
        if number == 1 {
            "state.json".into()
        } else {
            format!("state-{number}.json")
        }
    };
    let mut paths = (1..=SLOTS).map(|number| folder.join(name(number)));
    let own = paths.find_map(|path| Slot::claim(path).transpose());
    let own = own.unwrap_or_else(|| Err(io::Error::other("too many windows are open")))?;
    let mut state = own.read(messages)?.unwrap_or_default();

    for closed in paths
        .filter(|path| path.exists())
        .filter_map(|path| Slot::claim(path).ok().flatten())
    {
        let Ok(Some(other)) = closed.read(messages) else {
            continue;
        };
        if state.flip.adopt(other.flip) | state.numbers.adopt(other.numbers) {
            let text =
                "Another window closed with unsaved changes. They are under File > Bring back.";
            messages.push(Message::notice("Unsaved work was kept", text).lasting());
        }
        // If either step fails, the next start takes the same work in again.
        let _ = own
            .write(&format::write(&state))
            .and_then(|()| fs::remove_file(&closed.path));
    }
    messages.dedup();
    Ok((own, state))
}

impl Slot {
    /// `None` if another window has it.
    fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options()
            .create(true)
            .append(true)
            .open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        files::write(&self.path, text.as_bytes())
    }

    /// `None` if there is no file, or if it was unusable and has been set aside.
    fn read(&self, messages: &mut Vec<Message>) -> io::Result<Option<State>> {
        let unusable = match fs::read(&self.path).map(|bytes| format::read(&bytes)) {
            Ok(Ok(state)) => return Ok(Some(state)),
            Ok(Err(unusable)) => unusable,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(error),
        };
        let names =
            (1..).map(|number| self.path.with_extension(format!("set-aside-{number}.json")));
        let aside = names
            .into_iter()
            .find(|path| !path.exists())
            .unwrap_or_default();
        fs::rename(&self.path, &aside)?;
        let text = format!(
            "It could not be restored, because {unusable}. It is kept as {}.",
            files::shown(&aside)
        );
        messages.push(Message::error("The saved state was set aside", text).lasting());
        Ok(None)
    }
}
