//! Fours and open threes, as a player sees them on the board.

use super::solver::proof::board_of;
use super::{Gomoku, Move, Point, Stone};
use crate::Game;

/// Stones in a line that threaten to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Four stones, or three.
    pub stones: Vec<Point>,
    /// The point that makes five of a four, or an open four of a three.
    pub next: Point,
}

impl Row {
    /// Whether one more stone makes five.
    pub fn is_four(&self) -> bool {
        self.stones.len() == 4
    }
}

/// The fours of `side` and then its open threes, each once for every point that extends it.
pub fn rows(game: &Gomoku, side: Stone) -> Vec<Row> {
    // A pass would lose some puzzles, so the stones are looked at as an open game.
    let mut board = board_of(game);
    board.to_move = side;
    let Ok(open) = Gomoku::start(&board) else { return Vec::new() };
    let after = |game: &Gomoku, chosen| {
        let mut after = game.clone();
        after.play(&chosen).is_ok().then_some(after)
    };
    let makes_five = |game: &Gomoku, point, through: Point| {
        after(game, Move::Place(point)).is_some_and(|it| it.five().contains(&through))
    };
    let row_in = |points: &[Point]| {
        let (stones, rest): (Vec<_>, Vec<_>) =
            points.iter().partition(|&&it| game.stone(it) == Some(side));
        let [next] = rest[..] else { return None };
        game.stone(next).is_none().then_some(Row { stones, next })
    };
    let fours = windows::<5>(game.size())
        .filter_map(|five| row_in(&five).filter(|row| makes_five(&open, row.next, row.next)));
    let threes = windows::<6>(game.size()).filter_map(|[first, inner @ .., last]| {
        let row = row_in(&inner)?;
        let four = after(&after(&open, Move::Place(row.next))?, Move::Pass)?;
        [first, last].iter().all(|&end| makes_five(&four, end, row.next)).then_some(row)
    });
    fours.chain(threes).collect()
}

/// Every straight run of `LENGTH` points.
fn windows<const LENGTH: usize>(size: u8) -> impl Iterator<Item = [Point; LENGTH]> {
    let starts = (0..size).flat_map(move |row| (0..size).map(move |column| (column, row)));
    starts.flat_map(move |(column, row)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(move |(across, up): (i8, i8)| {
            let run = std::array::from_fn(|step| Point {
                column: column.wrapping_add_signed(across * step as i8),
                row: row.wrapping_add_signed(up * step as i8),
            });
            run.iter().all(|point: &Point| point.column < size && point.row < size).then_some(run)
        })
    })
}
