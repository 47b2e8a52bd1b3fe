//! Winning with a power where nothing else wins.

use rustc_hash::FxHashSet;

use crate::search::Meter;
use crate::triples::design::dealer;
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::solver::{self, Finding};
use crate::triples::{Move, Place, Power, Triples};
use crate::{Budget, Game, Report, Status, Verdict};

/// Nodes for each question in the first round. Each round has four times as many as the last.
const FIRST_PATIENCE: u64 = 30_000;
/// How many tiles `aside` takes out of the tray.
const SET_ASIDE: usize = 3;

/// Searches for a win that may use `aside`, and does so only if a first look finds none without it.
/// A loss is proven for every moment at which `aside` could be used.
pub fn solve(position: &Triples, budget: &Budget) -> Report<Move> {
    let mut meter = Meter::start(budget);
    let verdict = with_aside(position, &mut meter);
    meter.report(verdict)
}

/// A win that uses one power, for a position that has none without. `back` is tried first, then
/// `aside` now or later, then `shuffle`. `None` proves nothing.
pub fn rescue(position: &Triples, budget: &Budget) -> Option<Vec<Move>> {
    let mut meter = Meter::start(budget);
    let at_once = |power: Power, meter: &mut Meter| {
        let first = position.settle(Move::Use(power), 0);
        let mut after = position.clone();
        after.play(&first).ok()?;
        match decide(&after, 10 * FIRST_PATIENCE, meter) {
            Finding::Win(order) => Some([vec![first], dealer::takes(order)].concat()),
            Finding::Loss | Finding::Unknown => None,
        }
    };
    if let Some(line) = at_once(Power::Back, &mut meter) {
        return Some(line);
    }
    if let Some(line) = at_once(Power::Aside, &mut meter) {
        return Some(line);
    }
    let shuffled = at_once(Power::Shuffle, &mut meter);
    match with_aside(position, &mut meter) {
        Verdict::Win { moves, .. } if moves.iter().any(Triples::is_power) => Some(moves),
        _ => shuffled,
    }
}

fn with_aside(position: &Triples, meter: &mut Meter) -> Verdict<Move> {
    if position.status() == Status::Lost {
        return Verdict::Loss;
    }
    let mut patience = FIRST_PATIENCE;
    let mut needs_power = false;
    while meter.spend(1) {
        if !needs_power {
            match decide(position, patience.saturating_mul(8), meter) {
                Finding::Win(order) => {
                    return Verdict::Win { moves: dealer::takes(order), shortest: true };
                }
                Finding::Loss => needs_power = true,
                Finding::Unknown => {}
            }
        }
        let verdict = if position.has_used(Power::Aside) {
            Verdict::Loss
        } else {
            match along_roomier_wins(position, patience, meter) {
                Verdict::Unknown => at_every_moment(position, patience, meter),
                decided => decided,
            }
        };
        match verdict {
            Verdict::Win { .. } => return verdict,
            Verdict::Loss if needs_power => return verdict,
            _ => patience = patience.saturating_mul(4),
        }
    }
    Verdict::Unknown
}

/// Solves without powers. Setting the search up costs by the pair of tiles.
fn decide(position: &Triples, patience: u64, meter: &mut Meter) -> Finding {
    if !meter.spend(1 + position.tiles_left().pow(2) as u64 / 200) {
        return Finding::Unknown;
    }
    solver::solve(&Puzzle::of_position(position), patience, meter)
}

/// Whether using `aside` in `position`, which `before` led to, wins.
fn aside_now(
    position: &Triples,
    before: &[usize],
    patience: u64,
    meter: &mut Meter,
) -> Verdict<Move> {
    let mut after = position.clone();
    if after.play(&Move::Use(Power::Aside)).is_err() {
        return Verdict::Loss;
    }
    match decide(&after, patience, meter) {
        Finding::Win(rest) => {
            let mut moves = dealer::takes(before.to_vec());
            moves.push(Move::Use(Power::Aside));
            moves.extend(dealer::takes(rest));
            Verdict::Win { moves, shortest: false }
        }
        Finding::Loss => Verdict::Loss,
        Finding::Unknown => Verdict::Unknown,
    }
}

/// Follows lines that win with a larger tray until the real one is full, and uses `aside` there or
/// a little earlier. The power is worth three more slots at most, so a loss with those is a proof.
fn along_roomier_wins(position: &Triples, patience: u64, meter: &mut Meter) -> Verdict<Move> {
    const MOMENTS: usize = 8;
    let mut puzzle = Puzzle::of_position(position);
    for extra in 1..=SET_ASIDE {
        puzzle.room += 1;
        let order = match solver::solve(&puzzle, patience.saturating_mul(4), meter) {
            Finding::Win(order) => order,
            Finding::Loss if extra == SET_ASIDE => return Verdict::Loss,
            Finding::Loss | Finding::Unknown => continue,
        };
        let mut moments = Vec::new();
        let mut now = position.clone();
        for &tile in &order {
            moments.push(now.clone());
            if now.play(&Move::Take(tile)).is_err() || now.status() == Status::Lost {
                break;
            }
        }
        for (taken, moment) in moments.iter().enumerate().rev().take(MOMENTS) {
            if let win @ Verdict::Win { .. } = aside_now(moment, &order[..taken], patience, meter) {
                return win;
            }
        }
    }
    Verdict::Unknown
}

/// Tries `aside` in every position that can be reached, depth first.
fn at_every_moment(position: &Triples, patience: u64, meter: &mut Meter) -> Verdict<Move> {
    let last_node = meter.nodes.saturating_add(patience.saturating_mul(16));
    // A key has a byte a tile, and a line that waits its turn has up to eight more.
    let most_positions = meter.budget.memory / 2 / (10 * position.places.len() + 128);
    let mut seen = FxHashSet::default();
    let mut waiting: Vec<Vec<usize>> = vec![Vec::new()];
    let mut is_proven = true;
    while let Some(line) = waiting.pop() {
        let is_over_budget = meter.nodes > last_node || seen.len() + waiting.len() > most_positions;
        if is_over_budget || !meter.spend(1 + line.len() as u64 / 4) {
            return Verdict::Unknown;
        }
        let Some(now) = super::target::after_taking(position, &line) else { continue };
        // The tray's order decides what is set aside, so it is part of the position.
        let on_board: Vec<bool> = now.places.iter().map(|&place| place == Place::Board).collect();
        let tray: Vec<u8> = now.tray().iter().map(|&tile| now.kind(tile)).collect();
        if !seen.insert((on_board, tray)) {
            continue;
        }
        match aside_now(&now, &line, patience, meter) {
            Verdict::Loss => {}
            Verdict::Unknown => is_proven = false,
            win @ Verdict::Win { .. } => return win,
        }
        let free = now.on_board().filter(|&tile| now.is_free(tile));
        waiting.extend(free.map(|tile| [&line[..], &[tile]].concat()));
    }
    if is_proven { Verdict::Loss } else { Verdict::Unknown }
}
