//! Gomoku's place: mountains in ink, seen through bamboo.

use egui::{Color32, Shape, Stroke, Vec2, vec2};

use crate::game_ui::place::{Ground, Place, Scenery};
use crate::ui::sprites::Sprite;

pub(super) const PLACE: Place = Place {
    scenery,
    ground,
    mosaic: None,
    ornaments: &[Sprite::LANTERN, Sprite::BAMBOO, Sprite::TEAPOT, Sprite::PAGODA],
};

/// The paper, the far and the near ink, and the leaves, in each of the four seasons.
const SEASONS: [[u32; 4]; 4] = [
    [0xf6edda, 0xcfd0bf, 0x8f9c92, 0x5f7f5c],
    [0xedf0dc, 0xb9cfc0, 0x6f9a90, 0x3f7355],
    [0xf8e6cc, 0xdfc2a4, 0xae8c78, 0xb8643a],
    [0xebecee, 0xc6cbd4, 0x8790a2, 0x566270],
];

fn scenery(scenery: &Scenery<'_>) {
    let ([paper, far, near, leaf], painter) = (scenery.pick(&SEASONS), scenery.painter);
    scenery.sky([paper, paper]);
    scenery.sun(0.12, 0.17, 0xdd5a44);
    let humps = scenery.rect.aspect_ratio().min(2.0);
    for (layer, (level, ink)) in [(0.56, far), (0.8, near)].into_iter().enumerate() {
        let hump = |x: f32, salt| (humps * x + 9.0 * scenery.chance(layer, salt)).sin();
        scenery.fill_under([ink, paper], |x| {
            level
                - 0.2 * hump(8.0 * x, 0).powi(2) * (0.65 + 0.35 * hump(5.0 * x, 1))
                - 0.012 * hump(31.0 * x, 2)
        });
    }
    let (unit, ink) = (scenery.unit(), scenery.colour(leaf));
    for (stalk, x) in [0.925, 0.955, 0.98].into_iter().enumerate() {
        let (foot, tip) =
            (scenery.at(x, 1.02), scenery.at(x + 0.04 * scenery.chance(stalk, 4) - 0.02, -0.05));
        for joint in 0..7 {
            let at = |along: f32| foot.lerp(tip, (joint as f32 + along - 0.3 * stalk as f32) / 6.4);
            painter.line_segment([at(0.0), at(0.97)], (unit * 0.075, ink));
            for blade in (0..3).filter(|_| joint > 1 && scenery.chance(joint, stalk) > 0.4) {
                let along =
                    Vec2::angled(2.0 + 0.45 * blade as f32 + 0.5 * scenery.chance(joint, 7))
                        * unit
                        * 0.6;
                let shape = [vec2(0.0, 0.0), vec2(0.4, -0.08), vec2(1.0, 0.0), vec2(0.4, 0.08)];
                let points = shape.map(|it| at(1.0) + along * it.x - along.rot90() * it.y);
                painter.add(Shape::convex_polygon(points.to_vec(), ink, Stroke::NONE));
            }
        }
    }
    scenery.stand(scenery.ornament, 0.08, 0.9, 1.15);
}

fn ground(ground: &Ground<'_>) {
    ground.fill(0xe5bc76);
    for line in (1..10_u8).map(|line| f32::from(line) / 10.0) {
        ground.part([line - 0.002, 0.1], [line + 0.002, 0.9]).fill(0xb08848);
        ground.part([0.1, line - 0.003], [0.9, line + 0.003]).fill(0xb08848);
    }
    for (x, y, sprite) in [
        (0.4, 0.53, Sprite::WHITE_STONE),
        (0.5, 0.63, Sprite::BLACK_STONE),
        (0.6, 0.73, Sprite::BLACK_STONE),
        (0.4, 0.73, Sprite::WHITE_STONE),
    ] {
        ground.stand(sprite, x, y, 0.26, Color32::WHITE);
    }
}
