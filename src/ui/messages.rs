//! Errors and notices. They leave the rest of the window usable.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, RichText, Stroke, Ui};

use super::colours::Colours;
use super::pass::Pass;
use super::{theme, widgets};
use crate::model::{Command, Tone};
use crate::text::Excerpt;

pub(super) fn messages_ui(ui: &mut Ui, pass: &mut Pass) {
    let (colours, messages) = (Colours::of(ui), &pass.session.messages);
    for (index, message) in messages.iter().enumerate().rev() {
        let (colour, sign) = if message.tone == Tone::Error {
            (colours.bad, "⚠ ")
        } else {
            (colours.accent, "")
        };
        widgets::card(ui, colour, |ui| {
            let title = RichText::new(format!("{sign}{}", widgets::shortened(&message.title, 70)))
                .font(theme::bold(13.5))
                .color(colour);
            widgets::announce(&ui.label(title));
            widgets::announce(&ui.label(RichText::new(&message.text).size(13.0)));
            if let Some(excerpt) = &message.excerpt {
                excerpt_ui(ui, excerpt);
            }
            if index + 1 == messages.len() {
                widgets::button(ui, "Dismiss", Command::Dismiss, pass);
            }
        });
    }
}

/// The offending line, with the place boxed and underlined.
fn excerpt_ui(
    ui: &mut Ui,
    Excerpt {
        line,
        before,
        marked,
        after,
        ..
    }: &Excerpt,
) {
    let colours = Colours::of(ui);
    let plain = TextFormat::simple(FontId::monospace(13.0), colours.text);
    let mark = TextFormat {
        background: colours.clue,
        underline: Stroke::new(2.0, colours.bad),
        color: colours.bad,
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    job.wrap.break_anywhere = true;
    job.append(
        &format!("{line} | "),
        0.0,
        TextFormat {
            color: colours.muted,
            ..plain.clone()
        },
    );
    job.append(before, 0.0, plain.clone());
    job.append(
        if marked.trim().is_empty() {
            "␣"
        } else {
            marked
        },
        0.0,
        mark,
    );
    job.append(after, 0.0, plain);
    ui.label(job);
}
