//! Editing a Tilt board.

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Align2, Painter, Pos2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use glassbox_core::design::Symmetry;
use glassbox_core::tilt::{Board, Square, Tilt};
use glassbox_core::{Budget, Cell, Fault, Side, Spot, limits};

use super::paint::{self, Layout, square_of};
use super::{colour_name, picture_import};
use crate::game_ui::editor::{
    self, Brushes, CellContent, CellGrid, CellMapping, DraftPainter, EditTask, GameEditor,
    Importer, Stroke,
};
use crate::platform::i18n;
use crate::platform::tasks::Task;
use crate::ui::board_view::Grid;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button};

/// The brushes are these, and then the gate.
const BRUSHES: [Square; 6] = [
    Square::Block(1),
    Square::Block(2),
    Square::Block(3),
    Square::Block(4),
    Square::Stone,
    Square::Crate,
];
const GATE: usize = BRUSHES.len();
const WALL_SEARCH: Duration = Duration::from_secs(10);

/// Every cell of a gate's column or row carries it, so that it follows a turn, a crop or a new size.
#[derive(Clone, Default, PartialEq)]
pub(super) struct TiltCell {
    square: Square,
    /// By `Side as usize`.
    gates: [bool; 4],
}

impl CellContent for TiltCell {
    fn transformed(&self, transform: Symmetry) -> Self {
        Self {
            gates: Side::ALL.map(|side| self.gates[transform.inverse().side(side) as usize]),
            ..*self
        }
    }

    fn is_drawn(&self) -> bool {
        self.square != Square::Empty
    }
}

/// The column or row of `cell` that ends at `side`.
fn line_of(cell: Cell, side: Side) -> usize {
    if matches!(side, Side::Up | Side::Down) { cell.x } else { cell.y }
}

/// The wall that a gate is meant for: one that `cell` touches, or else the one towards `side`.
fn wall_for(cell_grid: &CellGrid<TiltCell>, cell: Cell, side: Side) -> Side {
    [side]
        .into_iter()
        .chain(Side::ALL)
        .find(|&it| cell_grid.neighbour(cell, it).is_none())
        .unwrap_or(side)
}

#[derive(Default)]
pub(super) struct TiltEditor {
    layout: Layout,
}

/// A wall with no colour can have no gate.
fn set_bare(board: &mut Board, side: Side) {
    board.walls[side as usize] = None;
    board.gates[side as usize].clear();
}

fn wall_row(ui: &mut Ui, board: &mut Board, side: Side) {
    const SIZE: f32 = 26.0;
    let (palette, name) = (Palette::of(ui.ctx()), i18n::get(&format!("wall-{}", side.name())));
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), SIZE));
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, &name, regular(14.5), palette.text);
    for (colour, place) in
        [Some(1), Some(2), Some(3), Some(4), None].into_iter().zip((1..=5_u8).rev())
    {
        let rect = Rect::from_min_size(
            row.right_top() - vec2((SIZE + 2.0) * f32::from(place) - 2.0, 0.0),
            vec2(SIZE, SIZE),
        );
        let response = ui.interact(rect, id.with(place), Sense::click());
        let is_chosen = board.walls[side as usize] == colour;
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::RadioButton,
                true,
                is_chosen,
                format!("{name}: {}", colour_name(colour)),
            )
        });
        let face = rect.shrink(if is_chosen { 3.0 } else { 6.0 });
        match colour {
            Some(colour) => paint::squares(
                ui.painter(),
                face.width(),
                board,
                [(face, Square::Block(colour))].into_iter(),
            ),
            None => {
                _ = ui.painter().rect_stroke(
                    face.shrink(1.0),
                    4.0,
                    (1.5, palette.muted),
                    StrokeKind::Inside,
                )
            }
        }
        if is_chosen {
            ui.painter().rect_stroke(rect, 7.0, (2.0, palette.text), StrokeKind::Inside);
        }
        widgets::focus_ring(ui, &response, 7.0, palette.accent);
        match colour {
            _ if !response.clicked() => {}
            None => set_bare(board, side),
            _ => board.walls[side as usize] = colour,
        }
    }
}

