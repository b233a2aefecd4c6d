//! The cards on the stage: the sample, and the text from the program or its compiler.
//! That text is escaped and cut before it is shown.

use egui::{Color32, Frame, Id, Label, Margin, Rect, RichText, StrokeKind, Ui, Vec2};

use super::TestCommand;
use crate::judge::tester::{self, Failure, Texts, words as testing};
use crate::language::say;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, CONTROL_HEIGHT, fonts, icons, palette};
use crate::window::widgets::{self, Button, region};

const GAP: f32 = 6.0;
/// Lower than this, the cards have smaller text and margins.
const ROOMY_HEIGHT: f32 = 400.0;
/// As many as the answer for one 4×4 number board has.
const FEW_LINES: usize = 5;
const SAMPLE_SIZE: f32 = 20.0;

/// The cards scroll, and the button stays in view under them.
pub fn failure_ui(ui: &mut Ui, area: Rect, failure: &Failure, model: &mut ModelLink) {
    // The cards are centred by the height that they had when last drawn.
    let key = Id::unique("the height of the failure's cards");
    let known_height = widgets::remembered_height(ui, key).unwrap_or(area.height());
    let height = (known_height + GAP + CONTROL_HEIGHT).min(area.height());
    let column = Rect::from_center_size(area.center(), Vec2::new(area.width(), height));
    let (cards, button) = column.split_top_bottom_at_y(column.bottom() - CONTROL_HEIGHT);
    let cards = cards.with_max_y(cards.bottom() - GAP);

    let is_roomy = area.height() >= ROOMY_HEIGHT;
    let needed_height = region(ui, "failure", cards, |ui| {
        widgets::scrolling_ui(ui, &failure.input, Vec2::ZERO, |ui| {
            cards_ui(ui, failure, is_roomy)
        })
    });
    if needed_height != known_height {
        widgets::redraw_with_height(ui, key, needed_height);
    }
    region(ui, "copy the input", button, |ui| {
        let copy = Button::flat(say!("test-copy-input")).with_icon(icons::COPY);
        copy.wide().send(ui, TestCommand::CopyInput, model);
    });
}

/// Long answers stand side by side above the input, so that both are in view.
pub fn has_long_answers(failure: &Failure) -> bool {
    failure.expected.lines().count() > FEW_LINES
}

fn cards_ui(ui: &mut Ui, failure: &Failure, is_roomy: bool) {
    let colours = palette(ui);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let card_ui = |ui: &mut Ui, title: String, text: &str, colour: Color32| {
        let text = testing::excerpt(text);
        let is_short =
            text.lines().count() <= FEW_LINES && text.lines().all(|line| line.len() <= 24);
        // Answers that stand side by side need one size, so that their lines can be compared.
        let size = if is_roomy && is_short && !has_long_answers(failure) {
            15.0
        } else {
            12.0
        };
        frame_ui(ui, is_roomy, |ui| {
            widgets::note_ui(ui, title);
            printed_ui(ui, &text, size, colour);
        });
    };
    let input_ui = |ui: &mut Ui| card_ui(ui, say!("test-input"), &failure.input, colours.text);
    let output_ui = |ui: &mut Ui| card_ui(ui, say!("test-output"), &failure.output, colours.bad);
    let expected_ui =
        |ui: &mut Ui| card_ui(ui, say!("test-expected"), &failure.expected, colours.good);
    if has_long_answers(failure) {
        ui.columns(2, |columns| {
            // A column justifies its text, which would stretch the spaces of a wrapped line.
            columns[0].vertical(output_ui);
            columns[1].vertical(expected_ui);
        });
        input_ui(ui);
    } else {
        input_ui(ui);
        output_ui(ui);
        expected_ui(ui);
    }
    if !failure.errors.trim().is_empty() {
        card_ui(ui, say!("test-errors"), failure.errors.trim(), colours.text);
    }
}

/// What a program reads and must print, side by side in the middle of the area. The text is as large
/// as fits. Returns the rectangle that the two cards take.
pub fn sample_ui(ui: &mut Ui, area: Rect, sample: &Texts) -> Rect {
    const ARROW: f32 = 48.0;
    // A card's margins and its title.
    const AROUND: Vec2 = Vec2::new(30.0, 44.0);
    let texts = [&sample.input, &sample.expected].map(|text| testing::excerpt(text));
    let mut needed = Vec2::ZERO;
    for text in &texts {
        let font = fonts::mono(SAMPLE_SIZE);
        let galley = ui
            .painter()
            .layout_no_wrap(text.clone(), font, Color32::PLACEHOLDER);
        needed = needed.max(galley.size());
    }
    let room = Vec2::new((area.width() - ARROW) / 2.0, area.height());
    let scale = ((room - AROUND) / needed).min_elem().clamp(0.1, 1.0);
    let card = (scale * needed + AROUND).max(Vec2::new(room.x.min(190.0), 0.0));
    let both = Rect::from_center_size(area.center(), Vec2::new(2.0 * card.x + ARROW, card.y));

    let colours = palette(ui);
    widgets::paint_icon(ui, both.center(), icons::ONWARD, 18.0, colours.muted);
    let places = [
        (say!("test-reads"), both.with_max_x(both.left() + card.x)),
        (
            say!("test-must-print"),
            both.with_min_x(both.right() - card.x),
        ),
    ];
    for ((title, rect), text) in places.into_iter().zip(texts) {
        let edge = (1.0, colours.rule);
        ui.painter()
            .rect(rect, 10.0, colours.panel, edge, StrokeKind::Inside);
        region(ui, &title, rect.shrink2(Vec2::new(14.0, 10.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            widgets::note_ui(ui, &title);
            let text = RichText::new(text).font(fonts::mono((scale * SAMPLE_SIZE).floor()));
            ui.add(Label::new(text).extend());
        });
    }
    both
}

/// Why the program was not tested. The compiler's words follow the first line.
pub fn error_ui(ui: &mut Ui, area: Rect, error: &tester::Error) {
    let text = testing::error(error);
    let (sentence, words) = text.split_once('\n').unwrap_or((&text, ""));
    region(ui, "test error", area, |ui| {
        widgets::scrolling_ui(ui, &text, Vec2::ZERO, |ui| {
            let colours = palette(ui);
            frame_ui(ui, true, |ui| {
                let sentence = RichText::new(sentence).font(fonts::semibold(BODY));
                ui.label(sentence.color(colours.bad));
                if !words.is_empty() {
                    ui.add_space(GAP);
                    printed_ui(ui, words, 12.0, colours.text);
                }
            });
        });
    });
}

fn frame_ui(ui: &mut Ui, is_roomy: bool, content: impl FnOnce(&mut Ui)) {
    let colours = palette(ui);
    let margin = if is_roomy {
        Margin::symmetric(14, 10)
    } else {
        Margin::symmetric(10, 5)
    };
    let frame = Frame::new().fill(colours.panel).stroke((1.0, colours.rule));
    frame.corner_radius(10).inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        content(ui);
    });
}

fn printed_ui(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let text = RichText::new(text).font(fonts::mono(size)).color(colour);
    ui.add(Label::new(text).wrap());
}
