//! Editing a board a little at a time, building on the drafts that come nearest to a goal.

use std::collections::HashSet;

use super::goal::{Miss, Solved, Target};
use super::{Goal, MOST_VARIANTS};
use crate::game::design::Design;
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::{Catalogued, Level, Spot};

/// Edited boards that are kept to be edited further.
const MOST_DRAFTS: usize = 64;
/// The fewest nodes that one search of one board may take.
const LEAST_CAP: u64 = 20_000;
/// A repair tries this many single edits before it settles, since the first may open a shortcut.
const REPAIR_TRIES: usize = 1_500;
/// With some variants in hand, the search ends after this many tries that found no other.
const PATIENCE: usize = 3_000;

/// A board that meets the goal.
pub(super) struct Found<G: Design + Catalogued> {
    pub(super) solved: Solved<G>,
    pub(super) changed: Vec<Spot>,
    cost: f32,
}

/// A board that may be edited further.
pub(super) struct Draft<G: Design + Catalogued> {
    board: G::Board,
    /// How far it is from the goal. It rises with each edit tried, so that others get their turn.
    distance: f32,
    /// Edits here are tried first.
    pub(super) focus: Vec<Spot>,
    /// Listed when the first is needed.
    edits: Option<std::vec::IntoIter<G::Edit>>,
}

impl<G: Design + Catalogued> Draft<G> {
    /// The board after the next edit, until all have been tried.
    fn next_board(&mut self, random: &mut Random) -> Option<G::Board> {
        let edits = self.edits.get_or_insert_with(|| {
            let mut edits = G::edits(&self.board, random);
            edits.sort_by_cached_key(|edit| {
                G::place_of(edit).is_none_or(|it| !self.focus.contains(&it))
            });
            edits.into_iter()
        });
        let edit = edits.next()?;
        let mut board = self.board.clone();
        G::apply(&mut board, &edit);
        self.distance += 0.03;
        Some(board)
    }
}

pub(super) struct LocalSearch<'a, G: Design + Catalogued> {
    original: &'a G::Board,
    goal: &'a Goal,
    target: Target<'a>,
    is_repair: bool,
    /// The original, while it has edits left to try.
    pub(super) root: Option<Draft<G>>,
    drafts: Vec<Draft<G>>,
    /// The best first, and one for each set of changed spots.
    found: Vec<Found<G>>,
    seen: HashSet<String>,
    random: Random,
    pub(super) tries: usize,
    /// Nodes for one search of one board, and the boards for which that was too few.
    pub(super) cap: u64,
    undecided: u64,
}

impl<'a, G: Design + Catalogued> LocalSearch<'a, G> {
    pub(super) fn new(
        original: &'a G::Board,
        goal: &'a Goal,
        target: Target<'a>,
        is_repair: bool,
    ) -> Self {
        Self {
            original,
            goal,
            target,
            is_repair,
            root: Some(Draft {
                board: original.clone(),
                distance: 0.0,
                focus: Vec::new(),
                edits: None,
            }),
            drafts: Vec::new(),
            found: Vec::new(),
            seen: HashSet::new(),
            random: seeded(0),
            tries: 0,
            cap: LEAST_CAP,
            undecided: 0,
        }
    }

    /// The variants to show. A repair leaves out those that are shortcuts beside its best.
    pub(super) fn offered(&self) -> impl Iterator<Item = &Found<G>> {
        let best = self.found.first().map(|best| &best.solved).filter(|_| self.is_repair);
        let keeps_idea = move |found: &&Found<G>| {
            best.is_none_or(|best| {
                found.solved.extent as f32 >= G::SHORTCUT * best.extent as f32
                    && (found.solved.keeps_intent || !best.keeps_intent)
            })
        };
        self.found.iter().filter(keeps_idea).take(MOST_VARIANTS)
    }

    /// Goes on until it has all its variants and has looked as long again for better ones.
    pub(super) fn run(&mut self, meter: &mut Meter, mut report: impl FnMut(&Self)) {
        let mut last_try = if self.found.is_empty() { usize::MAX } else { PATIENCE };
        let mut has_enough = false;
        while meter.charge(1) {
            if !has_enough && self.offered().count() >= MOST_VARIANTS {
                has_enough = true;
                last_try = 2 * self.tries + 30;
            }
            let owes_single_edits =
                self.is_repair && self.root.is_some() && self.tries < REPAIR_TRIES;
            if self.tries >= last_try && !owes_single_edits {
                break;
            }
            let Some(board) = self.next_board(owes_single_edits) else { break };
            if self.try_board(board, None, meter) {
                report(self);
                if !has_enough {
                    last_try = self.tries + PATIENCE;
                }
            }
        }
    }

    /// Edits the original and the nearest draft by turns. `None` once neither has an edit left.
    fn next_board(&mut self, prefers_original: bool) -> Option<G::Board> {
        loop {
            let from_original = prefers_original
                || self.tries < 8
                || self.tries.is_multiple_of(3)
                || self.drafts.is_empty();
            if let Some(root) = self.root.as_mut().filter(|_| from_original) {
                match root.next_board(&mut self.random) {
                    Some(board) => return Some(board),
                    None => self.root = None,
                }
            }
            self.drafts.sort_by(|one, other| one.distance.total_cmp(&other.distance));
            self.drafts.truncate(MOST_DRAFTS);
            match self.drafts.first_mut()?.next_board(&mut self.random) {
                Some(board) => return Some(board),
                None => drop(self.drafts.remove(0)),
            }
        }
    }

    /// Keeps `board` as a variant or as a draft, if it is allowed. True if the variants changed.
    pub(super) fn try_board(
        &mut self,
        board: G::Board,
        known: Option<Vec<G::Move>>,
        meter: &mut Meter,
    ) -> bool {
        let changed = G::differences(self.original, &board);
        if !(1..=self.goal.changes).contains(&changed.len())
            || changed.iter().any(|spot| self.goal.locked.contains(spot))
            || !G::problems(&board).is_empty()
            || !self.seen.insert(Level::new(board.clone()).fingerprint())
        {
            return false;
        }
        self.tries += 1;
        // The cap grows if it keeps proving too small, but not without end.
        let cap = self.cap.saturating_mul(1 + (self.undecided / 8).min(15));
        let assessed = self.target.assess::<G>(board.clone(), known, cap, meter);
        let mut focus = Vec::new();
        let distance = match assessed {
            Ok(solved) => return self.keep(solved, changed),
            Err(Miss::By(distance)) => distance,
            Err(Miss::Rivals(distance, contested)) => {
                focus = contested;
                distance
            }
            Err(Miss::Lost) => 50.0,
            Err(Miss::Undecided) => {
                self.undecided += 1;
                50.0
            }
        };
        if changed.len() < self.goal.changes {
            let distance = distance + 0.2 * changed.len() as f32;
            let place = self.drafts.partition_point(|draft| draft.distance <= distance);
            self.drafts.insert(place, Draft { board, distance, focus, edits: None });
            self.drafts.truncate(MOST_DRAFTS);
        }
        false
    }

    fn keep(&mut self, solved: Solved<G>, changed: Vec<Spot>) -> bool {
        let cost = self.target.cost(&solved, changed.len());
        if self.found.iter().any(|other| other.changed == changed && other.cost <= cost) {
            return false;
        }
        self.found.retain(|other| other.changed != changed);
        let place = self.found.partition_point(|other| other.cost <= cost);
        self.found.insert(place, Found { solved, changed, cost });
        self.found.truncate(4 * MOST_VARIANTS);
        place < MOST_VARIANTS
    }
}
