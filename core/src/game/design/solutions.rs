//! Asking the solver many questions within one budget, and counting solutions by their first move.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Design;
use crate::search::Meter;
use crate::{Aim, Game, Status, Verdict};

/// Nodes for each question in the first round.
pub(crate) const FIRST_CAP: u64 = 2_000;
/// Each round allows eight times the nodes of the last.
const ROUNDS: u32 = 8;

/// Different ways to win.
pub(crate) struct Solutions<M> {
    /// Never empty.
    pub(crate) lines: Vec<Vec<M>>,
    /// It is proven that there are no others.
    pub(crate) complete: bool,
    /// First moves that were proven to lose on the way.
    pub(crate) losing: Vec<M>,
}

impl<M: Clone> Solutions<M> {
    /// All that is known before any search.
    pub(crate) fn at_least(best: &[M]) -> Self {
        Self { lines: vec![best.to_vec()], complete: false, losing: Vec::new() }
    }
}

/// Questions that are each asked with a cap on nodes, and again with a higher one if that leaves
/// them open, so that a hard one cannot starve the easy ones. Several threads may ask at once.
pub(crate) struct Questions<Q> {
    /// Each with its round.
    waiting: Mutex<VecDeque<(Q, u32)>>,
    unanswered: AtomicUsize,
    first_cap: u64,
}

impl<Q> Questions<Q> {
    pub(crate) fn new(all: impl IntoIterator<Item = Q>, first_cap: u64) -> Self {
        let waiting: VecDeque<_> = all.into_iter().map(|question| (question, 0)).collect();
        Self { unanswered: waiting.len().into(), waiting: waiting.into(), first_cap }
    }

    /// Asks until no question waits or `meter` is spent. `answer` gets the cap, and says if it was enough.
    pub(crate) fn ask(
        &self,
        meter: &mut Meter,
        mut answer: impl FnMut(&Q, u64, &mut Meter) -> bool,
    ) {
        let waiting = || self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || waiting().pop_front();
        while let Some((question, round)) = next().filter(|_| meter.charge(1)) {
            if answer(&question, self.first_cap.saturating_mul(8_u64.pow(round)), meter) {
                self.unanswered.fetch_sub(1, Ordering::Relaxed);
            } else if round + 1 < ROUNDS {
                waiting().push_back((question, round + 1));
            }
        }
    }

    pub(crate) fn are_answered(self) -> bool {
        self.unanswered.into_inner() == 0
    }
}

/// The moves of `line` that count, up to its first win from `start`. `None` if it does not win.
pub(crate) fn until_win<'a, G: Game>(
    start: &G,
    line: impl IntoIterator<Item = &'a G::Move>,
) -> Option<Vec<G::Move>> {
    let mut position = start.clone();
    let mut counted = Vec::new();
    for chosen in line {
        if position.play(chosen).ok()?.is_some() {
            counted.push(chosen.clone());
        }
        if position.status() == Status::Won {
            return Some(counted);
        }
    }
    None
}

/// Whether `position`, which `known` wins, can also be won by starting with `first`. A winning
/// line includes `first`. `None` if that move changes nothing.
pub(crate) fn starting_with<G: Design>(
    position: &G,
    first: &G::Move,
    known: &[G::Move],
    cap: u64,
    meter: &mut Meter,
) -> Option<Verdict<G::Move>> {
    let mut after = position.clone();
    after.play(first).ok()??;
    if position.is_solitaire() {
        // Most moves can simply be made ahead of their turn, which costs no search.
        let place = known.iter().position(|chosen| chosen == first);
        let rest = known.iter().enumerate().filter(|(index, _)| Some(*index) != place);
        let reordered = [first].into_iter().chain(rest.map(|(_, chosen)| chosen));
        if let Some(moves) = until_win(position, reordered) {
            return Some(Verdict::Win { moves, shortest: false });
        }
    }
    let mut verdict = meter.solve(&after, Aim::AnyWin, cap);
    if let Verdict::Win { moves, .. } = &mut verdict {
        moves.insert(0, first.clone());
    }
    Some(verdict)
}

/// [`Design::count_at_par`] by a proof of the par, and then a count.
pub(crate) fn solve_and_count<G: Design>(
    position: &G,
    par: u32,
    most: usize,
    cap: u64,
    meter: &mut Meter,
) -> Option<usize> {
    match meter.solve(position, Aim::Shortest, cap) {
        Verdict::Win { moves, shortest: true } if G::par(&moves) != par => Some(0),
        Verdict::Win { shortest: true, .. } if most == 1 => Some(1),
        Verdict::Win { moves, shortest: true } => {
            let count =
                |meter: &mut Meter| position.as_puzzle().solutions(&moves, true, most, meter);
            let found = meter.capped(cap.saturating_mul(8), count);
            (found.complete || found.lines.len() >= most).then_some(found.lines.len())
        }
        Verdict::Win { moves, .. } if position.is_solitaire() && G::par(&moves) < par => Some(0),
        Verdict::Loss => Some(0),
        Verdict::Win { .. } | Verdict::Unknown => None,
    }
}

/// One solution for each first move that wins, up to `most`. `solve` answers as [`starting_with`] does.
pub(crate) fn by_first_move<G: Design>(
    position: &G,
    best: &[G::Move],
    most: usize,
    meter: &mut Meter,
    mut solve: impl FnMut(&G::Move, u64, &mut Meter) -> Option<Verdict<G::Move>>,
) -> Solutions<G::Move> {
    let mut found = Solutions::at_least(best);
    let mut others = position.choices();
    // With the opponent to move, the player has no first move to choose.
    let is_players_turn = !others.is_empty();
    others.retain(|other| Some(other) != best.first());
    let questions = Questions::new(others, FIRST_CAP);
    questions.ask(meter, |first, cap, meter| {
        if found.lines.len() >= most {
            return true;
        }
        match solve(first, cap, meter) {
            Some(Verdict::Win { moves, .. }) => found.lines.push(moves),
            Some(Verdict::Loss) => found.losing.push(first.clone()),
            Some(Verdict::Unknown) => return false,
            None => {}
        }
        true
    });
    found.complete = is_players_turn && questions.are_answered() && found.lines.len() < most;
    found
}