fn palette_row(ui: &mut Ui, board: &mut Board) {
    let row = ui.allocate_space(vec2(ui.available_width(), 26.0)).1;
    let brush = ui.visuals().text_color();
    ui.painter().text(
        row.left_center(),
        Align2::LEFT_CENTER,
        tr!("option-colours"),
        regular(14.5),
        brush,
    );
    let before = [1, 2, 3, 4].map(|colour| board.rgb(colour));
    let mut colours = before;
    for (colour, number) in colours.iter_mut().zip(1..) {
        let corner = row.right_top() + vec2(35.0 * f32::from(number) - 172.0, 1.0);
        let name = tr!("change-colour", colour = colour_name(Some(number)));
        widgets::colour_button(ui, Rect::from_min_size(corner, vec2(32.0, 24.0)), colour, &name);
    }
    if colours != before {
        board.palette = colours.to_vec();
    }
}

impl CellMapping for TiltEditor {
    type Game = Tilt;
    type Content = TiltCell;

    const LONGEST_SIDE: Option<usize> = Some(limits::TILT_SIDE);

    fn blank() -> Board {
        let mut board = Board::default();
        board.rows = vec![vec![Square::Empty; 8]; 8];
        board.walls = [1, 4, 2, 3].map(Some);
        board
    }

    fn board_at(&self, board: &Board, tilt: &Tilt) -> Option<Board> {
        let mut reached = board.clone();
        let (width, height) = tilt.size();
        reached.rows = (0..height)
            .map(|y| (0..width).map(|x| tilt.square(Cell::new(x, y))).collect())
            .collect();
        Some(reached)
    }

    fn cell_grid(&self, board: &Board) -> CellGrid<TiltCell> {
        CellGrid::from_fn(board.size(), |cell| TiltCell {
            square: square_of(board, cell),
            gates: Side::ALL.map(|side| board.gates[side as usize].contains(&line_of(cell, side))),
        })
    }

    fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<TiltCell>) {
        let area = |(width, height): (usize, usize)| width * height;
        let is_resized = area(board.size()) != area(cell_grid.size());
        let had_gates = board.gates.each_ref().map(|gates| !gates.is_empty());
        board.rows = cell_grid.rows().map(|row| row.iter().map(|it| it.square).collect()).collect();
        board.gates = Side::ALL.map(|side| {
            let gated = cell_grid.iter().filter(|(_, content)| content.gates[side as usize]);
            gated.map(|(cell, _)| line_of(cell, side)).collect()
        });
        // What is left of a wall whose last gate was cut off was shut, and must not open.
        for side in Side::ALL.into_iter().filter(|&side| is_resized && had_gates[side as usize]) {
            if board.gates[side as usize].is_empty() {
                set_bare(board, side);
            }
        }
    }

    fn lift(&self, content: &mut TiltCell) -> TiltCell {
        TiltCell { square: std::mem::take(&mut content.square), ..TiltCell::default() }
    }

    fn lay(&self, place: &mut TiltCell, lifted: &TiltCell) {
        if lifted.is_drawn() {
            place.square = lifted.square;
        }
    }

    fn transform(board: &mut Board, transform: Symmetry) {
        for (side, colour) in Side::ALL.into_iter().zip(board.walls) {
            board.walls[transform.side(side) as usize] = colour;
        }
    }
}

impl Brushes for TiltEditor {
    const BRUSHES: usize = GATE + 1;

    fn draw(&self, cell_grid: &mut CellGrid<TiltCell>, stroke: &Stroke) {
        if let Some(&square) = BRUSHES.get(stroke.brush) {
            return stroke
                .cells
                .iter()
                .for_each(|&cell| cell_grid.change(cell, |it| it.square = square));
        }
        let side = wall_for(cell_grid, stroke.cells[0], stroke.side);
        let lines: BTreeSet<usize> = stroke.cells.iter().map(|&cell| line_of(cell, side)).collect();
        let cells: Vec<Cell> = cell_grid
            .iter()
            .map(|(cell, _)| cell)
            .filter(|&cell| lines.contains(&line_of(cell, side)))
            .collect();
        for cell in cells {
            cell_grid.change(cell, |it| it.gates[side as usize] = !stroke.is_second_click());
        }
    }

    fn erase(&self, cell_grid: &mut CellGrid<TiltCell>, cells: &[Cell]) {
        cells.iter().for_each(|&cell| cell_grid.change(cell, |it| it.square = Square::Empty));
    }

    fn brush_at(&self, cell_grid: &CellGrid<TiltCell>, cell: Cell) -> Option<usize> {
        BRUSHES.iter().position(|&brush| cell_grid.get(cell).is_some_and(|it| it.square == brush))
    }

    fn has_brush(
        &self,
        cell_grid: &CellGrid<TiltCell>,
        cell: Cell,
        side: Side,
        brush: usize,
    ) -> bool {
        match brush {
            GATE => cell_grid
                .get(cell)
                .is_some_and(|it| it.gates[wall_for(cell_grid, cell, side) as usize]),
            _ => self.brush_at(cell_grid, cell) == Some(brush),
        }
    }

