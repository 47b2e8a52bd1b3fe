//! Editing a Triples layout, one layer at a time.

mod draft_painter;
mod work_area;

use std::collections::BTreeSet;

use egui::{Color32, Key, Painter, Rect, Ui, vec2};
use glassbox_core::triples::{Board, Tile, Triples};
use glassbox_core::{Cell, Fault, Game, Recipe, Side, Spot, limits};
use work_area::{PlacedTile, REACH, STEP, Stack, WorkArea, tile_near, top_layer_at};

use super::paint::{self, COVERED};
use super::view::fruit_name;
use crate::game_ui::editor::{Brushes, CellGrid, CellMapping, EditTask, GameEditor, Look, Stroke};
use crate::platform::random::fresh_seed;
use crate::platform::tasks::Task;
use crate::ui::sprites::{Sprite, Sprites, inside};
use crate::ui::widgets::{self, Button};

/// The brushes are a blank tile, a side pile, the kinds, and ice.
const PILE: usize = 1;
const ICE: usize = 2 + limits::TRIPLES_KINDS as usize;
const HIGHEST_LAYER: u32 = 999;

fn kind_of(brush: usize) -> u8 {
    brush.saturating_sub(PILE) as u8
}

pub(super) struct TriplesEditor {
    work_area: WorkArea,
    layer: u32,
    shows_all_layers: bool,
    half_steps: bool,
    selects_all_layers: bool,
    pile_depth: usize,
    /// The triples for which the brush freezes a tile.
    ice: u32,
    /// How many kinds are dealt onto blank tiles.
    kinds: u8,
    difficulty: u8,
    /// The shown board's tiles, from the bottom up.
    order: Vec<usize>,
    /// Shown in place of the layout while a solution is stepped through.
    position: Option<Triples>,
}

impl Default for TriplesEditor {
    fn default() -> Self {
        Self {
            work_area: WorkArea::default(),
            layer: 1,
            shows_all_layers: false,
            half_steps: true,
            selects_all_layers: true,
            pile_depth: 6,
            ice: 1,
            kinds: 6,
            difficulty: 2,
            order: Vec::new(),
            position: None,
        }
    }
}

fn blanks(board: &Board) -> usize {
    board.tiles.iter().filter(|tile| tile.kind == 0).count()
}

