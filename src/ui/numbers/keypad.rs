//! The palette: the numbers to pick from, each with the solutions that it would leave.

use egui::{Align, Color32, Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::language::say;
use crate::model::{BoardInput, Mode, NumberAnalysis};
use crate::numbers::{Board, Count};
use crate::puzzles::Case;
use crate::ui::intent::{Intent, ModelLink};
use crate::ui::style::theme::RADIUS;
use crate::ui::style::{Colours, fonts, icons};
use crate::ui::widgets::{paint_fitted, paint_icon};
use crate::words::grouped;

const GAP: f32 = 4.0;
/// A key stays within these widths. The widest is less than any board's cell.
const NARROWEST: f32 = 33.0;
const WIDEST: f32 = 52.0;
const ONE_ROW_KEY_HEIGHT: f32 = 44.0;
const TWO_ROWS_KEY_HEIGHT: f32 = 33.0;

/// How the keys, the one that clears included, lie in a given width.
struct Arrangement {
    columns: usize,
    rows: usize,
    key: Vec2,
}

impl Arrangement {
    fn of(board: &Board, width: f32) -> Self {
        let keys = usize::from(board.largest()) + 1;
        let fits_one_row = keys as f32 * (NARROWEST + GAP) - GAP <= width;
        let (rows, height) = if fits_one_row {
            (1, ONE_ROW_KEY_HEIGHT)
        } else {
            (2, TWO_ROWS_KEY_HEIGHT)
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

pub fn keypad_height(analysis: &NumberAnalysis, width: f32) -> f32 {
    Arrangement::of(&analysis.board, width).size().y
}

/// Counts say nothing if there is only one solution, or if they are the same under every key.
pub fn shows_counts(analysis: &NumberAnalysis) -> bool {
    if analysis.count()
        == Some(Count {
            found: 1,
            exact: true,
        })
    {
        return false;
    }
    match analysis.candidates() {
        Some(counts) => counts.iter().any(|count| *count != counts[0]),
        None => true,
    }
}

pub fn keypad_ui(ui: &mut Ui, area: Rect, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let tab = model.tab();
    let is_trying = tab.mode() == Mode::TryIt;
    let mut board = analysis.board;
    let mut counts = analysis.candidates().unwrap_or_default();
    if let (true, Case::Numbers(now, _)) = (is_trying, tab.attempt().history().now()) {
        board = now;
        counts = &[];
    }
    if is_trying && analysis.board.get(tab.cursor()).is_some() {
        ui.disable();
    }
    let arrangement = Arrangement::of(&board, area.width());
    for (index, number) in (1..=board.largest()).enumerate() {
        let key = Key {
            number,
            count: counts.get(index).copied(),
            shows_count: shows_counts(analysis),
            is_chosen: board.get(tab.cursor()) == Some(number),
            is_used: board.numbers().contains(&number),
        };
        if key.ui(ui, arrangement.key_rect(area, index)) {
            model.send(BoardInput::Put(Some(number)));
            model.send(Intent::FocusBoard);
        }
    }
    if clear_key_ui(ui, arrangement.key_rect(area, board.largest().into())) {
        model.send(BoardInput::Put(None));
        model.send(Intent::FocusBoard);
    }
}

fn clear_key_ui(ui: &Ui, rect: Rect) -> bool {
    let name = say!("key-clear-cell");
    let response = ui.interact(rect, Id::unique("clear the cell"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    let colours = Colours::of(ui);
    let fill = if response.hovered() {
        colours.hover
    } else {
        colours.control
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    paint_icon(ui, rect.center(), icons::BACKSPACE, 20.0, colours.text);
    response.on_hover_text(name).clicked()
}

struct Key {
    number: u8,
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

        let colours = Colours::of(ui);
        let is_promising = self.count.map_or(!self.is_used, |count| count.found > 0);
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
        let colours = Colours::of(ui);
        let mut place = rect;
        if let Some(Count {
            found: found @ 1..,
            exact,
        }) = self.count
            && self.shows_count
        {
            let (upper, lower) = rect.split_top_bottom_at_fraction(0.6);
            let text = format!("{}{}", grouped(found), if exact { "" } else { "+" });
            paint_fitted(
                ui,
                lower,
                Align::Center,
                &text,
                fonts::regular(10.5),
                colours.accent,
            );
            place = upper;
        }
        let (font, colour) = if is_promising {
            (fonts::semibold(16.0), colours.text)
        } else {
            (fonts::regular(15.0), colours.muted)
        };
        paint_fitted(
            ui,
            place,
            Align::Center,
            &self.number.to_string(),
            font,
            colour,
        );
    }
}
