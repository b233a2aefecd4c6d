//! The form for a worksheet.

use egui::{Align, Layout, RichText, Ui, vec2};

use super::new_puzzles::{NewPuzzles, Numbers};
use super::order::{Export, PuzzleSource, WorksheetOrder};
use super::preview::{PreviewPane, halves, title_ui};
use crate::export::{MOST_PUZZLES, Paper, SheetOptions};
use crate::flip::{Board, Colour, Goal};
use crate::grid::Size;
use crate::language::say;
use crate::numbers::{Numbering, Rules, Square};
use crate::puzzles::{Case, has_level};
use crate::window::command::FileCommand;
use crate::window::document::{Cases, cleared};
use crate::window::intent::ModelLink;
use crate::window::new_puzzle::levels_ui;
use crate::window::session::Session;
use crate::window::style::{icons, palette};
use crate::window::widgets::{self, Button, button_row_ui, close_ui, confirm_ui, region};

const USUAL_COUNT: usize = 12;
const USUAL_NUMBERS: Numbers = Numbers::Same(Numbering::Usual);
const LABEL_WIDTH: f32 = 88.0;
/// Both sources get this much room, so that the choices below them stay in place.
const SOURCE_HEIGHT: f32 = 190.0;

pub struct WorksheetForm {
    open_cases: Cases,
    /// An empty board with the tab's size and rules.
    like_open: Case,
    takes_open_cases: bool,
    keeps_impossible: bool,
    new: NewPuzzles,
    options: SheetOptions,
    preview: PreviewPane,
}

impl WorksheetForm {
    pub(crate) fn new(session: &Session) -> Self {
        let open_cases = session.tab().content().cases.clone();
        let like_open = cleared(session.tab().case());
        let mut form = Self {
            takes_open_cases: (2..=MOST_PUZZLES).contains(&open_cases.len()),
            keeps_impossible: false,
            open_cases,
            like_open,
            new: NewPuzzles {
                like: like_open,
                numbers: numbers_of(like_open),
                count: USUAL_COUNT,
                level: None,
                seed: session.previews.next_seed,
            },
            options: SheetOptions {
                paper: usual_paper(),
                gives_sum: numbers_of(like_open) != Numbers::Any,
                has_key: true,
                ..SheetOptions::default()
            },
            preview: PreviewPane::default(),
        };
        if let Some(latest) = session.previews.latest_worksheet.as_ref() {
            form.options.clone_from(&latest.options);
            if let PuzzleSource::New(new) = &latest.source {
                form.new.count = new.count;
                // The choices that are on offer depend on the open board.
                if latest.like_open == like_open {
                    form.new = NewPuzzles {
                        seed: form.new.seed,
                        ..**new
                    };
                }
            }
        }
        form
    }

    fn order(&self) -> WorksheetOrder {
        let source = if self.takes_open_cases {
            PuzzleSource::Open {
                cases: self.open_cases.clone(),
                keeps_impossible: self.keeps_impossible,
            }
        } else {
            PuzzleSource::New(Box::new(self.new))
        };
        WorksheetOrder {
            source,
            options: self.options.clone(),
            like_open: self.like_open,
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, model: &mut ModelLink) {
        let before = self.order();
        let (choices, preview) = halves(ui, 456.0, 376.0);
        let (upper, lower) = choices.split_top_bottom_at_y(choices.top() + 38.0 + SOURCE_HEIGHT);
        region(ui, "puzzles", upper, |ui| {
            self.puzzles_ui(ui, model.session)
        });
        region(ui, "printing", lower, |ui| self.printing_ui(ui));
        if let Some(level) = self.new.level
            && !has_level(self.new.typical_board(self.options.gives_sum), level)
        {
            self.new.level = None;
        }

        let order = self.order();
        let has_changed = order != before;
        let export = Export::Worksheet(Box::new(order));
        let can_save = self.preview.ui(ui, preview, &export, has_changed, model);
        let save = FileCommand::Export(export);
        button_row_ui(ui, |ui| {
            ui.add_enabled_ui(can_save, |ui| {
                confirm_ui(ui, say!("worksheet-save"), save, model);
            });
            close_ui(ui, say!("cancel"));
        });
    }

    fn puzzles_ui(&mut self, ui: &mut Ui, session: &Session) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let sources = [
            (false, say!("worksheet-new")),
            (true, say!("worksheet-open", count = self.open_cases.len())),
        ];
        if let Some(takes) = widgets::choice_row_ui(ui, Some(self.takes_open_cases), &sources) {
            self.takes_open_cases = takes;
        }
        ui.add_space(4.0);
        if self.takes_open_cases {
            self.open_boards_ui(ui);
        } else {
            self.new_puzzles_ui(ui, session);
        }
    }

