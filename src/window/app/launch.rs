//! Opening the real window, or saying why it cannot be opened.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use egui::ViewportBuilder;

use super::placing::USUAL_SIZE;
use super::{App, Launch};
use crate::language::say;
use crate::window::style::SMALLEST_WINDOW;
use crate::window::system::{console, signals};
use crate::window::work::panic_text;

const ICON: &[u8] = include_bytes!("../../../assets/quadrille.png");
const DEBIAN_PACKAGES: &str = "libxkbcommon-x11-0 libxcursor1 libxi6 libgl1";

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Runs the window until it is closed. An error is a message for the user.
pub(crate) fn open_window(file: Option<PathBuf>) -> Result<(), String> {
    #[cfg(windows)]
    console::close_if_own();
    hide_panics_until_opened();
    let launch = Launch {
        file,
        state_folder: crate::window::storage::saved::usual_folder(),
        native_dialogs: true,
        locale: sys_locale::get_locale().unwrap_or_default(),
        seed: rand::random(),
    };
    let mut is_about_opengl = false;
    let detail = match panic::catch_unwind(|| run(launch)) {
        Ok(Ok(())) => {
            signals::end_if_arrived();
            return Ok(());
        }
        Ok(Err(error)) => {
            use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL};
            is_about_opengl = matches!(error, Glutin(_) | NoGlutinConfigs(..) | OpenGL(_));
            error.to_string()
        }
        Err(payload) => panic_text(payload.as_ref()).unwrap_or_else(|| format!("{payload:?}")),
    };
    if HAS_OPENED.load(Ordering::Relaxed) {
        return Err(say!("window-had-to-close", detail = detail));
    }
    let cause = if is_about_opengl {
        say!("window-needs-opengl")
    } else {
        why_not_opened(&detail)
    };
    let advice = say!("window-use-command");
    Err(format!("{cause}\n{advice}"))
}

fn run(launch: Launch) -> eframe::Result {
    let icon = eframe::icon_data::from_png_bytes(ICON).expect("the built-in icon is a PNG");
    let viewport = ViewportBuilder::default()
        .with_title("Quadrille")
        .with_app_id("quadrille")
        .with_icon(Arc::new(icon))
        .with_inner_size(USUAL_SIZE)
        .with_min_inner_size(SMALLEST_WINDOW);
    let options = eframe::NativeOptions {
        viewport,
        // No gradient here is wide enough to show bands, and dithering costs time at every pixel.
        dithering: false,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        let ctx = &creation.egui_ctx;
        if let Err(error) = signals::watch(ctx) {
            console::warn(&say!("window-ignores-signals", detail = error.to_string()));
        }
        let app = App::new(ctx, launch);
        if let Some(window) = creation.winit_window() {
            app.place(window);
        }
        // This comes second, because `App::new` would put a quick answer back to light.
        #[cfg(target_os = "linux")]
        if let Err(error) = crate::window::system::desktop_theme::watch(ctx) {
            console::warn(&say!("window-ignores-theme", detail = error.to_string()));
        }
        Ok(Box::new(app))
    });
    eframe::run_native("Quadrille", options, create)
}

/// winit panics when it cannot load libxkbcommon-x11. That is no bug in this program, so it is
/// explained as an error.
fn hide_panics_until_opened() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) && !console::is_gone() {
            usual_hook(info);
        }
    }));
}

/// `detail` is what the toolkit said, which is rarely of use to the user as it is.
fn why_not_opened(detail: &str) -> String {
    if cfg!(not(target_os = "linux")) {
        return say!("window-not-opened", detail = detail);
    }
    if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return say!("window-no-display");
    }
    if let Some(library) = library_named_in(detail) {
        return say!(
            "window-needs-library",
            library = library,
            packages = DEBIAN_PACKAGES
        );
    }
    if detail.contains("connection") || detail.contains("compositor") {
        return say!("window-display-silent");
    }
    say!("window-needs-unknown-library", packages = DEBIAN_PACKAGES)
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn library_named_in(detail: &str) -> Option<&str> {
    let mut words = detail.split([' ', ':', '(', '"']);
    words.find(|word| word.starts_with("lib") && word.contains(".so"))
}
