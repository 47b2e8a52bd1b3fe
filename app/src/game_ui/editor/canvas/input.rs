//! Turning mouse, touch and keys into strokes.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Response, Ui};
use glassbox_core::{Cell, Side, Spot};

use super::GameCanvas;
use super::selection::Selection;
use crate::game_ui::editor::cell_grid::CellGrid;
use crate::game_ui::editor::interface::GameEditor;
use crate::game_ui::editor::tools::{self, Stroke, Tool, ToolChoice};
use crate::ui::board_view::{self, Gesture};
use crate::ui::widgets;

/// A gesture under way.
pub(super) struct Drag {
    tool_choice: ToolChoice,
    first: Cell,
    /// The cells passed after the first.
    path: Vec<Cell>,
    side: Side,
    erases: bool,
    /// Where the selection's corner was, if it is being moved.
    carries: Option<Cell>,
    by_pointer: bool,
}

impl Drag {
    fn last(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.first)
    }

    /// The rectangle that it spans, if it is made with the Lock tool.
    pub(super) fn locked_corners(&self) -> Option<(Cell, Cell)> {
        (self.tool_choice.tool == Tool::Lock).then(|| (self.first, self.last()))
    }
}

impl<E: GameEditor> GameCanvas<E> {
    pub(super) fn take_input(&mut self, ui: &Ui, board: &Response, tool_choice: &mut ToolChoice) {
        self.gestures.hold_focus(board);
        // A second finger makes it a pinch.
        if ui.ctx().multi_touch().is_some()
            || self
                .drag
                .as_ref()
                .is_some_and(|drag| !drag.by_pointer && drag.tool_choice != *tool_choice)
        {
            self.abandon();
        }
        let mut has_moved = false;
        for event in ui.input(|input| input.events.clone()) {
            let is_pointing = self.drag.as_ref().is_some_and(|drag| drag.by_pointer);
            match event {
                Event::PointerButton { pos, pressed: true, button, .. }
                    if matches!(button, PointerButton::Primary | PointerButton::Secondary)
                        && board_view::is_exposed(ui, board, pos) =>
                {
                    board.request_focus();
                    self.gestures.by_keyboard = false;
                    self.press(pos, *tool_choice, button == PointerButton::Secondary);
                }
                Event::PointerMoved(pos) if is_pointing => self.extend(self.grid.nearest(pos)),
                Event::PointerButton { pressed: false, .. } if is_pointing => {
                    self.finish(tool_choice)
                }
                Event::Key { key, pressed: true, modifiers, .. }
                    if widgets::keys_are_free(ui.ctx()) && !is_pointing =>
                {
                    self.key(key, modifiers, board, tool_choice);
                }
                _ => continue,
            }
            has_moved = true;
        }
        if let Some(Gesture::Tap(at)) =
            board_view::name_parts(ui, board.id, || self.parts(board.rect))
        {
            self.press(at, *tool_choice, false);
            self.finish(tool_choice);
        }
        if has_moved {
            let draft = self.drag.as_ref().and_then(|drag| self.outcome(drag));
            self.draft = draft.map(|cell_grid| self.board_of(&cell_grid));
            self.is_prepared = false;
            ui.ctx().request_repaint();
        }
    }

    fn abandon(&mut self) {
        if let Some(drag) = self.drag.take() {
            if let (Some(corner), Some(selection)) = (drag.carries, &mut self.selection) {
                selection.corner = corner;
            }
            self.draft = None;
            self.is_prepared = false;
        }
    }

    fn press(&mut self, at: Pos2, tool_choice: ToolChoice, other_button: bool) {
        let erases = other_button || tool_choice.tool == Tool::Erase;
        if self.grid.cell_at(at).is_none() && tool_choice.tool == Tool::Lock {
            let is_hit = |wall: &Spot| {
                let place = self.editor.place_of(*wall, &self.grid, &self.board);
                place.is_some_and(|rect| rect.expand(4.0).contains(at))
            };
            let wall = Side::ALL.into_iter().map(Spot::Wall).find(is_hit);
            return self.locked.extend(wall);
        }
        if self.grid.cell_at(at).is_none() && tool_choice.tool != Tool::Select {
            let mut board = self.board.clone();
            self.editor.click_outside(&mut board, at, (!erases).then_some(self.brush));
            return self.commit(board, None);
        }
        let cell = self.grid.nearest(at);
        let side = board_view::heading(at - self.grid.rect(cell).center());
        self.begin(cell, side, tool_choice, erases, true);
    }

    fn begin(
        &mut self,
        first: Cell,
        side: Side,
        tool_choice: ToolChoice,
        erases: bool,
        by_pointer: bool,
    ) {
        self.abandon();
        self.cursor.0 = first;
        self.selection.take_if(|selection| !selection.contains(first));
        let carries = self.selection.as_mut().map(|selection| {
            selection.lift(&self.editor, &self.cell_grid);
            selection.corner
        });
        self.drag =
            Some(Drag { tool_choice, first, path: Vec::new(), side, erases, carries, by_pointer });
    }

