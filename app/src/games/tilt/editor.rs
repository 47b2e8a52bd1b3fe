//! Editing a Tilt board.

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

const BRUSHES: [Square; 5] =
    [Square::Block(1), Square::Block(2), Square::Block(3), Square::Block(4), Square::Stone];
const WALL_SEARCH: Duration = Duration::from_secs(10);

impl CellContent for Square {}

#[derive(Default)]
pub(super) struct TiltEditor {
    layout: Layout,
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
        if response.clicked() {
            board.walls[side as usize] = colour;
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
    type Content = Square;

    const LONGEST_SIDE: Option<usize> = Some(limits::TILT_SIDE);

    fn blank() -> Board {
        let mut board = Board::default();
        board.rows = vec![vec![Square::Empty; 8]; 8];
        board.walls = [1, 4, 2, 3].map(Some);
        board
    }

    fn board_at(&self, board: &Board, tilt: &Tilt) -> Option<Board> {
        let mut reached = board.clone();
        self.fill_in(&mut reached, &CellGrid::from_fn(tilt.size(), |cell| tilt.square(cell)));
        Some(reached)
    }

    fn cell_grid(&self, board: &Board) -> CellGrid<Square> {
        CellGrid::from_fn(board.size(), |cell| square_of(board, cell))
    }

    fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<Square>) {
        board.rows = cell_grid.rows().map(<[Square]>::to_vec).collect();
    }

    fn transform(board: &mut Board, transform: Symmetry) {
        for (side, colour) in Side::ALL.into_iter().zip(board.walls) {
            board.walls[transform.side(side) as usize] = colour;
        }
    }
}

impl Brushes for TiltEditor {
    const BRUSHES: usize = BRUSHES.len();

    fn draw(&self, cell_grid: &mut CellGrid<Square>, stroke: &Stroke) {
        stroke
            .cells
            .iter()
            .for_each(|&cell| cell_grid.change(cell, |square| *square = BRUSHES[stroke.brush]));
    }

    fn brush_at(&self, cell_grid: &CellGrid<Square>, cell: Cell) -> Option<usize> {
        BRUSHES.iter().position(|brush| Some(brush) == cell_grid.get(cell))
    }

    fn click_outside(&self, board: &mut Board, at: Pos2, brush: Option<usize>) {
        if let Some(side) =
            Side::ALL.into_iter().find(|&side| self.layout.wall(side).expand(4.0).contains(at))
        {
            board.walls[side as usize] = match brush.map(|brush| BRUSHES[brush]) {
                Some(Square::Block(colour)) => Some(colour),
                _ => None,
            };
        }
    }

    fn brush_name(brush: usize) -> String {
        match BRUSHES[brush] {
            Square::Block(colour) => tr!("brush-block", colour = colour_name(Some(colour))),
            _ => tr!("brush-stone"),
        }
    }

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, board: &Board) {
        paint::squares(painter, rect.width(), board, [(rect, BRUSHES[brush])].into_iter());
    }

    fn hint(&self, brush: usize) -> String {
        if BRUSHES[brush] == Square::Stone { tr!("hint-stone") } else { tr!("hint-block") }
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
