//! Turning tiles, and when that wins.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::water::{Water, Wetness};
use super::{Board, Goal, Tile};
use crate::fault::{game_over, off_board, starts_won, unreadable_move};
use crate::game::{flagged_pieces, require_none};
use crate::{Cell, Fault, Game, Side, Status};

/// A quarter turn of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The tile.
    pub cell: Cell,
    /// Which way.
    pub clockwise: bool,
}

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.cell, if self.clockwise { '+' } else { '-' })
    }
}

impl FromStr for Turn {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let turn = text.strip_suffix(['+', '-']).and_then(|place| place.split_once(',')).and_then(
            |(x, y)| {
                Some(Self {
                    cell: Cell::new(x.parse().ok()?, y.parse().ok()?),
                    clockwise: text.ends_with('+'),
                })
            },
        );
        turn.ok_or_else(|| unreadable_move(text, "2,3+"))
    }
}

/// How a turn changed the water.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    /// Tiles that became wet, each after the one that feeds it.
    pub wetted: Vec<Cell>,
    /// Tiles that dried.
    pub dried: Vec<Cell>,
}

/// What no move changes. Each list has an entry for every tile, in reading order.
#[derive(Debug, PartialEq)]
pub(super) struct Ground {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) wrap: bool,
    pub(super) goal: Goal,
    /// The sides through which water can leave: no fence, and no edge unless edges wrap.
    pub(super) open: Vec<Tile>,
    pub(super) source: Vec<bool>,
    pub(super) tree: Vec<bool>,
    pub(super) fixed: Vec<bool>,
    /// Whether the goal needs the tile wet.
    pub(super) needed: Vec<bool>,
    needed_count: usize,
    pub(super) cacti: Vec<usize>,
    /// Whether the source or the tree is of the second water. Empty if none is.
    pub(super) second_water: Vec<bool>,
    /// Whether the board has any special piece.
    pub(super) is_special: bool,
}

impl Ground {
    fn new(board: &Board, tiles: &[Tile]) -> Self {
        let (width, height) = board.size();
        let flags = |cells: &[Cell]| {
            let mut flags = vec![false; tiles.len()];
            cells.iter().for_each(|cell| flags[cell.index(width)] = true);
            flags
        };
        let tree = flags(&board.trees);
        let mut needed: Vec<bool> = match board.goal {
            Goal::Trees => tree.clone(),
            Goal::All => tiles.iter().map(|&tile| tile != Tile::BLANK).collect(),
        };
        let cacti: Vec<usize> = board.cacti.iter().map(|cell| cell.index(width)).collect();
        cacti.iter().for_each(|&cactus| needed[cactus] = false);
        let channels =
            |(&needed, tile): (&bool, &Tile)| usize::from(needed) << u8::from(tile.is_double());
        let second_water = match board.second_water.is_empty() {
            true => Vec::new(),
            false => (0..tiles.len())
                .map(|index| board.second_water.contains(&Cell::at_index(index, width)))
                .collect(),
        };
        let open_sides = |index| {
            let Cell { x, y } = Cell::at_index(index, width);
            let inner = [y > 0, x + 1 < width, y + 1 < height, x > 0];
            Side::ALL
                .into_iter()
                .fold(Tile::BLANK, |open, side| open.with(side, board.wrap || inner[side as usize]))
        };
        let mut ground = Self {
            width,
            height,
            wrap: board.wrap,
            goal: board.goal,
            open: (0..tiles.len()).map(open_sides).collect(),
            source: flags(&board.sources),
            tree,
            fixed: flags(&board.fixed),
            needed_count: needed.iter().zip(tiles).map(channels).sum(),
            needed,
            cacti,
            second_water,
            is_special: !Garden::special_pieces(board).is_empty(),
        };
        for (cell, side) in board.fences.iter().map(|fence| fence.place()) {
            let here = cell.index(width);
            if let Some(there) = ground.neighbour(here, side) {
                ground.open[here] = ground.open[here].with(side, false);
                ground.open[there] = ground.open[there].with(side.opposite(), false);
            }
        }
        ground
    }

    /// The water that a source gives or a tree wants.
    pub(super) fn water_of(&self, index: usize) -> Wetness {
        if self.second_water.get(index) == Some(&true) { Wetness::Second } else { Wetness::First }
    }

    /// The tile across `side`, unless a fence or the edge is in the way.
    pub(super) fn neighbour(&self, index: usize, side: Side) -> Option<usize> {
        let (width, count) = (self.width, self.open.len());
        self.open[index].has(side).then(|| match side {
            Side::Up if index < width => index + count - width,
            Side::Up => index - width,
            Side::Down if index + width >= count => index + width - count,
            Side::Down => index + width,
            Side::Right if index % width + 1 == width => index + 1 - width,
            Side::Right => index + 1,
            Side::Left if index.is_multiple_of(width) => index + width - 1,
            Side::Left => index - 1,
        })
    }
}

/// A Garden in play.
#[derive(Clone, Debug)]
pub struct Garden {
    pub(super) ground: Arc<Ground>,
    /// In reading order.
    pub(super) tiles: Vec<Tile>,
    pub(super) water: Water,
}

