//! A session with a folder of its own, and short ways to use it.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use crate::grid::Size;
use crate::window::command::{BoardInput, Command, FileCommand, Purpose, Request};
use crate::window::session::Session;

pub const FIRST: &str = "bbww\nbwww\nwwww\nwwww\n";
pub const SECOND: &str = "wwww\nwwww\nwwwb\nwwbb\n";

pub struct Desk {
    // Declared first, so that it is dropped while its folder is still there.
    pub session: Session,
    folder: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let session = Session::start(Some(&folder.path().join("state")), 1, || {});
        Self { session, folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Session) -> bool) {
        let start = Instant::now();
        while !is_done(&self.session) {
            assert!(
                start.elapsed() < Duration::from_secs(600),
                "it never happens"
            );
            thread::sleep(Duration::from_micros(200));
            self.session.tick(0.0);
        }
    }

    /// Applies the command and waits for all that it starts.
    pub fn apply(&mut self, command: impl Into<Command>) {
        self.session.apply(command.into());
        self.wait_until(|session| !session.is_working());
    }

    pub fn open(&mut self, name: &str) {
        self.apply(FileCommand::Chosen(Purpose::Open, self.path(name)));
    }

    pub fn open_new(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.open(name);
    }

    pub fn save_as(&mut self, name: &str) {
        let purpose = Purpose::SaveAs(self.session.tab().content().clone());
        self.apply(FileCommand::Chosen(purpose, self.path(name)));
    }

    pub fn export(&mut self, name: &str) {
        let purpose = Purpose::ExportAnswers(self.session.tab().content().clone());
        self.apply(FileCommand::Chosen(purpose, self.path(name)));
    }

    /// Clicks the cell with this place in reading order on a 4×4 board.
    pub fn click(&mut self, index: usize) {
        self.apply(BoardInput::Click(Size::FOUR.cell_at(index)));
    }

    /// Closes after a pause in which the user can read any message.
    pub fn close(&mut self) {
        self.session.tick(10.0);
        assert_eq!(self.session.prepare_to_close(), None);
        self.session = Session::start(None, 0, || {});
    }

    pub fn start(&mut self) {
        self.session = Session::start(Some(&self.path("state")), 2, || {});
        self.wait_until(|session| !session.is_working());
    }

    pub fn restart(&mut self) {
        self.close();
        self.start();
    }

    /// The shown document in the clean form.
    pub fn text(&self) -> String {
        self.session.tab().content().cases.text()
    }

    /// The same for each entry of the shown tab's Bring back.
    pub fn kept(&self) -> Vec<String> {
        let kept = self.session.storage.kept(self.session.shown()).iter();
        kept.map(|content| content.cases.text()).collect()
    }

    pub fn is_asked_for_a_path(&mut self) -> bool {
        let requests = self.session.take_requests();
        requests
            .iter()
            .any(|request| matches!(request, Request::Path(_)))
    }
}