    fn click_outside(&self, board: &mut Board, at: Pos2, brush: Option<usize>) {
        let is_hit = |rect: Rect| rect.expand(4.0).contains(at);
        let Some(side) = Side::ALL.into_iter().find(|&side| is_hit(self.layout.wall(side))) else {
            return;
        };
        let line = (0..board.lines_at(side)).find(|&line| is_hit(self.layout.gate(side, line)));
        let gates = &mut board.gates[side as usize];
        match (brush, line) {
            (None | Some(GATE), Some(line)) if gates.contains(&line) => _ = gates.remove(&line),
            (Some(GATE), line) => gates.extend(line),
            _ => match brush.map(|brush| BRUSHES[brush]) {
                Some(Square::Block(colour)) => board.walls[side as usize] = Some(colour),
                _ => set_bare(board, side),
            },
        }
    }

    fn brush_name(brush: usize) -> String {
        match BRUSHES.get(brush) {
            Some(&Square::Block(colour)) => tr!("brush-block", colour = colour_name(Some(colour))),
            Some(Square::Crate) => tr!("brush-crate"),
            Some(_) => tr!("brush-stone"),
            None => tr!("brush-gate"),
        }
    }

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, board: &Board) {
        if let Some(&square) = BRUSHES.get(brush) {
            return paint::squares(painter, rect.width(), board, [(rect, square)].into_iter());
        }
        paint::gate_icon(painter, rect, paint::colour_of(board, 1));
    }

    fn hint(&self, brush: usize) -> String {
        match BRUSHES.get(brush) {
            Some(Square::Stone) => tr!("hint-stone"),
            Some(Square::Crate) => tr!("hint-crate"),
            Some(_) => tr!("hint-block"),
            None => tr!("hint-gate"),
        }
    }
}

impl DraftPainter for TiltEditor {
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        self.layout = Layout::fit(area, size);
        self.layout.grid
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        paint::surround(painter, &self.layout, board);
        if grid.cell >= 10.0 {
            let (bounds, line) = (
                grid.bounds(),
                egui::Stroke::new(1.0, Palette::of(painter.ctx()).text.gamma_multiply(0.08)),
            );
            (1..grid.width).for_each(|x| {
                _ = painter.vline(grid.rect(Cell::new(x, 0)).left(), bounds.y_range(), line)
            });
            (1..grid.height).for_each(|y| {
                _ = painter.hline(bounds.x_range(), grid.rect(Cell::new(0, y)).top(), line)
            });
        }
        let shown = grid
            .cells_in(painter.clip_rect())
            .map(|cell| (grid.rect(cell), square_of(board, cell)));
        paint::squares(painter, grid.cell, board, shown);
    }

    fn place_of(&self, spot: Spot, grid: &Grid, _: &Board) -> Option<Rect> {
        match spot {
            Spot::Cell(cell) => Some(grid.rect(cell)),
            Spot::Wall(side) => Some(self.layout.wall(side)),
            _ => None,
        }
    }
}

impl GameEditor for TiltEditor {
    #[cfg(feature = "window")]
    const IMPORTER: Option<Importer> = Some(picture_import::IMPORTER);

    fn settings(&mut self, ui: &mut Ui, board: &mut Board, _: usize) -> Option<EditTask> {
        palette_row(ui, board);
        [Side::Up, Side::Down, Side::Left, Side::Right]
            .into_iter()
            .for_each(|side| wall_row(ui, board, side));
        let search = ui
            .add(Button::new(tr!("find-walls")).width(ui.available_width()).height(32.0))
            .clicked();
        let drawn = search.then(|| board.clone())?;
        let work = Task::new(drawn, |drawn, cancel| {
            let found = drawn.with_winning_walls(&Budget::of_time(WALL_SEARCH).stopped_by(cancel));
            Ok(found.map(|(board, moves)| editor::solved::<Tilt>(board, Some(&moves))))
        });
        Some(EditTask { work, if_none: tr!("walls-none"), difficulty: None })
    }

    fn reword(problem: &Fault) -> Option<String> {
        let colour = problem
            .details()
            .find_map(|(name, value)| value.parse().ok().filter(|_| name == "colour"));
        match problem.code() {
            "starts-won" => Some(tr!("tilt-needs-blocks")),
            "colour-without-wall" => Some(tr!("tilt-needs-wall", colour = colour_name(colour))),
            _ => None,
        }
    }
}
