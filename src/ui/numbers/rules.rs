//! The size and the lines that count.

use egui::Ui;

use crate::grid::Size;
use crate::language::say;
use crate::model::{Edit, NumberAnalysis};
use crate::numbers::{Board, Rules};
use crate::ui::intent::ModelLink;
use crate::ui::widgets;

/// For the button that opens them.
pub fn rules_name(analysis: &NumberAnalysis) -> String {
    let size = analysis.board.size();
    match analysis.rules {
        Rules::RowsAndColumns => say!("numbers-rules-name", size = size),
        Rules::Diagonals => say!("numbers-rules-name-diagonals", size = size),
    }
}

pub fn rules_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    widgets::note_ui(ui, say!("rules-size"));
    let sizes = Board::SIDES.filter_map(|side| Size::new(side, side));
    let sizes: Vec<(Size, String)> = sizes.map(|size| (size, size.to_string())).collect();
    if let Some(size) = widgets::choice_row_ui(ui, Some(analysis.board.size()), &sizes) {
        model.send(Edit::Resize(size));
    }

    widgets::group_label_ui(ui, say!("rules-lines"));
    let lines = [
        (Rules::RowsAndColumns, say!("rules-rows-and-columns")),
        (Rules::Diagonals, say!("rules-diagonals")),
    ];
    if let Some(rules) = widgets::choice_row_ui(ui, Some(analysis.rules), &lines) {
        model.send(Edit::Rules(rules));
    }
}
