//! Editing a Garden.

use egui::{Painter, Rect, Ui};
use glassbox_core::garden::{Board, Fence, Garden, Goal, Tile, Turn};
use glassbox_core::{Cell, Fault, Game, Side, Status, limits};

use super::paint::{self, Look};
use crate::art::scatter;
use crate::edit::{self, Chore, Craft, Piece, Sheet, Stroke, Twist};
use crate::services::fresh_seed;
use crate::stage::Grid;
use crate::widgets::{self, Button};

#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Channel,
    Source,
    Tree,
    Fixed,
    Fence,
}

const INKS: [Ink; 5] = [Ink::Channel, Ink::Source, Ink::Tree, Ink::Fixed, Ink::Fence];

#[derive(Clone, Default, PartialEq)]
pub(super) struct Plot {
    channels: Tile,
    /// The sides that have one. A fence is kept on both of its tiles, so that it turns with either.
    fences: Tile,
    source: bool,
    tree: bool,
    fixed: bool,
}

impl Piece for Plot {
    fn twisted(&self, twist: Twist) -> Self {
        let turn = |tile: Tile| {
            tile.sides().fold(Tile::BLANK, |turned, side| turned.with(twist.side(side), true))
        };
        Self { channels: turn(self.channels), fences: turn(self.fences), ..*self }
    }
}

/// The tile across `side`, going round the edges.
fn across(sheet: &Sheet<Plot>, cell: Cell, side: Side) -> Cell {
    let ((width, height), (dx, dy)) = (sheet.size(), side.step());
    Cell::new(
        (cell.x + width).wrapping_add_signed(dx) % width,
        (cell.y + height).wrapping_add_signed(dy) % height,
    )
}

fn has_fence(sheet: &Sheet<Plot>, cell: Cell, side: Side) -> bool {
    sheet.get(cell).is_some_and(|plot| plot.fences.has(side))
}

fn set_fence(sheet: &mut Sheet<Plot>, cell: Cell, side: Side, stands: bool) {
    for (cell, side) in [(cell, side), (across(sheet, cell, side), side.opposite())] {
        sheet.change(cell, |plot| plot.fences = plot.fences.with(side, stands));
    }
}

/// Digs from `cell` into its neighbour, and gives that.
fn dig(sheet: &mut Sheet<Plot>, cell: Cell, side: Side) -> Cell {
    let next = across(sheet, cell, side);
    for (cell, side) in [(cell, side), (next, side.opposite())] {
        sheet.change(cell, |plot| plot.channels = plot.channels.with(side, true));
    }
    next
}

fn dig_path(sheet: &mut Sheet<Plot>, cells: &[Cell]) {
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
            .fold(from, |cell, (_, side)| dig(sheet, cell, side));
    }
}

/// Which cells of the sheet are among `cells`.
fn covered(sheet: &Sheet<Plot>, cells: &[Cell]) -> Sheet<bool> {
    let mut covered = Sheet::empty(sheet.size());
    cells.iter().for_each(|&cell| covered.change(cell, |it| *it = true));
    covered
}

impl Piece for bool {}

/// Joins all of `cells` by channels that branch and never loop.
fn dig_maze(sheet: &mut Sheet<Plot>, cells: &[Cell]) {
    let mut undug = covered(sheet, &cells[1..]);
    let mut growing = vec![cells[0]];
    for step in 0.. {
        // Mostly the newest end grows, which makes long channels; sometimes an older one branches.
        let index = ((scatter(step, 1) * 3.0 * growing.len() as f32) as usize)
            .min(growing.len().wrapping_sub(1));
        let Some(&cell) = growing.get(index) else { break };
        let first = (scatter(step, cell.x + cell.y) * 4.0) as usize;
        let is_open = |side: &Side| {
            undug.neighbour(cell, *side).is_some_and(|next| undug.get(next) == Some(&true))
        };
        match (first..first + 4).map(|turn| Side::ALL[turn % 4]).find(is_open) {
            Some(side) => {
                let next = dig(sheet, cell, side);
                undug.change(next, |it| *it = false);
                growing.push(next);
            }
            None => _ = growing.swap_remove(index),
        }
    }
}

