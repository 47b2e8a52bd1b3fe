//! The board under the designer's tools, for any one game.

mod hand;
mod picture;
mod selection;

use egui::{Id, Rect, Ui};
use glassbox_core::{Board, Cell, Game, Level, Side, Spot};
use hand::Drag;
use selection::Selection;

use super::craft::{Chore, Craft, Draft};
use super::sheet::{Sheet, Twist};
use super::tools::{Kit, Tool};
use crate::games::View;
use crate::stage::{self, Camera, Gestures, Grid};

/// What the designer has done to the board.
pub(super) enum Edit {
    /// With the gesture that it is part of, if that goes on.
    Board(Board, Option<Id>),
    Chore(Chore),
}

pub(super) trait Easel {
    /// Takes up `board`, which may be `another` level's.
    fn follow(&mut self, board: &Board, another: bool);
    /// Shows `board` in place of the real one, with its changes marked, and gives their number.
    fn propose(&mut self, board: Option<&Board>) -> usize;
    /// Draws the strip of inks at the top of `area`, and gives the room that is left.
    fn show_inks(&mut self, ui: &mut Ui, area: Rect, kit: &mut Kit) -> Rect;
    /// Takes input and draws the board, with `problems` marked.
    fn show(&mut self, ui: &mut Ui, area: Rect, kit: &mut Kit, problems: &[Spot]);
    fn show_settings(&mut self, ui: &mut Ui);
    fn hint(&self, tool: Tool) -> String;
    /// Turns the selection, or else the whole board.
    fn twist(&mut self, twist: Twist);
    fn has_selection(&self) -> bool;
    fn select_all(&mut self);
    /// Remembers the selection, and gives it as a share line for the clipboard.
    fn copy(&mut self) -> Option<String>;
    /// The share line of what `paste` would put down.
    fn copied(&self) -> Option<&str>;
    fn paste(&mut self);
    fn clear_selection(&mut self);
    fn take_edits(&mut self) -> Vec<Edit>;
}

pub(super) struct Canvas<C: Craft> {
    craft: C,
    board: Draft<C>,
    sheet: Sheet<C::Piece>,
    /// Shown in place of `board` while a gesture goes on.
    draft: Option<Draft<C>>,
    proposal: Option<(Draft<C>, Vec<Spot>)>,
    /// Whether the craft has seen the board that is shown.
    is_prepared: bool,
    ink: usize,
    drag: Option<Drag>,
    selection: Option<Selection<C::Piece>>,
    clip: Option<(String, Sheet<C::Piece>)>,
    /// The keyboard's cursor, and the way that it last went.
    cursor: (Cell, Side),
    grid: Grid,
    camera: Camera,
    gestures: Gestures,
    edits: Vec<Edit>,
}

impl<C: Craft> Canvas<C> {
    pub(super) fn new() -> Self {
        Self {
            craft: C::default(),
            board: C::blank(),
            sheet: Sheet::empty((1, 1)),
            draft: None,
            proposal: None,
            is_prepared: false,
            ink: 0,
            drag: None,
            selection: None,
            clip: None,
            cursor: (Cell::default(), Side::Right),
            grid: Grid::default(),
            camera: Camera::default(),
            gestures: Gestures::default(),
            edits: Vec::new(),
        }
    }

    fn own(board: &Board) -> Option<&Draft<C>> {
        <C::View as View>::Game::board_in(board)
    }

    fn adopt(&mut self, board: Draft<C>, another: bool) {
        self.craft.follow(&board, another);
        let sheet = self.craft.sheet(&board);
        let (width, height) = sheet.size();
        if another || sheet.size() != self.sheet.size() {
            self.selection = None;
            self.cursor.0 = Cell::new(width / 2, height / 2);
        }
        (self.board, self.sheet, self.is_prepared) = (board, sheet, false);
        (self.drag, self.draft, self.proposal) = (None, None, None);
    }

    fn board_of(&self, sheet: &Sheet<C::Piece>) -> Draft<C> {
        let mut board = self.board.clone();
        self.craft.fill_in(&mut board, sheet);
        board
    }

    fn commit(&mut self, board: Draft<C>, gesture: Option<Id>) {
        if board != self.board {
            self.edits.push(Edit::Board(board.clone().into(), gesture));
            self.adopt(board, false);
        }
    }

    /// A gesture that changed no cell leaves the board exactly as its file had it.
    fn commit_sheet(&mut self, sheet: &Sheet<C::Piece>) {
        if *sheet != self.sheet {
            self.commit(self.board_of(sheet), None);
        }
    }

