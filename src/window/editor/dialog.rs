//! The text on the left, and on the right its boards or the reason why it has none.

use egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use egui::{
    Align, Id, Rect, RichText, Role, ScrollArea, Sense, Stroke, TextBuffer, TextEdit, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{Draft, MOST_BYTES, Source};
use crate::language::{say, sentence};
use crate::picture::Look;
use crate::text::reader::{self, Notice, Remedy};
use crate::window::command::FileCommand;
use crate::window::document::{Cases, Name};
use crate::window::intent::ModelLink;
use crate::window::messages::words;
use crate::window::style::{fonts, palette};
use crate::window::widgets::{self, Button, region};

const TEXT_SIZE: f32 = 14.0;
/// The height of the dialog's title, note, buttons and margins.
const AROUND: f32 = 210.0;
const MOST_BOARDS_SHOWN: usize = 12;
const LARGEST_BOARD: f32 = 220.0;
/// Number boards have no rim, so only this keeps them apart.
const BOARD_GAP: f32 = 14.0;

pub fn editor_ui(ui: &mut Ui, draft: &mut Draft, model: &mut ModelLink) {
    // Esc or a stray click closes the dialog, and must not cost the user their typing.
    let key = Id::unique(("the editor's typing", &draft.first_text));
    if !draft.has_been_shown
        && let Some(typed) = ui.data(|data| data.get_temp(key))
    {
        draft.set_text(typed);
    }
    let note = match &draft.source {
        Source::Refused(Name::File(_)) => say!("editor-note-file"),
        Source::Open(content) if content.origin.path().is_some() => say!("editor-note-file"),
        Source::Refused(_) | Source::Open(_) => say!("editor-note"),
    };
    widgets::muted_ui(ui, note);
    let height = (ui.ctx().content_rect().height() - AROUND).min(400.0);
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (text, result) = area.split_left_right_at_fraction(0.55);
    region(ui, "editor text", text, |ui| text_ui(ui, draft, text));
    region(ui, "editor result", result, |ui| {
        widgets::scrolling_ui(ui, "editor result", vec2(18.0, 0.0), |ui| {
            match &draft.reading {
                Ok((cases, notices)) => boards_ui(ui, cases, notices, model.look()),
                Err(refusal) => {
                    let why = sentence(&reader::words::refusal_without_flag(refusal));
                    widgets::announce(&ui.label(RichText::new(why).color(palette(ui).bad)));
                }
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(key, draft.text.clone()));
    widgets::button_row_ui(ui, |ui| {
        let content = draft.content();
        let is_used = ui
            .add_enabled(content.is_some(), Button::filled(say!("editor-use")))
            .clicked();
        if let Err(refusal) = &draft.reading
            && let Some(remedy @ Remedy::AnyNumbers { diagonals }) = refusal.remedy()
            && ui.add(Button::soft(words::remedy(remedy))).clicked()
        {
            draft.allow_any_numbers(diagonals);
        }
        let is_cancelled = ui.add(Button::soft(say!("cancel"))).clicked();
        if is_used && let Some(content) = content {
            match draft.source {
                Source::Refused(Name::Pasted) => {
                    model.send(FileCommand::UseMendedPaste(draft.text.clone()))
                }
                _ => model.send(FileCommand::UseEdited(content)),
            }
        }
        if is_used || is_cancelled {
            ui.data_mut(|data| data.remove::<String>(key));
            ui.close();
        }
    });
}

fn text_ui(ui: &mut Ui, draft: &mut Draft, area: Rect) {
    // Typing starts at the place that needs mending.
    let mut first_cursor = None;
    if !draft.has_been_shown && !ui.is_sizing_pass() {
        draft.has_been_shown = true;
        let before_cursor = &draft.text[..draft.marked().unwrap_or_default().end];
        first_cursor = Some(CCursor::new(before_cursor.chars().count()));
    }
    let mut text = draft.text.clone();
    // egui asks for the layout as soon as a key has changed the text, so that is where it is read.
    let mut layouter = |ui: &Ui, typed: &dyn TextBuffer, _width: f32| {
        if typed.as_str() != draft.text {
            draft.set_text(typed.as_str().to_owned());
        }
        let job = marked_text(ui, draft);
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let id = Id::unique("the editor's text");
    let edit = TextEdit::multiline(&mut text)
        .id(id)
        .char_limit(MOST_BYTES)
        .font(fonts::mono(TEXT_SIZE))
        .margin(8)
        .min_size(area.size() - Vec2::splat(2.0))
        .desired_width(f32::INFINITY)
        .layouter(&mut layouter);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        let mut output = edit.show(ui);
        let response = output
            .response
            .response
            .accessible_name(say!("editor-text"));
        let Some(cursor) = first_cursor else {
            return;
        };
        let place = output.galley.pos_from_cursor(cursor);
        let place = place.translate(output.galley_pos.to_vec2());
        ui.scroll_to_rect(place, Some(Align::Center));
        response.request_focus();
        let selection = CCursorRange::one(cursor);
        output.state.cursor.set_char_range(Some(selection));
        output.state.store(ui.ctx(), id);
    });
}

fn marked_text(ui: &Ui, draft: &Draft) -> LayoutJob {
    let colours = palette(ui);
    let plain = TextFormat::simple(fonts::mono(TEXT_SIZE), colours.text);
    let mark = TextFormat {
        color: colours.bad,
        background: colours.fault,
        underline: Stroke::new(2.0, colours.bad),
        ..plain.clone()
    };
    let marked = draft.marked().unwrap_or_default();
    let mut job = LayoutJob::default();
    job.append(&draft.text[..marked.start], 0.0, plain.clone());
    job.append(&draft.text[marked.clone()], 0.0, mark);
    job.append(&draft.text[marked.end..], 0.0, plain);
    job
}

fn boards_ui(ui: &mut Ui, cases: &Cases, notices: &[Notice], look: Look) {
    let count = say!("case-count", count = cases.len());
    widgets::announce(&ui.label(RichText::new(count).font(fonts::semibold(15.0))));
    for notice in notices {
        widgets::note_ui(ui, words::reading_notice(notice));
    }
    let shown = cases.len().min(MOST_BOARDS_SHOWN);
    // With more than three in a row, their numbers would be too small to read.
    let columns = match shown {
        1 => 1,
        2..=4 => 2,
        _ => 3,
    };
    ui.spacing_mut().item_spacing = Vec2::splat(BOARD_GAP);
    let side = widgets::shared_width(ui, columns).min(LARGEST_BOARD) - 1.0;
    ui.horizontal_wrapped(|ui| {
        for &case in cases.iter().take(shown) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            response
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, Cases::one(case).text()));
            widgets::paint_thumbnail(ui, rect, case, look);
        }
    });
    if cases.len() > shown {
        widgets::note_ui(ui, say!("editor-more", count = cases.len() - shown));
    }
}
