//! Numbers to type or to slide.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, Rect, Response, Slider, SliderClamping, Ui, pos2};

use crate::language::quoting::{grouped, half_width, signed};
use crate::language::say;
use crate::window::style::palette;

const SLIDER_HEIGHT: f32 = 20.0;
/// How long a field says why it did not take what was typed.
const REFUSAL_SECONDS: f64 = 6.0;

/// A count to type or drag. Returns a new value once it is entered.
pub fn number_field_ui(
    ui: &mut Ui,
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let refusal = say!("field-not-whole");
    field_ui(ui, name, value, range, &refusal, |number| {
        grouped(number as usize)
    })
}

/// A field for a whole number that may be negative.
pub fn signed_field_ui(
    ui: &mut Ui,
    name: &str,
    value: i32,
    range: RangeInclusive<i32>,
) -> Option<i32> {
    let refusal = say!("numbers-not-whole");
    field_ui(ui, name, value, range, &refusal, |number| {
        signed(number as i32)
    })
}

/// `refusal` is shown for a while after anything but a whole number is entered.
fn field_ui<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: T,
    range: RangeInclusive<T>,
    refusal: &str,
    written: fn(f64) -> String,
) -> Option<T> {
    let mut edited = value;
    let is_refused = Cell::new(false);
    // The speed is also how far an arrow key goes, and that has to be a whole number.
    let is_dragging = ui.input(|input| input.pointer.any_down());
    let speed = if is_dragging { 0.1 } else { 1.0 };
    let field = DragValue::new(&mut edited)
        .range(range)
        .speed(speed)
        .update_while_editing(false)
        .custom_formatter(move |number, _| written(number))
        .custom_parser(|text| {
            let text: String = text.chars().map(half_width).collect();
            let digits = text.replace([',', ' '], "");
            // A comma before anything but three digits is a decimal comma.
            let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
            let number = if is_grouped {
                digits.parse::<i64>().ok()
            } else {
                None
            };
            is_refused.set(number.is_none() && !digits.is_empty());
            number.map(|number| number as f64)
        });
    let scope = ui.scope(|ui| {
        ui.spacing_mut().interact_size = egui::vec2(44.0, 27.0);
        ui.spacing_mut().button_padding.x = 7.0;
        ui.add(field).accessible_name(name)
    });

    let key = scope.inner.id.with("refused until");
    let now = ui.input(|input| input.time);
    if is_refused.get() {
        ui.data_mut(|data| data.insert_temp(key, now + REFUSAL_SECONDS));
    } else if edited != value {
        ui.data_mut(|data| data.remove::<f64>(key));
    }
    let until: Option<f64> = ui.data(|data| data.get_temp(key));
    if let Some(until) = until
        && now < until
    {
        scope.inner.show_tooltip_text(refusal);
        ui.ctx().request_repaint_after_secs((until - now) as f32);
    }
    (edited != value).then_some(edited)
}

/// A slider that stops at whole numbers. egui's own takes the input, unseen, under our paint.
pub fn slider_ui(
    ui: &mut Ui,
    name: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    width: f32,
) -> Response {
    let unseen = ui.scope(|ui| {
        ui.set_opacity(0.0);
        ui.spacing_mut().slider_width = width;
        ui.spacing_mut().interact_size.y = SLIDER_HEIGHT;
        let slider = Slider::new(value, range.clone()).clamping(SliderClamping::Edits);
        ui.add(slider.step_by(1.0).smart_aim(false).show_value(false))
    });
    let response = unseen.inner.accessible_name(name);

    let colours = palette(ui);
    let middle = response.rect.center().y;
    let ends = response.rect.x_range().shrink(SLIDER_HEIGHT / 2.5);
    let share = (*value - range.start()) / (range.end() - range.start()).max(1.0);
    let handle = pos2(ends.min + share as f32 * ends.span(), middle);
    let rail = Rect::from_x_y_ranges(ends, middle - 2.0..=middle + 2.0);
    ui.painter().rect_filled(rail, 2.0, colours.hover);
    ui.painter()
        .rect_filled(rail.with_max_x(handle.x), 2.0, colours.accent);
    let is_held = response.hovered() || response.dragged();
    ui.painter()
        .circle_filled(handle, if is_held { 8.5 } else { 7.0 }, colours.accent);
    response
}