    /// Changes the selection, lifted off the board, and puts it down again.
    fn handle_selection(&mut self, change: impl FnOnce(&mut Selection<C::Piece>)) {
        if let Some(selection) = &mut self.selection {
            selection.lift(&self.craft, &self.sheet);
            change(selection);
            let sheet = selection.laid(&self.craft, &self.sheet);
            self.commit_sheet(&sheet);
        }
    }
}

impl<C: Craft> Easel for Canvas<C> {
    fn follow(&mut self, board: &Board, another: bool) {
        if let Some(board) = Self::own(board).filter(|&board| another || *board != self.board) {
            self.selection = None;
            self.adopt(board.clone(), another);
        }
        if another {
            self.camera = Camera::default();
        }
    }

    fn propose(&mut self, board: Option<&Board>) -> usize {
        self.proposal = board.and_then(Self::own).map(|board| {
            let sheet = self.craft.sheet(board);
            let changed = sheet.iter().filter(|&(cell, piece)| self.sheet.get(cell) != Some(piece));
            let spots = changed.map(|(cell, _)| Spot::Cell(cell));
            (board.clone(), spots.chain(C::outer_changes(&self.board, board)).collect())
        });
        self.is_prepared = false;
        self.proposal.as_ref().map_or(0, |(_, spots)| spots.len())
    }

    fn show_inks(&mut self, ui: &mut Ui, area: Rect, kit: &mut Kit) -> Rect {
        let (chosen, rest) = self.ink_strip(ui, area);
        if let Some(ink) = chosen {
            self.ink = ink;
            if matches!(kit.tool, Tool::Erase | Tool::Pick | Tool::Select) {
                kit.tool = Tool::Brush;
            }
            ui.ctx().request_repaint();
        }
        rest
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, kit: &mut Kit, problems: &[Spot]) {
        let response = stage::board(ui, area);
        if kit.tool != Tool::Select {
            self.selection = None;
        }
        self.craft.listen(ui.ctx());
        self.grid = self.craft.lay_out(self.camera.frame(area), self.sheet.size());
        if self.proposal.is_none() {
            self.take_input(ui, &response, kit);
            self.grid = self.craft.lay_out(self.camera.frame(area), self.sheet.size());
        }
        self.paint(ui, &response, *kit, problems);
        self.camera.steer(ui, &response, self.grid.cell, false);
    }

    fn show_settings(&mut self, ui: &mut Ui) {
        let mut board = self.board.clone();
        let chore = self.craft.settings(ui, &mut board, self.ink);
        self.commit(board, Some(Id::unique("board settings")));
        self.edits.extend(chore.map(Edit::Chore));
    }

    fn hint(&self, tool: Tool) -> String {
        match tool {
            Tool::Select if self.has_selection() => tr!("hint-selection"),
            Tool::Select => tr!("hint-select"),
            Tool::Pick => tr!("hint-pick"),
            Tool::Erase => tr!("hint-erase"),
            _ => self.craft.hint(self.ink),
        }
    }

    fn twist(&mut self, twist: Twist) {
        if self.has_selection() {
            let room = self.sheet.size();
            return self.handle_selection(|selection| selection.twist(twist, room));
        }
        let mut board = self.board_of(&self.sheet.twisted(twist));
        C::twist(&mut board, twist);
        self.commit(board, None);
    }

    fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    fn select_all(&mut self) {
        let (width, height) = self.sheet.size();
        self.selection =
            Some(Selection::between(Cell::default(), Cell::new(width - 1, height - 1)));
    }

    fn copy(&mut self) -> Option<String> {
        let part = self.selection.as_mut()?.lift(&self.craft, &self.sheet).clone();
        // Elsewhere it opens as a level that holds the part alone.
        let alone =
            Selection::floating(part.clone(), Sheet::empty(self.sheet.size()), Cell::default());
        let line = Level::new(self.board_of(&alone.laid(&self.craft, &self.sheet))).share_line();
        self.clip = Some((line.clone(), part));
        Some(line)
    }

    fn copied(&self) -> Option<&str> {
        self.clip.as_ref().map(|(line, _)| line.as_str())
    }

    fn paste(&mut self) {
        if let Some((_, part)) = self.clip.clone() {
            self.selection = Some(Selection::floating(part, self.sheet.clone(), self.cursor.0));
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
}
