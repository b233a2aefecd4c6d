//! What the user can see and hear.

use egui::Role;
use egui::accesskit::Toggled;
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{User, has_words, starts_with_words};

impl User {
    /// Everything that a screen reader would name, with that name.
    pub fn nodes(&self) -> Vec<(Node<'_>, String)> {
        let mut named = Vec::new();
        for node in self.window.root().children_recursive() {
            let details = node.accesskit_node();
            if details.is_hidden() || details.role() == Role::TextRun {
                continue;
            }
            if let Some(name) = details.label().or(node.value()) {
                named.push((node, name));
            }
        }
        named
    }

    /// As [`Self::nodes`], without what is only there to be read.
    pub fn controls(&self) -> Vec<(Node<'_>, String)> {
        let mut controls = self.nodes();
        controls.retain(|(node, _)| {
            let role = node.accesskit_node().role();
            !matches!(role, Role::Label | Role::Status | Role::Heading)
        });
        controls
    }

    /// The control with this name, which may go on after a comma or a colon. Of several it is the
    /// last, since a dialog comes after the window behind it.
    #[track_caller]
    pub fn node(&self, name: &str) -> Node<'_> {
        for (node, label) in self.controls().into_iter().rev() {
            if let Some(rest) = label.strip_prefix(name)
                && (rest.is_empty() || rest.starts_with([',', ':']))
            {
                return node;
            }
        }
        panic!("no {name:?} in {:#?}", self.texts());
    }

    /// The control whose name starts so. Of several it is the first, since an open menu comes right
    /// after its title.
    #[track_caller]
    pub(super) fn item(&self, start: &str) -> Node<'_> {
        for (node, label) in self.controls() {
            if starts_with_words(&label, start) {
                return node;
            }
        }
        panic!("no {start:?} in {:#?}", self.texts());
    }

    pub fn texts(&self) -> Vec<String> {
        self.nodes().into_iter().map(|(_, text)| text).collect()
    }

    /// The names of everything with this role, in reading order.
    pub fn names(&self, role: Role) -> Vec<String> {
        let mut names = Vec::new();
        for (node, name) in self.nodes() {
            if node.accesskit_node().role() == role {
                names.push(name);
            }
        }
        names
    }

    pub fn can_see(&self, words: &str) -> bool {
        self.texts().iter().any(|text| has_words(text, words))
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(self.can_see(words), "no {words:?} in {:#?}", self.texts());
    }

    #[track_caller]
    pub fn does_not_see(&self, words: &str) {
        assert!(!self.can_see(words), "{words:?} is in {:#?}", self.texts());
    }

    /// The headline of the side panel, and the sentence under it.
    #[track_caller]
    pub fn answer(&self) -> String {
        let status = self.window.get_by_role(Role::Status);
        status.accesskit_node().label().unwrap()
    }

    #[track_caller]
    pub fn is_told(&self, start: &str) {
        let answer = self.answer();
        assert!(
            starts_with_words(&answer, start),
            "the answer is {answer:?}, not {start:?}"
        );
    }

    /// Whether a mode or a rule is the one in force.
    #[track_caller]
    pub fn has_chosen(&self, name: &str) -> bool {
        self.node(name).accesskit_node().toggled() == Some(Toggled::True)
    }

    /// The editor "Your own game" hides the modes.
    pub fn is_editing_game(&self) -> bool {
        self.names(Role::RadioGroup)
            .contains(&"Your own game".into())
    }

    /// The name of the control that has the keyboard.
    pub fn focused(&self) -> Option<String> {
        let id = self.window.ctx.memory(|memory| memory.focused())?;
        for (node, name) in self.nodes() {
            if node.accesskit_node().locate().0 == id.accesskit_id() {
                return Some(name);
            }
        }
        None
    }

    /// Each cell's name, in reading order.
    pub fn cells(&self) -> Vec<String> {
        self.names(Role::GridCell)
    }

    /// What each cell holds, such as "black", "on", "16" or "empty".
    pub fn contents(&self) -> Vec<String> {
        let second_part = |cell: &String| cell.split(", ").nth(1).unwrap().to_owned();
        self.cells().iter().map(second_part).collect()
    }

    /// The Flip board on screen, in the clean form.
    pub fn pieces(&self) -> String {
        let mut text = String::new();
        for (cell, side) in self.cells().iter().zip(self.contents()) {
            if cell.starts_with('A') && !text.is_empty() {
                text.push('\n');
            }
            match side.as_str() {
                "black" | "on" => text.push('b'),
                "white" | "off" => text.push('w'),
                _ => panic!("{cell:?} is not a piece"),
            }
        }
        text + "\n"
    }
}
