//! Widening beams for a game with orders or ice, which can be searched only forwards.
//!
//! Ice thaws and an order is filled only when a triple vanishes. So a tile that the next triple does
//! not need can still wait until after it, and a step is again a triple with all that lies on it.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::puzzle::{KINDS, Puzzle, Tray};
use super::steps::{Direction, SearchSpace};
use super::tile_set::{TileSet, with_words};
use super::{Finding, WIDEST};
use crate::search::Meter;
use crate::{Budget, Cancel};

/// Nodes for proving that one wrong tile loses.
const TRAP_NODES: u64 = 200;

/// The finding, and the tiles of the line that got furthest.
pub(crate) fn solve(puzzle: &Puzzle, patience: u64, meter: &mut Meter) -> (Finding, Vec<usize>) {
    meter.capped(patience, |meter| {
        with_words!(puzzle.pieces.len(), WORDS => match ForwardSearch::<WORDS>::new(puzzle, meter) {
            Some(search) => search.widen(&search.start(), meter),
            None => (Finding::Unknown, Vec::new()),
        })
    })
}

/// The steps of `order`, from 1, at which a short search proves that another tile loses.
pub(crate) fn traps<const WORDS: usize>(
    puzzle: &Puzzle,
    order: &[usize],
    cancel: &Cancel,
) -> Option<Vec<u32>> {
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let meter = &mut Meter::start(&budget);
    let search = ForwardSearch::<WORDS>::new(puzzle, meter)?;
    let tries = (3000 / puzzle.pieces.len().max(1)).clamp(1, 12);
    let (mut state, mut traps) = (search.start(), Vec::new());
    for (&index, number) in order.iter().zip(1..) {
        let free: Vec<usize> = search.diggable(&state, 1).map(|(tile, _)| tile).collect();
        let Some(&chosen) = free.iter().find(|&&tile| puzzle.pieces[tile].index == index) else {
            break;
        };
        let mut loses = |other: usize| {
            let mut next = state;
            !search.take(&mut next, other)
                || matches!(
                    meter.capped(TRAP_NODES, |meter| search.widen(&next, meter)).0,
                    Finding::Loss
                )
        };
        if free.iter().filter(|&&other| other != chosen).take(tries).any(|&other| loses(other)) {
            traps.push(number);
        }
        if !search.take(&mut state, chosen) {
            break;
        }
    }
    (!cancel.is_cancelled()).then_some(traps)
}

/// The tiles taken decide all the rest.
#[derive(Clone, Copy)]
struct State<const WORDS: usize> {
    taken: TileSet<WORDS>,
    tray: Tray,
    /// The sum of the weights of the tiles taken.
    progress: i32,
}

struct ForwardSearch<'a, const WORDS: usize> {
    puzzle: &'a Puzzle,
    space: SearchSpace<WORDS>,
}

impl<'a, const WORDS: usize> ForwardSearch<'a, WORDS> {
    fn new(puzzle: &'a Puzzle, meter: &mut Meter) -> Option<Self> {
        // Only what lies on what is wanted of the plain search, whose tray holds no waiting triple.
        let heap = Puzzle { held: [0; KINDS], ..puzzle.clone() };
        Some(Self { puzzle, space: SearchSpace::new(&heap, Direction::Forwards, meter)? })
    }

    fn start(&self) -> State<WORDS> {
        State { taken: TileSet::EMPTY, tray: self.puzzle.tray(), progress: 0 }
    }

    /// Takes a free tile, and says whether the tray still has room.
    fn take(&self, state: &mut State<WORDS>, tile: usize) -> bool {
        state.taken.insert(tile);
        state.progress += self.space.weights[tile];
        state.tray.add(self.puzzle.pieces[tile].tile.kind.into(), &self.puzzle.orders);
        state.tray.filled() <= self.puzzle.room
    }

    /// Each tile that at most `most` moves reach through no ice, with the tiles that those take.
    fn diggable(
        &self,
        state: &State<WORDS>,
        most: usize,
    ) -> impl Iterator<Item = (usize, TileSet<WORDS>)> {
        let (taken, cleared) = (state.taken, state.tray.cleared);
        let left = (0..self.puzzle.pieces.len()).filter(move |&tile| !taken.has(tile));
        let is_thawed = move |tile: usize| self.puzzle.pieces[tile].ice <= cleared;
        left.map(move |tile| (tile, self.space.needs[tile].without(&taken)))
            .filter(move |(_, dig)| dig.len() <= most && dig.iter().all(is_thawed))
    }

