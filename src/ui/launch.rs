//! Opening the real window, or saying why it cannot be opened.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use egui::ViewportBuilder;

use super::{App, Launch, dialogs, theme};

const ICON: &[u8] = include_bytes!("../../assets/quadrille.png");

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Runs the window until it is closed. An error is a message for the user.
pub(crate) fn open_window(file: Option<PathBuf>) -> Result<(), String> {
    dialogs::watch_log();
    let mut viewport = ViewportBuilder::default()
        .with_title("Quadrille")
        .with_app_id("quadrille")
        .with_inner_size([1120.0, 740.0])
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    viewport.icon = eframe::icon_data::from_png_bytes(ICON).ok().map(Into::into);
    let launch = Launch {
        file,
        state_folder: crate::model::usual_folder(),
        native_dialogs: true,
        seed: rand::random(),
    };

    // winit panics when it cannot load libxkbcommon-x11, which is no bug of this program.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let ended = panic::catch_unwind(|| {
        let create: eframe::AppCreator = Box::new(|creation| {
            HAS_OPENED.store(true, Ordering::Relaxed);
            Ok(Box::new(App::new(&creation.egui_ctx, launch)))
        });
        eframe::run_native(
            "Quadrille",
            eframe::NativeOptions {
                viewport,
                ..Default::default()
            },
            create,
        )
    });
    let detail = match ended {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(payload) => payload
            .downcast_ref::<String>()
            .cloned()
            .unwrap_or_default(),
    };
    if HAS_OPENED.load(Ordering::Relaxed) {
        return Err(format!("the window had to close: {detail}"));
    }
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|name| env::var_os(name).is_some_and(|v| !v.is_empty()));
    Err(format!(
        "{}\nWithout a window, `quadrille solve FILE` prints the answers.",
        cause(has_display, &detail)
    ))
}

fn cause(has_display: bool, detail: &str) -> String {
    let library = detail
        .split([' ', ':', '(', '"'])
        .find(|word| word.starts_with("lib") && word.contains(".so"));
    let needs = |what: &str| {
        format!(
            "the window needs {what} is missing or unusable.\n\
             On Debian or Ubuntu: apt install libxkbcommon-x11-0 libxcursor1 libxi6 libgl1"
        )
    };
    match library {
        _ if cfg!(not(target_os = "linux")) => format!("the window could not be opened: {detail}"),
        _ if !has_display => "there is no display to open the window on.".into(),
        Some(library) => needs(&format!("{library}, which")),
        None if detail.contains("connection") || detail.contains("compositor") => {
            "the display named by DISPLAY or WAYLAND_DISPLAY does not answer.".into()
        }
        None => needs("a system library that"),
    }
}
