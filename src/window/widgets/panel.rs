//! What the side panel is built from: the rule at its head, and the sections that fold.

use egui::{Align, Frame, Id, Layout, Margin, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::containers::card_ui;
use super::text::{note_ui, paint_fitted, paint_icon, with_bold_words};
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::settings::Section;
use crate::window::style::{BODY, fonts, icons, palette};

/// How far a section's title and summary stand in from its arrow.
const INDENT: i8 = 22;

/// The rule of the puzzle: a small picture of this size, and a sentence with bold words in asterisks.
pub fn rule_card_ui(ui: &mut Ui, size: Vec2, paint: impl FnOnce(&Ui, Rect), sentence: &str) {
    card_ui(ui, palette(ui).stage, |ui| {
        let row = vec2(ui.available_width(), size.y);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Min), |ui| {
            let (_, rect) = ui.allocate_space(size);
            paint(ui, rect);
            let text = with_bold_words(sentence, 13.5, palette(ui).text);
            let response = ui.add(egui::Label::new(text).wrap());
            response
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, sentence.replace('*', "")));
        });
    });
}

/// The heading of a section that folds, and the one line that always shows under it. Returns
/// whether the section is open, and so whether to draw the rest.
pub fn foldable_ui(
    ui: &mut Ui,
    section: Section,
    title: &str,
    summary: &str,
    model: &mut ModelLink,
) -> bool {
    let settings = model.session.settings();
    let is_open = settings.is_open(section);
    ui.separator();
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let response = ui.interact(rect, Id::unique(section), Sense::click());
    if response.clicked() {
        model.send(Command::Settings(settings.with_section(section, !is_open)));
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_expanded(is_open));

    let colours = palette(ui);
    let colour = if response.hovered() {
        colours.accent
    } else {
        colours.text
    };
    let icon = if is_open { icons::DOWN } else { icons::RIGHT };
    paint_icon(ui, rect.left_center() + vec2(7.0, 0.0), icon, 15.0, colour);
    let label = rect.with_min_x(rect.left() + f32::from(INDENT));
    paint_fitted(ui, label, Align::Min, title, fonts::semibold(BODY), colour);
    ui.add_space(-ui.spacing().item_spacing.y);
    let indent = Margin {
        left: INDENT,
        ..Margin::ZERO
    };
    Frame::new()
        .inner_margin(indent)
        .show(ui, |ui| note_ui(ui, summary));
    is_open
}
