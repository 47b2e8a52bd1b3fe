//! The techniques that hints teach. Each is a level: its title is the name, its tip the idea, and
//! its position a place to try it.

use std::sync::LazyLock;

use glassbox_core::Level;

use super::embedded_pack;
use crate::platform::i18n;

pub(crate) static TECHNIQUES: LazyLock<Vec<Level>> =
    LazyLock::new(|| embedded_pack(include_str!("../../../assets/techniques.glassbox")).levels);

pub(crate) fn named(game: &str, name: &str) -> Option<&'static Level> {
    TECHNIQUES.iter().find(|level| level.board.game() == game && level.id.as_deref() == Some(name))
}

/// What the progress remembers it by.
pub(crate) fn key(technique: &Level) -> &str {
    technique.id.as_deref().unwrap_or_default()
}

pub(crate) fn title(technique: &Level) -> &str {
    technique.title_in(i18n::language().tag())
}
