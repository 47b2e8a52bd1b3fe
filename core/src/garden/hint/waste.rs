//! Where a won game took more turns than it had to.

use std::collections::BTreeMap;

use crate::garden::solver::field::Field;
use crate::garden::{Garden, Turn};
use crate::{Cell, Game, Status};

/// The tiles that `played` turned more often than its own routes needed, each with the number of
/// spare turns. Empty unless `played` wins from `start`.
pub fn spare_turns(start: &Garden, played: &[Turn]) -> BTreeMap<Cell, usize> {
    let mut end = start.clone();
    if played.iter().any(|turn| end.play(turn).is_err()) || end.status() != Status::Won {
        return BTreeMap::new();
    }
    let mut turns = BTreeMap::<Cell, usize>::new();
    for turn in played {
        *turns.entry(turn.cell).or_default() += 1;
    }
    if start.ground.is_special {
        for turn in start.turns_to(&least_turned(start, end, turns.keys()).tiles) {
            turns.entry(turn.cell).and_modify(|count| *count -= 1);
        }
        turns.retain(|_, spare| *spare > 0);
        return turns;
    }
    let field = Field::of(start);
    let mut used_sides = vec![0_u8; field.len()];
    let mut is_traced = vec![false; field.len()];
    for &thirsty in &field.thirsty {
        let mut tile = thirsty;
        while !std::mem::replace(&mut is_traced[tile], true)
            && let Some((side, feeder)) = end.fed_from(Cell::at_index(tile, field.width))
        {
            used_sides[tile] |= 1 << side as u8;
            tile = feeder.index(field.width);
            used_sides[tile] |= 1 << side.opposite() as u8;
        }
    }
    for (cell, count) in &mut turns {
        let tile = cell.index(field.width);
        *count -= usize::from(field.pieces[tile].fit(used_sides[tile]).turns);
    }
    turns.retain(|_, spare| *spare > 0);
    turns
}

/// The won garden `end`, with each of `cells` put back as it started if that is still a win. A tile
/// that is on no route may have been turned to stop a spill.
fn least_turned<'a>(start: &Garden, end: Garden, cells: impl Iterator<Item = &'a Cell>) -> Garden {
    cells.fold(end, |end, cell| {
        let mut tiles = end.tiles.clone();
        tiles[cell.index(start.ground.width)] = start.tile(*cell);
        Some(end.with_tiles(tiles)).filter(|it| it.status() == Status::Won).unwrap_or(end)
    })
}
