//! A whole proof, in a form that can be checked with the rules alone.

use rustc_hash::FxHashMap;

use super::Prover;
use super::threats::Visit;
use crate::gomoku::Move;
use crate::gomoku::engine::spots::{PASS, Spot, move_of};
use crate::gomoku::engine::threat::Threat;

/// How the side to move wins against every defence.
///
/// Lines that meet again share their steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProofTree {
    /// The first is where the proof begins.
    pub steps: Vec<ProofStep>,
}

/// One move of the attacker, and where to go on after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofStep {
    /// The attacker's move.
    pub attack: Move,
    /// Replies, each with the place of its next step.
    pub replies: Vec<(Move, usize)>,
    /// The step after any other reply. With none, any other reply leaves a five open or is a foul.
    pub otherwise: Option<usize>,
}

#[derive(Default)]
struct TreeBuilder {
    tree: ProofTree,
    /// The step of each position, by its hash.
    places: FxHashMap<u64, usize>,
}

impl TreeBuilder {
    fn add(&mut self, attack: Move) -> usize {
        let step = ProofStep { attack, replies: Vec::new(), otherwise: None };
        self.tree.steps.push(step);
        self.tree.steps.len() - 1
    }

    /// Adds fours and their blocks, one after another.
    fn add_fours(&mut self, line: &[Move]) -> usize {
        let first = self.tree.steps.len();
        for turn in line.chunks(2) {
            let place = self.add(turn[0]);
            let block = turn.get(1).map(|&block| (block, place + 1));
            self.tree.steps[place].replies.extend(block);
        }
        first
    }
}

impl ProofTree {
    /// The proof in a `line` of fours: any reply but the one in the line leaves a five open.
    pub(in crate::gomoku) fn of_fours(line: &[Move]) -> Self {
        let mut builder = TreeBuilder::default();
        builder.add_fours(line);
        builder.tree
    }
}

impl Prover<'_> {
    /// The proof that the mover makes five within `moves`, unless the budget runs out.
    pub fn tree(&mut self, moves: u32) -> Option<ProofTree> {
        let mut builder = TreeBuilder::default();
        self.add_step(&mut builder, moves).map(|_| builder.tree)
    }

    fn add_step(&mut self, builder: &mut TreeBuilder, moves: u32) -> Option<usize> {
        let hash = self.search.position.hash;
        if let Some(&place) = builder.places.get(&hash) {
            return Some(place);
        }
        // Nearly every position is remembered as won, and the rest fall to a run of fours.
        self.visit_attacker(Visit::unlimited(moves)).won()?;
        let attack = self.winning_move()?;
        let place = builder.add(move_of(attack));
        builder.places.insert(hash, place);
        if self.search.position.threat(attack, self.search.position.mover) != Threat::Five {
            self.after(attack, |prover| prover.add_replies(builder, place, moves - 1))?;
        }
        Some(place)
    }

    fn add_replies(&mut self, builder: &mut TreeBuilder, place: usize, moves: u32) -> Option<()> {
        let position = &self.search.position;
        let mut replies: Vec<Spot> = if let Some(block) = position.must_block() {
            let can_be_blocked = position.count(position.mover.other(), Threat::Five) == 1;
            can_be_blocked.then_some(block).into_iter().collect()
        } else if let Some(win) = self.threatened().filter(|win| win.moves <= moves) {
            let line = Vec::from_iter(win.line.iter().copied().map(move_of));
            builder.tree.steps[place].otherwise = Some(builder.add_fours(&line));
            win.zone.into_iter().collect()
        } else {
            self.search.position.empty.into_iter().chain([PASS]).collect()
        };
        replies.retain(|&reply| !self.search.position.is_forbidden(reply));
        for reply in replies {
            let next = self.after(reply, |prover| prover.add_step(builder, moves))?;
            builder.tree.steps[place].replies.push((move_of(reply), next));
        }
        (!self.gave_up()).then_some(())
    }
}
