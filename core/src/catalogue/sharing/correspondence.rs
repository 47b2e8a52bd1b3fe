//! Gomoku by correspondence: each move is sent as the whole game so far.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::gomoku::{Board, Gomoku, Move};
use crate::{Fault, Game, Level, Pack};

const FIELD: &str = "correspondence";

/// What makes a Gomoku level one player's copy of a game by correspondence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correspondence {
    /// The same in both players' copies.
    pub id: String,
    /// The other player's name. May be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub opponent: String,
    /// Whether this player made the last move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waiting: bool,
}

impl Correspondence {
    /// The pack of a new game, for the player who moves first.
    pub fn start(id: String) -> Pack {
        Self { id, opponent: String::new(), waiting: false }.pack(Level::new(Board::default()))
    }

    /// Its part of `level`, if that is such a game.
    pub fn of(level: &Level) -> Option<Self> {
        Gomoku::board_in(&level.board).filter(|board| !board.is_puzzle())?;
        Self::deserialize(level.extra.get(FIELD)?).ok()
    }

    /// Makes `level` a copy of this game.
    pub fn write(&self, level: &mut Level) {
        level.extra.insert(FIELD.to_owned(), json!(self));
    }

    /// The id of both players' packs.
    pub fn pack_id(&self) -> String {
        format!("correspondence-{}", self.id)
    }

    /// The pack that holds `game` as this copy.
    pub fn pack(&self, mut game: Level) -> Pack {
        self.write(&mut game);
        Pack { id: Some(self.pack_id()), ..Pack::of(vec![game]) }
    }

    /// What to send to the other player, from the player called `name`.
    pub fn letter(&self, game: &Level, name: &str) -> Pack {
        let theirs = Self { id: self.id.clone(), opponent: name.trim().to_owned(), waiting: false };
        theirs.pack(game.for_players())
    }

    /// Whether the game that was `received` is news to the player who has `stored`. It is refused
    /// unless it is that game as it once stood, or with the one move that the player waits for.
    pub fn is_news(stored: Option<&Level>, received: &Level) -> Result<bool, Fault> {
        received.replay("", 0)?;
        let Some((own, stored)) = stored.and_then(|it| Some((Self::of(it)?, it))) else {
            return Ok(true);
        };
        let (known, told): (Vec<Move>, _) =
            (Gomoku::parse_moves(&stored.moves)?, Gomoku::parse_moves(&received.moves)?);
        let shared = known.iter().zip(&told).take_while(|(one, other)| one == other).count();
        if received.board != stored.board {
            Err(fault!(
                "changed-board",
                "its board or its rule is not that of the game that you have"
            ))
        } else if shared == told.len() {
            Ok(false)
        } else if shared < known.len() {
            Err(fault!(
                "changed-history",
                "its move {number} is {told}, but in the game that you have it is {known}",
                number = shared + 1,
                told = told[shared],
                known = known[shared]
            ))
        } else if told.len() > known.len() + usize::from(own.waiting) {
            Err(fault!("moved-for-you", "it holds a move of yours that you did not make here"))
        } else {
            Ok(true)
        }
    }
}
