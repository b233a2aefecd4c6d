//! The rules that would take a number which was typed and does not fit.

use egui::Ui;

use crate::language::say;
use crate::numbers::{LARGEST_CLUE, Numbering};
use crate::puzzles::words;
use crate::window::analysis::NumberAnalysis;
use crate::window::document::{Edit, ranges_that_hold};
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::typing::Typed;
use crate::window::style::palette;
use crate::window::widgets;
use crate::window::widgets::Button;

pub fn offer_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let tab = model.tab();
    let Some(&Typed::Refused(number)) = tab.typed() else {
        return;
    };
    if number.abs() > LARGEST_CLUE {
        return;
    }
    let mut offers = Vec::new();
    // The clues of other cases might not fit a range that suits this one.
    if tab.content().cases.len() == 1 {
        for range in ranges_that_hold(&analysis.board, number) {
            let numbers = words::numbering(range, analysis.board.size());
            offers.push((say!("offer-range", numbers = numbers), range));
        }
    }
    offers.push((say!("offer-any-numbers"), Numbering::Any { sum: None }));

    widgets::card_ui(ui, palette(ui).selection, |ui| {
        ui.label(say!("offer-other-numbers", number = number));
        for (label, numbering) in offers {
            if ui.add(Button::soft(label).wide()).clicked() {
                model.send(Edit::Admit { number, numbering });
                model.send(Intent::FocusBoard);
            }
        }
    });
}
