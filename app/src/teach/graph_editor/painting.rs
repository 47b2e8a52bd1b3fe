//! Painting a grid's walls and ground, and dragging its start and its goal.

use egui::{CursorIcon, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};
use glassbox_core::graph::{self, Board, Kind};
use glassbox_core::limits;

use crate::teach::graph_picture::{cell_of, part_near};
use crate::ui::board_view::Grid;
use crate::ui::widgets::{self, Button};

/// A finger needs this much, however small the cells are.
const LEAST_HANDLE: f32 = 26.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Brush {
    #[default]
    Wall,
    Ground,
    Costly,
    Start,
    Goal,
}

pub(super) struct Painting {
    brush: Brush,
    cost: u8,
    /// Where the stroke that is under way has got to, and the cost that it paints.
    stroke: Option<(Pos2, u8)>,
}

impl Default for Painting {
    fn default() -> Self {
        Self { brush: Brush::Wall, cost: 5, stroke: None }
    }
}

/// Lets the start and the goal be dragged, and says whether one has moved.
pub(in crate::teach) fn drag_ends(ui: &Ui, name: &str, grid: &Grid, board: &mut Board) -> bool {
    let before = (board.start, board.goal);
    for (end, is_start, label) in
        [(board.start, true, tr!("graph-make-start")), (board.goal, false, tr!("graph-make-goal"))]
    {
        let Some(centre) = end.map(|part| grid.rect(cell_of(grid, part)).center()) else {
            continue;
        };
        let rect = Rect::from_center_size(centre, Vec2::splat(grid.cell.max(LEAST_HANDLE)));
        let handle = ui
            .interact(rect, ui.scope_id().with((name, is_start)), Sense::DRAG)
            .on_hover_cursor(CursorIcon::Grab);
        handle.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, tr!("grid-handle", end = label.as_str()))
        });
        if let Some(at) = handle
            .interact_pointer_pos()
            .filter(|_| handle.drag_motion() != Vec2::ZERO || handle.drag_delta() != Vec2::ZERO)
        {
            board.move_end(is_start, part_near(grid, at));
        }
    }
    before != (board.start, board.goal)
}

impl Painting {
    pub(super) fn follow(&mut self, response: &Response, grid: &Grid, board: &mut Board) {
        let (Some(at), Kind::Grid(ground)) = (response.interact_pointer_pos(), &board.kind) else {
            return self.stroke = None;
        };
        if self.stroke.is_none() && grid.cell_at(at).is_none() {
            return;
        }
        let cost = match self.brush {
            _ if board.start.is_none() => return board.move_end(true, part_near(grid, at)),
            Brush::Start | Brush::Goal => {
                return board.move_end(self.brush == Brush::Start, part_near(grid, at));
            }
            Brush::Wall => graph::Grid::WALL,
            Brush::Ground => 1,
            Brush::Costly => self.cost,
        };
        // A stroke that begins on what it would paint rubs that out.
        let (from, cost) = self
            .stroke
            .unwrap_or((at, if ground.costs[part_near(grid, at)] == cost { 1 } else { cost }));
        let steps = (2.0 * from.distance(at) / grid.cell).ceil().max(1.0);
        (0..=steps as usize).for_each(|step| {
            board.paint(part_near(grid, from.lerp(at, step as f32 / steps)), cost)
        });
        self.stroke = Some((at, cost));
    }

    pub(super) fn show_settings(&mut self, ui: &mut Ui, board: &mut Board) {
        let brushes = [
            (Brush::Wall, tr!("grid-wall")),
            (Brush::Ground, tr!("grid-ground")),
            (Brush::Costly, tr!("grid-costly")),
            (Brush::Start, tr!("graph-make-start")),
            (Brush::Goal, tr!("graph-make-goal")),
        ];
        ui.horizontal_wrapped(|ui| {
            for (brush, label) in brushes {
                if ui.add(Button::new(label).chosen(self.brush == brush).height(32.0)).clicked() {
                    self.brush = brush;
                }
            }
        });
        if self.brush == Brush::Costly {
            widgets::stepper(ui, &mut self.cost, 2..=graph::Grid::DEAREST, &tr!("grid-cost"));
        }
        let Kind::Grid(grid) = &board.kind else { return };
        let ((mut width, mut height), sides) = (grid.size(), 2..=limits::GRID_SIDE);
        if widgets::stepper(ui, &mut width, sides.clone(), &tr!("option-width"))
            | widgets::stepper(ui, &mut height, sides, &tr!("option-height"))
        {
            board.resize((width, height));
        }
    }
}