/// Orders the brush's fruit next, or takes the last order back.
fn order_buttons(ui: &mut Ui, board: &mut Board, brush: usize) {
    let kind = Some(kind_of(brush)).filter(|_| (PILE + 1..ICE).contains(&brush));
    let label =
        kind.map_or_else(|| tr!("order-choose"), |kind| tr!("order-add", fruit = fruit_name(kind)));
    ui.horizontal(|ui| {
        let add = Button::new(label).width(ui.available_width() - 40.0).height(32.0);
        if ui.add_enabled(kind.is_some(), add).clicked() {
            board.orders.extend(kind);
        }
        if ui
            .add_enabled(!board.orders.is_empty(), Button::symbol("×", tr!("order-remove")))
            .clicked()
        {
            board.orders.pop();
        }
    });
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
        let pile = (0..self.pile_depth as u32).map(|step| PlacedTile::new(tile(step)));
        cell_grid.change(cell, |stack| stack.0.extend(pile));
    }

    /// The layer that a stroke works on at `cell`. In the view of the whole heap, that is the top.
    fn layer_at(&self, cell_grid: &CellGrid<Stack>, cell: Cell) -> u32 {
        if self.shows_all_layers { top_layer_at(cell_grid, cell).unwrap_or(1) } else { self.layer }
    }

    fn dealing(&self, board: &Board) -> EditTask {
        let mut recipe = Recipe::new(fresh_seed(), self.difficulty);
        recipe.layout = Some(board.clone());
        // A small heap has room for fewer kinds, at three tiles each.
        recipe.kinds = Some(usize::from(self.kinds).min(board.tiles.len() / 3).max(1) as u8);
        let work = Task::new(recipe, |recipe, cancel| {
            glassbox_core::generate(Triples::NAME, &recipe, cancel).map(Some)
        });
        EditTask { work, if_none: String::new(), difficulty: Some(self.difficulty) }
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
            self.layer = 1;
            self.shows_all_layers = board.tiles.iter().any(|tile| tile.layer > 1);
            let painted = board.tiles.iter().map(|tile| tile.kind).filter(|&kind| kind != 0);
            let kinds: BTreeSet<u8> = match board.deal.len() {
                0 => painted.collect(),
                _ => board.deal.keys().copied().collect(),
            };
            if kinds.len() > 1 {
                self.kinds = kinds.len().min(limits::TRIPLES_KINDS.into()) as u8;
            }
        }
        // The table keeps its scale under the brush, so it grows only for a tile that is off it.
        self.work_area.make_room_for(&board.tiles, 0);
    }

    fn is_outdated(&self, cell_grid: &CellGrid<Stack>) -> bool {
        cell_grid.size() != self.work_area.size()
    }

    /// The tiles over `cells`, on the chosen layer unless the whole heap shows.
    fn spots_in(&self, board: &Board, cells: &[Cell]) -> Vec<Spot> {
        let cell_grid = self.cell_grid(board);
        let near = cells.iter().filter_map(|&cell| {
            let (cell, place) = tile_near(&cell_grid, cell, self.layer_at(&cell_grid, cell))?;
            Some(cell_grid.get(cell)?.0[place].rank)
        });
        near.collect::<BTreeSet<usize>>().into_iter().map(Spot::Tile).collect()
    }

    fn cell_grid(&self, board: &Board) -> CellGrid<Stack> {
        self.work_area.cell_grid(board)
    }

    fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<Stack>) {
        let before = blanks(board);
        self.work_area.fill_in(board, cell_grid);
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
    const BRUSHES: usize = ICE + 1;

    fn draw(&self, cell_grid: &mut CellGrid<Stack>, stroke: &Stroke) {
        let (first, size, kind) = (stroke.cells[0], cell_grid.size(), kind_of(stroke.brush));
        for &cell in &stroke.cells {
            let place = self.snapped(cell, first, size);
            let layer = self.layer_at(cell_grid, cell);
            match (tile_near(cell_grid, cell, layer), tile_near(cell_grid, place, layer)) {
                (None, None) if stroke.brush == PILE => return self.lay_pile(cell_grid, place),
                _ if stroke.brush == PILE => return,
                (Some((cell, index)), _) if stroke.brush == ICE => {
                    cell_grid.change(cell, |stack| {
                        stack.0[index].ice = if stroke.is_second_click() { 0 } else { self.ice }
                    })
                }
                _ if stroke.brush == ICE => {}
                (Some((cell, index)), _) => {
                    cell_grid.change(cell, |stack| stack.0[index].tile.kind = kind)
                }
                (None, Some(_)) => {}
                (None, None) => {
                    let tile = Tile { x: 0, y: 0, layer, kind };
                    cell_grid.change(place, |stack| stack.0.push(PlacedTile::new(tile)));
                }
            }
        }
    }

    fn erase(&self, cell_grid: &mut CellGrid<Stack>, cells: &[Cell]) {
        let before = cell_grid.clone();
        for &cell in cells {
            let layer = self.layer_at(&before, cell);
            if let Some((cell, _)) = tile_near(&before, cell, layer) {
                cell_grid.change(cell, |stack| stack.0.retain(|placed| placed.tile.layer != layer));
            }
        }
    }

    fn brush_at(&self, cell_grid: &CellGrid<Stack>, cell: Cell) -> Option<usize> {
        let (cell, index) = tile_near(cell_grid, cell, self.layer_at(cell_grid, cell))?;
        let kind = usize::from(cell_grid.get(cell)?.0[index].tile.kind);
        Some(if kind == 0 { 0 } else { kind + PILE })
    }

    fn has_brush(&self, cell_grid: &CellGrid<Stack>, cell: Cell, _: Side, brush: usize) -> bool {
        if brush != ICE {
            return self.brush_at(cell_grid, cell) == Some(brush);
        }
        let near = tile_near(cell_grid, cell, self.layer_at(cell_grid, cell));
        near.is_some_and(|(cell, index)| {
            cell_grid.get(cell).is_some_and(|it| it.0[index].ice == self.ice)
        })
    }

    fn brush_name(brush: usize) -> String {
        match brush {
            0 => tr!("brush-blank"),
            PILE => tr!("brush-pile"),
            ICE => tr!("brush-ice"),
            _ => fruit_name(kind_of(brush)),
        }
    }

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, board: &Board) {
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
        } else if brush == ICE {
            paint::tile(&mut sprites, inside(rect, 1.12, 0.0), 0, Color32::WHITE);
            sprites.add(Sprite::FROST, inside(rect, 1.12, 0.0), Color32::WHITE);
        } else {
            paint::tile(&mut sprites, inside(rect, 1.12, 0.0), kind_of(brush), Color32::WHITE);
        }
        sprites.paint(painter);
        let count = board.tiles.iter().filter(|tile| tile.kind == kind_of(brush)).count();
        if brush != PILE && !count.is_multiple_of(3) {
            Look::Problem.paint(painter, rect);
        }
    }

    fn hint(&self, brush: usize) -> String {
        let how = match brush {
            0 => tr!("hint-blank"),
            PILE => tr!("hint-pile"),
            ICE => return tr!("hint-ice"),
            _ => tr!("hint-fruit"),
        };
        match self.shows_all_layers {
            true => tr!("hint-all-layers"),
            false => tr!("hint-layer", layer = self.layer, how = how),
        }
    }
}

