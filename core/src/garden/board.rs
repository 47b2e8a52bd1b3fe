//! A Garden as drawn and stored.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::tile::{SYMBOLS, Tile};
use crate::fault::off_board;
use crate::syntax::Fields;
use crate::{Cell, Fault, Side, Spot, grid, limits};

/// What must be wet to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Every tree.
    #[default]
    Trees,
    /// Every tile that has a channel.
    All,
}

/// A fence, named by the tile to its west or north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fence {
    /// Along the tile's east side.
    East(Cell),
    /// Along the tile's south side.
    South(Cell),
}

impl Fence {
    /// The tile that names the fence, and the side of it that the fence is on.
    pub const fn place(self) -> (Cell, Side) {
        match self {
            Self::East(cell) => (cell, Side::Right),
            Self::South(cell) => (cell, Side::Down),
        }
    }
}

/// A Garden as drawn. It may break the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// Rows from the top.
    pub tiles: Vec<Vec<Tile>>,
    /// Where water comes from.
    pub sources: Vec<Cell>,
    /// What needs water.
    pub trees: Vec<Cell>,
    /// The sources that give the second water, and the trees that want it.
    pub second_water: BTreeSet<Cell>,
    /// What must stay dry.
    pub cacti: Vec<Cell>,
    /// Tiles that do not turn.
    pub fixed: Vec<Cell>,
    /// Where water cannot cross.
    pub fences: Vec<Fence>,
    /// Whether water that leaves one edge comes in at the other.
    pub wrap: bool,
    /// What must be wet to win.
    pub goal: Goal,
    pub(crate) extra: Map<String, Value>,
}

