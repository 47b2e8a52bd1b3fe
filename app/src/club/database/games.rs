//! The archive's records, and the rows that list them.

use std::ops::ControlFlow;
use std::sync::Arc;

use glassbox_core::gomoku::record::{self, Edit, FileFormat, GameRecord, NodeId, Outcome};
use glassbox_core::gomoku::study::{GameFacts, GameFilter, repertoire_sides};
use glassbox_core::gomoku::{Board, Gomoku, Move, Rule, Stone};
use glassbox_core::{Fault, Game, OpenOptions, Status};
use rusqlite::{OptionalExtension, named_params, params_from_iter};

use super::{Database, Result, json};
use crate::games::gomoku::named_opening;
use crate::games::gomoku::stored_board::StoredBoard;

/// How long a removed game can be brought back.
pub(in crate::club) const DAYS_KEPT: i64 = 30;
pub(super) const FACTS: &str = "black, white, result, rule, date, board, moves";
const NEXT_REVISION: &str = "(SELECT coalesce(max(revision), 0) + 1 FROM games)";

#[derive(Clone)]
pub(in crate::club) enum RecordChange {
    /// With the name of its file. A record that is there already stays.
    Add(Arc<GameRecord>, String),
    /// A game as it stands in Play.
    Played(Arc<GameRecord>),
    Edit(Vec<Edit>),
    /// Gives it a rule, if it has none.
    SettleRule(Rule),
    /// On this day.
    Remove(i64),
    Restore,
}

impl RecordChange {
    /// What brings the archive's copy of `opened` up to date: see [`Copies::is_outdated`].
    pub(in crate::club) fn renewing(opened: &GameRecord) -> Self {
        if opened.is_rule_unknown { Self::Restore } else { Self::SettleRule(opened.board.rule) }
    }

    pub(in crate::club) fn apply(
        &self,
        record: &mut Option<GameRecord>,
    ) -> std::result::Result<(), Fault> {
        match (self, record) {
            (Self::Add(added, _), record) => _ = record.get_or_insert_with(|| (**added).clone()),
            (Self::Played(game), record) => {
                record.get_or_insert_with(|| GameRecord::new(game.board.clone())).update_game(game)
            }
            (Self::Edit(edits), Some(record)) => edits.iter().for_each(|edit| record.apply(edit)),
            (Self::SettleRule(rule), Some(record)) if record.is_rule_unknown => {
                record.settle_rule(*rule)?
            }
            _ => {}
        }
        Ok(())
    }
}

/// One of the archive's lists.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::club) enum Shelf {
    #[default]
    Games,
    Studies,
    Removed,
}

/// A row of the list.
pub(in crate::club) struct Listing {
    pub(in crate::club) id: String,
    pub(in crate::club) black: String,
    pub(in crate::club) white: String,
    pub(in crate::club) title: String,
    pub(in crate::club) event: String,
    pub(in crate::club) date: String,
    pub(in crate::club) status: Status,
    pub(in crate::club) is_study: bool,
    pub(in crate::club) is_repertoire: bool,
    pub(in crate::club) is_rule_unknown: bool,
    pub(in crate::club) rule_header: String,
    pub(in crate::club) board: Board,
    pub(in crate::club) moves: Vec<Move>,
    pub(in crate::club) removed_on: Option<i64>,
}

/// The ids under which the archive has a record that was opened.
#[derive(Clone, Default)]
pub(in crate::club) struct Copies {
    pub(in crate::club) same: Option<String>,
    pub(in crate::club) edited: Option<String>,
    /// Whether the same one is removed, or lacks the rule that the opened one has.
    pub(in crate::club) is_outdated: bool,
}

pub(super) fn status_of(result: &str) -> Status {
    match Outcome::read(result).map(Outcome::winner) {
        Some(Some(Stone::Black)) => Status::Black,
        Some(Some(Stone::White)) => Status::White,
        Some(None) => Status::Draw,
        None => Status::Playing,
    }
}

/// The result that the record states, or else the one on its board.
fn result_of(record: &GameRecord, moves: &[Move]) -> String {
    let on_board = || {
        let end = record.tree.find(moves).filter(|_| !record.is_rule_unknown)?;
        Some(Outcome::of(record.position(end).ok()?.status())?.to_string())
    };
    record.headers.get("RE").cloned().or_else(on_board).unwrap_or_default()
}

pub(super) fn parse_record(
    sgf: &[u8],
    rule: Option<Rule>,
) -> std::result::Result<Option<GameRecord>, Fault> {
    let mut first = None;
    glassbox_core::records::read_each(
        sgf,
        &OpenOptions { rule, ..OpenOptions::default() },
        |record| {
            first = Some(record);
            ControlFlow::Break(())
        },
    )?;
    Ok(first)
}

