//! The best-first search for deep wins by continuous threats (VCT), a kind of proof-number search.
//!
//! Every open position has a cost, a guess at the work left to prove it. The attacker's cost is that
//! of the cheapest move, made dearer by how unlikely the network finds it. The defender's is the sum
//! over all replies. As in depth-first proof-number search, work stays on one branch until another
//! has become clearly cheaper. The costs only steer: a win needs every reply beaten.

use super::graph::{Edge, HOPELESS, Node};
use super::{DEFENDING, Prover};
use crate::gomoku::engine::fours::Finish;
use crate::gomoku::engine::position::stone_hash;
use crate::gomoku::engine::spots::{PASS, Spot};
use crate::gomoku::engine::threat::Threat;

/// How many times as dear as the next an attack may become before it is left.
const PATIENCE: f32 = 2.0;
/// The weight of the move that won in the twin position.
const TWIN_WEIGHT: f32 = 2.0;
/// Widens each limit a little, so that rounding cannot send a visit straight back for ever.
const SLACK: f32 = 1.02;

/// How the proof of a position stands.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// The attacker makes five within this many moves.
    Won(u32),
    /// The cost of what is left.
    Open(f32),
}

impl Progress {
    pub fn won(self) -> Option<u32> {
        if let Self::Won(moves) = self { Some(moves) } else { None }
    }
}

/// What one visit to a position may do.
#[derive(Clone, Copy)]
pub struct Visit {
    /// The attacker's moves that are left.
    moves: u32,
    /// The cost at which to turn back.
    limit: f32,
    /// Changes the hash to that of a similar position, whose winning move is tried first.
    twin: u64,
}

impl Visit {
    /// A visit that ends only when the position is decided or the budget is spent.
    pub fn unlimited(moves: u32) -> Self {
        Self { moves, limit: f32::MAX, twin: 0 }
    }

