//! Spending a budget on a verdict: the cheapest kinds of win first.

use super::first_moves::FirstMoves;
use super::threats::{Progress, Visit};
use super::{Prover, Reach};
use crate::gomoku::{Gomoku, Move};
use crate::{Aim, Game, Verdict};

/// Nodes for each kind of search in the first round. Each round has four times the last.
const FIRST_ROUND: u64 = 4_000;
const ROUNDS: u32 = 16;
/// Past this many moves a failure is seldom proven, so the search for a win gets most of the work.
const SHORT: u32 = 8;

impl Prover<'_> {
    /// In a puzzle the verdict is that of the side that must win, whoever is to move.
    pub fn verdict(&mut self, game: &Gomoku, aim: Aim) -> Verdict<Move> {
        let enough = self.search.position.empties as u32;
        let (attacker, proven) = match game.puzzle() {
            Some((attacker, _)) if attacker != game.to_move() && game.just_passed => {
                return Verdict::Loss;
            }
            Some((attacker, moves)) => {
                let (attacking, most) = (attacker == game.to_move(), moves.min(enough));
                if game.needs_fours() {
                    return self.by_fours(attacking, most, aim);
                }
                let is_limited = game.moves_left().is_some();
                let search = if is_limited { Self::puzzle } else { Self::puzzle_without_limit };
                (attacker, search(self, attacking, most))
            }
            None => (game.to_move(), self.open_game(enough, !game.just_passed)),
        };
        let mut moves = match proven {
            Ok(moves) => moves,
            Err(verdict) => return verdict,
        };
        let mut line = self.line(attacker, None);
        let mut shortest = moves == 1;
        while aim == Aim::Shortest && !shortest {
            match self.puzzle(attacker == game.to_move(), moves - 1) {
                Ok(fewer) => (moves, line) = (fewer, self.line(attacker, None)),
                Err(Verdict::Loss) => shortest = true,
                Err(_) => break,
            }
        }
        if aim == Aim::Shortest && shortest {
            let is_full = |line: &Vec<Move>| line.len().div_ceil(2) == moves as usize;
            line = self.line(attacker, Some(moves)).filter(is_full).or(line);
            // The par is read from the line, so one with a poor defence must not pass for the shortest.
            shortest = line.as_ref().is_some_and(is_full);
        }
        line.map_or(Verdict::Unknown, |moves| Verdict::Win { moves, shortest })
    }

    fn prove(&mut self, attacking: bool, moves: u32, reach: Reach) -> Option<u32> {
        if attacking { self.attack(moves, reach) } else { self.defend(moves, reach) }
    }

    /// Goes on with the best-first search for `nodes` more.
    fn by_threats(&mut self, attacking: bool, moves: u32, nodes: u64) -> Progress {
        let search = if attacking { Self::visit_attacker } else { Self::visit_defender };
        self.within(nodes, |prover| search(prover, Visit::unlimited(moves)))
    }

    /// Tries ever more moves, up to `most`, in steps that grow.
    fn deepen(&mut self, attacking: bool, most: u32, reach: Reach, nodes: u64) -> Option<u32> {
        let growth = |moves: u32| if reach == Reach::Fours { moves / 2 } else { moves / 8 };
        let mut lengths = std::iter::successors(Some(1), |&moves| {
            (moves < most).then(|| most.min(moves + 1 + growth(moves)))
        });
        self.within(nodes, |prover| lengths.find_map(|moves| prover.prove(attacking, moves, reach)))
    }

    fn puzzle(&mut self, attacking: bool, moves: u32) -> Result<u32, Verdict<Move>> {
        for nodes in rounds() {
            if let Some(needed) = self.deepen(attacking, moves, Reach::Fours, nodes / 4) {
                return Ok(needed);
            }
            let share = if moves <= SHORT { 4 * nodes } else { nodes / 2 };
            let until = self.search.meter.nodes + share;
            if self.refutes(attacking, moves, share) {
                return Err(Verdict::Loss);
            }
            // If the defender ran out of replies early, the win may well start with an odd move.
            let unused = until.saturating_sub(self.search.meter.nodes);
            let short = self.deepen(attacking, moves, Reach::Threes, FIRST_ROUND);
            if let Some(needed) = short.or_else(|| self.by_threats(attacking, moves, nodes).won()) {
                return Ok(needed);
            }
            match self.exhaust(attacking, moves, nodes / 8 + unused) {
                Some(needed) => return needed.ok_or(Verdict::Loss),
                None if self.gave_up() => break,
                None => {}
            }
        }
        Err(Verdict::Unknown)
    }

    /// Tries every move for at most `nodes`. `Some(None)` proves that there is no win within `moves`.
    fn exhaust(&mut self, attacking: bool, moves: u32, nodes: u64) -> Option<Option<u32>> {
        self.within(nodes, |prover| {
            let needed = prover.prove(attacking, moves, Reach::Everything);
            (needed.is_some() || !prover.gave_up()).then_some(needed)
        })
    }

    /// With no limit, a failure is proven by a win for the defender, or by trying every move.
    fn puzzle_without_limit(&mut self, attacking: bool, most: u32) -> Result<u32, Verdict<Move>> {
        let mut firsts = attacking.then(|| FirstMoves::of(self));
        for nodes in rounds() {
            let short = self.deepen(attacking, most, Reach::Fours, 4 * FIRST_ROUND + nodes / 4);
            let short = short.or_else(|| self.deepen(attacking, most, Reach::Threes, FIRST_ROUND));
            let share = match short
                .map_or_else(|| self.by_threats(attacking, most, 4 * nodes), Progress::Won)
            {
                Progress::Won(needed) => return Ok(needed),
                Progress::Open(cost) if cost.is_finite() => nodes / 32,
                // Once the threats have run out, only trying every move can find a win.
                Progress::Open(_) => nodes,
            };
            if let Some(needed) = firsts.as_mut().and_then(|it| it.search(self, most, nodes)) {
                return Ok(needed);
            }
            if self.by_threats(!attacking, most, nodes / 2).won().is_some() {
                return Err(Verdict::Loss);
            }
            if let Some(needed) = self.deepen(attacking, most, Reach::Everything, share) {
                return Ok(needed);
            }
            match self.exhaust(attacking, most, share) {
                Some(needed) => return needed.ok_or(Verdict::Loss),
                None if self.gave_up() => break,
                None => {}
            }
        }
        Err(Verdict::Unknown)
    }

    /// `may_lose` is false when the mover can draw by a second pass.
    fn open_game(&mut self, most: u32, may_lose: bool) -> Result<u32, Verdict<Move>> {
        // What is left of the proof of a win for the mover, and of one for the opponent.
        let mut costs = [0.0, f32::INFINITY];
        let mut firsts = FirstMoves::of(self);
        for nodes in rounds() {
            if let Some(needed) = self.deepen(true, most, Reach::Fours, 4 * FIRST_ROUND + nodes / 4)
            {
                return Ok(needed);
            }
            for side in 0..1 + usize::from(may_lose) {
                let attacking = side == 0;
                let share = if costs[side] <= costs[1 - side] { 4 * nodes } else { nodes / 2 };
                let needed = match self.by_threats(attacking, most, share) {
                    Progress::Won(needed) => Some(needed),
                    Progress::Open(cost) => {
                        costs[side] = cost;
                        // Once the threats have run out, only trying every move can find a win.
                        let share = if cost.is_finite() { nodes / 32 } else { nodes };
                        self.deepen(attacking, most, Reach::Everything, share)
                    }
                };
                if let Some(needed) = needed {
                    return if attacking { Ok(needed) } else { Err(Verdict::Loss) };
                }
            }
            if costs[0] <= costs[1]
                && let Some(needed) = firsts.search(self, most, nodes)
            {
                return Ok(needed);
            }
            if self.gave_up() {
                break;
            }
        }
        Err(Verdict::Unknown)
    }
}

fn rounds() -> impl Iterator<Item = u64> {
    (0..ROUNDS).map(|round| FIRST_ROUND << (2 * round))
}
