//! The numbers to pick from, each with the solutions that it would leave.

use egui::{Align2, FontId, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::wording;
use crate::model::numbers::{Action, NumberStudy};
use crate::model::{Mode, Study};
use crate::numbers::Count;
use crate::ui::colours::Colours;
use crate::ui::pass::{Intent, Pass};
use crate::ui::theme::{self, RADIUS};
use crate::words::grouped;

const GAP: f32 = 4.0;
/// Wide enough for the longest count, 34,344.
const NARROWEST: f32 = 46.0;

pub(super) fn palette_ui(ui: &mut Ui, study: &NumberStudy, pass: &mut Pass) {
    let is_set_up = study.mode() == Mode::SetUp;
    let board = if is_set_up {
        study.board
    } else {
        study.attempt().now()
    };
    let (room, numbers) = (
        ui.available_rect_before_wrap(),
        usize::from(board.largest()),
    );
    let columns = if numbers as f32 * (NARROWEST + GAP) <= room.width() {
        numbers
    } else {
        numbers.div_ceil(2)
    };
    let stride = vec2(
        ((room.width() + GAP) / columns as f32).min(76.0),
        (room.height() / 2.0).min(56.0),
    );
    let corner = room.center_top() + vec2((GAP - stride.x * columns as f32) / 2.0, 2.0);
    let is_locked = !is_set_up && study.board.get(study.selected).is_some();

    ui.add_enabled_ui(!is_locked, |ui| {
        for (index, number) in (1..=board.largest()).enumerate() {
            let offset = vec2((index % columns) as f32, (index / columns) as f32) * stride;
            let key = Key {
                number,
                count: study
                    .candidates()
                    .filter(|_| is_set_up)
                    .and_then(|counts| counts.get(index).copied()),
                is_chosen: board.get(study.selected) == Some(number),
                is_used: board.numbers().contains(&number),
            };
            if key.ui(
                ui,
                Rect::from_min_size(corner + offset, stride - vec2(GAP, GAP)),
                is_set_up,
            ) {
                pass.send(Action::Enter(Some(number)));
                pass.send(Intent::FocusBoard);
            }
        }
    });
}

struct Key {
    number: u8,
    count: Option<Count>,
    is_chosen: bool,
    is_used: bool,
}

impl Key {
    fn ui(&self, ui: &Ui, rect: Rect, is_set_up: bool) -> bool {
        let (colours, painter, number) = (Colours::of(ui), ui.painter(), self.number);
        let response = ui.interact(rect, ui.scope_id().with(number), Sense::click());
        let remark = match self.count {
            Some(count) => format!(", leaves {}", wording::solutions(count)),
            None => if self.is_used { ", used" } else { "" }.into(),
        };
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::Button,
                ui.is_enabled(),
                self.is_chosen,
                format!("Enter {number}{remark}"),
            )
        });

        let style = ui.style().interact(&response);
        let (fill, outline) = if self.is_chosen {
            (colours.selection, (2.0, colours.accent).into())
        } else {
            (style.bg_fill, style.bg_stroke)
        };
        painter.rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
        let is_promising = if is_set_up {
            self.count.is_some_and(|count| count.found > 0)
        } else {
            !self.is_used
        };
        let (font, colour, small_colour) = match is_promising {
            true => (theme::bold(16.0), colours.text, colours.accent),
            false => (FontId::proportional(16.0), colours.muted, colours.muted),
        };
        let small = match self.count {
            Some(Count { found, exact }) => {
                format!("{}{}", grouped(found), if exact { "" } else { "+" })
            }
            None if is_set_up => "…".into(),
            None => if self.is_used { "used" } else { "" }.into(),
        };
        painter.text(
            rect.center() + vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            number,
            font,
            colour,
        );
        painter.text(
            rect.center() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
            small,
            FontId::proportional(11.0),
            small_colour,
        );
        response.clicked()
    }
}
