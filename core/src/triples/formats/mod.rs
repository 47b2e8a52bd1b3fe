//! The files of other programs that hold Triples boards.

pub(super) mod sheep;
