//! What Teach needs of each game.

use egui::{Color32, Painter, Rect};
use glassbox_core::Board;
use glassbox_core::lesson::{Figure, Piece};

/// Draws one game's lessons.
pub(crate) trait LessonPainter: Sync {
    /// Where each piece is when the board fills `area`.
    fn parts(&self, area: Rect, board: &Board, pieces: &[Piece]) -> Vec<Rect>;

    fn paint(&self, painter: &Painter, area: Rect, board: &Board, pieces: &[Piece]);

    /// Draws a chip's figure.
    fn figure(&self, painter: &Painter, rect: Rect, board: &Board, figure: &Figure);

    /// The ink for words on a piece, if they belong on top of it and not at its corner.
    fn ink_on(&self, _painter: &Painter, _piece: &Piece) -> Option<Color32> {
        None
    }

    /// Whether the pieces are round, and their marks should be too.
    fn is_round(&self) -> bool {
        false
    }

    /// A piece that is narrower than this, in points, cannot be followed.
    fn legible_size(&self) -> f32 {
        22.0
    }
}
