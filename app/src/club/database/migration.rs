//! Reading version 1 of the archive and of training, which were loose files. Those stay as they are.
//!
//! `archive/games.jsonl` has a line for each game, and a later line replaces an earlier one with the
//! same id. A small record from a file is in its line. Any other has an SGF file, which is newer.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use glassbox_core::gomoku::record::{GameRecord, NodeId};
use glassbox_core::gomoku::{Gomoku, Rule, Stone};
use glassbox_core::{Fault, Game, stable_hash};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::games::parse_record;
use super::{Database, Result};
use crate::games::gomoku::stored_board::StoredBoard;

const LIST: &str = "archive/games.jsonl";
const TRAINING: &str = "gomoku-training.jsonl";

#[derive(Default, Deserialize)]
#[serde(default)]
struct ListLine {
    id: String,
    black: String,
    white: String,
    title: String,
    event: String,
    date: String,
    result: String,
    rule: String,
    board: StoredBoard,
    moves: String,
    sgf: Option<String>,
    removed: bool,
}

struct ListedGame {
    /// The last line, with the title and the SGF of earlier ones where it has none.
    line: ListLine,
    /// Only a game from a file had a title in its first line.
    is_from_file: bool,
    /// Whether it was changed after its SGF was listed.
    is_edited: bool,
}

impl ListLine {
    /// All that the line itself says of the game.
    fn record(&self) -> GameRecord {
        let mut record = GameRecord::new(self.board.board());
        record.tree.add_line(NodeId::ROOT, &Gomoku::parse_moves(&self.moves).unwrap_or_default());
        let Self { black, white, title, event, date, result, rule, .. } = self;
        let headers = [
            ("PB", black),
            ("PW", white),
            ("GN", title),
            ("EV", event),
            ("DT", date),
            ("RE", result),
            ("RU", rule),
        ];
        for (name, text) in headers {
            record.set_header(name, text);
        }
        record
    }
}

struct Migration<'a> {
    database: &'a Database,
    home: &'a Path,
    /// By their paths in the home folder.
    damaged: BTreeSet<String>,
}

/// Fills an empty database, and names the files of which something could not be read.
pub(super) fn migrate(
    database: &Database,
    home: &Path,
    report: &dyn Fn(f32),
) -> Result<Vec<String>> {
    let mut migration = Migration { database, home, damaged: BTreeSet::new() };
    let mut files = migration.record_files()?;
    if !files.is_empty() || home.join(LIST).exists() {
        report(0.0);
    }
    let listed: Vec<_> = (migration.list()?.into_iter())
        .map(|game| (files.take(&file_of(&game.line.id)), game))
        .collect();
    let total = (listed.len() + files.len()) as f32;
    for (done, (file, game)) in listed.iter().enumerate() {
        migration.add_listed(game, file.as_deref())?;
        report(done as f32 / total);
    }
    for (file, done) in files.iter().zip(listed.len()..) {
        if let Some(record) = migration.read_file(file)? {
            let id = file.file_stem().unwrap_or_default().to_string_lossy();
            migration.add(&id, record, None, "", true, &file.display().to_string())?;
        }
        report(done as f32 / total);
    }
    migration.each_line(TRAINING, |change| database.change_deck(&change))?;
    Ok(migration.damaged.into_iter().collect())
}

/// Version 1 took a rule that we do not play, such as Caro, for freestyle, and never wrote `PL[B]`.
fn parse(sgf: &[u8]) -> Option<GameRecord> {
    let mut record =
        parse_record(sgf, None).or_else(|_| parse_record(sgf, Some(Rule::Freestyle))).ok()??;
    if !record.tree.has_moves() && !sgf.windows(5).any(|it| it == b"PL[W]") {
        record.board.to_move = Stone::Black;
    }
    Some(record)
}

fn file_of(id: &str) -> PathBuf {
    Path::new("archive").join(format!("{}.sgf", stable_hash(id)))
}

