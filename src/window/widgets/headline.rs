//! The answer at the top of the side panel.

use egui::{Role, Ui, WidgetInfo};

use super::text::{announce, fitted_line_ui, muted_ui};
use crate::language::say;
use crate::window::style::{fonts, palette};

pub struct Headline {
    pub title: String,
    /// A sentence under the title.
    pub text: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Waiting,
    Impossible,
    Wrong,
    Won,
}

impl Headline {
    pub fn new(mood: Mood, title: String, text: String) -> Self {
        Self { title, text, mood }
    }
}

pub fn headline_ui(ui: &mut Ui, headline: &Headline) {
    let colours = palette(ui);
    let colour = match headline.mood {
        Mood::Plain => colours.text,
        Mood::Waiting => colours.muted,
        Mood::Impossible => colours.warning,
        Mood::Wrong => colours.bad,
        Mood::Won => colours.good,
    };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = fitted_line_ui(ui, &headline.title, fonts::bold(32.0), colour);
        // A screen reader hears both lines as one announcement.
        let spoken = || {
            say!(
                "headline-spoken",
                title = &headline.title,
                text = &headline.text
            )
        };
        title.widget_info(|| WidgetInfo::labeled(Role::Status, true, spoken()));
        announce(&title);
        let text = muted_ui(ui, &headline.text);
        ui.ctx()
            .accesskit_node_builder(text.id, |node| node.set_hidden());
    });
}
