//! What a game supplies in order to be edited.

use egui::{Painter, Pos2, Rect, Ui};
use glassbox_core::{Board, Cancel, Cell, Fault, Game, Level, Side, Spot};

use super::easel::{Canvas, Easel};
use super::finding::{self, Effort, Finding};
use super::sheet::{Piece, Sheet, Twist};
use super::tools::Stroke;
use crate::games::{BoardOf, View};
use crate::stage::Grid;
use crate::widgets;

/// The board that a craft edits.
pub(crate) type Draft<C> = BoardOf<<C as Craft>::View>;

/// `Ok(None)` means that nothing was found.
pub(crate) type Outcome = Result<Option<Level>, Fault>;

/// A change that takes some working out, off the UI thread.
pub(crate) struct Chore {
    /// Gives a level with the new board, and its solution if one is known.
    pub(crate) work: Box<dyn FnOnce(&Cancel) -> Outcome + Send>,
    /// What to say if nothing is found.
    pub(crate) if_none: String,
}

/// One game's inks, drawing and settings. An ink is a number: its place in the strip above the board.
pub(crate) trait Craft: Default + 'static {
    type View: View;
    type Piece: Piece;
    const INKS: usize;

    fn blank() -> Draft<Self>;

    /// The board that starts where `position` stands, in a game whose boards can say all of that.
    fn board_at(
        &self,
        _board: &Draft<Self>,
        _position: &<Self::View as View>::Game,
    ) -> Option<Draft<Self>> {
        None
    }

    /// The board has changed, or is `another` level's.
    fn follow(&mut self, _board: &Draft<Self>, _another: bool) {}

    fn sheet(&self, board: &Draft<Self>) -> Sheet<Self::Piece>;

    /// Puts `sheet` in the place of all that `board`'s cells hold.
    fn fill_in(&self, board: &mut Draft<Self>, sheet: &Sheet<Self::Piece>);

    /// Turns whatever lies outside the cells.
    fn twist(_board: &mut Draft<Self>, _twist: Twist) {}

    fn draw(&self, sheet: &mut Sheet<Self::Piece>, stroke: &Stroke);

    fn erase(&self, sheet: &mut Sheet<Self::Piece>, cells: &[Cell]) {
        cells.iter().for_each(|&cell| sheet.change(cell, |piece| *piece = Default::default()));
        Self::tidy(sheet);
    }

    /// Removes and gives what a selection takes from a cell.
    fn lift(&self, piece: &mut Self::Piece) -> Self::Piece {
        std::mem::take(piece)
    }

    /// Mends the cells around those that were emptied.
    fn tidy(_sheet: &mut Sheet<Self::Piece>) {}

    /// Puts a lifted piece down. Empty cells let what is under them show.
    fn lay(&self, place: &mut Self::Piece, lifted: &Self::Piece) {
        if *lifted != Self::Piece::default() {
            place.clone_from(lifted);
        }
    }

    /// The ink that shows in `cell`.
    fn ink_at(&self, sheet: &Sheet<Self::Piece>, cell: Cell) -> Option<usize>;

    /// Whether `cell`, near its `side`, has what `ink` draws.
    fn has_ink(&self, sheet: &Sheet<Self::Piece>, cell: Cell, _side: Side, ink: usize) -> bool {
        self.ink_at(sheet, cell) == Some(ink)
    }

    /// A click that missed the cells. `ink` is `None` when erasing.
    fn click_outside(&self, _board: &mut Draft<Self>, _at: Pos2, _ink: Option<usize>) {}

    fn ink_name(ink: usize) -> String;

    fn paint_ink(painter: &Painter, rect: Rect, ink: usize, board: &Draft<Self>);

    /// How to use the ink, in one line.
    fn hint(&self, ink: usize) -> String;

    /// Fits a sheet of `size` into `area`.
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid;

    /// `paint` is about to be given another board than before.
    fn prepare(&mut self, _board: &Draft<Self>) {}

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Draft<Self>);

    fn place_of(&self, spot: Spot, grid: &Grid, _board: &Draft<Self>) -> Option<Rect> {
        if let Spot::Cell(cell) = spot { Some(grid.rect(cell)) } else { None }
    }

    /// What differs between two boards outside their cells.
    fn outer_changes(_old: &Draft<Self>, _new: &Draft<Self>) -> Vec<Spot> {
        Vec::new()
    }

    /// The controls for all that is not drawn.
    fn settings(&mut self, ui: &mut Ui, board: &mut Draft<Self>, ink: usize) -> Option<Chore>;

    /// Listens for the game's own shortcuts.
    fn listen(&mut self, _context: &egui::Context) {}

    /// A designer's wording of a problem, where the file format's would puzzle.
    fn reword(_problem: &Fault) -> Option<String> {
        None
    }
}

/// Width and height, for a game whose board is any rectangle up to `limit` a side.
pub(crate) fn size_controls<C: Craft>(
    craft: &C,
    ui: &mut Ui,
    board: &mut Draft<C>,
    size: (usize, usize),
    limit: usize,
) {
    let (mut width, mut height) = size;
    widgets::stepper(ui, &mut width, 1..=limit, &tr!("knob-width"));
    widgets::stepper(ui, &mut height, 1..=limit, &tr!("knob-height"));
    if (width, height) != size {
        let sheet = craft.sheet(board).resized((width, height), 0);
        craft.fill_in(board, &sheet);
    }
}

/// A craft with its type taken away, for the registry of games.
pub(crate) struct Workshop {
    pub(super) blank: fn() -> Board,
    pub(super) easel: fn() -> Box<dyn Easel>,
    pub(super) examine: fn(&Level, Effort, &Cancel) -> Finding,
    /// The number of moves, if they prove that the level can be won.
    pub(super) proof: fn(&Level, &str) -> Option<usize>,
    pub(super) repair: fn(&Board, &Cancel) -> Outcome,
    pub(super) reword: fn(&Fault) -> Option<String>,
    /// The board after the level's moves.
    pub(super) reached: fn(&Level) -> Option<Board>,
}

impl Workshop {
    pub(crate) const fn of<C: Craft>() -> Self {
        Self {
            blank: || C::blank().into(),
            easel: || Box::new(Canvas::<C>::new()),
            examine: finding::examine::<C::View>,
            proof: |level, moves| Some(finding::proof::<C::View>(level, moves)?.len()),
            repair: finding::repair::<C::View>,
            reword: C::reword,
            reached: |level| {
                let (board, position) = (
                    <C::View as View>::Game::board_in(&level.board)?,
                    finding::position::<C::View>(level).ok()?,
                );
                Some(C::default().board_at(board, &position)?.into())
            },
        }
    }
}
