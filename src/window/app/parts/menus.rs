//! What is in each menu.

use egui::{Align, Button, Layout, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

use crate::files;
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::actions::Action;
use crate::window::boards::words::tab_name;
use crate::window::command::{Command, FileCommand, Purpose, TabCommand};
use crate::window::document::words;
use crate::window::document::words::document_name;
use crate::window::document::{Content, Example};
use crate::window::intent::ModelLink;
use crate::window::settings::{LanguageChoice, Settings, Theme};
use crate::window::storage::{MOST_KEPT_CASES, MOST_KEPT_ENTRIES};
use crate::window::style::{chinese, icons, theme};
use crate::window::widgets;
use crate::window::widgets::{menu_item_ui, shortened};

/// The height of the menu bar, and of a menu's frame and the gap under it.
const AROUND_A_MENU: f32 = 72.0;

pub fn file_ui(ui: &mut Ui, model: &mut ModelLink) {
    actions_ui(ui, &[Action::NewPuzzle, Action::Open], model);
    ui.add_enabled_ui(!model.session.storage.recent().is_empty(), |ui| {
        ui.menu_button(say!("menu-open-recent"), |ui| recent_ui(ui, model));
    });
    ui.add_enabled_ui(
        !model.session.storage.kept(model.session.shown()).is_empty(),
        |ui| {
            ui.menu_button(say!("menu-bring-back"), |ui| bring_back_ui(ui, model));
        },
    );
    actions_ui(ui, &[Action::Reload], model);
    ui.separator();
    actions_ui(ui, &[Action::Save, Action::SaveAs], model);
    ui.separator();
    actions_ui(
        ui,
        &[
            Action::Worksheet,
            Action::ExportPicture,
            Action::ExportAnswers,
        ],
        model,
    );
    ui.separator();
    actions_ui(ui, &[Action::Test, Action::CheckOutput], model);
    ui.separator();
    actions_ui(ui, &[Action::Quit], model);
}

fn recent_ui(ui: &mut Ui, model: &mut ModelLink) {
    for path in model.session.storage.recent() {
        let folder = path.parent().map(files::name).unwrap_or_default();
        let item = Button::new(shortened(&files::name(path), 40));
        let open = FileCommand::Chosen(Purpose::Open, path.clone());
        menu_item_ui(ui, item.shortcut_text(shortened(&folder, 20)), open, model);
    }
}

fn bring_back_ui(ui: &mut Ui, model: &mut ModelLink) {
    ui.set_width(380.0);
    menu_note_ui(ui, say!("kept-heading"));
    ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
        for (index, content) in model
            .session
            .storage
            .kept(model.session.shown())
            .iter()
            .enumerate()
            .rev()
        {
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
        menu_item_ui(
            ui,
            Button::new(say!("kept-forget-confirm")),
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
    menu_item_ui(
        ui,
        item.min_size(size),
        FileCommand::BringBack(index),
        model,
    );
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let forget = widgets::Button::icon(icons::FORGET, say!("kept-forget", entry = label));
        forget.small().send(ui, FileCommand::Forget(index), model);
    });
}

pub fn edit_ui(ui: &mut Ui, model: &mut ModelLink) {
    actions_ui(ui, &[Action::Undo, Action::Redo], model);
    ui.separator();
    actions_ui(
        ui,
        &[
            Action::CopyBoard,
            Action::CopyAnswer,
            Action::CopyPicture,
            Action::Paste,
        ],
        model,
    );
    ui.separator();
    menu_item_ui(
        ui,
        Button::new(say!("case-add")),
        TabCommand::AddCase,
        model,
    );
    menu_item_ui(
        ui,
        Button::new(say!("case-remove")),
        TabCommand::RemoveCase,
        model,
    );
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
            let name = words::example(example);
            let item = Button::new(name.title).shortcut_text(name.detail);
            menu_item_ui(ui, item, FileCommand::Example(example), model);
        }
    }
}

pub fn view_ui(ui: &mut Ui, model: &mut ModelLink) {
    let settings = model.session.settings();
    actions_ui(ui, &[Action::FlipTab, Action::NumbersTab], model);
    actions_ui(
        ui,
        &[Action::SwitchMode, Action::Search, Action::GoToBoard],
        model,
    );
    actions_ui(ui, &[Action::Present], model);
    ui.separator();
    // A new font counts from the next frame, so it is added before its name can be shown.
    chinese::install(ui.ctx());
    ui.menu_button(say!("menu-language"), |ui| languages_ui(ui, model));
    ui.separator();
    for (theme, label) in [
        (Theme::System, say!("theme-system")),
        (Theme::Light, say!("theme-light")),
        (Theme::Dark, say!("theme-dark")),
    ] {
        let chosen = Settings { theme, ..settings };
        setting_ui(
            ui,
            Role::MenuItemRadio,
            &label,
            settings.theme == theme,
            chosen,
            model,
        );
    }
    ui.separator();
    actions_ui(
        ui,
        &[Action::ZoomIn, Action::ZoomOut, Action::ResetZoom],
        model,
    );
    menu_note_ui(ui, zoom_note(settings.zoom, theme::largest_zoom(ui.ctx())));
    ui.separator();
    let is_reduced = settings.reduced_motion;
    let toggled = Settings {
        reduced_motion: !is_reduced,
        ..settings
    };
    setting_ui(
        ui,
        Role::MenuItemCheckBox,
        &say!("reduced-motion"),
        is_reduced,
        toggled,
        model,
    );
}

fn languages_ui(ui: &mut Ui, model: &mut ModelLink) {
    let settings = model.session.settings();

    let chinese_label = if chinese::is_available() {
        say!("language-chinese")
    } else {
        say!("language-chinese-without-font")
    };
    for (language, label) in [
        (LanguageChoice::System, say!("language-system")),
        (LanguageChoice::English, say!("language-english")),
        (LanguageChoice::SimplifiedChinese, chinese_label),
    ] {
        let is_on = settings.language == language;
        let chosen = Settings {
            language,
            ..settings
        };
        setting_ui(ui, Role::MenuItemRadio, &label, is_on, chosen, model);
    }
}

fn setting_ui(
    ui: &mut Ui,
    role: Role,
    label: &str,
    is_on: bool,
    changed: Settings,
    model: &mut ModelLink,
) {
    let item = Button::new(label).right_text(if is_on { "✓" } else { "" });
    let response = menu_item_ui(ui, item, Command::Settings(changed), model);
    response.widget_info(|| WidgetInfo::selected(role, true, is_on, label));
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
    actions_ui(ui, &[Action::Help], model);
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
