//! Editing one board of any game: the canvas and its tools.

mod canvas;
mod cell_grid;
mod entry;
mod interface;
mod marks;
mod tools;

pub(crate) use canvas::{Canvas, Edit};
pub(crate) use cell_grid::{CellContent, CellGrid};
pub(crate) use entry::EditorEntry;
pub(crate) use interface::{
    Brushes, CellMapping, DraftPainter, EditTask, GameEditor, ImportDialog, Importer, Outcome,
    solved,
};
pub(crate) use marks::{Look, Mark};
pub(crate) use tools::{Mirror, Stroke, Tool, ToolChoice};
