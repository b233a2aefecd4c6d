//! Making sure that random use really reaches every mode and rule.

use std::collections::BTreeSet;

use crate::user::User;

const MODES: [&str; 4] = ["Set up", "Try it", "Search", "Test code"];
/// As the clean form states them.
const RULES: [&str; 10] = [
    "holes: ",
    "press A",
    "goal: bwb/wbw/bwb",
    "goal: white",
    "press: wrap",
    "press: row-column",
    "rules: diagonals",
    "numbers: any",
    "numbers: -4..4",
    "sum: ",
];
/// Words that only one screen shows.
const SCREENS: [&str; 6] = [
    "Boards as text",
    "Latest hint",
    "Save as PDF",
    "What to show",
    "Swap colours",
    "6×6",
];

pub struct Coverage {
    unseen: BTreeSet<&'static str>,
}

impl Coverage {
    pub fn new() -> Self {
        let unseen = MODES.into_iter().chain(RULES).chain(SCREENS).collect();
        Self { unseen }
    }

    /// Call it just after the board has been copied.
    pub fn note(&mut self, user: &User) {
        self.unseen.retain(|&thing| {
            let is_seen = if MODES.contains(&thing) {
                !user.is_full_screen && !user.is_editing_game() && user.has_chosen(thing)
            } else if RULES.contains(&thing) {
                user.clipboard.contains(thing)
            } else {
                user.can_see(thing)
            };
            !is_seen
        });
    }

    pub fn unseen(&self) -> Vec<&str> {
        self.unseen.iter().copied().collect()
    }
}
