//! Branch and bound with [tolls](super::tolls) as the bound, for large boards with few trees.
//!
//! A step costs far more than one of [`Branching`], but its bound knows that a tile has only one
//! orientation.

use std::cmp::Reverse;
use std::rc::Rc;

use super::bound::{Bound, Choices};
use super::branch::Branching;
use super::field::{Best, BudgetShare, Field, TURNS, bits};
use super::flow::Flow;
use super::network::Network;
use super::tolls::{self, MOVE, can_beat};

/// A part is split when this many times its bound's recent rise would gain less than a move.
const PATIENCE: i64 = 3;
/// A way with less water than this counts as dry.
const TRICKLE: f32 = 0.05;
/// Nodes for looking for a plan along the flow.
const LOOK_NODES: u64 = 300_000;

/// A part of the search that is still to do.
#[derive(Clone)]
struct Part {
    choices: Choices,
    /// Where its iteration goes on from. Any flow would do, but a near one saves steps.
    flow: Rc<Flow>,
    /// The highest bound so far, in parts of a move.
    floor: i64,
    /// Each bound since the last split.
    bounds: Vec<i64>,
}

/// What a flow does with a tile.
#[derive(Clone, Default)]
struct Use {
    /// The water in each orientation.
    loads: [f32; 4],
    /// The ways that are not dry.
    wet: u16,
    /// The most by which a way's income passes its moves. It is high where trees compete.
    profit: f32,
}

/// A search that can be left and taken up again.
pub(super) struct Pricing<'a> {
    field: &'a Field,
    network: Network,
    /// The part with the lowest floor comes last.
    waiting: Vec<Part>,
    most_waiting: usize,
    most_flows: usize,
    /// For a search of one part by [`Branching`].
    inner_memory: usize,
}

impl<'a> Pricing<'a> {
    /// About the nodes that it takes to get a first useful bound on `field`.
    pub(super) fn first_cost(field: &Field) -> u64 {
        let tiles = field.len() as u64;
        8 * tiles * tiles.isqrt() * field.thirsty.len() as u64
    }

    /// `None` if it does not fit in `memory`.
    pub(super) fn new(
        field: &'a Field,
        bound: &Bound,
        choices: &Choices,
        memory: usize,
    ) -> Option<Self> {
        /// The network, and what a step holds, take less room than this many flows.
        const WORKING_FLOWS: usize = 6;
        let network = Network::new(field, bound, choices);
        let (eighth, flow_size) = (memory / 8, Flow::size(&network));
        let most_flows = (6 * eighth / flow_size.max(1)).checked_sub(WORKING_FLOWS + 1)? + 1;
        let flow = Rc::new(Flow::new(&network));
        Some(Self {
            field,
            network,
            waiting: vec![Part { choices: choices.clone(), flow, floor: 0, bounds: Vec::new() }],
            most_waiting: eighth / (3 * field.len() + 2 * size_of::<Part>()),
            most_flows,
            inner_memory: eighth,
        })
    }

    /// True once no plan can beat `best`.
    pub(super) fn run(&mut self, best: &mut Best, share: &mut BudgetShare) -> bool {
        while self.waiting.len() < self.most_waiting
            && let Some(mut part) = self.waiting.pop()
        {
            if !can_beat(part.floor, best.turns()) {
                continue;
            }
            let Some(bound) = self.raise(&mut part, best.turns(), share) else {
                self.waiting.push(part);
                return false;
            };
            part.floor = part.floor.max(bound);
            part.bounds.push(bound);
            let missing = MOVE * (i64::from(best.turns()) - 1) - part.floor;
            let is_slow =
                |earlier: i64| (bound - earlier) * PATIENCE < missing.clamp(MOVE / 16, MOVE);
            if missing >= 0 && matches!(part.bounds[..], [.., earlier, _, _] if is_slow(earlier)) {
                self.split(part, best, share);
            } else {
                // A better line may yet close this part, so the lowest goes on first.
                let place = self.waiting.partition_point(|other| other.floor >= part.floor);
                self.waiting.insert(place, part);
            }
        }
        self.waiting.is_empty()
    }

