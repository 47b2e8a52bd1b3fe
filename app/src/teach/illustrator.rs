//! What Teach needs of each game.

use egui::{Color32, Painter, Pos2, Rect};
use glassbox_core::Board;
use glassbox_core::lesson::{Figure, Piece};

/// Draws one game's lessons, and edits its boards. It is given drafts too, which may break any rule.
pub(crate) trait Illustrator: Sync {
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

    /// The board's own pieces.
    fn pieces(&self, board: &Board) -> Vec<Piece>;

    /// The text of each is `chalk-` and its name.
    fn tools(&self) -> &'static [&'static str];

    /// What can be clicked with a tool: the pieces, and then anything else.
    fn sites(&self, area: Rect, board: &Board) -> Vec<Rect> {
        self.parts(area, board, &self.pieces(board))
    }

    fn site_at(&self, sites: &[Rect], _board: &Board, at: Pos2) -> Option<usize> {
        sites.iter().position(|site| site.contains(at))
    }

    fn site_name(&self, board: &Board, site: usize) -> String;

    /// A tool that takes two clicks keeps the first in `held`.
    fn edit(&self, board: &mut Board, tool: &str, site: usize, held: &mut Option<usize>);
}
