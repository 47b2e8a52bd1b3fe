//! Measuring how hard a deal is.

use super::player;
use crate::search::Meter;
use crate::triples::solver::beam::{self, Outcome};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::solver::special;
use crate::triples::solver::steps::{Direction, SearchSpace, State};
use crate::triples::solver::tile_set::with_words;
use crate::{Budget, Cancel, Rating};

/// With more free tiles than this, a short search is slow and all but never proves a loss.
const TOO_OPEN: usize = 64;

/// Rates the puzzle that taking the tiles in `order` wins. `None` if cancelled.
pub(crate) fn rate(puzzle: &Puzzle, order: &[usize], cancel: &Cancel) -> Option<Rating> {
    let win_rate = player::play(puzzle, cancel)?.win_rate;
    let traps = with_words!(puzzle.pieces.len(), WORDS => match puzzle.is_special() {
        true => special::traps::<WORDS>(puzzle, order, cancel),
        false => traps::<WORDS>(puzzle, order, cancel),
    })?;
    let par = puzzle.pieces.len() as f32;
    let trap_share = traps.len() as f32 / par.max(1.0);
    Some(Rating {
        par: puzzle.pieces.len() as u32,
        traps: traps.len() as u32,
        first_trap: traps.first().copied(),
        win_rate,
        score: 75.0 * (1.0 - win_rate) + 15.0 * (par / 180.0).min(1.0) + 10.0 * trap_share,
    })
}

/// The steps of `order`, from 1, at which a short search proves that another tile loses.
fn traps<const WORDS: usize>(
    puzzle: &Puzzle,
    order: &[usize],
    cancel: &Cancel,
) -> Option<Vec<u32>> {
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let space = SearchSpace::<WORDS>::new(puzzle, Direction::Forwards, &mut Meter::start(&budget))?;
    let tries = (6000 / space.pieces.len().max(1)).max(2);
    let (mut state, mut traps) = (space.start, Vec::new());
    for (&index, number) in order.iter().zip(1..) {
        if cancel.is_cancelled() {
            return None;
        }
        let free = space.free(&state);
        let chosen = free.iter().find(|&&tile| space.pieces[tile].index == index);
        let Some(&chosen) = chosen.filter(|_| usize::from(state.tray) <= puzzle.room) else {
            break;
        };
        let loses = |&other: &usize| {
            let mut next = state;
            space.shift(&mut next, other);
            usize::from(next.tray) > puzzle.room
                || free.len() <= TOO_OPEN && dies_soon(&space, &next)
        };
        if free.iter().filter(|&&other| other != chosen).take(tries).any(loses) {
            traps.push(number);
        }
        space.shift(&mut state, chosen);
    }
    Some(traps)
}

fn dies_soon<const WORDS: usize>(space: &SearchSpace<WORDS>, state: &State<WORDS>) -> bool {
    let budget = Budget::of_nodes(12);
    let outcome = beam::search(space, state, 16, 0, &mut Meter::start(&budget));
    matches!(outcome, Outcome::Died { proven: true, .. })
}