    fn open_boards_ui(&mut self, ui: &mut Ui) {
        ui.checkbox(
            &mut self.keeps_impossible,
            say!("worksheet-keep-impossible"),
        );
        let Some(preview) = self.preview.shown() else {
            return;
        };
        if preview.left_out > 0 {
            let text = RichText::new(say!("worksheet-left-out", count = preview.left_out));
            widgets::announce(&ui.label(text.color(palette(ui).bad)));
        }
        for warning in &preview.warnings {
            widgets::announce(&ui.label(warning));
        }
    }

    fn new_puzzles_ui(&mut self, ui: &mut Ui, session: &Session) {
        let size = self.new.like.size();
        let current = kind_of(self.new.like);
        if let Some(kind) = choices_ui(ui, say!("worksheet-kind"), current, &kinds()) {
            self.choose_board(kind, size);
        }
        if let Some(size) = choices_ui(ui, say!("worksheet-size"), size, &self.sizes()) {
            self.choose_board(current, size);
        }
        ui.add_enabled_ui(matches!(self.new.like, Case::Numbers(..)), |ui| {
            let label = say!("worksheet-numbers");
            if let Some(numbers) = choices_ui(ui, label, self.new.numbers, &self.numbers()) {
                self.new.numbers = numbers;
            }
        });
        row_ui(ui, say!("worksheet-level"), |ui| {
            let like = self.new.typical_board(self.options.gives_sum);
            levels_ui(ui, &mut self.new.level, like, say!("worksheet-mixed"));
        });
        let name = say!("new-how-many");
        row_ui(ui, name.clone(), |ui| {
            let count = widgets::number_field_ui(ui, &name, self.new.count, 1..=MOST_PUZZLES);
            self.new.count = count.unwrap_or(self.new.count);
            ui.add_space(8.0);
            let shuffle = Button::flat(say!("worksheet-shuffle")).with_icon(icons::NEW_PUZZLE);
            if ui.add(shuffle).clicked() {
                self.new.seed = session.previews.next_seed;
            }
        });
    }

