//! Making a level of any game.

use serde::{Deserialize, Serialize};

use crate::game::design::compose::check_names;
use crate::{Analysis, Board, Cancel, Fault, Game, Level, garden, gomoku, tilt, triples};

/// What to generate. A game ignores the fields that are another game's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    /// The same recipe gives the same level on every machine.
    pub seed: u64,
    /// From 1 to 5.
    pub difficulty: u8,
    /// Width and height, in place of those that suit the difficulty.
    pub size: Option<(usize, usize)>,
    /// Garden: every channel must be wet.
    pub goal_all: bool,
    /// Garden: the edges wrap around.
    pub wrap: bool,
    /// Trees in Garden, colours in Tilt, kinds of fruit in Triples.
    pub kinds: Option<u8>,
    /// Triples: layers in the heap.
    pub layers: Option<u8>,
    /// Triples: slots in the tray.
    pub tray: Option<u8>,
    /// Triples: the places to deal fruit onto.
    pub layout: Option<triples::Board>,
    /// The game's [special pieces](Game::SPECIAL_PIECES) to build the level around.
    pub pieces: Vec<String>,
}

impl Recipe {
    /// A level of `difficulty`, with everything else left to the generator.
    pub fn new(seed: u64, difficulty: u8) -> Self {
        Self {
            seed,
            difficulty,
            size: None,
            goal_all: false,
            wrap: false,
            kinds: None,
            layers: None,
            tray: None,
            layout: None,
            pieces: Vec::new(),
        }
    }

    /// The daily puzzle of `game`, on a date such as 20270201 that is `weekday` days after a Monday.
    pub fn daily(game: &str, date: u64, weekday: usize) -> Self {
        /// Players' calendars hold the days up to this one as they were first made.
        const LAST_PLAIN_DAY: u64 = 20_270_131;
        const DIFFICULTIES: [u8; 7] = [1, 2, 2, 3, 3, 4, 4];
        if date <= LAST_PLAIN_DAY {
            return Self::new(date, 3);
        }
        let all = Board::empty(game)
            .map_or(&[][..], |board| with_board!(&board, G, _ => G::SPECIAL_PIECES, _ => &[]));
        // The week starts with each piece alone, and ends with pairs.
        let chosen = if weekday < 4 {
            [weekday, weekday]
        } else {
            [[0, 1], [3, 0], [1, 2]][(weekday - 4) % 3]
        };
        let mut pieces: Vec<String> = chosen
            .iter()
            .filter_map(|at| all.get(at.checked_rem(all.len())?))
            .map(|&it| it.to_owned())
            .collect();
        pieces.dedup();
        Self { pieces, ..Self::new(date, DIFFICULTIES[weekday % 7]) }
    }
}

impl From<Recipe> for garden::Options {
    fn from(recipe: Recipe) -> Self {
        let Recipe { seed, difficulty, size, goal_all, wrap, kinds: trees, pieces, .. } = recipe;
        Self { seed, difficulty, size, goal_all, wrap, trees, pieces }
    }
}

impl From<Recipe> for tilt::Options {
    fn from(recipe: Recipe) -> Self {
        let Recipe { seed, difficulty, size, kinds: colours, pieces, .. } = recipe;
        Self { seed, difficulty, size, colours, pieces }
    }
}

impl From<Recipe> for gomoku::Options {
    fn from(recipe: Recipe) -> Self {
        let Recipe { seed, difficulty, size, .. } = recipe;
        Self { seed, difficulty, size }
    }
}

impl From<Recipe> for triples::Options {
    fn from(recipe: Recipe) -> Self {
        let Recipe { seed, difficulty, size, kinds, layers, tray, layout, pieces, .. } = recipe;
        Self { seed, difficulty, size, kinds, layers, tray, layout, pieces }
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
    with_board!(Board::empty(game)?, G, _ => {
    check_names::<G>(&recipe.pieces)?;
    G::generate(&recipe.clone().into(), cancel).map(Level::from)
    }, _ => Err(crate::catalogue::not_a_game()))
}
