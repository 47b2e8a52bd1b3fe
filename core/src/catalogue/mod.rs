//! The only place that names all four games: boards and levels of any game, and all that works on them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::recording::{AnyBoard, Lesson, Lessons};
use crate::syntax::Fields;
use crate::{Analysis, Fault, Game};

/// The registry of games: it hands `$receiver` each game's type and module, in the order shown.
#[macro_export]
macro_rules! with_games {
    ($receiver:ident $($arguments:tt)*) => {
        $receiver! { $($arguments)*; Garden garden, Tilt tilt, Gomoku gomoku, Triples triples }
    };
}

macro_rules! register {
    (; $($game:ident $module:ident),*) => {
        /// A board of any game. It is a draft: see [`Board::problems`].
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "each variant is named after its game")]
        pub enum Board {
            $($game(crate::$module::Board),)*
            /// A graph or a grid, which is for lessons and cannot be played.
            Graph(crate::graph::Board),
        }

        $(
            impl From<crate::$module::Board> for Board {
                fn from(board: crate::$module::Board) -> Self {
                    Self::$game(board)
                }
            }

            impl crate::$module::$game {
                /// This game's board inside `board`, if it is one.
                pub fn board_in(board: &Board) -> Option<&crate::$module::Board> {
                    if let Board::$game(board) = board { Some(board) } else { None }
                }
            }

            impl Catalogued for crate::$module::$game {
                fn board_in(board: &Board) -> Option<&Self::Board> {
                    Self::board_in(board)
                }
            }
        )*

        /// The games' names, in the order in which they are shown.
        pub const GAMES: &[&str] = &[$(crate::$module::$game::NAME),*];

        pub(crate) const LESSONS: &[&[Lesson]] = &[$(crate::$module::$game::LESSONS),*];

        fn empty_boards() -> impl Iterator<Item = Board> {
            [$(Board::$game(Default::default()),)* Board::Graph(Default::default())].into_iter()
        }
    };
}
with_games!(register);

/// Evaluates `$body` with `$game` as the type of `$board`'s game and `$inner` as its own board, or
/// `$other` if that is a graph.
macro_rules! with_board {
    ($board:expr, $game:ident, $inner:pat => $body:expr, $graph:pat => $other:expr) => {
        with_games!(with_board @arms $board, $game, $inner, $body, $graph, $other)
    };
    (@arms $board:expr, $game:ident, $inner:pat, $body:expr, $graph:pat, $other:expr;
        $($variant:ident $module:ident),*) => {
        match $board {
            $($crate::Board::$variant($inner) => {
                #[allow(dead_code, reason = "some bodies need only the board")]
                type $game = $crate::$module::$variant;
                $body
            })*
            $crate::Board::Graph($graph) => $other,
        }
    };
}

pub(crate) fn not_a_game() -> Fault {
    fault!("not-a-game", "it is a graph or a grid, which is for lessons and cannot be played")
}

impl From<crate::graph::Board> for Board {
    fn from(board: crate::graph::Board) -> Self {
        Self::Graph(board)
    }
}

// These come after the macros, which they use.
pub mod design;
pub(crate) mod generate;
pub(crate) mod import;
pub mod lesson;
pub(crate) mod pack;
pub mod records;
mod serialise;
pub mod sharing;

/// A game whose boards a [`Board`] can hold, for code that works on levels of any one game.
pub trait Catalogued:
    Analysis<Board: Into<Board> + Serialize + DeserializeOwned, Move: Serialize + DeserializeOwned>
{
    /// This game's board inside `board`, if it is one.
    fn board_in(board: &Board) -> Option<&Self::Board>;
}

impl Board {
    /// The names of the [special pieces](Game::SPECIAL_PIECES) that it has.
    pub fn special_pieces(&self) -> Vec<&'static str> {
        with_board!(self, G, board => G::special_pieces(board), _ => Vec::new())
    }

    /// An empty draft of the game called `name`, in any letter case.
    pub(crate) fn empty(name: &str) -> Result<Self, Fault> {
        empty_boards().find(|board| board.game().eq_ignore_ascii_case(name.trim())).ok_or_else(
            || {
                fault!(
                    "unknown-game",
                    "there is no game called “{name}”; the games are {games}",
                    name = crate::fault::excerpt(name),
                    games = GAMES.join(", ")
                )
            },
        )
    }

    pub(crate) fn read(game: &str, fields: Fields) -> Result<Self, Fault> {
        with_board!(Self::empty(game)?, G, _ => <G as Game>::Board::read(fields).map(Into::into), _ => crate::graph::Board::read(fields).map(Into::into))
    }

    fn from_any(board: AnyBoard) -> Option<Self> {
        empty_boards().find_map(|empty| {
            with_board!(empty, G, _ => board.downcast_ref::<<G as Game>::Board>().cloned().map(Into::into), _ => board.downcast_ref().cloned().map(Self::Graph))
        })
    }

    pub(crate) fn write(&self) -> Fields {
        with_board!(self, G, board => board.write(), graph => graph.write())
    }

    /// The graph or the grid that it is, if it is no game's.
    pub fn graph(&self) -> Option<&crate::graph::Board> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    /// The name of the board's game.
    pub fn game(&self) -> &'static str {
        with_board!(self, G, _ => G::NAME, _ => crate::graph::NAME)
    }

    /// Every rule that the board breaks. A board with none can be played.
    pub fn problems(&self) -> Vec<Fault> {
        with_board!(self, G, board => G::problems(board), graph => graph.problems())
    }
}
