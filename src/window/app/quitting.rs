//! Holding the window open while closing it would lose something.

use egui::{Context, UserAttentionType, ViewportCommand};

use super::App;
use super::dialogs::Dialog;
use crate::window::system::signals;

impl App {
    pub(super) fn shows_quit_question(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Quit(_)))
    }

    pub(super) fn is_asking_to_quit(&self) -> bool {
        self.loss_to_show.is_some() || self.shows_quit_question()
    }

    /// Writes the state before the window closes, and asks if something would still be lost.
    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        if signals::has_arrived() {
            // Nobody is there to ask. The display may go next, so the state is written at once.
            // `on_exit` writes it again with the last input, and reports what is lost.
            self.session.prepare_to_close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
            return;
        }
        if !is_requested(ctx) || self.has_accepted_loss {
            return;
        }
        // A held key or a double click repeats the request, and that is no answer.
        if self.is_asking_to_quit() {
            return cancel_and_show_window(ctx);
        }
        let Some(loss) = self.session.prepare_to_close() else {
            return;
        };
        self.loss_to_show = Some(loss);
        cancel_and_show_window(ctx);
    }
}

/// Whether the window closes after this frame, unless that is cancelled.
pub fn is_requested(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().close_requested())
}

/// Keeps the window open, and brings it to the front so that it can ask a question.
fn cancel_and_show_window(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::CancelClose);
    ctx.send_viewport_cmd(ViewportCommand::Visible(true));
    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(ViewportCommand::Focus);
    // On Wayland a window cannot bring itself back. It can only ask for attention.
    let attention = UserAttentionType::Informational;
    ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(attention));
}
