//! Editing a Triples layout, one layer at a time.

mod work_area;

use egui::{Color32, Key, Painter, Rect, Ui, vec2};
use glassbox_core::triples::{Board, Tile, Triples};
use glassbox_core::{Analysis, Cancel, Cell, Fault, Recipe, Spot, limits};
use work_area::{PlacedTile, STEP, Stack, WorkArea, tile_near};

use super::paint::{self, COVERED, Heap};
use super::view::fruit_name;
use crate::game_ui::editor::{
    Brushes, CellGrid, CellMapping, DraftPainter, EditTask, GameEditor, Stroke,
};
use crate::platform::random::fresh_seed;
use crate::ui::board_view::Grid;
use crate::ui::sprites::{Sprites, inside};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

/// The brushes are a blank tile, a side pile, and then the kinds.
const PILE: usize = 1;
const HIGHEST_LAYER: u32 = 999;

fn kind_of(brush: usize) -> u8 {
    brush.saturating_sub(PILE) as u8
}

pub(super) struct TriplesEditor {
    work_area: WorkArea,
    layer: u32,
    half_steps: bool,
    selects_all_layers: bool,
    pile_depth: usize,
    /// How many kinds are dealt onto blank tiles.
    kinds: u8,
    difficulty: u8,
    /// The shown board's tiles, from the bottom up.
    order: Vec<usize>,
}

impl Default for TriplesEditor {
    fn default() -> Self {
        Self {
            work_area: WorkArea::default(),
            layer: 1,
            half_steps: true,
            selects_all_layers: true,
            pile_depth: 6,
            kinds: 6,
            difficulty: 2,
            order: Vec::new(),
        }
    }
}

fn blanks(board: &Board) -> usize {
    board.tiles.iter().filter(|tile| tile.kind == 0).count()
}

impl TriplesEditor {
    /// Shares the blank tiles evenly among the kinds.
    fn stock(&self, board: &mut Board) {
        board.deal.clear();
        for kind in (1..=self.kinds).cycle().take(blanks(board) / 3) {
            *board.deal.entry(kind).or_default() += 1;
        }
    }

    /// The cell where a tile goes for `cell`: the tiles of one stroke lie edge to edge.
    fn snapped(&self, cell: Cell, first: Cell, size: (usize, usize)) -> Cell {
        let (left, top) = self.work_area.origin(size);
        let snap = |at: usize, first: usize, origin: i32| {
            let is_off_lattice = !self.half_steps && (origin / STEP + first as i32) % 2 != 0;
            let anchor = if is_off_lattice { first.abs_diff(1) } else { first };
            let steps = at.abs_diff(anchor) / 2 * 2;
            if at < anchor { anchor - steps } else { anchor + steps }
        };
        Cell::new(snap(cell.x, first.x, left), snap(cell.y, first.y, top))
    }

    /// Each tile of a side pile lies a little nearer to the middle than the one under it.
    fn lay_pile(&self, cell_grid: &mut CellGrid<Stack>, cell: Cell) {
        let inwards = if 2 * cell.x < cell_grid.size().0 { 1 } else { -1 };
        let tile =
            |step: u32| Tile { x: inwards * step as i32, y: 0, layer: self.layer + step, kind: 0 };
        let pile = (0..self.pile_depth as u32)
            .map(|step| PlacedTile { tile: tile(step), rank: usize::MAX });
        cell_grid.change(cell, |stack| stack.0.extend(pile));
    }

    fn heap(&self, grid: &Grid) -> Heap {
        let ((left, top), unit) =
            (self.work_area.origin((grid.width, grid.height)), grid.cell / STEP as f32);
        let first = grid.rect(Cell::default()).center() - vec2(grid.cell, grid.cell);
        Heap { origin: first - vec2(left as f32, top as f32) * unit, unit }
    }

    fn dealing(&self, board: &Board) -> EditTask {
        let mut recipe = Recipe::new(fresh_seed(), self.difficulty);
        recipe.layout = Some(board.clone());
        let work = Box::new(move |cancel: &Cancel| Triples::generate(&recipe, cancel).map(Some));
        EditTask { work, if_none: String::new() }
    }
}

impl CellMapping for TriplesEditor {
    type Game = Triples;
    type Content = Stack;

    fn blank() -> Board {
        Board::default()
    }

