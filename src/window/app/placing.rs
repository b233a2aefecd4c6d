//! The window's size: it starts inside the screen's free area, and comes back as it was left.

use egui::{Context, Vec2, ViewportCommand, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::window::Window;

use super::App;
use crate::window::command::Command;
use crate::window::style::{SMALLEST_WINDOW, theme};

pub const USUAL_SIZE: Vec2 = vec2(1200.0, 780.0);
/// The toolkit cannot tell the free area, so this much is left for the title bar and the taskbar.
/// The window is centred, and so needs the taskbar's height both above and below it.
const BARS: Vec2 = vec2(40.0, 140.0);
/// A size that the user chose had room on their screen, unless it leaves less than this.
const TITLE_BAR: Vec2 = vec2(0.0, 32.0);

impl App {
    /// Call it before the window is first shown.
    pub(super) fn place(&self, window: &Window) {
        let settings = self.session.settings();
        let monitor = window
            .current_monitor()
            .or(window.available_monitors().next());
        if let Some(monitor) = monitor {
            let scale = monitor.scale_factor() as f32;
            let screen = vec2(monitor.size().width as f32, monitor.size().height as f32) / scale;
            let size = starting_size(settings.window_size.map(Vec2::from), screen);
            // The answer only tells whether the size applies at once or with a later event.
            let _applied_size = window.request_inner_size(LogicalSize::new(size.x, size.y));
            let margin = scale * (screen - size - TITLE_BAR).max(Vec2::ZERO) / 2.0;
            let corner = monitor.position();
            window.set_outer_position(PhysicalPosition::new(
                corner.x + margin.x as i32,
                corner.y + margin.y as i32,
            ));
        }
    }

    /// Notes each change of size in the settings, apart from going to the full screen.
    pub(super) fn remember_size(&mut self, ctx: &Context) {
        let size = theme::window_size(ctx);
        let size_before = self.size.replace(size);
        // Some window managers will not maximise a window until it is shown.
        if size_before.is_none() && self.session.settings().is_maximised {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let viewport = ctx.input(|input| input.viewport().clone());
        let is_full_screen = self.is_presenting || viewport.fullscreen == Some(true);
        if size_before.is_none_or(|before| before == size) || is_full_screen {
            return;
        }
        let mut settings = self.session.settings();
        settings.is_maximised = viewport.maximized == Some(true);
        if !settings.is_maximised {
            settings.window_size = Some(size.into());
        }
        if settings != self.session.settings() {
            self.session.apply(Command::Settings(settings));
        }
    }
}

fn starting_size(remembered: Option<Vec2>, screen: Vec2) -> Vec2 {
    let fits = |size: Vec2| size.x <= screen.x - TITLE_BAR.x && size.y <= screen.y - TITLE_BAR.y;
    let size = match remembered {
        Some(size) if fits(size) => size,
        _ => USUAL_SIZE.min(screen - BARS),
    };
    size.max(SMALLEST_WINDOW)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_start_leaves_room_for_the_taskbar() {
        assert_eq!(starting_size(None, vec2(1920.0, 1080.0)), USUAL_SIZE);
        assert_eq!(
            starting_size(None, vec2(1366.0, 768.0)),
            vec2(1200.0, 628.0)
        );
        assert_eq!(
            starting_size(None, vec2(1920.0, 1080.0) / 1.5),
            vec2(1200.0, 580.0)
        );
        assert_eq!(starting_size(None, vec2(800.0, 600.0)), SMALLEST_WINDOW);
    }

    #[test]
    fn a_size_comes_back_unless_the_screen_has_no_room_for_it() {
        let laptop = vec2(1366.0, 768.0);
        let chosen = vec2(1300.0, 700.0);
        assert_eq!(starting_size(Some(chosen), laptop), chosen);
        assert_eq!(
            starting_size(Some(vec2(1800.0, 1000.0)), laptop),
            vec2(1200.0, 628.0)
        );
        assert_eq!(
            starting_size(Some(vec2(-5.0, 3.0)), laptop),
            SMALLEST_WINDOW
        );
    }
}
