//! Every game that was played or opened. The list is read only when a screen needs it.

mod import;
mod list_screen;
mod search;
mod store;

use std::collections::{HashSet, VecDeque};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use glassbox_core::gomoku::record::GameRecord;
use import::{Imported, Problem};
pub(super) use list_screen::ArchiveScreen;
pub(super) use search::{PositionSearch, SearchChoice};
use store::{Entry, Listing};

use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::paths::describe_io;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;

/// The problems of an import that are named one by one.
const PROBLEMS_NAMED: usize = 8;

pub(super) fn fresh_id() -> String {
    format!("{:016x}", fresh_seed())
}

/// The id that `record` gets when it is opened.
pub(super) fn id_of(record: &GameRecord) -> String {
    store::sgf_of(record).map_or_else(|_| fresh_id(), |sgf| store::id_of_sgf(&sgf))
}

fn folder(services: &Services) -> PathBuf {
    services.storage.path_in_home(store::FOLDER)
}

#[derive(Default)]
pub(super) struct Archive {
    /// Oldest first, once they are read.
    entries: Option<Vec<Entry>>,
    reading: Option<Job<io::Result<Vec<Entry>>>>,
    importing: VecDeque<Option<Job<Imported>>>,
    /// The line that was added last, so that an edit to a comment adds none.
    last_listing: Option<Listing>,
    /// Grows whenever the entries change.
    generation: u64,
}

impl Archive {
    /// The games, oldest first, or `None` while they are being read.
    fn entries(&mut self, services: &mut Services) -> Option<&[Entry]> {
        if self.entries.is_none() && self.reading.is_none() {
            services.storage.flush();
            let folder = folder(services);
            self.reading = Some(services.start_job(move |_| store::read_list(&folder)));
        }
        if let Some(read) = services.finished(&mut self.reading) {
            let report =
                |error| services.notices.alert(tr!("gomoku-archive-unread"), describe_io(&error));
            self.entries = Some(read.map_err(report).unwrap_or_default());
            self.generation += 1;
        }
        self.entries.as_deref()
    }

    pub(super) fn summary(&self) -> String {
        let count = |entries: &Vec<Entry>| tr!("gomoku-game-count", games = entries.len());
        self.entries.as_ref().map(count).unwrap_or_default()
    }

    /// Stores `record` under `id`, in place of what was there.
    pub(super) fn keep(&mut self, id: &str, record: &Arc<GameRecord>, services: &mut Services) {
        let folder = folder(services);
        let stored = record.clone();
        services
            .storage
            .write_file(store::record_path(&folder, id), move || store::sgf_of(&stored));
        let mut listing = Listing::of(id, record);
        if self.last_listing.replace(listing.clone()).as_ref() == Some(&listing) {
            return;
        }
        services.storage.append_line(store::list_path(&folder), &listing);
        self.reading = None;
        self.generation += 1;
        if let Some(entries) = &mut self.entries {
            match entries.iter_mut().rfind(|entry| entry.listing.id == id) {
                Some(entry) => {
                    listing.inherit_title(&entry.listing);
                    *entry = Entry::new(listing);
                }
                None => entries.push(Entry::new(listing)),
            }
        }
    }

    fn remove(&mut self, ids: &HashSet<String>, services: &mut Services) {
        let folder = folder(services);
        for id in ids {
            services.storage.append_line(store::list_path(&folder), &Listing::removal(id));
        }
        let paths = ids.iter().map(|id| store::record_path(&folder, id));
        services.storage.flush();
        for path in paths.filter(|path| path.exists()) {
            services.storage.remove_file(path);
        }
        if let Some(entries) = &mut self.entries {
            entries.retain(|entry| !ids.contains(&entry.listing.id));
        }
        self.last_listing = None;
        self.generation += 1;
    }

    /// The record of a game that was played here, as it is now.
    pub(super) fn own_record(&self, id: &str, services: &Services) -> Option<GameRecord> {
        services.storage.flush();
        store::read_record(&folder(services), id)
    }

    /// The same off the UI thread, for a record that may be a library.
    pub(super) fn load_own_record(&self, id: &str, services: &Services) -> Job<Option<GameRecord>> {
        services.storage.flush();
        let (folder, id) = (folder(services), id.to_owned());
        services.start_job(move |_| store::read_record(&folder, &id))
    }

    /// A game as the list has it. Its own file, if it has one, is newer or fuller.
    pub(super) fn listed_record(&self, id: &str) -> Option<GameRecord> {
        let entry = self.entries.as_ref()?.iter().rfind(|entry| entry.listing.id == id)?;
        Some(store::listed_record(&entry.listing))
    }

    pub(super) fn import_records(
        &mut self,
        name: String,
        records: Vec<GameRecord>,
        services: &Services,
    ) {
        services.storage.flush();
        let archive = folder(services);
        self.importing
            .push_back(Some(services.start_job(move |_| import::records(&archive, name, records))));
    }

    fn import_folder(&mut self, path: PathBuf, services: &Services) {
        services.storage.flush();
        let archive = folder(services);
        self.importing.push_back(Some(
            services.start_job(move |cancel| import::folder(&archive, path, cancel)),
        ));
    }

    /// Call every frame. Gives an import that has ended, after telling the user how it went.
    pub(super) fn poll(&mut self, services: &mut Services) -> Option<Imported> {
        let imported = services.finished(self.importing.front_mut()?);
        self.importing.pop_front_if(|job| job.is_none());
        let imported = imported?;
        self.entries = None;
        self.reading = None;
        services.context.request_repaint();
        let counts = tr!(
            "gomoku-imported",
            added = imported.added,
            known = imported.ids.len() - imported.added
        );
        if !imported.problems.is_empty() {
            let mut lines = vec![counts];
            for (file, problem) in imported.problems.iter().take(PROBLEMS_NAMED) {
                let cause = match problem {
                    Problem::Content(fault) => i18n::describe(fault),
                    Problem::Disk(error) => describe_io(error),
                };
                lines.push(format!("{file}: {cause}"));
            }
            if imported.problems.len() > PROBLEMS_NAMED {
                lines.push(tr!(
                    "gomoku-more-problems",
                    count = imported.problems.len() - PROBLEMS_NAMED
                ));
            }
            services
                .notices
                .alert(tr!("opened-with-warnings", name = &imported.name), lines.join("\n"));
        } else if imported.only_record.is_none() {
            services.notices.toast(counts);
        }
        Some(imported)
    }
}
