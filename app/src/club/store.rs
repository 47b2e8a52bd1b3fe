//! The database as the club's screens use it: changes wait in a queue until they are on the disk,
//! and reads are jobs.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use glassbox_core::Cancel;
use glassbox_core::gomoku::record::GameRecord;

use super::database::{self, Change, Database, DeckChange, News, RecordChange};
use crate::platform::jobs::Job;
use crate::platform::paths::describe_io;
use crate::platform::storage::{Writer, locked};
use crate::ui::services::Services;
use glassbox_core::gomoku::study::GameFilter;

/// The files of a problem that are named one by one.
const FILES_NAMED: usize = 8;

/// Today, in days since 1970.
pub(super) fn today(services: &Services) -> i64 {
    (services.today)().duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24
}

/// The part that the window shares with its threads.
pub(super) struct Shared {
    home: PathBuf,
    /// Whether it holds a file that is only being looked at, and not the archive.
    is_temporary: bool,
    today: i64,
    context: egui::Context,
    /// It is opened when it is first needed, and again after any error.
    database: Mutex<Option<Database>>,
    unwritten: Mutex<Vec<Change>>,
    /// Whichever thread comes first opens the database, so this cannot be one job's report.
    news: Mutex<Vec<News>>,
}

impl Shared {
    fn tell(&self, news: News) {
        let mut waiting = locked(&self.news);
        waiting.pop_if(|last| matches!(last, News::Migrating(_)));
        waiting.push(news);
        self.context.request_repaint_after_secs(0.1);
    }

    fn with_database<T>(
        &self,
        mut work: impl FnMut(&mut Database) -> database::Result<T>,
    ) -> io::Result<T> {
        let (mut slot, tell) = (locked(&self.database), |news| self.tell(news));
        let mut attempt = || {
            let open = || {
                if self.is_temporary {
                    Database::temporary()
                } else {
                    Database::open(&self.home, self.today, &tell)
                }
            };
            let mut database = slot.take().map_or_else(open, Ok)?;
            let done = work(&mut database)?;
            *slot = Some(database);
            Ok(done)
        };
        let outcome: database::Result<T> = attempt();
        match outcome {
            Err(error) if database::is_damage(&*error) && !self.is_temporary => {
                Database::replace_if_damaged(&self.home, &tell).and_then(|()| attempt())
            }
            outcome => outcome,
        }
        .map_err(database::io_error)
    }

    fn write(&self) -> io::Result<()> {
        if locked(&self.unwritten).is_empty() {
            return Ok(());
        }
        let refusal = self.with_database(|database| {
            let changes = locked(&self.unwritten).clone();
            let (refused, cause) = database.write(&changes)?;
            locked(&self.unwritten).splice(..changes.len(), refused);
            Ok(cause)
        })?;
        refusal.map_or(Ok(()), |fault| Err(io::Error::new(io::ErrorKind::InvalidData, fault)))
    }

    /// Runs `work` once the window's own changes are in the database, or have failed to get there.
    pub(super) fn run<T>(
        &self,
        work: impl FnMut(&mut Database) -> database::Result<T>,
    ) -> io::Result<T> {
        // The writer reports a failure.
        self.write().ok();
        self.with_database(work)
    }

    /// The record with this id, with any changes that wait to be written.
    pub(super) fn record(
        &self,
        database: &Database,
        id: &str,
    ) -> database::Result<Option<GameRecord>> {
        let unwritten = locked(&self.unwritten).clone();
        database.record_after(id, &unwritten)
    }

    /// The same as SGF.
    pub(super) fn sgf(&self, database: &Database, id: &str) -> database::Result<Option<Vec<u8>>> {
        if !locked(&self.unwritten).iter().any(|change| change.record_id() == Some(id)) {
            return database.sgf(id);
        }
        Ok(self.record(database, id)?.map(|record| database::sgf_of(&record)).transpose()?)
    }

    pub(super) fn unwritten_deck_changes(&self) -> Vec<DeckChange> {
        let of_deck =
            |change: &Change| if let Change::Deck(it) = change { Some(it.clone()) } else { None };
        locked(&self.unwritten).iter().filter_map(of_deck).collect()
    }
}

/// A read that is under way.
pub(super) type Reading<T> = Option<Job<io::Result<T>>>;

pub(super) struct Store {
    pub(super) shared: Arc<Shared>,
    /// The database has a thread to itself, since a migration or a library can keep it for seconds.
    writer: Writer,
    /// Grows whenever what was read may have changed.
    pub(super) generation: u64,
    /// How far a migration has come, while there is one.
    pub(super) migrated: Option<f32>,
    /// The games that are listed, and that are searched by position.
    pub(super) filter: GameFilter,
}