    fn extend(&mut self, to: Cell) {
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.last() != to) else { return };
        drag.path.extend(tools::line(drag.last(), to));
        match (drag.carries, &mut self.selection) {
            (Some(corner), Some(selection)) => {
                let moved =
                    |corner: usize, from: usize, to: usize| (corner + to).saturating_sub(from);
                let corner = Cell::new(
                    moved(corner.x, drag.first.x, to.x),
                    moved(corner.y, drag.first.y, to.y),
                );
                selection.move_to(corner, self.cell_grid.size());
            }
            _ if drag.tool_choice.tool == Tool::Select => {
                self.selection = Some(Selection::between(drag.first, to));
            }
            _ => {}
        }
    }

    fn finish(&mut self, tool_choice: &mut ToolChoice) {
        let Some(drag) = self.drag.take() else { return };
        if let Some((first, last)) = drag.locked_corners() {
            self.locked.extend(self.editor.spots_in(&self.board, &tools::rectangle(first, last)));
        }
        if drag.tool_choice.tool == Tool::Pick {
            let brush = self.editor.brush_at(&self.cell_grid, drag.last());
            (self.brush, tool_choice.tool) =
                brush.map_or((self.brush, Tool::Erase), |brush| (brush, Tool::Brush));
        }
        if let Some(cell_grid) = self.outcome(&drag) {
            self.commit_cells(&cell_grid);
        }
    }

    /// The grid as the gesture would leave it, if it changes cells at all.
    fn outcome(&self, drag: &Drag) -> Option<CellGrid<E::Content>> {
        let (first, last, cell_grid) = (drag.first, drag.last(), &self.cell_grid);
        let (cells, is_area) = match drag.tool_choice.tool {
            Tool::Pick | Tool::Lock => return None,
            Tool::Select => {
                let has_moved =
                    |it: &&Selection<_>| drag.carries.is_some_and(|from| from != it.corner);
                return Some(
                    self.selection.as_ref().filter(has_moved)?.laid(&self.editor, cell_grid),
                );
            }
            Tool::Brush | Tool::Erase => ([&[first], &drag.path[..]].concat(), false),
            Tool::Line => ([first].into_iter().chain(tools::line(first, last)).collect(), false),
            Tool::Rectangle => (tools::rectangle(first, last), true),
            Tool::Fill => {
                let brush = self.editor.brush_at(cell_grid, first);
                (
                    tools::region(cell_grid, first, |cell| {
                        self.editor.brush_at(cell_grid, cell) == brush
                    }),
                    true,
                )
            }
        };
        let on_own_brush = self.editor.has_brush(cell_grid, first, drag.side, self.brush);
        let stroke = Stroke { cells, is_area, side: drag.side, brush: self.brush, on_own_brush };
        let apply = |cell_grid: &mut CellGrid<E::Content>| {
            if drag.erases {
                self.editor.erase(cell_grid, &stroke.cells);
            } else {
                self.editor.draw(cell_grid, &stroke);
            }
        };
        let mut drawn = cell_grid.clone();
        apply(&mut drawn);
        let mut clicked = vec![first];
        for &flip in drag.tool_choice.mirror.copies() {
            // A click on the mirror's own line must count once.
            let image = flip.cell(first, cell_grid.size());
            if stroke.cells.len() == 1 && clicked.contains(&image) {
                continue;
            }
            clicked.push(image);
            drawn = drawn.transformed(flip);
            apply(&mut drawn);
            drawn = drawn.transformed(flip);
        }
        Some(drawn)
    }

    fn key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        board: &Response,
        tool_choice: &mut ToolChoice,
    ) {
        let (cell, facing) = self.cursor;
        let erases = tool_choice.tool == Tool::Erase;
        if key == Key::Escape {
            self.abandon();
            self.selection = None;
        }
        if !board.has_focus() || modifiers.command || modifiers.alt {
            return;
        }
        let side = match key {
            Key::ArrowUp => Side::Up,
            Key::ArrowRight => Side::Right,
            Key::ArrowDown => Side::Down,
            Key::ArrowLeft => Side::Left,
            Key::Space | Key::Enter => {
                self.gestures.by_keyboard = true;
                let is_first_press = self.drag.is_none();
                if is_first_press {
                    self.selection = None;
                    self.begin(cell, facing, *tool_choice, erases, false);
                }
                if !(is_first_press && tool_choice.tool.spans()) {
                    self.finish(tool_choice);
                }
                return;
            }
            _ => return,
        };
        let next = self.grid.step(cell, side);
        self.gestures.by_keyboard = true;
        if self.drag.is_some() {
            self.extend(next);
        } else if let Some(selection) = &self.selection {
            let (corner, room) = (self.grid.step(selection.corner, side), self.cell_grid.size());
            return self.handle_selection(|selection| selection.move_to(corner, room));
        } else if modifiers.shift && tool_choice.tool == Tool::Lock {
            let wall = Spot::Wall(side);
            return self
                .locked
                .extend(self.editor.place_of(wall, &self.grid, &self.board).map(|_| wall));
        } else if modifiers.shift
            && matches!(tool_choice.tool, Tool::Brush | Tool::Erase)
            && next != cell
        {
            self.begin(cell, facing, *tool_choice, erases, false);
            self.extend(next);
            self.finish(tool_choice);
        }
        self.cursor = (next, side);
        self.camera.reveal(self.grid.rect(next), board.rect);
    }
}
