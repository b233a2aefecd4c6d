//! Following a Linux desktop's choice of light or dark. winit reports it only on other systems.

use std::{io, thread};

use egui::{Context, Theme};
use zbus::export::ordered_stream::OrderedStreamExt;
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
/// The setting's other values are 0 for no preference and 2 for light.
const PREFERS_DARK: u32 = 1;

/// Starts a thread that asks the desktop portal once, and then sleeps until the setting changes.
pub fn watch(ctx: &Context) -> io::Result<()> {
    let ctx = ctx.clone();
    thread::Builder::new().spawn(move || {
        // Many desktops have no session bus. That is no fault, and the window stays light.
        let _ = pollster::block_on(follow(&ctx));
    })?;
    Ok(())
}

async fn follow(ctx: &Context) -> zbus::Result<()> {
    let bus = Connection::session().await?;
    let portal = Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;

    // Listening starts before asking, so that no change can fall between the two.
    let mut changes = portal
        .receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])
        .await?;
    // Older portals lack `ReadOne`. If there is no answer, a portal may still start later.
    if let Ok(scheme) = portal.call("Read", &(NAMESPACE, KEY)).await {
        apply(ctx, &scheme);
    }
    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, &scheme);
    }
    Ok(())
}

/// egui uses its fallback only under System theme, so the user's own choice still wins.
fn apply(ctx: &Context, scheme: &OwnedValue) {
    let theme = match scheme.downcast_ref::<u32>() {
        Ok(PREFERS_DARK) => Theme::Dark,
        _ => Theme::Light,
    };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}

#[cfg(test)]
mod tests {
    use zbus::zvariant::Value;

    use super::*;

    #[test]
    fn only_a_preference_for_dark_is_dark() {
        let ctx = Context::default();
        for (scheme, theme) in [(0_u32, Theme::Light), (1, Theme::Dark), (2, Theme::Light)] {
            apply(&ctx, &OwnedValue::from(scheme));
            assert_eq!(ctx.theme(), theme);
        }
    }

    #[test]
    fn the_extra_wrapping_of_the_first_answer_is_removed() {
        let ctx = Context::default();
        ctx.options_mut(|options| options.fallback_theme = Theme::Light);
        let wrapped = Value::Value(Box::new(Value::U32(PREFERS_DARK)));
        apply(&ctx, &wrapped.try_into().unwrap());
        assert_eq!(ctx.theme(), Theme::Dark);
    }
}
