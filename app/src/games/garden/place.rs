//! Garden's place: green hills behind a picket fence.

use egui::{Color32, Rect, vec2};

use crate::game_ui::place::{Ground, Place, Scenery};
use crate::ui::sprites::Sprite;

pub(super) const PLACE: Place = Place {
    scenery,
    ground,
    mosaic: None,
    ornaments: &[
        Sprite::TREE,
        Sprite::TULIP,
        Sprite::CACTUS,
        Sprite::FOUNTAIN,
        Sprite::ROSE,
        Sprite::FIR,
        Sprite::DUCK,
        Sprite::SUNFLOWER,
        Sprite::PALM,
        Sprite::HEDGEHOG,
        Sprite::BUTTERFLY,
        Sprite::COTTAGE,
    ],
};

/// The sky's top and foot, and the far and near hills: morning, noon, desert, evening, spring and autumn.
const SEASONS: [[u32; 4]; 6] = [
    [0xa9dcf5, 0xf4fbe6, 0xb5dea6, 0x8cc872],
    [0x8ccbf2, 0xdff4fb, 0x9fd2b4, 0x74bd7c],
    [0xbfe0ee, 0xfff0c9, 0xefd8a2, 0xdcc27c],
    [0xc9c4f0, 0xffe0c2, 0xb9cfae, 0x93bb80],
    [0xf8d9e6, 0xf3fbe9, 0xcde8b4, 0xa5d686],
    [0xbcdbe8, 0xfdeed2, 0xe6c48e, 0xbdbb68],
];

fn scenery(scenery: &Scenery<'_>) {
    let [top, horizon, far, near] = scenery.pick(&SEASONS);
    let unit = scenery.unit();
    scenery.sky([top, horizon]);
    scenery.sun(0.9 - 0.06 * scenery.chance(0, 9), 0.14, 0xffe9a0);
    for (cloud, x) in [0.07, 0.4, 0.78].into_iter().enumerate() {
        let centre = scenery.at(x, 0.08 + 0.24 * scenery.chance(cloud, 3));
        for (shift, size) in
            [(vec2(0.0, 0.0), vec2(1.3, 0.34)), (vec2(-0.1, -0.2), vec2(0.66, 0.46))]
        {
            let puff = Rect::from_center_size(centre + shift * unit, size * unit);
            scenery.painter.rect_filled(puff, unit, scenery.colour(0xffffff));
        }
    }
    scenery.hills(0, 0.56, 0.05, [far, horizon]);
    scenery.stand(Sprite::FIR, 0.13, 0.66, 0.7);
    scenery.stand(Sprite::TREE, 0.87, 0.67, 0.8);
    scenery.hills(1, 0.68, 0.025, [near, far]);
    let (paint, fence) = (scenery.colour(0xfffaf0), scenery.at(0.0, 0.8));
    scenery.painter.hline(scenery.rect.x_range(), fence.y, (0.06 * unit, paint));
    for picket in 0..=(scenery.rect.width() / (0.24 * unit)) as usize {
        let centre = fence + vec2(0.24 * unit * picket as f32, 0.0);
        scenery.painter.rect_filled(
            Rect::from_center_size(centre, vec2(0.12, 0.44) * unit),
            0.05 * unit,
            paint,
        );
    }
    scenery.stand(scenery.ornament, 0.08, 0.9, 1.15);
    for flower in 0..4 {
        let sprite = if flower % 2 == 0 { Sprite::TULIP } else { Sprite::SUNFLOWER };
        scenery.stand(
            sprite,
            0.86 + 0.035 * flower as f32,
            0.87 + 0.05 * scenery.chance(flower, 4),
            0.5,
        );
    }
}

fn ground(ground: &Ground<'_>) {
    ground.chequer((6, 4), [0x9bd06b, 0xa9d97b]);
    for (from, to) in [([0.14, 0.84], [0.62, 0.89]), ([0.595, 0.0], [0.62, 0.89])] {
        ground.part(from, to).fill(0x58b4ee);
    }
    ground.stand(Sprite::WELL, 0.12, 0.94, 0.42, Color32::WHITE);
    ground.stand(Sprite::SAPLING, 0.68, 0.92, 0.3, Color32::WHITE);
}
