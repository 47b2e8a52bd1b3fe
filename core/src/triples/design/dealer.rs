//! Dealing kinds along a removal order, so that the order wins.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::random::{self, Random};
use crate::search::Meter;
use crate::triples::solver::puzzle::{KINDS, Puzzle, Tray};
use crate::triples::solver::{self, Finding};
use crate::triples::{Board, Move, Triples};
use crate::{Annotated, Budget, Game};

/// From 0 to 100: how full the winning order keeps the tray, and how deep it digs.
pub(crate) type Pressure = u32;

/// For deals whose difficulty nobody chose.
const FAIR: Pressure = 40;

/// Tiles of each kind that have still to be dealt.
pub(crate) type Stock = [u32; KINDS];

/// `triples` shared evenly among `kinds` random kinds. Vegetables come in only if fruit runs out.
pub(crate) fn even_stock(triples: usize, kinds: usize, random: &mut Random) -> Stock {
    const FRUIT: usize = 16;
    let mut chosen: Vec<usize> = (1..=kinds.max(FRUIT)).collect();
    chosen.shuffle(random);
    let mut stock = [0; KINDS];
    chosen[..kinds].iter().cycle().take(triples).for_each(|&kind| stock[kind] += 3);
    stock
}

/// A puzzle with a kind on every piece.
pub(crate) struct Dealt {
    pub(crate) puzzle: Puzzle,
    /// Tiles in an order that wins, if one is known.
    pub(crate) order: Option<Vec<usize>>,
}

impl Dealt {
    /// The deal as a level on `layout`, from which the puzzle was made.
    pub(crate) fn level(&self, layout: &Board) -> Annotated<Board> {
        let mut level = Annotated::new(self.puzzle.onto(layout));
        level.solution = self.order.clone().map(|order| Triples::write_moves(&takes(order)));
        level
    }
}

pub(crate) fn takes(order: Vec<usize>) -> Vec<Move> {
    order.into_iter().map(Move::Take).collect()
}

/// Deals a valid layout's tiles of kind 0. `None` if it has none, or breaks a rule.
pub(crate) fn deal_layout(layout: &Board, seed: u64) -> Option<(Board, Option<Vec<Move>>)> {
    if layout.tiles.iter().all(|tile| tile.kind != 0) || !Triples::problems(layout).is_empty() {
        return None;
    }
    let mut stock = [0; KINDS];
    for (&kind, &triples) in layout.deal.range(1..) {
        stock[usize::from(kind)] = 3 * triples;
    }
    let dealer = Dealer::new(Puzzle::of_board(layout));
    let dealt = dealer.deal_around_paint(&stock, &mut random::seeded(seed));
    Some((dealt.puzzle.onto(layout), dealt.order.map(takes)))
}

/// New kinds for the tiles on the board, by rising index. They can be won if any can.
pub(crate) fn shuffle(position: &Triples, seed: u64) -> Vec<u8> {
    let mut puzzle = Puzzle::of_position(position);
    let mut stock = [0; KINDS];
    for piece in puzzle.pieces.iter_mut().filter(|piece| !piece.is_aside) {
        stock[usize::from(std::mem::take(&mut piece.tile.kind))] += 1;
    }
    let (dealer, random) = (Dealer::new(puzzle), &mut random::seeded(seed));
    // Among orders and ice only the gentlest deal is sure to win where any does.
    let mut dealt = dealer.deal(&stock, FAIR, random);
    for pressure in (0..FAIR).rev().filter(|_| dealer.puzzle.is_special()).step_by(3) {
        if dealt.order.is_none() {
            dealt = dealer.deal(&stock, pressure, random);
        }
    }
    let mut pieces = dealt.puzzle.pieces;
    pieces.sort_by_key(|piece| piece.index);
    pieces.iter().filter(|piece| !piece.is_aside).map(|piece| piece.tile.kind).collect()
}

/// Deals onto the pieces of kind 0 of one puzzle, as often as needed.
pub(crate) struct Dealer {
    puzzle: Puzzle,
    beneath: Vec<Vec<u16>>,
    covers: Vec<u16>,
}

