//! The computer opponent.

pub(super) mod evaluator;
pub(super) mod fours;
pub(super) mod math;
pub(super) mod network;
pub(super) mod position;
mod root;
pub(super) mod run;
pub(super) mod search;
pub(super) mod settings;
pub(super) mod shapes;
mod simd;
pub(super) mod spots;
pub(super) mod strength;
pub(super) mod table;
mod tactics;
#[cfg(test)]
mod tests;
pub(super) mod threat;
#[cfg(feature = "tuning")]
pub mod tuning;

use std::sync::Arc;

use network::Network;
use position::Position;
use root::Choice;
use search::AlphaBetaSearch;
use settings::Settings;
use table::Table;

use super::{Gomoku, Move};
use crate::search::Meter;
use crate::{Budget, Cancel, Game, Status};

/// The score of five on the board. Each move before it takes one off.
const WIN: i32 = 30_000;
/// Scores this far from zero are wins and losses.
const DECIDED: i32 = WIN - 1_000;
const MOST_THREADS: usize = 64;

/// A move and what the engine expects to follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The move.
    pub first: Move,
    /// The main line, from `first` on, with both sides' moves.
    pub moves: Vec<Move>,
    /// The mover's chance of winning, from 0 to 1, with a draw as half. It is an opinion even at 0
    /// and 1: only [`Analysis::solve`](crate::Analysis::solve) proves.
    pub chance: f32,
    /// Where `chance` is 0 or 1, the moves of both sides until the five that the engine foresees.
    pub ends_in: Option<u32>,
}

/// What the engine makes of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    /// The best moves, best first. Empty only if the game is over.
    pub lines: Vec<Line>,
    /// The last depth that was searched to the end.
    pub depth: u32,
    /// Positions looked at.
    pub nodes: u64,
    /// There is just one move to consider, so more thought will not change it.
    pub forced: bool,
}

impl Thought {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<Move> {
        self.lines.first().map(|line| line.first)
    }
}

/// All that tuning changes.
#[derive(Clone, Debug)]
pub(super) struct Parameters {
    pub(super) network: Arc<Network>,
    pub(super) settings: Settings,
}

impl Parameters {
    pub(super) fn built_in() -> Self {
        Self { network: Network::built_in(), settings: Settings::TUNED }
    }
}

/// A Gomoku player for every rule and size. It remembers its searches, so keep one for a whole game.
///
/// It plays to win the game, and takes no notice of a puzzle's move limit.
#[derive(Debug)]
pub struct Engine {
    pub(super) parameters: Parameters,
    table: Table,
    threads: usize,
}

impl Engine {
    /// An engine with a hash table of `memory` bytes that searches on `threads` threads.
    pub fn new(memory: usize, threads: usize) -> Self {
        Self {
            parameters: Parameters::built_in(),
            table: Table::new(memory),
            threads: threads.clamp(1, MOST_THREADS),
        }
    }

    /// Forgets every earlier search.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// Searches for the best `lines` moves, and tells `on_progress` after each depth.
    ///
    /// However small the budget, the best move is legal and not forbidden. It is a pass only when no
    /// stone can be put down. The search ends early once the game looks decided. With one thread and
    /// no time limit, the same calls give the same thoughts on every machine.
    pub fn think(
        &mut self,
        game: &Gomoku,
        budget: &Budget,
        lines: usize,
        mut on_progress: impl FnMut(&Thought),
    ) -> Thought {
        self.think_on(self.threads, game, budget, lines, &mut on_progress)
    }

    /// The threads share only the table: the others search the same root to fill it.
    fn think_on(
        &mut self,
        threads: usize,
        game: &Gomoku,
        budget: &Budget,
        lines: usize,
        on_progress: &mut dyn FnMut(&Thought),
    ) -> Thought {
        if game.status() != Status::Playing {
            return Thought::default();
        }
        self.table.grow_older();
        let share = Budget { nodes: budget.nodes / threads as u64, ..budget.clone() };
        let assisting = share.clone().stopped_by(&Cancel::default());
        let (mut search, mut choices) = self.start(game, &share);
        std::thread::scope(|scope| {
            let assist = || {
                let (mut search, mut choices) = self.start(game, &assisting);
                search.deepen(&mut choices, lines, &mut |_| {}).nodes
            };
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, assist).ok();
            let others: Vec<_> = (1..threads).filter_map(spawn).collect();
            let mut thought = search.deepen(&mut choices, lines, on_progress);
            assisting.cancel.cancel();
            thought.nodes += others.into_iter().filter_map(|other| other.join().ok()).sum::<u64>();
            thought
        })
    }

    fn start<'a>(
        &'a self,
        game: &Gomoku,
        budget: &'a Budget,
    ) -> (AlphaBetaSearch<'a>, Vec<Choice>) {
        let meter = Meter::start(budget);
        let mut search =
            AlphaBetaSearch::new(Position::of(game), &self.parameters, &self.table, meter);
        let choices = search.choices();
        (search, choices)
    }
}