impl GameEditor for TriplesEditor {
    /// Every control always shows, so that none moves under the pointer while the heap is drawn.
    fn settings(&mut self, ui: &mut Ui, board: &mut Board, brush: usize) -> Option<EditTask> {
        if widgets::stepper(ui, &mut self.layer, 1..=HIGHEST_LAYER, &tr!("layer")) {
            self.shows_all_layers = false;
        }
        widgets::toggle(ui, &mut self.shows_all_layers, &tr!("show-all-layers"));
        let kinds = 1..=limits::TRIPLES_KINDS;
        if widgets::stepper(ui, &mut self.kinds, kinds, &tr!("kinds-dealt")) && blanks(board) > 0 {
            self.stock(board);
        }
        widgets::stepper(ui, &mut self.difficulty, 1..=5, &tr!("deal-aim"));
        let label = tr!("deal-fruit", tiles = board.tiles.len());
        let deal = ui.add(Button::new(label).width(ui.available_width()).height(32.0)).clicked();
        widgets::stepper(ui, &mut board.tray, limits::TRIPLES_TRAY, &tr!("option-tray"));
        order_buttons(ui, board, brush);
        widgets::stepper(ui, &mut self.ice, 1..=999, &tr!("ice-lasts"));
        let mut side = self.work_area.side();
        if widgets::stepper(ui, &mut side, REACH.start() + 1..=REACH.end() + 1, &tr!("table-size"))
        {
            self.work_area.set_side(side, &board.tiles);
        }
        ui.add_enabled_ui(brush == PILE, |ui| {
            widgets::stepper(ui, &mut self.pile_depth, 2..=24, &tr!("pile-depth"));
        });
        widgets::toggle(ui, &mut self.half_steps, &tr!("half-steps"));
        widgets::toggle(ui, &mut self.selects_all_layers, &tr!("select-all-layers"));
        deal.then(|| self.dealing(board))
    }

    fn listen(&mut self, context: &egui::Context) {
        for (key, by) in [(Key::OpenBracket, -1), (Key::CloseBracket, 1)] {
            if widgets::pressed(context, widgets::key(key)) {
                self.layer = self.layer.saturating_add_signed(by).clamp(1, HIGHEST_LAYER);
                self.shows_all_layers = false;
            }
        }
    }

    /// All blank tiles are alike, so only the last ones, which are over, are at fault.
    fn problem_spots(problem: &Fault) -> &[Spot] {
        let spots = problem.spots();
        if problem.code() == "deal-mismatch" { &spots[spots.len() / 3 * 3..] } else { spots }
    }

    fn reword(problem: &Fault) -> Option<String> {
        let number = |wanted: &str| {
            problem.details().find(|(name, _)| *name == wanted)?.1.parse::<usize>().ok()
        };
        let (what, count) = match problem.code() {
            "undealt" => return Some(tr!("triples-needs-deal")),
            "starts-won" => return Some(tr!("triples-needs-tiles")),
            "too-many-orders" => {
                return Some(tr!(
                    "triples-needs-fewer-orders",
                    fruit = fruit_name(number("kind")?.max(1) as u8)
                ));
            }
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
