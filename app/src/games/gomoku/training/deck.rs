//! The exercises and the games that they come from, as lines added to `gomoku-training.jsonl`.

use std::path::PathBuf;

use glassbox_core::gomoku::training::{Drill, Goal, Schedule};
use glassbox_core::gomoku::{Board, Gomoku, Move, Stone};
use glassbox_core::{Game, Level};
use serde::{Deserialize, Serialize};

use crate::games::gomoku::stored_board::StoredBoard;
use crate::platform::paths::describe_io;
use crate::platform::storage::read_lines;
use crate::ui::services::Services;

/// An exercise. One with a `win_in` asks for the win, and any other for a defence.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) board: StoredBoard,
    /// A right first move.
    pub(super) answer: String,
    pub(super) origin: Origin,
    pub(super) schedule: Schedule,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Game { id: String, move_number: usize, played: String },
    Puzzle,
}

impl Card {
    pub(super) fn of(drill: &Drill, game: &str, today: i64) -> Self {
        debug_assert_eq!(drill.goal == Goal::Win, drill.board.win_in.is_some());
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

    pub(super) fn is_from(&self, game: &str) -> bool {
        matches!(&self.origin, Origin::Game { id, .. } if id == game)
    }
}

/// A game in which to look for the mistakes of some sides.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PlayedGame {
    pub(super) id: String,
    pub(super) board: StoredBoard,
    pub(super) moves: String,
    pub(super) black: bool,
    pub(super) white: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    /// Replaces any earlier card with the same board.
    Card(Card),
    Removed(StoredBoard),
    Game(PlayedGame),
    /// The game with this id has been looked through.
    Searched(String),
}

fn path(services: &Services) -> PathBuf {
    services.storage.path_in_home("gomoku-training.jsonl")
}

fn append(line: &Line, services: &mut Services) {
    services.storage.append_line(path(services), line);
}

/// Today, in days since 1970.
pub(super) fn today(services: &Services) -> i64 {
    (services.today)().duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24
}

/// Notes a game, in which the mistakes of `sides` are looked for when training next opens.
pub(in crate::games::gomoku) fn note_game(
    id: &str,
    board: &Board,
    moves: &[Move],
    sides: &[Stone],
    services: &mut Services,
) {
    if !sides.is_empty() {
        let game = PlayedGame {
            id: id.to_owned(),
            board: StoredBoard::of(board),
            moves: Gomoku::write_moves(moves),
            black: sides.contains(&Stone::Black),
            white: sides.contains(&Stone::White),
        };
        append(&Line::Game(game), services);
    }
}

/// Notes a record from the analysis board. In a game that was played here only people's moves count.
pub(in crate::games::gomoku) fn ask_for_drills(
    id: &str,
    board: &Board,
    moves: &[Move],
    services: &mut Services,
) {
    if !Deck::read(services)
        .games
        .iter()
        .any(|(game, _)| game.id == id && game.moves == Gomoku::write_moves(moves))
    {
        note_game(id, board, moves, &[Stone::Black, Stone::White], services);
    }
}

/// Has a puzzle that was failed come back as an exercise.
pub(in crate::games::gomoku) fn note_failed_puzzle(level: &Level, services: &mut Services) {
    let answer =
        level.solution.as_deref().and_then(|line| Gomoku::split_moves(line).first().copied());
    if let Some((board, answer)) =
        Gomoku::board_in(&level.board).zip(answer).filter(|_| level.moves.is_empty())
    {
        let schedule = Schedule { due: today(services), streak: 0 };
        let card = Card {
            board: StoredBoard::of(board),
            answer: answer.to_owned(),
            origin: Origin::Puzzle,
            schedule,
        };
        append(&Line::Card(card), services);
    }
}

#[derive(Default)]
pub(super) struct Deck {
    /// The one that changed longest ago is first.
    pub(super) cards: Vec<Card>,
    /// Each with whether it has been looked through.
    games: Vec<(PlayedGame, bool)>,
}

impl Deck {
    pub(super) fn read(services: &mut Services) -> Self {
        services.storage.flush();
        let mut deck = Self::default();
        match read_lines(&path(services)) {
            Ok(lines) => {
                for line in lines {
                    deck.apply(line);
                }
            }
            Err(error) => services.notices.alert(tr!("mode-training"), describe_io(&error)),
        }
        deck
    }

    fn apply(&mut self, line: Line) {
        match line {
            Line::Card(card) => {
                self.cards.retain(|old| old.board != card.board);
                self.cards.push(card);
            }
            Line::Removed(board) => self.cards.retain(|old| old.board != board),
            Line::Game(game) => self.games.push((game, false)),
            Line::Searched(id) => {
                if let Some(game) =
                    self.games.iter_mut().rfind(|(game, is_searched)| game.id == id && !is_searched)
                {
                    game.1 = true;
                }
            }
        }
    }

    fn change(&mut self, line: Line, services: &mut Services) {
        append(&line, services);
        self.apply(line);
    }

    pub(super) fn put(&mut self, card: Card, services: &mut Services) {
        self.change(Line::Card(card), services);
    }

    pub(super) fn remove(&mut self, card: &Card, services: &mut Services) {
        self.change(Line::Removed(card.board.clone()), services);
    }

    pub(super) fn mark_searched(&mut self, id: String, services: &mut Services) {
        self.change(Line::Searched(id), services);
    }

    /// Newest first.
    pub(super) fn unsearched(&self) -> impl Iterator<Item = &PlayedGame> {
        self.games.iter().rev().filter(|(_, is_searched)| !is_searched).map(|(game, _)| game)
    }
}
