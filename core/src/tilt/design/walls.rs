//! Choosing the walls for a picture.

use crate::search::Meter;
use crate::tilt::solver::{probe, tidy};
use crate::tilt::{Board, Push, Square, Tilt};
use crate::{Budget, Game};

/// Each round searches every set of walls for four times as long as the last did.
const ROUNDS: u32 = 5;

impl Board {
    /// Searches for wall colours with which this board can be won, trying its own first, and gives
    /// the board with those walls and a winning line. `None` proves nothing.
    pub fn with_winning_walls(&self, budget: &Budget) -> Option<(Self, Vec<Push>)> {
        let mut meter = Meter::start(budget);
        let mut choices = self.wall_choices();
        choices.retain(|&walls| walls != self.walls);
        choices.insert(0, self.walls);
        let mut board = self.clone();
        for round in 0..ROUNDS {
            for &walls in &choices {
                board.walls = walls;
                let Ok(game) = Tilt::start(&board) else { continue };
                let cap = (5_000 + 20 * game.blocks_left() as u64) << (2 * round);
                let found = probe(&game, &mut meter, cap);
                if found.blocks == 0 {
                    return Some((board, tidy(&game, found.line, &mut meter)));
                }
                if !meter.spend(1) {
                    return None;
                }
            }
        }
        None
    }

    /// The colours that some block has, in order.
    pub(crate) fn colours(&self) -> Vec<u8> {
        let is_used =
            |&colour: &u8| self.rows.iter().any(|row| row.contains(&Square::Block(colour)));
        (1..=4).filter(is_used).collect()
    }

    /// Every set of walls that gives each of the board's colours one. Those with fewer bare walls
    /// come first.
    pub(crate) fn wall_choices(&self) -> Vec<[Option<u8>; 4]> {
        let colours = self.colours();
        let base = colours.len() + 1;
        let walls = |number: usize| {
            [3, 2, 1, 0].map(|place| colours.get(number / base.pow(place) % base).copied())
        };
        let mut choices: Vec<_> = (0..base.pow(4)).map(walls).collect();
        choices.retain(|walls| colours.iter().all(|&colour| walls.contains(&Some(colour))));
        choices.sort_by_key(|walls| walls.iter().filter(|wall| wall.is_none()).count());
        choices
    }
}
