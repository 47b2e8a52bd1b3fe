//! Editing a Triples layout, one layer at a time.

mod table;

use egui::{Color32, Key, Painter, Rect, Ui, vec2};
use glassbox_core::triples::{Board, Tile, Triples};
use glassbox_core::{Analysis, Cancel, Cell, Fault, Recipe, Spot, limits};
use table::{Held, STEP, Stack, Table, tile_near};

use super::paint::{self, COVERED, Heap};
use super::view::fruit_name;
use crate::art::{Sprites, inside};
use crate::edit::{Chore, Craft, Sheet, Stroke};
use crate::services::fresh_seed;
use crate::stage::Grid;
use crate::theme::Palette;
use crate::widgets::{self, Button};

/// The inks are a blank tile, a side pile, and then the kinds.
const PILE: usize = 1;
const HIGHEST_LAYER: u32 = 999;

fn kind_of(ink: usize) -> u8 {
    ink.saturating_sub(PILE) as u8
}

pub(super) struct TriplesCraft {
    table: Table,
    layer: u32,
    half_steps: bool,
    selects_all_layers: bool,
    pile_depth: usize,
    /// How many kinds are dealt onto blank tiles.
    kinds: usize,
    difficulty: usize,
    /// The shown board's tiles, from the bottom up.
    order: Vec<usize>,
}

