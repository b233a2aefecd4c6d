//! The rules of both puzzles, and every key in groups.

use egui::{Align, Key, ScrollArea, Ui, vec2};

use crate::language::{say, with_commas};
use crate::window::actions::Action::{self, *};
use crate::window::style::{fonts, palette};
use crate::window::widgets::{self, button_row_ui, close_ui, paint_fitted};

const COLUMN_GAP: f32 = 32.0;

const EDITING: &[Action] = &[
    Undo,
    Redo,
    CopyBoard,
    CopyAnswer,
    CopyPicture,
    Paste,
    EditAsText,
];
const FILES: &[Action] = &[
    NewPuzzle,
    Open,
    Reload,
    Save,
    SaveAs,
    Worksheet,
    ExportPicture,
    ExportAnswers,
    Quit,
];
const TESTING: &[Action] = &[Test, RunTest, CheckOutput];
const VIEW: &[Action] = &[
    FlipTab, NumbersTab, SwitchMode, Search, Present, ZoomIn, ZoomOut, ResetZoom, Help,
];

/// What keys do, and the keys.
type Shortcuts = Vec<(String, String)>;

pub fn help_ui(ui: &mut Ui) {
    let height = (ui.ctx().content_rect().height() - 165.0).min(620.0);
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            scroll_with_keys(ui);
            ui.set_max_width(ui.available_width() - 14.0);
            ui.spacing_mut().item_spacing.x = COLUMN_GAP;
            ui.columns_const(|[left, right]| {
                rules_ui(left, say!("tab-flip"), say!("help-flip-rules"));
                rules_ui(right, say!("tab-numbers"), say!("help-number-rules"));
            });
            ui.columns_const(|[left, right]| {
                group_ui(left, say!("help-group-playback"), playback_keys(left));
                group_ui(left, say!("help-group-board"), board_keys(left));
                group_ui(left, say!("help-group-editing"), of_actions(left, EDITING));
                group_ui(right, say!("help-group-files"), of_actions(right, FILES));
                group_ui(right, say!("mode-test"), of_actions(right, TESTING));
                let mut view_keys = of_actions(right, VIEW);
                view_keys.push((say!("help-next-control"), say!("key-tab")));
                group_ui(right, say!("help-group-view"), view_keys);
            });
        });
    button_row_ui(ui, |ui| {
        close_ui(ui, say!("close"));
        widgets::note_ui(
            ui,
            say!("help-version", version = env!("CARGO_PKG_VERSION")),
        );
    });
}

fn scroll_with_keys(ui: &Ui) {
    for (key, distance) in [
        (Key::ArrowUp, 40.0),
        (Key::ArrowDown, -40.0),
        (Key::PageUp, 320.0),
        (Key::PageDown, -320.0),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

fn rules_ui(ui: &mut Ui, name: String, rules: String) {
    ui.vertical(|ui| {
        widgets::heading_ui(ui, &name);
        ui.label(widgets::prose(rules, 13.0));
    });
}

fn of_actions(ui: &Ui, actions: &[Action]) -> Shortcuts {
    let shortcut = |action: &Action| {
        let what = action.label().trim_end_matches('…').to_owned();
        (what, with_commas(&action.shortcuts(ui.ctx())))
    };
    actions.iter().map(shortcut).collect()
}

fn playback_keys(ui: &Ui) -> Shortcuts {
    let mut keys = vec![
        (say!("help-play"), say!("key-space")),
        (say!("help-step"), say!("keys-step")),
        (say!("help-step-arrows"), "←  →".into()),
        (say!("help-ends"), say!("keys-ends")),
        (say!("help-browse"), say!("keys-browse")),
        (say!("help-case"), "↑  ↓".into()),
        (say!("help-escape"), say!("key-escape")),
    ];
    keys.extend(of_actions(
        ui,
        &[NextMethod, NextStepSize, Compare, NextLessonBoard],
    ));
    keys
}

fn board_keys(ui: &Ui) -> Shortcuts {
    let press = if ui.ctx().os().is_mac() {
        say!("keys-press-mac")
    } else {
        say!("keys-press")
    };
    let mut keys = of_actions(ui, &[GoToBoard]);
    keys.extend([
        (say!("help-move"), "←  →  ↑  ↓".into()),
        (say!("help-recolour"), say!("keys-click")),
        (say!("help-paint"), say!("keys-drag")),
        (say!("help-press"), press),
        (say!("help-number"), say!("keys-digits")),
        (say!("help-make-clue"), say!("key-enter")),
        (say!("help-clear-cell"), say!("keys-erase")),
    ]);
    keys.extend(of_actions(ui, &[Hint]));
    keys
}

fn group_ui(ui: &mut Ui, title: String, shortcuts: Shortcuts) {
    let colours = palette(ui);
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::section_ui(ui, &title);
    ui.spacing_mut().item_spacing.y = 0.0;
    for (what, keys) in shortcuts {
        let size = vec2(ui.available_width(), 19.0);
        let rect = widgets::label_space_ui(ui, size, &format!("{what}: {keys}")).rect;
        let font = fonts::regular(13.0);
        let keys_width = widgets::text_width(ui, &keys, &font).min(0.6 * rect.width());
        let (left, right) = rect.split_left_right_at_x(rect.right() - keys_width - 8.0);
        paint_fitted(ui, left, Align::Min, &what, font.clone(), colours.text);
        paint_fitted(ui, right, Align::Max, &keys, font, colours.muted);
    }
    ui.add_space(8.0);
}