impl Store {
    pub(super) fn new(services: &Services, is_temporary: bool) -> Self {
        let shared = Shared {
            is_temporary,
            home: services.storage.home().to_owned(),
            today: today(services),
            context: services.context.clone(),
            database: Mutex::default(),
            unwritten: Mutex::default(),
            news: Mutex::default(),
        };
        Self {
            shared: shared.into(),
            writer: services.storage.another_writer(),
            generation: 0,
            migrated: None,
            filter: GameFilter::default(),
        }
    }

    pub(super) fn is_temporary(&self) -> bool {
        self.shared.is_temporary
    }

    pub(super) fn change(&mut self, change: Change) {
        self.change_all([change]);
    }

    pub(super) fn change_all(&mut self, changes: impl IntoIterator<Item = Change>) {
        locked(&self.shared.unwritten).extend(changes);
        self.generation += 1;
        let shared = self.shared.clone();
        let mut is_retry = false;
        self.writer.queue(shared.home.join(database::FILE), move |_| {
            let was_retry = std::mem::replace(&mut is_retry, true);
            shared.write()?;
            if was_retry {
                shared.tell(News::CaughtUp);
            }
            Ok(())
        });
    }

    pub(super) fn change_record(&mut self, id: &str, change: RecordChange) {
        self.change(Change::Record(id.to_owned(), change));
    }

    pub(super) fn change_deck(&mut self, change: DeckChange) {
        self.change(Change::Deck(change));
    }

    /// Waits until every change has been tried.
    pub(super) fn flush(&self) {
        self.writer.wait();
    }

    pub(super) fn read<T: Send + 'static>(
        &self,
        services: &Services,
        mut work: impl FnMut(&mut Database, &Shared) -> database::Result<T> + Send + 'static,
    ) -> Reading<T> {
        self.read_in_parts(services, move |database, shared| work(database, shared).map(Some))
    }

    /// Calls `work` until it gives something, and lets other reads in between.
    pub(super) fn read_in_parts<T: Send + 'static>(
        &self,
        services: &Services,
        mut work: impl FnMut(&mut Database, &Shared) -> database::Result<Option<T>> + Send + 'static,
    ) -> Reading<T> {
        let shared = self.shared.clone();
        Some(services.start_job(move |cancel: &Cancel| {
            // A search field starts a read for each key, and only the last is wanted.
            while !cancel.is_cancelled() {
                if let Some(done) = shared.run(|database| {
                    if cancel.is_cancelled() { Ok(None) } else { work(database, &shared) }
                })? {
                    return Ok(done);
                }
                // The lock is not fair, and would be taken again at once.
                std::thread::sleep(Duration::from_micros(500));
            }
            Err(io::ErrorKind::Interrupted.into())
        }))
    }

    /// Call every frame.
    pub(super) fn update(&mut self, services: &mut Services) {
        // Another window can have changed something only while this one was not in front.
        if services.context.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
        {
            self.generation += 1;
        }
        for news in std::mem::take(&mut *locked(&self.shared.news)) {
            match news {
                News::Migrating(share) => self.migrated = Some(share),
                News::Migrated(damaged) => {
                    self.migrated = None;
                    if !damaged.is_empty() {
                        let home = self.shared.home.display().to_string();
                        let text = tr!("archive-migration-damaged-text", home = home);
                        services
                            .notices
                            .alert(tr!("archive-migration-damaged"), listed(text, damaged));
                    }
                }
                News::CaughtUp => self.generation += 1,
                News::SetAside(path) => {
                    self.generation += 1;
                    let text = tr!("archive-damaged-text", path = path.display().to_string());
                    services.notices.alert(tr!("archive-damaged"), text);
                }
            }
        }
    }
}

/// The result of a read, once. An error becomes a message.
pub(super) fn finished<T>(reading: &mut Reading<T>, services: &mut Services) -> Option<T> {
    let outcome = services.finished(reading)?;
    outcome
        .map_err(|error| services.notices.alert(tr!("gomoku-archive-unread"), describe_io(&error)))
        .ok()
}

/// `heading`, and under it the first few of `lines`.
pub(super) fn listed(heading: String, mut lines: Vec<String>) -> String {
    if lines.len() > FILES_NAMED {
        let more = lines.drain(FILES_NAMED..).len();
        lines.push(tr!("gomoku-more-problems", count = more));
    }
    format!("{heading}\n{}", lines.join("\n"))
}
