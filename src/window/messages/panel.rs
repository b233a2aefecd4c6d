//! The messages as cards, with the buttons that settle them.

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, RichText, Sense, Stroke, Ui, vec2};

use super::Message;
use super::words::{self, Tone};
use crate::language::say;
use crate::text::reader::{Excerpt, Notice};
use crate::window::command::Command;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{self, Button};

/// Errors, notices and what the latest command did, newest first.
/// Returns the height that they need.
pub fn messages_ui(ui: &mut Ui, model: &mut ModelLink) -> f32 {
    let session = model.session;
    if session.messages.list.is_empty() && session.messages.status.is_none() {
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

fn message_ui(ui: &mut Ui, message: &Message, is_newest: bool, model: &mut ModelLink) {
    let colours = palette(ui);
    let worded = words::message(message, &model.session.storage);
    let (fill, colour, icon) = match worded.tone {
        Tone::Error => (colours.fault, colours.bad, icons::WARNING),
        Tone::Notice => (colours.selection, colours.accent, icons::INFO),
    };
    widgets::card_ui(ui, fill, |ui| {
        ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(vec2(18.0, 19.0), Sense::hover());
            widgets::paint_icon(ui, place.center(), icon, 18.0, colour);
            let title = RichText::new(widgets::shortened(&worded.title, 70));
            let title = title.font(fonts::semibold(13.5)).color(colour);
            let width = ui.available_width() - 33.0;
            ui.vertical(|ui| {
                ui.set_width(width);
                widgets::announce(&ui.add(Label::new(title).wrap()));
            });
            if is_newest {
                let dismiss = Button::icon(icons::CROSS, say!("dismiss")).small();
                dismiss
                    .with_shortcut(say!("key-escape"))
                    .send(ui, Command::Dismiss, model);
            }
        });
        widgets::announce(&ui.label(widgets::prose(&worded.text, 13.0)));
        let excerpt = match message {
            Message::Refused(_, refusal, _) => refusal.excerpt(),
            Message::Misread(_, _, misread) => misread.excerpt(),
            _ => None,
        };
        if let Some(excerpt) = excerpt {
            excerpt_ui(ui, excerpt);
        }
        remedies_ui(ui, message, model);
    });
}

/// What the user can do about the message with one click.
fn remedies_ui(ui: &mut Ui, message: &Message, model: &mut ModelLink) {
    if model.session.suggests_refrigerator(message) {
        ui.label(RichText::new(say!("remedy-refrigerator-question")).size(13.0));
        let button = Button::soft(say!("remedy-refrigerator"));
        button.send(ui, Command::UseRefrigeratorRules, model);
    }
    let remedies = match message {
        Message::Refused(_, refusal, _) => refusal.remedy().into_iter().collect(),
        Message::ReadWithNotices(_, notices) => notices.iter().filter_map(Notice::remedy).collect(),
        _ => Vec::new(),
    };
    let mut buttons: Vec<(String, Intent)> = Vec::new();
    for remedy in remedies {
        buttons.push((words::remedy(remedy), Command::Remedy(remedy).into()));
    }
    if let Message::Refused(name, _, Some(text)) = message {
        let edit = Intent::EditRefused(name.clone(), text.clone());
        buttons.push((say!("editor-offer"), edit));
    }
    // An empty row would still take its height.
    if !buttons.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for (label, intent) in buttons {
                Button::soft(label).send(ui, intent, model);
            }
        });
    }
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
