//! The board under the designer's tools, for any one game.

mod input;
mod paint;
mod selection;
mod size;

use egui::{Id, Rect, Ui};
use glassbox_core::design::Symmetry;
use glassbox_core::{Board, Catalogued, Cell, Game, Level, Side, Spot};
use input::Drag;
use selection::Selection;

use super::cell_grid::CellGrid;
use super::interface::{Draft, EditTask, GameEditor};
use super::marks::Mark;
use super::tools::{Tool, ToolChoice};
use crate::ui::board_view::{self, Camera, Gestures, Grid};

/// What the designer has done to the board.
pub(crate) enum Edit {
    /// With the gesture that it is part of, if that goes on.
    Board(Box<Board>, Option<Id>),
    EditTask(EditTask),
}

pub(crate) trait Canvas {
    /// Takes up `board`, which may be `another` level's.
    fn follow(&mut self, board: &Board, another: bool);
    /// Shows `board` after `moves` in place of the real one, which cannot be drawn on meanwhile.
    fn preview(&mut self, board: Option<&Board>, moves: &str);
    /// Draws the strip of brushes at the top of `area`, and gives the room that is left.
    fn show_brushes(&mut self, ui: &mut Ui, area: Rect, tool_choice: &mut ToolChoice) -> Rect;
    /// Takes input and draws the board, with `marks` on it.
    fn show(&mut self, ui: &mut Ui, area: Rect, tool_choice: &mut ToolChoice, marks: &[Mark]);
    fn show_settings(&mut self, ui: &mut Ui);
    fn hint(&self, tool: Tool) -> String;
    /// Turns the selection, or else the whole board.
    fn transform(&mut self, transform: Symmetry);
    fn has_selection(&self) -> bool;
    fn select_all(&mut self);
    /// Remembers the selection, and gives it as a share line for the clipboard.
    fn copy(&mut self) -> Option<String>;
    /// The share line of what `paste` would put down.
    fn copied(&self) -> Option<&str>;
    fn paste(&mut self);
    fn clear_selection(&mut self);
    fn take_edits(&mut self) -> Vec<Edit>;
    /// What the Lock tool has been used on.
    fn take_locked(&mut self) -> Vec<Spot>;
}

/// Another board than the one that is edited, or a later position.
struct Preview<E: GameEditor> {
    start: Draft<E>,
    moves: String,
    shown: Draft<E>,
}

pub(crate) struct GameCanvas<E: GameEditor> {
    editor: E,
    board: Draft<E>,
    cell_grid: CellGrid<E::Content>,
    /// Shown in place of `board` while a gesture goes on.
    draft: Option<Draft<E>>,
    preview: Option<Preview<E>>,
    /// Whether the editor has seen the board that is shown.
    is_prepared: bool,
    brush: usize,
    drag: Option<Drag>,
    selection: Option<Selection<E::Content>>,
    clip: Option<(String, CellGrid<E::Content>)>,
    /// The keyboard's cursor, and the way that it last went.
    cursor: (Cell, Side),
    grid: Grid,
    camera: Camera,
    gestures: Gestures,
    anchor: size::Anchor,
    edits: Vec<Edit>,
    locked: Vec<Spot>,
}

impl<E: GameEditor> GameCanvas<E> {
    pub(crate) fn new() -> Self {
        Self {
            editor: E::default(),
            board: E::blank(),
            cell_grid: CellGrid::empty((1, 1)),
            draft: None,
            preview: None,
            is_prepared: false,
            brush: 0,
            drag: None,
            selection: None,
            clip: None,
            cursor: (Cell::default(), Side::Right),
            grid: Grid::default(),
            camera: Camera::default(),
            gestures: Gestures::default(),
            anchor: size::Anchor::default(),
            edits: Vec::new(),
            locked: Vec::new(),
        }
    }

    fn own(board: &Board) -> Option<&Draft<E>> {
        E::Game::board_in(board)
    }

    fn adopt(&mut self, board: Draft<E>, another: bool) {
        self.editor.follow(&board, another);
        let cell_grid = self.editor.cell_grid(&board);
        let (width, height) = cell_grid.size();
        if another || cell_grid.size() != self.cell_grid.size() {
            self.selection = None;
            self.cursor.0 = Cell::new(width / 2, height / 2);
        }
        self.board = board;
        self.cell_grid = cell_grid;
        self.is_prepared = false;
        self.drag = None;
        self.draft = None;
        self.preview = None;
        self.editor.show_position(None);
    }

    fn board_of(&self, cell_grid: &CellGrid<E::Content>) -> Draft<E> {
        let mut board = self.board.clone();
        self.editor.fill_in(&mut board, cell_grid);
        board
    }

    fn commit(&mut self, board: Draft<E>, gesture: Option<Id>) {
        if board != self.board {
            self.edits.push(Edit::Board(Box::new(board.clone().into()), gesture));
            self.adopt(board, false);
        }
    }

    /// A gesture that changed no cell leaves the board exactly as its file had it.
    fn commit_cells(&mut self, cell_grid: &CellGrid<E::Content>) {
        if *cell_grid != self.cell_grid {
            self.commit(self.board_of(cell_grid), None);
        }
    }

