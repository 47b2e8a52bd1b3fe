//! Whether a level falls to a few keys pressed over and over, with no thought.

use crate::search::Meter;
use crate::tilt::solver::field::{Block, Field, blocks_of};
use crate::tilt::solver::space::cost;
use crate::tilt::{Push, Tilt};
use crate::{Budget, Side};

/// The most keys in a pattern.
const LONGEST: u32 = 4;

/// What repeating every pattern of up to four keys showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mindless {
    /// Repeating these keys wins.
    Wins(Vec<Push>),
    /// It is proven that no pattern wins.
    Never,
    /// The budget ran out first.
    Unknown,
}

/// Looks for the shortest pattern of up to four keys that wins `game` when it is repeated.
pub fn winning_pattern(game: &Tilt, budget: &Budget) -> Mindless {
    search(game, u64::MAX, &mut Meter::start(budget))
}

/// The same search, within `cap` more nodes of a meter that is already running.
pub(super) fn search(game: &Tilt, cap: u64, meter: &mut Meter) -> Mindless {
    let mut field = Field::of(game);
    let start = blocks_of(game);
    let last_node = meter.nodes.saturating_add(cap);
    let mut colours: Vec<u8> =
        field.split(&start).0.iter().map(|block| (block & 3) as u8 + 1).collect();
    colours.sort_unstable();
    colours.dedup();
    for pattern in patterns() {
        let has_exit =
            |colour: &u8| pattern.iter().any(|&side| game.walls[side as usize] == Some(*colour));
        if !colours.iter().all(has_exit) {
            continue;
        }
        match repeat(&mut field, &start, &pattern, last_node, meter) {
            Mindless::Never => {}
            outcome => return outcome,
        }
    }
    Mindless::Never
}

/// Every pattern that plays differently, the shortest first. A key pressed twice in a row does
/// nothing the second time, so such a pattern plays as a shorter one does.
fn patterns() -> impl Iterator<Item = Vec<Side>> {
    let of_length = |length: u32| {
        (0..4_usize.pow(length)).map(move |number| {
            let key = |place| Side::ALL[number / 4_usize.pow(place) % 4];
            (0..length).rev().map(key).collect::<Vec<Side>>()
        })
    };
    (1..=LONGEST).flat_map(of_length).filter(|keys| {
        let length = keys.len();
        let stutters = length > 1 && (0..length).any(|at| keys[at] == keys[(at + 1) % length]);
        let is_doubled = length == 4 && keys[..2] == keys[2..];
        !stutters && !is_doubled
    })
}

/// Plays rounds of `pattern` until the board is clear or no block can ever leave again.
///
/// Cycles are found as in Brent's method, against a position saved at doubling intervals. The
/// colours can take astronomically long to come round, but the filled cells do not. Once those
/// repeat, each further period moves the blocks by the same permutation, so after as many periods
/// as there are blocks, each block has been everywhere that it will ever be.
fn repeat(
    field: &mut Field,
    start: &[Block],
    pattern: &[Side],
    last_node: u64,
    meter: &mut Meter,
) -> Mindless {
    let mut position = start.to_vec();
    let mut next = Vec::new();
    let mut saved = position.clone();
    let mut rounds_since_saved = 0;
    let mut interval = 1;
    let mut periods = 0;
    loop {
        for &side in pattern {
            if meter.nodes >= last_node || !meter.spend(cost(position.len())) {
                return Mindless::Unknown;
            }
            field.tilt(&position, side, &mut next);
            std::mem::swap(&mut position, &mut next);
        }
        if position.is_empty() {
            return Mindless::Wins(pattern.iter().copied().map(Push).collect());
        }
        rounds_since_saved += 1;
        let has_cleared = position.len() < saved.len();
        if !has_cleared && position.iter().zip(&saved).all(|(one, other)| one >> 2 == other >> 2) {
            periods += 1;
            if position == saved || periods > position.len() {
                return Mindless::Never;
            }
        }
        if has_cleared || (periods == 0 && rounds_since_saved >= interval) {
            interval = if has_cleared { 1 } else { 2 * interval };
            saved.clone_from(&position);
            rounds_since_saved = 0;
            periods = 0;
        }
    }
}
