//! Editing a Garden.

mod scramble;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use egui::{Painter, Rect, Ui};
use glassbox_core::design::Symmetry;
use glassbox_core::garden::{Board, Fence, Garden, Goal, Tile, Turn, Wetness, maze};
use glassbox_core::{Cell, Fault, Side, limits};
use scramble::Solved;

use super::paint::{self, Look};
use crate::game_ui::editor::{
    Brushes, CellContent, CellGrid, CellMapping, DraftPainter, EditTask, GameEditor, Stroke,
};
use crate::platform::jobs::Job;
use crate::ui::board_view::Grid;
use crate::ui::widgets::{self, Button};

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Channel,
    Source,
    Tree,
    Fixed,
    Fence,
    Spring,
    Blossom,
    Cactus,
    Bridge,
    Bends,
}

const BRUSHES: [Brush; 10] = [
    Brush::Channel,
    Brush::Source,
    Brush::Tree,
    Brush::Fixed,
    Brush::Fence,
    Brush::Spring,
    Brush::Blossom,
    Brush::Cactus,
    Brush::Bridge,
    Brush::Bends,
];

#[derive(Clone, Default, PartialEq)]
pub(super) struct GardenCell {
    channels: Tile,
    /// While the board is shown solved, the quarters by which they are turned from how they start.
    quarters: u8,
    /// The sides that have one. A fence is kept on both of its tiles, so that it turns with either.
    fences: Tile,
    source: bool,
    tree: bool,
    /// Whether the source or the tree is of the second water.
    second: bool,
    cactus: bool,
    fixed: bool,
}

impl GardenCell {
    /// Puts what `brush` draws in the place of whatever stands here.
    fn stand(&mut self, brush: Option<Brush>) {
        self.source = matches!(brush, Some(Brush::Source | Brush::Spring));
        self.tree = matches!(brush, Some(Brush::Tree | Brush::Blossom));
        self.second = matches!(brush, Some(Brush::Spring | Brush::Blossom));
        self.cactus = brush == Some(Brush::Cactus);
    }

    fn has(&self, brush: Brush, side: Side) -> bool {
        match brush {
            Brush::Channel => self.channels != Tile::BLANK,
            Brush::Source | Brush::Spring => self.source && self.second == (brush == Brush::Spring),
            Brush::Tree | Brush::Blossom => self.tree && self.second == (brush == Brush::Blossom),
            Brush::Cactus => self.cactus,
            Brush::Fixed => self.fixed,
            Brush::Fence => self.fences.has(side),
            Brush::Bridge => self.channels == Tile::BRIDGE,
            Brush::Bends => Tile::BENDS.contains(&self.channels),
        }
    }
}

impl CellContent for GardenCell {
    fn transformed(&self, transform: Symmetry) -> Self {
        Self {
            channels: self.channels.transformed(transform),
            quarters: if transform.is_mirror() { (4 - self.quarters) % 4 } else { self.quarters },
            fences: self.fences.transformed(transform),
            ..*self
        }
    }
}

/// The tile across `side`, going round the edges.
fn across(cell_grid: &CellGrid<GardenCell>, cell: Cell, side: Side) -> Cell {
    let ((width, height), (dx, dy)) = (cell_grid.size(), side.step());
    Cell::new(
        (cell.x + width).wrapping_add_signed(dx) % width,
        (cell.y + height).wrapping_add_signed(dy) % height,
    )
}

fn has_fence(cell_grid: &CellGrid<GardenCell>, cell: Cell, side: Side) -> bool {
    cell_grid.get(cell).is_some_and(|content| content.fences.has(side))
}

fn set_fence(cell_grid: &mut CellGrid<GardenCell>, cell: Cell, side: Side, stands: bool) {
    for (cell, side) in [(cell, side), (across(cell_grid, cell, side), side.opposite())] {
        cell_grid.change(cell, |content| content.fences = content.fences.with(side, stands));
    }
}

/// Digs from `cell` into its neighbour, and gives that.
fn dig(cell_grid: &mut CellGrid<GardenCell>, cell: Cell, side: Side) -> Cell {
    let next = across(cell_grid, cell, side);
    for (cell, side) in [(cell, side), (next, side.opposite())] {
        cell_grid.change(cell, |content| content.channels = content.channels.with(side, true));
    }
    next
}

