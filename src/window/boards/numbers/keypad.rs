//! The keypad: the numbers to pick from, each with the solutions that it would leave. With any
//! numbers, it has the digits.

use egui::{Color32, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::language::quoting::{grouped, signed, with_true_minus};
use crate::language::say;
use crate::numbers::{Count, Square};
use crate::window::analysis::NumberAnalysis;
use crate::window::boards::pen::Pen;
use crate::window::command::BoardInput;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::{RADIUS, fonts, icons, palette};
use crate::window::widgets::paint_icon;

const GAP: f32 = 4.0;
/// A key stays within these widths. The widest is less than any board's cell.
const NARROWEST: f32 = 33.0;
const WIDEST: f32 = 52.0;
const ONE_ROW_KEY_HEIGHT: f32 = 44.0;
const TWO_ROWS_KEY_HEIGHT: f32 = 33.0;
const THREE_ROWS_KEY_HEIGHT: f32 = 28.0;
const DIGITS: &str = "1234567890-";

/// How the keys, the one that clears included, lie in a given width.
struct Arrangement {
    columns: usize,
    rows: usize,
    key: Vec2,
}

impl Arrangement {
    fn of(board: &Square, width: f32) -> Self {
        let keys = key_count(board);
        let keys_in_a_row = ((width + GAP) / (NARROWEST + GAP)).max(1.0) as usize;
        let (rows, height) = match keys.div_ceil(keys_in_a_row) {
            1 => (1, ONE_ROW_KEY_HEIGHT),
            2 => (2, TWO_ROWS_KEY_HEIGHT),
            _ => (3, THREE_ROWS_KEY_HEIGHT),
        };
        let columns = keys.div_ceil(rows);
        let key_width = ((width + GAP) / columns as f32 - GAP).min(WIDEST);
        Self {
            columns,
            rows,
            key: vec2(key_width, height),
        }
    }

    fn size(&self) -> Vec2 {
        let stride = self.key + Vec2::splat(GAP);
        stride * vec2(self.columns as f32, self.rows as f32) - Vec2::splat(GAP)
    }

    fn key_rect(&self, area: Rect, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let corner = area.center() - self.size() / 2.0 + place * (self.key + Vec2::splat(GAP));
        Rect::from_min_size(corner, self.key)
    }
}

fn key_count(board: &Square) -> usize {
    match board.range() {
        Some(_) => board.size().area() + 1,
        None => DIGITS.len() + 1,
    }
}

pub fn keypad_height(analysis: &NumberAnalysis, width: f32) -> f32 {
    Arrangement::of(&analysis.board, width).size().y
}

/// Counts say nothing if there is only one solution, or if they are the same under every key.
pub fn shows_counts(analysis: &NumberAnalysis) -> bool {
    if analysis.count() == Some(Count::ONE) {
        return false;
    }
    match analysis.candidates() {
        Some(counts) => counts.iter().any(|count| *count != counts[0]),
        None => analysis.board.range().is_some(),
    }
}

/// `counts` are the solutions left with each number under the cursor, where they may be told.
pub fn keypad_ui(
    ui: &mut Ui,
    area: Rect,
    board: &Square,
    counts: &[Count],
    analysis: &NumberAnalysis,
    model: &mut ModelLink,
) {
    let tab = model.tab();
    let arrangement = Arrangement::of(board, area.width());
    let mut input = None;
    if let Some(range) = board.range() {
        let unused = board.unused_numbers();
        let shows_count = shows_counts(analysis);
        for (index, number) in range.numbers().enumerate() {
            let key = Key {
                number,
                count: counts.get(index).copied(),
                shows_count,
                is_chosen: board.get(tab.cursor()) == Some(number),
                is_used: !unused.contains(&number),
            };
            if key.ui(ui, arrangement.key_rect(area, index)) {
                input = Some(BoardInput::Put(Some(number)));
            }
        }
    } else {
        for (index, digit) in DIGITS.chars().enumerate() {
            if digit_key_ui(ui, arrangement.key_rect(area, index), digit) {
                input = Some(BoardInput::Type(digit));
            }
        }
    }
    if clear_key_ui(ui, arrangement.key_rect(area, key_count(board) - 1)) {
        input = Some(BoardInput::Put(None));
    }
    if let Some(input) = input {
        model.send(input);
        model.send(Intent::FocusBoard);
    }
}

fn digit_key_ui(ui: &Ui, rect: Rect, digit: char) -> bool {
    let text = with_true_minus(&digit.to_string());
    let response = plain_key_ui(ui, rect, &say!("key-digit", digit = &text));
    let colour = palette(ui).text;
    Pen::new(ui, fonts::semibold(16.0), colour).centre(rect, &text);
    response.clicked()
}

fn clear_key_ui(ui: &Ui, rect: Rect) -> bool {
    let name = say!("key-clear-cell");
    let response = plain_key_ui(ui, rect, &name);
    paint_icon(ui, rect.center(), icons::BACKSPACE, 20.0, palette(ui).text);
    response.on_hover_text(name).clicked()
}

/// A key with nothing on it yet.
fn plain_key_ui(ui: &Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, Id::unique(("key", name)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let colours = palette(ui);
    let fill = if response.hovered() {
        colours.hover
    } else {
        colours.control
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    response
}

struct Key {
    number: i32,
    /// The solutions with this number under the cursor, if those are known and may be shown.
    count: Option<Count>,
    shows_count: bool,
    is_chosen: bool,
    is_used: bool,
}

impl Key {
    fn name(&self) -> String {
        match self.count {
            Some(Count { found, exact: true }) => {
                say!("key-leaves", number = self.number, count = found)
            }
            Some(Count { found: 0, .. }) => say!("key-plain", number = self.number),
            Some(Count { found, .. }) => {
                say!("key-leaves-more", number = self.number, count = found)
            }
            None if self.is_used => say!("key-used", number = self.number),
            None => say!("key-plain", number = self.number),
        }
    }

    fn ui(&self, ui: &Ui, rect: Rect) -> bool {
        let response = ui.interact(
            rect,
            Id::unique(("number key", self.number)),
            Sense::click(),
        );
        let is_enabled = ui.is_enabled();
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, is_enabled, self.is_chosen, self.name())
        });

        let colours = palette(ui);
        let is_promising = self
            .count
            .map_or(!self.is_used, |count| count.found > 0 || !count.exact);
        let (fill, outline) = if self.is_chosen {
            (colours.selection, colours.accent)
        } else if response.hovered() {
            (colours.hover, Color32::TRANSPARENT)
        } else if is_promising {
            (colours.control, Color32::TRANSPARENT)
        } else {
            (Color32::TRANSPARENT, colours.control)
        };
        ui.painter()
            .rect(rect, RADIUS, fill, (1.5, outline), StrokeKind::Inside);
        self.paint_text(ui, rect.shrink(2.0), is_promising);
        response.clicked()
    }

    fn paint_text(&self, ui: &Ui, rect: Rect, is_promising: bool) {
        let colours = palette(ui);
        let mut place = rect;
        if let Some(Count {
            found: found @ 1..,
            exact,
        }) = self.count
            && self.shows_count
        {
            let (upper, lower) = rect.split_top_bottom_at_fraction(0.6);
            let text = format!("{}{}", grouped(found), if exact { "" } else { "+" });
            Pen::new(ui, fonts::regular(10.5), colours.accent).centre(lower, &text);
            place = upper;
        }
        let (font, colour) = if is_promising {
            (fonts::semibold(16.0), colours.text)
        } else {
            (fonts::regular(15.0), colours.muted)
        };
        Pen::new(ui, font, colour).centre(place, &signed(self.number));
    }
}
