//! The side panel: the mode's part first, then messages and the document's name.

use egui::{Id, Rect, Ui, vec2};

use super::{document_line, messages};
use crate::window::intent::ModelLink;
use crate::window::widgets::{self, region};

/// The most of the panel that messages may take.
const MESSAGES_SHARE: f32 = 0.62;

pub fn side_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let margin = if area.width() >= 320.0 { 22.0 } else { 16.0 };
    let (upper, footer) = area.split_top_bottom_at_y(area.bottom() - document_line::HEIGHT);

    // Messages are as high as they were when last drawn, and are drawn again if that has changed.
    let key = Id::unique("the height of the messages");
    let known_height = widgets::remembered_height(ui, key).unwrap_or_default();
    let height = known_height.min(MESSAGES_SHARE * upper.height());
    let (answer, notes) = upper.split_top_bottom_at_y(upper.bottom() - height);

    region(ui, "answer", answer, |ui| {
        let document = model.tab().content().origin.id;
        let name = ("details", document, model.tab().mode());
        widgets::scrolling_ui(ui, name, vec2(margin, 16.0), |ui| {
            model.view().panel_ui(ui, model)
        });
    });
    let needed_height = region(ui, "messages", notes, |ui| messages::messages_ui(ui, model));
    if needed_height != known_height {
        widgets::redraw_with_height(ui, key, needed_height);
    }
    document_line::document_line_ui(ui, footer, margin, model);
}
