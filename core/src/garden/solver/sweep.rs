//! Dynamic programming along a scan line. It is exact however many trees there are, but only a
//! narrow board has few enough states.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::bound::{Bound, Choices, ENTERING};
use super::field::{Best, BudgetShare, Field, bits};

/// Four bits for each border that the line cuts: 0 for no channel, [`WET`], or the number of the
/// dry network that the channel is in.
type Line = u64;

const WET: u64 = 1;
/// Dry networks are numbered from 2, and there can be one in every slot.
const SLOTS: u32 = 14;
/// The label of a new network. It is not in use while a slot is free.
const FRESH: u64 = 15;

/// The best way found to one state of the line.
#[derive(Clone, Copy)]
struct State {
    line: Line,
    turns: u32,
    /// Moves beyond the lower bound that are already certain.
    excess: u32,
    /// Channel ends left unused.
    waste: u32,
    /// `16 ×` the index of the state before `+` the sides of the last tile.
    back: u32,
}

/// One tile's place in the scan: `(side, shift in the line)` for its borders.
#[derive(Default)]
struct Stop {
    tile: usize,
    behind: Vec<(usize, u32)>,
    ahead: Vec<(usize, u32)>,
    excesses: [Option<u32>; 16],
}

/// The stops for tiles in `order`, and the sum of 2 to the power of the line's width at each.
fn scan(
    field: &Field,
    borders: &[u8],
    order: impl Iterator<Item = usize>,
) -> Option<(u64, Vec<Stop>)> {
    let mut behind = vec![Vec::new(); field.len()];
    let (mut taken, mut size, mut stops) = (0_u32, 0, Vec::new());
    for tile in order {
        let mut stop = Stop { tile, behind: std::mem::take(&mut behind[tile]), ..Stop::default() };
        let mut ahead = borders[tile];
        for &(side, shift) in &stop.behind {
            taken &= !(1 << (shift / 4));
            ahead &= !(1 << side);
        }
        for (side, next) in field.beside(tile, ahead) {
            let slot = Some(taken.trailing_ones()).filter(|&slot| slot < SLOTS)?;
            taken |= 1 << slot;
            stop.ahead.push((side, 4 * slot));
            behind[next].push((side ^ 2, 4 * slot));
        }
        size += 1 << taken.count_ones();
        stops.push(stop);
    }
    Some((size, stops))
}

/// For each set of sides of `tile`, the unpaid moves of using it so, if a better plan can.
fn excesses(field: &Field, bound: &Bound, choices: &Choices, tile: usize) -> [Option<u32>; 16] {
    std::array::from_fn(|sides| match sides.count_ones() {
        0 => (!field.is_thirsty[tile]).then_some(0),
        1 if !field.is_terminal(tile) => None,
        _ => bits(choices.ways[tile])
            .filter(|way| field.is_source[tile] || sides >> (way % 4) & 1 == 1)
            .filter(|way| sides as u8 & !field.pieces[tile].shape(way / 4) == 0)
            .map(|way| bound.unpaid[tile][way].into())
            .min(),
    })
}

/// Numbers the dry networks in order of appearance, after giving those in `merged` the label `to`.
fn renumber(line: Line, merged: u16, to: u64) -> Line {
    let (mut names, mut count, mut left, mut renamed) = (WET << 4, WET, line, 0);
    while left != 0 {
        let shift = left.trailing_zeros() & !3;
        let found = left >> shift & 15;
        let label = if merged >> found & 1 == 1 { to } else { found };
        if names >> (4 * label) & 15 == 0 {
            count += 1;
            names |= count << (4 * label);
        }
        renamed |= (names >> (4 * label) & 15) << shift;
        left &= !(15 << shift);
    }
    renamed
}

/// The borders that a better plan may send water across.
fn usable_borders(field: &Field, bound: &Bound, choices: &Choices) -> Vec<u8> {
    let feeds = |tile: usize, side: usize, next: usize| {
        choices.ways[tile] & bound.leaving[tile][side] != 0
            && !field.is_source[next]
            && choices.ways[next] & ENTERING << (side ^ 2) != 0
    };
    let borders = |tile| {
        let either_way = |&(side, next): &_| feeds(tile, side, next) || feeds(next, side ^ 2, tile);
        field.beside(tile, 15).filter(either_way).map(|(side, _)| 1 << side).sum()
    };
    (0..field.len()).map(borders).collect()
}

/// A search that can be left and taken up again.
pub(super) struct Sweep {
    stops: Vec<Stop>,
    /// The lower bound that the stops' excesses add to.
    floor: u32,
    /// The states before the current stop that are still to extend, and those after it so far.
    before: Vec<State>,
    after: Layer,
    /// For each stop passed, every state's `back`.
    history: Vec<Vec<u32>>,
}

