//! What the machine provides: files, storage, sound, threads and the user's language.
//!
//! In a browser, the modules of `web/` stand behind the same interfaces.

#[macro_use]
pub mod i18n;
#[cfg_attr(target_family = "wasm", path = "web/disk.rs")]
pub mod disk;
pub mod gomocup;
#[cfg(not(target_family = "wasm"))]
pub mod web_player;

// The console programs are built without the rest. A macro would hide these from rustfmt.
#[cfg(feature = "player")]
pub(crate) mod audio;
#[cfg(feature = "window")]
pub(crate) mod control_click;
#[cfg(feature = "player")]
pub mod file_dialog;
#[cfg(feature = "player")]
pub(crate) mod jobs;
#[cfg(all(feature = "window", target_os = "linux"))]
pub(crate) mod linux_theme;
#[cfg(feature = "player")]
pub(crate) mod machine;
#[cfg(all(feature = "window", target_os = "macos"))]
pub(crate) mod macos_open;
#[cfg(all(feature = "window", target_os = "macos"))]
pub(crate) mod macos_quit;
#[cfg(feature = "player")]
pub(crate) mod notices;
#[cfg(feature = "player")]
pub(crate) mod paths;
#[cfg(feature = "player")]
pub(crate) mod random;
#[cfg(feature = "player")]
pub(crate) mod storage;
#[cfg(feature = "player")]
pub(crate) mod tasks;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
