//! Errors, notices and what the latest command did. They leave the rest of the window usable.

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, RichText, Sense, Stroke, Ui, vec2};

use crate::language::say;
use crate::text::reader::Excerpt;
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::messages::Message;
use crate::window::messages::words;
use crate::window::messages::words::Tone;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets;
use crate::window::widgets::Button;

/// Newest first. Returns the height that they need.
pub fn messages_ui(ui: &mut Ui, model: &mut ModelLink) -> f32 {
    let session = model.session;
    if session.messages.list.is_empty() && session.messages.status.as_ref().is_none() {
        return 0.0;
    }
    widgets::scrolling_ui(ui, "messages", vec2(8.0, 8.0), |ui| {
        if let Some(status) = session.messages.status.as_ref() {
            widgets::card_ui(ui, palette(ui).control, |ui| {
                widgets::announce(&ui.label(RichText::new(words::status(status)).size(13.0)));
            });
        }
        for (index, message) in session.messages.list.iter().rev().enumerate() {
            message_ui(ui, message, index == 0, model);
        }
    })
}

fn message_ui(ui: &mut Ui, message: &Message, has_button: bool, model: &mut ModelLink) {
    let colours = palette(ui);
    let remedies = message.remedies();
    let suggests_refrigerator = model.session.suggests_refrigerator(message);
    let message = words::message(message);
    let (fill, colour, icon) = match message.tone {
        Tone::Error => (colours.fault, colours.bad, icons::WARNING),
        Tone::Notice => (colours.selection, colours.accent, icons::INFO),
    };
    widgets::card_ui(ui, fill, |ui| {
        ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(vec2(18.0, 19.0), Sense::hover());
            widgets::paint_icon(ui, place.center(), icon, 18.0, colour);
            let title = RichText::new(widgets::shortened(&message.title, 70));
            let title = title.font(fonts::semibold(13.5)).color(colour);
            let width = ui.available_width() - 33.0;
            ui.vertical(|ui| {
                ui.set_width(width);
                widgets::announce(&ui.add(Label::new(title).wrap()));
            });
            if has_button {
                let dismiss = Button::icon(icons::CROSS, say!("dismiss")).small();
                dismiss
                    .with_shortcut(say!("key-escape"))
                    .send(ui, Command::Dismiss, model);
            }
        });
        widgets::announce(&ui.label(widgets::prose(&message.text, 13.0)));
        if let Some(excerpt) = message.excerpt {
            excerpt_ui(ui, excerpt);
        }
        if suggests_refrigerator {
            ui.label(RichText::new(say!("remedy-refrigerator-question")).size(13.0));
            let button = Button::soft(say!("remedy-refrigerator"));
            button.send(ui, Command::UseRefrigeratorRules, model);
        }
        if !remedies.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for remedy in remedies {
                    Button::soft(words::remedy(remedy)).send(ui, Command::Remedy(remedy), model);
                }
            });
        }
    });
}

/// The offending line, with the place marked.
fn excerpt_ui(ui: &mut Ui, excerpt: &Excerpt) {
    let colours = palette(ui);
    let format = |colour| TextFormat::simple(fonts::mono(13.0), colour);
    let mark = TextFormat {
        background: colours.panel,
        underline: Stroke::new(2.0, colours.bad),
        ..format(colours.bad)
    };
    let is_invisible = excerpt.marked.trim().is_empty();
    let marked = if is_invisible { "·" } else { &excerpt.marked };

    let mut job = LayoutJob::default();
    job.wrap.break_anywhere = true;
    job.append(&format!("{} | ", excerpt.line), 0.0, format(colours.muted));
    job.append(&excerpt.before, 0.0, format(colours.text));
    job.append(marked, 0.0, mark);
    job.append(&excerpt.after, 0.0, format(colours.text));
    ui.label(job);
}
