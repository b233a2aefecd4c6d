//! The two tabs, and the buttons beside them.

use egui::{Align2, Aligned, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::colours::Colours;
use super::pass::Pass;
use super::{cases, theme, verbs, widgets};
use crate::model::{Command, on_tab};
use crate::puzzles::Kind;

const TAB_TEXT: f32 = 16.0;

pub(super) fn header_ui(ui: &mut Ui, has_list: bool, pass: &mut Pass) {
    ui.horizontal_centered(|ui| {
        for kind in Kind::ALL {
            tab_ui(ui, kind, pass);
        }
        if !has_list {
            on_tab!(pass.session, |tab| cases::folded_ui(ui, tab, pass));
        }
        Aligned::new(Align2::RIGHT_TOP).show(ui, |ui| {
            for verb in [verbs::OPEN, verbs::NEW] {
                widgets::verb_button(ui, verb, pass);
            }
        });
    });
}

fn tab_ui(ui: &mut Ui, kind: Kind, pass: &mut Pass) {
    let (colours, name, is_shown) = (
        Colours::of(ui),
        kind.to_string(),
        pass.session.shown == kind,
    );
    let widest = ui
        .painter()
        .layout_no_wrap(name.clone(), theme::bold(TAB_TEXT), colours.text)
        .size()
        .x;
    let (rect, response) =
        ui.allocate_exact_size(vec2(widest + 28.0, ui.available_height()), Sense::click());
    if response.clicked() {
        pass.send(Command::ShowTab(kind));
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, &name));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_selected(is_shown));

    let font = if is_shown {
        theme::bold(TAB_TEXT)
    } else {
        FontId::proportional(TAB_TEXT)
    };
    let colour = if is_shown || response.hovered() {
        colours.text
    } else {
        colours.muted
    };
    ui.painter()
        .text(rect.center(), Align2::CENTER_CENTER, name, font, colour);
    if is_shown {
        let underline =
            Rect::from_min_max(pos2(rect.left(), rect.bottom() - 4.0), rect.right_bottom());
        ui.painter().rect_filled(underline, 2.0, colours.accent);
    }
}