fn build_fences(sheet: &mut Sheet<Plot>, stroke: &Stroke) {
    let first = stroke.cells[0];
    let inside = covered(sheet, &stroke.cells);
    for &cell in &stroke.cells {
        if stroke.is_area {
            let is_outside = |side: &Side| {
                inside.neighbour(cell, *side).is_some_and(|next| inside.get(next) == Some(&false))
            };
            Side::ALL
                .into_iter()
                .filter(is_outside)
                .for_each(|side| set_fence(sheet, cell, side, true));
        } else {
            // The fence keeps to the line that it began on, however the hand wavers.
            let on_line = if matches!(stroke.side, Side::Up | Side::Down) {
                Cell::new(cell.x, first.y)
            } else {
                Cell::new(first.x, cell.y)
            };
            set_fence(sheet, on_line, stroke.side, !stroke.is_second_click());
        }
    }
}

#[derive(Default)]
pub(super) struct GardenCraft {
    /// For each tile of the board that is shown, in reading order.
    wet: Vec<bool>,
}

fn tile_of(board: &Board, cell: Cell) -> Tile {
    board.tiles.get(cell.y).and_then(|row| row.get(cell.x)).copied().unwrap_or_default()
}

/// The turns that undo a scramble, as far as the first win, if they lead to one.
fn way_back(scrambled: &Board, drawn: &Board) -> Option<Vec<Turn>> {
    let (mut garden, mut turns) = (Garden::start(scrambled).ok()?, Vec::new());
    for cell in drawn.wet_cells() {
        let wanted = tile_of(drawn, cell);
        while garden.tile(cell) != wanted && garden.status() == Status::Playing {
            let turn = Turn { cell, clockwise: garden.tile(cell).turned(3) != wanted };
            garden.play(&turn).ok()?;
            turns.push(turn);
        }
    }
    (garden.status() == Status::Won).then_some(turns)
}

impl Craft for GardenCraft {
    type View = super::view::GardenView;
    type Piece = Plot;
    const INKS: usize = INKS.len();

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

    fn sheet(&self, board: &Board) -> Sheet<Plot> {
        let mut sheet = Sheet::from_fn(board.size(), |cell| Plot {
            channels: tile_of(board, cell),
            ..Plot::default()
        });
        board.sources.iter().for_each(|&cell| sheet.change(cell, |plot| plot.source = true));
        board.trees.iter().for_each(|&cell| sheet.change(cell, |plot| plot.tree = true));
        board.fixed.iter().for_each(|&cell| sheet.change(cell, |plot| plot.fixed = true));
        for (cell, side) in board.fences.iter().map(|fence| fence.place()) {
            if sheet.get(cell).is_some() {
                set_fence(&mut sheet, cell, side, true);
            }
        }
        sheet
    }

    fn fill_in(&self, board: &mut Board, sheet: &Sheet<Plot>) {
        board.tiles =
            sheet.rows().map(|row| row.iter().map(|plot| plot.channels).collect()).collect();
        (board.sources, board.trees, board.fixed, board.fences) = Default::default();
        let mut fences = std::collections::BTreeSet::new();
        for (cell, plot) in sheet.iter() {
            board.sources.extend(plot.source.then_some(cell));
            board.trees.extend(plot.tree.then_some(cell));
            board.fixed.extend(plot.fixed.then_some(cell));
            for side in plot
                .fences
                .sides()
                .filter(|&side| board.wrap || sheet.neighbour(cell, side).is_some())
            {
                fences.insert(match side {
                    Side::Right => Fence::East(cell),
                    Side::Down => Fence::South(cell),
                    Side::Left => Fence::East(across(sheet, cell, side)),
                    Side::Up => Fence::South(across(sheet, cell, side)),
                });
            }
        }
        board.fences.extend(fences);
    }

    fn draw(&self, sheet: &mut Sheet<Plot>, stroke: &Stroke) {
        let on = !stroke.is_second_click();
        let mut each = |change: &dyn Fn(&mut Plot)| {
            stroke.cells.iter().for_each(|&cell| sheet.change(cell, change))
        };
        match INKS[stroke.ink] {
            Ink::Source => each(&|plot| (plot.source, plot.tree) = (on, false)),
            Ink::Tree => each(&|plot| (plot.tree, plot.source) = (on, false)),
            Ink::Fixed => each(&|plot| plot.fixed = on),
            Ink::Channel if stroke.is_second_click() => {
                each(&|plot| plot.channels = plot.channels.turned(1))
            }
            Ink::Channel if stroke.cells.len() == 1 => {
                each(&|plot| plot.channels = plot.channels.with(stroke.side, true))
            }
            Ink::Channel if stroke.is_area => dig_maze(sheet, &stroke.cells),
            Ink::Channel => dig_path(sheet, &stroke.cells),
            Ink::Fence => build_fences(sheet, stroke),
        }
    }