/// `None` for a file that is not there. One that cannot be read now may be readable later, so that
/// stops the migration.
fn if_found<T>(opened: io::Result<T>) -> io::Result<Option<T>> {
    match opened {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => opened.map(Some),
    }
}

impl Migration<'_> {
    fn record_files(&self) -> Result<BTreeSet<PathBuf>> {
        let mut files = BTreeSet::new();
        for entry in if_found(fs::read_dir(self.home.join("archive")))?.into_iter().flatten() {
            let file = Path::new("archive").join(entry?.file_name());
            if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("sgf")) {
                files.insert(file);
            }
        }
        Ok(files)
    }

    fn each_line<T: DeserializeOwned>(
        &mut self,
        name: &str,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let Some(file) = if_found(File::open(self.home.join(name)))? else { return Ok(()) };
        for line in BufReader::new(file).split(b'\n') {
            let line = line?;
            match serde_json::from_slice(&line) {
                Ok(value) => take(value)?,
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(_) => _ = self.damaged.insert(name.to_owned()),
            }
        }
        Ok(())
    }

    /// The games that were not removed, the oldest first.
    fn list(&mut self) -> Result<Vec<ListedGame>> {
        let mut games: Vec<ListedGame> = Vec::new();
        let mut places = HashMap::new();
        self.each_line(LIST, |mut line: ListLine| {
            let place = *places.entry(line.id.clone()).or_insert(games.len());
            let Some(game) = games.get_mut(place) else {
                games.push(ListedGame {
                    is_from_file: !line.title.is_empty(),
                    is_edited: false,
                    line,
                });
                return Ok(());
            };
            if line.title.is_empty() {
                line.title = std::mem::take(&mut game.line.title);
            }
            game.is_edited = line.sgf.is_none();
            line.sgf = line.sgf.or(game.line.sgf.take());
            game.line = line;
            Ok(())
        })?;
        games.retain(|game| !game.line.removed);
        Ok(games)
    }

    fn read_file(&mut self, file: &Path) -> Result<Option<GameRecord>> {
        let record = parse(&fs::read(self.home.join(file))?);
        if record.is_none() {
            self.damaged.insert(file.display().to_string());
        }
        Ok(record)
    }

    fn add_listed(&mut self, game: &ListedGame, file: Option<&Path>) -> Result<()> {
        let line = &game.line;
        let first = line.sgf.as_ref().and_then(|sgf| parse(sgf.as_bytes()));
        let original = first.as_ref().map(GameRecord::fingerprint);
        let newest = file.map(|file| self.read_file(file)).transpose()?.flatten();
        // Without its file, an edited game still has its first notes and its last main line.
        let record = newest.or_else(|| {
            let mut record = first?;
            if game.is_edited {
                let end = record.tree.add_line(NodeId::ROOT, &line.record().tree.main_line());
                record.tree.promote(end);
            }
            Some(record)
        });
        let mut record = record.unwrap_or_else(|| line.record());
        record.set_header("RU", &line.rule);
        self.add(&line.id, record, original, &line.title, game.is_from_file, LIST)
    }

    /// Version 1 wrote "freestyle" into every record from a file that named no rule.
    fn add(
        &mut self,
        id: &str,
        mut record: GameRecord,
        original: Option<u64>,
        title: &str,
        is_from_file: bool,
        source: &str,
    ) -> Result<()> {
        let is_named = record.board.rule != Rule::Freestyle
            || record.header("RU").to_lowercase().contains("free");
        record.is_rule_unknown = is_from_file && !is_named;
        // A name that is none of our rules becomes a note, since a reader might refuse it.
        if let Some(name) = record.headers.get("RU").filter(|_| !is_named).cloned() {
            record.set_header("RU", "");
            record.set_header("GC", format!("{}\n{name}", record.header("GC")).trim());
        }
        record.mark_if_played();
        let original = original.unwrap_or_else(|| record.fingerprint());
        if let Err(error) = self.database.store(id, &record, original, title) {
            error.downcast::<Fault>()?;
            self.damaged.insert(source.to_owned());
        }
        Ok(())
    }
}
