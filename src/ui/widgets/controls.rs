//! Buttons and fields. A button is enabled exactly when the model allows its command.

use std::ops::RangeInclusive;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Atom, Button, DragValue, Response, RichText, Style, Ui, vec2};

use super::text::note;
use crate::ui::colours::Colours;
use crate::ui::pass::{Intent, Pass};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::verbs::Verb;
use crate::words::grouped;

pub(in crate::ui) fn act(
    ui: &mut Ui,
    button: Button,
    intent: impl Into<Intent>,
    pass: &mut Pass,
) -> Response {
    let intent = intent.into();
    let response = ui.add_enabled(pass.allows(&intent), button);
    if response.clicked() {
        pass.send(intent);
    }
    response
}

pub(in crate::ui) fn button(
    ui: &mut Ui,
    label: &str,
    intent: impl Into<Intent>,
    pass: &mut Pass,
) -> Response {
    act(ui, Button::new(label), intent, pass)
}

pub(in crate::ui) fn verb_button(ui: &mut Ui, verb: Verb, pass: &mut Pass) {
    button(ui, verb.label, (verb.intent)(pass.session), pass)
        .on_hover_text(shortcut_name(ui, &verb));
}

pub(in crate::ui) fn shortcut_name(ui: &Ui, verb: &Verb) -> String {
    ui.ctx()
        .format_shortcut(&verb.shortcut)
        .replace("Plus", "+")
        .replace("Minus", "−")
}

/// A square button that shows a sign and is known by a name.
pub(in crate::ui) fn sign_button(
    ui: &mut Ui,
    sign: &str,
    name: &str,
    intent: impl Into<Intent>,
    pass: &mut Pass,
) {
    let padding = std::mem::take(&mut ui.spacing_mut().button_padding);
    let button = Button::new((Atom::grow(), RichText::new(sign).size(16.0), Atom::grow())).gap(0.0);
    act(
        ui,
        button.min_size(vec2(CONTROL_HEIGHT, CONTROL_HEIGHT)),
        intent,
        pass,
    )
    .accessible_name(name)
    .on_hover_text(name);
    ui.spacing_mut().button_padding = padding;
}

/// The button that most users will want.
pub(in crate::ui) fn primary<'a>(ui: &Ui, label: impl Into<RichText>) -> Button<'a> {
    let colours = Colours::of(ui);
    Button::new(label.into().color(colours.on_accent)).fill(colours.accent)
}

pub(in crate::ui) fn menu_style(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    (style.spacing.interact_size.y, style.spacing.item_spacing.y) = (25.0, 1.0);
    style.spacing.button_padding = vec2(8.0, 2.0);
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

/// A button that opens a list of choices, and returns the one that was picked.
pub(in crate::ui) fn dropdown<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    current: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    menu_ui(ui, name, shown, |ui| {
        let picked = choices
            .into_iter()
            .filter(|(choice, label)| ui.selectable_label(*choice == current, label).clicked());
        picked.last().map(|(choice, _)| choice)
    })
}

/// A button that opens a table of numbers, and returns the one that was picked.
pub(in crate::ui) fn number_menu(
    ui: &mut Ui,
    name: &str,
    current: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let choices: Vec<usize> = range.collect();
    menu_ui(ui, name, &current.to_string(), |ui| {
        let row_ui = |ui: &mut Ui, row: &[usize]| {
            let button = |number: usize| {
                let label = (Atom::grow(), number.to_string(), Atom::grow());
                Button::selectable(number == current, label)
                    .gap(0.0)
                    .min_size(vec2(36.0, CONTROL_HEIGHT))
            };
            row.iter()
                .copied()
                .filter(|&number| ui.add(button(number)).clicked())
                .last()
        };
        note(ui, name);
        choices
            .chunks(5)
            .filter_map(|row| ui.horizontal(|ui| row_ui(ui, row)).inner)
            .last()
    })
}

fn menu_ui<T>(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    pick: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let menu = MenuButton::new(format!("{shown} ▾")).config(MenuConfig::new().style(menu_style));
    let (response, open) = menu.ui(ui, |ui| pick(ui).inspect(|_| ui.close()));
    response
        .accessible_name(format!("{name}{shown}"))
        .on_hover_text(format!("{name}{shown}"));
    open?.inner
}

/// A whole number to type or drag. Returns a new value once it is entered.
pub(in crate::ui) fn number_field(
    ui: &mut Ui,
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let mut edited = value;
    let field = DragValue::new(&mut edited)
        .range(range)
        .speed(0.1)
        .update_while_editing(false)
        .custom_formatter(|number, _| grouped(number as usize))
        .custom_parser(|text| {
            text.replace([',', ' '], "")
                .parse::<u32>()
                .ok()
                .map(f64::from)
        });
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.x = 48.0;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.add(field).accessible_name(name);
    });
    (edited != value).then_some(edited)
}
