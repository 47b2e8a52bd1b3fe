//! Asking the solver many questions within one budget, and counting solutions by their first move.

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

/// Puts each question to `ask` with a cap on nodes, and those that it leaves open again with a
/// higher one, so that a hard question cannot starve the easy ones. True if all were answered.
pub(crate) fn ask_each<Q>(
    mut open: Vec<Q>,
    first_cap: u64,
    meter: &mut Meter,
    mut ask: impl FnMut(&Q, u64, &mut Meter) -> bool,
) -> bool {
    for round in 0..ROUNDS {
        let cap = first_cap.saturating_mul(8_u64.pow(round));
        open.retain(|question| !(meter.charge(1) && ask(question, cap, meter)));
        if open.is_empty() || !meter.charge(0) {
            break;
        }
    }
    open.is_empty()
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

/// One solution for each first move that wins, up to `most`.
pub(crate) fn by_first_move<G: Design>(
    position: &G,
    best: &[G::Move],
    most: usize,
    meter: &mut Meter,
) -> Solutions<G::Move> {
    let mut found = Solutions::at_least(best);
    let mut others = position.choices();
    // With the opponent to move, the player has no first move to choose.
    let is_players_turn = !others.is_empty();
    others.retain(|other| Some(other) != best.first());
    let answered = ask_each(others, FIRST_CAP, meter, |first, cap, meter| {
        if found.lines.len() >= most {
            return true;
        }
        match starting_with(position, first, best, cap, meter) {
            Some(Verdict::Win { moves, .. }) => found.lines.push(moves),
            Some(Verdict::Loss) => found.losing.push(first.clone()),
            Some(Verdict::Unknown) => return false,
            None => {}
        }
        true
    });
    found.complete = is_players_turn && answered && found.lines.len() < most;
    found
}