    /// Lists the tiles of each step from `state`, combining at most `breadth` tiles of a kind.
    /// False if that hid a step.
    fn steps(&self, state: &State<WORDS>, breadth: usize, steps: &mut Vec<TileSet<WORDS>>) -> bool {
        let most = (self.puzzle.room + 1).saturating_sub(state.tray.filled());
        let kind = |tile: usize| usize::from(self.puzzle.pieces[tile].tile.kind);
        let mut near: Vec<_> = self
            .diggable(state, most)
            .filter(|&(tile, _)| state.tray.may_clear(kind(tile), &self.puzzle.orders))
            .collect();
        near.sort_by_key(|&(tile, dig)| (kind(tile), dig.len(), Reverse(self.space.weights[tile])));
        let mut is_whole = true;
        for alike in near.chunk_by(|one, other| kind(one.0) == kind(other.0)) {
            is_whole &= alike.len() <= breadth;
            let wanted = 3 - state.tray.held[kind(alike[0].0)];
            combine(&alike[..alike.len().min(breadth)], wanted, TileSet::EMPTY, most, steps);
        }
        is_whole
    }

    fn widen(&self, root: &State<WORDS>, meter: &mut Meter) -> (Finding, Vec<usize>) {
        let mut width = 4;
        loop {
            match self.beam(root, width, meter) {
                (Finding::Unknown, _) if width < WIDEST && meter.spend(1) => width *= 4,
                found => return found,
            }
        }
    }

    /// One search that keeps `width` states of each depth.
    fn beam(&self, root: &State<WORDS>, width: usize, meter: &mut Meter) -> (Finding, Vec<usize>) {
        // A kept state is here with the place of the state before it.
        let mut kept = vec![(*root, 0)];
        let (mut seen, mut steps) = (FxHashSet::default(), Vec::new());
        let (mut layer, mut is_whole) = (0..1, true);
        let most_states = meter.budget.memory / (6 * size_of::<(State<WORDS>, usize)>());
        while kept[layer.start].0.taken.len() < self.puzzle.pieces.len() {
            let mut next = Vec::new();
            for parent in layer.clone() {
                let state = kept[parent].0;
                is_whole &= self.steps(&state, 3 + 2 * width.ilog2() as usize, &mut steps);
                let nodes = steps.len() + 1 + self.puzzle.pieces.len() / 16;
                if !meter.spend(nodes as u64) || seen.len() > most_states {
                    return (Finding::Unknown, Vec::new());
                }
                for step in steps.drain(..) {
                    let mut after = state;
                    if step.iter().all(|tile| self.take(&mut after, tile))
                        && seen.insert(after.taken)
                    {
                        next.push((after, parent));
                    }
                }
            }
            if next.is_empty() {
                return (
                    if is_whole { Finding::Loss } else { Finding::Unknown },
                    self.order_to(layer.start, &kept),
                );
            }
            let slot = 6 * SearchSpace::<WORDS>::UNIT;
            next.sort_by_cached_key(|(state, _)| {
                slot * state.tray.filled() as i32 - state.progress
            });
            is_whole &= next.len() <= width;
            next.truncate(width);
            layer = kept.len()..kept.len() + next.len();
            kept.extend(next);
        }
        let order = self.order_to(layer.start, &kept);
        (Finding::Win(order.clone()), order)
    }

    /// The moves from the root to the state at `place`.
    fn order_to(&self, mut place: usize, kept: &[(State<WORDS>, usize)]) -> Vec<usize> {
        let mut steps = Vec::new();
        while place > 0 {
            let (state, parent) = &kept[place];
            steps.push(state.taken.without(&kept[*parent].0.taken));
            place = *parent;
        }
        steps
            .iter()
            .rev()
            .flat_map(TileSet::iter)
            .map(|tile| self.puzzle.pieces[tile].index)
            .collect()
    }
}

/// Adds to `steps` each way to join `wanted` more of the `near` tiles to `dig`, within `most` moves.
fn combine<const WORDS: usize>(
    near: &[(usize, TileSet<WORDS>)],
    wanted: u8,
    dig: TileSet<WORDS>,
    most: usize,
    steps: &mut Vec<TileSet<WORDS>>,
) {
    if wanted == 0 {
        return steps.push(dig);
    }
    for (place, (_, more)) in near.iter().enumerate() {
        let joined = dig.with(more);
        if joined.len() <= most {
            combine(&near[place + 1..], wanted - 1, joined, most, steps);
        }
    }
}
