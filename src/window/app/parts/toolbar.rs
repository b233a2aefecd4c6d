//! The row above the board: the modes, the tools of the mode, and the size and rules.

use egui::{Rect, Response, Ui, vec2};

use crate::language::say;
use crate::window::actions::Action;
use crate::window::analysis::Analysis;
use crate::window::boards::{flip, numbers};
use crate::window::command::TabCommand;
use crate::window::document::{Edit, Preset, words};
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::{Mode, own_game};
use crate::window::style::{CONTROL_HEIGHT, icons};
use crate::window::widgets::{self, Button, row_region};

const RULES_WIDTH: f32 = 330.0;
const MORE_TOOLS_WIDTH: f32 = 170.0;

pub fn toolbar_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let is_roomy = area.width() >= 640.0;
    let margin = if is_roomy { 20.0 } else { 10.0 };
    let centre = area.center() + vec2(0.0, 3.0);
    let row = Rect::from_center_size(centre, vec2(area.width() - 2.0 * margin, 34.0));
    let gap = if area.width() >= 720.0 { 8.0 } else { 2.0 };
    row_region(ui, "toolbar", row, gap, |ui| match model.tab().mode() {
        Mode::OwnGame => own_game::toolbar_ui(ui, model),
        _ => row_ui(ui, model),
    });
}

fn row_ui(ui: &mut Ui, model: &mut ModelLink) {
    let mut modes: Vec<_> = Mode::ALL.iter().map(|&mode| (mode, mode.name())).collect();
    modes.retain(|&(mode, _)| mode != Mode::OwnGame);
    if let Some(mode) = widgets::switch_ui(ui, &say!("modes-name"), model.tab().mode(), &modes) {
        model.send(TabCommand::Mode(mode));
    }

    // What follows stands at the right end, but is laid out from the left for the Tab key's sake.
    let mut tools = model.view().tools(ui, model);
    let present = Button::icon(icons::PRESENT, Action::Present.label());
    let shortcut = Action::Present.shortcut(ui.ctx());
    tools.push((present.with_shortcut(shortcut), Intent::TogglePresenting));
    let gap = ui.spacing().item_spacing.x;
    let icons_width = tools.len() as f32 * (CONTROL_HEIGHT + gap);
    let choice_width = model.view().choice_width(ui, model);
    let free = ui.available_width() - choice_width.map_or(0.0, |width| width + gap);
    let own_button = model.view().menu_button(ui, free - icons_width);
    let has_own_menu = own_button.is_some();
    let last_button = own_button.unwrap_or_else(|| rules_button(ui, free - icons_width, model));
    let room = free - last_button.width(ui);
    let width_of = |tools: &[(Button, Intent)]| -> f32 {
        tools.iter().map(|(button, _)| button.width(ui) + gap).sum()
    };
    // The first tool matters most, so the labels go from the last.
    for index in (0..tools.len()).rev() {
        if width_of(&tools) > room {
            let (button, intent) = tools.remove(index);
            tools.insert(index, (button.labelled(false), intent));
        }
    }
    let more = Button::flat("…".to_owned()).spoken_as(say!("tools-more"));
    let tools_fit = tools.len() == 1 || width_of(&tools) <= room;
    let tools_width = if tools_fit {
        width_of(&tools)
    } else {
        more.width(ui) + gap
    };
    ui.add_space((room - tools_width).max(0.0));
    if choice_width.is_some() {
        model.view().choice_ui(ui, model);
    }
    if tools_fit {
        for (button, intent) in tools {
            button.send(ui, intent, model);
        }
    } else {
        more_tools_ui(&ui.add(more), tools, model);
    }
    let response = ui.add(last_button);
    if has_own_menu {
        model.view().menu_ui(&response, model);
    } else {
        widgets::popover_ui(&response, &say!("rules-heading"), RULES_WIDTH, |ui| {
            rules_ui(ui, model)
        });
    }
}

/// The tools that have no room in the row, under one button.
fn more_tools_ui(more: &Response, tools: Vec<(Button, Intent)>, model: &mut ModelLink) {
    widgets::popover_ui(more, &say!("tools-more"), MORE_TOOLS_WIDTH, |ui| {
        for (button, intent) in tools {
            if button.labelled(true).send(ui, intent, model).clicked() {
                ui.close();
            }
        }
    });
}

/// Names only the size if the rules do not fit into the room.
fn rules_button(ui: &Ui, room: f32, model: &ModelLink) -> Button {
    let name = match model.tab().analysis() {
        Analysis::Flip(analysis) => flip::rules_name(analysis, model),
        Analysis::Numbers(analysis) => numbers::rules_name(analysis),
    };
    let spoken = say!("rules-button", rules = &name);
    let mut button = Button::soft(name).with_arrow();
    if button.width(ui) > room {
        button = Button::soft(model.tab().case().size().to_string()).with_arrow();
    }
    button.spoken_as(spoken)
}

fn rules_ui(ui: &mut Ui, model: &mut ModelLink) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().interact_size.y = 26.0;
    widgets::note_ui(ui, say!("rules-presets"));
    let current = Preset::matching(model.tab().case(), model.look());
    for pair in Preset::of(model.session.shown()).chunks(2) {
        let choices: Vec<_> = pair
            .iter()
            .map(|&preset| (preset, words::preset(preset)))
            .collect();
        if let Some(preset) = widgets::choice_row_ui(ui, current, &choices) {
            model.send(Edit::Preset(preset));
            ui.close();
        }
    }
    ui.add_space(2.0);
    ui.separator();
    match model.tab().analysis() {
        Analysis::Flip(analysis) => flip::rules_ui(ui, analysis, model),
        Analysis::Numbers(analysis) => numbers::rules_ui(ui, analysis, model),
    }
}
