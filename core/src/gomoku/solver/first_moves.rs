//! Sharing work among the attacker's first moves, however unlikely they look.
//!
//! A composed problem often starts with a quiet move. The search by threats comes to one only when
//! its forcing lines have grown dear, and on an open board there are too many of those.

use super::Prover;
use super::threats::{Progress, Visit};
use crate::gomoku::engine::math::exp;
use crate::gomoku::engine::spots::Spot;

/// Most wins are found before this many nodes, and sharing would only delay them.
const FIRST_NODE: u64 = 50_000;
/// Nodes for a move's first turn. Each later turn adds half of what it has had.
const FIRST_TURN: u64 = 1_000;
/// A move's weight grows with this power of the odds against it.
const WEIGHT_POWER: f32 = 0.2;

struct FirstMove {
    spot: Spot,
    weight: f32,
    /// The nodes spent on it, and the cost of what is left.
    work: u64,
    cost: f32,
}

impl FirstMove {
    /// The move with the lowest goes next.
    fn price(&self) -> f32 {
        (self.work + FIRST_TURN) as f32 * self.weight * self.cost
    }
}

/// The work so far on each move of one position.
pub(super) struct FirstMoves(Vec<FirstMove>);

impl FirstMoves {
    /// There are none where the mover must block, since that leaves no choice.
    pub(super) fn of(prover: &mut Prover) -> Self {
        let (position, evaluator) = (&mut prover.search.position, &mut prover.search.evaluator);
        if position.must_block().is_some() || position.plain_win().is_some() {
            return Self(Vec::new());
        }
        let spots = evaluator.sensible(position);
        let ranked = evaluator.ranked(position, spots).into_iter().map(|candidate| FirstMove {
            spot: candidate.spot.into(),
            weight: exp(-WEIGHT_POWER * candidate.rank),
            work: 0,
            cost: 1.0,
        });
        Self(ranked.collect())
    }

    /// Goes on for its share of a round of `nodes`. Gives the moves, at most `moves`, within which
    /// the mover is shown to win.
    pub(super) fn search(&mut self, prover: &mut Prover, moves: u32, nodes: u64) -> Option<u32> {
        if prover.search.meter.nodes < FIRST_NODE {
            return None;
        }
        prover.within(nodes.saturating_mul(prover.style.first_moves), |prover| {
            while !prover.gave_up() {
                let open = self.0.iter_mut().filter(|first| first.cost.is_finite());
                let first = open.min_by(|one, other| one.price().total_cmp(&other.price()))?;
                let start = prover.search.meter.nodes;
                let visit =
                    |prover: &mut Prover| prover.visit_after(first.spot, Visit::unlimited(moves));
                match prover.within(FIRST_TURN + first.work / 2, visit) {
                    Progress::Won(needed) => {
                        prover.memory.note_win(prover.search.position.hash, needed, first.spot);
                        return Some(needed);
                    }
                    Progress::Open(cost) => first.cost = cost,
                }
                first.work += prover.search.meter.nodes - start;
            }
            None
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Gomoku;
    use crate::{Budget, Game};

    #[test]
    fn it_wins_the_shipped_puzzles_alone_and_never_sooner_than_they_allow() {
        let file = include_bytes!("../../../../levels/gomoku.glassbox");
        let mut tried = 0;
        for level in crate::open(file, &Default::default()).unwrap().pack.levels {
            let board = Gomoku::board_in(&level.board).unwrap();
            let Some(moves @ 4..=5) = board.win_in else { continue };
            let game = Gomoku::start(board).unwrap();
            Prover::run(&game, &Budget::of_nodes(u64::MAX), |prover| {
                prover.search.meter.spend(FIRST_NODE);
                assert_eq!(FirstMoves::of(prover).search(prover, moves - 1, 10_000), None);
                assert_eq!(FirstMoves::of(prover).search(prover, moves, 1_000_000), Some(moves));
                let line = prover.line(game.to_move(), None).unwrap();
                let mut game = game.clone();
                line.iter().for_each(|chosen| _ = game.play(chosen).unwrap());
                assert!(!game.five().is_empty(), "{:?}", level.id);
            });
            tried += 1;
        }
        assert!(tried > 30);
    }
}
