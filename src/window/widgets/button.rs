//! Buttons: flat, soft or filled. A region has at most one filled button.

use egui::{Align, Color32, Key, Rect, Response, Role, Sense, Ui, Widget, WidgetInfo, vec2};

use super::text::{paint_fitted, paint_icon, text_width};
use crate::window::actions::Action;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::{BODY, CONTROL_HEIGHT, RADIUS, fonts, icons, palette};

const ICON: f32 = 19.0;
const GAP: f32 = 7.0;
const PADDING: f32 = 11.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    Flat,
    Soft,
    Filled,
}

#[must_use]
pub struct Button {
    label: String,
    /// What a screen reader says, if that is not the label.
    spoken: Option<String>,
    icon: Option<char>,
    shows_label: bool,
    has_arrow: bool,
    emphasis: Emphasis,
    is_wide: bool,
    is_on: Option<bool>,
    height: f32,
    shortcut: Option<String>,
}

impl Button {
    fn new(label: String, emphasis: Emphasis) -> Self {
        Self {
            label,
            spoken: None,
            icon: None,
            shows_label: true,
            has_arrow: false,
            emphasis,
            is_wide: false,
            is_on: None,
            height: CONTROL_HEIGHT,
            shortcut: None,
        }
    }

    pub fn flat(label: String) -> Self {
        Self::new(label, Emphasis::Flat)
    }

    pub fn soft(label: String) -> Self {
        Self::new(label, Emphasis::Soft)
    }

    pub fn filled(label: String) -> Self {
        Self::new(label, Emphasis::Filled)
    }

    /// A flat, square button. Its name is its tooltip, and what a screen reader says.
    pub fn icon(icon: char, name: String) -> Self {
        Self::flat(name).with_icon(icon).labelled(false)
    }

    pub fn with_icon(mut self, icon: char) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Where room is short, the icon can stand alone.
    pub fn labelled(mut self, shows_label: bool) -> Self {
        self.shows_label = shows_label;
        self
    }

    /// For a button that opens something below it.
    pub fn with_arrow(mut self) -> Self {
        self.has_arrow = true;
        self
    }

    pub fn spoken_as(mut self, name: String) -> Self {
        self.spoken = Some(name);
        self
    }

    pub fn with_shortcut(mut self, shortcut: String) -> Self {
        self.shortcut = Some(shortcut);
        self
    }

    /// As wide as the room that it is given.
    pub fn wide(mut self) -> Self {
        self.is_wide = true;
        self
    }

    pub fn small(mut self) -> Self {
        self.height = 27.0;
        self
    }

    /// For a button that stays pressed.
    pub fn on(mut self, is_on: bool) -> Self {
        self.is_on = Some(is_on);
        self
    }

    /// Shows the button, which is enabled exactly when the session allows the intent that it sends.
    pub fn send(self, ui: &mut Ui, intent: impl Into<Intent>, model: &mut ModelLink) -> Response {
        let intent = intent.into();
        let response = ui.add_enabled(model.allows(&intent), self);
        if response.clicked() {
            model.send(intent);
        }
        response
    }

    /// As [`Self::send`], with the action's shortcut in the tooltip.
    pub fn act(self, ui: &mut Ui, action: Action, model: &mut ModelLink) -> Response {
        let button = self.with_shortcut(action.shortcut(ui.ctx()));
        button.send(ui, action.intent(model.session), model)
    }

    /// The width that it takes, if it is not wide.
    pub fn width(&self, ui: &Ui) -> f32 {
        if !self.shows_label {
            return self.height;
        }
        let icon = if self.icon.is_some() { ICON + GAP } else { 0.0 };
        let arrow = if self.has_arrow { ICON } else { 0.0 };
        icon + arrow + text_width(ui, &self.label, &fonts::medium(BODY)) + 2.0 * PADDING
    }

    /// The fill and the colour of the text.
    fn colours(&self, ui: &Ui, response: &Response) -> (Color32, Color32) {
        let colours = palette(ui);
        let is_hovered = response.hovered();
        match self.emphasis {
            _ if self.is_on == Some(true) => (colours.selection, colours.accent),
            Emphasis::Filled if is_hovered => (
                colours.accent.lerp_to_gamma(colours.text, 0.18),
                colours.on_accent,
            ),
            Emphasis::Filled => (colours.accent, colours.on_accent),
            _ if response.is_pointer_button_down_on() => (colours.selection, colours.text),
            Emphasis::Soft if is_hovered => (colours.hover, colours.text),
            Emphasis::Soft => (colours.control, colours.text),
            Emphasis::Flat if is_hovered => (colours.control, colours.text),
            Emphasis::Flat => (Color32::TRANSPARENT, colours.text),
        }
    }

    fn paint_contents(&self, ui: &Ui, rect: Rect, colour: Color32) {
        if let Some(icon) = self.icon
            && !self.shows_label
        {
            return paint_icon(ui, rect.center(), icon, 0.6 * self.height, colour);
        }
        let width = self.width(ui).min(rect.width()) - 2.0 * PADDING;
        let mut room = Rect::from_center_size(rect.center(), vec2(width + 0.5, rect.height()));
        if let Some(icon) = self.icon {
            let centre = room.left_center() + vec2(ICON / 2.0, 0.0);
            paint_icon(ui, centre, icon, ICON, colour);
            room.min.x += ICON + GAP;
        }
        if self.has_arrow {
            let centre = room.right_center() - vec2(6.0, 0.0);
            paint_icon(ui, centre, icons::DOWN, 15.0, colour);
            room.max.x -= ICON;
        }
        let font = fonts::medium(BODY);
        paint_fitted(ui, room, Align::Min, &self.label, font, colour);
    }

    fn tooltip(&self, name: &str) -> Option<String> {
        match (&self.shortcut, self.shows_label) {
            (Some(shortcut), _) => Some(format!("{} ({shortcut})", name.trim_end_matches('…'))),
            (None, false) => Some(name.to_owned()),
            (None, true) => None,
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = if self.is_wide {
            ui.available_width()
        } else {
            self.width(ui).min(ui.max_rect().width())
        };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.height), Sense::click());

        let name = self.spoken.as_ref().unwrap_or(&self.label);
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });

        let (fill, colour) = self.colours(ui, &response);
        ui.painter().rect_filled(rect, RADIUS, fill);
        self.paint_contents(ui, rect, colour);
        match self.tooltip(name) {
            Some(tooltip) => response
                .on_hover_text(&tooltip)
                .on_disabled_hover_text(tooltip),
            None => response,
        }
    }
}

pub fn button_row_ui(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(6.0);
    ui.horizontal(buttons);
}

/// The dialog's main button. It has the focus until something else is given it, so Enter works.
pub fn confirm_ui(ui: &mut Ui, label: String, intent: impl Into<Intent>, model: &mut ModelLink) {
    let response = Button::filled(label).send(ui, intent, model);
    let is_focus_free = ui.memory(|memory| memory.focused().is_none());
    if response.clicked() {
        ui.close();
    } else if is_focus_free && !ui.input(|input| input.key_pressed(Key::Tab)) {
        response.request_focus();
    }
}

pub fn close_ui(ui: &mut Ui, label: String) {
    if ui.add(Button::soft(label)).clicked() {
        ui.close();
    }
}
