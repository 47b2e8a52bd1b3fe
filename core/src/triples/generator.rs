//! Making levels: a heap is dealt again and again until it measures as hard as was asked.

use rand::RngExt;

use super::board::{check_tile_count, checked_kind, checked_tray};
use super::dealer::{Dealer, even_stock};
use super::heaps::{Plot, side_piles};
use super::puzzle::Puzzle;
use super::{Board, Tile, Triples, rating};
use crate::analysis::cancelled;
use crate::game::require_none;
use crate::random::{self, Random};
use crate::{Cancel, Fault, Game, Level, Recipe, limits};

/// Tiles along a side of a generated heap.
const LONGEST_SIDE: usize = 40;

/// What suits each difficulty: the plot, and the heat at which to start looking.
const PRESETS: [(Plot, i32); 5] = [
    (Plot { width: 5, height: 5, layers: 3 }, 35),
    (Plot { width: 6, height: 6, layers: 4 }, 60),
    (Plot { width: 7, height: 6, layers: 5 }, 70),
    (Plot { width: 7, height: 7, layers: 6 }, 75),
    (Plot { width: 7, height: 7, layers: 8 }, 80),
];

pub(super) fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, Fault> {
    let preset = usize::from(recipe.difficulty).checked_sub(1).and_then(|index| PRESETS.get(index));
    let &(plot, mut heat) = preset.ok_or_else(|| out_of_range("difficulty", 5))?;
    let kinds =
        recipe.kinds.map(|kinds| checked_kind(kinds.into()).map(usize::from)).transpose()?;
    if kinds == Some(0) {
        return Err(out_of_range("kinds", limits::TRIPLES_KINDS.into()));
    }
    let random = &mut random::seeded(recipe.seed);
    let layout = blank_layout(recipe, plot, random)?;
    let triples = layout.tiles.len() / 3;
    if let Some(kinds) = kinds.filter(|&kinds| kinds > triples) {
        return Err(too_few_places(layout.tiles.len(), 3 * kinds));
    }

    let dealer = Dealer::new(Puzzle::of_board(&layout));
    let target = 20.0 * f32::from(recipe.difficulty) - 10.0;
    let mut best: Option<(f32, Level)> = None;
    for _ in 0..(4000 / triples).clamp(6, 150) {
        // One dial turns up both the kinds and the pressure on the tray; past 100, only the kinds.
        let kinds = kinds.unwrap_or((3 + heat as usize * 12 / 100).min(triples));
        let pressure = heat.unsigned_abs().min(100);
        let dealt = dealer.deal(&even_stock(triples, kinds, random), pressure, random);
        let Some(order) = &dealt.order else { continue };
        let rating = rating::rate(&dealt.puzzle, order, cancel).ok_or_else(cancelled)?;
        let is_in_band = rating.difficulty() == recipe.difficulty;
        // A deal that the simulated player never wins is a lottery, and only a last resort.
        let is_fair = rating.win_rate > 0.0;
        let miss = if is_in_band { 0.0 } else { (rating.score - target).abs() };
        let miss = miss + if is_fair { 0.0 } else { 1.0 };
        if best.as_ref().is_none_or(|(least, _)| miss < *least) {
            let mut level = dealt.level(&layout);
            level.difficulty = Some(rating.difficulty());
            best = Some((miss, level));
        }
        if is_in_band && is_fair {
            break;
        }
        let turn = if is_fair { ((target - rating.score) / 5.0) as i32 } else { -8 };
        heat = (heat + turn).clamp(0, 175);
    }
    best.map(|(_, level)| level).ok_or_else(cancelled)
}

/// A valid layout on which every tile is of kind 0.
fn blank_layout(recipe: &Recipe, plot: Plot, random: &mut Random) -> Result<Board, Fault> {
    let mut layout = match &recipe.layout {
        Some(layout) => layout.clone(),
        None => Board { tiles: heap(recipe, plot, random)?, ..Board::default() },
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
    layout.tray = checked_tray(recipe.tray.unwrap_or(layout.tray).into())?;
    layout.tiles.iter_mut().for_each(|tile| tile.kind = 0);
    layout.deal = [(1, count as u32 / 3)].into();
    require_none(Triples::problems(&layout)).map(|()| layout)
}

fn heap(recipe: &Recipe, preset: Plot, random: &mut Random) -> Result<Vec<Tile>, Fault> {
    let (width, height) = recipe.size.unwrap_or((preset.width, preset.height));
    limits::check_grid(width, height, LONGEST_SIDE)?;
    let plot = Plot { width, height, layers: recipe.layers.unwrap_or(preset.layers) };
    if width == 0 || height == 0 {
        return Err(out_of_range("size", LONGEST_SIDE));
    } else if plot.layers == 0 {
        return Err(out_of_range("layers", u8::MAX.into()));
    }
    let (capacity, needed) = (plot.capacity(), 3 * usize::from(recipe.kinds.unwrap_or(1)));
    if capacity < needed {
        return Err(too_few_places(capacity, needed));
    }
    // Room is left for the few tiles more that symmetry may ask for.
    let count = (capacity * random.random_range(48..60) / 100).min(limits::TRIPLES_TILES - 60);
    let mut tiles = plot.heap(count.max(needed), random);
    // Side piles would overstep a size or a number of layers that was asked for.
    let is_preset = recipe.size.is_none() && recipe.layers.is_none();
    if is_preset && recipe.difficulty >= 3 && random.random_ratio(2, 3) {
        let depth = 3 * usize::from(recipe.difficulty - 1);
        let bottom = tiles.iter().map(|tile| tile.y + Tile::SIZE).max().unwrap_or(0);
        tiles.extend(side_piles(depth, width as i32 * Tile::SIZE, bottom));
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