    fn raise(&self, part: &mut Part, to_beat: u32, share: &mut BudgetShare) -> Option<i64> {
        Rc::make_mut(&mut part.flow).settle(&self.network, &part.choices, share).then_some(())?;
        let toll = |way, tree| part.flow.toll(way, tree);
        tolls::narrow(
            &self.network,
            toll,
            |junction| part.flow.fee(junction),
            &mut part.choices,
            to_beat,
            share,
        )
    }

    /// Looks for a better plan along the flow of `part`, and leaves its two halves waiting.
    fn split(&mut self, mut part: Part, best: &mut Best, share: &mut BudgetShare) {
        let tiles = self.uses(&part);
        self.look_along(&part, &tiles, best, share);
        part.bounds.clear();
        if let Some((tile, quarters)) = self.most_doubtful(&part.choices, &tiles) {
            let mut without = part.clone();
            without.choices.keep(tile, !quarters);
            part.choices.keep(tile, quarters);
            self.waiting.push(without);
        } else if self.exhaust(part.choices.clone(), &tiles, best, share) {
            return;
        }
        self.waiting.push(part);
        self.waiting.sort_by_key(|part| Reverse(part.floor));
        // The parts whose turn is furthest off share one flow, to save memory.
        let sharing = self.waiting.len().saturating_sub(self.most_flows);
        if let (others, [nearest, ..]) = self.waiting.split_at_mut(sharing) {
            others.iter_mut().for_each(|part| part.flow = Rc::clone(&nearest.flow));
        }
    }

    fn uses(&self, part: &Part) -> Vec<Use> {
        let mut tiles = vec![Use::default(); self.field.len()];
        for (index, way) in self.network.open(&part.choices) {
            let (tile, load) = (&mut tiles[way.tile], part.flow.load(&self.network, index));
            let profit =
                part.flow.income(&self.network, index) - f32::from(way.extra_turns(&part.choices));
            tile.loads[way.bit / 4] += load;
            tile.wet |= u16::from(load >= TRICKLE) << way.bit;
            tile.profit = tile.profit.max(profit);
        }
        tiles
    }

    /// Looks for a better plan among the ways that carry water, with the tiles that the flow is
    /// sure of turned as it says.
    fn look_along(&self, part: &Part, tiles: &[Use], best: &mut Best, share: &mut BudgetShare) {
        let mut choices = part.choices.clone();
        for (tile, Use { loads, wet, .. }) in tiles.iter().enumerate() {
            choices.ways[tile] = *wet;
            if let Some(quarters) = loads.iter().position(|&load| load > 1.0 - TRICKLE) {
                choices.keep(tile, 1 << quarters);
            }
        }
        self.exhaust(choices, tiles, best, share);
    }

    /// True if a short search shows that no plan within `choices` beats `best`.
    fn exhaust(
        &self,
        choices: Choices,
        tiles: &[Use],
        best: &mut Best,
        share: &mut BudgetShare,
    ) -> bool {
        let blame: Vec<u32> = tiles.iter().map(|tile| (tile.profit * MOVE as f32) as u32).collect();
        let mut branching = Branching::new(self.field, choices, self.inner_memory);
        branching.run(best, &blame, &mut share.part(LOOK_NODES))
    }

