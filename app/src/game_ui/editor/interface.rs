//! What a game supplies in order to be edited.

use std::path::{Path, PathBuf};

use egui::{Painter, Pos2, Rect, Ui};
use glassbox_core::design::Symmetry;
use glassbox_core::{Catalogued, Cell, Fault, Game, Level, Side, Spot};

use super::cell_grid::{CellContent, CellGrid};
use super::tools::Stroke;
use crate::platform::tasks::Task;
use crate::ui::board_view::Grid;
use crate::ui::services::Services;
use crate::ui::widgets::DialogState;

/// The board that an editor edits.
pub(crate) type Draft<E> = <<E as CellMapping>::Game as Game>::Board;

/// `Ok(None)` means that nothing was found.
pub(crate) type Outcome = Result<Option<Level>, Fault>;

/// A change that takes some working out, off the UI thread.
pub(crate) struct EditTask {
    /// Gives a level with the new board, and its solution if one is known.
    pub(crate) work: Task<Outcome>,
    /// What to say if nothing is found.
    pub(crate) if_none: String,
    /// The difficulty that it aims for, if any.
    pub(crate) difficulty: Option<u8>,
}

/// A level of `board` that `moves` win.
pub(crate) fn solved<G: Catalogued>(board: G::Board, moves: Option<&[G::Move]>) -> Level {
    let mut level = Level::new(board);
    level.solution = moves.map(G::write_moves);
    level
}

/// How a game's board turns into a plain grid of cells, and back.
pub(crate) trait CellMapping: Default + 'static {
    type Game: Catalogued;
    type Content: CellContent;

    /// The limit on its sides, if the board is any rectangle that can be resized and cropped.
    const LONGEST_SIDE: Option<usize> = None;

    fn blank() -> Draft<Self>;

    /// The board that starts where `position` stands, in a game whose boards can say all of that.
    fn board_at(&self, _board: &Draft<Self>, _position: &Self::Game) -> Option<Draft<Self>> {
        None
    }

    /// The board has changed, or is `another` level's.
    fn follow(&mut self, _board: &Draft<Self>, _another: bool) {}

    fn cell_grid(&self, board: &Draft<Self>) -> CellGrid<Self::Content>;

    /// Whether a setting has changed the board's grid since `cell_grid` was made.
    fn is_outdated(&self, _cell_grid: &CellGrid<Self::Content>) -> bool {
        false
    }

    /// The parts of `board` that lie in `cells`.
    fn spots_in(&self, _board: &Draft<Self>, cells: &[Cell]) -> Vec<Spot> {
        cells.iter().copied().map(Spot::Cell).collect()
    }

    /// Puts `cell_grid` in the place of all that `board`'s cells hold.
    fn fill_in(&self, board: &mut Draft<Self>, cell_grid: &CellGrid<Self::Content>);

    /// Turns whatever lies outside the cells.
    fn transform(_board: &mut Draft<Self>, _transform: Symmetry) {}

    /// Removes and gives what a selection takes from a cell.
    fn lift(&self, content: &mut Self::Content) -> Self::Content {
        std::mem::take(content)
    }

    /// Mends the cells around those that were emptied.
    fn tidy(_cell_grid: &mut CellGrid<Self::Content>) {}

    /// Puts what was lifted down. Empty cells let what is under them show.
    fn lay(&self, place: &mut Self::Content, lifted: &Self::Content) {
        if *lifted != Self::Content::default() {
            place.clone_from(lifted);
        }
    }
}

/// What a game's designer draws with. A brush is a number: its place in the strip above the board.
pub(crate) trait Brushes: CellMapping {
    const BRUSHES: usize;

    fn draw(&self, cell_grid: &mut CellGrid<Self::Content>, stroke: &Stroke);

    fn erase(&self, cell_grid: &mut CellGrid<Self::Content>, cells: &[Cell]) {
        cells
            .iter()
            .for_each(|&cell| cell_grid.change(cell, |content| *content = Default::default()));
        Self::tidy(cell_grid);
    }

    /// The brush that shows in `cell`.
    fn brush_at(&self, cell_grid: &CellGrid<Self::Content>, cell: Cell) -> Option<usize>;

    /// Whether `cell`, near its `side`, has what `brush` draws.
    fn has_brush(
        &self,
        cell_grid: &CellGrid<Self::Content>,
        cell: Cell,
        _side: Side,
        brush: usize,
    ) -> bool {
        self.brush_at(cell_grid, cell) == Some(brush)
    }

    /// A click that missed the cells. `brush` is `None` when erasing.
    fn click_outside(&self, _board: &mut Draft<Self>, _at: Pos2, _ink: Option<usize>) {}

    fn brush_name(brush: usize) -> String;

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, board: &Draft<Self>);

    /// How to use the brush, in one line.
    fn hint(&self, brush: usize) -> String;
}

/// Draws a board that is being edited, and that may break any rule.
pub(crate) trait DraftPainter: CellMapping {
    /// Fits a grid of `size` into `area`.
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid;

    /// `paint` is about to be given another board than before.
    fn prepare(&mut self, _board: &Draft<Self>) {}

    /// The board is shown as it stands in `position`, or with `None` as it is drawn. This is for a
    /// game whose boards cannot say all of a position.
    fn show_position(&mut self, _position: Option<&Self::Game>) {}

    /// Whether the board to be painted is a solution's or a variant's, and not the draft.
    fn show_preview(&mut self, _is_previewing: bool) {}

    /// Whether `spot` is out of sight, so that a finding there should not be marked.
    fn hides(&self, _spot: Spot, _board: &Draft<Self>) -> bool {
        false
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Draft<Self>);

    fn place_of(&self, spot: Spot, grid: &Grid, _board: &Draft<Self>) -> Option<Rect> {
        if let Spot::Cell(cell) = spot { Some(grid.rect(cell)) } else { None }
    }
}

/// All that a game supplies in order to be edited.
pub(crate) trait GameEditor: Brushes + DraftPainter {
    const IMPORTER: Option<Importer> = None;

    /// The controls for all that is not drawn.
    fn settings(&mut self, ui: &mut Ui, board: &mut Draft<Self>, brush: usize) -> Option<EditTask>;

    /// Listens for the game's own shortcuts.
    fn listen(&mut self, _context: &egui::Context) {}

    /// The parts of the board that are at fault in `problem`.
    fn problem_spots(problem: &Fault) -> &[Spot] {
        problem.spots()
    }

    /// A designer's wording of a problem, where the file format's would puzzle.
    fn reword(_problem: &Fault) -> Option<String> {
        None
    }
}

/// A game's own dialog for making a level from some kind of file.
pub(crate) struct Importer {
    /// The key of its row's text among the ways to begin a level.
    pub(crate) label: &'static str,
    pub(crate) suits: fn(&Path) -> bool,
    pub(crate) start: fn(PathBuf, &egui::Context) -> Box<dyn ImportDialog>,
}

pub(crate) trait ImportDialog {
    fn show(&mut self, services: &mut Services) -> DialogState<Level>;
}
