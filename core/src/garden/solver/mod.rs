//! Sharing a budget between the methods, in rounds of growing length.

mod belief;
pub(super) mod bound;
mod branch;
pub(super) mod deduce;
pub(super) mod field;
mod flow;
pub(super) mod guess;
mod network;
mod pricing;
pub(super) mod route;
pub(super) mod special;
mod sweep;
mod tolls;

use bound::{Bound, Choices};
use branch::Branching;
use field::{Best, BudgetShare, Field, until_won};
use pricing::Pricing;
use route::Router;
use sweep::Sweep;

use super::{Garden, Goal, Turn};
use crate::search::Meter;
use crate::{Aim, Budget, Game, Report, Status, Verdict};

/// Nodes after which [`Aim::AnyWin`] settles for the best line that it has.
const CHEAP: u64 = 600_000;
/// On more tiles than this a proof is rare, so a better line is worth more than a better bound.
const PROVABLE_TILES: usize = 400;
/// Pricing waits for rounds of this effort, by which the other methods have settled most boards.
const PRICING_EFFORT: u64 = 100_000;
/// Pricing sends water to each tree apart, which is too slow for more than this many.
const PRICING_TREES: usize = 64;
/// What the methods hold for each tile before they start to search.
const BYTES_PER_TILE: usize = 512;

pub(super) fn solve(garden: &Garden, aim: Aim, budget: &Budget) -> Report<Turn> {
    let mut meter = Meter::start(budget);
    if garden.status() == Status::Won {
        return meter.report(Verdict::Win { moves: Vec::new(), shortest: true });
    }
    let enough = if aim == Aim::AnyWin { CHEAP } else { u64::MAX };
    let verdict = match garden.ground.is_special {
        true => special::solve(garden, enough, &mut meter),
        false => improve(garden, &Field::of(garden), Best::default(), enough, &mut meter),
    };
    meter.report(verdict)
}

/// Improves on `best` until it is proven, the budget ends, or there is a plan after `enough` nodes.
pub(super) fn improve(
    garden: &Garden,
    field: &Field,
    mut best: Best,
    enough: u64,
    meter: &mut Meter,
) -> Verdict<Turn> {
    let proven = search_in_budget(field, &mut best, enough, meter);
    match (best.0, proven) {
        (Some(plan), true) => Verdict::Win { moves: field.line(&plan), shortest: true },
        (Some(plan), false) => {
            Verdict::Win { moves: until_won(garden, field.line(&plan)), shortest: false }
        }
        (None, true) => Verdict::Loss,
        (None, false) => Verdict::Unknown,
    }
}

/// The moves of the first plan that is found, uncut: `field` need not be a position of any garden.
pub(super) fn any_line(field: &Field, meter: &mut Meter) -> Verdict<Turn> {
    let mut best = Best::default();
    match (search_in_budget(field, &mut best, 0, meter), best.0) {
        (_, Some(plan)) => Verdict::Win { moves: field.line(&plan), shortest: false },
        (true, None) => Verdict::Loss,
        (false, None) => Verdict::Unknown,
    }
}

fn search_in_budget(field: &Field, best: &mut Best, enough: u64, meter: &mut Meter) -> bool {
    let memory = meter.budget.memory.checked_sub(BYTES_PER_TILE * field.len());
    memory.is_some_and(|memory| search(field, best, enough, memory, meter))
}