impl Board {
    /// The width of the longest row, and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        grid::extent(&self.tiles)
    }

    pub(crate) fn read(mut fields: Fields) -> Result<Self, Fault> {
        let tiles = fields.need_rows("tiles", SYMBOLS, limits::GARDEN_SIDE, Tile::of_symbol)?;
        let mut second_water = BTreeSet::new();
        let mut with_water = |name| -> Result<Vec<Cell>, Fault> {
            let read = |place: Vec<usize>| match place[..] {
                [x, y] | [x, y, 1] => Some((Cell::new(x, y), false)),
                [x, y, 2] => Some((Cell::new(x, y), true)),
                _ => None,
            };
            let places = fields.take_list(name, read)?.unwrap_or_default();
            second_water
                .extend(places.iter().filter(|(_, is_second)| *is_second).map(|(cell, _)| *cell));
            Ok(places.into_iter().map(|(cell, _)| cell).collect())
        };
        let (sources, trees) = (with_water("sources")?, with_water("trees")?);
        let mut cells = |name| {
            fields.take_list(name, |(x, y)| Some(Cell::new(x, y))).map(Option::unwrap_or_default)
        };
        let (cacti, fixed) = (cells("cacti")?, cells("fixed")?);
        let fences =
            fields.take_list("fences", |(x, y, side): (usize, usize, String)| {
                match side.to_lowercase().as_str() {
                    "east" => Some(Fence::East(Cell::new(x, y))),
                    "south" => Some(Fence::South(Cell::new(x, y))),
                    _ => None,
                }
            })?;
        Ok(Self {
            tiles,
            sources,
            trees,
            second_water,
            cacti,
            fixed,
            fences: fences.unwrap_or_default(),
            wrap: fields.take("wrap")?.unwrap_or_default(),
            goal: fields
                .take_choice("goal", &[("trees", Goal::Trees), ("all", Goal::All)])?
                .unwrap_or_default(),
            extra: fields.into_map(),
        })
    }

    pub(crate) fn write(&self) -> Fields {
        let mut fields = Fields::default();
        let rows =
            self.tiles.iter().map(|row| row.iter().map(|tile| tile.symbol()).collect::<String>());
        fields.put("tiles", rows.collect::<Vec<_>>());
        for (name, cells) in [("sources", &self.sources), ("trees", &self.trees)] {
            let place = |cell: &Cell| match self.second_water.contains(cell) {
                true => json!([cell.x, cell.y, 2]),
                false => json!([cell.x, cell.y]),
            };
            fields.put_list(name, cells.iter().map(place));
        }
        for (name, cells) in [("cacti", &self.cacti), ("fixed", &self.fixed)] {
            fields.put_list(name, cells.iter().map(|cell| json!([cell.x, cell.y])));
        }
        let fences = self.fences.iter().map(|fence| match fence {
            Fence::East(cell) => json!([cell.x, cell.y, "east"]),
            Fence::South(cell) => json!([cell.x, cell.y, "south"]),
        });
        fields.put_list("fences", fences);
        fields.put_some("wrap", self.wrap.then_some(true));
        fields.put_some("goal", (self.goal == Goal::All).then_some("all"));
        fields.put_extra(&self.extra);
        fields
    }

    /// Each tile and its place, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let rows = self.tiles.iter().enumerate();
        rows.flat_map(|(y, row)| {
            row.iter().enumerate().map(move |(x, &tile)| (Cell::new(x, y), tile))
        })
    }

    /// The tile in `cell`. A draft may have ragged rows, and off them it is blank.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell.y).and_then(|row| row.get(cell.x)).copied().unwrap_or_default()
    }

    fn piece_problems(&self) -> Vec<Fault> {
        let standing: BTreeSet<Cell> = self.sources.iter().chain(&self.trees).copied().collect();
        let mut problems = Vec::new();
        for &cell in standing.iter().chain(&self.cacti).filter(|&&cell| self.tile(cell).is_double())
        {
            let fault = fault!(
                "on-two-channels",
                "{cell} has two channels, so no well, tree or cactus can stand there",
                cell = cell
            );
            problems.push(fault.marking([Spot::Cell(cell)]));
        }
        for &cell in self.cacti.iter().filter(|cell| standing.contains(cell)) {
            let fault = fault!(
                "cactus-shares-tile",
                "{cell} holds a cactus, and a well or a tree too",
                cell = cell
            );
            problems.push(fault.marking([Spot::Cell(cell)]));
        }
        let is_given = [false, true]
            .map(|second| self.sources.iter().any(|it| self.second_water.contains(it) == second));
        let lacks_water = |tree: &&Cell| {
            !self.sources.is_empty() && !is_given[usize::from(self.second_water.contains(tree))]
        };
        for &cell in self.trees.iter().filter(lacks_water) {
            let fault = fault!(
                "water-without-source",
                "no well gives the water that the tree at {cell} wants",
                cell = cell
            );
            problems.push(fault.marking([Spot::Cell(cell)]));
        }
        problems
    }

    /// Every problem that shows without running the water.
    pub(super) fn layout_problems(&self) -> Vec<Fault> {
        let mut problems = limits::shape_problems(&self.tiles, limits::GARDEN_SIDE);
        let (width, height) = self.size();
        let fenced = self.fences.iter().map(|fence| fence.place().0);
        let placed = self
            .sources
            .iter()
            .chain(&self.trees)
            .chain(&self.cacti)
            .chain(&self.fixed)
            .copied()
            .chain(fenced);
        problems.extend(
            placed.filter(|cell| cell.x >= width || cell.y >= height).map(|cell| off_board(&cell)),
        );
        if self.sources.is_empty() {
            problems.push(fault!("no-source", "there is no well"));
        }
        let sources: BTreeSet<&Cell> = self.sources.iter().collect();
        problems.extend(self.trees.iter().filter(|tree| sources.contains(tree)).map(|&cell| {
            fault!("source-and-tree", "{cell} holds both a well and a tree", cell = cell)
                .marking([Spot::Cell(cell)])
        }));
        problems.extend(self.piece_problems());
        let cacti: BTreeSet<&Cell> = self.cacti.iter().collect();
        let thirsty = match self.goal {
            Goal::Trees => !self.trees.is_empty(),
            Goal::All => {
                self.cells().any(|(cell, tile)| tile != Tile::BLANK && !cacti.contains(&cell))
            }
        };
        if !thirsty {
            problems.push(fault!("nothing-to-water", "there is nothing to water"));
        }
        problems
    }
}
