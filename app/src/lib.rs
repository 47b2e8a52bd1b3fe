//! The inside of Glassbox's programs. It is public only so that they and their tests can share it,
//! and may change in any release: build on `glassbox-core` instead.

#[doc(hidden)]
#[macro_use]
pub mod words;
#[doc(hidden)]
pub mod disk;

/// Declares what only the window needs, which the console programs can be built without.
macro_rules! window_only {
    ($($item:item)*) => { $(#[cfg(feature = "window")] #[doc(hidden)] $item)* };
}

window_only! {
    mod art;
    mod audio;
    mod files;
    mod games;
    mod jobs;
    mod launch;
    mod notices;
    mod play;
    mod services;
    mod shell;
    mod stage;
    mod storage;
    mod theme;
    mod widgets;

    pub use audio::Speaker;
    pub use launch::launch;
    pub use services::Surroundings;
    pub use shell::App;
}