    /// Costs depend on the moves that are left, so each number of them has its own nodes.
    fn key(&self, hash: u64) -> u64 {
        hash ^ u64::from(self.moves).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

impl Prover<'_> {
    /// Works on a win for the mover.
    pub fn visit_attacker(&mut self, visit: Visit) -> Progress {
        let position = &mut self.search.position;
        let hash = position.hash;
        let in_time = |&needed: &u32| needed <= visit.moves;
        let plain = position.plain_win().map(|win| win.1).filter(in_time);
        if let Some(needed) = plain.or_else(|| self.memory.wins_in(hash).filter(in_time)) {
            return Progress::Won(needed);
        }
        if visit.moves < 2 {
            return Progress::Open(HOPELESS);
        }
        if let Some(block) = position.must_block() {
            let fives = position.count(position.mover.other(), Threat::Five);
            let is_lost = fives > 1 || position.is_forbidden(block);
            return if is_lost { Progress::Open(HOPELESS) } else { self.visit_after(block, visit) };
        }
        let start = self.search.meter.nodes;
        let known = self.graph.take(visit.key(hash));
        let mut node = match known.map_or_else(|| self.open_attacker(visit), Ok) {
            Ok(node) => node,
            Err(needed) => return Progress::Won(needed),
        };
        let cost = loop {
            let Some((best, second)) = node.cheapest() else { break HOPELESS };
            let edge = node.edges[best];
            if edge.weighted() > visit.limit || self.gave_up() {
                break edge.weighted();
            }
            let limit = SLACK * visit.limit.min(PATIENCE * second) / edge.weight;
            match self.visit_after(edge.spot.into(), Visit { limit, ..visit }) {
                Progress::Won(needed) => {
                    self.memory.note_win(hash, needed, edge.spot.into());
                    return Progress::Won(needed);
                }
                Progress::Open(cost) => node.edges[best].cost = cost,
            }
        };
        node.work += self.search.meter.nodes - start;
        self.graph.put(visit.key(hash), node);
        Progress::Open(cost)
    }

    /// Works on a win that starts with the attacker's move on `spot`.
    pub(super) fn visit_after(&mut self, spot: Spot, visit: Visit) -> Progress {
        let next = Visit { moves: visit.moves - 1, ..visit };
        match self.after(spot, |prover| prover.visit_defender(next)) {
            Progress::Won(needed) => Progress::Won(needed + 1),
            open => open,
        }
    }

    /// The attacker's moves, or else the length of a win by fours or by the twin's move.
    fn open_attacker(&mut self, visit: Visit) -> Result<Node, u32> {
        let (hash, mover) = (self.search.position.hash, self.search.position.mover);
        let by_fours = self.search.win_by_fours(Finish::Any);
        if let Some(win) = by_fours.filter(|win| win.moves <= visit.moves) {
            self.memory.note_fours(hash, mover, &win);
            return Err(win.moves);
        }
        let position = &mut self.search.position;
        let is_legal = |&spot: &Spot| position.empty.contains(spot) && !position.is_forbidden(spot);
        let copied = self.memory.best(hash ^ visit.twin).filter(is_legal);
        let Some(spot) = copied.filter(|_| !self.gave_up()) else {
            return Ok(self.attacks_to_try(None));
        };
        match self.visit_after(spot, Visit { limit: visit.limit / TWIN_WEIGHT, ..visit }) {
            Progress::Won(needed) => {
                self.memory.note_win(hash, needed, spot);
                Err(needed)
            }
            Progress::Open(cost) => {
                Ok(self.attacks_to_try(Some(Edge { spot: spot as u16, weight: TWIN_WEIGHT, cost })))
            }
        }
    }

    /// Works on a win for the mover's opponent.
    pub fn visit_defender(&mut self, visit: Visit) -> Progress {
        let position = &mut self.search.position;
        let (hash, attacker) = (position.hash ^ DEFENDING, position.mover.other());
        if visit.moves == 0 || position.plain_win().is_some() {
            return Progress::Open(HOPELESS);
        }
        if let Some(block) = position.must_block() {
            if position.count(attacker, Threat::Five) > 1 || position.is_forbidden(block) {
                return Progress::Won(1);
            }
            return self.after(block, |prover| prover.visit_attacker(visit));
        }
        if let Some(needed) = self.memory.wins_in(hash).filter(|&needed| needed <= visit.moves) {
            return Progress::Won(needed);
        }
        let start = self.search.meter.nodes;
        let known = self.graph.take(visit.key(hash));
        let mut node = known.unwrap_or_else(|| self.replies_to_beat(visit.moves));
        let cost = loop {
            let Some((hardest, total)) = node.dearest() else {
                let needed = node.longest.1.max(node.otherwise);
                self.memory.note_win(hash, needed, node.longest.0);
                return Progress::Won(needed);
            };
            if total > visit.limit || total == HOPELESS || self.gave_up() {
                break total;
            }
            let Edge { spot, weight, cost } = node.edges[hardest];
            let (spot, limit) = (Spot::from(spot), SLACK * (cost + (visit.limit - total) / weight));
            let block = self.search.position.block_after(spot);
            let twin = self.twin_after(spot, block, visit.twin, node.beaten);
            match self.after(spot, |prover| prover.visit_attacker(Visit { limit, twin, ..visit })) {
                Progress::Won(needed) => {
                    node.edges.swap_remove(hardest);
                    if spot == PASS {
                        node.otherwise = needed;
                    } else if needed > node.longest.1 {
                        node.longest = (spot, needed);
                    }
                    if block.is_none() {
                        node.beaten = spot;
                    }
                }
                Progress::Open(cost) => node.edges[hardest].cost = cost,
            }
        };
        node.work += self.search.meter.nodes - start;
        self.graph.put(visit.key(hash), node);
        Progress::Open(cost)
    }

    /// The twin for the position after `reply`: the same reply in this position's `twin` if that is
    /// won, and else the reply last `beaten` here. If the reply is a four, `block` must follow.
    fn twin_after(&self, reply: Spot, block: Option<Spot>, twin: u64, beaten: Spot) -> u64 {
        let position = &self.search.position;
        let stone = |spot| if spot == PASS { 0 } else { stone_hash(spot, position.mover) };
        let is_won_in_twin = |hash: u64| twin != 0 && self.memory.wins_in(hash ^ twin).is_some();
        let Some(block) = block else {
            let is_shared = is_won_in_twin(position.hash_after(reply));
            return if is_shared { twin } else { stone(reply) ^ stone(beaten) };
        };
        // A four and its block seldom matter, so the twin is the position without them.
        let pair = stone(reply) ^ stone_hash(block, position.mover.other());
        match beaten {
            _ if is_won_in_twin(position.hash ^ DEFENDING ^ pair) => twin,
            PASS => twin ^ pair,
            _ => pair,
        }
    }
}
