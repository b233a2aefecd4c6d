//! Noticing that the window is about to close, and stopping that.

use std::io::{self, Write};

use egui::{Context, UserAttentionType, ViewportCommand};

use super::console;
use crate::language::say;

/// Whether the window closes after this frame, unless that is cancelled.
pub fn is_requested(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().close_requested())
}

/// Keeps the window open, and brings it to the front so that it can ask a question.
pub fn cancel_and_show_window(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::CancelClose);
    ctx.send_viewport_cmd(ViewportCommand::Visible(true));
    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(ViewportCommand::Focus);
    // On Wayland a window cannot bring itself back. It can only ask for attention.
    let attention = UserAttentionType::Informational;
    ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(attention));
}

/// Writes to standard error, for when the window cannot show the warning.
pub fn warn(warning: &str) {
    if console::is_gone() {
        return;
    }
    let line = say!("window-warning", warning = warning);
    // After SIGHUP the terminal may be gone. `eprintln!` would panic, and there is nobody to tell.
    let _ = writeln!(io::stderr(), "{line}");
}
