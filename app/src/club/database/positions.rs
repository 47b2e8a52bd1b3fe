//! Finding the games that reach a position.
//!
//! A table of every position would be forty times the list's size, and too slow to sum for an
//! opening. So each game's moves are read once and searched in memory.

use std::collections::BTreeMap;
use std::ops::Range;

use glassbox_core::gomoku::explorer::{MoveScore, PositionQuery, score_moves};
use glassbox_core::gomoku::{Board, Gomoku, Move};
use glassbox_core::{Game, Status};

use super::games::{Listing, status_of};
use super::{Database, Result};
use crate::games::gomoku::stored_board::StoredBoard;

/// The games that [`Occurrences`] lists.
const GAMES_LISTED: usize = 20;

/// A search reads every one of these, so each is small and its moves lie next to its neighbours'.
struct Line {
    /// An index into [`Lines::boards`].
    board: u32,
    /// A range of [`Lines::moves`].
    moves: Range<u32>,
    status: Status,
}

/// The games whose rule is known, by their numbers.
#[derive(Default)]
pub(super) struct Lines {
    games: BTreeMap<i64, Line>,
    boards: Vec<Board>,
    /// Each board's index, by its stored text.
    board_indexes: BTreeMap<String, u32>,
    moves: Vec<Move>,
    /// Of the last row that was read.
    revision: i64,
}

/// The games under one rule that reach a position.
#[derive(Default)]
pub(in crate::club) struct Occurrences {
    pub(in crate::club) count: usize,
    pub(in crate::club) scores: Vec<MoveScore>,
    /// The newest, each with its moves before the position.
    pub(in crate::club) games: Vec<(Listing, usize)>,
}

impl Lines {
    fn insert(&mut self, number: i64, board: String, moves: &str, status: Status) -> Result<()> {
        let board = match self.board_indexes.get(&board) {
            Some(&index) => index,
            None => {
                self.boards.push(serde_json::from_str::<StoredBoard>(&board)?.board());
                *self.board_indexes.entry(board).or_insert(self.boards.len() as u32 - 1)
            }
        };
        let start = self.moves.len() as u32;
        self.moves.extend(Gomoku::parse_moves(moves)?);
        self.games.insert(number, Line { board, moves: start..self.moves.len() as u32, status });
        Ok(())
    }
}

impl Database {
    pub(in crate::club) fn find_position(&mut self, position: &Gomoku) -> Result<Occurrences> {
        self.read_new_lines()?;
        let query = PositionQuery::new(position);
        let (lines, rule) = (&self.positions, position.rule());
        let search = |(&number, line): (&i64, &Line)| {
            let board = Some(&lines.boards[line.board as usize]).filter(|it| it.rule == rule)?;
            let moves = &lines.moves[line.moves.start as usize..line.moves.end as usize];
            Some((number, line.status, query.find_in(board, moves)?))
        };
        let found: Vec<_> = lines.games.iter().rev().filter_map(search).collect();
        let mut games = Vec::new();
        for &(number, _, at) in found.iter().take(GAMES_LISTED) {
            let mut query = self.connection.prepare("SELECT id FROM games WHERE number = ?")?;
            let ids: Vec<String> =
                query.query_map([number], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
            games.extend(self.listings(&ids)?.into_iter().map(|listing| (listing, at.moves)));
        }
        let scores =
            score_moves(found.iter().filter_map(|&(_, status, at)| Some((at.next?, status))));
        Ok(Occurrences { count: found.len(), scores, games })
    }

    fn read_new_lines(&mut self) -> Result<()> {
        let mut query = self.connection.prepare(
            "SELECT number, revision, removed_on IS NULL AND rule IS NOT NULL, board, moves, result
                FROM games WHERE revision > ? ORDER BY revision",
        )?;
        for row in query.query_map([self.positions.revision], |row| row.try_into())? {
            let (number, revision, counts, board, moves, result): (
                _,
                _,
                bool,
                String,
                String,
                String,
            ) = row?;
            if counts {
                self.positions.insert(number, board, &moves, status_of(&result))?;
            } else {
                self.positions.games.remove(&number);
            }
            self.positions.revision = revision;
        }
        Ok(())
    }
}
