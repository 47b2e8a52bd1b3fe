//! Drawing one tile's channels, and the water in them.

use std::f32::consts::FRAC_PI_2;

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use glassbox_core::Side;
use glassbox_core::garden::{Tile, Wetness};

use super::paint::Look;
use crate::ui::board_view::Grid;
use crate::ui::theme::rgb;

pub(super) const BANK: Color32 = rgb(0x8a6238);
pub(super) const BED: Color32 = rgb(0xc9a065);

pub(super) const fn water_colour(wetness: Wetness) -> Color32 {
    match wetness {
        Wetness::Dry => BED,
        Wetness::First => rgb(0x38a5ea),
        Wetness::Second => rgb(0xee5fa5),
        Wetness::Mixed => rgb(0x4a3f4f),
    }
}

/// A tile's place on screen, as far as it has turned.
struct Frame<'a> {
    painter: &'a Painter,
    centre: Pos2,
    size: f32,
    turn: Rot2,
    /// The widths of the water and of its banks.
    width: f32,
    banks: f32,
}

impl Frame<'_> {
    /// The point that is `reach` of the way from the centre to `side`.
    fn along(&self, side: Side, reach: f32) -> Pos2 {
        self.centre + self.turn * Grid::towards(side) * (self.size / 2.0 * reach)
    }

    fn dig(&self, tile: Tile, width: f32, colour: Color32) {
        for side in tile.sides() {
            self.painter.line_segment(
                [self.centre, self.along(side, 1.0 + 1.0 / self.size)],
                Stroke::new(width, colour),
            );
        }
        self.painter.circle_filled(self.centre, width / 2.0, colour);
    }

    /// Each water has marks of its own, so that nothing depends on colour alone.
    fn mark(&self, [from, to]: [Pos2; 2], wetness: Wetness) {
        let (along, thin) = (to - from, (self.size * 0.022).max(1.0));
        let aside = along.normalized().rot90() * self.size * 0.035;
        match wetness {
            Wetness::Dry => {}
            Wetness::First => {
                _ = self.painter.line_segment([from + aside, to + aside], (thin, rgb(0xd6f0ff)))
            }
            Wetness::Second => {
                for at in [from + along * 0.3 + aside * 0.7, to - aside * 0.7] {
                    self.painter.circle_filled(at, self.size * 0.03, rgb(0xffe3f1));
                }
            }
            Wetness::Mixed => {
                let middle = from + along * 0.7;
                for arm in [aside + aside.rot90(), aside - aside.rot90()].map(|arm| arm * 1.3) {
                    self.painter
                        .line_segment([middle - arm, middle + arm], (thin * 1.3, rgb(0xffd76a)));
                }
            }
        }
    }

    fn mark_arms(&self, tile: Tile, wetness: Wetness) {
        tile.sides()
            .for_each(|side| self.mark([self.along(side, 0.42), self.along(side, 0.72)], wetness));
    }

    fn plain(&self, look: Look) {
        let (tile, water) = (look.tile, water_colour(look.wetness[0]));
        self.dig(tile, self.banks, BANK);
        self.dig(tile, self.width, if look.fill >= 1.0 { water } else { BED });
        if look.fill >= 1.0 {
            self.mark_arms(tile, look.wetness[0]);
        } else if look.fill > 0.0 {
            // Water runs in to the centre for the first half of the time, and out along the other channels for the second.
            let (inwards, outwards) = ((look.fill * 2.0).min(1.0), look.fill * 2.0 - 1.0);
            for side in tile.sides().filter(|&side| outwards > 0.0 || Some(side) == look.inlet) {
                let (from, to) =
                    if Some(side) == look.inlet { (1.0, 1.0 - inwards) } else { (0.0, outwards) };
                self.painter.line_segment(
                    [self.along(side, from), self.along(side, to)],
                    Stroke::new(self.width, water),
                );
            }
            if outwards > 0.0 {
                self.painter.circle_filled(self.centre, self.width / 2.0, water);
            }
        }
    }

    /// The second channel runs over the first, between two parapets. Turning would show nothing.
    fn bridge(&self, wetness: [Wetness; 2]) {
        let [under, over] = Tile::BRIDGE.channels();
        self.dig(under, self.banks, BANK);
        self.dig(under, self.width, water_colour(wetness[0]));
        let deck = Rect::from_center_size(
            self.centre,
            vec2(self.size * 0.6, self.banks + self.size * 0.13),
        );
        self.painter.rect_filled(
            deck.expand2(vec2(0.0, self.size * 0.05)),
            self.size * 0.05,
            Color32::from_black_alpha(70),
        );
        self.dig(over, self.banks, BANK);
        self.painter.rect(
            deck,
            self.size * 0.04,
            rgb(0xe4e1d8),
            (self.size * 0.02, rgb(0x6f747a)),
            egui::StrokeKind::Inside,
        );
        self.dig(over, self.width, water_colour(wetness[1]));
        self.mark_arms(over, wetness[1]);
        under.sides().for_each(|side| {
            self.mark([self.along(side, 0.6), self.along(side, 0.85)], wetness[0])
        });
    }

    /// A quarter circle around the corner between the channel's two sides.
    fn bend(&self, channel: Tile, wetness: Wetness) {
        let ends: Vec<Vec2> =
            channel.sides().map(|side| self.along(side, 1.0) - self.centre).collect();
        let [one, other] = ends[..] else { return };
        let at = |share: f32| {
            let (sine, cosine) = (share * FRAC_PI_2).sin_cos();
            self.centre + one * (1.0 - sine) + other * (1.0 - cosine)
        };
        let arc: Vec<Pos2> =
            (0..=12_u8).map(|step| at(f32::from(step) / 12.0 * 1.02 - 0.01)).collect();
        self.painter.line(arc.clone(), Stroke::new(self.banks, BANK));
        self.painter.line(arc, Stroke::new(self.width, water_colour(wetness)));
        self.mark([at(0.4), at(0.6)], wetness);
    }
}

pub(super) fn paint(painter: &Painter, rect: Rect, look: Look) {
    // Straight strokes snap to whole pixels, and the round joint must meet them exactly.
    let (centre, size) = (rect.center().round(), rect.width());
    let width = (size * 0.11).round() * 2.0;
    let lag = if look.tile == Tile::BRIDGE { 0.0 } else { look.lag };
    let frame = Frame {
        painter,
        centre,
        size,
        turn: Rot2::from_angle(-lag * FRAC_PI_2),
        width,
        banks: width + (size * 0.04).round() * 2.0,
    };
    match look.tile {
        Tile::BLANK => {}
        Tile::BRIDGE => frame.bridge(look.wetness),
        tile if tile.is_double() => tile
            .channels()
            .into_iter()
            .zip(look.wetness)
            .for_each(|(channel, wetness)| frame.bend(channel, wetness)),
        _ => frame.plain(look),
    }
}
