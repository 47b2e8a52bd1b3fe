//! Small things that fly apart.

use egui::{Color32, Painter, Pos2, Vec2, vec2};

use super::Clock;
use crate::platform::random::scatter;

/// A tilt can clear thousands of blocks, and a few hundred sparks look the same.
const MOST: usize = 400;
const SECONDS: f32 = 0.4;

struct Spark {
    from: Pos2,
    /// Where it would end without gravity.
    travel: Vec2,
    radius: f32,
    colour: Color32,
    start: f64,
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
            });
        }
    }

    pub(crate) fn paint(&mut self, painter: &Painter, clock: &Clock) {
        self.0.retain(|spark| {
            let age = clock.progress(spark.start, SECONDS);
            if age > 0.0 && age < 1.0 {
                let fall = vec2(0.0, spark.travel.length() * 0.55 * age * age);
                let at = spark.from + spark.travel * egui::emath::easing::cubic_out(age) + fall;
                painter.circle_filled(at, spark.radius * (1.0 - age * age), spark.colour);
            }
            age < 1.0
        });
    }
}
