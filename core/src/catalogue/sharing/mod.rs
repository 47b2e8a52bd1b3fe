//! What goes from one person to another: published packs, challenges, games by correspondence, and
//! the reports that come back.

mod challenge;
mod correspondence;
mod publish;
mod report;
mod tally;

pub use challenge::Score;
pub use correspondence::Correspondence;
pub use publish::{Publication, publish};
pub(crate) use report::holds_reports;
pub use report::{Attempt, LevelAttempts, PlayerReport, read_reports};
pub use tally::{AttemptOutcome, LevelTally, ReplayedAttempt, Tally};
