//! Turning tiles, and where the water goes.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Board, Goal, Tile};
use crate::fault::{game_over, off_board, starts_won, unreadable_move};
use crate::game::require_none;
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
        let needed: Vec<bool> = match board.goal {
            Goal::Trees => tree.clone(),
            Goal::All => tiles.iter().map(|&tile| tile != Tile::BLANK).collect(),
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
            needed_count: needed.iter().filter(|&&needed| needed).count(),
            needed,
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

/// Wet tiles form trees rooted at the sources, so a turn re-floods only what hung from its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Water {
    Dry,
    Spring,
    From(Side),
}

/// A Garden in play.
#[derive(Clone, Debug)]
pub struct Garden {
    pub(super) ground: Arc<Ground>,
    /// In reading order.
    pub(super) tiles: Vec<Tile>,
    water: Vec<Water>,
    watered: usize,
}

impl PartialEq for Garden {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles && self.ground == other.ground
    }
}

impl Garden {
    /// The board with its water run, even if it is already won. It must have no layout problems.
    pub(super) fn flooded(board: &Board) -> Self {
        let tiles = board.tiles.concat();
        let ground = Arc::new(Ground::new(board, &tiles));
        let springs: Vec<usize> = (0..tiles.len()).filter(|&index| ground.source[index]).collect();
        let mut garden = Self { water: vec![Water::Dry; tiles.len()], ground, tiles, watered: 0 };
        springs.iter().for_each(|&index| garden.set_water(index, Water::Spring));
        garden.spread(springs);
        garden
    }

    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.ground.width, self.ground.height)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.x < self.ground.width && cell.y < self.ground.height)
            .then(|| cell.index(self.ground.width))
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.ground.width)
    }

    /// The tile as it is turned now. Off the board it is blank.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::BLANK, |index| self.tiles[index])
    }

    /// Whether a chain of channels joins the tile to a source.
    pub fn is_wet(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.water[index] != Water::Dry)
    }

    /// The side by which water reaches a wet tile that is not a source, and the tile that it comes from.
    pub fn fed_from(&self, cell: Cell) -> Option<(Side, Cell)> {
        let index = self.index(cell)?;
        let Water::From(side) = self.water[index] else { return None };
        Some((side, self.cell(self.ground.neighbour(index, side)?)))
    }

    /// How many of the tiles that the goal needs are wet, and how many it needs.
    pub fn progress(&self) -> (usize, usize) {
        (self.watered, self.ground.needed_count)
    }

    fn set_water(&mut self, index: usize, water: Water) {
        if self.ground.needed[index] {
            self.watered += usize::from(water != Water::Dry);
            self.watered -= usize::from(self.water[index] != Water::Dry);
        }
        self.water[index] = water;
    }

    /// The neighbour whose channel meets this tile's at `side`.
    fn joined(&self, index: usize, side: Side) -> Option<usize> {
        let next = self.tiles[index].has(side).then(|| self.ground.neighbour(index, side))??;
        self.tiles[next].has(side.opposite()).then_some(next)
    }

    /// Floods outwards from the wet tiles in `reached`, and returns them with all that it wets.
    fn spread(&mut self, mut reached: Vec<usize>) -> Vec<usize> {
        let mut done = 0;
        while let Some(&index) = reached.get(done) {
            for side in Side::ALL {
                if let Some(next) =
                    self.joined(index, side).filter(|&next| self.water[next] == Water::Dry)
                {
                    self.set_water(next, Water::From(side.opposite()));
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached
    }

    /// Dries a wet tile and all that it feeds, and returns them.
    fn drain(&mut self, first: usize) -> Vec<usize> {
        let mut drained = vec![first];
        let mut done = 0;
        while let Some(&index) = drained.get(done) {
            self.set_water(index, Water::Dry);
            let fed = |side: Side| {
                self.joined(index, side)
                    .filter(|&next| self.water[next] == Water::From(side.opposite()))
            };
            drained.extend(Side::ALL.into_iter().filter_map(fed));
            done += 1;
        }
        drained
    }

    fn turn(&mut self, index: usize, clockwise: bool) -> Flow {
        let mut was_wet =
            if self.water[index] == Water::Dry { Vec::new() } else { self.drain(index) };
        self.tiles[index] = self.tiles[index].turned(if clockwise { 1 } else { 3 });
        let mut reached = Vec::new();
        for &tile in [index].iter().chain(was_wet.iter().skip(1)) {
            let feeds = |&side: &Side| {
                self.joined(tile, side).is_some_and(|next| self.water[next] != Water::Dry)
            };
            let water = if self.ground.source[tile] {
                Some(Water::Spring)
            } else {
                Side::ALL.into_iter().find(feeds).map(Water::From)
            };
            if let Some(water) = water {
                self.set_water(tile, water);
                reached.push(tile);
            }
        }
        was_wet.sort_unstable();
        let wetted =
            self.spread(reached).into_iter().filter(|tile| was_wet.binary_search(tile).is_err());
        let dried = was_wet.iter().filter(|&&tile| self.water[tile] == Water::Dry);
        Flow {
            wetted: wetted.map(|tile| self.cell(tile)).collect(),
            dried: dried.map(|&tile| self.cell(tile)).collect(),
        }
    }
}

impl Game for Garden {
    const NAME: &'static str = "garden";
    const HAS_PAR: bool = true;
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

    fn start(board: &Board) -> Result<Self, Fault> {
        require_none(board.layout_problems())?;
        Some(Self::flooded(board))
            .filter(|garden| garden.status() == Status::Playing)
            .ok_or_else(starts_won)
    }

    fn status(&self) -> Status {
        if self.watered == self.ground.needed_count { Status::Won } else { Status::Playing }
    }

    fn legal_moves(&self) -> Vec<Turn> {
        let turnable = (0..self.tiles.len())
            .filter(|&index| self.status() == Status::Playing && !self.ground.fixed[index]);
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
