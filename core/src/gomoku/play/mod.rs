//! Whole games between two players: their clocks, how they end, and the score of a series.
//!
//! The players have seats 0 and 1, which they keep whatever colours they hold. Nothing here reads
//! a clock: the caller says how much time has passed.

mod clock;
pub mod coach;
pub mod computer;
mod ending;
mod series;
mod turn_order;

pub use clock::Clock;
pub use ending::{Ending, GameResult};
pub use series::Series;
pub use turn_order::stones_in_turn;
