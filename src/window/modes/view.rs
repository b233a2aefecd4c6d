//! What the window asks of a mode's drawing.

use egui::{Rect, Response, Ui};

use crate::window::intent::{Intent, ModelLink};
use crate::window::widgets::{self, Button};

/// A mode fills the stage, the side panel and a part of the toolbar.
pub trait ModeView {
    /// Returns the sentence that goes under the picture.
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String;

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink);

    /// The height of the controls under the sentence, which have this width.
    fn controls_height(&self, _width: f32, _model: &ModelLink) -> f32 {
        widgets::BAR_HEIGHT
    }

    fn controls_ui(&self, ui: &mut Ui, _area: Rect, model: &mut ModelLink) {
        widgets::playback_ui(ui, model);
    }

    /// The toolbar's buttons, with the most important one first.
    fn tools(&self, _ui: &Ui, _model: &ModelLink) -> Vec<(Button, Intent)> {
        Vec::new()
    }

    /// The width of a choice that stands before the tools, if the mode has one.
    fn choice_width(&self, _ui: &Ui, _model: &ModelLink) -> Option<f32> {
        None
    }

    fn choice_ui(&self, _ui: &mut Ui, _model: &mut ModelLink) {}

    /// A button to take the place of the rules at the end of the toolbar, within this width.
    fn menu_button(&self, _ui: &Ui, _room: f32) -> Option<Button> {
        None
    }

    /// What that button opens.
    fn menu_ui(&self, _button: &Response, _model: &mut ModelLink) {}

    /// Whether the board takes clicks and keys. Otherwise it is only a picture.
    fn takes_board_input(&self, _model: &ModelLink) -> bool {
        false
    }

    /// Whether the arrow keys move the cursor even before the board has the focus.
    fn gives_arrows_to_board(&self) -> bool {
        false
    }
}