impl Dealer {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let above = puzzle.above();
        let mut beneath = vec![Vec::new(); above.len()];
        for (uppers, lower) in above.iter().zip(0..) {
            uppers.iter().for_each(|&upper| beneath[usize::from(upper)].push(lower));
        }
        let covers = above.iter().map(|uppers| uppers.len() as u16).collect();
        Self { puzzle, beneath, covers }
    }

    /// Orders `count` of the triples in `stock`, at random.
    pub(crate) fn take_orders(&mut self, stock: &Stock, count: usize, random: &mut Random) {
        if count > 0 {
            let triples = (0..KINDS)
                .flat_map(|kind| std::iter::repeat_n(kind as u8, stock[kind] as usize / 3));
            self.puzzle.orders = triples.collect();
            self.puzzle.orders.shuffle(random);
            self.puzzle.orders.truncate(count);
        }
    }

    /// Painted tiles can block an order, so this tries gentler ones, and then asks the solver.
    fn deal_around_paint(&self, stock: &Stock, random: &mut Random) -> Dealt {
        const ORDERS: u32 = 40;
        let mut dealt = self.deal(stock, FAIR, random);
        let budget = Budget::of_nodes(3_000_000);
        let mut meter = Meter::start(&budget);
        let cost = 500 + self.puzzle.pieces.len().pow(2) as u64 / 200;
        let mut attempt = 0;
        while dealt.order.is_none() && meter.spend(cost) {
            // Orders and ice may need the gentlest deal of all.
            let pressure = FAIR - attempt % ORDERS - u32::from(self.puzzle.is_special());
            dealt = self.deal(stock, pressure, random);
            attempt += 1;
            if dealt.order.is_none()
                && attempt >= ORDERS
                && let Finding::Win(order) = solver::solve(&dealt.puzzle, 300_000, &mut meter)
            {
                dealt.order = Some(order);
            }
        }
        dealt
    }

    /// One deal. Its order wins unless painted tiles get in the way or the tray is past saving.
    pub(crate) fn deal(&self, stock: &Stock, pressure: Pressure, random: &mut Random) -> Dealt {
        let mut puzzle = self.puzzle.clone();
        let mut covers = self.covers.clone();
        let mut hand = Hand {
            tray: puzzle.tray(),
            puzzle: &self.puzzle,
            stock: *stock,
            is_careful: pressure == 0 && puzzle.is_special(),
        };
        // Free pieces by kind, in the order in which they came free. Those of kind 0 are blank.
        let mut free: [Vec<usize>; KINDS] = Default::default();
        let uncovered = (0..covers.len()).filter(|&piece| covers[piece] == 0);
        let (mut frozen, thawed): (Vec<_>, Vec<_>) =
            uncovered.partition(|&piece| puzzle.pieces[piece].ice > 0);
        for piece in thawed {
            free[usize::from(puzzle.pieces[piece].tile.kind)].push(piece);
        }
        free.iter_mut().for_each(|pieces| pieces.shuffle(random));
        let (mut order, mut wins) = (Vec::new(), true);
        while let Some(kind) = hand.choose_kind(&free, pressure, random) {
            let is_painted = !free[kind].is_empty();
            let choices = &mut free[if is_painted { kind } else { 0 }];
            let piece = choices.remove(choose_place(choices.len(), pressure, random));
            hand.stock[kind] -= u32::from(!is_painted);
            hand.tray.add(kind, &puzzle.orders);
            wins &= hand.tray.filled() <= puzzle.room;
            puzzle.pieces[piece].tile.kind = kind as u8;
            order.push(puzzle.pieces[piece].index);
            for lower in self.beneath[piece].iter().map(|&lower| usize::from(lower)) {
                covers[lower] -= 1;
                frozen.extend((covers[lower] == 0).then_some(lower));
            }
            for piece in
                frozen.extract_if(.., |piece| puzzle.pieces[*piece].ice <= hand.tray.cleared)
            {
                free[usize::from(puzzle.pieces[piece].tile.kind)].push(piece);
            }
        }
        // Whatever the ice has kept out of reach still needs a kind.
        let mut undealt =
            (0..KINDS).flat_map(|kind| std::iter::repeat_n(kind as u8, hand.stock[kind] as usize));
        for piece in puzzle.pieces.iter_mut().filter(|piece| piece.tile.kind == 0) {
            piece.tile.kind = undealt.next().unwrap_or(0);
        }
        wins &= frozen.is_empty();
        Dealt { puzzle, order: wins.then_some(order) }
    }
}

/// A player sees the tiles that have been free longest, and cannot guess those just uncovered.
fn choose_place(count: usize, pressure: Pressure, random: &mut Random) -> usize {
    match (random.random_ratio(pressure, 100), random.random_ratio(pressure, 150)) {
        (true, true) => count - 1,
        (true, false) => random.random_range(0..count),
        (false, _) => random.random_range(0..count.div_ceil(2)),
    }
}

/// The tray and the undealt tiles, part of the way along an order.
struct Hand<'a> {
    tray: Tray,
    puzzle: &'a Puzzle,
    stock: Stock,
    /// Whether it only ever works on the next triple.
    is_careful: bool,
}

impl Hand<'_> {
    /// The kind of the next tile taken, or `None` when none is left.
    fn choose_kind(
        &self,
        free: &[Vec<usize>; KINDS],
        pressure: Pressure,
        random: &mut Random,
    ) -> Option<usize> {
        let supply = |kind: usize| {
            free[kind].len() as u32 + if free[0].is_empty() { 0 } else { self.stock[kind] }
        };
        let kinds: Vec<usize> = (1..KINDS).filter(|&kind| supply(kind) > 0).collect();
        let (held, room) = (&self.tray.held, self.puzzle.room);
        let can_finish = |kind: usize| {
            supply(kind) + u32::from(held[kind]) >= 3
                && self.tray.may_clear(kind, &self.puzzle.orders)
        };
        let urgency = |kind: usize| (can_finish(kind), held[kind].min(2));
        let most_urgent = kinds.iter().map(|&kind| urgency(kind)).max()?;
        // After a free choice there must still be room to finish the most urgent kind.
        let filled = self.tray.filled();
        let has_slack = filled + 1 + usize::from(2 - most_urgent.1) <= room;
        let hold = (room as u32 * pressure + random.random_range(0..100)) / 100;
        let is_loose = !self.is_careful && has_slack && filled <= hold as usize;
        let weight = |&kind: &usize| match urgency(kind) {
            urgency if !is_loose && urgency != most_urgent => 0,
            (false, _) => 1,
            (true, _) => 4 * supply(kind),
        };
        kinds.choose_weighted(random, weight).ok().copied()
    }
}