    /// Changes the selection, lifted off the board, and puts it down again.
    fn handle_selection(&mut self, change: impl FnOnce(&mut Selection<E::Content>)) {
        if let Some(selection) = &mut self.selection {
            selection.lift(&self.editor, &self.cell_grid);
            change(selection);
            let cell_grid = selection.laid(&self.editor, &self.cell_grid);
            self.commit_cells(&cell_grid);
        }
    }
}

impl<E: GameEditor> Canvas for GameCanvas<E> {
    fn follow(&mut self, board: &Board, another: bool) {
        if let Some(board) = Self::own(board).filter(|&board| another || *board != self.board) {
            self.selection = None;
            self.adopt(board.clone(), another);
        }
        if another {
            self.camera = Camera::default();
        }
    }

    fn preview(&mut self, board: Option<&Board>, moves: &str) {
        let wanted = board.and_then(Self::own).map(|board| (board, moves));
        if wanted == self.preview.as_ref().map(|preview| (&preview.start, preview.moves.as_str())) {
            return;
        }
        let position = wanted.filter(|_| !moves.is_empty()).and_then(|(board, moves)| {
            let mut position = E::Game::start(board).ok()?;
            position.play_text(moves, 0).ok().map(|_| position)
        });
        self.editor.show_position(position.as_ref());
        self.editor.show_preview(wanted.is_some());
        self.preview = wanted.map(|(start, moves)| {
            let reached = position.and_then(|position| self.editor.board_at(start, &position));
            let shown = reached.unwrap_or_else(|| start.clone());
            Preview { start: start.clone(), moves: moves.to_owned(), shown }
        });
        self.is_prepared = false;
    }

    fn show_brushes(&mut self, ui: &mut Ui, area: Rect, tool_choice: &mut ToolChoice) -> Rect {
        let (chosen, rest) = self.brush_strip(ui, area);
        if let Some(brush) = chosen {
            self.brush = brush;
            if matches!(tool_choice.tool, Tool::Erase | Tool::Pick | Tool::Select | Tool::Lock) {
                tool_choice.tool = Tool::Brush;
            }
            ui.ctx().request_repaint();
        }
        rest
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, tool_choice: &mut ToolChoice, marks: &[Mark]) {
        let area = self.camera.make_room(area);
        let response = board_view::board(ui, area);
        if tool_choice.tool != Tool::Select {
            self.selection = None;
        }
        self.editor.listen(ui.ctx());
        self.grid = self.editor.lay_out(self.camera.frame(area), self.cell_grid.size());
        if self.preview.is_none() {
            self.take_input(ui, &response, tool_choice);
            self.grid = self.editor.lay_out(self.camera.frame(area), self.cell_grid.size());
        } else {
            self.gestures.hold_focus(&response);
        }
        self.paint(ui, &response, *tool_choice, marks);
        self.camera.take_input(ui, &response, self.grid.cell, false);
    }

    fn show_settings(&mut self, ui: &mut Ui) {
        if let Some(limit) = E::LONGEST_SIDE {
            self.size_controls(ui, limit);
        }
        let mut board = self.board.clone();
        let task = self.editor.settings(ui, &mut board, self.brush);
        self.commit(board, Some(Id::unique("board settings")));
        if self.editor.is_outdated(&self.cell_grid) {
            self.adopt(self.board.clone(), false);
            ui.ctx().request_repaint();
        }
        self.edits.extend(task.map(Edit::EditTask));
    }

    fn hint(&self, tool: Tool) -> String {
        match tool {
            Tool::Select if self.has_selection() => tr!("hint-selection"),
            Tool::Select => tr!("hint-select"),
            Tool::Lock => tr!("hint-lock"),
            Tool::Pick => tr!("hint-pick"),
            Tool::Erase => tr!("hint-erase"),
            _ => self.editor.hint(self.brush),
        }
    }

    fn transform(&mut self, transform: Symmetry) {
        if self.has_selection() {
            let room = self.cell_grid.size();
            return self.handle_selection(|selection| selection.transform(transform, room));
        }
        let mut board = self.board_of(&self.cell_grid.transformed(transform));
        E::transform(&mut board, transform);
        self.commit(board, None);
    }

    fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    fn select_all(&mut self) {
        let (width, height) = self.cell_grid.size();
        self.selection =
            Some(Selection::between(Cell::default(), Cell::new(width - 1, height - 1)));
    }

    fn copy(&mut self) -> Option<String> {
        let part = self.selection.as_mut()?.lift(&self.editor, &self.cell_grid).clone();
        // Elsewhere it opens as a level that holds the part alone.
        let alone = Selection::floating(
            part.clone(),
            CellGrid::empty(self.cell_grid.size()),
            Cell::default(),
        );
        let line =
            Level::new(self.board_of(&alone.laid(&self.editor, &self.cell_grid))).share_line();
        self.clip = Some((line.clone(), part));
        Some(line)
    }

    fn copied(&self) -> Option<&str> {
        self.clip.as_ref().map(|(line, _)| line.as_str())
    }

    fn paste(&mut self) {
        if let Some((_, part)) = self.clip.clone() {
            self.selection = Some(Selection::floating(part, self.cell_grid.clone(), self.cursor.0));
            self.handle_selection(|_| ());
        }
    }

    fn clear_selection(&mut self) {
        self.handle_selection(Selection::empty_out);
        self.selection = None;
    }

    fn take_edits(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.edits)
    }

    fn take_locked(&mut self) -> Vec<Spot> {
        std::mem::take(&mut self.locked)
    }
}
