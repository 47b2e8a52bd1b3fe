//! Studying by position: what games and studies know of one, whatever its order, turn or mirror.
//!
//! A study is a record that is no played game: a library, a repertoire or a set of problems.

mod diagram;
mod filter;
mod games;
mod known;
mod problems;
mod proofs;
mod query;
mod repertoire;

pub use diagram::diagram;
pub use filter::{GameFacts, GameFilter, Score};
pub use games::{FoundGames, GameIndex, MoveScore};
pub use known::{Continuation, Known, edit_adding_line};
pub use problems::{Problem, edit_marking_problem, problems_of};
pub use proofs::{Proofs, Unanswered};
pub use query::PositionQuery;
pub use repertoire::{Departure, DrillState, RepertoireDrill, edit_drilling, repertoire_sides};
