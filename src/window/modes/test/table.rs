//! The boards by kind, and how the program did on each kind.

use egui::{Align, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::judge::tester::words as testing;
use crate::judge::tester::{Row, Table};
use crate::language::quoting::grouped;
use crate::language::say;
use crate::window::style::RADIUS;
use crate::window::style::{BODY, fonts};
use crate::window::style::{icons, palette};
use crate::window::widgets;
use crate::window::widgets::{paint_fitted, paint_icon};

const ICON: f32 = 16.0;

pub fn table_ui(ui: &mut Ui, table: &Table) {
    if table.rows.is_empty() {
        return;
    }
    widgets::section_ui(ui, &say!("test-table"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for row in &table.rows {
            row_ui(ui, row);
        }
    });
}

/// Lower in a low window, so that the whole table stays in view.
fn row_rect(ui: &mut Ui, spoken: impl Fn() -> String) -> Rect {
    let is_low = ui.ctx().content_rect().height() < 700.0;
    let height = if is_low { 20.0 } else { 27.0 };
    let size = vec2(ui.available_width(), height);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    rect
}

fn row_ui(ui: &mut Ui, row: &Row) {
    let kind = testing::board_kind(row.kind);
    let result = testing::row_result(row);
    let rect = row_rect(ui, || {
        say!(
            "test-row-spoken",
            kind = &kind,
            count = row.tried,
            result = &result
        )
    });

    let colours = palette(ui);
    let (colour, icon) = if row.failed > 0 {
        (colours.bad, Some(icons::CROSS))
    } else if row.tried == row.total {
        (colours.good, Some(icons::CHECK))
    } else {
        (colours.muted, None)
    };
    if row.failed > 0 {
        let ground = rect.expand2(vec2(8.0, 0.0));
        ui.painter().rect_filled(ground, RADIUS, colours.fault);
    }
    if let Some(icon) = icon {
        let centre = rect.right_center() - vec2(ICON / 2.0, 0.0);
        paint_icon(ui, centre, icon, ICON, colour);
    }
    let words = rect.with_max_x(rect.right() - ICON - 4.0);
    let (left, rest) = words.split_left_right_at_fraction(0.46);
    let (middle, right) = rest.split_left_right_at_fraction(0.32);
    let right = right.with_min_x(right.left() + 12.0);
    let font = fonts::regular(BODY);
    let count = grouped(row.tried);
    paint_fitted(ui, left, Align::Min, &kind, font.clone(), colours.text);
    paint_fitted(
        ui,
        middle,
        Align::Max,
        &count,
        fonts::mono(12.0),
        colours.muted,
    );
    paint_fitted(ui, right, Align::Max, &result, font, colour);
}

/// A name on the left, and its value on the right.
pub fn fact_ui(ui: &mut Ui, name: &str, value: &str) {
    let rect = row_rect(ui, || say!("test-fact-spoken", name = name, value = value));
    let colours = palette(ui);
    let (left, right) = rect.split_left_right_at_fraction(0.56);
    let font = fonts::regular(BODY);
    paint_fitted(ui, left, Align::Min, name, font.clone(), colours.muted);
    paint_fitted(ui, right, Align::Max, value, font, colours.text);
}
