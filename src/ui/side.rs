//! The side panel: the answer first, the detail below it, and messages at the bottom.

use egui::{Align, Rect, Role, Ui, WidgetInfo, vec2};

use super::colours::Colours;
use super::pass::Pass;
use super::tab_view::{Headline, Mood, TabView};
use super::widgets::{self, announce, fitted_line, region};
use super::{check, messages, theme};
use crate::model::Tab;

const MARGIN: f32 = 18.0;

pub(super) fn side_ui<S: TabView>(ui: &mut Ui, whole: Rect, tab: &Tab<S>, pass: &mut Pass) {
    let has_messages = !pass.session.messages.is_empty();
    let messages_height = if has_messages {
        pass.transient.messages_height.min(0.68 * whole.height())
    } else {
        0.0
    };
    let (answer, messages) = whole.split_top_bottom_at_y(whole.bottom() - messages_height);
    pass.transient.previewing = false;

    region(ui, "answer", answer, |ui| {
        widgets::scrolling(
            ui,
            ("detail", pass.session.shown),
            vec2(MARGIN, 14.0),
            |ui| {
                headline_ui(ui, &tab.study().headline());
                if let Some(check) = tab.check() {
                    check::check_ui(ui, tab, check, pass);
                }
                tab.study().detail_ui(ui, pass);
            },
        );
    });
    if has_messages {
        pass.transient.messages_height = region(ui, "messages", messages, |ui| {
            widgets::scrolling(ui, "messages", vec2(8.0, 8.0), |ui| {
                messages::messages_ui(ui, pass)
            })
        });
    }
}

fn headline_ui(ui: &mut Ui, Headline { title, text, mood }: &Headline) {
    let colours = Colours::of(ui);
    let colour = match mood {
        Mood::Plain => colours.text,
        Mood::Working => colours.muted,
        Mood::Impossible => colours.warning,
        Mood::Won => colours.good,
    };
    ui.vertical(|ui| {
        // Room for two lines of text, so that what follows stays put as the answer changes.
        ui.set_min_height(78.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let response = fitted_line(ui, title, theme::bold(28.0), colour, 38.0, Align::Min);
        let joint = if text.starts_with(char::is_lowercase) {
            " "
        } else {
            ". "
        };
        let spoken = || {
            if text.is_empty() {
                title.clone()
            } else {
                format!("{title}{joint}{text}")
            }
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, spoken()));
        announce(&response);
        let line = widgets::muted(ui, text);
        ui.ctx()
            .accesskit_node_builder(line.id, |node| node.set_hidden());
    });
}
