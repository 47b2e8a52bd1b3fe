//! Learning from a game: what went wrong in it, and exercises made from that.

mod drill;
mod judgement;
mod review;
mod theme;

pub use drill::{Drill, Goal, JUDGING_NODES, Schedule, drills_of};
pub use judgement::Judgement;
pub use review::{Assessment, Mistake, MistakeKind, assess, mistakes};
pub use theme::{Theme, campaign_puzzles};
