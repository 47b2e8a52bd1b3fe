//! What a level designer asks: how can a level be solved, which levels near it meet a goal, and
//! which levels of a pack are the same.

mod duplicates;
mod findings;
mod goal;
mod intent;
mod judgement;
mod local_search;
mod tune;

pub use duplicates::{duplicates, identity};
pub use findings::{Findings, MOST_SOLUTIONS, PlacedMove, Trap, analyse};
pub use goal::{Direction, Goal};
pub use intent::Intent;
pub use judgement::{Depth, Judgement, Standing, Win, judge};
pub use tune::{MOST_VARIANTS, Tuned, Variant, tune};

pub use crate::game::design::Symmetry;
