//! The form for generated puzzles.

use egui::{Key, RichText, Ui, vec2};

use super::{Placement, Recipe};
use crate::flip::{Tree, press_limit};
use crate::language::say;
use crate::level::Level;
use crate::puzzles::{Case, Difficulty, Exact, has_level, words};
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::session::Session;
use crate::window::style::{BODY, fonts};
use crate::window::widgets::{self, button_row_ui, close_ui, confirm_ui};

const USUAL_COUNT: usize = 10;
const MOST_AT_ONCE: usize = 1000;

pub struct NewPuzzleForm {
    /// The case whose size and rules the new puzzles get.
    like: Case,
    /// `None` asks for exactly so many presses or clues.
    level: Option<Level>,
    exact: Exact,
    adds_several: bool,
    count: usize,
}

impl NewPuzzleForm {
    pub(crate) fn new(session: &Session) -> Self {
        let like = session.tab().case();
        let mut level = None;
        let mut exact = Exact::usual(like);
        match session.generator.difficulty(session.tab()) {
            Difficulty::Level(chosen) => level = Some(chosen),
            Difficulty::Exact(chosen) => exact = chosen,
        }
        Self {
            like,
            level,
            exact,
            adds_several: false,
            count: USUAL_COUNT,
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, model: &mut ModelLink) {
        // A file that was still being read has brought up another board.
        if model.tab().case() != self.like {
            return ui.close();
        }
        widgets::muted_ui(ui, say!("new-text", size = self.like.size()));
        ui.add_space(4.0);
        levels_ui(ui, &mut self.level, self.like, say!("new-exact"));
        let mut is_entered = false;
        match self.level {
            Some(level) => {
                widgets::note_ui(ui, level_note(self.like, level));
            }
            None => is_entered = self.exact_ui(ui),
        }
        ui.add_space(4.0);
        self.placement_ui(ui, model.session.room_for_cases());

        let (placement, count) = if self.adds_several {
            (Placement::Add(self.count), self.count)
        } else {
            (Placement::Fill, 1)
        };
        let difficulty = match self.level {
            Some(level) => Difficulty::Level(level),
            None => Difficulty::Exact(self.exact),
        };
        let command = Command::Generate(Recipe {
            difficulty,
            placement,
        });
        if is_entered {
            model.send(command.clone());
            ui.close();
        }
        button_row_ui(ui, |ui| {
            confirm_ui(ui, say!("new-make", count = count), command, model);
            close_ui(ui, say!("cancel"));
        });
    }

    /// Returns whether Enter was pressed on the slider.
    fn exact_ui(&mut self, ui: &mut Ui) -> bool {
        let amount = self.exact.amount;
        match self.like {
            Case::Flip(board, goal) => {
                let most = press_limit(board.game(), goal);
                let label = say!("new-presses-now", count = amount);
                let is_entered = self.amount_ui(ui, &say!("new-presses"), label, 1, most.max(1));
                if Tree::of(board.game(), goal).is_none() {
                    widgets::note_ui(ui, say!("new-presses-doubt"));
                }
                is_entered
            }
            Case::Numbers(board, _) => {
                let label = say!("new-clues-now", count = amount);
                let cells = board.size().area();
                let is_entered = self.amount_ui(ui, &say!("new-clues"), label, 0, cells);
                ui.checkbox(&mut self.exact.is_unique, say!("new-unique"));
                is_entered
            }
        }
    }

    /// A slider under its label. Returns whether Enter was pressed on it.
    fn amount_ui(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: String,
        low: usize,
        high: usize,
    ) -> bool {
        ui.label(RichText::new(label).font(fonts::semibold(BODY)));
        let mut value = self.exact.amount as f64;
        let ends = low as f64..=high as f64;
        let slider = widgets::slider_ui(ui, name, &mut value, ends, ui.available_width());
        self.exact.amount = (value.round() as usize).clamp(low, high);
        slider.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn placement_ui(&mut self, ui: &mut Ui, room: usize) {
        if room == 0 {
            return;
        }
        let choices = [(false, say!("new-fill")), (true, say!("new-add"))];
        if let Some(adds_several) = widgets::choice_row_ui(ui, Some(self.adds_several), &choices) {
            self.adds_several = adds_several;
        }
        let most = room.min(MOST_AT_ONCE);
        self.count = self.count.min(most);
        ui.horizontal(|ui| {
            if self.adds_several {
                let name = say!("new-how-many");
                ui.label(&name);
                let entered = widgets::number_field_ui(ui, &name, self.count, 1..=most);
                self.count = entered.unwrap_or(self.count);
            } else {
                widgets::note_ui(ui, say!("new-fill-note"));
            }
        });
    }
}

/// What the level asks of the player.
fn level_note(like: Case, level: Level) -> String {
    let level = level.name();
    match like {
        Case::Flip(..) => say!("new-level-flip", level = level),
        Case::Numbers(square, _) if square.range().is_some() => {
            say!("new-level-range", level = level)
        }
        Case::Numbers(..) => say!("new-level-any", level = level),
    }
}

/// The choice of a level, here and for a worksheet. `other` names the last choice, which is no level.
/// A level that boards like this one cannot have is shown, but cannot be chosen.
pub fn levels_ui(ui: &mut Ui, chosen: &mut Option<Level>, like: Case, other: String) {
    let mut choices = Vec::new();
    for level in Level::ALL {
        choices.push((Some(level), words::level(level)));
    }
    choices.push((None, other));
    let size = vec2(widgets::shared_width(ui, choices.len()), 32.0);
    ui.horizontal(|ui| {
        for (choice, label) in choices {
            let exists = choice.is_none_or(|level| has_level(like, level));
            let button = ui.add_enabled_ui(exists, |ui| {
                widgets::choice_ui(ui, size, &label, &label, choice == *chosen)
            });
            if button.inner {
                *chosen = choice;
            }
            if !exists {
                button.response.on_hover_text(say!("new-level-missing"));
            }
        }
    });
}
