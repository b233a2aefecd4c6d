//! The form for a worksheet.

use egui::{Ui, vec2};

use super::order::{Export, NewPuzzles, PuzzleSource, WorksheetOrder};
use super::preview::{PreviewPane, halves, title_ui};
use crate::export::{MOST_PUZZLES, Paper};
use crate::language::say;
use crate::puzzles::{Case, has_level};
use crate::window::boards::words::tab_name;
use crate::window::command::FileCommand;
use crate::window::document::{Cases, Preset, cleared, words};
use crate::window::intent::ModelLink;
use crate::window::new_puzzle::levels_ui;
use crate::window::session::Session;
use crate::window::style::icons;
use crate::window::widgets::{self, Button, button_row_ui, close_ui, confirm_ui, region};

const USUAL_COUNT: usize = 12;

pub struct WorksheetForm {
    open_cases: Cases,
    /// An empty board with the tab's size and rules.
    like_open: Case,
    takes_open_cases: bool,
    new: NewPuzzles,
    title: String,
    paper: Paper,
    has_key: bool,
    preview: PreviewPane,
}

impl WorksheetForm {
    pub(crate) fn new(session: &Session) -> Self {
        let open_cases = session.tab().content().cases.clone();
        let like_open = cleared(session.tab().case());
        let mut form = Self {
            takes_open_cases: (2..=MOST_PUZZLES).contains(&open_cases.len()),
            open_cases,
            like_open,
            new: NewPuzzles {
                like: like_open,
                count: USUAL_COUNT,
                level: None,
                seed: session.previews.next_seed,
            },
            title: String::new(),
            paper: usual_paper(),
            has_key: true,
            preview: PreviewPane::default(),
        };
        if let Some(latest) = session.previews.latest_worksheet.as_ref() {
            form.title.clone_from(&latest.title);
            form.paper = latest.paper;
            form.has_key = latest.has_key;
            if let PuzzleSource::New(new) = &latest.source {
                form.new.count = new.count;
                if kinds(like_open).iter().any(|(like, _)| *like == new.like) {
                    form.new.like = new.like;
                    form.new.level = new.level;
                }
            }
        }
        form
    }

    fn order(&self) -> WorksheetOrder {
        let source = if self.takes_open_cases {
            PuzzleSource::Open(self.open_cases.clone())
        } else {
            PuzzleSource::New(Box::new(self.new))
        };
        WorksheetOrder {
            source,
            title: self.title.clone(),
            paper: self.paper,
            has_key: self.has_key,
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, model: &mut ModelLink) {
        let before = self.order();
        let (choices, preview) = halves(ui, 396.0);
        region(ui, "choices", choices, |ui| {
            self.choices_ui(ui, model.session)
        });

        let order = self.order();
        let has_changed = order != before;
        let export = Export::Worksheet(order);
        let can_save = self.preview.ui(ui, preview, &export, has_changed, model);
        let save = FileCommand::Export(export);
        button_row_ui(ui, |ui| {
            ui.add_enabled_ui(can_save, |ui| {
                confirm_ui(ui, say!("worksheet-save"), save, model);
            });
            close_ui(ui, say!("cancel"));
        });
    }

    fn choices_ui(&mut self, ui: &mut Ui, session: &Session) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let sources = [
            (false, say!("worksheet-new")),
            (true, say!("worksheet-open", count = self.open_cases.len())),
        ];
        if let Some(takes) = widgets::choice_row_ui(ui, Some(self.takes_open_cases), &sources) {
            self.takes_open_cases = takes;
        }
        ui.add_enabled_ui(!self.takes_open_cases, |ui| {
            self.new_puzzles_ui(ui, session)
        });
        title_ui(ui, &mut self.title);

        ui.add_space(6.0);
        let papers = [
            (Paper::A4, "A4".into()),
            (Paper::Letter, say!("worksheet-letter")),
        ];
        if let Some(paper) = widgets::choice_row_ui(ui, Some(self.paper), &papers) {
            self.paper = paper;
        }
        ui.checkbox(&mut self.has_key, say!("worksheet-with-key"));
    }

    fn new_puzzles_ui(&mut self, ui: &mut Ui, session: &Session) {
        widgets::group_label_ui(ui, say!("worksheet-kind"));
        for pair in kinds(self.like_open).chunks(2) {
            if let Some(like) = widgets::choice_row_ui(ui, Some(self.new.like), pair) {
                self.new.like = like;
                if let Some(level) = self.new.level
                    && !has_level(like, level)
                {
                    self.new.level = None;
                }
            }
        }
        widgets::group_label_ui(ui, say!("worksheet-level"));
        levels_ui(
            ui,
            &mut self.new.level,
            self.new.like,
            say!("worksheet-mixed"),
        );

        ui.add_space(4.0);
        ui.horizontal(|ui| {
            widgets::how_many_ui(ui, &mut self.new.count, MOST_PUZZLES);
            ui.add_space(8.0);
            let shuffle = Button::flat(say!("worksheet-shuffle")).with_icon(icons::NEW_PUZZLE);
            if ui.add(shuffle).clicked() {
                self.new.seed = session.previews.next_seed;
            }
        });
    }
}

/// The four kinds of new puzzle on offer, each as an empty board with its name.
fn kinds(like_open: Case) -> Vec<(Case, String)> {
    let name = say!(
        "worksheet-like-open",
        puzzle = tab_name(like_open.kind()),
        size = like_open.size()
    );
    let mut kinds = vec![(like_open, name)];
    for side in 3..=6 {
        let preset = Preset::MagicSquare(side);
        if preset.empty_case() != like_open && kinds.len() < 4 {
            kinds.push((preset.empty_case(), words::preset(preset)));
        }
    }
    kinds
}

/// Letter where the system's region uses it.
fn usual_paper() -> Paper {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let regions = ["-US", "-CA", "-MX", "-PH"];
    if regions.iter().any(|region| locale.ends_with(region)) {
        Paper::Letter
    } else {
        Paper::A4
    }
}