    fn follow(&mut self, board: &Board, another: bool) {
        if another {
            self.work_area = WorkArea::around(&board.tiles);
            let top = board.tiles.iter().map(|tile| tile.layer).max();
            self.layer = top.unwrap_or(1).clamp(1, HIGHEST_LAYER);
            self.kinds = self.kinds.max(board.deal.len() as u8).min(limits::TRIPLES_KINDS);
        }
        self.work_area.make_room_for(&board.tiles);
    }

    fn cell_grid(&self, board: &Board) -> CellGrid<Stack> {
        self.work_area.cell_grid(&board.tiles)
    }

    fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<Stack>) {
        let before = blanks(board);
        board.tiles = self.work_area.tiles(cell_grid, &board.tiles);
        if blanks(board) != before {
            self.stock(board);
        }
    }

    /// Tiles lifted from one layer are marked with layer 0, so that they land on whichever is current.
    fn lift(&self, stack: &mut Stack) -> Stack {
        if self.selects_all_layers {
            return std::mem::take(stack);
        }
        let taken = stack.0.extract_if(.., |placed| placed.tile.layer == self.layer);
        Stack(
            taken
                .map(|placed| PlacedTile { tile: Tile { layer: 0, ..placed.tile }, ..placed })
                .collect(),
        )
    }

    fn lay(&self, place: &mut Stack, lifted: &Stack) {
        for &(mut placed) in &lifted.0 {
            if placed.tile.layer == 0 {
                placed.tile.layer = self.layer;
            }
            place.0.retain(|other| other.tile.layer != placed.tile.layer);
            place.0.push(placed);
        }
    }
}

impl Brushes for TriplesEditor {
    const BRUSHES: usize = 2 + limits::TRIPLES_KINDS as usize;

    fn draw(&self, cell_grid: &mut CellGrid<Stack>, stroke: &Stroke) {
        let (first, size, kind) = (stroke.cells[0], cell_grid.size(), kind_of(stroke.brush));
        for &cell in &stroke.cells {
            let place = self.snapped(cell, first, size);
            match (tile_near(cell_grid, cell, self.layer), tile_near(cell_grid, place, self.layer))
            {
                (None, None) if stroke.brush == PILE => return self.lay_pile(cell_grid, place),
                _ if stroke.brush == PILE => return,
                (Some((cell, index)), _) => {
                    cell_grid.change(cell, |stack| stack.0[index].tile.kind = kind)
                }
                (None, Some(_)) => {}
                (None, None) => {
                    let tile = Tile { x: 0, y: 0, layer: self.layer, kind };
                    cell_grid
                        .change(place, |stack| stack.0.push(PlacedTile { tile, rank: usize::MAX }));
                }
            }
        }
    }

    fn erase(&self, cell_grid: &mut CellGrid<Stack>, cells: &[Cell]) {
        let before = cell_grid.clone();
        for (cell, _) in cells.iter().filter_map(|&cell| tile_near(&before, cell, self.layer)) {
            cell_grid
                .change(cell, |stack| stack.0.retain(|placed| placed.tile.layer != self.layer));
        }
    }

    fn brush_at(&self, cell_grid: &CellGrid<Stack>, cell: Cell) -> Option<usize> {
        let (cell, index) = tile_near(cell_grid, cell, self.layer)?;
        let kind = usize::from(cell_grid.get(cell)?.0[index].tile.kind);
        Some(if kind == 0 { 0 } else { kind + PILE })
    }

    fn brush_name(brush: usize) -> String {
        match brush {
            0 => tr!("brush-blank"),
            PILE => tr!("brush-pile"),
            _ => fruit_name(kind_of(brush)),
        }
    }

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, _: &Board) {
        let mut sprites = Sprites::new(painter, rect.width());
        if brush == PILE {
            for (shift, tint) in [(-0.16, COVERED), (0.0, COVERED), (0.16, Color32::WHITE)] {
                paint::tile(
                    &mut sprites,
                    inside(rect, 0.8, 0.0).translate(vec2(shift * rect.width(), 0.0)),
                    0,
                    tint,
                );
            }
        } else {
            paint::tile(&mut sprites, inside(rect, 1.12, 0.0), kind_of(brush), Color32::WHITE);
        }
        sprites.paint(painter);
    }

    fn hint(&self, brush: usize) -> String {
        let how = match brush {
            0 => tr!("hint-blank"),
            PILE => tr!("hint-pile"),
            _ => tr!("hint-fruit"),
        };
        tr!("hint-layer", layer = self.layer, how = how)
    }
}

