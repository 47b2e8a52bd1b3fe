//! Why the first tilt of a winning line is a good one.

mod lone_block;
pub mod stuck;
pub(super) mod tracking;
pub mod waste;

use lone_block::LoneBlock;
use serde::{Deserialize, Serialize};
use tracking::Tracker;

use super::solver::NARROW;
use super::solver::beam::{Beam, End, Want};
use super::solver::field::{Field, blocks_of};
use super::{Push, Slide, Tilt};
use crate::search::Meter;
use crate::{Budget, Cancel, Cell, Game, Side};

/// Nodes for proving that one other tilt loses.
const TRAP_NODES: u64 = 8_000;
/// The tilts that a person can follow in their head.
pub const FORESIGHT: usize = 4;

/// What the hinted tilt does for the hint's blocks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It clears them.
    Clears,
    /// It clears nothing, but then a tilt to this side clears them. That tilt would not do so now.
    SetsUp(Side),
    /// Alone among the stones, the block could never leave. The piece that lands in this cell stops
    /// it where it can.
    Brake(Cell),
    /// It is the first tilt of a shortest way out for the block alone among the stones, which has
    /// these stops.
    Route(Vec<Cell>),
    /// These few tilts, of which it is the first, clear them.
    Sequence(Vec<Side>),
    /// Only the search knows why. They are the next to go, after this many tilts in all.
    Search(usize),
}

/// A tilt that keeps the level winnable, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The tilt.
    pub push: Push,
    /// What it does to each block that it moves.
    pub slides: Vec<Slide>,
    /// The blocks that the reason is about, where they are now.
    pub blocks: Vec<Cell>,
    /// What the tilt does for them.
    pub reason: Reason,
    /// The other tilts that are proven to lose.
    pub traps: Vec<Side>,
    /// Whether there are other tilts that move a block, and all of them are traps.
    pub is_only_way: bool,
    /// A tilt that would clear more blocks at once.
    pub greedier: Option<Side>,
}

impl Hint {
    /// The name of the technique that finds the tilt, or `None` if only the search does.
    pub fn technique(&self) -> Option<&'static str> {
        Some(match self.reason {
            Reason::Clears => "clear-run",
            Reason::SetsUp(_) => "line-up",
            Reason::Brake(_) => "brake",
            Reason::Route(_) => "stepping-stones",
            Reason::Sequence(_) => "look-ahead",
            Reason::Search(_) => return None,
        })
    }
}

/// Explains the first move of `line`, which must win `game`.
pub fn explain(game: &Tilt, line: &[Push], cancel: &Cancel) -> Option<Hint> {
    let push = *line.first()?;
    let slides = game.clone().play(&push).ok()??;
    let cleared_now = |side: Side| Tracker::new(game).tilt(Push(side));
    let mut tracker = Tracker::new(game);
    let mut cleared = line.iter().map(|&push| tracker.tilt(push)).zip(1..);
    let (mut blocks, tilts) = cleared.find(|(blocks, _)| !blocks.is_empty())?;
    let mut reason = if tilts == 1 { Reason::Clears } else { Reason::Search(tilts) };
    if tilts == 2 {
        let anyway = cleared_now(line[1].0);
        let gained: Vec<Cell> =
            blocks.iter().copied().filter(|cell| anyway.binary_search(cell).is_err()).collect();
        if !gained.is_empty() {
            blocks = gained;
            reason = Reason::SetsUp(line[1].0);
        }
    }
    let field = Field::of(game);
    if reason != Reason::Clears {
        let lone = LoneBlock::new(game, &field);
        let is_open = matches!(reason, Reason::Search(_));
        let moving = || slides.iter().filter(|slide| blocks.binary_search(&slide.from).is_ok());
        let braked = |slide: &Slide| Some((slide.from, Reason::Brake(lone.brake(slide, push.0)?)));
        let routed = |slide: &Slide| Some((slide.from, Reason::Route(lone.route(slide, push.0)?)));
        let found = slides
            .iter()
            .find_map(braked)
            .or_else(|| moving().find_map(routed).filter(|_| is_open));
        if let Some((block, own)) = found {
            (blocks, reason) = (vec![block], own);
        } else if is_open && tilts <= FORESIGHT {
            reason = Reason::Sequence(line[..tilts].iter().map(|push| push.0).collect());
        }
    }
    let (traps, is_only_way) = losing_tilts(game, field, push.0, cancel);
    let count = |side: Side| cleared_now(side).len();
    let greediest = Side::ALL.into_iter().max_by_key(|&side| count(side));
    let greedier = greediest.filter(|&side| count(side) > count(push.0));
    Some(Hint { push, slides, blocks, reason, traps, is_only_way, greedier })
}

/// The tilts besides `chosen` that are proven to lose, and whether those are all that there are.
fn losing_tilts(game: &Tilt, mut field: Field, chosen: Side, cancel: &Cancel) -> (Vec<Side>, bool) {
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let mut meter = Meter::start(&budget);

    let before = blocks_of(game);
    let mut after = Vec::new();
    let mut traps = Vec::new();
    let mut others = 0;
    for side in Side::ALL {
        if side == chosen || !field.tilt(&before, side, &mut after) {
            continue;
        }
        others += 1;
        let mut beam = Beam::new(&mut field, &after, NARROW, Want::Any);
        if !after.is_empty() && beam.run(&mut meter, TRAP_NODES) == End::Exhausted {
            traps.push(side);
        }
    }
    let is_only_way = others > 0 && traps.len() == others;
    (traps, is_only_way)
}
