//! What the Teach tab keeps: where it was, lesson plans and edited boards. Each is a pack in a file
//! of its own, so that two windows lose nothing of each other's.

use glassbox_core::Pack;

use super::Storage;

/// The field of a kept pack that holds the key that it is kept under.
const KEY: &str = "kept_as";

#[derive(Clone, Copy)]
pub(crate) enum TeachFolder {
    Place,
    Plans,
    Boards,
}

impl TeachFolder {
    fn name(self) -> &'static str {
        match self {
            Self::Place => "lesson-place",
            Self::Plans => "lesson-plans",
            Self::Boards => "lesson-boards",
        }
    }
}

impl Storage {
    /// Each pack with its key, oldest first.
    pub(crate) fn load_teaching(&mut self, folder: TeachFolder) -> Vec<(String, Pack)> {
        let paths = self.packs_in(folder.name());
        let with_key = |path: &std::path::PathBuf| {
            let mut pack = self.read_pack(path)?;
            Some((pack.extra.shift_remove(KEY)?.as_str()?.to_owned(), pack))
        };
        paths.iter().filter_map(with_key).collect()
    }

    pub(crate) fn keep_teaching(&self, folder: TeachFolder, key: &str, mut pack: Pack) {
        pack.extra.insert(KEY.to_owned(), key.into());
        self.write_pack(self.path_for(folder.name(), key), pack);
    }

    pub(crate) fn forget_teaching(&self, folder: TeachFolder, key: &str) {
        self.remove(self.path_for(folder.name(), key));
    }
}
