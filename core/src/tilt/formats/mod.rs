//! The files of other programs that hold Tilt boards.

pub(super) mod browser;
pub(super) mod picture;
