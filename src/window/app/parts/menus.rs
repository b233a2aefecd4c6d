//! What is in each menu.

use egui::{Align, Button, Layout, Popup, Role, ScrollArea, Sense, Ui, Vec2};

use crate::files;
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::actions::Action::{self, *};
use crate::window::boards::words::tab_name;
use crate::window::command::{Command, FileCommand, Purpose, TabCommand};
use crate::window::document::words::{self, document_name};
use crate::window::document::{Content, Example};
use crate::window::intent::ModelLink;
use crate::window::settings::{LanguageChoice, Theme};
use crate::window::storage::{MOST_KEPT_CASES, MOST_KEPT_ENTRIES};
use crate::window::style::{chinese, icons, theme};
use crate::window::widgets::{self, menu_item_ui, shortened, ticked_item_ui};

/// The height of the menu bar, and of a menu's frame and the gap under it.
const AROUND_A_MENU: f32 = 72.0;

pub fn file_ui(ui: &mut Ui, model: &mut ModelLink) {
    actions_ui(ui, &[NewPuzzle, Open], model);
    let storage = &model.session.storage;
    ui.add_enabled_ui(!storage.recent().is_empty(), |ui| {
        ui.menu_button(say!("menu-open-recent"), |ui| recent_ui(ui, model));
    });
    let kept = storage.kept(model.session.shown());
    ui.add_enabled_ui(!kept.is_empty(), |ui| {
        ui.menu_button(say!("menu-bring-back"), |ui| bring_back_ui(ui, kept, model));
    });
    actions_ui(ui, &[Reload], model);
    ui.separator();
    actions_ui(ui, &[Save, SaveAs], model);
    ui.separator();
    actions_ui(ui, &[Worksheet, ExportPicture, ExportAnswers], model);
    ui.separator();
    actions_ui(ui, &[Test, CheckOutput], model);
    ui.separator();
    actions_ui(ui, &[Quit], model);
}

fn recent_ui(ui: &mut Ui, model: &mut ModelLink) {
    for path in model.session.storage.recent() {
        let folder = path.parent().map(files::name).unwrap_or_default();
        let item = Button::new(shortened(&files::name(path), 40));
        let open = FileCommand::Chosen(Purpose::Open, path.clone());
        menu_item_ui(ui, item.shortcut_text(shortened(&folder, 20)), open, model);
    }
}

fn bring_back_ui(ui: &mut Ui, kept: &[Content], model: &mut ModelLink) {
    ui.set_width(380.0);
    menu_note_ui(ui, say!("kept-heading"));
    ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
        for (index, content) in kept.iter().enumerate().rev() {
            ui.horizontal(|ui| kept_entry_ui(ui, index, content, model));
        }
        widgets::reveal_focus(ui);
    });
    ui.separator();
    menu_note_ui(
        ui,
        say!(
            "kept-bound",
            entries = MOST_KEPT_ENTRIES,
            cases = MOST_KEPT_CASES
        ),
    );
    ui.menu_button(say!("kept-forget-all"), |ui| {
        item_ui(
            ui,
            say!("kept-forget-confirm"),
            FileCommand::ForgetAll,
            model,
        );
    });
}

fn kept_entry_ui(ui: &mut Ui, index: usize, content: &Content, model: &mut ModelLink) {
    let (picture, _) = ui.allocate_exact_size(Vec2::splat(40.0), Sense::hover());
    if ui.is_rect_visible(picture) {
        widgets::paint_thumbnail(ui, picture.shrink(3.0), content.case(), content.look);
    }
    let name = shortened(&document_name(&content.origin.name), 24);
    let label = say!("kept-entry", number = index + 1, name = name);
    let item = Button::new(&label).shortcut_text(say!("case-count", count = content.cases.len()));
    let size = egui::vec2(ui.available_width() - 44.0, 36.0);
    let item = item.min_size(size);
    menu_item_ui(ui, item, FileCommand::BringBack(index), model);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let forget = widgets::Button::icon(icons::FORGET, say!("kept-forget", entry = label));
        forget.small().send(ui, FileCommand::Forget(index), model);
    });
}

pub fn edit_ui(ui: &mut Ui, model: &mut ModelLink) {
    actions_ui(ui, &[Undo, Redo], model);
    ui.separator();
    actions_ui(
        ui,
        &[CopyBoard, CopyAnswer, CopyPicture, Paste, EditAsText],
        model,
    );
    ui.separator();
    item_ui(ui, say!("case-add"), TabCommand::AddCase, model);
    item_ui(ui, say!("case-remove"), TabCommand::RemoveCase, model);
}

