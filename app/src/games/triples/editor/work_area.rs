//! A heap of tiles as a grid. Its cells are half a tile wide, and each holds the tiles centred in it.

use glassbox_core::design::Symmetry;
use glassbox_core::triples::{Board, Tile};
use glassbox_core::{Cell, limits};

use crate::game_ui::editor::{CellContent, CellGrid};

/// Units in a cell.
pub(super) const STEP: i32 = Tile::SIZE / 2;
/// Cells from the middle to the edge. Tiles beyond the largest work area are kept, but out of reach.
pub(super) const REACH: std::ops::RangeInclusive<i32> = 8..=120;

/// A tile whose place counts from its cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PlacedTile {
    pub(super) tile: Tile,
    /// Its index on the board, which keeps the order of a file's tiles. New tiles come last.
    pub(super) rank: usize,
    pub(super) ice: u32,
}

impl PlacedTile {
    pub(super) fn new(tile: Tile) -> Self {
        Self { tile, rank: usize::MAX, ice: 0 }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(in crate::games::triples) struct Stack(pub(super) Vec<PlacedTile>);

impl CellContent for Stack {
    fn transformed(&self, transform: Symmetry) -> Self {
        let turn = |&placed @ PlacedTile { tile, .. }: &PlacedTile| {
            let (x, y) = transform.point(tile.x, tile.y);
            PlacedTile { tile: Tile { x, y, ..tile }, ..placed }
        };
        Self(self.0.iter().map(turn).collect())
    }
}

/// The part of the plane that the grid covers. It grows evenly, so that its middle stays a mirror's line.
#[derive(Clone, Copy)]
pub(super) struct WorkArea {
    /// Where a tile in the middle cell lies, in units.
    middle: [i32; 2],
    /// Cells from the middle to each edge.
    reach: [i32; 2],
}

impl Default for WorkArea {
    fn default() -> Self {
        Self::around(&[])
    }
}

impl WorkArea {
    pub(super) fn around(tiles: &[Tile]) -> Self {
        let middle = |part: fn(&Tile) -> i32| {
            let (least, most) = (tiles.iter().map(part).min(), tiles.iter().map(part).max());
            least
                .zip(most)
                .map_or(6, |(least, most)| (least.midpoint(most) + STEP / 2).div_euclid(STEP))
                * STEP
        };
        let mut work_area = Self {
            middle: [middle(|tile| tile.x), middle(|tile| tile.y)],
            reach: [*REACH.start(); 2],
        };
        work_area.make_room_for(tiles, 2);
        work_area
    }

    /// Tiles that fit along its longer side.
    pub(super) fn side(&self) -> i32 {
        self.reach[0].max(self.reach[1]) + 1
    }

    /// Grows or shrinks all round so that `side` tiles fit, but keeps room for `tiles`.
    pub(super) fn set_side(&mut self, side: i32, tiles: &[Tile]) {
        let growth = side - self.side();
        self.reach = self.reach.map(|reach| (reach + growth).clamp(*REACH.start(), *REACH.end()));
        self.make_room_for(tiles, 0);
    }

    /// Grows until it holds all of `tiles`, with `margin` cells around them.
    pub(super) fn make_room_for(&mut self, tiles: &[Tile], margin: i32) {
        for tile in tiles {
            for (axis, place) in [tile.x, tile.y].into_iter().enumerate() {
                let needed = ((place - self.middle[axis]).abs() + STEP / 2) / STEP + margin;
                self.reach[axis] = self.reach[axis].max(needed.min(*REACH.end()));
            }
        }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        self.reach.map(|reach| 2 * reach as usize + 1).into()
    }

    /// Where a tile in the first cell of a grid of `size` lies.
    pub(super) fn origin(&self, size: (usize, usize)) -> (i32, i32) {
        (self.middle[0] - (size.0 / 2) as i32 * STEP, self.middle[1] - (size.1 / 2) as i32 * STEP)
    }

    fn cell_of(&self, tile: &Tile) -> Option<Cell> {
        let ((left, top), (width, height)) = (self.origin(self.size()), self.size());
        let along = |units: i32| usize::try_from((units + STEP / 2).div_euclid(STEP)).ok();
        Some(Cell::new(along(tile.x - left)?, along(tile.y - top)?))
            .filter(|cell| cell.x < width && cell.y < height)
    }

    pub(super) fn cell_grid(&self, board: &Board) -> CellGrid<Stack> {
        let (mut cell_grid, (left, top)) =
            (CellGrid::<Stack>::empty(self.size()), self.origin(self.size()));
        for (rank, tile) in board.tiles.iter().enumerate() {
            if let Some(cell) = self.cell_of(tile) {
                let tile = Tile {
                    x: tile.x - left - cell.x as i32 * STEP,
                    y: tile.y - top - cell.y as i32 * STEP,
                    ..*tile
                };
                cell_grid.change(cell, |stack| {
                    stack.0.push(PlacedTile { tile, rank, ice: board.ice_on(rank) })
                });
            }
        }
        cell_grid
    }

    /// Gives `board` the tiles of `cell_grid` and its own that are out of reach, as many as a file may hold.
    pub(super) fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<Stack>) {
        let (left, top) = self.origin(cell_grid.size());
        let unreached =
            board.tiles.iter().enumerate().filter(|(_, tile)| self.cell_of(tile).is_none());
        let mut all: Vec<PlacedTile> = unreached
            .map(|(rank, &tile)| PlacedTile { tile, rank, ice: board.ice_on(rank) })
            .collect();
        for (cell, stack) in cell_grid.iter() {
            all.extend(stack.0.iter().map(|&placed @ PlacedTile { tile, .. }| {
                let (x, y) =
                    (left + cell.x as i32 * STEP + tile.x, top + cell.y as i32 * STEP + tile.y);
                PlacedTile { tile: Tile { x, y, ..tile }, ..placed }
            }));
        }
        all.sort_by_key(|placed| placed.rank);
        all.retain(|placed| placed.tile.x.abs().max(placed.tile.y.abs()) <= limits::TRIPLES_REACH);
        all.truncate(limits::TRIPLES_TILES);
        board.tiles = all.iter().map(|placed| placed.tile).collect();
        board.ice =
            all.iter().map(|placed| placed.ice).enumerate().filter(|(_, ice)| *ice > 0).collect();
    }
}

/// The tile of `layer` that overlaps one put in `cell` and is nearest, by its cell and its place in that stack.
pub(super) fn tile_near(
    cell_grid: &CellGrid<Stack>,
    cell: Cell,
    layer: u32,
) -> Option<(Cell, usize)> {
    let around = |at: usize| at.saturating_sub(2)..=at + 2;
    let cells = around(cell.y).flat_map(|y| around(cell.x).map(move |x| Cell::new(x, y)));
    let near = cells.filter_map(|other| {
        let (place, placed) = cell_grid
            .get(other)?
            .0
            .iter()
            .enumerate()
            .find(|(_, placed)| placed.tile.layer == layer)?;
        let apart =
            |from: usize, to: usize, offset: i32| ((to as i32 - from as i32) * STEP + offset).abs();
        let distance =
            apart(cell.x, other.x, placed.tile.x).max(apart(cell.y, other.y, placed.tile.y));
        (distance < Tile::SIZE).then_some((distance, other, place))
    });
    near.min().map(|(_, cell, place)| (cell, place))
}

/// The highest layer that has a tile over the middle of `cell`.
pub(super) fn top_layer_at(cell_grid: &CellGrid<Stack>, cell: Cell) -> Option<u32> {
    let around = |at: usize| at.saturating_sub(1)..=at + 1;
    let cells = around(cell.y).flat_map(|y| around(cell.x).map(move |x| Cell::new(x, y)));
    let near = cells.filter_map(|other| cell_grid.get(other)).flat_map(|stack| &stack.0);
    near.map(|placed| placed.tile.layer).max()
}
