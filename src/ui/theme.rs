//! Fonts, widget style and zoom.

use std::sync::Arc;

use egui::style::{HandleShape, ScrollStyle};
use egui::{
    Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    ThemePreference, Vec2, vec2,
};

use super::colours::Colours;
use crate::model::{Settings, Theme};

/// The layout needs this much room, in points after zooming.
pub(super) const SMALLEST_WINDOW: Vec2 = vec2(800.0, 560.0);
/// A window larger than this enlarges everything, so that nothing is lost on a projector or at 4K.
const ROOMY_WINDOW: Vec2 = vec2(1280.0, 800.0);

pub(super) const RADIUS: f32 = 6.0;
pub(super) const CONTROL_HEIGHT: f32 = 30.0;
pub(super) const BODY: f32 = 14.0;
pub(super) const SMALL: f32 = 12.5;

const BOLD: &str = "bold";

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, family, bytes) in [
        ("regular", FontFamily::Proportional, dejavu::sans::regular()),
        (BOLD, FontFamily::Name(BOLD.into()), dejavu::sans::bold()),
        ("mono", FontFamily::Monospace, dejavu::sans_mono::regular()),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &Colours::LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &Colours::DARK));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.fallback_theme = egui::Theme::Light;
    });
}

/// Brings the context into line with the settings and the window's size.
pub(super) fn follow(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let animation_time = if settings.reduced_motion { 0.0 } else { 0.14 };
    if ctx.global_style().animation_time != animation_time {
        ctx.all_styles_mut(|style| style.animation_time = animation_time);
    }
    let zoom = automatic_zoom(ctx) * settings.zoom.min(largest_zoom(ctx));
    if (zoom - ctx.zoom_factor()).abs() > 0.005 {
        ctx.set_zoom_factor(zoom);
    }
}

/// The largest zoom setting at which the layout still fits the window.
pub(super) fn largest_zoom(ctx: &Context) -> f32 {
    ((window_size(ctx) / SMALLEST_WINDOW).min_elem() / automatic_zoom(ctx)).max(0.5)
}

/// In quarter steps, so that text does not crawl while the window is resized.
fn automatic_zoom(ctx: &Context) -> f32 {
    (((window_size(ctx) / ROOMY_WINDOW).min_elem() * 4.0).floor() / 4.0).clamp(1.0, 4.0)
}

fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

fn restyle(style: &mut Style, colours: &Colours) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(13.5)),
        (TextStyle::Heading, bold(18.0)),
        (TextStyle::Monospace, FontId::monospace(SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    // Lists that follow playback must not lag behind it.
    style.scroll_animation = egui::style::ScrollAnimation::none();

    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 8.0), vec2(10.0, 4.0));
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    (
        spacing.icon_width,
        spacing.icon_width_inner,
        spacing.icon_spacing,
    ) = (17.0, 10.0, 6.0);
    (spacing.slider_rail_height, spacing.extra_text_line_spacing) = (5.0, 3.0);
    // The bar takes no room, so that text does not reflow when it appears.
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        ..ScrollStyle::floating()
    };
    (
        spacing.scroll.dormant_handle_opacity,
        spacing.scroll.active_handle_opacity,
    ) = (0.4, 0.45);
    (
        spacing.scroll.interact_handle_opacity,
        spacing.scroll.handle_min_length,
    ) = (0.6, 24.0);

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (colours.panel, colours.panel);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (colours.stage, colours.stage);
    visuals.window_stroke = Stroke::new(1.0, colours.outline);
    visuals.weak_text_color = Some(colours.muted);
    visuals.selection.bg_fill = colours.accent;
    visuals.selection.stroke = Stroke::new(1.0, colours.on_accent);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would repaint a window in which nothing moves.
    visuals.text_cursor.blink = false;
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, HandleShape::Circle);

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, colours.panel, colours.rule),
        (&mut widgets.inactive, colours.control, colours.outline),
        (&mut widgets.hovered, colours.hover, colours.muted),
        (&mut widgets.active, colours.selection, colours.accent),
        (&mut widgets.open, colours.selection, colours.outline),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.bg_stroke, widget.fg_stroke) =
            (Stroke::new(1.0, outline), Stroke::new(1.5, colours.text));
        widget.corner_radius = RADIUS.into();
    }
}