/// The list is taller than the smallest window, where it scrolls.
pub fn examples_ui(ui: &mut Ui, model: &mut ModelLink) {
    let room = ui.ctx().content_rect().height() - AROUND_A_MENU;
    // A menu is given the height that it had when it was last shown, which may be too little.
    ui.set_max_height(room);
    ScrollArea::vertical().max_height(room).show(ui, |ui| {
        example_items_ui(ui, model);
        widgets::reveal_focus(ui);
    });
}

fn example_items_ui(ui: &mut Ui, model: &mut ModelLink) {
    for kind in Kind::ALL {
        if kind != Kind::Flip {
            ui.separator();
        }
        menu_note_ui(ui, tab_name(kind));
        for &example in Example::of(kind) {
            let (title, detail) = words::example(example);
            let item = Button::new(title).shortcut_text(detail);
            menu_item_ui(ui, item, FileCommand::Example(example), model);
        }
    }
}

pub fn view_ui(ui: &mut Ui, model: &mut ModelLink) {
    let mut settings = model.session.settings();
    actions_ui(ui, &[FlipTab, NumbersTab], model);
    actions_ui(
        ui,
        &[SwitchMode, Search, NextLessonBoard, GoToBoard, Present],
        model,
    );
    ui.separator();
    // A new font counts from the next frame, so it is added before its name can be shown.
    chinese::install(ui.ctx());
    ui.menu_button(say!("menu-language"), |ui| {
        languages_ui(ui, &mut settings.language)
    });
    ui.separator();
    let theme = &mut settings.theme;
    radio_ui(ui, theme, Theme::System, say!("theme-system"));
    radio_ui(ui, theme, Theme::Light, say!("theme-light"));
    radio_ui(ui, theme, Theme::Dark, say!("theme-dark"));
    ui.separator();
    actions_ui(ui, &[ZoomIn, ZoomOut, ResetZoom], model);
    menu_note_ui(ui, zoom_note(settings.zoom, theme::largest_zoom(ui.ctx())));
    ui.separator();
    let label = say!("reduced-motion");
    if ticked_item_ui(ui, Role::MenuItemCheckBox, &label, settings.reduced_motion) {
        settings.reduced_motion = !settings.reduced_motion;
        Popup::close_all(ui.ctx());
    }
    if settings != model.session.settings() {
        model.send(Command::Settings(settings));
    }
}

fn languages_ui(ui: &mut Ui, chosen: &mut LanguageChoice) {
    let chinese = if chinese::is_available() {
        say!("language-chinese")
    } else {
        say!("language-chinese-without-font")
    };
    radio_ui(ui, chosen, LanguageChoice::System, say!("language-system"));
    radio_ui(
        ui,
        chosen,
        LanguageChoice::English,
        say!("language-english"),
    );
    radio_ui(ui, chosen, LanguageChoice::SimplifiedChinese, chinese);
}

fn radio_ui<T: PartialEq>(ui: &mut Ui, setting: &mut T, value: T, label: String) {
    if ticked_item_ui(ui, Role::MenuItemRadio, &label, *setting == value) {
        *setting = value;
        Popup::close_all(ui.ctx());
    }
}

fn zoom_note(zoom: f32, largest: f32) -> String {
    let percent = |factor: f32| (100.0 * factor).round() as usize;
    if zoom > largest {
        return say!(
            "zoom-limited",
            percent = percent(zoom),
            most = percent(largest)
        );
    }
    say!("zoom-now", percent = percent(zoom))
}

pub fn help_ui(ui: &mut Ui, model: &mut ModelLink) {
    actions_ui(ui, &[Help], model);
}

fn item_ui(ui: &mut Ui, label: String, command: impl Into<Command>, model: &mut ModelLink) {
    menu_item_ui(ui, Button::new(label), command.into(), model);
}

fn actions_ui(ui: &mut Ui, actions: &[Action], model: &mut ModelLink) {
    for action in actions {
        let item = Button::new(action.label()).shortcut_text(action.shortcut(ui.ctx()));
        menu_item_ui(ui, item, action.intent(model.session), model);
    }
}

/// Lined up with the items' text.
fn menu_note_ui(ui: &mut Ui, text: String) {
    let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(9, 3));
    frame.show(ui, |ui| widgets::note_ui(ui, text));
}
