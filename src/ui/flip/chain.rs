//! The chain of parent pointers: a small board for each step, with its mask.

use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use super::pieces::paint_thumbnail;
use super::presses::step_sense;
use crate::model::flip::Route;
use crate::ui::colours::Colours;
use crate::ui::theme::RADIUS;
use crate::ui::widgets::{self, Grid};

/// Between two boards, for the press and its arrow.
const LINK: f32 = 26.0;
const MASK_HEIGHT: f32 = 17.0;
const PADDING: f32 = 5.0;
const MASK_LETTER: f32 = 6.7;

/// Highlights the board at `current`, and returns the index of one that was clicked.
pub(super) fn chain_ui(
    ui: &mut Ui,
    route: &Route,
    current: usize,
    is_clickable: bool,
) -> Option<usize> {
    let (size, count, room) = (
        route.boards[0].size(),
        route.boards.len(),
        ui.available_size(),
    );
    let natural = (room.y - MASK_HEIGHT - 2.0 * PADDING) * size.columns() as f32
        / size.rows() as f32
        + 2.0 * PADDING;
    // A short chain shrinks a little rather than scroll.
    let fitting = (room.x + LINK) / count as f32 - LINK;
    let narrowest = (route.boards[0].hex().len() as f32 * MASK_LETTER + 7.0).clamp(48.0, 75.0);
    let natural = natural.clamp(narrowest, 150.0);
    let width = if fitting >= 0.6 * natural {
        fitting.clamp(narrowest, natural)
    } else {
        natural
    }
    .floor();
    let (stride, total) = (width + LINK, count as f32 * (width + LINK) - LINK);
    let sense = if is_clickable {
        step_sense(route)
    } else {
        Sense::hover()
    };

    let scroll = ScrollArea::horizontal()
        .id_salt("chain")
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let shown = scroll.show_viewport(ui, |ui, view| {
        let corner = ui.max_rect().min + vec2(((room.x - total) / 2.0).max(0.0), 0.0);
        let place = |index| {
            Rect::from_min_size(
                corner + vec2(index as f32 * stride, 0.0),
                vec2(width, room.y - 3.0),
            )
        };
        ui.set_width(total);
        widgets::follow(
            ui,
            (current, route.boards[0], count),
            place(current).expand2(vec2(stride, 0.0)),
        );
        let in_view = match sense.is_focusable() {
            true => 0..count,
            false => {
                (view.left() / stride) as usize
                    ..((view.right() / stride).ceil() as usize).min(count)
            }
        };
        let clicked = in_view
            .filter(|&index| link_ui(ui, place(index), route, index, index == current, sense))
            .max();
        widgets::reveal_focus(ui);
        clicked
    });
    shown.inner
}

fn link_ui(
    ui: &Ui,
    rect: Rect,
    route: &Route,
    index: usize,
    is_current: bool,
    sense: Sense,
) -> bool {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let (board, press) = (&route.boards[index], route.presses.get(index).copied());
    let mask = board.hex();
    let response = ui
        .interact(rect, ui.scope_id().with(index), sense)
        .on_hover_text(&mask);
    let role = if sense.senses_click() {
        Role::Button
    } else {
        Role::Image
    };
    response.widget_info(|| {
        WidgetInfo::selected(
            role,
            true,
            is_current,
            format!("Board {index}, mask {mask}"),
        )
    });

    if is_current || response.hovered() && sense.senses_click() {
        painter.rect_filled(
            rect,
            RADIUS,
            if is_current {
                colours.selection
            } else {
                colours.hover
            },
        );
    }
    if is_current {
        painter.rect_stroke(
            rect,
            RADIUS,
            (1.5, colours.accent),
            egui::StrokeKind::Inside,
        );
    }
    let picture = rect
        .with_max_y(rect.bottom() - MASK_HEIGHT + 3.0)
        .shrink(PADDING);
    paint_thumbnail(painter, &Grid::within(picture, board.size()), board, press);
    let mask = widgets::shortened(&mask, ((rect.width() - 5.0) / MASK_LETTER) as usize);
    painter.text(
        rect.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        mask,
        FontId::monospace(11.0),
        colours.muted,
    );
    if let Some(press) = press {
        let between = pos2(rect.right() + LINK / 2.0, picture.center().y);
        painter.text(
            between,
            Align2::CENTER_BOTTOM,
            press,
            FontId::proportional(11.0),
            colours.text,
        );
        painter.text(
            between,
            Align2::CENTER_TOP,
            "→",
            FontId::proportional(13.0),
            colours.muted,
        );
    }
    response.clicked()
}
