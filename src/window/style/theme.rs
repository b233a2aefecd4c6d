//! egui's own style, and the zoom.

use egui::style::{HandleShape, ScrollAnimation, ScrollStyle, WidgetVisuals};
use egui::{Color32, Context, Shadow, Stroke, Style, TextStyle, ThemePreference, Vec2, vec2};

use super::fonts::{self, BODY, SMALL};
use crate::picture::Palette;
use crate::window::settings::{Settings, Theme};

/// The layout needs this much room, in points after zooming.
pub const SMALLEST_WINDOW: Vec2 = vec2(800.0, 560.0);
/// A window larger than this enlarges everything, so that nothing is lost on a projector or at 4K.
const ROOMY_WINDOW: Vec2 = vec2(1280.0, 780.0);

pub const RADIUS: f32 = 8.0;
pub const CONTROL_HEIGHT: f32 = 32.0;
const ANIMATION_SECONDS: f32 = 0.14;

pub fn install(ctx: &Context) {
    fonts::install(ctx);
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &Palette::LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &Palette::DARK));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.fallback_theme = egui::Theme::Light;
    });
}

/// Brings the context into line with the settings and the window's size.
pub fn follow(ctx: &Context, settings: Settings, is_presenting: bool) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let seconds = if settings.reduced_motion {
        0.0
    } else {
        ANIMATION_SECONDS
    };
    if ctx.global_style().animation_time != seconds {
        ctx.all_styles_mut(|style| style.animation_time = seconds);
    }
    // A presentation is as large as the layout allows, for the back of the room.
    let mut chosen = largest_zoom(ctx);
    if !is_presenting {
        chosen = chosen.min(settings.zoom);
    }
    let zoom = automatic_zoom(ctx) * chosen;
    if (zoom - ctx.zoom_factor()).abs() > 0.005 {
        ctx.set_zoom_factor(zoom);
    }
}

/// The largest zoom setting at which the layout still fits the window.
pub fn largest_zoom(ctx: &Context) -> f32 {
    let room = (window_size(ctx) / SMALLEST_WINDOW).min_elem();
    (room / automatic_zoom(ctx)).max(0.5)
}

/// In quarter steps, so that text does not crawl while the window is resized.
fn automatic_zoom(ctx: &Context) -> f32 {
    let room = (window_size(ctx) / ROOMY_WINDOW).min_elem();
    ((room * 4.0).floor() / 4.0).clamp(1.0, 4.0)
}

/// In points, before zooming.
pub fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, fonts::regular(SMALL)),
        (TextStyle::Body, fonts::regular(BODY)),
        (TextStyle::Button, fonts::regular(BODY)),
        (TextStyle::Heading, fonts::bold(20.0)),
        (TextStyle::Monospace, fonts::mono(SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    // Lists that follow playback must not lag behind it.
    style.scroll_animation = ScrollAnimation::none();
    respace(&mut style.spacing);
    recolour(&mut style.visuals, palette);
}

fn respace(spacing: &mut egui::Spacing) {
    spacing.item_spacing = vec2(6.0, 8.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.slider_rail_height = 5.0;
    spacing.extra_text_line_spacing = 4.0;
    spacing.menu_margin = 6.into();
    // The bar takes no room, so that text does not reflow when it appears.
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.6,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        handle_min_length: 24.0,
        ..ScrollStyle::floating()
    };
}

fn recolour(visuals: &mut egui::Visuals, colours: &Palette) {
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.extreme_bg_color = colours.control;
    visuals.faint_bg_color = colours.stage;
    visuals.window_stroke = Stroke::new(1.0, colours.hover);
    visuals.menu_corner_radius = 10.into();
    visuals.popup_shadow = Shadow {
        offset: [0, 6],
        blur: 20,
        spread: 0,
        color: Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 36 }),
    };
    visuals.weak_text_color = Some(colours.muted);
    visuals.selection.bg_fill = colours.accent;
    visuals.selection.stroke = Stroke::new(1.0, colours.on_accent);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would repaint a window in which nothing moves.
    visuals.text_cursor.blink = false;
    visuals.handle_shape = HandleShape::Circle;

    let look = |fill: Color32| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::NONE,
        fg_stroke: Stroke::new(1.5, colours.text),
        corner_radius: 6.into(),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = look(colours.panel);
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, colours.rule);
    visuals.widgets.inactive = look(colours.control);
    visuals.widgets.hovered = look(colours.hover);
    visuals.widgets.active = look(colours.selection);
    visuals.widgets.open = look(colours.control);
}