impl Sweep {
    /// A search of `choices`, on which `bound` was raised to `floor`. `None` if they are too wide.
    pub(super) fn new(field: &Field, bound: &Bound, choices: &Choices, floor: u32) -> Option<Self> {
        let (count, width) = (field.len(), field.width);
        let borders = usable_borders(field, bound, choices);
        let by_columns = (0..width).flat_map(|x| (x..count).step_by(width));
        let scans = [scan(field, &borders, 0..count), scan(field, &borders, by_columns)];
        let (_, mut stops) = scans.into_iter().flatten().min_by_key(|(size, _)| *size)?;
        for stop in &mut stops {
            stop.excesses = excesses(field, bound, choices, stop.tile);
        }
        let before = vec![State { line: 0, turns: 0, excess: 0, waste: 0, back: 0 }];
        Some(Self { stops, floor, before, after: Layer::default(), history: Vec::new() })
    }

    /// True once no plan can beat `best`. `None` if the states outgrow `memory`.
    pub(super) fn run(
        &mut self,
        field: &Field,
        best: &mut Best,
        memory: usize,
        share: &mut BudgetShare,
    ) -> Option<bool> {
        /// A state, its place in the table, and room for both to double.
        const STATE_BYTES: usize = 5 * size_of::<State>();
        let excess = best.turns().saturating_sub(self.floor);
        let limits = Limits { turns: best.turns(), excess, waste: field.spare_ends() };
        let mut held: usize = self.history.iter().map(|backs| size_of_val(&backs[..])).sum();
        while let Some(stop) = self.stops.get(self.history.len()) {
            while let Some(&state) = self.before.last() {
                let table = self.after.states.len().max(self.after.places.capacity() / 2);
                if held + self.before.capacity() * size_of::<State>() + table * STATE_BYTES > memory
                {
                    return None;
                }
                if !share.spend(1) {
                    return Some(false);
                }
                self.before.pop();
                let back = 16 * self.before.len() as u32;
                self.after.extend(field, stop, &limits, State { back, ..state });
            }
            std::mem::swap(&mut self.before, &mut self.after.states);
            self.after.places.clear();
            held += self.before.len() * size_of::<u32>();
            self.history.push(self.before.iter().map(|state| state.back).collect());
        }
        if !self.before.is_empty() {
            let (mut sides, mut index) = (vec![0; field.len()], 0);
            for (stop, backs) in self.stops.iter().zip(&self.history).rev() {
                (sides[stop.tile], index) = ((backs[index] % 16) as u8, backs[index] as usize / 16);
            }
            best.offer(field, &sides);
        }
        Some(true)
    }
}

/// A state must stay under the first two, and not pass the third.
struct Limits {
    turns: u32,
    excess: u32,
    waste: i64,
}

#[derive(Default)]
struct Layer {
    states: Vec<State>,
    places: FxHashMap<Line, u32>,
}

impl Layer {
    /// Adds every state that follows from `state` at `stop`.
    fn extend(&mut self, field: &Field, stop: &Stop, limits: &Limits, state: State) {
        let piece = field.pieces[stop.tile];
        let (mut line, mut entering) = (state.line, 0);
        let mut merged = u16::from(field.is_source[stop.tile]) << WET;
        for &(side, shift) in &stop.behind {
            let label = line >> shift & 15;
            if label != 0 {
                if merged >> label & 1 == 1 {
                    return; // A loop is never needed.
                }
                merged |= 1 << label;
                entering |= 1 << side;
                line &= !(15 << shift);
            }
        }
        let wet = merged >> WET & 1 == 1;
        let label = bits(merged).next().map_or(FRESH, |label| label as u64);
        let stranded = || {
            merged != 0
                && !wet
                && (0..SLOTS).all(|slot| merged >> (line >> (4 * slot) & 15) & 1 == 0)
        };
        for chosen in 0..1_u8 << stop.ahead.len() {
            let (mut line, mut sides) = (line, entering);
            for (side, shift) in bits(chosen).map(|border| stop.ahead[border]) {
                sides |= 1 << side;
                line |= label << shift;
            }
            let Some(excess) = stop.excesses[usize::from(sides)] else { continue };
            let mut next = State {
                line,
                turns: state.turns + u32::from(piece.fit(sides).turns),
                excess: state.excess + excess,
                waste: state.waste + piece.channels() - sides.count_ones(),
                back: state.back + u32::from(sides),
            };
            let hopeless = next.turns >= limits.turns
                || next.excess >= limits.excess
                || i64::from(next.waste) > limits.waste;
            if hopeless || chosen == 0 && stranded() {
                continue;
            }
            if sides != 0 {
                next.line = renumber(line, merged, label);
            }
            self.keep_best(next);
        }
    }

    fn keep_best(&mut self, state: State) {
        match self.places.entry(state.line) {
            Entry::Vacant(place) => {
                place.insert(self.states.len() as u32);
                self.states.push(state);
            }
            Entry::Occupied(place) => {
                let kept = &mut self.states[*place.get() as usize];
                if state.turns < kept.turns {
                    *kept = state;
                }
            }
        }
    }
}
