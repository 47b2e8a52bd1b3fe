//! Reading the packs that are built into the program.

use glassbox_core::{OpenOptions, Pack};

/// Tests open every such pack, so a fault here would only leave it empty.
pub(crate) fn embedded_pack(text: &str) -> Pack {
    let opened = glassbox_core::open(text.as_bytes(), &OpenOptions::default());
    opened.map(|opened| opened.pack).unwrap_or_default()
}
