//! The inside of Glassbox's programs. It is public only so that they and their tests can share it,
//! and may change in any release: build on `glassbox-core` instead.

#[doc(hidden)]
#[macro_use]
pub mod words;
#[doc(hidden)]
pub mod disk;
#[doc(hidden)]
pub mod transcript;

// The console programs are built without the rest. A macro would hide these from rustfmt.
#[cfg(feature = "window")]
mod art;
#[cfg(feature = "window")]
mod audio;
#[cfg(feature = "window")]
mod edit;
#[cfg(feature = "window")]
mod files;
#[cfg(all(feature = "window", target_os = "macos"))]
mod finder;
#[cfg(feature = "window")]
mod games;
#[cfg(feature = "window")]
mod jobs;
#[cfg(feature = "window")]
mod launch;
#[cfg(feature = "window")]
mod notices;
#[cfg(feature = "window")]
mod play;
#[cfg(feature = "window")]
mod services;
#[cfg(feature = "window")]
mod shell;
#[cfg(feature = "window")]
mod stage;
#[cfg(feature = "window")]
mod storage;
#[cfg(feature = "window")]
mod teach;
#[cfg(feature = "window")]
mod theme;
#[cfg(feature = "window")]
mod widgets;

#[cfg(feature = "window")]
#[doc(hidden)]
pub use {audio::Speaker, launch::launch, services::Surroundings, shell::App};
