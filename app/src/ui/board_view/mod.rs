//! What every board needs on screen: geometry, zoom, gestures, time and names.

mod camera;
mod clock;
mod gestures;
mod grid;
mod sparks;

pub(crate) use camera::Camera;
pub(crate) use clock::{Clock, MOVE_SECONDS};
use egui::accesskit::Action;
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo};
pub(crate) use gestures::{Gesture, Gestures, heading, is_exposed};
use glassbox_core::Cell;
pub(crate) use grid::Grid;
pub(crate) use sparks::Sparks;

/// Naming more parts than this would cost a frame; zooming in names those in view.
const MOST_NAMED: usize = 1_000;

/// The part of the screen that takes a board's gestures.
pub(crate) fn board(ui: &Ui, rect: Rect) -> egui::Response {
    let board = ui.interact(rect, ui.scope_id().with("board"), Sense::click_and_drag());
    board.widget_info(|| WidgetInfo::labeled(Role::Group, true, tr!("board")));
    board
}

/// What screen readers call a cell, of which `facts` are true.
pub(crate) fn cell_name(cell: Cell, facts: String) -> String {
    tr!("cell-name", row = cell.y + 1, column = cell.x + 1, facts = facts)
}

/// Names the parts of a board for screen readers, if one is listening, and gives the one that it pressed.
pub(crate) fn name_parts<Parts: Iterator<Item = (Rect, String)>>(
    ui: &Ui,
    board: Id,
    parts: impl FnOnce() -> Parts,
) -> Option<Gesture> {
    ui.ctx().accesskit_node_builder(board, |_| ())?;
    let mut pressed = None;
    for (index, (rect, name)) in parts().take(MOST_NAMED).enumerate() {
        let response = ui.interact(rect, board.with(index), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
        if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
            pressed = Some(Gesture::Tap(rect.center()));
        }
    }
    pressed
}
