//! Editing one board of any game: the canvas, its tools, and what the solver says of a draft.

mod canvas;
mod cell_grid;
mod entry;
mod finding;
mod interface;
mod marks;
mod tools;

pub(crate) use canvas::{Canvas, Edit};
pub(crate) use cell_grid::{CellContent, CellGrid, Transform};
pub(crate) use entry::EditorEntry;
pub(crate) use finding::{Effort, Finding, Win, solved};
pub(crate) use interface::{
    Brushes, CellMapping, DraftPainter, EditTask, GameEditor, ImportDialog, Importer, Outcome,
};
pub(crate) use marks::{Look, Mark};
pub(crate) use tools::{Mirror, Stroke, Tool, ToolChoice};
