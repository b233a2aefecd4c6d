//! A font and a colour, for painting single lines of text into pictures.

use egui::{Align, Color32, FontId, Pos2, Rect, Ui, vec2};

use crate::window::style::{fonts, palette};
use crate::window::widgets::paint_fitted;

pub const CAPTION_HEIGHT: f32 = 20.0;

/// Text that would be too long for its place is set smaller, not cut.
pub struct Pen<'a> {
    ui: &'a Ui,
    font: FontId,
    colour: Color32,
}

impl<'a> Pen<'a> {
    pub fn new(ui: &'a Ui, font: FontId, colour: Color32) -> Self {
        Self { ui, font, colour }
    }

    /// For titles and figures.
    pub fn strong(ui: &'a Ui, size: f32) -> Self {
        Self::new(ui, fonts::semibold(size), palette(ui).text)
    }

    /// For remarks.
    pub fn muted(ui: &'a Ui, size: f32) -> Self {
        Self::new(ui, fonts::regular(size), palette(ui).muted)
    }

    pub fn left(self, rect: Rect, text: &str) {
        paint_fitted(self.ui, rect, Align::Min, text, self.font, self.colour);
    }

    pub fn centre(self, rect: Rect, text: &str) {
        paint_fitted(self.ui, rect, Align::Center, text, self.font, self.colour);
    }

    pub fn right(self, rect: Rect, text: &str) {
        paint_fitted(self.ui, rect, Align::Max, text, self.font, self.colour);
    }

    /// Centred on a point.
    pub fn caption(self, centre: Pos2, width: f32, text: &str) {
        let rect = Rect::from_center_size(centre, vec2(width, CAPTION_HEIGHT));
        self.centre(rect, text);
    }
}
