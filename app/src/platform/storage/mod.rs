//! The home folder: settings, progress, games in progress, opened packs and recovery copies.

mod progress;
#[cfg(feature = "window")]
mod recovery;
mod reports;
mod settings;
#[cfg_attr(target_family = "wasm", path = "../web/store.rs")]
mod store;
mod teaching;
#[cfg_attr(target_family = "wasm", path = "../web/writer.rs")]
mod writer;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glassbox_core::{Level, OpenOptions, Pack};
pub(crate) use progress::{ChallengeResult, DailyResult, Progress, Record};
#[cfg(feature = "window")]
pub(crate) use recovery::{Origin, Orphan, Recovery};
pub(crate) use settings::{Place, Settings, Setup, ThemeChoice};
pub(crate) use store::lock;
pub(crate) use teaching::{Conflict, KeptPacks};
pub(crate) use writer::Writer;

use super::disk;
use super::notices::Notices;
use super::paths::describe_io;

/// The version of `settings.json` and `progress.json` that this release writes.
const VERSION: u32 = 1;

/// Each file whose last write failed, with the cause.
#[derive(Clone, Default)]
struct Failures(Arc<Mutex<BTreeMap<PathBuf, io::Error>>>);

impl Failures {
    fn note(&self, path: &Path, outcome: io::Result<()>, context: &egui::Context) {
        let has_changed = match outcome {
            Ok(()) => locked(&self.0).remove(path).is_some(),
            Err(error) => locked(&self.0).insert(path.to_owned(), error).is_none(),
        };
        if has_changed {
            context.request_repaint();
        }
    }
}

pub(crate) struct Storage {
    context: egui::Context,
    home: PathBuf,
    writer: Writer,
    failures: Failures,
    stored_settings: Settings,
    /// The settings as this window last read or wrote them, to tell its changes from another's.
    written_settings: Arc<Mutex<Settings>>,
    pub(crate) progress: Progress,
    /// What each pack will hold, or that it will be gone, until the disk says the same.
    unwritten: Arc<Mutex<BTreeMap<PathBuf, Arc<Option<Pack>>>>>,
    /// Damaged files that were moved out of the way and not yet reported.
    set_aside: Vec<PathBuf>,
    has_swept: bool,
}

impl Storage {
    pub(crate) fn open(context: &egui::Context, home: PathBuf) -> Self {
        let failures = Failures::default();
        let mut storage = Self {
            context: context.clone(),
            home,
            writer: Writer::start(context, &failures),
            failures,
            stored_settings: Settings::default(),
            written_settings: Arc::default(),
            progress: Progress::default(),
            unwritten: Arc::default(),
            set_aside: Vec::new(),
            has_swept: false,
        };
        storage.progress =
            storage.read(&storage.home.join("progress.json"), Progress::parse).unwrap_or_default();
        storage
    }

    /// Reads a file of ours. One that cannot be understood is set aside, so that it is not overwritten.
    fn read<T>(&mut self, path: &Path, parse: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let parsed = store::read(path).transpose()?.ok().and_then(|bytes| parse(&bytes));
        if parsed.is_none() {
            self.set_aside.extend(set_aside(path).ok());
        }
        parsed
    }

    fn read_pack(&mut self, path: &Path) -> Option<Pack> {
        if let Some(pack) = locked(&self.unwritten).get(path) {
            return (**pack).clone();
        }
        self.read(path, |bytes| {
            glassbox_core::open(bytes, &OpenOptions::default()).ok().map(|opened| opened.pack)
        })
    }

    fn write_pack(&self, path: PathBuf, pack: Pack) {
        self.replace_pack(path, Some(pack));
    }

    fn remove(&self, path: PathBuf) {
        self.replace_pack(path, None);
    }

    fn replace_pack(&self, path: PathBuf, pack: Option<Pack>) {
        let (pack, unwritten) = (Arc::new(pack), self.unwritten.clone());
        locked(&unwritten).insert(path.clone(), pack.clone());
        self.writer.queue(path, move |path| {
            match &*pack {
                Some(pack) => write_pack(path, pack)?,
                None => store::remove(path)?,
            }
            locked(&unwritten).retain(|_, waiting| !Arc::ptr_eq(waiting, &pack));
            Ok(())
        });
    }

    pub(crate) fn home(&self) -> &Path {
        &self.home
    }

    /// A writer with a thread of its own, whose failures show as this one's do.
    pub(crate) fn another_writer(&self) -> Writer {
        Writer::start(&self.context, &self.failures)
    }

    /// A file whose last write failed, and the cause.
    pub(crate) fn failure(&self) -> Option<(String, String)> {
        let failures = locked(&self.failures.0);
        let (path, error) = failures.first_key_value()?;
        Some((path.display().to_string(), describe_io(error)))
    }