impl PartialEq for Garden {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles && self.ground == other.ground
    }
}

impl Garden {
    /// The board with its water run, even if it is already won. Nothing may lie off its rows.
    pub(super) fn flooded(board: &Board) -> Self {
        let tiles = board.tiles.concat();
        Self::on(Arc::new(Ground::new(board, &tiles)), tiles)
    }

    /// The board with its water run, to be looked at. Unlike a game, it may be won from the start.
    pub fn watered(board: &Board) -> Result<Self, Fault> {
        require_none(board.layout_problems()).map(|()| Self::flooded(board))
    }

    /// The same garden with its tiles turned to `tiles`.
    pub(super) fn with_tiles(&self, tiles: Vec<Tile>) -> Self {
        Self::on(self.ground.clone(), tiles)
    }

    fn on(ground: Arc<Ground>, tiles: Vec<Tile>) -> Self {
        let mut garden = Self { water: Water::default(), ground, tiles };
        garden.flood();
        garden
    }

    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.ground.width, self.ground.height)
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        (cell.x < self.ground.width && cell.y < self.ground.height)
            .then(|| cell.index(self.ground.width))
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.ground.width)
    }

    /// The tile as it is turned now. Off the board it is blank.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::BLANK, |index| self.tiles[index])
    }

    /// How many of the channels that the goal needs have their water, and how many it needs.
    pub fn progress(&self) -> (usize, usize) {
        (self.water.watered(), self.ground.needed_count)
    }

    /// The fewest turns that make `tiles`: first those of tiles that end dry, and then outwards from the sources.
    pub(super) fn turns_to(&self, tiles: &[Tile]) -> Vec<Turn> {
        let end = self.with_tiles(tiles.to_vec());
        let dry = (0..tiles.len()).filter(|&index| !end.is_wet(end.cell(index)));
        let (mut now, mut turns) = (self.tiles.clone(), Vec::new());
        for index in dry.chain(end.wet_tiles_outwards()) {
            // No tile is more than two turns from any of its shapes.
            for _ in 0..2 {
                if now[index] != tiles[index] {
                    let clockwise = now[index].turned(1) == tiles[index]
                        || now[index].turned(3) != tiles[index];
                    now[index] = now[index].turned(if clockwise { 1 } else { 3 });
                    turns.push(Turn { cell: self.cell(index), clockwise });
                }
            }
        }
        turns
    }
}

impl Game for Garden {
    const NAME: &'static str = "garden";
    const HAS_PAR: bool = true;
    const SPECIAL_PIECES: &[&str] = &["waters", "cactus", "bridge", "bends"];
    type Board = Board;
    type Move = Turn;
    type Effect = Flow;

    fn problems(board: &Board) -> Vec<Fault> {
        let mut problems = board.layout_problems();
        if problems.is_empty() && Self::flooded(board).status() == Status::Won {
            problems.push(starts_won());
        }
        problems
    }

    fn special_pieces(board: &Board) -> Vec<&'static str> {
        // A fold with no early end is vectorised, and most boards have no double tile.
        let doubles: Vec<&Vec<Tile>> = board
            .tiles
            .iter()
            .filter(|row| row.iter().fold(false, |any, it| any | it.is_double()))
            .collect();
        let has = |tiles: &[Tile]| doubles.iter().copied().flatten().any(|it| tiles.contains(it));
        flagged_pieces::<Self>(&[
            !board.second_water.is_empty(),
            !board.cacti.is_empty(),
            has(&[Tile::BRIDGE]),
            has(&Tile::BENDS),
        ])
    }

    fn start(board: &Board) -> Result<Self, Fault> {
        Some(Self::watered(board)?)
            .filter(|garden| garden.status() == Status::Playing)
            .ok_or_else(starts_won)
    }

    fn status(&self) -> Status {
        if self.water.watered() == self.ground.needed_count && self.spill().is_none() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn legal_moves(&self) -> Vec<Turn> {
        let is_playing = self.status() == Status::Playing;
        let turnable =
            (0..self.tiles.len()).filter(move |&index| is_playing && !self.ground.fixed[index]);
        turnable
            .flat_map(|index| {
                [true, false].map(|clockwise| Turn { cell: self.cell(index), clockwise })
            })
            .collect()
    }

    fn play(&mut self, turn: &Turn) -> Result<Option<Flow>, Fault> {
        if self.status() != Status::Playing {
            return Err(game_over(turn));
        }
        let index = self.index(turn.cell).ok_or_else(|| off_board(&turn.cell))?;
        if self.ground.fixed[index] {
            return Err(fault!("fixed-tile", "{turn} turns a fixed tile", turn = turn));
        }
        Ok(Some(self.turn(index, turn.clockwise)))
    }

    fn snapshot(&self) -> Map<String, Value> {
        let wet =
            (0..self.tiles.len()).map(|index| self.cell(index)).filter(|&cell| self.is_wet(cell));
        Map::from_iter([("wet".to_owned(), wet.map(|cell| json!([cell.x, cell.y])).collect())])
    }
}
