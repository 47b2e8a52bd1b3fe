//! What a saved game holds beyond its board and moves.

use glassbox_core::Level;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value that a level keeps under a name of its own. Names and shapes are stored, so neither may change.
pub(crate) trait SavedField: Serialize + DeserializeOwned {
    const NAME: &str;

    /// `None` if the level lacks it, or holds something else under its name.
    fn read(level: &Level) -> Option<Self> {
        Self::deserialize(level.extra.get(Self::NAME)?).ok()
    }

    fn write(&self, level: &mut Level) {
        level.extra.insert(Self::NAME.to_owned(), serde_json::json!(self));
    }

    fn remove(level: &mut Level) {
        level.extra.shift_remove(Self::NAME);
    }
}
