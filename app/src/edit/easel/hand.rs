//! Turning mouse, touch and keys into strokes.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Response, Ui};
use glassbox_core::{Cell, Side};

use super::Canvas;
use super::selection::Selection;
use crate::edit::craft::Craft;
use crate::edit::sheet::Sheet;
use crate::edit::tools::{self, Kit, Stroke, Tool};
use crate::stage::{self, Gesture};
use crate::widgets;

/// A gesture under way.
pub(super) struct Drag {
    kit: Kit,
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
}

impl<C: Craft> Canvas<C> {
    pub(super) fn take_input(&mut self, ui: &Ui, board: &Response, kit: &mut Kit) {
        self.gestures.hold_focus(board);
        // A second finger makes it a pinch.
        if ui.ctx().multi_touch().is_some()
            || self.drag.as_ref().is_some_and(|drag| !drag.by_pointer && drag.kit != *kit)
        {
            self.abandon();
        }
        let mut has_moved = false;
        for event in ui.input(|input| input.events.clone()) {
            let is_pointing = self.drag.as_ref().is_some_and(|drag| drag.by_pointer);
            match event {
                Event::PointerButton { pos, pressed: true, button, .. }
                    if matches!(button, PointerButton::Primary | PointerButton::Secondary)
                        && stage::is_exposed(ui, board, pos) =>
                {
                    board.request_focus();
                    self.gestures.by_keyboard = false;
                    self.press(pos, *kit, button == PointerButton::Secondary);
                }
                Event::PointerMoved(pos) if is_pointing => self.extend(self.grid.nearest(pos)),
                Event::PointerButton { pressed: false, .. } if is_pointing => self.finish(kit),
                Event::Key { key, pressed: true, modifiers, .. }
                    if widgets::keys_are_free(ui.ctx()) && !is_pointing =>
                {
                    self.key(key, modifiers, board, kit);
                }
                _ => continue,
            }
            has_moved = true;
        }
        if let Some(Gesture::Tap(at)) = stage::name_parts(ui, board.id, || self.parts(board.rect)) {
            self.press(at, *kit, false);
            self.finish(kit);
        }
        if has_moved {
            let draft = self.drag.as_ref().and_then(|drag| self.outcome(drag));
            (self.draft, self.is_prepared) = (draft.map(|sheet| self.board_of(&sheet)), false);
            ui.ctx().request_repaint();
        }
    }

    fn abandon(&mut self) {
        if let Some(drag) = self.drag.take() {
            if let (Some(corner), Some(selection)) = (drag.carries, &mut self.selection) {
                selection.corner = corner;
            }
            (self.draft, self.is_prepared) = (None, false);
        }
    }

    fn press(&mut self, at: Pos2, kit: Kit, other_button: bool) {
        let erases = other_button || kit.tool == Tool::Erase;
        if self.grid.cell_at(at).is_none() && kit.tool != Tool::Select {
            let mut board = self.board.clone();
            self.craft.click_outside(&mut board, at, (!erases).then_some(self.ink));
            return self.commit(board, None);
        }
        let cell = self.grid.nearest(at);
        let side = stage::heading(at - self.grid.rect(cell).center());
        self.begin(cell, side, kit, erases, true);
    }

    fn begin(&mut self, first: Cell, side: Side, kit: Kit, erases: bool, by_pointer: bool) {
        self.abandon();
        self.cursor.0 = first;
        self.selection.take_if(|selection| !selection.contains(first));
        let carries = self.selection.as_mut().map(|selection| {
            selection.lift(&self.craft, &self.sheet);
            selection.corner
        });
        self.drag = Some(Drag { kit, first, path: Vec::new(), side, erases, carries, by_pointer });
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
                selection.move_to(corner, self.sheet.size());
            }
            _ if drag.kit.tool == Tool::Select => {
                self.selection = Some(Selection::between(drag.first, to));
            }
            _ => {}
        }
    }

    fn finish(&mut self, kit: &mut Kit) {
        let Some(drag) = self.drag.take() else { return };
        if drag.kit.tool == Tool::Pick {
            let ink = self.craft.ink_at(&self.sheet, drag.last());
            (self.ink, kit.tool) = ink.map_or((self.ink, Tool::Erase), |ink| (ink, Tool::Brush));
        }
        if let Some(sheet) = self.outcome(&drag) {
            self.commit_sheet(&sheet);
        }
    }

    /// The sheet as the gesture would leave it, if it changes cells at all.
    fn outcome(&self, drag: &Drag) -> Option<Sheet<C::Piece>> {
        let (first, last, sheet) = (drag.first, drag.last(), &self.sheet);
        let (cells, is_area) = match drag.kit.tool {
            Tool::Pick => return None,
            Tool::Select => {
                let has_moved =
                    |it: &&Selection<_>| drag.carries.is_some_and(|from| from != it.corner);
                return Some(self.selection.as_ref().filter(has_moved)?.laid(&self.craft, sheet));
            }
            Tool::Brush | Tool::Erase => ([&[first], &drag.path[..]].concat(), false),
            Tool::Line => ([first].into_iter().chain(tools::line(first, last)).collect(), false),
            Tool::Rectangle => (tools::rectangle(first, last), true),
            Tool::Fill => {
                let ink = self.craft.ink_at(sheet, first);
                (tools::region(sheet, first, |cell| self.craft.ink_at(sheet, cell) == ink), true)
            }
        };
        let on_own_ink = self.craft.has_ink(sheet, first, drag.side, self.ink);
        let stroke = Stroke { cells, is_area, side: drag.side, ink: self.ink, on_own_ink };
        let apply = |sheet: &mut Sheet<C::Piece>| {
            if drag.erases {
                self.craft.erase(sheet, &stroke.cells);
            } else {
                self.craft.draw(sheet, &stroke);
            }
        };
        let mut drawn = sheet.clone();
        apply(&mut drawn);
        let mut clicked = vec![first];
        for flips in drag.kit.mirror.copies() {
            // A click on the mirror's own line must count once.
            let image = flips.iter().fold(first, |cell, flip| flip.cell(cell, sheet.size()));
            if stroke.cells.len() == 1 && clicked.contains(&image) {
                continue;
            }
            clicked.push(image);
            let flipped =
                |sheet| flips.iter().fold(sheet, |sheet: Sheet<_>, &flip| sheet.twisted(flip));
            drawn = flipped(drawn);
            apply(&mut drawn);
            drawn = flipped(drawn);
        }
        Some(drawn)
    }

    fn key(&mut self, key: Key, modifiers: Modifiers, board: &Response, kit: &mut Kit) {
        let (cell, facing) = self.cursor;
        let erases = kit.tool == Tool::Erase;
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
                    self.begin(cell, facing, *kit, erases, false);
                }
                if !(is_first_press && kit.tool.spans()) {
                    self.finish(kit);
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
            let (corner, room) = (self.grid.step(selection.corner, side), self.sheet.size());
            return self.handle_selection(|selection| selection.move_to(corner, room));
        } else if modifiers.shift && matches!(kit.tool, Tool::Brush | Tool::Erase) && next != cell {
            self.begin(cell, facing, *kit, erases, false);
            self.extend(next);
            self.finish(kit);
        }
        self.cursor = (next, side);
        self.camera.reveal(self.grid.rect(next), board.rect);
    }
}
