//! Solving, rating and making levels.

use crate::search::Meter;
use crate::{Aim, Annotated, Budget, Cancel, Fault, Game, Report, Verdict};

/// How hard a level was measured to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// Moves in the solution that was rated.
    pub par: u32,
    /// Steps of that solution at which another move is proven to lose.
    pub traps: u32,
    /// The first such step, from 1.
    pub first_trap: Option<u32>,
    /// The share of games, 0 to 1, won by a simulated player who sees only what shows.
    pub win_rate: f32,
    /// The three above as one number from 0 to 100, comparable within a game.
    pub score: f32,
}

impl Rating {
    /// The band of the score, from 1 to 5: each is 20 points wide.
    pub fn difficulty(&self) -> u8 {
        ((self.score / 20.0) as u8).min(4) + 1
    }
}

/// A game that can be solved, rated and generated. These calls are slow: keep them off a UI thread.
pub trait Analysis: Game {
    /// What can be asked of its generator.
    type Options;

    /// Searches for a win from this position.
    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Self::Move>;

    /// Measures the level that starts here and that `solution` wins. It counts work, not time, so
    /// the result is the same everywhere. `None` if cancelled.
    fn rate(&self, solution: &[Self::Move], cancel: &Cancel) -> Option<Rating>;

    /// Makes a board that can be won, with its solution, or says why the options cannot be met.
    fn generate(options: &Self::Options, cancel: &Cancel) -> Result<Annotated<Self::Board>, Fault>;
}

impl Meter<'_> {
    /// Solves `position` as a part of this search, within `cap` nodes.
    pub(crate) fn solve<G: Analysis>(
        &mut self,
        position: &G,
        aim: Aim,
        cap: u64,
    ) -> Verdict<G::Move> {
        /// Setting a position up costs about as much as searching this many.
        const SETUP_NODES: u64 = 32;
        // Most such searches are over before a thread could start.
        let report = position.solve(aim, &Budget { threads: 1, ..self.rest(cap) });
        self.charge(report.nodes + SETUP_NODES);
        report.verdict
    }
}

pub(crate) fn cancelled() -> Fault {
    fault!("cancelled", "the work was cancelled")
}
