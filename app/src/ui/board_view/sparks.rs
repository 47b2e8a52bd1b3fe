//! Small things that fly apart: bursts and confetti.

use egui::{Color32, Painter, Pos2, Vec2, vec2};

use super::Clock;
use crate::platform::random::scatter;

/// A tilt can clear thousands of blocks, and a few hundred sparks look the same.
const MOST: usize = 400;

struct Spark {
    from: Pos2,
    /// Where it would end without gravity.
    travel: Vec2,
    radius: f32,
    colour: Color32,
    start: f64,
    seconds: f32,
}

#[derive(Default)]
pub(crate) struct Sparks(Vec<Spark>);

impl Sparks {
    /// A puff about `size` across.
    pub(crate) fn burst(&mut self, from: Pos2, size: f32, colour: Color32, start: f64) {
        for _ in 0..6.min(MOST.saturating_sub(self.0.len())) {
            let chance = |salt| scatter(self.0.len() + (start * 1e3) as usize, salt);
            let travel =
                Vec2::angled(chance(0) * std::f32::consts::TAU) * size * (0.5 + 0.7 * chance(1));
            self.0.push(Spark {
                from,
                travel,
                radius: size * (0.08 + 0.08 * chance(2)),
                colour,
                start,
                seconds: 0.4,
            });
        }
    }

    /// A fountain of colour over `area`, for a win.
    pub(crate) fn confetti(&mut self, area: egui::Rect, start: f64) {
        const COLOURS: [u32; 5] = [0xf06a5f, 0x4c8fe0, 0xf4bf3e, 0x4db380, 0xb57be0];
        self.0.extend((0..140).map(|index| {
            let chance = |salt| scatter(index, salt);
            Spark {
                from: area.lerp_inside(vec2(0.5, 0.6)),
                travel: Vec2::angled(-std::f32::consts::PI * (0.08 + 0.84 * chance(0)))
                    * area.size().min_elem()
                    * (0.35 + 0.6 * chance(1)),
                radius: 4.0 + 4.0 * chance(2),
                colour: crate::ui::theme::rgb(COLOURS[index % COLOURS.len()]),
                start: start + f64::from(chance(3)) * 0.2,
                seconds: 1.1 + 0.6 * chance(4),
            }
        }));
    }

    pub(crate) fn paint(&mut self, painter: &Painter, clock: &Clock) {
        self.0.retain(|spark| {
            let age = clock.progress(spark.start, spark.seconds);
            if age > 0.0 && age < 1.0 {
                let fall = vec2(0.0, spark.travel.length() * 0.55 * age * age);
                let at = spark.from + spark.travel * egui::emath::easing::cubic_out(age) + fall;
                painter.circle_filled(at, spark.radius * (1.0 - age * age), spark.colour);
            }
            age < 1.0
        });
    }
}
