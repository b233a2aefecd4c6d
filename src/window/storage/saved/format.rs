//! The state file: JSON with a version, and boards in the clean form.
//!
//! Every later release must read each version. To change the format, raise [`VERSION`], keep a
//! reader for the old one and add a fixture. Format 2 only adds fields to format 1, so one reader
//! serves both.

use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::board_files::{self, BoardFiles};
use super::state::{State, TabState};
use crate::language::quoting::escaped;
use crate::picture::Look;
use crate::puzzles::Kind;
use crate::text::reader::{self, Options};
use crate::window::document::{BytesHash, Cases, Content, Example, Name, Origin};
use crate::window::messages::UnusableState;
use crate::window::modes::test::TestChoices;
use crate::window::settings::Settings;

const VERSION: u64 = 2;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredState {
    version: u64,
    tab: String,
    settings: Settings,
    recent: Vec<String>,
    flip: StoredTab,
    numbers: StoredTab,
}

#[derive(Serialize, Deserialize)]
struct StoredTab {
    document: StoredDocument,
    #[serde(rename = "replaced")]
    bring_back: Vec<StoredDocument>,
    trying: bool,
    #[serde(default)]
    test: TestChoices,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    File,
    Example,
    Generated,
    Pasted,
    Other,
}

#[derive(Serialize, Deserialize)]
struct StoredDocument {
    /// Format 1 has none.
    source: Option<Source>,
    /// An example's key, or the name to show if there is no path.
    name: String,
    path: Option<String>,
    fingerprint: Option<u64>,
    unsaved: bool,
    #[serde(default)]
    untouched: bool,
    #[serde(default)]
    as_read: bool,
    #[serde(default)]
    lights: bool,
    selected: usize,
    /// The boards, unless they are in `boards_file`.
    text: Option<String>,
    boards_file: Option<String>,
}

/// JSON cannot hold a path that is not Unicode, so such a path is left out. Its boards are kept.
pub(super) fn write(state: &State) -> std::io::Result<String> {
    let recent = state.recent.iter().filter_map(|path| path.to_str());
    let stored = StoredState {
        version: VERSION,
        tab: state.shown.name().into(),
        settings: state.settings,
        recent: recent.map(str::to_owned).collect(),
        flip: StoredTab::of(&state.flip),
        numbers: StoredTab::of(&state.numbers),
    };
    Ok(serde_json::to_string_pretty(&stored)? + "\n")
}

/// A long document whose file is gone is left out, and its name is added to `missing`.
pub(super) fn read(
    bytes: &[u8],
    files: &BoardFiles,
    missing: &mut Vec<Name>,
) -> Result<State, UnusableState> {
    let not_json = |error: serde_json::Error| UnusableState::NotJson(error.to_string());
    let Header { version } = serde_json::from_slice(bytes).map_err(not_json)?;
    if version > VERSION {
        return Err(UnusableState::Newer(version));
    }
    let stored: StoredState = serde_json::from_slice(bytes).map_err(not_json)?;
    let shown = if stored.tab == Kind::Numbers.name() {
        Kind::Numbers
    } else {
        Kind::Flip
    };
    Ok(State {
        shown,
        settings: stored.settings.checked(),
        recent: stored.recent.into_iter().map(PathBuf::from).collect(),
        flip: stored.flip.restore(Kind::Flip, files, missing)?,
        numbers: stored.numbers.restore(Kind::Numbers, files, missing)?,
        adopted_from_files: Vec::new(),
    })
}

impl StoredTab {
    fn of(tab: &TabState) -> Self {
        let mut document = StoredDocument::of(&tab.content);
        document.unsaved = !tab.is_in_file || document.path.is_none();
        Self {
            document,
            bring_back: tab.kept.iter().map(StoredDocument::of).collect(),
            trying: tab.is_trying,
            test: tab.test.clone(),
        }
    }

