//! The trees in which positions are looked up: the studies, and the games that have notes.

use std::collections::HashMap;
use std::sync::Arc;

use glassbox_core::gomoku::record::GameRecord;

use super::{Database, Result};

/// A collection can have a comment on each move of each game, which would not fit in memory.
const ANNOTATED_GAMES: usize = 2_000;

/// A study or an annotated game.
#[derive(Clone)]
pub(in crate::club) struct Study {
    pub(in crate::club) id: String,
    /// Its title, or else the name of its file.
    pub(in crate::club) name: String,
    pub(in crate::club) record: Arc<GameRecord>,
}

/// The records that have been read, by their ids, each with its revision.
pub(super) type Trees = HashMap<String, (i64, Arc<GameRecord>)>;

impl Database {
    /// Every tree but the one with the id `skipped`, the one that changed last first.
    pub(in crate::club) fn trees(&mut self, skipped: &str) -> Result<Vec<Study>> {
        let mut trees = self.read_trees("kind IN ('study', 'repertoire')", usize::MAX, skipped)?;
        trees.extend(self.read_trees("kind = 'annotated'", ANNOTATED_GAMES, skipped)?);
        self.trees = trees.iter().filter_map(|tree| self.trees.remove_entry(&tree.id)).collect();
        Ok(trees)
    }

    pub(in crate::club) fn repertoires(&mut self) -> Result<Vec<Study>> {
        self.read_trees("kind = 'repertoire'", usize::MAX, "")
    }

    fn read_trees(&mut self, kinds: &str, most: usize, skipped: &str) -> Result<Vec<Study>> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT id, revision, title FROM games INDEXED BY trees
            WHERE kind != 'game' AND {kinds} AND removed_on IS NULL AND rule IS NOT NULL AND id != ? ORDER BY revision DESC"
        ))?;
        let mut trees = Vec::new();
        for row in query.query_map([skipped], |row| row.try_into())?.take(most) {
            let (id, revision, name): (String, i64, String) = row?;
            let record = match self.trees.get(&id) {
                Some((known, record)) if *known == revision => record.clone(),
                _ => Arc::new(self.record(&id)?.unwrap_or_default()),
            };
            self.trees.insert(id.clone(), (revision, record.clone()));
            trees.push(Study { id, name, record });
        }
        Ok(trees)
    }
}