impl Default for TriplesCraft {
    fn default() -> Self {
        Self {
            table: Table::default(),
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

impl TriplesCraft {
    /// Shares the blank tiles evenly among the kinds.
    fn stock(&self, board: &mut Board) {
        board.deal.clear();
        for kind in (1..=self.kinds as u8).cycle().take(blanks(board) / 3) {
            *board.deal.entry(kind).or_default() += 1;
        }
    }

    /// The cell where a tile goes for `cell`: the tiles of one stroke lie edge to edge.
    fn snapped(&self, cell: Cell, first: Cell, size: (usize, usize)) -> Cell {
        let (left, top) = self.table.origin(size);
        let snap = |at: usize, first: usize, origin: i32| {
            let is_off_lattice = !self.half_steps && (origin / STEP + first as i32) % 2 != 0;
            let anchor = if is_off_lattice { first.abs_diff(1) } else { first };
            let steps = at.abs_diff(anchor) / 2 * 2;
            if at < anchor { anchor - steps } else { anchor + steps }
        };
        Cell::new(snap(cell.x, first.x, left), snap(cell.y, first.y, top))
    }

    /// Each tile of a side pile lies a little nearer to the middle than the one under it.
    fn lay_pile(&self, sheet: &mut Sheet<Stack>, cell: Cell) {
        let inwards = if 2 * cell.x < sheet.size().0 { 1 } else { -1 };
        let tile =
            |step: u32| Tile { x: inwards * step as i32, y: 0, layer: self.layer + step, kind: 0 };
        let pile =
            (0..self.pile_depth as u32).map(|step| Held { tile: tile(step), rank: usize::MAX });
        sheet.change(cell, |stack| stack.0.extend(pile));
    }

    fn heap(&self, grid: &Grid) -> Heap {
        let ((left, top), unit) =
            (self.table.origin((grid.width, grid.height)), grid.cell / STEP as f32);
        let first = grid.rect(Cell::default()).center() - vec2(grid.cell, grid.cell);
        Heap { origin: first - vec2(left as f32, top as f32) * unit, unit }
    }

    fn dealing(&self, board: &Board) -> Chore {
        let mut recipe = Recipe::new(fresh_seed(), self.difficulty as u8);
        recipe.layout = Some(board.clone());
        let work = Box::new(move |cancel: &Cancel| Triples::generate(&recipe, cancel).map(Some));
        Chore { work, if_none: String::new() }
    }
}

impl Craft for TriplesCraft {
    type View = super::view::TriplesView;
    type Piece = Stack;
    const INKS: usize = 2 + limits::TRIPLES_KINDS as usize;

    fn blank() -> Board {
        Board::default()
    }

    fn follow(&mut self, board: &Board, another: bool) {
        if another {
            self.table = Table::around(&board.tiles);
            self.layer = board
                .tiles
                .iter()
                .map(|tile| tile.layer)
                .max()
                .unwrap_or(1)
                .clamp(1, HIGHEST_LAYER);
            self.kinds = self.kinds.max(board.deal.len()).min(limits::TRIPLES_KINDS.into());
        }
        self.table.make_room_for(&board.tiles);
    }

    fn sheet(&self, board: &Board) -> Sheet<Stack> {
        self.table.sheet(&board.tiles)
    }

    fn fill_in(&self, board: &mut Board, sheet: &Sheet<Stack>) {
        let before = blanks(board);
        board.tiles = self.table.tiles(sheet, &board.tiles);
        if blanks(board) != before {
            self.stock(board);
        }
    }

    fn draw(&self, sheet: &mut Sheet<Stack>, stroke: &Stroke) {
        let (first, size, kind) = (stroke.cells[0], sheet.size(), kind_of(stroke.ink));
        for &cell in &stroke.cells {
            let place = self.snapped(cell, first, size);
            match (tile_near(sheet, cell, self.layer), tile_near(sheet, place, self.layer)) {
                (None, None) if stroke.ink == PILE => return self.lay_pile(sheet, place),
                _ if stroke.ink == PILE => return,
                (Some((cell, index)), _) => {
                    sheet.change(cell, |stack| stack.0[index].tile.kind = kind)
                }
                (None, Some(_)) => {}
                (None, None) => {
                    let tile = Tile { x: 0, y: 0, layer: self.layer, kind };
                    sheet.change(place, |stack| stack.0.push(Held { tile, rank: usize::MAX }));
                }
            }
        }
    }

    fn erase(&self, sheet: &mut Sheet<Stack>, cells: &[Cell]) {
        let before = sheet.clone();
        for (cell, _) in cells.iter().filter_map(|&cell| tile_near(&before, cell, self.layer)) {
            sheet.change(cell, |stack| stack.0.retain(|held| held.tile.layer != self.layer));
        }
    }

    /// Tiles lifted from one layer are marked with layer 0, so that they land on whichever is current.
    fn lift(&self, stack: &mut Stack) -> Stack {
        if self.selects_all_layers {
            return std::mem::take(stack);
        }
        let taken = stack.0.extract_if(.., |held| held.tile.layer == self.layer);
        Stack(taken.map(|held| Held { tile: Tile { layer: 0, ..held.tile }, ..held }).collect())
    }

    fn lay(&self, place: &mut Stack, lifted: &Stack) {
        for &(mut held) in &lifted.0 {
            if held.tile.layer == 0 {
                held.tile.layer = self.layer;
            }
            place.0.retain(|other| other.tile.layer != held.tile.layer);
            place.0.push(held);
        }
    }

    fn ink_at(&self, sheet: &Sheet<Stack>, cell: Cell) -> Option<usize> {
        let (cell, index) = tile_near(sheet, cell, self.layer)?;
        let kind = usize::from(sheet.get(cell)?.0[index].tile.kind);
        Some(if kind == 0 { 0 } else { kind + PILE })
    }

    fn ink_name(ink: usize) -> String {
        match ink {
            0 => tr!("ink-blank"),
            PILE => tr!("ink-pile"),
            _ => fruit_name(kind_of(ink)),
        }
    }

    fn paint_ink(painter: &Painter, rect: Rect, ink: usize, _: &Board) {
        let mut sprites = Sprites::new(painter, rect.width());
        if ink == PILE {
            for (shift, tint) in [(-0.16, COVERED), (0.0, COVERED), (0.16, Color32::WHITE)] {
                paint::tile(
                    &mut sprites,
                    inside(rect, 0.8, 0.0).translate(vec2(shift * rect.width(), 0.0)),
                    0,
                    tint,
                );
            }
        } else {
            paint::tile(&mut sprites, inside(rect, 1.12, 0.0), kind_of(ink), Color32::WHITE);
        }
        sprites.paint(painter);
    }

    fn hint(&self, ink: usize) -> String {
        let how = match ink {
            0 => tr!("hint-blank"),
            PILE => tr!("hint-pile"),
            _ => tr!("hint-fruit"),
        };
        tr!("hint-layer", layer = self.layer, how = how)
    }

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
            let (left, top) = self.table.origin((grid.width, grid.height));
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

    fn settings(&mut self, ui: &mut Ui, board: &mut Board, ink: usize) -> Option<Chore> {
        let mut layer = self.layer as usize;
        widgets::stepper(ui, &mut layer, 1..=HIGHEST_LAYER as usize, &tr!("layer"));
        self.layer = layer as u32;
        widgets::toggle(ui, &mut self.half_steps, &tr!("half-steps"));
        widgets::toggle(ui, &mut self.selects_all_layers, &tr!("select-all-layers"));
        let (mut tray, slots) = (usize::from(board.tray), limits::TRIPLES_TRAY);
        widgets::stepper(
            ui,
            &mut tray,
            (*slots.start()).into()..=(*slots.end()).into(),
            &tr!("knob-tray"),
        );
        board.tray = tray as u8;
        widgets::stepper(ui, &mut self.difficulty, 1..=5, &tr!("knob-difficulty"));
        let label = tr!("deal-fruit", tiles = board.tiles.len());
        let deal = ui.add(Button::new(label).width(ui.available_width()).height(32.0)).clicked();
        if ink == PILE {
            widgets::stepper(ui, &mut self.pile_depth, 2..=24, &tr!("pile-depth"));
        }
        if blanks(board) > 0
            && widgets::stepper(
                ui,
                &mut self.kinds,
                1..=limits::TRIPLES_KINDS.into(),
                &tr!("kinds-dealt"),
            )
        {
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
            "deal-mismatch" => (tr!("ink-blank"), number("blanks").filter(|count| count % 3 != 0)?),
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
