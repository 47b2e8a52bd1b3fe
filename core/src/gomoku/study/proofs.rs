//! Carrying proven wins and losses up a study's tree.
//!
//! One move that is proven to win is a win. A loss needs every move proven to lose, those that the
//! study leaves out included. No label or comment counts for anything.

use std::collections::HashMap;

use web_time::Instant;

use super::{Known, PositionQuery};
use crate::gomoku::record::GameRecord;
use crate::gomoku::symmetry::Symmetry;
use crate::gomoku::{Gomoku, Move, Point, Rule, Stone};
use crate::{Aim, Analysis, Budget, Game, Status, Verdict};

/// The prover's effort where a line ends, and for any other position.
const LEAF_NODES: u64 = 300_000;
const QUICK_NODES: u64 = 30_000;

/// The same for all of a position's images.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Key {
    terms: (u8, Rule, Stone, bool),
    stones: Vec<(Point, bool)>,
}

impl Key {
    fn of(position: &Gomoku) -> Self {
        let placed = position
            .stones
            .points()
            .filter_map(|at| Some((at, position.stone(at)? == Stone::Black)));
        let (stones, size): (Vec<_>, _) = (placed.collect(), position.size());
        let image = |turn: Symmetry| {
            let mut turned: Vec<_> =
                stones.iter().map(|&(at, is_black)| (turn.apply(at, size), is_black)).collect();
            turned.sort_unstable();
            turned
        };
        let terms = (size, position.rule(), position.to_move(), position.just_passed);
        Self { terms, stones: Symmetry::ALL.into_iter().map(image).min().unwrap_or_default() }
    }
}

/// The moves of a position that a study leaves out, and that are not proven to lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// No threat is proven against the mover, so every move that is left out is a defence.
    All,
    /// These, and those that are alike by symmetry.
    Moves(Vec<Move>),
}

/// What has been proven so far. It holds whatever becomes of the studies, so a later search goes on from it.
#[derive(Clone, Debug, Default)]
pub struct Proofs {
    winners: HashMap<Key, Stone>,
    /// The nodes that the prover has spent in vain on a position.
    tried: HashMap<Key, u64>,
}

struct Search<'a> {
    proofs: &'a mut Proofs,
    studies: &'a [&'a GameRecord],
    started: Instant,
    budget: &'a Budget,
    /// The positions whose continuations have been followed.
    visited: HashMap<Key, Option<Stone>>,
    is_stopped: bool,
}

fn after(position: &Gomoku, played: Move) -> Option<Gomoku> {
    let mut next = position.clone();
    next.play(&played).ok().map(|_| next)
}

impl Proofs {
    /// The side that is proven to win `position`. A puzzle's limits do not count.
    pub fn winner(&self, position: &Gomoku) -> Option<Stone> {
        match position.status() {
            Status::Black => Some(Stone::Black),
            Status::White => Some(Stone::White),
            Status::Playing => self.winners.get(&Key::of(position)).copied(),
            _ => None,
        }
    }

    /// The side that is proven to win after `played`.
    pub fn winner_after(&self, position: &Gomoku, played: Move) -> Option<Stone> {
        self.winner(&after(&position.without_puzzle(), played)?)
    }

    /// Follows the lines of `studies` from `position`, and proves what it can from their ends back.
    /// Gives the defences that they leave unanswered there, unless the budget's time ran out.
    pub fn search(
        &mut self,
        position: &Gomoku,
        studies: &[&GameRecord],
        budget: &Budget,
    ) -> Option<Unanswered> {
        let position = &position.without_puzzle();
        let mut search = Search {
            proofs: self,
            studies,
            started: Instant::now(),
            budget,
            visited: HashMap::new(),
            is_stopped: false,
        };
        let known = search.moves(position);
        // Every continuation gets its verdict, although one win settles the position.
        known
            .iter()
            .filter_map(|&played| after(position, played))
            .for_each(|next| _ = search.winner(&next));
        let unanswered = match search.winner(position) {
            Some(_) => Unanswered::Moves(Vec::new()),
            None => search.unanswered(position, &known, usize::MAX),
        };
        (!search.is_stopped).then_some(unanswered)
    }
}

impl Search<'_> {
    fn moves(&self, position: &Gomoku) -> Vec<Move> {
        Known::of(position, self.studies.iter().copied()).moves()
    }

    fn must_stop(&mut self) -> bool {
        self.is_stopped |= self.budget.cancel.is_cancelled()
            || self.budget.time.is_some_and(|time| self.started.elapsed() > time);
        self.is_stopped
    }

    fn winner(&mut self, position: &Gomoku) -> Option<Stone> {
        let proven = self.proofs.winner(position);
        if proven.is_some() || position.status() != Status::Playing || self.must_stop() {
            return proven;
        }
        let key = Key::of(position);
        if let Some(&winner) = self.visited.get(&key) {
            return winner;
        }
        let (known, mover) = (self.moves(position), position.to_move());
        let mut all_lose = !known.is_empty();
        let mut next = known.iter().filter_map(|&played| after(position, played));
        let has_win = next.any(|next| {
            let winner = self.winner(&next);
            all_lose &= winner == Some(mover.other());
            winner == Some(mover)
        });
        let winner = has_win.then_some(mover).or_else(|| {
            self.prove(position, &key, if known.is_empty() { LEAF_NODES } else { QUICK_NODES })
        });
        let winner = winner.or_else(|| {
            let is_lost =
                all_lose && self.unanswered(position, &known, 1) == Unanswered::Moves(Vec::new());
            is_lost.then_some(mover.other())
        });
        self.proofs.winners.extend(winner.map(|winner| (key.clone(), winner)));
        self.visited.insert(key, winner);
        winner
    }

    fn prove(&mut self, position: &Gomoku, key: &Key, nodes: u64) -> Option<Stone> {
        if self.proofs.tried.get(key).is_some_and(|&tried| tried >= nodes) || self.must_stop() {
            return None;
        }
        let winner = match position
            .solve(Aim::AnyWin, &Budget::of_nodes(nodes).stopped_by(&self.budget.cancel))
            .verdict
        {
            Verdict::Win { .. } => position.to_move(),
            Verdict::Loss => position.to_move().other(),
            Verdict::Unknown => {
                let is_whole = !self.budget.cancel.is_cancelled();
                self.proofs.tried.extend(is_whole.then(|| (key.clone(), nodes)));
                return None;
            }
        };
        self.proofs.winners.insert(key.clone(), winner);
        Some(winner)
    }

    /// The first `most` of the moves that are not `known`, and not proven to lose.
    fn unanswered(&mut self, position: &Gomoku, known: &[Move], most: usize) -> Unanswered {
        let (query, attacker) = (PositionQuery::new(position), position.to_move().other());
        let known: Vec<Move> = known.iter().map(|&played| query.usual(played)).collect();
        let mut loses = |played, nodes| {
            let Some(next) = after(position, played) else { return true };
            if next.status() == Status::Playing && self.proofs.winner(&next).is_none() {
                self.prove(&next, &Key::of(&next), nodes);
            }
            self.proofs.winner(&next) == Some(attacker)
        };
        if !loses(Move::Pass, LEAF_NODES) {
            return Unanswered::All;
        }
        let others = position
            .empty_points()
            .map(Move::Place)
            .filter(|it| query.usual(*it) == *it && !known.contains(it));
        Unanswered::Moves(others.filter(|&played| !loses(played, QUICK_NODES)).take(most).collect())
    }
}
