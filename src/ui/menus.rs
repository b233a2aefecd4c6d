//! The menu bar.

use egui::containers::menu::{MenuBar, MenuConfig};
use egui::{Button, Response, Role, Ui, WidgetInfo};

use super::pass::{Intent, Pass};
use super::verbs::{self, Verb};
use super::{theme, widgets};
use crate::files;
use crate::model::{
    Command, EXAMPLES, FileCommand, Purpose, Settings, Study, Tab, TabCommand, Theme, on_tab,
};
use crate::puzzles::Kind;
use crate::words::counted;

pub(super) fn menus_ui(ui: &mut Ui, pass: &mut Pass) {
    let config = MenuConfig::new().style(widgets::menu_style);
    MenuBar::new()
        .style(widgets::menu_style)
        .config(config)
        .ui(ui, |ui| {
            ui.menu_button("File", |ui| file_ui(ui, pass));
            ui.menu_button("Edit", |ui| edit_ui(ui, pass));
            ui.menu_button("Examples", |ui| examples_ui(ui, pass));
            ui.menu_button("View", |ui| view_ui(ui, pass));
            ui.menu_button("Help", |ui| verbs_ui(ui, &[verbs::HELP], pass));
        });
}

fn file_ui(ui: &mut Ui, pass: &mut Pass) {
    let session = pass.session;
    verbs_ui(ui, &[verbs::NEW, verbs::OPEN], pass);
    submenu(ui, "Open recent", !session.recent.is_empty(), |ui| {
        for path in &session.recent {
            let folder = path.parent().map(files::name).unwrap_or_default();
            let button = Button::new(widgets::shortened(&files::name(path), 40));
            let button = button.shortcut_text(widgets::shortened(&folder, 20));
            item(
                ui,
                button,
                FileCommand::Chosen(Purpose::Open, path.clone()),
                pass,
            );
        }
    });
    on_tab!(session, |tab| submenu(
        ui,
        "Bring back",
        !tab.shelf().is_empty(),
        |ui| shelf_ui(ui, tab, pass)
    ));
    verbs_ui(ui, &[verbs::RELOAD], pass);
    for group in [
        &[verbs::SAVE, verbs::SAVE_AS, verbs::EXPORT][..],
        &[verbs::CHECK],
        &[verbs::QUIT],
    ] {
        ui.separator();
        verbs_ui(ui, group, pass);
    }
}

fn shelf_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>, pass: &mut Pass) {
    widgets::note(ui, " Unsaved work that was replaced, newest first");
    egui::ScrollArea::vertical()
        .max_height(300.0)
        .show(ui, |ui| {
            for (index, content) in tab.shelf().iter().enumerate().rev() {
                let button = Button::new(format!(
                    "{}. {}",
                    index + 1,
                    widgets::shortened(&content.origin.name, 30)
                ));
                let rows = content
                    .board()
                    .to_string()
                    .replace("-1", ".")
                    .trim_end()
                    .replace('\n', " / ");
                let what = format!(
                    "{}: {}",
                    counted(content.boards().len(), "case"),
                    widgets::shortened(&rows, 36)
                );
                item(
                    ui,
                    button.shortcut_text(what),
                    TabCommand::BringBack(index),
                    pass,
                );
            }
            widgets::reveal_focus(ui);
        });
    ui.separator();
    ui.menu_button("Forget all of it", |ui| {
        item(
            ui,
            Button::new("Yes, for good"),
            TabCommand::EmptyShelf,
            pass,
        )
    });
}

fn edit_ui(ui: &mut Ui, pass: &mut Pass) {
    verbs_ui(ui, &[verbs::UNDO, verbs::REDO], pass);
    ui.separator();
    verbs_ui(
        ui,
        &[verbs::COPY_BOARD, verbs::COPY_ANSWER, verbs::PASTE],
        pass,
    );
    ui.separator();
    item(ui, Button::new("Add a case"), TabCommand::AddCase, pass);
    item(
        ui,
        Button::new("Remove this case"),
        TabCommand::RemoveCase,
        pass,
    );
}

fn examples_ui(ui: &mut Ui, pass: &mut Pass) {
    for kind in Kind::ALL {
        if kind != Kind::Flip {
            ui.separator();
        }
        widgets::note(ui, format!("  {kind}"));
        for (index, example) in EXAMPLES
            .iter()
            .enumerate()
            .filter(|(_, example)| example.kind == kind)
        {
            item(
                ui,
                Button::new(example.name),
                FileCommand::Example(index),
                pass,
            );
        }
    }
}

fn view_ui(ui: &mut Ui, pass: &mut Pass) {
    let settings = pass.session.settings;
    verbs_ui(
        ui,
        &[
            verbs::FLIP_TAB,
            verbs::NUMBERS_TAB,
            verbs::SWITCH_MODE,
            verbs::BOARD,
        ],
        pass,
    );
    ui.separator();
    for (theme, label) in [
        (Theme::System, "System theme"),
        (Theme::Light, "Light"),
        (Theme::Dark, "Dark"),
    ] {
        setting_ui(
            ui,
            Role::MenuItemRadio,
            label,
            settings.theme == theme,
            Settings { theme, ..settings },
            pass,
        );
    }
    ui.separator();
    verbs_ui(
        ui,
        &[verbs::ZOOM_IN, verbs::ZOOM_OUT, verbs::RESET_ZOOM],
        pass,
    );
    widgets::note(ui, zoom_note(&settings, theme::largest_zoom(ui.ctx())));
    ui.separator();
    let toggled = Settings {
        reduced_motion: !settings.reduced_motion,
        ..settings
    };
    setting_ui(
        ui,
        Role::MenuItemCheckBox,
        "Reduced motion",
        settings.reduced_motion,
        toggled,
        pass,
    );
}

fn setting_ui(
    ui: &mut Ui,
    role: Role,
    label: &str,
    is_on: bool,
    changed: Settings,
    pass: &mut Pass,
) {
    let button = Button::new(label).right_text(if is_on { "✓" } else { "" });
    item(ui, button, Command::Settings(changed), pass)
        .widget_info(|| WidgetInfo::selected(role, true, is_on, label));
}

fn zoom_note(settings: &Settings, largest: f32) -> String {
    let limit = if settings.zoom > largest {
        format!("; this window fits {:.0}%", largest * 100.0)
    } else {
        "".into()
    };
    format!("  Zoom: {:.0}%{limit}", settings.zoom * 100.0)
}

fn submenu(ui: &mut Ui, label: &str, is_enabled: bool, content: impl FnOnce(&mut Ui)) {
    ui.add_enabled_ui(is_enabled, |ui| ui.menu_button(label, content));
}

fn verbs_ui(ui: &mut Ui, verbs: &[Verb], pass: &mut Pass) {
    for verb in verbs {
        let button = Button::new(verb.label).shortcut_text(widgets::shortcut_name(ui, verb));
        item(ui, button, (verb.intent)(pass.session), pass);
    }
}

fn item(ui: &mut Ui, button: Button, intent: impl Into<Intent>, pass: &mut Pass) -> Response {
    let response = widgets::act(ui, button, intent, pass);
    // A menu closes by itself on a click, but not on Enter.
    if response.clicked() {
        egui::Popup::close_all(ui.ctx());
    }
    response
}
