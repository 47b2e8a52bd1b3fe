//! The desktop's choice of light or dark, which winit does not report on Linux.

use egui::{Context, Theme};
use futures_lite::StreamExt;
use zbus::zvariant::OwnedValue;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Follows the setting from now on. Without a desktop portal, the system's theme stays light.
pub(crate) fn follow(context: &Context) {
    let context = context.clone();
    std::thread::Builder::new().spawn(move || pollster::block_on(listen(&context))).ok();
}

async fn listen(context: &Context) -> zbus::Result<()> {
    let bus = zbus::Connection::session().await?;
    let portal = zbus::Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let arguments = [(0, SETTING.0), (1, SETTING.1)];
    let mut changes = portal.receive_signal_with_args("SettingChanged", &arguments).await?;
    loop {
        let scheme: OwnedValue = portal.call("Read", &SETTING).await?;
        let is_dark = scheme.downcast_ref() == Ok(PREFERS_DARK);
        context.options_mut(|options| {
            options.fallback_theme = if is_dark { Theme::Dark } else { Theme::Light }
        });
        context.request_repaint();
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}
