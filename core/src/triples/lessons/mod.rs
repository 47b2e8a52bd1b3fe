//! The lessons on Triples.

mod backtrack;
mod covering;
mod worksheet;

use super::{Board, Place, Triples};
use crate::game::require_none;
use crate::random::Random;
use crate::recording::{Example, Given, Lesson, Lessons, Piece, Printout};
use crate::{Fault, Game};

const ALL: &[Lesson] = &[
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

impl Lessons for Triples {
    const LESSONS: &[Lesson] = ALL;

    fn vary(board: &mut Board, random: &mut Random) {
        worksheet::vary(board, random);
    }

    fn print(board: &Board, given: &Given<'_>) -> Printout {
        worksheet::print(board, given)
    }
}

fn layout<'a>(example: &'a Example<'_>) -> Result<&'a Board, Fault> {
    let board = example.board::<Triples>()?;
    require_none(board.problems()).map(|()| board)
}

/// Tiles are numbered from 1 on screen.
fn name(tile: usize) -> String {
    (tile + 1).to_string()
}

/// A tile as a lesson shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fruit {
    /// From 1, or 0 for a tile that has no fruit yet.
    pub kind: u8,
    /// Where it is.
    pub place: Place,
    /// Whether it can be taken.
    pub free: bool,
}

impl From<Fruit> for Piece {
    fn from(Fruit { kind, place, free }: Fruit) -> Self {
        Self::pack([kind, place as u8, free.into()])
    }
}

impl From<Piece> for Fruit {
    fn from(piece: Piece) -> Self {
        let [kind, place, free] = piece.unpack();
        let mut places = [Place::Board, Place::Tray, Place::Aside].into_iter();
        Self {
            kind,
            place: places.find(|&it| it as u8 == place).unwrap_or(Place::Gone),
            free: free == 1,
        }
    }
}
