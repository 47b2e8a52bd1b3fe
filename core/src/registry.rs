//! The types that stand for any game, made from the list of games in `lib.rs`.

use crate::recording::Lesson;
use crate::syntax::Fields;
use crate::{Analysis, Cancel, Fault, Game, Level, Recipe, garden, gomoku, tilt, triples};

macro_rules! register {
    (; $($game:ident $module:ident),*) => {
        /// A board of any game. It is a draft: see [`Board::problems`].
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each variant is named after its game")]
        pub enum Board {
            $($game(crate::$module::Board)),*
        }

        /// The games' names, in the order in which they are shown.
        pub const GAMES: &[&str] = &[$(crate::$module::$game::NAME),*];

        pub(crate) const LESSONS: &[&[Lesson]] = &[$(crate::$module::lessons::ALL),*];

        fn empty_boards() -> impl Iterator<Item = Board> {
            [$(Board::$game(Default::default())),*].into_iter()
        }
    };
}
with_games!(register);

/// Evaluates `$body` with `$game` as the type of `$board`'s game and `$inner` as its own board.
macro_rules! with_board {
    ($board:expr, $game:ident, $inner:pat => $body:expr) => {
        with_games!(with_board @arms $board, $game, $inner, $body)
    };
    (@arms $board:expr, $game:ident, $inner:pat, $body:expr; $($variant:ident $module:ident),*) => {
        match $board {
            $($crate::Board::$variant($inner) => {
                #[allow(dead_code, reason = "some bodies need only the board")]
                type $game = $crate::$module::$variant;
                $body
            })*
        }
    };
}

/// What a lesson shows on one part of a board: a cell in reading order, or a Triples tile by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "not part of the documented interface")]
pub enum Piece {
    /// `ways` is how many ways the tile may still be turned, where that is being worked out.
    Channel {
        tile: garden::Tile,
        wet: bool,
        ways: Option<u8>,
    },
    Square(tilt::Square),
    Point(Option<gomoku::Stone>),
    Fruit {
        kind: u8,
        place: triples::Place,
        free: bool,
    },
}

impl Board {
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
        with_board!(Self::empty(game)?, G, _ => <G as Game>::Board::read(fields).map(Into::into))
    }

    pub(crate) fn write(&self) -> Fields {
        with_board!(self, G, board => board.write())
    }

    /// The name of the board's game.
    pub fn game(&self) -> &'static str {
        with_board!(self, G, _ => G::NAME)
    }

    /// Every rule that the board breaks. A board with none can be played.
    pub fn problems(&self) -> Vec<Fault> {
        with_board!(self, G, board => G::problems(board))
    }
}

/// Makes a level of the game called `game`: see [`Analysis::generate`].
///
/// ```
/// use glassbox_core::{Cancel, Recipe, Status};
///
/// let level = glassbox_core::generate("garden", &Recipe::new(7, 2), &Cancel::default())?;
/// let solution = level.solution.as_deref().ok_or("no solution")?;
/// assert_eq!(level.replay(solution, 0)?.status, Status::Won);
///
/// let shared = glassbox_core::open(level.share_line().as_bytes(), &Default::default())?;
/// assert_eq!(shared.pack.levels, [level]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(game: &str, recipe: &Recipe, cancel: &Cancel) -> Result<Level, Fault> {
    with_board!(Board::empty(game)?, G, _ => G::generate(recipe, cancel))
}
