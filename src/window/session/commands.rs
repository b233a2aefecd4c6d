//! Sending each command to the part that carries it out.

use std::path::{Path, PathBuf};

use super::state::Session;
use crate::puzzles::Kind;
use crate::text::Options;
use crate::window::command::{Command, FileCommand, PathQuestion, Purpose, Request, TabCommand};
use crate::window::document::{Cases, Content};
use crate::window::exporting::Export;
use crate::window::messages::{Message, Status};
use crate::window::modes::test::Candidate;
use crate::window::modes::{BoardInput, Mode, Shows};
use crate::window::playback::Transport;
use crate::window::settings::Settings;
use crate::window::storage::Input;

impl Session {
    /// Whether the command would do anything now.
    pub fn allows(&self, command: &Command) -> bool {
        let tab = self.tab();
        match command {
            Command::Tab(command) => tab.allows(*command),
            Command::Cancel => self.can_cancel(),
            Command::CopyAnswer => {
                tab.mode().shows() == Shows::Answer && tab.analysis().answer().is_some()
            }
            Command::File(FileCommand::Reload) => tab.content().origin.path().is_some(),
            Command::File(FileCommand::BringBack(index) | FileCommand::Forget(index)) => {
                *index < self.storage.kept(self.shown).len()
            }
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
            self.messages.status = None;
            self.has_changed = true;
        }
        match command {
            Command::ShowTab(kind) => self.shown = kind,
            Command::Tab(command) => self.apply_to_tab(command),
            Command::File(command) => self.apply_to_files(command),
            Command::Generate(recipe) => self.generate(recipe),
            Command::NextPuzzle => self.next_puzzle(),
            Command::Cancel => self.cancel(),
            Command::CopyBoard => {
                let case = self.tab().shown_case().unwrap_or(self.tab().case());
                self.copy(Cases::one(case).text(), Status::CopiedBoard);
            }
            Command::CopyAnswer => self.copy_answer(),
            Command::CopyPicture(subject, title) => self.copy_picture(subject, title),
            Command::Preview(export) => self.previews.start(export),
            Command::Settings(settings) => self.settings = settings,
            Command::TestOptions(options) => {
                self.tabs[self.shown]
                    .change_test(|test, content| test.set_options(options, content));
            }
            Command::UseRefrigeratorRules => self.use_refrigerator_rules(),
            Command::Remedy(remedy) => self.apply_remedy(remedy),
            Command::Dismiss => self.messages.list.clear(),
        }
        self.tick(0.0);
    }

    pub(super) fn apply_to_tab(&mut self, command: TabCommand) {
        if let TabCommand::Transport(Transport::Speed(speed)) = command
            && Settings::SPEEDS.contains(&speed)
        {
            self.settings.speed = speed;
        }
        if command == TabCommand::GoBack {
            self.cancel_generating();
        }
        let command = self.with_chosen_click(command);
        self.change_tab(self.shown, |tab| tab.apply(command));
    }

    /// Once the user has chosen that a click presses, a plain click in Set up is a right-click.
    fn with_chosen_click(&self, command: TabCommand) -> TabCommand {
        let sets_up_flip = self.shown == Kind::Flip && self.tab().mode() == Mode::SetUp;
        if !sets_up_flip || !self.settings.click_presses {
            return command;
        }
        match command {
            TabCommand::Board(BoardInput::Click(cell)) => {
                TabCommand::Board(BoardInput::OtherClick(cell))
            }
            TabCommand::Board(BoardInput::Enter) => TabCommand::Board(BoardInput::ShiftEnter),
            _ => command,
        }
    }

