//! The state file: JSON with a version, and boards in the clean form.
//!
//! Every later release must read each version. To change the format, raise [`VERSION`], keep a
//! reader for the old one and add a fixture.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{State, TabState};
use crate::model::document::{Content, Origin};
use crate::model::{Mode, Puzzle, Settings};
use crate::text::{self, Kind, Options};
use crate::words::escaped;

const VERSION: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub(super) enum Unusable {
    #[error("it is from a newer version of Quadrille (format {0})")]
    Newer(u64),
    #[error("it is damaged ({})", escaped(.0.chars().take(120)))]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    tab: String,
    settings: Settings,
    recent: Vec<String>,
    flip: Tab,
    numbers: Tab,
}

#[derive(Serialize, Deserialize)]
struct Tab {
    document: Document,
    replaced: Vec<Document>,
    trying: bool,
}

#[derive(Serialize, Deserialize)]
struct Document {
    name: String,
    path: Option<String>,
    fingerprint: Option<u64>,
    unsaved: bool,
    selected: usize,
    text: String,
}

/// JSON cannot hold a path that is not Unicode, so such a path is left out. Its boards are kept.
pub(super) fn write(state: &State) -> String {
    let file = File {
        version: VERSION,
        tab: state.shown.name().into(),
        settings: state.settings,
        recent: state
            .recent
            .iter()
            .filter_map(|path| Some(path.to_str()?.into()))
            .collect(),
        flip: Tab::of(&state.flip),
        numbers: Tab::of(&state.numbers),
    };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

pub(super) fn read(bytes: &[u8]) -> Result<State, Unusable> {
    let damaged = |error: serde_json::Error| Unusable::Damaged(error.to_string());
    let Header { version } = serde_json::from_slice(bytes).map_err(damaged)?;
    if version > VERSION {
        return Err(Unusable::Newer(version));
    }
    let file: File = serde_json::from_slice(bytes).map_err(damaged)?;
    Ok(State {
        shown: Kind::ALL
            .into_iter()
            .find(|kind| kind.name() == file.tab)
            .unwrap_or(Kind::Flip),
        settings: file.settings.checked(),
        recent: file.recent.into_iter().map(PathBuf::from).collect(),
        flip: file.flip.restore()?,
        numbers: file.numbers.restore()?,
    })
}

impl Tab {
    fn of<P: Puzzle>(tab: &TabState<P>) -> Self {
        Self {
            document: Document::of(&tab.content),
            replaced: tab.shelf.iter().map(Document::of).collect(),
            trying: tab.mode == Mode::TryIt,
        }
    }

    fn restore<P: Puzzle>(self) -> Result<TabState<P>, Unusable> {
        let shelf = self
            .replaced
            .into_iter()
            .map(Document::restore)
            .collect::<Result<_, _>>()?;
        Ok(TabState {
            content: self.document.restore()?,
            shelf,
            mode: if self.trying {
                Mode::TryIt
            } else {
                Mode::SetUp
            },
        })
    }
}

impl Document {
    fn of<P: Puzzle>(content: &Content<P>) -> Self {
        let Origin {
            name,
            path,
            fingerprint,
        } = content.origin.clone();
        let path = path.and_then(|path| path.into_os_string().into_string().ok());
        Self {
            name,
            path,
            fingerprint,
            unsaved: content.is_unsaved(),
            selected: content.selected(),
            text: content.text(),
        }
    }

    fn restore<P: Puzzle>(self) -> Result<Content<P>, Unusable> {
        let options = Options {
            puzzle: Some(P::KIND),
            ..Options::default()
        };
        let reading = text::read_any_length(self.text.as_bytes(), &options);
        let puzzles = reading
            .map_err(|error| Unusable::Damaged(error.to_string()))?
            .puzzles;
        let origin = Origin {
            name: escaped(self.name.chars()),
            path: self.path.map(PathBuf::from),
            fingerprint: self.fingerprint,
        };
        let mut content = Content::new(puzzles, origin, self.unsaved);
        content.select(self.selected);
        Ok(content)
    }
}