pub(in crate::club) fn sgf_of(record: &GameRecord) -> std::result::Result<Vec<u8>, Fault> {
    Ok(record::write(std::slice::from_ref(record), FileFormat::Sgf)?.bytes)
}

fn kind_of(record: &GameRecord) -> &'static str {
    let tree = &record.tree;
    let is_bare = |moves: Vec<Move>| {
        !tree.has_notes(NodeId::ROOT)
            && tree
                .walk()
                .zip(1..)
                .all(|(step, count)| count <= moves.len() && !tree.has_notes(step.id))
    };
    match record.played_moves().map(is_bare) {
        Some(true) => "game",
        Some(false) => "annotated",
        None if repertoire_sides(record).is_empty() => "study",
        None => "repertoire",
    }
}

/// Whether a row of `games` that starts with [`FACTS`] passes `filter`.
pub(super) fn passes(filter: &GameFilter, row: &rusqlite::Row<'_>) -> rusqlite::Result<bool> {
    if filter.is_empty() {
        return Ok(true);
    }
    let text = |column: usize| {
        Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str_or_null()?.unwrap_or_default())
    };
    let (rule, board, moves) = (text(3)?, text(5)?, text(6)?);
    let facts = GameFacts {
        players: [text(0)?, text(1)?],
        result: status_of(text(2)?),
        rule: Rule::ALL.iter().copied().find(|it| it.name() == rule),
        date: text(4)?,
    };
    Ok(filter.accepts(&facts, || {
        let first: Vec<Move> =
            moves.split(' ').take(3).map_while(|played| played.parse().ok()).collect();
        named_opening(&serde_json::from_str::<StoredBoard>(board).ok()?.board(), &first)
    }))
}

fn known_rule(record: &GameRecord) -> Option<&'static str> {
    (!record.is_rule_unknown).then(|| record.board.rule.name())
}

impl Database {
    pub(in crate::club) fn sgf(&self, id: &str) -> Result<Option<Vec<u8>>> {
        let query = "SELECT sgf FROM games JOIN records USING (number) WHERE id = ?";
        Ok(self.connection.query_row(query, [id], |row| row.get(0)).optional()?)
    }

    pub(super) fn record(&self, id: &str) -> Result<Option<GameRecord>> {
        Ok(self.sgf(id)?.map(|sgf| parse_record(&sgf, None)).transpose()?.flatten())
    }

