//! The side panel: the answer first, its details below, then messages and the document's name.

use egui::{Id, Rect, Role, Ui, WidgetInfo, vec2};

use super::{document_line, messages};
use crate::language::say;
use crate::window::analysis::Analysis;
use crate::window::boards::{flip, numbers};
use crate::window::checking::panel as check;
use crate::window::intent::ModelLink;
use crate::window::modes::{search as lesson, test};
use crate::window::style::{Colours, fonts};
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::widgets::{Headline, Mood, region};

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
        widgets::scrolling_ui(ui, name, vec2(margin, 16.0), |ui| answer_ui(ui, model));
    });
    let needed_height = region(ui, "messages", notes, |ui| messages::messages_ui(ui, model));
    if needed_height != known_height {
        widgets::redraw_with_height(ui, key, needed_height);
    }
    document_line::document_line_ui(ui, footer, margin, model);
}

fn answer_ui(ui: &mut Ui, model: &mut ModelLink) {
    let tab = model.tab();
    if let Some(lesson) = tab.lesson() {
        return lesson::panel_ui(ui, lesson, model);
    }
    if let Some(test) = tab.shown_test() {
        headline_ui(ui, &test::headline(test));
        return test::details_ui(ui, test, model);
    }
    headline_ui(ui, &headline(tab));
    if let Some(check) = tab.check() {
        check::check_ui(ui, check, model);
    }
    if !tab.analysis().has_verdict() {
        return;
    }
    match tab.analysis() {
        Analysis::Flip(analysis) => flip::details_ui(ui, analysis, model),
        Analysis::Numbers(analysis) => numbers::details_ui(ui, analysis, model),
    }
}

fn headline(tab: &Tab) -> Headline {
    match tab.analysis() {
        failed if failed.has_failed() && !failed.has_verdict() => {
            Headline::new(Mood::Waiting, say!("no-answer"), say!("no-answer-text"))
        }
        pending if !pending.has_verdict() => {
            Headline::new(Mood::Waiting, say!("solving"), String::new())
        }
        Analysis::Flip(analysis) => flip::headline(tab, analysis),
        Analysis::Numbers(analysis) => numbers::headline(tab, analysis),
    }
}

fn headline_ui(ui: &mut Ui, headline: &Headline) {
    let colours = Colours::of(ui);
    let colour = match headline.mood {
        Mood::Plain => colours.text,
        Mood::Waiting => colours.muted,
        Mood::Impossible => colours.warning,
        Mood::Wrong => colours.bad,
        Mood::Won => colours.good,
    };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = widgets::fitted_line_ui(ui, &headline.title, fonts::bold(32.0), colour);
        // A screen reader hears both lines as one announcement.
        let spoken = || {
            say!(
                "headline-spoken",
                title = &headline.title,
                text = &headline.text
            )
        };
        title.widget_info(|| WidgetInfo::labeled(Role::Status, true, spoken()));
        widgets::announce(&title);
        let text = widgets::muted_ui(ui, &headline.text);
        ui.ctx()
            .accesskit_node_builder(text.id, |node| node.set_hidden());
    });
}
