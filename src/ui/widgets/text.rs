//! The kinds of text.

use egui::accesskit::Live;
use egui::{Align, Align2, Color32, FontId, Response, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::ui::theme;

pub(in crate::ui) fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).weak())
}

pub(in crate::ui) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// A rule and a heading.
pub(in crate::ui) fn section(ui: &mut Ui, title: &str) {
    ui.separator();
    let response = ui.label(RichText::new(title).font(theme::bold(theme::BODY)));
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
}

/// One line of a fixed height. Text that would be too long is set smaller, not cut.
pub(in crate::ui) fn fitted_line(
    ui: &mut Ui,
    text: &str,
    font: FontId,
    colour: Color32,
    height: f32,
    align: Align,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let font = fitted_font(ui, text, font, rect.width());
    let anchor = Align2([align, Align::Center]);
    ui.painter()
        .text(anchor.pos_in_rect(&rect), anchor, text, font, colour);
    response
}

/// The font, made smaller if the text would not fit the width.
pub(super) fn fitted_font(ui: &Ui, text: &str, mut font: FontId, room: f32) -> FontId {
    let width = ui
        .painter()
        .layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER)
        .size()
        .x;
    if width > room {
        font.size = ((2.0 * font.size * room / width).floor() / 2.0).max(4.0);
    }
    font
}

/// Has screen readers speak the widget whenever it changes.
pub(in crate::ui) fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// The text with its middle left out, if it has more than so many characters.
pub(in crate::ui) fn shortened(text: &str, most: usize) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() <= most {
        return text.into();
    }
    let (head, tail) = (most / 2, (most - 1) / 2);
    letters[..head]
        .iter()
        .chain(&['…'])
        .chain(&letters[letters.len() - tail..])
        .collect()
}
