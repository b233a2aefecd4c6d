//! A user at the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Vec2, ViewportCommand, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use quadrille::{App, Launch};

const FRAME: f32 = 1.0 / 16.0;
pub const USUAL_SIZE: Vec2 = vec2(1120.0, 740.0);
pub const SAMPLE: &str = "bwwb\nbbwb\nbwwb\nbwww\n";

pub struct User {
    pub window: Harness<'static, App>,
    pub clipboard: String,
    pub title: String,
    time: f64,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl User {
    pub fn new() -> Self {
        Self::launch(Launch::default(), USUAL_SIZE)
    }

    pub fn launch(launch: Launch, size: Vec2) -> Self {
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(FRAME)
            .with_max_steps(100);
        let window = builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch));
        let time = window.ctx.input(|input| input.time);
        let mut user = Self {
            window,
            time,
            clipboard: String::new(),
            title: String::new(),
        };
        user.settle();
        user
    }

    /// Starts with the state kept in a folder. Dropping the user closes the window.
    pub fn returning(folder: &Path) -> Self {
        Self::launch(
            Launch {
                state_folder: Some(folder.into()),
                ..Launch::default()
            },
            USUAL_SIZE,
        )
    }

    pub fn pasting(text: &str) -> Self {
        let mut user = Self::new();
        user.paste(text);
        user
    }

    /// Only [`Self::wait`] moves the clock, so that no test depends on the machine's speed.
    fn frame(&mut self) {
        self.window.input_mut().time = Some(self.time);
        self.window.step();
        let output = self.window.output();
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        for command in output
            .viewport_output
            .values()
            .flat_map(|viewport| &viewport.commands)
        {
            if let ViewportCommand::Title(title) = command {
                self.title.clone_from(title);
            }
        }
    }

    /// Lets the window take in the input and finish its work.
    pub fn settle(&mut self) {
        let start = Instant::now();
        self.frame();
        // A form or menu takes two more frames to learn its size.
        let mut quiet_frames = 0;
        while quiet_frames < 2 {
            assert!(
                start.elapsed() < Duration::from_secs(600),
                "the work never ends"
            );
            if self.window.state().is_working() {
                std::thread::sleep(Duration::from_millis(2));
                quiet_frames = 0;
            } else {
                quiet_frames += 1;
            }
            self.frame();
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.time += f64::from(FRAME);
            self.frame();
        }
    }

    /// The control with this name, or the cell or row whose name starts with it and a comma or colon.
    pub fn node(&self, name: &str) -> Node<'_> {
        let is_named = |label: &str| {
            label
                .strip_prefix(name)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with([',', ':']))
        };
        let mut found = self
            .nodes()
            .filter(|(node, label)| is_named(label) && node.accesskit_node().role() != Role::Label);
        found
            .next_back()
            .unwrap_or_else(|| panic!("no {name:?} in {:#?}", self.texts()))
            .0
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = (Node<'_>, String)> {
        let is_spoken = |node: &Node| {
            !node.accesskit_node().is_hidden() && node.accesskit_node().role() != Role::TextRun
        };
        let nodes: Vec<Node> = self
            .window
            .root()
            .children_recursive()
            .filter(is_spoken)
            .collect();
        nodes
            .into_iter()
            .filter_map(|node| Some((node, node.accesskit_node().label().or(node.value())?)))
    }

    pub fn texts(&self) -> Vec<String> {
        self.nodes().map(|(_, text)| text).collect()
    }

    pub fn can_see(&self, text: &str) -> bool {
        self.nodes().any(|(_, shown)| shown.contains(text))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.can_see(text), "no {text:?} in {:#?}", self.texts());
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.can_see(text), "{text:?} is in {:#?}", self.texts());
        self
    }

    pub fn answer(&self) -> String {
        self.window
            .get_by_role(Role::Status)
            .accesskit_node()
            .label()
            .unwrap()
    }

    #[track_caller]
    pub fn is_told(&mut self, start: &str) -> &mut Self {
        assert!(
            self.answer().starts_with(start),
            "the answer is {:?}",
            self.answer()
        );
        self
    }

    /// Each cell's name, in reading order.
    pub fn cells(&self) -> Vec<String> {
        self.window
            .query_all_by_role(Role::GridCell)
            .filter_map(|cell| cell.accesskit_node().label())
            .collect()
    }

    /// The Flip board on screen, in the clean form.
    pub fn pieces(&self) -> String {
        let piece = |name: &String| {
            let new_row = if name.starts_with('A') && !name.starts_with("A1,") {
                "\n"
            } else {
                ""
            };
            format!(
                "{new_row}{}",
                if name.contains("black") { 'b' } else { 'w' }
            )
        };
        self.cells().iter().map(piece).collect::<String>() + "\n"
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(
            self.node(name).rect().center(),
            PointerButton::Primary,
            Modifiers::NONE,
        )
    }

    pub fn click_at(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
    ) -> &mut Self {
        let event = |pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        };
        self.window
            .input_mut()
            .events
            .extend([Event::PointerMoved(pos), event(true)]);
        self.frame();
        self.events([event(false)])
    }

    /// Clicks the menu item whose text starts so, whatever shortcut follows it.
    pub fn choose(&mut self, path: &[&str]) -> &mut Self {
        for name in path {
            let item = self.nodes().rfind(|(node, label)| {
                label.starts_with(name) && node.accesskit_node().role() != Role::Label
            });
            let place = item
                .unwrap_or_else(|| panic!("no {name:?} in {:#?}", self.texts()))
                .0
                .rect();
            self.click_at(place.center(), PointerButton::Primary, Modifiers::NONE);
        }
        self
    }

    pub fn hover(&mut self, name: &str) -> &mut Self {
        self.node(name).hover();
        self.done()
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn ctrl(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::COMMAND, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.events([event(true), event(false)])
    }

    pub fn undo(&mut self, times: usize) -> &mut Self {
        let modifiers = Modifiers::COMMAND;
        self.events(vec![
            Event::Key {
                key: Key::Z,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers
            };
            times
        ])
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        self.events(text.chars().map(|letter| Event::Text(letter.into())))
    }

    /// Replaces what a field holds, and confirms it.
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.node(name).focus();
        self.done().ctrl(Key::A).types(text).key(Key::Enter)
    }

    pub fn open(&mut self, path: &Path) -> &mut Self {
        self.ctrl(Key::O).give_path(path)
    }

    pub fn give_path(&mut self, path: &Path) -> &mut Self {
        self.sees("No file dialog could be shown")
            .fill("Path", path.to_str().unwrap())
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.events([Event::Paste(text.into())])
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.window
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path.into())));
        self.done()
    }

    /// The puzzle as set up, whatever the board is showing.
    pub fn copy_board(&mut self) -> String {
        self.events([Event::Copy]).clipboard.clone()
    }

    /// All in one frame, as when the user is quicker than the window.
    pub fn events(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.window.input_mut().events.extend(events);
        self.done()
    }

    pub fn done(&mut self) -> &mut Self {
        self.settle();
        self
    }
}
