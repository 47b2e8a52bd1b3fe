//! The inside of Glassbox's programs. It is public only so that they and their tests can share it,
//! and may change in any release: build on `glassbox-core` instead.

#[macro_use]
mod platform;
mod text;

// The console programs are built without the rest. A macro would hide these from rustfmt.
#[cfg(feature = "window")]
mod club;
#[cfg(feature = "window")]
mod edit;
#[cfg(feature = "window")]
mod game_ui;
#[cfg(feature = "window")]
mod games;
#[cfg(feature = "window")]
mod play;
#[cfg(feature = "window")]
mod shell;
#[cfg(feature = "window")]
mod tab;
#[cfg(feature = "window")]
mod teach;
#[cfg(feature = "window")]
mod ui;

pub use platform::{disk, gomocup, i18n};
pub use text::{transcript, worksheet};
#[cfg(feature = "window")]
pub use {
    platform::audio::Speaker, platform::file_dialog, platform::machine::Platform, shell::App,
    shell::launch,
};