/// True if it is proven that no plan beats `best`.
fn search(field: &Field, best: &mut Best, enough: u64, memory: usize, meter: &mut Meter) -> bool {
    if field.spare_ends() < 0 {
        return true;
    }
    let mut rounds = None;
    let mut effort = 2_000 + 40 * field.len() as u64;
    loop {
        let goes_on = |best: &Best, meter: &mut Meter| {
            meter.spend(1) && (best.0.is_none() || meter.nodes < enough)
        };
        if !goes_on(best, meter) {
            return false;
        }
        if field.goal == Goal::All {
            let exact = field.spare_ends() == 0;
            let nodes = effort.saturating_mul(if exact { 16 } else { 1 });
            if guess::search(field, best, &mut BudgetShare::of(meter, nodes)) && exact {
                return true;
            }
        }
        let rounds = rounds.get_or_insert_with(|| Rounds::new(field, memory / 2, meter));
        for method in [Rounds::route, Rounds::sweep, Rounds::branch] {
            if !goes_on(best, meter) {
                return false;
            }
            let left = if best.0.is_some() { enough.saturating_sub(meter.nodes) } else { u64::MAX };
            if method(rounds, best, effort, &mut BudgetShare::of(meter, left)) {
                return true;
            }
        }
        // Pricing pays only in a search that goes on until it has a proof.
        if enough == u64::MAX && rounds.price(best, effort, &mut BudgetShare::of(meter, u64::MAX)) {
            return true;
        }
        effort = effort.saturating_mul(2);
    }
}

/// What the methods keep between rounds. Each says whether it has proven that no plan beats `best`.
struct Rounds<'a> {
    field: &'a Field,
    /// For the sweep, and as much again for the two branching searches together.
    memory: usize,
    router: Router<'a>,
    /// Whether the router has ever been free of clashes.
    routes_fitted: bool,
    bound: Bound<'a>,
    choices: Choices,
    /// The number of moves to beat when the choices were last narrowed.
    narrowed_for: Option<u32>,
    sweep: Option<Sweep>,
    /// The branching search, and the number of moves to beat when it was left.
    branching: Option<(Branching<'a>, u32)>,
    pricing: Option<Pricing<'a>>,
}

impl<'a> Rounds<'a> {
    fn new(field: &'a Field, memory: usize, meter: &mut Meter) -> Self {
        Self {
            field,
            memory,
            router: Router::informed(field, &mut BudgetShare::of(meter, u64::MAX)),
            routes_fitted: false,
            bound: Bound::new(field),
            choices: Choices::all(field),
            narrowed_for: None,
            sweep: None,
            branching: None,
            pricing: None,
        }
    }

    fn route(&mut self, best: &mut Best, effort: u64, share: &mut BudgetShare) -> bool {
        let struggling = !self.routes_fitted && self.narrowed_for.is_some();
        self.router.count_moves(!struggling);
        let alone = struggling
            && self.sweep.is_none()
            && (best.0.is_none() || self.field.len() > PROVABLE_TILES);
        let mut share = share.part(effort.saturating_mul(if alone { 6 } else { 1 }));
        while self.router.improve(&mut share) {
            best.offer(self.field, &self.router.sides);
            self.routes_fitted = self.routes_fitted || self.router.clashes().is_empty();
            if struggling && self.routes_fitted {
                break;
            }
        }
        false
    }

    fn sweep(&mut self, best: &mut Best, effort: u64, share: &mut BudgetShare) -> bool {
        if self.narrowed_for != Some(best.turns()) {
            let (mut share, mut floor) = (share.part(effort.saturating_mul(2)), 0);
            // Narrowing the choices often raises the next bound.
            for _ in 0..if best.0.is_some() { 3 } else { 1 } {
                let Some(raised) = self.bound.raise(&self.choices, best.turns(), &mut share) else {
                    return false;
                };
                if raised >= best.turns() {
                    return true;
                }
                floor = raised;
                self.bound.narrow(
                    &mut self.choices,
                    (best.turns() - floor).min(u32::MAX / 4),
                    &mut share,
                );
            }
            self.narrowed_for = Some(best.turns());
            self.sweep = Sweep::new(self.field, &self.bound, &self.choices, floor);
        }
        // The sweep is sure to finish, so it gets most of the round.
        let mut share = share.part(effort.saturating_mul(4));
        let proven = self
            .sweep
            .as_mut()
            .and_then(|sweep| sweep.run(self.field, best, self.memory, &mut share));
        self.sweep.take_if(|_| proven.is_none());
        proven == Some(true)
    }

