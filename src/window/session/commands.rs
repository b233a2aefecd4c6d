//! Sending each command to the part that carries it out.

use std::path::{Path, PathBuf};

use super::file_reading::Input;
use super::state::Session;
use crate::window::command::{Command, FileCommand, PathQuestion, Purpose, Request, TabCommand};
use crate::window::document::{Cases, Content};
use crate::window::exporting::Export;
use crate::window::message::{Message, Status};
use crate::window::modes::Mode;
use crate::window::modes::test::ProgramTest;
use crate::window::playback::Transport;
use crate::window::settings::Settings;

impl Session {
    /// Whether the command would do anything now.
    pub fn allows(&self, command: &Command) -> bool {
        let tab = self.tab();
        match command {
            Command::Tab(command) => tab.allows(*command),
            Command::Test(command) => self.allows_in_test(*command),
            Command::CopyAnswer => {
                let shows_answer = matches!(tab.mode(), Mode::SetUp | Mode::Search);
                shows_answer && tab.analysis().answer().is_some()
            }
            Command::File(FileCommand::Reload) => tab.content().origin.path().is_some(),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: Command) {
        if !self.allows(&command) {
            return;
        }
        let is_automatic = matches!(
            command,
            Command::Tab(TabCommand::LookAt(_)) | Command::File(FileCommand::LookAgain)
        );
        if !is_automatic {
            self.status = None;
            self.has_changed = true;
        }
        match command {
            Command::ShowTab(kind) => self.shown = kind,
            Command::Tab(command) => self.apply_to_tab(command),
            Command::File(command) => self.apply_to_files(command),
            Command::Test(command) => self.apply_to_test(command),
            Command::Generate(recipe) => self.generate(recipe),
            Command::NextPuzzle => self.next_puzzle(),
            Command::Cancel => self.cancel(),
            Command::CopyBoard => {
                let failure = self.tab().shown_test().and_then(ProgramTest::shown_failure);
                let case = failure.map_or(self.tab().case(), |failure| failure.case);
                let text = Cases::one(case).text();
                self.copy(text, Status::CopiedBoard);
            }
            Command::CopyAnswer => self.copy_answer(),
            Command::CopyPicture(subject, title) => self.copy_picture(subject, title),
            Command::Preview(export) => self.start_preview(export),
            Command::Settings(settings) => self.settings = settings,
            Command::UseRefrigeratorRules => self.use_refrigerator_rules(),
            Command::Remedy(remedy) => self.apply_remedy(remedy),
            Command::Dismiss => self.messages.clear(),
        }
        self.tick(0.0);
    }

    fn apply_to_tab(&mut self, command: TabCommand) {
        if let TabCommand::Transport(Transport::Speed(speed)) = command
            && Settings::SPEEDS.contains(&speed)
        {
            self.settings.speed = speed;
        }
        if command == TabCommand::GoBack {
            self.cancel_generating();
        }
        let tab = self.tab_mut(self.shown);
        tab.apply(command);
        if let Some(misfit) = tab.misfit.take() {
            self.report(Message::RulesDoNotFit(misfit));
        }
    }

    fn apply_to_files(&mut self, command: FileCommand) {
        let content = self.tab().content().clone();
        match command {
            FileCommand::Open => self.ask_for_path(Purpose::Open),
            FileCommand::OpenOutput => self.ask_for_path(Purpose::Check(self.shown)),
            FileCommand::SaveAs => self.ask_for_path(Purpose::SaveAs(content)),
            FileCommand::ExportAnswers => self.ask_for_path(Purpose::ExportAnswers(content)),
            FileCommand::Export(export) => self.ask_for_path(Purpose::Export(export)),
            FileCommand::Save => self.save(content),
            FileCommand::Chosen(purpose, path) => self.use_path(purpose, &path),
            FileCommand::Dropped(purpose, paths) => self.use_dropped(purpose, &paths),
            FileCommand::Reload => {
                if let Some(path) = content.origin.path() {
                    self.open(Input::File(path.to_owned()));
                }
            }
            FileCommand::Paste(text) if self.tab().check().is_none() => {
                self.open(Input::from_clipboard(text));
            }
            FileCommand::Paste(text) | FileCommand::PasteOutput(text) => {
                self.check(self.shown, Input::from_clipboard(text));
            }
            FileCommand::Example(example) => {
                let content = Content::example(example);
                self.forget_passing_messages();
                self.shown = content.cases.kind();
                self.tab_mut(self.shown).replace(content);
            }
            FileCommand::LookAgain => self.look_at_open_files(),
        }
    }

    fn use_path(&mut self, purpose: Purpose, path: &Path) {
        // This fails only for an empty path or with no working folder. Using the path as it is
        // then gives the user the system's own reason.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match purpose {
            Purpose::Open => self.open(Input::File(path)),
            Purpose::Check(kind) => self.check(kind, Input::File(path)),
            Purpose::Program(kind) => self.choose_program(kind, path),
            Purpose::SaveAs(content) => self.save_as(content, path),
            Purpose::ExportAnswers(content) => self.export_answers(content, path),
            Purpose::Export(export) => self.export(&export, path),
        }
    }

    fn use_dropped(&mut self, purpose: Purpose, paths: &[PathBuf]) {
        let Some(first) = paths.first() else {
            return;
        };
        self.use_path(purpose, first);
        if paths.len() > 1 {
            self.report(Message::SeveralDropped {
                count: paths.len(),
                first: first.clone(),
            });
        }
    }

    pub(super) fn ask_for_path(&mut self, purpose: Purpose) {
        let name = match &purpose {
            Purpose::Open | Purpose::Check(_) | Purpose::Program(_) => String::new(),
            Purpose::ExportAnswers(content) => format!("{}-answers.out", stem(content)),
            Purpose::Export(Export::Worksheet(_)) => "worksheet.pdf".to_owned(),
            Purpose::Export(picture) => format!(
                "{}.{}",
                stem(self.tab().content()),
                picture.format().extension()
            ),
            Purpose::SaveAs(content) if content.origin.path().is_some() => {
                format!("{}-copy.in", stem(content))
            }
            Purpose::SaveAs(content) => format!("{}.in", stem(content)),
        };
        let latest = self.recent().first().map(PathBuf::as_path);
        let mut near = self.tab().content().origin.path().or(latest);
        if let Purpose::Program(kind) = purpose {
            near = self.tab_of(kind).test.program().or(near);
        }
        let folder = near.and_then(Path::parent).filter(|folder| folder.is_dir());
        self.requests.push(Request::Path(PathQuestion {
            purpose,
            folder: folder.map(Path::to_owned),
            name,
        }));
    }

    /// What `solve` prints for the selected case, and under it a Flip solution's presses.
    fn copy_answer(&mut self) {
        let tab = self.tab();
        let Some(answer) = tab.analysis().answer() else {
            return;
        };
        let mut text = answer
            .printed(self.shown, tab.content().selected())
            .to_string();
        if let Some(route) = tab.analysis().route()
            && !route.presses.is_empty()
        {
            let names: Vec<String> = route.presses.iter().map(ToString::to_string).collect();
            text.push_str(&names.join(" "));
            text.push('\n');
        }
        self.copy(text, Status::CopiedAnswer);
    }

    pub(super) fn copy(&mut self, text: String, status: Status) {
        self.requests.push(Request::Copy(text));
        self.status = Some(status);
    }
}

/// The start of a name to suggest for a file.
fn stem(content: &Content) -> String {
    match content.origin.path().and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => content.cases.kind().name().to_owned(),
    }
}
