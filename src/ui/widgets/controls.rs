//! Buttons and fields. A button is enabled exactly when the model allows its command.

use std::ops::RangeInclusive;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Atom, Button, DragValue, Response, RichText, Style, TextStyle, Ui, UiBuilder, vec2};

use super::text::{fitted_font, note};
use crate::model::{Study, TabCommand};
use crate::ui::colours::Colours;
use crate::ui::pass::{Intent, Pass};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::verbs::Verb;
use crate::words::grouped;

pub(in crate::ui) fn act(ui: &mut Ui, button: Button, intent: impl Into<Intent>, pass: &mut Pass) -> Response {
    let intent = intent.into();
    let response = ui.add_enabled(pass.allows(&intent), button);
    if response.clicked() {
        pass.send(intent);
    }
    response
}

pub(in crate::ui) fn button(ui: &mut Ui, label: &str, intent: impl Into<Intent>, pass: &mut Pass) -> Response {
    act(ui, Button::new(label), intent, pass)
}

pub(in crate::ui) fn verb_button(ui: &mut Ui, verb: Verb, pass: &mut Pass) {
    button(ui, verb.label, (verb.intent)(pass.session), pass).on_hover_text(shortcut_name(ui, &verb));
}

pub(in crate::ui) fn shortcut_name(ui: &Ui, verb: &Verb) -> String {
    ui.ctx().format_shortcut(&verb.shortcut).replace("Plus", "+").replace("Minus", "−")
}

/// A square button that shows a sign and is known by a name.
pub(in crate::ui) fn sign_button(ui: &mut Ui, sign: &str, name: &str, intent: impl Into<Intent>, pass: &mut Pass) {
    let padding = std::mem::take(&mut ui.spacing_mut().button_padding);
    let button = Button::new((Atom::grow(), RichText::new(sign).size(16.0), Atom::grow())).gap(0.0);
    act(ui, button.min_size(vec2(CONTROL_HEIGHT, CONTROL_HEIGHT)), intent, pass)
        .accessible_name(name)
        .on_hover_text(name);
    ui.spacing_mut().button_padding = padding;
}

/// The button that most users will want.
pub(in crate::ui) fn primary<'a>(ui: &Ui, label: impl Into<RichText>) -> Button<'a> {
    let colours = Colours::of(ui);
    Button::new(label.into().color(colours.on_accent)).fill(colours.accent)
}

/// "Make it solvable", which the board previews while it has the pointer or the focus.
pub(in crate::ui) fn repair_ui(ui: &mut Ui, change: &str, pass: &mut Pass) {
    ui.vertical_centered_justified(|ui| {
        let label = format!("Make it solvable: {change}");
        let font = fitted_font(ui, &label, TextStyle::Button.resolve(ui.style()), ui.available_width() - 24.0);
        let response = act(ui, primary(ui, RichText::new(label).font(font)), TabCommand::Repair, pass);
        pass.transient.previewing = response.hovered() || response.has_focus();
        // The button is about to go, and the focus must not go with it.
        if response.clicked() && response.has_focus() {
            pass.send(Intent::FocusBoard);
        }
    });
}

/// The way into "Watch the search", or out of it.
pub(in crate::ui) fn watch_ui(ui: &mut Ui, study: &impl Study, pass: &mut Pass) {
    let (label, command) = match study.is_searching() {
        true => ("Back to the puzzle", TabCommand::GoBack),
        false => ("▶ Watch the search", TabCommand::WatchSearch),
    };
    // An id of its own keeps the focus on the button while the panel around it changes.
    ui.scope_builder(UiBuilder::new().scope_id(egui::Id::unique("watch")), |ui| {
        let response = ui.vertical_centered_justified(|ui| button(ui, label, command, pass)).inner;
        response.accessible_name(label.trim_start_matches("▶ "));
    });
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
        let picked =
            choices.into_iter().filter(|(choice, label)| ui.selectable_label(*choice == current, label).clicked());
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
                Button::selectable(number == current, label).gap(0.0).min_size(vec2(36.0, CONTROL_HEIGHT))
            };
            row.iter().copied().filter(|&number| ui.add(button(number)).clicked()).last()
        };
        note(ui, name);
        choices.chunks(5).filter_map(|row| ui.horizontal(|ui| row_ui(ui, row)).inner).last()
    })
}

fn menu_ui<T>(ui: &mut Ui, name: &str, shown: &str, pick: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let menu = MenuButton::new(format!("{shown} ▾")).config(MenuConfig::new().style(menu_style));
    let (response, open) = menu.ui(ui, |ui| pick(ui).inspect(|_| ui.close()));
    response.accessible_name(format!("{name}{shown}")).on_hover_text(format!("{name}{shown}"));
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
        .custom_parser(|text| text.replace([',', ' '], "").parse::<u32>().ok().map(f64::from));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.x = 48.0;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.add(field).accessible_name(name);
    });
    (edited != value).then_some(edited)
}

/// First, previous, by number, next and last, for the item at `index` of `count`.
pub(in crate::ui) fn browser_ui<I: Into<Intent>>(
    ui: &mut Ui,
    noun: &str,
    (index, count): (usize, usize),
    show: impl Fn(usize) -> I,
    pass: &mut Pass,
) {
    let last = count.saturating_sub(1);
    let jump = |ui: &mut Ui, pass: &mut Pass, sign, which, to: usize| {
        ui.add_enabled_ui(to != index, |ui| sign_button(ui, sign, &format!("{which} {noun}"), show(to), pass));
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        jump(ui, pass, "«", "First", 0);
        jump(ui, pass, "‹", "Previous", index.saturating_sub(1));
        if let Some(number) = number_field(ui, &format!("Go to {noun}"), index + 1, 1..=count) {
            pass.send(show(number - 1));
        }
        jump(ui, pass, "›", "Next", (index + 1).min(last));
        jump(ui, pass, "»", "Last", last);
    });
}
