//! The files of other programs that hold Garden boards.

pub(super) mod browser;
pub(super) mod net_id;