    fn tidy(sheet: &mut Sheet<Plot>) {
        let sides =
            sheet.iter().flat_map(|(cell, plot)| plot.fences.sides().map(move |side| (cell, side)));
        let halves: Vec<_> = sides
            .filter(|&(cell, side)| !has_fence(sheet, across(sheet, cell, side), side.opposite()))
            .collect();
        halves.into_iter().for_each(|(cell, side)| set_fence(sheet, cell, side, false));
    }

    fn ink_at(&self, sheet: &Sheet<Plot>, cell: Cell) -> Option<usize> {
        let shown = [Ink::Source, Ink::Tree, Ink::Fixed, Ink::Channel].map(|ink| ink as usize);
        shown.into_iter().find(|&ink| self.has_ink(sheet, cell, Side::Up, ink))
    }

    fn has_ink(&self, sheet: &Sheet<Plot>, cell: Cell, side: Side, ink: usize) -> bool {
        sheet.get(cell).is_some_and(|plot| match INKS[ink] {
            Ink::Channel => plot.channels != Tile::BLANK,
            Ink::Source => plot.source,
            Ink::Tree => plot.tree,
            Ink::Fixed => plot.fixed,
            Ink::Fence => plot.fences.has(side),
        })
    }

    fn ink_name(ink: usize) -> String {
        match INKS[ink] {
            Ink::Channel => tr!("ink-channel"),
            Ink::Source => tr!("ink-source"),
            Ink::Tree => tr!("ink-tree"),
            Ink::Fixed => tr!("ink-fixed"),
            Ink::Fence => tr!("ink-fence"),
        }
    }

    fn paint_ink(painter: &Painter, rect: Rect, ink: usize, _: &Board) {
        let (mut sample, cell) = (Board::default(), Cell::default());
        let mut tile = Tile::BLANK;
        match INKS[ink] {
            Ink::Channel => tile = tile.with(Side::Left, true).with(Side::Down, true),
            Ink::Source => sample.sources.push(cell),
            Ink::Tree => sample.trees.push(cell),
            Ink::Fixed => sample.fixed.push(cell),
            Ink::Fence => sample.fences.extend([Fence::East(cell), Fence::South(cell)]),
        }
        paint::garden(painter, &Grid::fit(rect, (1, 1), 0.1), &sample, |_| Look::still(tile, true));
    }

    fn hint(&self, ink: usize) -> String {
        match INKS[ink] {
            Ink::Channel => tr!("hint-channel"),
            Ink::Fence => tr!("hint-fence"),
            _ => tr!("hint-marker", ink = Self::ink_name(ink)),
        }
    }

    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        Grid::fit(area.shrink(4.0), size, paint::BORDER)
    }

    fn prepare(&mut self, board: &Board) {
        let (width, height) = board.size();
        self.wet = vec![false; width * height];
        board.wet_cells().into_iter().for_each(|cell| self.wet[cell.y * width + cell.x] = true);
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        let is_wet = |cell: Cell| self.wet.get(cell.y * grid.width + cell.x) == Some(&true);
        paint::garden(painter, grid, board, |cell| Look::still(tile_of(board, cell), is_wet(cell)));
    }

    fn settings(&mut self, ui: &mut Ui, board: &mut Board, _: usize) -> Option<Chore> {
        let scramble =
            ui.add(Button::new(tr!("scramble")).width(ui.available_width()).height(32.0)).clicked();
        let size = board.size();
        edit::size_controls(self, ui, board, size, limits::GARDEN_SIDE);
        widgets::toggle(ui, &mut board.wrap, &tr!("knob-wrap"));
        let mut all = board.goal == Goal::All;
        if widgets::toggle(ui, &mut all, &tr!("knob-all")).changed() {
            board.goal = if all { Goal::All } else { Goal::Trees };
        }
        let drawn = scramble.then(|| board.clone())?;
        let work = Box::new(move |_: &_| {
            Ok(drawn.scrambled(fresh_seed()).map(|board| {
                let turns = way_back(&board, &drawn);
                edit::solved::<Garden>(board, turns.as_deref())
            }))
        });
        Some(Chore { work, if_none: tr!("scramble-none") })
    }

    fn reword(problem: &Fault) -> Option<String> {
        (problem.code() == "starts-won").then(|| tr!("garden-needs-scramble"))
    }
}
