//! Tilt's place: a frozen lake under mountains and northern lights.

use egui::{Color32, Shape, Stroke};
use glassbox_core::tilt::{Board, Tilt};

use super::paint;
use crate::game_ui::place::{Ground, Mosaic, Place, Scenery};
use crate::ui::board_view::Grid;
use crate::ui::sprites::Sprite;
use crate::ui::theme::rgb;

pub(super) const PLACE: Place = Place {
    scenery,
    ground,
    ornaments: &[
        Sprite::ICE,
        Sprite::FIR,
        Sprite::SNOWMAN,
        Sprite::PENGUIN,
        Sprite::CRATE,
        Sprite::ICE,
        Sprite::SLED,
        Sprite::GEM,
        Sprite::SEAL,
        Sprite::FIR,
        Sprite::PENGUIN,
        Sprite::SNOWMAN,
        Sprite::CASTLE,
        Sprite::GEM,
    ],
    mosaic: Some(Mosaic {
        holds: |board| Tilt::board_in(board).is_some_and(paint::is_picture),
        paint: |painter, rect, board| {
            if let Some(board) = Tilt::board_in(board) {
                paint::picture(painter, &Grid::fit(rect, board.size(), 0.0), board, |_| 1.0);
            }
        },
    }),
};

/// The sky's top and foot, the lights, and the mountains.
const WEATHER: [[u32; 4]; 5] = [
    [0xb9c8f5, 0xeef3ff, 0x62e6c0, 0x93a9dc],
    [0xd9c2f0, 0xffeef2, 0xff9ed2, 0xa99bd4],
    [0x9fd3ea, 0xeafcff, 0xb6f58c, 0x7fb2cf],
    [0xf3c6cf, 0xfff3e0, 0xffd37a, 0xb99dc4],
    [0xaab6e0, 0xdfe9f7, 0x8fb8ff, 0x8490bd],
];

fn scenery(scenery: &Scenery<'_>) {
    let ([top, horizon, lights, rock], painter) = (scenery.pick(&WEATHER), scenery.painter);
    scenery.sky([top, horizon]);
    for band in 0..3 {
        let wave = |x: f32| {
            0.12 + 0.06 * band as f32
                + 0.05 * (7.0 * x + 6.0 * scenery.chance(0, 5) + 0.5 * band as f32).sin()
        };
        let line = (-1..=41).map(|step| step as f32 / 40.0).map(|x| scenery.at(x, wave(x)));
        painter.line(
            line.collect(),
            (scenery.unit() * 0.3, rgb(lights).gamma_multiply(0.3 - 0.09 * band as f32)),
        );
    }
    let peaks = (4.0 * scenery.rect.aspect_ratio()).clamp(3.0, 8.0) as usize;
    for peak in (0..=peaks).step_by(2).chain((1..=peaks).step_by(2)) {
        let x = (peak as f32 + 0.4 * scenery.chance(peak, 0) - 0.1) / peaks as f32;
        let summit = scenery.at(x, 0.3 + 0.18 * scenery.chance(peak, 1));
        let [left, middle, right] =
            [-1.0, 0.15, 1.0].map(|side| scenery.at(x + side / peaks as f32, 0.7));
        for (feet, colour, snow) in [
            ([left, middle], rgb(rock).lerp_to_gamma(rgb(horizon), 0.35), 0xffffff),
            ([middle, right], rgb(rock), 0xdde6f7),
        ] {
            let colour = u32::from_be_bytes([0, colour.r(), colour.g(), colour.b()]);
            for (share, colour) in [(1.0, colour), (0.3, snow)] {
                let face = vec![summit, summit.lerp(feet[1], share), summit.lerp(feet[0], share)];
                painter.add(Shape::convex_polygon(face, scenery.colour(colour), Stroke::NONE));
            }
        }
    }
    scenery.fill_under([0xeaf6ff, 0xa8d4f0], |_| 0.69);
    for streak in 0..14 {
        let (x, y) = (scenery.chance(streak, 2), 0.73 + 0.25 * scenery.chance(streak, 3));
        painter.line_segment(
            [scenery.at(x - 0.03, y), scenery.at(x + 0.03, y)],
            (2.0, scenery.colour(0xffffff)),
        );
    }
    scenery.stand(Sprite::FIR, 0.95, 0.74, 0.8);
    scenery.stand(Sprite::FIR, 0.9, 0.78, 1.0);
    scenery.stand(scenery.ornament, 0.08, 0.88, 1.05);
}

fn ground(ground: &Ground<'_>) {
    ground.chequer((8, 5), [0xdff0fc, 0xcbe5f8]);
    let walls = [
        ([0.0, 0.0], [1.0, 0.04]),
        ([0.98, 0.0], [1.0, 1.0]),
        ([0.0, 0.96], [1.0, 1.0]),
        ([0.0, 0.0], [0.02, 1.0]),
    ];
    for (colour, (from, to)) in (1..).zip(walls) {
        let [red, green, blue] = Board::default().rgb(colour);
        ground.part(from, to).fill(u32::from_be_bytes([0, red, green, blue]));
        ground.stand(
            Sprite::BLOCK,
            0.03 + 0.055 * f32::from(colour),
            0.92,
            0.24,
            Color32::from_rgb(red, green, blue),
        );
    }
}
