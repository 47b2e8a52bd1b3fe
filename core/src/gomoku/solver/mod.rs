//! Proofs that one side makes five within some moves, whatever the other does.
//!
//! The attacker's moves may be narrowed in any way, since one that wins is enough. The defender's
//! never are, except where the rules force them or a reply leaves a known win untouched.
//!
//! `threats` asks whether there is a win at all. The search here asks how few moves it takes: it
//! goes by length, and at [`Reach::Everything`] a failure proves that no win is that short.
//! `refutation` most often proves that far sooner. The generator's puzzles depend on the node counts
//! of the search here, so the two stay apart.

mod defence;
mod first_moves;
mod fours;
mod graph;
mod guesses;
mod line;
mod memory;
mod portfolio;
pub mod proof;
mod refutation;
mod short_wins;
mod threats;
mod tree;
mod verdict;
mod zone;

use graph::Graph;
use guesses::Style;
use memory::Memory;
pub(super) use portfolio::solve;
pub use tree::{ProofStep, ProofTree};

use super::Gomoku;
use super::engine::Parameters;
use super::engine::position::{Position, stone_hash};
use super::engine::run::Run;
use super::engine::search::AlphaBetaSearch;
use super::engine::spots::{PASS, Spot, Spots};
use super::engine::table::Table;
use super::engine::threat::Threat;
use crate::Budget;
use crate::search::Meter;

/// Moves tried at [`Reach::Threes`] and at [`Reach::Likely`].
const THREES_WIDTH: usize = 10;
const LIKELY_WIDTH: usize = 5;
/// Keeps the records of a position's mover as defender apart from those as attacker.
const DEFENDING: u64 = 0x2545_f491_4f6c_dd1d;

/// Which moves the attacker tries. Each kind first tries the cheaper ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Fours,
    /// Fours, and the likeliest open threes.
    Threes,
    /// Also the few likeliest moves of any kind.
    Likely,
    Everything,
    /// The move that won in the twin position, whose hash differs by this much: the same
    /// position without some idle stones of the defender.
    Twin(u64),
}

pub struct Prover<'a> {
    pub search: AlphaBetaSearch<'a>,
    memory: Memory,
    graph: Graph,
    style: Style,
    /// The node count at which the present attempt gives up.
    ceiling: u64,
}