    fn apply_to_files(&mut self, command: FileCommand) {
        let content = self.tab().content().clone();
        let path = content.origin.path().map(Path::to_owned);
        match command {
            FileCommand::Open => self.ask_for_path(Purpose::Open),
            FileCommand::OpenOutput => self.ask_for_path(Purpose::Check(self.shown)),
            FileCommand::Save if let Some(path) = path => {
                self.messages.forget_passing();
                self.storage.save(content, path);
            }
            FileCommand::Save | FileCommand::SaveAs => self.ask_for_path(Purpose::SaveAs(content)),
            FileCommand::ExportAnswers => self.ask_for_path(Purpose::ExportAnswers(content)),
            FileCommand::Export(export) => self.ask_for_path(Purpose::Export(export)),
            FileCommand::Chosen(purpose, path) => self.use_path(purpose, &path),
            FileCommand::Dropped(purpose, paths) => self.use_dropped(purpose, &paths),
            FileCommand::Reload => {
                if let Some(path) = path {
                    self.open(Input::File(path), Options::default());
                }
            }
            FileCommand::Paste(text) if self.tab().check().is_none() => {
                self.take_in(Input::from_clipboard(text), None);
            }
            FileCommand::Paste(text) | FileCommand::PasteOutput(text) => {
                self.take_in(Input::from_clipboard(text), Some(self.shown));
            }
            FileCommand::Example(example) => self.open_example(example),
            FileCommand::UseEdited(content) => self.open_content(content),
            FileCommand::UseMendedPaste(text) => self.open(Input::Pasted(text), Options::default()),
            FileCommand::LookAgain => self.storage.look_at_open_files(),
            FileCommand::BringBack(index) => {
                let kept = self.storage.kept(self.shown)[index].clone();
                self.change_tab(self.shown, |tab| tab.replace(kept));
            }
            FileCommand::Forget(index) => self.storage.forget(self.shown, index),
            FileCommand::ForgetAll => self.storage.forget_all(self.shown),
        }
    }

    fn use_path(&mut self, purpose: Purpose, path: &Path) {
        // This fails only for an empty path or with no working folder. Using the path as it is
        // then gives the user the system's own reason.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.messages.forget_passing();
        match purpose {
            Purpose::Open => self.take_in(Input::File(path), None),
            Purpose::Check(kind) => self.take_in(Input::File(path), Some(kind)),
            Purpose::Program(kind) => self.show_program(kind, Candidate::File(path)),
            Purpose::SaveAs(content) => self.storage.save_as(content, path),
            Purpose::ExportAnswers(content) => self.export_answers(content, path),
            Purpose::Export(export) => self.export(export, path),
        }
    }

    /// A program goes to Test, wherever it comes in. Anything else is boards, or else output for the
    /// tab that is being checked.
    fn take_in(&mut self, input: Input, checked_tab: Option<Kind>) {
        let expects_program = self.tab().mode() == Mode::Test && checked_tab.is_none();
        let program = match &input {
            Input::File(path) => Candidate::of_file(path, expects_program),
            Input::Pasted(text) => Candidate::of_text(text),
        };
        match (program, checked_tab) {
            (Some(program), _) => self.show_program(self.shown, program),
            (None, Some(kind)) => self.check(kind, input),
            (None, None) => self.open(input, Options::default()),
        }
    }

    /// It is not run.
    fn show_program(&mut self, kind: Kind, program: Candidate) {
        self.messages.forget_passing();
        self.storage.cancel_opening();
        self.tabs[kind].change_test(|test, _| test.choose_program(program));
        self.tabs[kind].enter(Mode::Test);
    }

    fn use_dropped(&mut self, purpose: Purpose, paths: &[PathBuf]) {
        let Some(first) = paths.first() else {
            return;
        };
        self.use_path(purpose, first);
        if paths.len() > 1 {
            self.messages.report(Message::SeveralDropped {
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
        let latest = self.storage.recent().first().map(PathBuf::as_path);
        let mut near = self.tab().content().origin.path().or(latest);
        if let Purpose::Program(kind) = purpose {
            let program = self.tabs[kind].modes().test.program();
            near = program.and_then(Candidate::path).or(near);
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
        self.messages.status = Some(status);
    }
}

/// The start of a name to suggest for a file.
fn stem(content: &Content) -> String {
    match content.origin.path().and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => content.cases.kind().name().to_owned(),
    }
}
