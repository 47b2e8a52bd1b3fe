//! What every screen is drawn with, whatever its game.

pub(crate) mod board_view;
pub(crate) mod files;
pub(crate) mod notice_view;
#[cfg(feature = "window")]
pub(crate) mod offscreen;
#[cfg(feature = "window")]
pub(crate) mod publisher;
pub(crate) mod services;
pub(crate) mod share_dialog;
pub(crate) mod sprites;
pub(crate) mod theme;
pub(crate) mod widgets;
