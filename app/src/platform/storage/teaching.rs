//! What the Teach tab keeps: where it was, lesson plans and edited boards. Each is a pack in a file
//! of its own.
//!
//! A window replaces or removes a plan or a board only if the file is as that window last saw it.
//! Otherwise another window has changed it, and both versions are kept.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use glassbox_core::Pack;

use super::{Storage, lock, locked, store};
use crate::platform::random::fresh_id;

/// The field of a kept pack that holds the key that it is kept under.
const KEY: &str = "kept_as";
const PLACE_FOLDER: &str = "lesson-place";
const PLACE_KEY: &str = "place";

fn with_key(mut pack: Pack, key: &str) -> Pack {
    pack.extra.insert(KEY.to_owned(), key.into());
    pack
}

impl Storage {
    pub(crate) fn load_lesson_place(&mut self) -> Option<Pack> {
        self.read_pack(&self.path_for(PLACE_FOLDER, PLACE_KEY))
    }

    /// It holds nobody's work, so the last window to move decides.
    pub(crate) fn keep_lesson_place(&self, pack: Pack) {
        self.write_pack(self.path_for(PLACE_FOLDER, PLACE_KEY), with_key(pack, PLACE_KEY));
    }
}

/// What came of meeting another window's change.
#[derive(Clone)]
pub(crate) enum Conflict {
    /// This window's version went to a file of its own, under this key.
    Copied(String),
    NotRemoved,
}

/// What the writer knows of one pack's file.
#[derive(Default)]
struct KeptFile {
    /// As this window last read or wrote it.
    seen: Option<Vec<u8>>,
    /// The number of the last change that reached the disk.
    done: u64,
    conflict: Option<Conflict>,
}

#[derive(Default)]
struct Tracked {
    /// The number of the last change that was queued.
    queued: u64,
    file: Arc<Mutex<KeptFile>>,
}

/// A folder of packs, each under a key, as one window knows it.
pub(crate) struct KeptPacks {
    folder: &'static str,
    tracked: BTreeMap<String, Tracked>,
}

pub(crate) struct Loaded {
    /// Each with its key, oldest first.
    pub(crate) packs: Vec<(String, Pack)>,
    /// By the key that this window had for the pack until now.
    pub(crate) conflicts: BTreeMap<String, Conflict>,
}

impl KeptPacks {
    pub(crate) fn plans() -> Self {
        Self { folder: "lesson-plans", tracked: BTreeMap::new() }
    }

    pub(crate) fn assignments() -> Self {
        Self { folder: "assignments", tracked: BTreeMap::new() }
    }

    pub(crate) fn boards() -> Self {
        Self { folder: "lesson-boards", tracked: BTreeMap::new() }
    }

    /// `None` while some change has not reached the disk.
    fn conflicts(&self) -> Option<BTreeMap<String, Conflict>> {
        let mut conflicts = BTreeMap::new();
        for (key, Tracked { queued, file }) in &self.tracked {
            let file = file.try_lock().ok().filter(|file| file.done == *queued)?;
            conflicts.extend(file.conflict.clone().map(|conflict| (key.clone(), conflict)));
        }
        Some(conflicts)
    }

    /// Whether [`Self::load`] has a conflict to tell of. It never waits for the disk.
    pub(crate) fn has_conflict(&self) -> bool {
        self.conflicts().is_some_and(|conflicts| !conflicts.is_empty())
    }

    /// Reads the folder anew, unless this window has a change that is not written yet.
    pub(crate) fn load(&mut self, storage: &mut Storage) -> Option<Loaded> {
        let mut loaded = Loaded { packs: Vec::new(), conflicts: self.conflicts()? };
        self.tracked.clear();
        for path in storage.packs_in(self.folder) {
            let read = storage.read(&path, |bytes| {
                Some((glassbox_core::open(bytes, &Default::default()).ok()?.pack, bytes.to_vec()))
            });
            let Some((mut pack, bytes)) = read else { continue };
            let Some(serde_json::Value::String(key)) = pack.extra.shift_remove(KEY) else {
                continue;
            };
            let file = Arc::new(Mutex::new(KeptFile { seen: Some(bytes), ..KeptFile::default() }));
            self.tracked.insert(key.clone(), Tracked { queued: 0, file });
            loaded.packs.push((key, pack));
        }
        Some(loaded)
    }

    /// If `pack` must go to a file of its own, it takes `title_of_copy` there.
    pub(crate) fn keep(&mut self, storage: &Storage, key: &str, pack: Pack, title_of_copy: String) {
        self.change(storage, key, move |file, folder, key| {
            if file.own_key(key) == key && file.was_changed_elsewhere(&path_in(folder, key))? {
                // This is decided once, so that a write that is tried again makes no second copy.
                file.conflict = Some(Conflict::Copied(fresh_id()));
                file.seen = None;
            }
            let mut pack = pack.clone();
            let own_key = file.own_key(key).to_owned();
            if own_key != key {
                pack.title.clone_from(&title_of_copy);
            }
            let text = with_key(pack, &own_key).to_file_text();
            let text = text.map_err(|fault| io::Error::new(ErrorKind::InvalidData, fault))?;
            store::write(&path_in(folder, &own_key), text.as_bytes())?;
            file.seen = Some(text.into_bytes());
            Ok(())
        });
    }

    pub(crate) fn remove(&mut self, storage: &Storage, key: &str) {
        self.change(storage, key, |file, folder, key| {
            let path = path_in(folder, file.own_key(key));
            let is_spared = file.was_changed_elsewhere(&path)?;
            if !is_spared {
                store::remove(&path)?;
            }
            if is_spared || file.conflict.is_some() {
                file.conflict = Some(Conflict::NotRemoved);
            }
            Ok(())
        });
    }

    /// Has the writer run `change`, while no other window can write in the folder.
    fn change(
        &mut self,
        storage: &Storage,
        key: &str,
        change: impl Fn(&mut KeptFile, &Path, &str) -> io::Result<()> + Send + 'static,
    ) {
        let tracked = self.tracked.entry(key.to_owned()).or_default();
        tracked.queued += 1;
        let (number, file, key) = (tracked.queued, tracked.file.clone(), key.to_owned());
        let (folder, context) = (storage.home.join(self.folder), storage.context.clone());
        storage.writer.queue(path_in(&folder, &key), move |_| {
            let _lock = lock(&folder)?;
            let mut file = locked(&file);
            change(&mut file, &folder, &key)?;
            file.done = number;
            drop(file);
            context.request_repaint();
            Ok(())
        });
    }
}

/// A key can hold anything, so the file is named by its hash.
fn path_in(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{}.glassbox", glassbox_core::stable_hash(key)))
}

impl KeptFile {
    /// The key of this window's version of the pack that it knows as `key`.
    fn own_key<'a>(&'a self, key: &'a str) -> &'a str {
        if let Some(Conflict::Copied(copy)) = &self.conflict { copy } else { key }
    }

    /// A file that is gone holds nothing to lose.
    fn was_changed_elsewhere(&self, path: &Path) -> io::Result<bool> {
        Ok(store::read(path)?.is_some_and(|bytes| self.seen != Some(bytes)))
    }
}
