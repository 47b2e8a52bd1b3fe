//! Finding the games that reach a position.
//!
//! A table of every position would be forty times the list's size, and too slow to sum for an
//! opening. So each game's moves are read once and searched in memory.

use glassbox_core::Game;
use glassbox_core::gomoku::Gomoku;
use glassbox_core::gomoku::study::{GameFilter, GameIndex, MoveScore, PositionQuery};

use super::games::{FACTS, Listing, passes, status_of};
use super::{Database, Result};
use crate::games::gomoku::stored_board::StoredBoard;

/// The games that [`Occurrences`] lists.
const GAMES_LISTED: usize = 20;
/// Nothing else can be read or written while these are.
const ROWS_AT_ONCE: usize = 2_000;

/// The games whose rule is known.
#[derive(Default)]
pub(super) struct Lines {
    index: GameIndex,
    /// Of the last row that was read.
    revision: i64,
    /// The last filter, and for each number whether its game passes, as of a revision.
    filtered: (GameFilter, Vec<bool>, i64),
}

/// The games under one rule that reach a position.
#[derive(Default)]
pub(in crate::club) struct Occurrences {
    pub(in crate::club) count: usize,
    pub(in crate::club) scores: Vec<MoveScore>,
    /// The newest, each with its moves before the position.
    pub(in crate::club) games: Vec<(Listing, usize)>,
}

impl Database {
    /// `None` if there are more games to read first, which the next call goes on with.
    pub(in crate::club) fn find_position(
        &mut self,
        position: &Gomoku,
        filter: &GameFilter,
    ) -> Result<Option<Occurrences>> {
        if self.read_new_lines()? == ROWS_AT_ONCE {
            return Ok(None);
        }
        self.apply_filter(filter)?;
        let passed = &self.positions.filtered.1;
        let is_filtered = !filter.is_empty();
        let wanted = |number: i64| !is_filtered || passed.get(number as usize) == Some(&true);
        let found = self.positions.index.find(&PositionQuery::new(position), wanted);
        let mut query = self.connection.prepare_cached("SELECT id FROM games WHERE number = ?")?;
        let mut games = Vec::new();
        for &(number, moves) in found.games.iter().take(GAMES_LISTED) {
            let ids: Vec<String> =
                query.query_map([number], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
            games.extend(self.listings(&ids)?.into_iter().map(|listing| (listing, moves)));
        }
        Ok(Some(Occurrences { count: found.games.len(), scores: found.scores, games }))
    }

    /// An unchanged filter is asked only about the rows that have changed.
    fn apply_filter(&mut self, filter: &GameFilter) -> Result<()> {
        let (last, passed, revision) = &mut self.positions.filtered;
        let known = std::mem::replace(revision, self.positions.revision);
        let since = if std::mem::replace(last, filter.clone()) == *filter { known } else { 0 };
        if filter.is_empty() {
            return Ok(());
        }
        let mut query = self
            .connection
            .prepare(&format!("SELECT {FACTS}, number FROM games WHERE revision > ?"))?;
        for row in query
            .query_map([since], |row| Ok((row.get::<_, u32>(7)? as usize, passes(filter, row)?)))?
        {
            let (number, has_passed) = row?;
            passed.resize(passed.len().max(number + 1), false);
            passed[number] = has_passed;
        }
        Ok(())
    }

    /// Gives the number of rows that it read.
    fn read_new_lines(&mut self) -> Result<usize> {
        let mut query = self.connection.prepare_cached(
            "SELECT number, revision, removed_on IS NULL AND rule IS NOT NULL AND kind IN ('game', 'annotated'),
            board, moves, result FROM games WHERE revision > ? ORDER BY revision",
        )?;
        let (lines, mut gone) = (&mut self.positions, Vec::new());
        let mut count = 0;
        for row in query.query_map([lines.revision], |row| row.try_into())?.take(ROWS_AT_ONCE) {
            count += 1;
            let (number, revision, counts, board, moves, result): (
                _,
                _,
                bool,
                String,
                String,
                String,
            ) = row?;
            if counts {
                let board = serde_json::from_str::<StoredBoard>(&board)?.board();
                lines.index.insert(
                    number,
                    board,
                    &Gomoku::parse_moves(&moves)?,
                    status_of(&result),
                );
            } else {
                gone.push(number);
            }
            lines.revision = revision;
        }
        gone.sort_unstable();
        lines.index.remove(&gone);
        Ok(count)
    }
}
