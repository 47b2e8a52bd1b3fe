//! The archive on disk.
//!
//! `archive/games.jsonl` has a line for each game, and a later line replaces an earlier one with
//! the same id. Lines are only ever added, so two windows cannot undo each other's work. A small
//! record that came from a file is in its line. Any other has an SGF file of its own, which wins.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use glassbox_core::gomoku::record::{self, FileFormat, GameRecord, NodeId};
use glassbox_core::gomoku::{Board, Gomoku, Move};
use glassbox_core::{Fault, Game, Status, stable_hash};
use serde::{Deserialize, Serialize};

use crate::games::gomoku::stored_board::StoredBoard;
use crate::platform::disk;
use crate::platform::storage::read_lines;

pub(super) const FOLDER: &str = "archive";
const LIST: &str = "games.jsonl";

/// One line of the list.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Listing {
    pub(super) id: String,
    pub(super) black: String,
    pub(super) white: String,
    pub(super) title: String,
    pub(super) event: String,
    pub(super) date: String,
    pub(super) result: String,
    /// The record's own name for its rule, such as `Soosyrv-8`, if it has one.
    pub(super) rule: String,
    board: StoredBoard,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sgf: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) removed: bool,
}

impl Listing {
    pub(super) fn of(id: &str, record: &GameRecord) -> Self {
        let header = |name| record.header(name).to_owned();
        let end = record.position(record.tree.end_of(NodeId::ROOT)).map(|end| end.status());
        let result = match (record.header("RE"), end) {
            ("", Ok(Status::Black)) => "B+",
            ("", Ok(Status::White)) => "W+",
            ("", Ok(Status::Draw)) => "0",
            (stated, _) => stated,
        };
        Self {
            id: id.to_owned(),
            black: header("PB"),
            white: header("PW"),
            title: header("GN"),
            event: header("EV"),
            date: header("DT"),
            result: result.to_owned(),
            rule: header("RU"),
            board: StoredBoard::of(&record.board),
            moves: Gomoku::write_moves(&record.tree.main_line()),
            sgf: None,
            removed: false,
        }
    }

    /// A record with no title of its own goes on being listed under the name of its file.
    pub(super) fn inherit_title(&mut self, earlier: &Self) {
        if self.title.is_empty() {
            self.title.clone_from(&earlier.title);
        }
    }

    pub(super) fn removal(id: &str) -> Self {
        Self { id: id.to_owned(), removed: true, ..Self::default() }
    }
}

/// A listed game, ready to be searched.
pub(in crate::games::gomoku) struct Entry {
    pub(super) listing: Listing,
    pub(super) board: Board,
    pub(super) moves: Vec<Move>,
    pub(super) status: Status,
    /// Its names, date and rule in lower case.
    pub(super) words: String,
}

impl Entry {
    pub(super) fn new(listing: Listing) -> Self {
        let Listing { black, white, title, event, date, rule, result, .. } = &listing;
        let board = listing.board.board();
        let status = match result.to_uppercase().as_str() {
            "0" | "DRAW" | "JIGO" => Status::Draw,
            stated if stated.starts_with("B+") => Status::Black,
            stated if stated.starts_with("W+") => Status::White,
            _ => Status::Playing,
        };
        Self {
            words: format!("{black} {white} {title} {event} {date} {rule} {}", board.rule.name())
                .to_lowercase(),
            moves: Gomoku::parse_moves(&listing.moves).unwrap_or_default(),
            board,
            status,
            listing,
        }
    }
}

/// The record in `listing`, without looking at any file.
pub(super) fn listed_record(listing: &Listing) -> GameRecord {
    listing.sgf.as_ref().and_then(|sgf| parse(sgf.as_bytes())).unwrap_or_else(|| {
        let mut record = GameRecord::new(listing.board.board());
        record
            .tree
            .add_line(NodeId::ROOT, &Gomoku::parse_moves(&listing.moves).unwrap_or_default());
        let Listing { black, white, title, event, date, result, rule, .. } = listing;
        for (name, text) in [
            ("PB", black),
            ("PW", white),
            ("GN", title),
            ("EV", event),
            ("DT", date),
            ("RE", result),
            ("RU", rule),
        ] {
            record.set_header(name, text);
        }
        record
    })
}

pub(super) fn list_path(folder: &Path) -> PathBuf {
    folder.join(LIST)
}

/// An id can come from a file and hold anything, so the name is its hash.
pub(super) fn record_path(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{}.sgf", stable_hash(id)))
}

pub(super) fn sgf_of(record: &GameRecord) -> Result<Vec<u8>, Fault> {
    Ok(record::write(std::slice::from_ref(record), FileFormat::Sgf)?.bytes)
}

/// The same record gets the same id however often it is opened.
pub(super) fn id_of_sgf(sgf: &[u8]) -> String {
    stable_hash(&String::from_utf8_lossy(sgf))
}

fn parse(sgf: &[u8]) -> Option<GameRecord> {
    glassbox_core::open_contents(sgf, &Default::default()).ok()?.into_records().ok()?.games.pop()
}

/// The record in the file of its own, if it has one.
pub(super) fn read_record(folder: &Path, id: &str) -> Option<GameRecord> {
    parse(&disk::read_limited(&record_path(folder, id)).ok()?)
}

/// Every game, oldest first.
pub(super) fn read_list(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut listings: Vec<Listing> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    for mut listing in read_lines::<Listing>(&list_path(folder))? {
        if let Some(&place) = places.get(&listing.id) {
            listing.inherit_title(&listings[place]);
            listings[place] = listing;
        } else {
            places.insert(listing.id.clone(), listings.len());
            listings.push(listing);
        }
    }
    Ok(listings.into_iter().filter(|listing| !listing.removed).map(Entry::new).collect())
}
