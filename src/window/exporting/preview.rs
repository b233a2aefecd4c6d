//! The two halves of a dialog that exports: its choices, and a picture of the result.

use std::sync::Arc;

use egui::{
    ColorImage, Id, Image, Rect, RichText, Role, Sense, StrokeKind, TextEdit, TextureHandle,
    TextureOptions, Ui, vec2,
};

use super::order::{Export, Preview};
use crate::export::Pixels;
use crate::language::say;
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::messages::words;
use crate::window::session::Session;
use crate::window::style::palette;
use crate::window::widgets::{self, region};

pub const DIALOG_WIDTH: f32 = 700.0;
const CAPTION_HEIGHT: f32 = 24.0;
const LONGEST_TITLE: usize = 200;
/// Every graphics driver takes a texture with sides of this length.
const LARGEST_TEXTURE: usize = 2048;

pub fn colour_image(pixels: &Pixels) -> ColorImage {
    let size = [pixels.width as usize, pixels.height as usize];
    ColorImage::from_rgba_unmultiplied(size, &pixels.rgba)
}

/// Every so many pixels of a picture that is too large for a texture, as a screenshot can be.
fn thinned(pixels: &Pixels) -> ColorImage {
    let whole = colour_image(pixels);
    let width = whole.width();
    let height = whole.height();
    let step = width.max(height).div_ceil(LARGEST_TEXTURE).max(1);
    let mut kept = Vec::new();
    for row in whole.pixels().chunks(width.max(1)).step_by(step) {
        kept.extend(row.iter().step_by(step));
    }
    ColorImage::new([width.div_ceil(step), height.div_ceil(step)], kept)
}

/// The latest preview, which stays in view while the next is made.
#[derive(Default)]
pub struct PreviewPane {
    shown: Option<(Arc<Preview>, TextureHandle)>,
    /// Until the form has asked, the session may still hold another dialog's preview.
    has_asked: bool,
}

/// Reserves the room of both halves, so that the dialog keeps its size whatever is chosen.
pub fn halves(ui: &mut Ui, choices_width: f32, height: f32) -> (Rect, Rect) {
    let (area, _) = ui.allocate_exact_size(vec2(DIALOG_WIDTH, height), Sense::hover());
    let (choices, preview) = area.split_left_right_at_x(area.left() + choices_width);
    (choices, preview.with_min_x(preview.left() + 24.0))
}

/// Returns whether it has changed.
pub fn title_ui(ui: &mut Ui, title: &mut String) -> bool {
    let name = say!("export-title");
    let field = TextEdit::singleline(title).char_limit(LONGEST_TITLE);
    let field = field.hint_text(say!("export-title-hint")).margin(7);
    let response = ui.add(field.desired_width(f32::INFINITY));
    response.accessible_name(name).changed()
}

impl PreviewPane {
    pub fn shown(&self) -> Option<&Preview> {
        let (preview, _) = self.shown.as_ref()?;
        Some(preview)
    }

    /// Shows the preview, and asks for a new one at first and whenever the choices have changed.
    /// Returns whether the export can be made, as far as is known.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        export: &Export,
        has_changed: bool,
        model: &mut ModelLink,
    ) -> bool {
        self.picture_ui(ui, area, model.session);
        let has_error = self.has_asked && matches!(model.session.previews.latest(), Some(Err(_)));
        if has_changed || !self.has_asked {
            model.send(Command::Preview(export.clone()));
            self.has_asked = true;
        }
        !has_error
    }

    fn picture_ui(&mut self, ui: &mut Ui, area: Rect, session: &Session) {
        let colours = palette(ui);
        ui.painter().rect_filled(area, 10.0, colours.stage);
        let inner = area.shrink(12.0);
        match session.previews.latest() {
            Some(Err(message)) if self.has_asked => {
                let text = RichText::new(words::message(message, &session.storage).text)
                    .color(colours.bad);
                region(ui, "preview", inner, |ui| {
                    widgets::announce(&ui.label(text))
                });
                return;
            }
            Some(Ok(preview)) if self.has_asked => self.take(ui, preview),
            _ => {}
        }
        let Some((preview, texture)) = &self.shown else {
            region(ui, "preview", inner, |ui| {
                widgets::muted_ui(ui, say!("export-drawing"))
            });
            return;
        };
        let mut room = inner;
        if let Some(pages) = preview.pages {
            room = inner.with_max_y(inner.bottom() - CAPTION_HEIGHT);
            let caption = inner.with_min_y(room.bottom() + 8.0);
            region(ui, "pages", caption, |ui| {
                ui.vertical_centered(|ui| {
                    widgets::note_ui(ui, say!("worksheet-first-page", count = pages))
                });
            });
        }
        let size = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
        let place = Rect::from_center_size(room.center(), size);
        Image::new(texture).paint_at(ui, place);
        ui.painter()
            .rect_stroke(place, 0.0, (1.0, colours.outline), StrokeKind::Outside);
        let id = Id::unique("the preview");
        widgets::describe(ui, place, id, Role::Image, || say!("export-preview"));
    }

    fn take(&mut self, ui: &Ui, preview: &Arc<Preview>) {
        if let Some((shown, _)) = &self.shown
            && Arc::ptr_eq(shown, preview)
        {
            return;
        }
        // Without mipmaps, thin lines would vanish when the picture is shown small.
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        let texture = ui
            .ctx()
            .load_texture("preview", thinned(&preview.pixels), options);
        self.shown = Some((preview.clone(), texture));
    }
}
