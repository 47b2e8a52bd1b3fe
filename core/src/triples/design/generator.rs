//! Making levels: a heap is dealt again and again until it measures as hard as was asked.

use rand::RngExt;

use super::dealer::{Dealer, even_stock};
use super::heaps::{HeapArea, side_piles};
use super::rating;
use crate::game::analysis::cancelled;
use crate::game::design::compose::{Brief, compose};
use crate::game::require_none;
use crate::random::{self, Random};
use crate::triples::board::{check_tile_count, checked_tray};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::{Board, Options, Tile, Triples};
use crate::{Annotated, Cancel, Fault, Game, limits};

/// Tiles along a side of a generated heap.
const LONGEST_SIDE: usize = 40;

/// What suits each difficulty: the plot, and the heat at which to start looking.
const PRESETS: [(HeapArea, i32); 5] = [
    (HeapArea { width: 5, height: 5, layers: 3 }, 35),
    (HeapArea { width: 6, height: 6, layers: 4 }, 60),
    (HeapArea { width: 7, height: 6, layers: 5 }, 70),
    (HeapArea { width: 7, height: 7, layers: 6 }, 75),
    (HeapArea { width: 7, height: 7, layers: 8 }, 80),
];

/// The top of the dial that turns up the kinds and, as far as 100, the pressure on the tray.
const HOTTEST: i32 = 175;

/// A level, and how far it is from the difficulty that was asked for.
struct Candidate {
    level: Annotated<Board>,
    score: f32,
    miss: f32,
}

pub(crate) fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
    let preset =
        usize::from(options.difficulty).checked_sub(1).and_then(|index| PRESETS.get(index));
    let &(mut plot, heat) = preset.ok_or_else(|| out_of_range("difficulty", 5))?;
    if options.kinds.is_some_and(|kinds| !(1..=limits::TRIPLES_KINDS).contains(&kinds)) {
        return Err(out_of_range("kinds", limits::TRIPLES_KINDS.into()));
    }
    if !options.pieces.is_empty() {
        blank_layout(options, plot, &mut random::seeded(0))?;
        let &Options { seed, difficulty, size, ref pieces, .. } = options;
        return compose::<Triples>(options, &Brief { seed, difficulty, size, pieces }, cancel);
    }
    let random = &mut random::seeded(options.seed ^ u64::from(options.difficulty) << 56);
    let mut best = best_deal(&blank_layout(options, plot, random)?, options, heat, random, cancel)?;
    // Where dealing is not enough, a narrow deep heap is harder and a flat one easier.
    let can_reshape =
        options.layout.is_none() && (options.size.is_none() || options.layers.is_none());
    for _ in 0..3 {
        if best.miss == 0.0 || !can_reshape {
            break;
        } else if best.score < target(options) {
            plot = HeapArea {
                width: plot.width - 1,
                height: plot.height - 1,
                layers: plot.layers * 2,
            };
        } else {
            plot.layers = plot.layers.div_ceil(2);
        }
        let Ok(layout) = blank_layout(options, plot, random) else { break };
        let other = best_deal(&layout, options, heat, random, cancel)?;
        if other.miss < best.miss {
            best = other;
        }
    }
    Ok(best.level)
}

/// The middle of the band of scores.
fn target(options: &Options) -> f32 {
    20.0 * f32::from(options.difficulty) - 10.0
}

