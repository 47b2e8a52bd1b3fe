#[doc(hidden)]
pub mod disk;