    fn restore(
        self,
        kind: Kind,
        files: &BoardFiles,
        missing: &mut Vec<Name>,
    ) -> Result<TabState, UnusableState> {
        let mut tab = TabState::first(kind);
        tab.test = self.test;
        for document in &self.bring_back {
            match document.cases(kind, files)? {
                Some(cases) => tab.kept.push(document.restore(cases)),
                None => missing.push(document.name(kind)),
            }
        }
        match self.document.cases(kind, files)? {
            Some(cases) => {
                tab.content = self.document.restore(cases);
                tab.is_in_file = !self.document.unsaved && self.document.path.is_some();
                tab.is_trying = self.trying;
            }
            None => missing.push(self.document.name(kind)),
        }
        Ok(tab)
    }
}

impl StoredDocument {
    fn of(content: &Content) -> Self {
        let (source, name) = match &content.origin.name {
            Name::File(path) => (Source::File, crate::files::name(path)),
            Name::Example(example) => (Source::Example, example.key().to_owned()),
            Name::Generated => (Source::Generated, String::new()),
            Name::Pasted => (Source::Pasted, String::new()),
            // The format has no source for them, and the program did generate them.
            Name::FailingBoards => (Source::Generated, String::new()),
            Name::Other(name) => (Source::Other, name.clone()),
        };
        let path = content.origin.path().and_then(|path| path.to_str());
        let boards_file = board_files::name_for(&content.cases);
        let text = match boards_file {
            Some(_) => None,
            None => Some(content.cases.text()),
        };
        Self {
            source: Some(source),
            name,
            path: path.map(str::to_owned),
            fingerprint: content.origin.clean_bytes.map(|hash| hash.0),
            unsaved: true,
            untouched: content.is_untouched(),
            as_read: content.is_as_read(),
            lights: content.look == Look::Lights,
            selected: content.selected(),
            text,
            boards_file,
        }
    }

    fn restore(&self, cases: Cases) -> Content {
        let format_1_example = self.format_1_example(&cases);
        let name = match format_1_example {
            Some(example) => Name::Example(example),
            None => self.name(cases.kind()),
        };
        let mut origin = Origin::new(name);
        origin.clean_bytes = self.fingerprint.map(BytesHash);
        if self.untouched || format_1_example.is_some() {
            origin.untouched.push(cases.hash());
        }
        if self.as_read {
            origin.as_read = Some(cases.hash());
        }
        let mut content = Content::new(cases, origin);
        content.select(self.selected);
        if self.lights {
            content.look = Look::Lights;
        }
        content
    }

    /// `None` if their file is gone. One that is there but unreadable makes the state unusable,
    /// so that it is set aside with the state and not cleared as unneeded.
    fn cases(&self, kind: Kind, files: &BoardFiles) -> Result<Option<Cases>, UnusableState> {
        let bytes = match (&self.text, &self.boards_file) {
            (Some(text), _) => text.clone().into_bytes(),
            (None, Some(name)) => match files.read(name) {
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                Err(error) => return Err(UnusableState::BoardsNotRead(error.into())),
            },
            (None, None) => return Err(UnusableState::BoardsMissing),
        };
        let options = Options {
            puzzle: Some(kind),
            ..Options::default()
        };
        match reader::read_any_length(&bytes, &options) {
            Ok(reading) => Ok(Some(Cases::of(&reading.puzzles))),
            Err(refusal) => Err(UnusableState::BoardsRefused(refusal)),
        }
    }

    /// In format 1, only an untouched example has no file and is not unsaved.
    fn format_1_example(&self, cases: &Cases) -> Option<Example> {
        if self.source.is_some() || self.path.is_some() || self.unsaved {
            return None;
        }
        let mut examples = Example::of(cases.kind()).iter().copied();
        examples.find(|example| Cases::of(&example.puzzles()) == *cases)
    }

    fn name(&self, kind: Kind) -> Name {
        if let Some(path) = &self.path {
            return Name::File(path.into());
        }
        let mut examples = Example::of(kind).iter().copied();
        let example = match self.source {
            Some(Source::Generated) => return Name::Generated,
            Some(Source::Pasted) => return Name::Pasted,
            Some(Source::Example) => examples.find(|example| example.key() == self.name),
            Some(Source::File | Source::Other) | None => None,
        };
        match example {
            Some(example) => Name::Example(example),
            None => Name::Other(escaped(self.name.chars())),
        }
    }
}
