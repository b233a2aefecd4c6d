//! Keeping another program's dialog above the window, on X11.
//!
//! zenity has an `--attach` option for this, but its file dialog ignores it.

use std::error::Error;
use std::thread;
use std::time::Duration;

use eframe::Frame;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ConfigureWindowAux, ConnectionExt as _, PropMode, StackMode, Window,
};
use x11rb::wrapper::ConnectionExt as _;

/// The dialog is looked for only while it starts, for ten seconds at most.
const TRIES: usize = 200;
const PAUSE: Duration = Duration::from_millis(50);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// `None` on Wayland, where one program cannot reach another's windows.
pub(super) fn window_id(window: &Frame) -> Option<Window> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => Window::try_from(handle.window).ok(),
        RawWindowHandle::Xcb(handle) => Some(handle.window.get()),
        _ => None,
    }
}

/// Waits for the process to show a window, and tells the window manager that it is the parent's.
pub(super) fn attach(process: u32, parent: Window) -> Outcome<()> {
    let (display, screen) = x11rb::connect(None)?;
    let root = display.setup().roots[screen].root;
    for _ in 0..TRIES {
        if let Some(dialog) = find_window(&display, root, process)? {
            let property = AtomEnum::WM_TRANSIENT_FOR;
            let kind = AtomEnum::WINDOW;
            display.change_property32(PropMode::REPLACE, dialog, property, kind, &[parent])?;
            let on_top = ConfigureWindowAux::new().stack_mode(StackMode::ABOVE);
            display.configure_window(dialog, &on_top)?.check()?;
            break;
        }
        thread::sleep(PAUSE);
    }
    Ok(())
}

fn find_window(display: &impl Connection, root: Window, process: u32) -> Outcome<Option<Window>> {
    for window in read_numbers(display, root, "_NET_CLIENT_LIST")? {
        // This fails for a window that has closed since it was listed.
        let owner = read_numbers(display, window, "_NET_WM_PID");
        if owner.is_ok_and(|owner| owner == [process]) {
            return Ok(Some(window));
        }
    }
    Ok(None)
}

/// Empty if the window does not have the property.
fn read_numbers(display: &impl Connection, window: Window, name: &str) -> Outcome<Vec<u32>> {
    let property = display.intern_atom(false, name.as_bytes())?.reply()?.atom;
    let request = display.get_property(false, window, property, AtomEnum::ANY, 0, 4096)?;
    match request.reply()?.value32() {
        Some(numbers) => Ok(numbers.collect()),
        None => Ok(Vec::new()),
    }
}