fn dig_path(cell_grid: &mut CellGrid<GardenCell>, cells: &[Cell]) {
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        let steps = [
            (to.x > from.x, Side::Right),
            (to.x < from.x, Side::Left),
            (to.y > from.y, Side::Down),
            (to.y < from.y, Side::Up),
        ];
        steps
            .into_iter()
            .filter(|(needed, _)| *needed)
            .fold(from, |cell, (_, side)| dig(cell_grid, cell, side));
    }
}

/// Which cells of the grid are among `cells`.
fn covered(cell_grid: &CellGrid<GardenCell>, cells: &[Cell]) -> CellGrid<bool> {
    let mut covered = CellGrid::empty(cell_grid.size());
    cells.iter().for_each(|&cell| covered.change(cell, |it| *it = true));
    covered
}

impl CellContent for bool {}

fn build_fences(cell_grid: &mut CellGrid<GardenCell>, stroke: &Stroke) {
    let first = stroke.cells[0];
    let inside = covered(cell_grid, &stroke.cells);
    for &cell in &stroke.cells {
        if stroke.is_area {
            let is_outside = |side: &Side| {
                inside.neighbour(cell, *side).is_some_and(|next| inside.get(next) == Some(&false))
            };
            Side::ALL
                .into_iter()
                .filter(is_outside)
                .for_each(|side| set_fence(cell_grid, cell, side, true));
        } else {
            // The fence keeps to the line that it began on, however the hand wavers.
            let on_line = if matches!(stroke.side, Side::Up | Side::Down) {
                Cell::new(cell.x, first.y)
            } else {
                Cell::new(first.x, cell.y)
            };
            set_fence(cell_grid, on_line, stroke.side, !stroke.is_second_click());
        }
    }
}

#[derive(Default)]
pub(super) struct GardenEditor {
    /// The board that is shown, with its water run.
    running: Option<Garden>,
    shows_solved: bool,
    /// While it is shown solved: the boards that it has been, so that Undo finds them solved too,
    solved: Vec<Solved>,
    /// and the one that cells were last made into.
    drafted: RefCell<Option<Solved>>,
    solving: Option<Job<Vec<Turn>>>,
    /// Whether the quarters have changed since the cells were last made.
    is_stale: bool,
    is_previewing: bool,
    par: u32,
}

impl CellMapping for GardenEditor {
    type Game = Garden;
    type Content = GardenCell;

    const LONGEST_SIDE: Option<usize> = Some(limits::GARDEN_SIDE);

    fn blank() -> Board {
        let mut board = Board::default();
        board.tiles = vec![vec![Tile::BLANK; 6]; 6];
        board
    }

    fn board_at(&self, board: &Board, garden: &Garden) -> Option<Board> {
        let (mut reached, (width, height)) = (board.clone(), garden.size());
        reached.tiles = (0..height)
            .map(|y| (0..width).map(|x| garden.tile(Cell::new(x, y))).collect())
            .collect();
        Some(reached)
    }

    fn follow(&mut self, board: &Board, another: bool) {
        self.follow_solved(board, another);
        (self.is_stale, self.is_previewing) = (false, false);
    }

    fn is_outdated(&self, _cell_grid: &CellGrid<GardenCell>) -> bool {
        self.is_stale
    }

    fn cell_grid(&self, board: &Board) -> CellGrid<GardenCell> {
        let (shown, quarters) = (self.shown(board), self.quarters(board).unwrap_or_default());
        let mut cell_grid = CellGrid::from_fn(board.size(), |cell| GardenCell {
            channels: shown.tile(cell),
            quarters: quarters.get(&cell).copied().unwrap_or(0),
            second: board.second_water.contains(&cell),
            ..GardenCell::default()
        });
        board
            .sources
            .iter()
            .for_each(|&cell| cell_grid.change(cell, |content| content.source = true));
        board.trees.iter().for_each(|&cell| cell_grid.change(cell, |content| content.tree = true));
        board
            .cacti
            .iter()
            .for_each(|&cell| cell_grid.change(cell, |content| content.cactus = true));
        board.fixed.iter().for_each(|&cell| cell_grid.change(cell, |content| content.fixed = true));
        for (cell, side) in board.fences.iter().map(|fence| fence.place()) {
            if cell_grid.get(cell).is_some() {
                set_fence(&mut cell_grid, cell, side, true);
            }
        }
        cell_grid
    }

    fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<GardenCell>) {
        board.tiles = cell_grid
            .rows()
            .map(|row| row.iter().map(|content| content.channels).collect())
            .collect();
        (board.sources, board.trees, board.second_water, board.cacti, board.fixed, board.fences) =
            Default::default();
        let (mut fences, mut quarters) = (BTreeSet::new(), BTreeMap::new());
        for (cell, content) in cell_grid.iter() {
            board.sources.extend(content.source.then_some(cell));
            board.trees.extend(content.tree.then_some(cell));
            board.second_water.extend(content.second.then_some(cell));
            board.cacti.extend(content.cactus.then_some(cell));
            if content.quarters != 0 && !content.fixed {
                board.tiles[cell.y][cell.x] = content.channels.turned(4 - content.quarters);
                quarters.insert(cell, content.quarters);
            }
            board.fixed.extend(content.fixed.then_some(cell));
            for side in content
                .fences
                .sides()
                .filter(|&side| board.wrap || cell_grid.neighbour(cell, side).is_some())
            {
                fences.insert(match side {
                    Side::Right => Fence::East(cell),
                    Side::Down => Fence::South(cell),
                    Side::Left => Fence::East(across(cell_grid, cell, side)),
                    Side::Up => Fence::South(across(cell_grid, cell, side)),
                });
            }
        }
        board.fences.extend(fences);
        self.drafted
            .replace(self.shows_solved.then(|| Solved { tiles: board.tiles.clone(), quarters }));
    }

    fn tidy(cell_grid: &mut CellGrid<GardenCell>) {
        let sides = cell_grid
            .iter()
            .flat_map(|(cell, content)| content.fences.sides().map(move |side| (cell, side)));
        let halves: Vec<_> = sides
            .filter(|&(cell, side)| {
                !has_fence(cell_grid, across(cell_grid, cell, side), side.opposite())
            })
            .collect();
        halves.into_iter().for_each(|(cell, side)| set_fence(cell_grid, cell, side, false));
    }
}

impl Brushes for GardenEditor {
    const BRUSHES: usize = BRUSHES.len();

    fn draw(&self, cell_grid: &mut CellGrid<GardenCell>, stroke: &Stroke) {
        let on = !stroke.is_second_click();
        let mut each = |change: &dyn Fn(&mut GardenCell)| {
            stroke.cells.iter().for_each(|&cell| cell_grid.change(cell, change))
        };
        match BRUSHES[stroke.brush] {
            Brush::Bridge | Brush::Bends => each(&|content| {
                content.stand(None);
                content.channels = match BRUSHES[stroke.brush] {
                    Brush::Bridge => {
                        if on {
                            Tile::BRIDGE
                        } else {
                            Tile::BLANK
                        }
                    }
                    _ => Tile::BENDS[usize::from(!on && content.channels == Tile::BENDS[0])],
                }
            }),
            brush @ (Brush::Source
            | Brush::Tree
            | Brush::Spring
            | Brush::Blossom
            | Brush::Cactus) => each(&|content| content.stand(on.then_some(brush))),
            Brush::Fixed => each(&|content| content.fixed = on),
            Brush::Channel if stroke.is_second_click() => {
                each(&|content| content.channels = content.channels.turned(1))
            }
            Brush::Channel if stroke.cells.len() == 1 => {
                each(&|content| content.channels = content.channels.with(stroke.side, true))
            }
            Brush::Channel if stroke.is_area => maze(&stroke.cells)
                .into_iter()
                .for_each(|(cell, side)| _ = dig(cell_grid, cell, side)),
            Brush::Channel => dig_path(cell_grid, &stroke.cells),
            Brush::Fence => build_fences(cell_grid, stroke),
        }
    }

    fn brush_at(&self, cell_grid: &CellGrid<GardenCell>, cell: Cell) -> Option<usize> {
        let shown = [
            Brush::Source,
            Brush::Tree,
            Brush::Spring,
            Brush::Blossom,
            Brush::Cactus,
            Brush::Fixed,
            Brush::Bridge,
            Brush::Bends,
            Brush::Channel,
        ]
        .map(|brush| brush as usize);
        shown.into_iter().find(|&brush| self.has_brush(cell_grid, cell, Side::Up, brush))
    }

