//! A first guess for the goal `all` on a board with spare ends, by belief propagation.
//!
//! Nothing can be deduced there, yet most channel ends still meet another. Each tile tells its
//! neighbours how likely it is to face them, until the opinions settle.

use super::field::{BudgetShare, Field};

const PASSES: usize = 24;

/// The borders at which the likeliest orientations meet, less those that would make a loop.
pub(super) fn likely_forest(field: &Field, share: &mut BudgetShare) -> Vec<u8> {
    let shapes = likely_shapes(field, share);
    let (mut sides, mut seen) = (vec![0; field.len()], field.is_source.clone());
    for &first in field.sources.iter().chain(&field.thirsty) {
        seen[first] = true;
        let mut waiting = vec![first];
        while let Some(tile) = waiting.pop() {
            for (side, next) in field.beside(tile, shapes[tile]) {
                if shapes[next] >> (side ^ 2) & 1 == 1 && !std::mem::replace(&mut seen[next], true)
                {
                    sides[tile] |= 1 << side;
                    sides[next] |= 1 << (side ^ 2);
                    waiting.push(next);
                }
            }
        }
    }
    sides
}

fn likely_shapes(field: &Field, share: &mut BudgetShare) -> Vec<u8> {
    let unmet = (field.spare_ends() as f32 / (2 * field.thirsty.len()) as f32).clamp(0.02, 0.3);
    let mut facing = vec![[0.5_f32; 4]; field.len()];
    let mut shapes = vec![0; field.len()];
    for tile in (0..PASSES).flat_map(|_| 0..field.len()).take_while(|_| share.spend(1)) {
        let piece = field.pieces[tile];
        // For each side, the weight of having no channel there and of having one.
        let weights = [0, 1, 2, 3].map(|side| {
            let Some(next) = field.across(tile, side) else { return [1.0, unmet] };
            let faced = facing[next][side ^ 2];
            let two_ends = piece.channels() == 1 && field.pieces[next].channels() == 1;
            let met = if two_ends { unmet * unmet } else { 1.0 };
            [1.0 - faced + faced * unmet, faced * met + (1.0 - faced) * unmet]
        });
        let (mut totals, mut likeliest) = ([[0.0; 2]; 4], 0.0);
        for shape in (0..piece.orientations()).map(|quarters| piece.shape(quarters)) {
            let has = |side: usize| usize::from(shape >> side & 1);
            let weight: f32 = (0..4).map(|side| weights[side][has(side)]).product();
            // What a neighbour is told leaves out what it said itself.
            (0..4).for_each(|side| totals[side][has(side)] += weight / weights[side][has(side)]);
            if weight > likeliest {
                (likeliest, shapes[tile]) = (weight, shape);
            }
        }
        facing[tile] = totals.map(|[without, with]| with / (with + without));
    }
    shapes
}
