//! Victory by continuous fours (VCF). The prover's own search by fours may end in two threes, so
//! this one is stricter.

use rustc_hash::FxHashMap;

use super::Prover;
use crate::gomoku::Move;
use crate::gomoku::engine::spots::{PASS, Spot, move_of};
use crate::gomoku::engine::threat::Threat;
use crate::{Aim, Verdict};

/// Nodes for a shortest win, which makes the clearest hint, before any win will do.
const TIDY_NODES: u64 = 100_000;

impl Prover<'_> {
    /// Whether the attacker, who moves now if `attacking`, wins by fours within `most` moves.
    pub fn by_fours(&mut self, attacking: bool, most: u32, aim: Aim) -> Verdict<Move> {
        let tidy = self.within(TIDY_NODES, |prover| prover.shortest_by_fours(attacking, most));
        if tidy != Verdict::Unknown {
            return tidy;
        }
        let Some(moves) = FoursSearch::default().line(self, attacking, most) else {
            return if self.gave_up() { Verdict::Unknown } else { Verdict::Loss };
        };
        match (aim == Aim::Shortest).then(|| self.shortest_by_fours(attacking, most)) {
            Some(shortest @ Verdict::Win { .. }) => shortest,
            _ => Verdict::Win { moves, shortest: false },
        }
    }

    /// As [`by_fours`](Self::by_fours), by iterative deepening alone.
    pub fn shortest_by_fours(&mut self, attacking: bool, most: u32) -> Verdict<Move> {
        let mut search = FoursSearch::default();
        for moves in 1..=most {
            search.was_cut_short = false;
            if let Some(moves) = search.line(self, attacking, moves) {
                return Verdict::Win { moves, shortest: true };
            }
            if self.gave_up() {
                return Verdict::Unknown;
            }
            if !search.was_cut_short {
                break;
            }
        }
        Verdict::Loss
    }
}

#[derive(Default)]
struct FoursSearch {
    /// For each position, the moves that were too few. `u32::MAX` if no number is enough.
    failed: FxHashMap<u64, u32>,
    /// Whether some line ran out of moves, so that more might win.
    was_cut_short: bool,
}

impl FoursSearch {
    /// About 40 MB. The map only saves work, so it may be emptied at any time.
    const MOST_POSITIONS: usize = 1 << 20;

    /// Both sides' moves in a win within `moves`.
    fn line(&mut self, prover: &mut Prover, attacking: bool, moves: u32) -> Option<Vec<Move>> {
        let backwards =
            if attacking { self.attack(prover, moves) } else { self.defend(prover, moves) };
        Some(backwards?.into_iter().rev().map(move_of).collect())
    }

    /// A win within `moves`, last move first.
    fn attack(&mut self, prover: &mut Prover, moves: u32) -> Option<Vec<Spot>> {
        let position = &prover.search.position;
        if let Some(five) = position.spots(position.mover, Threat::Five).first() {
            return Some(vec![five]);
        }
        let key = position.hash;
        let too_few = self.failed.get(&key).copied().unwrap_or(1);
        if too_few >= moves {
            self.was_cut_short |= too_few != u32::MAX;
            return None;
        }
        let block = position.must_block();
        let fours = position.fours() | position.spots(position.mover, Threat::Unstoppable);
        let cut_elsewhere = std::mem::take(&mut self.was_cut_short);
        for four in fours.into_iter().filter(|&four| block.is_none_or(|block| block == four)) {
            if prover.search.position.is_forbidden(four) {
                continue;
            }
            if let Some(mut line) = prover.after(four, |prover| self.defend(prover, moves - 1)) {
                line.push(four);
                return Some(line);
            }
            if prover.gave_up() {
                return None;
            }
        }
        if self.failed.len() >= Self::MOST_POSITIONS {
            self.failed.clear();
        }
        self.failed.insert(key, if self.was_cut_short { moves } else { u32::MAX });
        self.was_cut_short |= cut_elsewhere;
        None
    }

    fn defend(&mut self, prover: &mut Prover, moves: u32) -> Option<Vec<Spot>> {
        let position = &mut prover.search.position;
        if position.has(position.mover, Threat::Five) {
            return None;
        }
        let mut block = position.must_block()?;
        if position.is_forbidden(block) {
            // Black may not block, so the line shows a move elsewhere, and then the five.
            let others = position.empty.into_iter().filter(|&spot| spot != block).collect();
            block = prover.ranked(others).first().copied().unwrap_or(PASS);
        }
        let mut line = prover.after(block, |prover| self.attack(prover, moves))?;
        line.push(block);
        Some(line)
    }
}
