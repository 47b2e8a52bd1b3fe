//! The one HTML file that plays a pack or gives a lesson plan.

use glassbox_core::Pack;
use maud::html;

/// They enclose the part of the player's head that only the site needs.
const SITE_HEAD: [&str; 2] = ["<!--site-->", "<!--/site-->"];
/// The browser itself keeps the page from making any request.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; \
                      worker-src blob:; style-src 'unsafe-inline'; img-src data:";

/// The page of the web `player`, with `pack` in it as a share line.
pub fn write(player: &str, pack: &Pack) -> Result<String, String> {
    let parts = player
        .split_once(SITE_HEAD[0])
        .and_then(|(before, rest)| Some((before, rest.split_once(SITE_HEAD[1])?.1)));
    let (before, after) = parts.ok_or_else(|| tr!("player-damaged"))?;
    let description = pack.about().description;
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        title { @if pack.title.is_empty() { "Glassbox" } @else { (pack.title) } }
        @if !description.is_empty() { meta name="description" content=(description); }
        meta name="glassbox-pack" content=(pack.share_line());
    };
    Ok([before, &head.into_string(), after].concat())
}