    /// A tile that the trees compete for, and an orientation of it that the flow uses in part.
    fn most_doubtful(&self, choices: &Choices, tiles: &[Use]) -> Option<(usize, u8)> {
        let is_open =
            |&tile: &usize| choices.ways[tile] != 0 && choices.quarters[tile].count_ones() > 1;
        let options = (0..self.field.len())
            .filter(is_open)
            .flat_map(|tile| bits(choices.quarters[tile]).map(move |quarters| (tile, quarters)));
        let doubt = |&(tile, quarters): &(usize, usize)| {
            let extra = f32::from(TURNS[quarters] - choices.least_turns(tile));
            let load = tiles[tile].loads[quarters].min(1.0);
            // The small term decides where no tile makes a profit.
            load * (1.0 - load) * (tiles[tile].profit + 0.15 * (1.0 + extra))
        };
        let most = options.max_by(|one, other| doubt(one).total_cmp(&doubt(other)));
        most.map(|(tile, quarters)| (tile, 1 << quarters))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::garden::{Board, Garden, Tile};
    use crate::random::{Random, seeded};
    use crate::search::Meter;
    use crate::{Budget, Cell};

    fn random_field(random: &mut Random) -> Field {
        let mut tile =
            || Tile([1, 3, 3, 3, 5, 7, 7, 15][random.random_range(0..8)]).turned(random.random());
        let tiles = (0..3).map(|_| (0..3).map(|_| tile()).collect()).collect();
        let mut board = Board { tiles, wrap: random.random_ratio(1, 4), ..Board::default() };
        let ends = rand::seq::index::sample(random, 9, 6);
        board.trees = ends.iter().map(|index| Cell::at_index(index, 3)).collect();
        board.sources = board.trees.split_off(random.random_range(4..6));
        board.trees.truncate(random.random_range(1..6));
        Field::of(&Garden::flooded(&board))
    }

    /// The fewest moves, by trying every orientation that `choices` leave the tiles after `shapes`.
    fn fewest(field: &Field, choices: &Choices, shapes: &mut Vec<u8>) -> Option<u32> {
        let tile = shapes.len();
        if tile == field.len() {
            let (mut wet, mut open) = (field.is_source.clone(), field.sources.clone());
            while let Some(tile) = open.pop() {
                for (side, next) in field.beside(tile, shapes[tile]) {
                    if shapes[next] >> (side ^ 2) & 1 == 1
                        && !std::mem::replace(&mut wet[next], true)
                    {
                        open.push(next);
                    }
                }
            }
            return field.thirsty.iter().all(|&tree| wet[tree]).then_some(0);
        }
        let turned = |quarters: usize| {
            shapes.push(field.pieces[tile].shape(quarters));
            let rest = fewest(field, choices, shapes);
            shapes.pop();
            Some(rest? + u32::from(TURNS[quarters]))
        };
        bits(choices.quarters[tile]).filter_map(turned).min()
    }

    #[test]
    fn no_tolls_overstate_the_moves_or_close_every_best_plan() {
        let budget = Budget::of_nodes(u64::MAX);
        let mut meter = Meter::start(&budget);
        let share = &mut BudgetShare::of(&mut meter, u64::MAX);
        let (mut winnable, mut tight) = (0, 0);
        for seed in 0..200 {
            let mut random = seeded(seed);
            let field = random_field(&mut random);
            let mut choices = Choices::all(&field);
            let pricing =
                Pricing::new(&field, &Bound::new(&field), &choices, budget.memory).unwrap();
            for tile in 0..seed as usize % 4 {
                choices.keep(
                    tile,
                    random.random_range(0..16) | 2 >> u8::from(choices.quarters[tile] == 1),
                );
            }
            let Some(fewest) = fewest(&field, &choices, &mut Vec::new()) else { continue };
            let mut part = Part { choices, ..pricing.waiting[0].clone() };
            let noise: Vec<f32> = (0..999).map(|_| random.random_range(-1.0..1.0)).collect();
            let toll = |way, tree| noise[(5 * way + tree) % noise.len()];
            let mut bound = tolls::narrow(
                &pricing.network,
                toll,
                |junction| noise[998 - junction],
                &mut part.choices,
                fewest + 1,
                share,
            );
            for _ in 0..4 {
                assert!(bound <= Some(MOVE * i64::from(fewest)), "seed {seed}");
                bound = pricing.raise(&mut part, fewest + 1, share);
            }
            let mut best = Best::default();
            assert!(pricing.exhaust(part.choices.clone(), &pricing.uses(&part), &mut best, share));
            assert!(best.turns() <= fewest, "seed {seed}");
            winnable += 1;
            tight += usize::from(!can_beat(bound.unwrap(), fewest));
        }
        assert!(
            winnable > 60 && tight > winnable * 3 / 4,
            "{tight} of {winnable} bounds are tight"
        );
    }
}