    fn has_brush(
        &self,
        cell_grid: &CellGrid<GardenCell>,
        cell: Cell,
        side: Side,
        brush: usize,
    ) -> bool {
        cell_grid.get(cell).is_some_and(|content| content.has(BRUSHES[brush], side))
    }

    fn brush_name(brush: usize) -> String {
        match BRUSHES[brush] {
            Brush::Channel => tr!("brush-channel"),
            Brush::Source => tr!("brush-source"),
            Brush::Tree => tr!("brush-tree"),
            Brush::Fixed => tr!("brush-fixed"),
            Brush::Fence => tr!("brush-fence"),
            Brush::Spring => tr!("brush-spring"),
            Brush::Blossom => tr!("brush-blossom"),
            Brush::Cactus => tr!("brush-cactus"),
            Brush::Bridge => tr!("brush-bridge"),
            Brush::Bends => tr!("brush-bends"),
        }
    }

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, _: &Board) {
        let (mut sample, cell) = (Board::default(), Cell::default());
        let mut tile = Tile::BLANK;
        match BRUSHES[brush] {
            Brush::Channel => tile = tile.with(Side::Left, true).with(Side::Down, true),
            Brush::Source | Brush::Spring => sample.sources.push(cell),
            Brush::Tree | Brush::Blossom => sample.trees.push(cell),
            Brush::Cactus => sample.cacti.push(cell),
            Brush::Bridge => tile = Tile::BRIDGE,
            Brush::Bends => tile = Tile::BENDS[0],
            Brush::Fixed => sample.fixed.push(cell),
            Brush::Fence => sample.fences.extend([Fence::East(cell), Fence::South(cell)]),
        }
        let mut look = Look::still(tile, sample.cacti.is_empty());
        if matches!(BRUSHES[brush], Brush::Spring | Brush::Blossom) {
            sample.second_water.insert(cell);
            look.wetness = [Wetness::Second; 2];
        }
        // A cell that is too small for detail would show two channels as a crossing.
        paint::garden(
            painter,
            &Grid::fit(rect, (1, 1), if tile.is_double() { 0.0 } else { 0.1 }),
            &sample,
            |_| look,
        );
    }

    fn hint(&self, brush: usize) -> String {
        match BRUSHES[brush] {
            Brush::Channel => tr!("hint-channel"),
            Brush::Fence => tr!("hint-fence"),
            Brush::Bridge | Brush::Bends => tr!("hint-double"),
            _ => tr!("hint-marker", brush = Self::brush_name(brush)),
        }
    }
}

impl DraftPainter for GardenEditor {
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        Grid::fit(area.shrink(4.0), size, paint::BORDER)
    }

    fn show_preview(&mut self, is_previewing: bool) {
        self.is_previewing = is_previewing;
    }

    fn prepare(&mut self, board: &Board) {
        self.running =
            if self.is_previewing { board.running() } else { self.shown(board).running() };
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        paint::garden(painter, grid, board, |cell| match &self.running {
            Some(garden) => Look::of(garden, cell),
            None => Look::still(board.tile(cell), false),
        });
    }
}

impl GameEditor for GardenEditor {
    fn settings(&mut self, ui: &mut Ui, board: &mut Board, _: usize) -> Option<EditTask> {
        let scramble =
            ui.add(Button::new(tr!("scramble")).width(ui.available_width()).height(32.0)).clicked();
        widgets::stepper(ui, &mut self.par, 0..=999, &tr!("scramble-par"));
        self.solved_switch(ui, board);
        widgets::toggle(ui, &mut board.wrap, &tr!("option-wrap"));
        let mut all = board.goal == Goal::All;
        if widgets::toggle(ui, &mut all, &tr!("option-all")).changed() {
            board.goal = if all { Goal::All } else { Goal::Trees };
        }
        scramble.then(|| self.scrambling(board))
    }

    fn reword(problem: &Fault) -> Option<String> {
        (problem.code() == "starts-won").then(|| tr!("garden-needs-scramble"))
    }
}