    /// The window's size, which is needed before there is a window to open the storage with.
    pub(crate) fn window_size(home: &Path) -> Option<[f32; 2]> {
        Settings::parse(&store::read(&home.join("settings.json")).ok()??)?.window_size
    }

    pub(crate) fn load_settings(&mut self) -> Settings {
        self.stored_settings =
            self.read(&self.home.join("settings.json"), Settings::parse).unwrap_or_default();
        self.written_settings = Arc::new(Mutex::new(self.stored_settings.clone()));
        self.stored_settings.clone()
    }

    /// Writes the settings if they have changed.
    pub(crate) fn keep_settings(&mut self, settings: &Settings) {
        if *settings != self.stored_settings {
            self.stored_settings = settings.clone();
            let (settings, written) = (settings.clone(), self.written_settings.clone());
            self.writer.queue(self.home.join("settings.json"), move |path| {
                let mut written = locked(&written);
                settings.merge_into(path, &written)?;
                written.clone_from(&settings);
                Ok(())
            });
        }
    }

    pub(crate) fn record_win(&mut self, key: String, record: Record) {
        self.progress.improve(key, record);
        self.write_progress();
    }

    pub(crate) fn record_daily(&mut self, game: &str, day: jiff::civil::Date, result: DailyResult) {
        self.progress.add_daily(game, day, result);
        self.write_progress();
    }

    fn write_progress(&self) {
        let progress = self.progress.clone();
        self.writer
            .queue(self.home.join("progress.json"), move |path| progress.clone().merge_into(path));
    }

    /// A key can hold anything, so the file is named by its hash.
    fn path_for(&self, folder: &str, key: &str) -> PathBuf {
        self.home.join(folder).join(format!("{}.glassbox", glassbox_core::stable_hash(key)))
    }

    pub(crate) fn load_game(&mut self, key: &str) -> Option<Level> {
        self.read_pack(&self.path_for("games", key))?.levels.pop()
    }

    pub(crate) fn has_game(&self, key: &str) -> bool {
        let path = self.path_for("games", key);
        locked(&self.unwritten).get(&path).map_or_else(|| store::has(&path), |pack| pack.is_some())
    }

    pub(crate) fn move_game(&mut self, from: &str, to: &str) {
        if let Some(level) = self.load_game(from) {
            self.save_game(to, level);
            self.forget_game(from);
        }
    }

    pub(crate) fn save_game(&self, key: &str, level: Level) {
        self.write_pack(self.path_for("games", key), Pack::of(vec![level]));
    }

    pub(crate) fn forget_game(&self, key: &str) {
        self.remove(self.path_for("games", key));
    }

    /// Oldest first.
    fn packs_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut paths = store::keys_in(&self.home.join(folder));
        paths.retain(|path| path.extension() == Some("glassbox".as_ref()));
        paths
    }

    /// The copies of opened packs.
    pub(crate) fn load_packs(&mut self) -> Vec<Pack> {
        self.packs_in("packs").iter().filter_map(|path| self.read_pack(path)).collect()
    }

    pub(crate) fn keep_pack(&self, key: &str, pack: Pack) {
        self.write_pack(self.path_for("packs", key), pack);
    }

    pub(crate) fn forget_pack(&self, key: &str) {
        self.remove(self.path_for("packs", key));
    }

    /// Waits until all that was queued is on the disk.
    #[cfg(feature = "window")]
    pub(crate) fn flush(&self) {
        self.writer.wait();
    }

    pub(crate) fn report_trouble(&mut self, notices: &mut Notices) {
        for path in self.set_aside.drain(..) {
            notices.alert(
                tr!("damaged-title"),
                tr!("damaged-text", path = path.display().to_string()),
            );
        }
        // This waits for the first frame, so that a large home folder does not hold that up.
        #[cfg(feature = "window")]
        if !std::mem::replace(&mut self.has_swept, true) {
            self.writer.queue(self.home.join(disk::TEMPORARY), |path| {
                path.parent().into_iter().for_each(|home| disk::remove_leftovers(home, 2));
                Ok(())
            });
        }
    }
}

/// A thread that panicked leaves nothing half done in any of our mutexes.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A pack that could not be read again is refused, and the old file stays.
fn write_pack(path: &Path, pack: &Pack) -> io::Result<()> {
    let text =
        pack.to_file_text().map_err(|fault| io::Error::new(ErrorKind::InvalidData, fault))?;
    store::write(path, text.as_bytes())
}

/// Renames a damaged file to a name that is not taken, and gives that name.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u32| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !store::has(name)).ok_or(ErrorKind::AlreadyExists)?;
    store::rename(path, &free).map(|()| free)
}
