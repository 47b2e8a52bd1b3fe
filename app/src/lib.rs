//! The inside of Glassbox's programs. It is public only so that they and their tests can share it,
//! and may change in any release: build on `glassbox-core` instead.
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "Edit and the club are left out")
)]

#[macro_use]
mod platform;
mod text;

// The console programs are built without the rest. A macro would hide these from rustfmt.
#[cfg(feature = "window")]
mod club;
#[cfg(feature = "window")]
mod edit;
#[cfg(feature = "player")]
mod game_ui;
#[cfg(feature = "player")]
mod games;
#[cfg(feature = "player")]
mod play;
#[cfg(feature = "player")]
mod shell;
#[cfg(feature = "player")]
mod tab;
#[cfg(feature = "player")]
mod teach;
#[cfg(feature = "player")]
mod ui;

#[cfg(not(target_family = "wasm"))]
pub use platform::web_player;
pub use platform::{disk, gomocup, i18n};
pub use text::{marks, published_page, transcript, worksheet};
#[cfg(feature = "window")]
pub use {
    platform::audio::Speaker, platform::file_dialog, platform::machine::Platform, shell::App,
    shell::launch,
};