impl Prover<'_> {
    /// Runs `work` with a prover for `game`.
    pub fn run<T>(game: &Gomoku, budget: &Budget, work: impl FnOnce(&mut Prover) -> T) -> T {
        let meter = Meter::start(budget);
        // The prover borrows the engine's board and judgement, but never runs its search.
        let table = Table::new(0);
        let search =
            AlphaBetaSearch::new(Position::of(game), &Parameters::built_in(), &table, meter);
        let (memory, graph) = (Memory::new(budget.memory / 2), Graph::new(budget.memory / 2));
        work(&mut Prover { search, memory, graph, style: Style::FITTED, ceiling: u64::MAX })
    }

    /// Whether the work was cut short, so that a failure means nothing.
    #[inline]
    pub fn gave_up(&self) -> bool {
        self.search.stopped || self.search.meter.nodes >= self.ceiling
    }

    /// Runs `work` on at most `nodes` more nodes.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.ceiling;
        self.ceiling = outer.min(self.search.meter.nodes.saturating_add(nodes));
        let result = work(self);
        self.ceiling = outer;
        result
    }

    /// Runs `work` with `spot` played.
    #[inline]
    pub fn after<T>(&mut self, spot: Spot, work: impl FnOnce(&mut Self) -> T) -> T {
        self.search.position.play(spot);
        self.search.stopped |= !self.search.meter.spend(1) || self.memory.is_full();
        let result = work(self);
        self.search.position.undo();
        result
    }

    /// The moves, at most `moves`, within which the mover is shown to make five.
    pub fn attack(&mut self, moves: u32, reach: Reach) -> Option<u32> {
        let position = &mut self.search.position;
        if let Some((_, needed)) = position.plain_win().filter(|win| win.1 <= moves) {
            return Some(needed);
        }
        let block = position.must_block();
        // Only a block that is forbidden lets a plain four win.
        if moves < 2 || moves == 2 && block.is_none() && !position.is_renju() {
            return None;
        }
        if let Some(block) = block {
            let fives = position.count(position.mover.other(), Threat::Five);
            // Blocks that make threats can follow each other for long, with no other look at the budget.
            let stops = fives > 1 || self.gave_up();
            return if stops { None } else { self.attack_at(block, moves, reach) };
        }
        let key = position.hash;
        if let Some(known) = self.memory.recall(key, moves, reach) {
            return known;
        }
        let cheaper = match reach {
            Reach::Fours | Reach::Twin(_) => None,
            Reach::Threes => self.attack(moves, Reach::Fours),
            Reach::Likely => self.attack(moves, Reach::Threes),
            Reach::Everything => self.attack(moves, Reach::Likely),
        };
        if cheaper.is_some() || self.gave_up() {
            return cheaper;
        }
        for spot in self.attacks(moves, reach) {
            if let Some(needed) = self.attack_at(spot, moves, reach) {
                self.memory.note_win(key, needed, spot);
                return Some(needed);
            }
            if self.gave_up() {
                return None;
            }
        }
        self.memory.note_failure(key, moves, reach);
        None
    }

    /// As [`attack`](Self::attack), starting on the empty `spot`. `moves` is at least one.
    pub fn attack_at(&mut self, spot: Spot, moves: u32, reach: Reach) -> Option<u32> {
        let position = &mut self.search.position;
        if position.threat(spot, position.mover) == Threat::Five {
            return Some(1);
        }
        if position.is_forbidden(spot) {
            return None;
        }
        Some(1 + self.after(spot, |prover| prover.defend(moves - 1, reach))?)
    }

    /// The attacker never passes: the defender would pass too, and draw.
    fn attacks(&mut self, moves: u32, reach: Reach) -> Vec<Spot> {
        let (position, mover) = (&self.search.position, self.search.position.mover);
        let allowed = if position.is_pressed() { position.answers() } else { position.empty };
        let making = |spots: Spots, wanted: fn(Run) -> bool| -> Spots {
            let makes = |&spot: &Spot| position.runs(spot, mover).into_iter().any(wanted);
            (spots & allowed).into_iter().filter(makes).collect()
        };
        let (spots, width) = match reach {
            Reach::Twin(difference) => {
                let best = self.memory.best(position.hash ^ difference);
                return best.into_iter().filter(|&spot| position.empty.contains(spot)).collect();
            }
            _ if reach == Reach::Fours || moves == 2 => return self.fours_in_order(),
            Reach::Fours | Reach::Threes => {
                let near = self.search.evaluator.nearby(position);
                (making(near, |run| run == Run::OpenThree) | position.fours(), THREES_WIDTH)
            }
            // To win in three, the first move must prepare a four. Under Renju it might instead
            // change which points are forbidden.
            Reach::Everything if moves == 3 && !position.is_renju() => {
                let near = self.search.evaluator.nearby(position);
                return making(near, |run| run >= Run::Three).into_iter().collect();
            }
            Reach::Everything => (allowed, usize::MAX),
            Reach::Likely => (self.search.evaluator.sensible(position), LIKELY_WIDTH),
        };
        let mut ranked = self.ranked(spots);
        ranked.truncate(width);
        ranked
    }

    /// Those that use the attacker's last stone come first, and of them the most promising.
    fn fours_in_order(&self) -> Vec<Spot> {
        let position = &self.search.position;
        let joined = Spots::star(position.recent(1));
        let mut fours: Vec<_> = position.fours().into_iter().collect();
        let promise = |&spot: &Spot| (joined.contains(spot), position.threat(spot, position.mover));
        fours.sort_by_key(|spot| std::cmp::Reverse(promise(spot)));
        fours
    }

    /// The legal ones among `spots`, likeliest first.
    pub fn ranked(&mut self, spots: Spots) -> Vec<Spot> {
        let AlphaBetaSearch { evaluator, position, .. } = &mut self.search;
        evaluator.ranked(position, spots).iter().map(|one| one.spot.into()).collect()
    }

    /// The moves, at most `moves`, within which the mover's opponent is shown to make five.
    pub fn defend(&mut self, moves: u32, reach: Reach) -> Option<u32> {
        let position = &mut self.search.position;
        if moves == 0 || position.plain_win().is_some() {
            return None;
        }
        if let Some(block) = position.must_block() {
            let fives = position.count(position.mover.other(), Threat::Five);
            if fives > 1 || position.is_forbidden(block) {
                return Some(1);
            }
            return self.after(block, |prover| prover.attack(moves, reach));
        }
        let (key, pressed) = (position.hash ^ DEFENDING, position.is_pressed());
        if moves < 2 || reach == Reach::Fours || reach == Reach::Threes && !pressed {
            return None;
        }
        let (longest, needed) = if pressed {
            let answers = self.search.position.answers();
            let answers = self.ranked(answers);
            // Any other move loses to the open four.
            self.outlast(answers, (PASS, 2), |prover, _| prover.attack(moves, reach))?
        } else {
            self.defend_freely(moves, reach)?
        };
        self.memory.note_win(key, needed, longest);
        Some(needed)
    }

    /// Tries every reply that might matter. Most fall to the line that beats a pass.
    fn defend_freely(&mut self, moves: u32, reach: Reach) -> Option<(Spot, u32)> {
        let (mover, empty) = (self.search.position.mover, self.search.position.empty);
        let attack = |prover: &mut Self| prover.attack(moves, reach);
        if moves <= 3 {
            self.after(PASS, attack)?;
        }
        let fours = self.threatened().filter(|win| win.moves <= moves);
        let (spots, outside) = fours.map_or((empty, 0), |win| (win.zone, win.moves));
        let replies = self.ranked(spots);
        if let Some(&likeliest) = replies.first() {
            self.after(likeliest, attack)?;
        }
        let idle = self.after(PASS, attack)?;
        self.outlast(replies, (PASS, idle.max(outside)), |prover, reply| {
            let stone = stone_hash(reply, mover);
            match reach {
                Reach::Twin(difference) => prover.attack(moves, Reach::Twin(difference ^ stone)),
                _ => prover.attack(moves, Reach::Twin(stone)).or_else(|| attack(prover)),
            }
        })
    }

    /// If `attack` beats all `replies`, the one that lasts longest and the moves needed against any.
    fn outlast(
        &mut self,
        replies: Vec<Spot>,
        (mut longest, least): (Spot, u32),
        mut attack: impl FnMut(&mut Self, Spot) -> Option<u32>,
    ) -> Option<(Spot, u32)> {
        let mut most = 0;
        for reply in replies {
            let needed = self.after(reply, |prover| attack(prover, reply))?;
            if needed > most {
                (longest, most) = (reply, needed);
            }
        }
        Some((longest, most.max(least)))
    }
}

/// Stones in the middle of a small board, on nine points in `among`, and more of them black.
#[cfg(test)]
fn scattered(seed: u64, among: u32) -> Option<Gomoku> {
    use rand::RngExt;

    use super::{Board, Point, Rule, Stone};
    use crate::Game;

    let mut random = crate::random::seeded(seed);
    let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
    let to_move = if random.random_ratio(2, 3) { Stone::Black } else { Stone::White };
    let mut board = Board { size: 9, rule, to_move, ..Board::default() };
    for (column, row) in (1..8).flat_map(|column| (1..8).map(move |row| (column, row))) {
        match random.random_range(0..among) {
            0..5 => board.black.push(Point { column, row }),
            5..9 => board.white.push(Point { column, row }),
            _ => {}
        }
    }
    Gomoku::start(&board).ok()
}
