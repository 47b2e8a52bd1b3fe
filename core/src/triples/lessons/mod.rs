//! The lessons on Triples.

mod backtrack;
mod covering;

use super::{Board, Triples};
use crate::game::require_none;
use crate::recording::{self, Lesson};
use crate::{Fault, Game, Level};

pub(crate) const ALL: &[Lesson] = &[
    Lesson {
        name: "covering-graph",
        game: Triples::NAME,
        methods: &[&covering::TOPOLOGICAL_ORDER],
        sample: r#"{"tiles": [[0, 8, 1, 1], [8, 8, 1, 2], [16, 8, 1, 3], [24, 8, 1, 1],
            [4, 4, 2, 2], [12, 4, 2, 3], [20, 4, 2, 1], [16, 0, 3, 2], [24, 0, 3, 3]]}"#,
    },
    Lesson {
        name: "memo",
        game: Triples::NAME,
        methods: &[&backtrack::WITH_MEMO, &backtrack::WITHOUT_MEMO],
        sample: r#"{"tray": 5, "tiles": [[0, 0, 4, 3], [10, 0, 4, 1], [20, 0, 4, 4],
            [0, 5, 3, 2], [10, 5, 3, 1], [20, 5, 3, 2], [0, 10, 2, 2], [10, 10, 2, 4],
            [20, 10, 2, 1], [0, 15, 1, 4], [10, 15, 1, 3], [20, 15, 1, 3]]}"#,
    },
];

fn layout(level: &Level) -> Result<&Board, Fault> {
    let board = recording::board_of::<Triples>(level)?;
    require_none(board.problems()).map(|()| board)
}

/// Tiles are numbered from 1 on screen.
fn name(tile: usize) -> String {
    (tile + 1).to_string()
}
