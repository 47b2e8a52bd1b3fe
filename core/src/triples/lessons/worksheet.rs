//! Triples on worksheets: how a board is varied, and how it is printed.

use rand::RngExt;

use super::Fruit;
use crate::random::{Random, below};
use crate::recording::{CELL, Diagram, Given, Phrase, Printout, View, Xy, column_name};
use crate::triples::{Board, Tile};

/// Swaps two tiles' fruit or their numbers, or moves one tile by half its width within the layout's bounds.
pub(super) fn vary(board: &mut Board, random: &mut Random) {
    let tiles = &mut board.tiles;
    let (index, other) = (below(tiles.len(), random), below(tiles.len(), random));
    match below(3, random) {
        0 => tiles.swap(index, other),
        1 => {
            let kind = tiles[index].kind;
            tiles[index].kind = std::mem::replace(&mut tiles[other].kind, kind);
        }
        _ => shift_tile(tiles, index, random),
    }
}

fn shift_tile(tiles: &mut [Tile], index: usize, random: &mut Random) {
    let mut moved = tiles[index];
    moved.x += if random.random_bool(0.5) { Tile::SIZE / 2 } else { -Tile::SIZE / 2 };
    let others = || tiles.iter().enumerate().filter(|&(at, _)| at != index).map(|(_, tile)| tile);
    let is_within =
        others().any(|tile| tile.x <= moved.x) && others().any(|tile| tile.x >= moved.x);
    // On paper, a tile straight under another could not be read.
    let is_legible = others().all(|tile| {
        tile.x.abs_diff(moved.x).max(tile.y.abs_diff(moved.y)) >= Tile::SIZE as u32 / 2
    });
    if is_within && is_legible {
        tiles[index] = moved;
    }
}

pub(super) fn print(board: &Board, Given { view, .. }: &Given<'_>) -> Printout {
    let mut notes = Vec::new();
    for (index, tile) in board.tiles.iter().enumerate() {
        let beneath = (0..board.tiles.len()).filter(|&other| tile.covers(&board.tiles[other]));
        let names: Vec<_> = beneath.map(|other| tile_name(other, view)).collect();
        if !names.is_empty() {
            let note = Phrase::new("worksheet-covers").with("tile", tile_name(index, view));
            notes.push(note.with("beneath", names.join(", ")));
        }
    }
    Printout { board: draw(board, view), rough_work: None, notes }
}

/// A tile's number, and its fruit as a letter, stand in a corner that no other tile hides.
fn draw(board: &Board, view: &View) -> Diagram {
    let side = Tile::SIZE as f32;
    let scale = CELL / side;
    let middle = |tile: &Tile| (tile.x as f32 * scale, tile.y as f32 * scale);
    let mut order: Vec<usize> = (0..board.tiles.len()).collect();
    order.sort_by_key(|&index| board.tiles[index].layer);
    let mut diagram = Diagram::default();
    for index in order {
        let tile = &board.tiles[index];
        let (x, y) = middle(tile);
        diagram.rectangle((x, y), (CELL - 1.0, CELL - 1.0), "white");
        let is_in_view = |&(x, y): &Xy| {
            let mut above = board.tiles.iter().filter(|other| other.covers(tile)).map(middle);
            above
                .all(|(other_x, other_y)| (other_x - x).abs().max((other_y - y).abs()) > 0.7 * CELL)
        };
        let corners = [(0.0, 0.0), (0.0, 1.0), (-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let mut places =
            corners.into_iter().map(|(dx, dy)| (x + dx * CELL / 4.0, y + dy * CELL / 4.0));
        if let Some(place) = places.find(is_in_view) {
            diagram.text(place, 9.5, &tile_name(index, view));
        }
    }
    let extreme = |pick: fn(f32, f32) -> f32, margin: f32| {
        let (x, y) =
            board.tiles.iter().map(middle).reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))?;
        Some((x + margin, y + margin))
    };
    let margin = CELL / 2.0 + 2.0;
    let corners = extreme(f32::min, -margin).zip(extreme(f32::max, margin));
    let (least, most) = corners.unwrap_or_default();
    diagram.finish(least, most)
}

/// Such as `7B`, or `7` for a tile that has no fruit yet.
fn tile_name(index: usize, view: &View) -> String {
    match view.pieces.get(index).copied().map(Fruit::from) {
        Some(Fruit { kind: kind @ 1.., .. }) => {
            format!("{}{}", index + 1, column_name(usize::from(kind) - 1))
        }
        _ => (index + 1).to_string(),
    }
}