fn best_deal(
    layout: &Board,
    options: &Options,
    mut heat: i32,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Candidate, Fault> {
    let (mut dealer, triples) = (Dealer::new(Puzzle::of_board(layout)), layout.tiles.len() / 3);
    let orders = options.layout.as_ref().map_or(0, |layout| layout.orders.len());
    let mut best: Option<Candidate> = None;
    let mut patience = (4000 / triples as i32).clamp(12, 80);
    while patience > 0 {
        let kinds = options.kinds.map_or((3 + heat as usize * 12 / 100).min(triples), usize::from);
        let stock = even_stock(triples, kinds, random);
        dealer.take_orders(&stock, orders, random);
        let mut dealt = dealer.deal(&stock, heat.unsigned_abs().min(100), random);
        if dealt.order.is_none() {
            dealt = dealer.deal(&stock, 0, random);
        }
        let order = dealt.order.as_deref().unwrap_or_default();
        let rating = rating::rate(&dealt.puzzle, order, cancel).ok_or_else(cancelled)?;
        let shortfall = target(options) - rating.score;
        // A deal that the simulated player never wins is a lottery, and only a last resort.
        let is_fair = rating.win_rate > 0.0;
        let miss = if rating.difficulty() == options.difficulty { 0.0 } else { shortfall.abs() };
        let miss = miss + if is_fair { 0.0 } else { 1.0 };
        if best.as_ref().is_none_or(|best| miss < best.miss) {
            let level = Annotated { difficulty: Some(rating.difficulty()), ..dealt.level(layout) };
            best = Some(Candidate { level, score: rating.score, miss });
        }
        if miss == 0.0 {
            break;
        }
        let wanted = heat + if is_fair { (shortfall / 3.0) as i32 } else { -8 };
        heat = wanted.clamp(0, if options.kinds.is_some() { 100 } else { HOTTEST });
        // With the dial at its stop, more deals of the same sort are unlikely to help.
        patience -= if heat == wanted { 1 } else { 4 };
    }
    best.ok_or_else(cancelled)
}

/// A valid layout on which every tile is of kind 0.
pub(super) fn blank_layout(
    options: &Options,
    plot: HeapArea,
    random: &mut Random,
) -> Result<Board, Fault> {
    let mut layout = match &options.layout {
        Some(layout) => layout.clone(),
        None => Board { tiles: heap(options, plot, random)?, ..Board::default() },
    };
    let count = layout.tiles.len();
    check_tile_count(count)?;
    if !count.is_multiple_of(3) {
        return Err(fault!(
            "layout-not-in-threes",
            "the layout has {count} tiles, which is not a multiple of three",
            count = count
        ));
    }
    if let Some(kinds) = options.kinds.map(usize::from).filter(|kinds| 3 * kinds > count) {
        return Err(too_few_places(count, 3 * kinds));
    }
    layout.tray = checked_tray(options.tray.unwrap_or(layout.tray).into())?;
    layout.tiles.iter_mut().for_each(|tile| tile.kind = 0);
    layout.orders.clear();
    layout.deal = [(1, count as u32 / 3)].into();
    require_none(Triples::problems(&layout)).map(|()| layout)
}

fn heap(options: &Options, preset: HeapArea, random: &mut Random) -> Result<Vec<Tile>, Fault> {
    let (width, height) = options.size.unwrap_or((preset.width, preset.height));
    limits::check_grid(width, height, LONGEST_SIDE)?;
    let mut plot = HeapArea { width, height, layers: options.layers.unwrap_or(preset.layers) };
    if width == 0 || height == 0 {
        return Err(out_of_range("size", LONGEST_SIDE));
    } else if plot.layers == 0 {
        return Err(out_of_range("layers", u8::MAX.into()));
    }
    let needed = 3 * usize::from(options.kinds.unwrap_or(1));
    while options.size.is_none() && plot.capacity() < needed {
        plot = HeapArea { width: plot.width + 1, height: plot.height + 1, ..plot };
    }
    while options.layers.is_none() && plot.capacity() < needed {
        plot.layers += 1;
    }
    let capacity = plot.capacity();
    if capacity < needed {
        return Err(too_few_places(capacity, needed));
    }
    // Room is left for the few tiles more that symmetry may ask for.
    let count = (capacity * random.random_range(48..60) / 100).min(limits::TRIPLES_TILES - 60);
    let mut tiles = plot.heap(count.max(needed), random);
    // Side piles would overstep a size or a number of layers that was asked for.
    let is_preset = options.size.is_none() && options.layers.is_none();
    if is_preset && plot.width >= 7 && options.difficulty >= 3 && random.random_ratio(2, 3) {
        let depth = 3 * usize::from(options.difficulty - 1);
        let bottom = tiles.iter().map(|tile| tile.y + Tile::SIZE).max().unwrap_or(0);
        tiles.extend(side_piles(depth, plot.width as i32 * Tile::SIZE, bottom));
    }
    Ok(tiles)
}

fn out_of_range(setting: &str, most: usize) -> Fault {
    fault!(
        "setting-out-of-range",
        "“{setting}” must be from 1 to {most}",
        setting = setting,
        most = most
    )
}

fn too_few_places(places: usize, needed: usize) -> Fault {
    fault!(
        "too-few-places",
        "the heap has room for {places} tiles, but three of each kind make {needed}",
        places = places,
        needed = needed
    )
}