    pub(in crate::club) fn change_record<'a>(
        &self,
        id: &str,
        changes: impl Iterator<Item = &'a RecordChange> + Clone,
    ) -> Result<()> {
        let is_moved = |change: &&RecordChange| {
            matches!(change, RecordChange::Remove(_) | RecordChange::Restore)
        };
        if !changes.clone().all(|change| is_moved(&change)) {
            let (mut record, mut added) = (self.record(id)?, None);
            for change in changes.clone() {
                change.apply(&mut record)?;
                if let RecordChange::Add(original, file_name) = change {
                    added = Some((original.fingerprint(), file_name.as_str()));
                }
            }
            if let Some(record) = record {
                let (original, file_name) = added.unwrap_or_else(|| (record.fingerprint(), ""));
                self.store(id, &record, original, file_name)?;
            }
        }
        // Any other change brings a removed game back, since someone is still at work on it.
        let day =
            if let Some(RecordChange::Remove(day)) = changes.last() { Some(day) } else { None };
        let update =
            format!("UPDATE games SET removed_on = ?, revision = {NEXT_REVISION} WHERE id = ?");
        self.connection.prepare_cached(&update)?.execute((day, id))?;
        Ok(())
    }

    /// Writes a record and its row. `original` and `file_name` count only if it is new.
    pub(in crate::club) fn store(
        &self,
        id: &str,
        record: &GameRecord,
        original: u64,
        file_name: &str,
    ) -> Result<()> {
        let sgf = sgf_of(record)?;
        let query = "SELECT number, original, file_name FROM games WHERE id = ?";
        let stored = self
            .connection
            .prepare_cached(query)?
            .query_row([id], |row| row.try_into())
            .optional()?;
        let (number, original, file_name): (Option<i64>, i64, String) =
            stored.unwrap_or_else(|| (None, original.cast_signed(), file_name.to_owned()));
        let moves = record.game_moves();
        let [black, white, title, event, date, rule_header] =
            ["PB", "PW", "GN", "EV", "DT", "RU"].map(|name| record.header(name));
        let (title, rule) = (if title.is_empty() { &file_name } else { title }, known_rule(record));
        let words = [black, white, title, event, date, rule_header, rule.unwrap_or_default()];
        self.connection.prepare_cached(&format!(
"REPLACE INTO games VALUES (:number, :id, :original, :fingerprint, :file_name,
                    :black, :white, :title, :event, :date, :result, :rule, :rule_header,
                    :board, :moves, :words, NULL, {NEXT_REVISION}, :kind)"
            ))?.execute(
            named_params! {
                ":number": number, ":id": id, ":original": original,
                ":fingerprint": record.fingerprint().cast_signed(), ":file_name": file_name,
                ":black": black, ":white": white, ":title": title, ":event": event, ":date": date,
                ":result": result_of(record, &moves), ":rule": rule, ":rule_header": rule_header,
                ":board": json(&StoredBoard::of(&record.board)),
                ":moves": Gomoku::write_moves(&moves), ":words": words.join(" ").to_lowercase(), ":kind": kind_of(record),
            },
        )?;
        self.connection
            .prepare_cached("REPLACE INTO records VALUES (last_insert_rowid(), ?)")?
            .execute([sgf])?;
        Ok(())
    }

    pub(in crate::club) fn copies_of(&self, record: &GameRecord) -> Result<Copies> {
        let mut query = self.connection.prepare_cached(
            "SELECT id, fingerprint = ?1, rule, removed_on IS NOT NULL FROM games
                WHERE fingerprint = ?1 OR original = ?1 ORDER BY removed_on IS NULL, revision",
        )?;
        let (mut copies, wanted) = (Copies::default(), known_rule(record));
        for row in query.query_map([record.fingerprint().cast_signed()], |row| row.try_into())? {
            let (id, is_same, rule, is_removed): (String, bool, Option<String>, bool) = row?;
            if is_same && rule.as_deref().zip(wanted).is_none_or(|(one, other)| one == other) {
                copies.same = Some(id);
                copies.is_outdated = is_removed || rule.is_none() && wanted.is_some();
            } else if !is_removed {
                copies.edited = Some(id);
            }
        }
        Ok(copies)
    }

    /// The ids of the records that match every word of `search` and pass `filter`, the newest first,
    /// each with whether its rule is unknown. With no `shelf` they are both games and studies.
    pub(in crate::club) fn find(
        &self,
        search: &str,
        shelf: Option<Shelf>,
        filter: &GameFilter,
    ) -> Result<Vec<(String, bool)>> {
        // SQLite limits the depth of an expression.
        const MOST_WORDS: usize = 100;
        let search = search.to_lowercase();
        let words: Vec<&str> = search.split_whitespace().take(MOST_WORDS).collect();
        let on_shelf = match shelf {
            Some(Shelf::Games) => "removed_on IS NULL AND kind IN ('game', 'annotated')",
            Some(Shelf::Studies) => "removed_on IS NULL AND kind IN ('study', 'repertoire')",
            Some(Shelf::Removed) => "removed_on IS NOT NULL",
            None => "removed_on IS NULL",
        };
        let mut query = self.connection.prepare(&format!(
            "SELECT {FACTS}, id, rule IS NULL FROM games WHERE {on_shelf} {} ORDER BY number DESC",
            "AND instr(words, ?) ".repeat(words.len())
        ))?;
        let rows = query.query_map(params_from_iter(words), |row| {
            passes(filter, row)?.then(|| Ok((row.get(7)?, row.get(8)?))).transpose()
        })?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// How many games and how many studies there are, without those that are removed.
    pub(in crate::club) fn counts(&self) -> Result<[usize; 2]> {
        let count = |query: &str| {
            self.connection.query_row(query, [], |row| row.get::<_, u32>(0).map(|it| it as usize))
        };
        let all = count(
            "SELECT (SELECT count(*) FROM games) - count(*) FROM games WHERE removed_on IS NOT NULL",
        )?;
        let studies = count(
            "SELECT count(*) FROM games WHERE kind != 'game' AND kind != 'annotated' AND removed_on IS NULL",
        )?;
        Ok([all.saturating_sub(studies), studies])
    }

    pub(in crate::club) fn listings(&self, ids: &[String]) -> Result<Vec<Listing>> {
        let mut query = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let mut listings = Vec::new();
        for id in ids {
            let mut rows = query.query([id])?;
            let Some(row) = rows.next()? else { continue };
            let text = |name: &str| row.get::<_, String>(name);
            listings.push(Listing {
                id: id.clone(),
                black: text("black")?,
                white: text("white")?,
                title: text("title")?,
                event: text("event")?,
                date: text("date")?,
                status: status_of(&text("result")?),
                is_study: !["game", "annotated"].contains(&text("kind")?.as_str()),
                is_repertoire: text("kind")? == "repertoire",
                is_rule_unknown: row.get::<_, Option<String>>("rule")?.is_none(),
                rule_header: text("rule_header")?,
                board: serde_json::from_str::<StoredBoard>(&text("board")?)?.board(),
                moves: Gomoku::parse_moves(&text("moves")?)?,
                removed_on: row.get("removed_on")?,
            });
        }
        Ok(listings)
    }

    pub(in crate::club) fn forget_removed(&self, today: i64) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE removed_on < ?", [today - DAYS_KEPT])?;
        Ok(())
    }
}
