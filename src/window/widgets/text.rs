//! The kinds of text.

use egui::accesskit::Live;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Color32, FontId, Id, Pos2, Rect, Response, RichText, Role, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::language::{Language, say};
use crate::window::style::{BODY, SMALL, fonts, palette};

/// Under this size a sentence takes a second line, if it has the room.
const SMALLEST_SENTENCE: f32 = 14.0;

/// Text that may take several lines. Chinese characters fill a line's height, so they get more room.
pub fn prose(text: impl Into<String>, size: f32) -> RichText {
    let text = RichText::new(text).size(size);
    match Language::current() {
        Language::English => text,
        Language::SimplifiedChinese => text.line_height(Some((1.4 * size).round())),
    }
}

pub fn muted_ui(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(prose(text, BODY).weak())
}

pub fn note_ui(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(prose(text, SMALL).weak())
}

/// Names the controls under it, and stands apart from those above.
pub fn group_label_ui(ui: &mut Ui, text: String) {
    ui.add_space(6.0);
    note_ui(ui, text);
}

pub fn heading_ui(ui: &mut Ui, title: &str) {
    let response = ui.label(RichText::new(title).font(fonts::semibold(BODY)));
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
}

/// A rule and a heading.
pub fn section_ui(ui: &mut Ui, title: &str) {
    ui.separator();
    heading_ui(ui, title);
}

pub fn text_width(ui: &Ui, text: &str, font: &FontId) -> f32 {
    let painter = ui.painter();
    let galley = painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER);
    galley.size().x
}

pub fn paint_icon(ui: &Ui, centre: Pos2, icon: char, size: f32, colour: Color32) {
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        icon,
        fonts::icon(size),
        colour,
    );
}

/// One line in a rectangle. Text that would be too long is set smaller, not cut.
pub fn paint_fitted(
    ui: &Ui,
    rect: Rect,
    align: Align,
    text: &str,
    mut font: FontId,
    colour: Color32,
) {
    let width = text_width(ui, text, &font);
    if width > rect.width() {
        let fitting = font.size * rect.width() / width;
        font.size = ((2.0 * fitting).floor() / 2.0).max(4.0);
    }
    let anchor = Align2([align, Align::Center]);
    ui.painter()
        .text(anchor.pos_in_rect(&rect), anchor, text, font, colour);
}

/// As [`paint_fitted`], across the available width.
pub fn fitted_line_ui(ui: &mut Ui, text: &str, font: FontId, colour: Color32) -> Response {
    let size = vec2(ui.available_width(), (1.25 * font.size).round());
    let response = label_space_ui(ui, size, text);
    paint_fitted(ui, response.rect, Align::Min, text, font, colour);
    response
}

/// Room for text that the caller paints. A screen reader finds `spoken` there.
pub fn label_space_ui(ui: &mut Ui, size: Vec2, spoken: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    response
}

/// Names something that is only painted, for screen readers.
pub fn describe(ui: &Ui, rect: Rect, id: Id, role: Role, name: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, name()));
    response
}

/// The sentence under the picture, as large as its rectangle allows. Words between asterisks are
/// bold, so no text from a file may be put into it.
pub fn sentence_ui(ui: &Ui, rect: Rect, sentence: &str) {
    let id = Id::unique("the sentence");
    let response = describe(ui, rect, id, Role::Label, || sentence.replace('*', ""));
    announce(&response);

    let colour = palette(ui).text;
    let lay_out = |size: f32, width: f32| {
        let mut job = with_bold_words(sentence, size, colour);
        job.wrap.max_width = width;
        job.halign = Align::Center;
        ui.painter().layout_job(job)
    };
    let mut size = (0.47 * rect.height()).round();
    let natural_width = lay_out(size, f32::INFINITY).size().x;
    if natural_width > rect.width() {
        let one_line = (size * rect.width() / natural_width).floor();
        let two_lines = (0.38 * rect.height()).floor();
        size = one_line.max(two_lines).max(SMALLEST_SENTENCE.min(size));
    }
    let galley = lay_out(size, rect.width());
    let top = rect.center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(top, galley, colour);
}

/// Words between asterisks are bold.
pub fn with_bold_words(text: &str, size: f32, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (index, part) in text.split('*').enumerate() {
        let font = match index % 2 {
            0 => fonts::regular(size),
            _ => fonts::semibold(size),
        };
        job.append(part, 0.0, TextFormat::simple(font, colour));
    }
    job
}

/// Has screen readers speak the widget whenever it changes.
pub fn announce(response: &Response) {
    let ctx = &response.ctx;
    ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// The text with its middle left out, if it has more than so many characters.
pub fn shortened(text: &str, most: usize) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() <= most {
        return text.into();
    }
    let head: String = letters[..most / 2].iter().collect();
    let tail: String = letters[letters.len() - (most - 1) / 2..].iter().collect();
    format!("{head}…{tail}")
}

/// The answer at the top of the side panel.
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
        let spoken = say!(
            "headline-spoken",
            title = &headline.title,
            text = &headline.text
        );
        title.widget_info(|| WidgetInfo::labeled(Role::Status, true, &spoken));
        announce(&title);
        let text = muted_ui(ui, &headline.text);
        ui.ctx()
            .accesskit_node_builder(text.id, |node| node.set_hidden());
    });
}