    fn branch(&mut self, best: &mut Best, effort: u64, share: &mut BudgetShare) -> bool {
        // With no plan, or a new one, the router's blame and the choices have changed: start again.
        self.branching.take_if(|(_, left_at)| best.0.is_none() || *left_at != best.turns());
        let (branching, left_at) = self.branching.get_or_insert_with(|| {
            (Branching::new(self.field, self.choices.clone(), self.memory / 2), 0)
        });
        let proven = branching.run(best, &self.router.clash_price, &mut share.part(effort));
        *left_at = best.turns();
        proven
    }

    fn price(&mut self, best: &mut Best, effort: u64, share: &mut BudgetShare) -> bool {
        let weight = match (&self.sweep, &self.pricing) {
            (Some(_), _) => 2,
            (None, None) => 16,
            // By now the other methods have had their chance, and pricing finds better lines too.
            (None, Some(_)) => 128,
        };
        let nodes = effort.saturating_mul(weight);
        let is_due = effort >= PRICING_EFFORT && nodes >= Pricing::first_cost(self.field);
        if !is_due || best.0.is_none() || self.field.thirsty.len() > PRICING_TREES {
            return false;
        }
        if self.pricing.is_none() {
            self.pricing = Pricing::new(self.field, &self.bound, &self.choices, self.memory / 2);
        }
        self.pricing.as_mut().is_some_and(|pricing| pricing.run(best, &mut share.part(nodes)))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::Cell;
    use crate::garden::design::grow::Network;
    use crate::garden::{Board, Tile};
    use crate::random::seeded;

    /// The fewest moves by each exact method alone, with no plan to start from.
    fn fewest_by_each_method(board: &Board) -> Vec<u32> {
        let field = Field::of(&Garden::flooded(board));
        let budget = Budget::of_nodes(u64::MAX);
        let mut meter = Meter::start(&budget);
        let mut found = Vec::new();
        for method in [Rounds::sweep, Rounds::branch] {
            let (mut rounds, mut best) =
                (Rounds::new(&field, budget.memory, &mut meter), Best::default());
            assert!(method(
                &mut rounds,
                &mut best,
                u64::MAX,
                &mut BudgetShare::of(&mut meter, u64::MAX)
            ));
            found.push(best.turns());
        }
        let mut best = Best::default();
        assert!(search(&field, &mut best, u64::MAX, budget.memory, &mut meter));
        found.push(best.turns());
        // Pricing needs a number to beat.
        if let Some(plan) = &mut best.0 {
            plan.turns += 3;
            let (bound, choices) = (Bound::new(&field), Choices::all(&field));
            let mut pricing = Pricing::new(&field, &bound, &choices, budget.memory).unwrap();
            // A flow that does not converge would still give the answer, but far later.
            assert!(pricing.run(&mut best, &mut BudgetShare::of(&mut meter, 2_000_000)));
            found.push(best.turns());
        }
        found
    }

    /// Boards small enough to exhaust are settled before most of the methods get a turn.
    #[test]
    fn the_methods_agree_on_larger_boards() {
        let mut losses = 0;
        for seed in 0..300 {
            let mut random = seeded(seed);
            let wrap = seed % 4 == 0;
            let side = if wrap || seed % 3 == 0 { 4 } else { 6 };
            let network = Network::grow((side + 1, side), Cell::new(1, 1), wrap, &mut random);
            let mut board = if seed % 3 == 0 {
                network.into_board()
            } else {
                network.into_orchard(5, &mut random).0
            };
            for _ in 0..seed % 5 {
                board.tiles[random.random_range(0..side)][random.random_range(0..side)] =
                    Tile(random.random_range(0..16));
            }
            board.tiles.iter_mut().flatten().for_each(|tile| *tile = tile.turned(random.random()));
            let found = fewest_by_each_method(&board);
            assert!(found.iter().all(|&turns| turns == found[0]), "seed {seed}: {found:?}");
            losses += usize::from(found[0] == u32::MAX);
        }
        assert!((30..270).contains(&losses), "{losses} boards cannot be won");
    }
}