    fn printing_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let has_choice_of_sum = self.has_choice_of_sum();
        let options = &mut self.options;
        row_ui(ui, say!("export-title"), |ui| {
            title_ui(ui, &mut options.title)
        });
        let mut amounts = vec![(None, say!("worksheet-fill-pages"))];
        for amount in [1, 2, 4, 6, 9] {
            amounts.push((Some(amount), amount.to_string()));
        }
        let label = say!("worksheet-per-page");
        if let Some(amount) = choices_ui(ui, label, options.per_page, &amounts) {
            options.per_page = amount;
        }
        let papers = [
            (Paper::A4, "A4".into()),
            (Paper::Letter, say!("worksheet-letter")),
        ];
        if let Some(paper) = choices_ui(ui, say!("worksheet-paper"), options.paper, &papers) {
            options.paper = paper;
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.checkbox(&mut options.has_key, say!("worksheet-with-key"));
            ui.checkbox(&mut options.shows_levels, say!("worksheet-with-levels"));
            if has_choice_of_sum {
                ui.checkbox(&mut options.gives_sum, say!("worksheet-with-sum"));
            }
        });
    }

    /// An open board with any numbers has its sum or lacks it, and would be another puzzle otherwise.
    fn has_choice_of_sum(&self) -> bool {
        if self.takes_open_cases {
            return matches!(self.like_open, Case::Numbers(board, _) if !board.may_repeat());
        }
        let has_fixed_sum = matches!(self.new.numbers, Numbers::Same(Numbering::Any { .. }));
        matches!(self.new.like, Case::Numbers(..)) && !has_fixed_sum
    }

    /// A puzzle that does not come in this size starts at 4×4.
    fn choose_board(&mut self, kind: PuzzleKind, size: Size) {
        let of_size = |size| empty_board(kind, size, self.like_open);
        if let Some(like) = of_size(size).or(of_size(Size::FOUR)) {
            self.new.like = like;
        }
        let offered = self.numbers();
        if offered
            .iter()
            .all(|(numbers, _)| *numbers != self.new.numbers)
        {
            self.new.numbers = USUAL_NUMBERS;
        }
    }

    /// 3×3 to 6×6, and the open board's size, as far as the chosen puzzle has them.
    fn sizes(&self) -> Vec<(Size, String)> {
        let mut sizes: Vec<Size> = (3..=6).filter_map(|side| Size::new(side, side)).collect();
        if !sizes.contains(&self.like_open.size()) {
            sizes.push(self.like_open.size());
        }
        let kind = kind_of(self.new.like);
        sizes.retain(|&size| empty_board(kind, size, self.like_open).is_some());
        sizes
            .into_iter()
            .map(|size| (size, size.to_string()))
            .collect()
    }

    /// The open board's own range or sum is on offer for its own size.
    fn numbers(&self) -> Vec<(Numbers, String)> {
        let size = self.new.like.size();
        let mut choices = vec![
            (
                USUAL_NUMBERS,
                say!("worksheet-usual-numbers", last = size.area()),
            ),
            (Numbers::Ranges, say!("worksheet-ranges")),
            (Numbers::Any, say!("worksheet-any-numbers")),
        ];
        let open = numbers_of(self.like_open);
        if size == self.like_open.size() && choices.iter().all(|(numbers, _)| *numbers != open) {
            choices.push((open, say!("worksheet-open-numbers")));
        }
        choices
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PuzzleKind {
    Flip,
    Numbers(Rules),
}

fn kinds() -> [(PuzzleKind, String); 3] {
    [
        (PuzzleKind::Flip, say!("sheet-title-flip")),
        (
            PuzzleKind::Numbers(Rules::Diagonals),
            say!("sheet-title-magic"),
        ),
        (
            PuzzleKind::Numbers(Rules::default()),
            say!("worksheet-no-diagonals"),
        ),
    ]
}

/// `None` if there is no such board. Flip boards have the open board's rules, if that is one.
/// Holes, switches and a picture for a goal name cells, so at another size the usual rules hold.
fn empty_board(kind: PuzzleKind, size: Size, like_open: Case) -> Option<Case> {
    let white = Board::filled(size, Colour::White);
    match (kind, like_open) {
        (PuzzleKind::Numbers(rules), _) => {
            Some(Case::Numbers(Square::empty(size, Numbering::Usual)?, rules))
        }
        (PuzzleKind::Flip, Case::Flip(open, _)) if open.size() == size => Some(like_open),
        (PuzzleKind::Flip, Case::Flip(open, goal)) if !open.game().has_one_size(goal) => {
            Some(Case::Flip(white.with_press(open.press())?, goal))
        }
        (PuzzleKind::Flip, _) => Some(Case::Flip(white, Goal::Either)),
    }
}

fn kind_of(case: Case) -> PuzzleKind {
    match case {
        Case::Flip(..) => PuzzleKind::Flip,
        Case::Numbers(_, rules) => PuzzleKind::Numbers(rules),
    }
}

fn numbers_of(case: Case) -> Numbers {
    match case {
        Case::Flip(..) => USUAL_NUMBERS,
        Case::Numbers(board, _) if board.stated_sum().is_none() => Numbers::Any,
        Case::Numbers(board, _) => Numbers::Same(board.numbering()),
    }
}

/// A label, and to its right whatever `add` shows.
fn row_ui<T>(ui: &mut Ui, label: String, add: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal(|ui| {
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 30.0), layout, |ui| {
            ui.set_min_width(LABEL_WIDTH);
            widgets::note_ui(ui, label);
        });
        add(ui)
    });
    row.inner
}

/// Returns the choice that was clicked.
fn choices_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: String,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    row_ui(ui, label, |ui| {
        widgets::choice_row_ui(ui, Some(current), choices)
    })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Options, read};

    #[test]
    fn an_own_game_is_whole_at_its_size_and_leaves_no_picture_at_another() {
        let text = include_str!("../../../assets/examples/flip-holes.in");
        let reading = read(text.as_bytes(), &Options::default()).unwrap();
        let Case::Flip(board, _) = Cases::of(&reading.puzzles)[0] else {
            panic!("the example is a Flip board");
        };
        let open = cleared(Case::Flip(board, Goal::Picture(board)));
        assert_eq!(empty_board(PuzzleKind::Flip, open.size(), open), Some(open));

        let size = Size::new(2, 2).unwrap();
        let plain = Case::Flip(Board::filled(size, Colour::White), Goal::Either);
        assert_eq!(empty_board(PuzzleKind::Flip, size, open), Some(plain));
    }
}
