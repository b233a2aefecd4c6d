//! Offering other rules, when the open ones do not suit what the user has entered.

use egui::Ui;

use crate::language::say;
use crate::numbers::{LARGEST_CLUE, Numbering, Rules};
use crate::puzzles::words;
use crate::text::OtherRules;
use crate::window::analysis::NumberAnalysis;
use crate::window::document::{Edit, ranges_that_hold};
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::typing::Typed;
use crate::window::style::palette;
use crate::window::widgets::{self, Button};

/// The rules that would take a number which was typed and does not fit.
pub fn number_offer_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let tab = model.tab();
    let Some(&Typed::Refused(number)) = tab.typed() else {
        return;
    };
    if number.abs() > LARGEST_CLUE {
        return;
    }
    let own_lines = |numbering| OtherRules {
        rules: analysis.rules,
        numbering,
    };
    let mut offers = Vec::new();
    // The clues of other cases might not fit a range that suits this one.
    if tab.content().cases.len() == 1 {
        for range in ranges_that_hold(&analysis.board, number) {
            let numbers = words::numbering(range, analysis.board.size());
            offers.push((say!("offer-range", numbers = numbers), own_lines(range)));
        }
    }
    let numbering = Numbering::Any { sum: None };
    // A textbook's square nearly always counts its diagonals.
    if analysis.rules != Rules::Diagonals {
        let rules = Rules::Diagonals;
        offers.push((say!("offer-school-square"), OtherRules { rules, numbering }));
    }
    offers.push((say!("offer-any-numbers"), own_lines(numbering)));

    widgets::card_ui(ui, palette(ui).selection, |ui| {
        ui.label(say!("offer-other-numbers", number = number));
        for (label, other) in offers {
            if ui.add(Button::soft(label).wide()).clicked() {
                model.send(Edit::Admit(number, other));
                model.send(Intent::FocusBoard);
            }
        }
    });
}

/// The rules that would solve a board which is impossible or undetermined.
pub fn rules_offer_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let Some(other) = analysis.other_rules() else {
        return;
    };
    let numbers = words::numbering(other.numbering, analysis.board.size());
    let has_other_numbers = other.numbering != analysis.board.numbering();
    let text = match (has_other_numbers, other.rules != analysis.rules) {
        (true, true) => say!("offer-solved-by-both", numbers = numbers),
        (true, false) => say!("offer-solved-by-numbers", numbers = numbers),
        (false, _) => say!("offer-solved-by-diagonals"),
    };
    widgets::card_ui(ui, palette(ui).selection, |ui| {
        ui.label(text);
        let button = Button::soft(say!("offer-use-rules")).wide();
        let response = button.send(ui, Edit::Reinterpret(other), model);
        // The button is about to go, and the focus must not go with it.
        if response.clicked() && response.has_focus() {
            model.send(Intent::FocusBoard);
        }
    });
}