impl DraftPainter for TriplesEditor {
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        Grid::fit(area.shrink(2.0), size, 0.6)
    }

    fn prepare(&mut self, board: &Board) {
        self.order = paint::drawing_order(&board.tiles);
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        let (heap, bounds) = (self.heap(grid), grid.bounds().expand(grid.cell / 2.0));
        paint::meadow(painter, bounds);
        if grid.cell >= 8.0 {
            let line = egui::Stroke::new(1.0, Palette::of(painter.ctx()).text.gamma_multiply(0.1));
            let (left, top) = self.work_area.origin((grid.width, grid.height));
            let edges = |origin: i32, count: usize| {
                (0..count).filter(move |&at| (origin / STEP + at as i32) % 2 != 0)
            };
            edges(left, grid.width).for_each(|x| {
                _ = painter.vline(grid.rect(Cell::new(x, 0)).center().x, bounds.y_range(), line)
            });
            edges(top, grid.height).for_each(|y| {
                _ = painter.hline(bounds.x_range(), grid.rect(Cell::new(0, y)).center().y, line)
            });
        }
        let mut sprites = Sprites::new(painter, heap.tile_size());
        for tile in self.order.iter().filter_map(|&index| board.tiles.get(index)) {
            let tint = match tile.layer.cmp(&self.layer) {
                std::cmp::Ordering::Less => COVERED,
                std::cmp::Ordering::Equal => Color32::WHITE,
                std::cmp::Ordering::Greater => Color32::WHITE.gamma_multiply(0.2),
            };
            paint::tile(&mut sprites, heap.rect(tile), tile.kind, tint);
        }
        sprites.paint(painter);
    }

    fn place_of(&self, spot: Spot, grid: &Grid, board: &Board) -> Option<Rect> {
        match spot {
            Spot::Cell(cell) => Some(inside(
                grid.rect(self.snapped(cell, cell, (grid.width, grid.height))),
                2.0,
                0.0,
            )),
            Spot::Tile(index) => {
                // Frames around the tiles of every layer would hide the heap.
                let tile = board.tiles.get(index)?;
                let is_plain = tile.layer == self.layer && tile.kind != 0;
                Some(inside(self.heap(grid).rect(tile), if is_plain { 0.9 } else { 0.1 }, 0.0))
            }
            _ => None,
        }
    }
}

impl GameEditor for TriplesEditor {
    fn settings(&mut self, ui: &mut Ui, board: &mut Board, brush: usize) -> Option<EditTask> {
        widgets::stepper(ui, &mut self.layer, 1..=HIGHEST_LAYER, &tr!("layer"));
        widgets::toggle(ui, &mut self.half_steps, &tr!("half-steps"));
        widgets::toggle(ui, &mut self.selects_all_layers, &tr!("select-all-layers"));
        widgets::stepper(ui, &mut board.tray, limits::TRIPLES_TRAY, &tr!("option-tray"));
        widgets::stepper(ui, &mut self.difficulty, 1..=5, &tr!("option-difficulty"));
        let label = tr!("deal-fruit", tiles = board.tiles.len());
        let deal = ui.add(Button::new(label).width(ui.available_width()).height(32.0)).clicked();
        if brush == PILE {
            widgets::stepper(ui, &mut self.pile_depth, 2..=24, &tr!("pile-depth"));
        }
        let kinds = 1..=limits::TRIPLES_KINDS;
        if blanks(board) > 0 && widgets::stepper(ui, &mut self.kinds, kinds, &tr!("kinds-dealt")) {
            self.stock(board);
        }
        deal.then(|| self.dealing(board))
    }

    fn listen(&mut self, context: &egui::Context) {
        let pressed = |key| u32::from(widgets::pressed(context, widgets::key(key)));
        self.layer = (self.layer + pressed(Key::CloseBracket) - pressed(Key::OpenBracket))
            .clamp(1, HIGHEST_LAYER);
    }

    fn reword(problem: &Fault) -> Option<String> {
        let number = |wanted: &str| {
            problem.details().find(|(name, _)| *name == wanted)?.1.parse::<usize>().ok()
        };
        let (what, count) = match problem.code() {
            "starts-won" => return Some(tr!("triples-needs-tiles")),
            "not-in-threes" => (fruit_name(number("kind")? as u8), number("count")?),
            "deal-mismatch" => {
                (tr!("brush-blank"), number("blanks").filter(|count| count % 3 != 0)?)
            }
            _ => return None,
        };
        Some(tr!(
            "triples-needs-threes",
            what = what,
            count = count,
            more = 3 - count % 3,
            fewer = count % 3
        ))
    }
}
