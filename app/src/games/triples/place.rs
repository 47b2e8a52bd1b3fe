//! Triples' place: a picnic cloth on a meadow, under bunting.

use egui::{Color32, Shape, Stroke, vec2};

use crate::game_ui::place::{Ground, Place, Scenery};
use crate::ui::sprites::{self, Sprite};
use crate::ui::theme::rgb;

pub(super) const PLACE: Place = Place {
    scenery,
    ground,
    mosaic: None,
    ornaments: &[
        Sprite::STALL,
        Sprite::SHEEP,
        Sprite::PIE,
        Sprite::HONEY,
        Sprite::fruit(4),
        Sprite::ROOSTER,
        Sprite::fruit(9),
        Sprite::fruit(21),
        Sprite::BASKET,
        Sprite::TRACTOR,
    ],
};

/// The grass at the top and at the foot, and the cloth's checks.
const FIELDS: [[u32; 3]; 5] = [
    [0xd9f0a8, 0xb5dd82, 0xf0707a],
    [0xc6ecb0, 0x9ed690, 0x5f9fe8],
    [0xf1eaa4, 0xd8d47c, 0xf08a3c],
    [0xcdebc8, 0xa3d6a8, 0xa884e0],
    [0xe4efa0, 0xc0d874, 0x39a892],
];

fn scenery(scenery: &Scenery<'_>) {
    let ([top, foot, check], painter) = (scenery.pick(&FIELDS), scenery.painter);
    let (unit, rect) = (scenery.unit(), scenery.rect);
    scenery.fill_under([top, foot], |_| 0.0);
    for tuft in 0..60 {
        sprites::tuft(
            painter,
            scenery.at(scenery.chance(tuft, 0), 0.13 + 0.87 * scenery.chance(tuft, 1)),
            9.0,
            scenery.colour(0x94c45c),
        );
    }
    let cloth = rect
        .shrink2(vec2(((rect.width() - 1.05 * rect.height()) / 2.0).max(16.0), 44.0))
        .with_max_y(rect.bottom() - 0.26 * rect.height());
    painter.rect_filled(cloth, 6.0, scenery.colour(0xfffaf0));
    let counts = (cloth.size() / (0.8 * unit)).floor().max(vec2(1.0, 1.0));
    for (count, axis) in [(counts.x, vec2(1.0, 0.0)), (counts.y, vec2(0.0, 1.0))] {
        let step = axis * cloth.size() / (2.0 * count + 1.0);
        for stripe in 0..count as usize {
            let corner = cloth.min + step * (2.0 * stripe as f32 + 1.0);
            let stripe = egui::Rect::from_min_size(corner, step + axis.yx() * cloth.size());
            painter.rect_filled(stripe, 0.0, scenery.colour(check).gamma_multiply(0.2));
        }
    }
    for flag in 0..=(rect.width() / 26.0) as usize {
        let corner = rect.min + vec2(26.0 * flag as f32, 0.0);
        let colour = rgb([check, 0xfffaf0, 0xf4bf3e][flag % 3]).gamma_multiply(0.9);
        painter.add(Shape::convex_polygon(
            vec![corner, corner + vec2(24.0, 0.0), corner + vec2(12.0, 15.0)],
            colour,
            Stroke::NONE,
        ));
    }
    // A narrow window has no grass to spare beside the heap.
    if cloth.left() - rect.left() > unit {
        scenery.stand(scenery.ornament, 0.075, 0.45, 1.15);
        scenery.stand(Sprite::SHEEP, 0.93, 0.3 + 0.2 * scenery.chance(0, 3), 0.75);
        scenery.stand(Sprite::SHEEP, 0.91, 0.68, 0.55);
    }
}

fn ground(ground: &Ground<'_>) {
    ground.fill(0xcdeb9b);
    ground.part([0.05, 0.08], [0.95, 0.92]).chequer((9, 5), [0xfffaf0, 0xf9c4c4]);
    for (kind, x) in [(1, 0.1), (2, 0.16), (3, 0.22)] {
        ground.stand(Sprite::fruit(kind), x, 0.9, 0.28, Color32::WHITE);
    }
}
