//! The exercises, and the games that they come from.

use glassbox_core::gomoku::training::{Drill, Schedule};
use glassbox_core::gomoku::{Board, Gomoku, Move, Stone};
use glassbox_core::{Game, Level};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Database, Result, json};
use crate::games::gomoku::stored_board::StoredBoard;

/// An exercise. One with a `win_in` or a `goal` asks for the win, and any other for a defence.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::club) struct Card {
    pub(in crate::club) board: StoredBoard,
    /// A right first move.
    pub(in crate::club) answer: String,
    pub(in crate::club) origin: Origin,
    pub(in crate::club) schedule: Schedule,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::club) enum Origin {
    Game {
        id: String,
        move_number: usize,
        played: String,
    },
    Puzzle,
    /// A position of the repertoire with this id, whose moves there are the right ones.
    Repertoire(String),
}

impl Card {
    pub(in crate::club) fn of_drill(drill: &Drill, game: &str, today: i64) -> Self {
        Self {
            board: StoredBoard::of(&drill.board),
            answer: drill.answer.to_string(),
            origin: Origin::Game {
                id: game.to_owned(),
                move_number: drill.move_number,
                played: drill.played.to_string(),
            },
            schedule: Schedule { due: today, streak: 0 },
        }
    }

    pub(in crate::club) fn of_puzzle(level: &Level, today: i64) -> Option<Self> {
        let board = Gomoku::board_in(&level.board).filter(|_| level.moves.is_empty())?;
        Some(Self {
            board: StoredBoard::of(board),
            answer: (*Gomoku::split_moves(level.solution.as_deref()?).first()?).to_owned(),
            origin: Origin::Puzzle,
            schedule: Schedule { due: today, streak: 0 },
        })
    }

    /// The id of its repertoire, if it has one.
    pub(in crate::club) fn study(&self) -> Option<&str> {
        if let Origin::Repertoire(id) = &self.origin { Some(id) } else { None }
    }

    pub(in crate::club) fn is_from(&self, game: &str) -> bool {
        matches!(&self.origin, Origin::Game { id, .. } if id == game)
    }
}

/// A game in which to look for the mistakes of some sides.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::club) struct PlayedGame {
    pub(in crate::club) id: String,
    pub(in crate::club) board: StoredBoard,
    pub(in crate::club) moves: String,
    pub(in crate::club) black: bool,
    pub(in crate::club) white: bool,
}

impl PlayedGame {
    pub(in crate::club) fn new(id: &str, board: &Board, moves: &[Move], sides: &[Stone]) -> Self {
        Self {
            id: id.to_owned(),
            board: StoredBoard::of(board),
            moves: Gomoku::write_moves(moves),
            black: sides.contains(&Stone::Black),
            white: sides.contains(&Stone::White),
        }
    }
}

/// The first four are also the lines of `gomoku-training.jsonl`, which the migration reads.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::club) enum DeckChange {
    /// Replaces any card with the same board.
    Card(Card),
    Removed(StoredBoard),
    /// A game that is known already keeps its sides, so only people's moves count in one played here.
    Game(PlayedGame),
    /// The newest waiting game with this id has been looked through.
    Searched(String),
    /// Adds a card, unless its board has one.
    Found(Card),
}

#[derive(Default)]
pub(in crate::club) struct Deck {
    /// The one that changed longest ago is first.
    pub(in crate::club) cards: Vec<Card>,
    /// The games that have not been looked through, the newest last.
    pub(in crate::club) waiting: Vec<PlayedGame>,
}

impl Deck {
    pub(in crate::club) fn apply(&mut self, change: DeckChange) {
        match change {
            DeckChange::Card(card) => {
                self.cards.retain(|old| old.board != card.board);
                self.cards.push(card);
            }
            DeckChange::Found(card) if self.cards.iter().any(|old| old.board == card.board) => {}
            DeckChange::Found(card) => self.cards.push(card),
            DeckChange::Removed(board) => self.cards.retain(|old| old.board != board),
            DeckChange::Game(game) => self.waiting.push(game),
            DeckChange::Searched(id) => {
                if let Some(index) = self.waiting.iter().rposition(|game| game.id == id) {
                    self.waiting.remove(index);
                }
            }
        }
    }
}

impl Database {
    pub(in crate::club) fn deck(&self) -> Result<Deck> {
        Ok(Deck {
            cards: self.values("SELECT card FROM cards ORDER BY number")?,
            waiting: self
                .values("SELECT game FROM training_games WHERE NOT is_searched ORDER BY number")?,
        })
    }

    fn values<T: DeserializeOwned>(&self, query: &str) -> Result<Vec<T>> {
        let mut query = self.connection.prepare(query)?;
        let texts = query.query_map([], |row| row.get::<_, String>(0))?;
        texts.map(|text| Ok(serde_json::from_str(&text?)?)).collect()
    }

    pub(super) fn change_deck(&self, change: &DeckChange) -> Result<()> {
        let connection = &self.connection;
        match change {
            DeckChange::Card(card) => connection.execute(
                "REPLACE INTO cards (board, card) VALUES (?, ?)",
                [json(&card.board), json(card)],
            ),
            DeckChange::Found(card) => connection.execute(
                "INSERT OR IGNORE INTO cards (board, card) VALUES (?, ?)",
                [json(&card.board), json(card)],
            ),
            DeckChange::Removed(board) => {
                connection.execute("DELETE FROM cards WHERE board = ?", [json(board)])
            }
            DeckChange::Game(game) => connection.execute(
                "INSERT OR IGNORE INTO training_games (id, moves, game) VALUES (?, ?, ?)",
                [&game.id, &game.moves, &json(game)],
            ),
            DeckChange::Searched(id) => connection.execute(
                "UPDATE training_games SET is_searched = TRUE WHERE number =
                    (SELECT max(number) FROM training_games WHERE id = ? AND NOT is_searched)",
                [id],
            ),
        }?;
        Ok(())
    }
}
