//! What the machine provides: files, storage, sound, threads and the user's language.

#[macro_use]
pub mod i18n;
pub mod disk;
pub mod gomocup;

// The console programs are built without the rest. A macro would hide these from rustfmt.
#[cfg(feature = "window")]
pub(crate) mod audio;
#[cfg(feature = "window")]
pub(crate) mod control_click;
#[cfg(feature = "window")]
pub mod file_dialog;
#[cfg(feature = "window")]
pub(crate) mod jobs;
#[cfg(all(feature = "window", target_os = "linux"))]
pub(crate) mod linux_theme;
#[cfg(feature = "window")]
pub(crate) mod machine;
#[cfg(all(feature = "window", target_os = "macos"))]
pub(crate) mod macos_open;
#[cfg(all(feature = "window", target_os = "macos"))]
pub(crate) mod macos_quit;
#[cfg(feature = "window")]
pub(crate) mod notices;
#[cfg(feature = "window")]
pub(crate) mod paths;
#[cfg(feature = "window")]
pub(crate) mod random;
#[cfg(feature = "window")]
pub(crate) mod storage;
#[cfg(feature = "window")]
pub(crate) mod tasks;
