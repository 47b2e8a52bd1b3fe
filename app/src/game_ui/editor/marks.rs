//! What is drawn over a board to point at its parts. Each look has its own shape as well as colour.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use glassbox_core::Spot;

use crate::ui::theme::{bold, rgb};

const RED: Color32 = rgb(0xd81f1f);
const GREEN: Color32 = rgb(0x14665b);
const PURPLE: Color32 = rgb(0x7b2fc4);
const SLATE: Color32 = rgb(0x24303a);
pub(super) const BLUE: Color32 = rgb(0x1f4fd8);
/// More marks than this would cost a frame, and say no more.
const MOST_MARKS: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Look {
    /// It breaks a rule, or keeps the level from being won.
    Problem,
    /// A variant differs here.
    Changed,
    /// Moves of the solution are made here, with their numbers.
    Moves(String),
    /// A move here loses, at the steps with these numbers.
    Trap(String),
    /// The piece could go.
    Spare,
    /// The simulated player goes wrong here in this share of its games.
    Failure(f32),
    /// The search for variants may not change it.
    Locked,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub(crate) spot: Spot,
    pub(crate) look: Look,
}

impl Mark {
    /// The same look on each of `spots`.
    pub(crate) fn each(spots: &[Spot], look: Look) -> impl Iterator<Item = Self> {
        spots.iter().map(move |&spot| Self { spot, look: look.clone() })
    }
}

/// Draws those of `marks` for which `place` gives a rectangle in view.
pub(super) fn paint_marks(
    painter: &Painter,
    marks: &[Mark],
    place: impl Fn(&Mark) -> Option<Rect>,
) {
    let placed = marks.iter().filter_map(|mark| Some((place(mark)?, mark)));
    let shown = placed.filter(|(rect, _)| rect.intersects(painter.clip_rect()));
    for (rect, mark) in shown.take(MOST_MARKS) {
        // Where there is room, each sort of label has its own corner and leaves the piece in sight.
        let spread = match mark.spot {
            Spot::Wall(_) => 0.2,
            Spot::Cell(_) if rect.width() <= 44.0 => 0.0,
            _ => 0.3,
        };
        mark.look.paint_spread(painter, rect, rect.size() * spread);
    }
}

impl Look {
    pub(crate) fn paint(&self, painter: &Painter, rect: Rect) {
        self.paint_spread(painter, rect, Vec2::ZERO);
    }

    /// Labels lie `aside` from the middle of `rect`.
    fn paint_spread(&self, painter: &Painter, rect: Rect, aside: Vec2) {
        let side = rect.size().min_elem();
        match self {
            Self::Problem => outline(painter, rect, RED),
            Self::Changed => outline(painter, rect, BLUE),
            Self::Moves(numbers) => badge(painter, rect.center() - aside, side, numbers, GREEN),
            Self::Trap(steps) => {
                badge(painter, rect.center() + aside, side, &format!("×{steps}"), RED);
            }
            Self::Spare => {
                let inner = rect.shrink(side * 0.1);
                painter.rect_filled(inner, side * 0.12, Color32::from_white_alpha(150));
                let ends = [inner.left_bottom(), inner.right_top()];
                painter.line_segment(ends, Stroke::new((side * 0.05).clamp(1.5, 3.0), SLATE));
            }
            Self::Failure(share) => {
                let radius = (side * 0.42).min(22.0) * (0.7 + 0.3 * share.sqrt());
                let centre = rect.center() + aside * vec2(0.8, -0.8);
                painter.circle(centre, radius, PURPLE, Stroke::new(1.5, Color32::WHITE));
                if radius >= 13.0 {
                    let text = format!("{:.0}%", 100.0 * share);
                    let font = bold((radius * 0.66).max(10.0).round());
                    painter.text(centre, egui::Align2::CENTER_CENTER, text, font, Color32::WHITE);
                }
            }
            Self::Locked => {
                painter.rect_filled(rect, 3.0, SLATE.gamma_multiply(0.4));
                padlock(painter, rect.center(), (side * 0.45).clamp(6.0, 20.0));
            }
        }
    }
}

/// A frame that shows on any ground.
pub(super) fn outline(painter: &Painter, rect: Rect, colour: Color32) {
    let rect = Rect::from_center_size(rect.center(), rect.size().max(vec2(8.0, 8.0)));
    let width = (rect.size().min_elem() * 0.12).clamp(2.0, 3.5);
    painter.rect_stroke(rect, width, Stroke::new(width * 1.7, Color32::WHITE), StrokeKind::Middle);
    painter.rect_stroke(rect, width, Stroke::new(width, colour), StrokeKind::Middle);
}

/// `text` on a pill that suits a part `side` wide.
fn badge(painter: &Painter, centre: Pos2, side: f32, text: &str, fill: Color32) {
    let font = bold((side * 0.3).clamp(11.0, 15.0).round());
    let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::WHITE);
    let height = galley.size().y + 4.0;
    let pill = Rect::from_center_size(centre, vec2((galley.size().x + 10.0).max(height), height));
    let room = painter.clip_rect().shrink(2.0);
    let pill = pill.translate((room.min - pill.min).max(Vec2::ZERO) * Vec2::X);
    let pill = pill.translate((room.max - pill.max).min(Vec2::ZERO) * Vec2::X);
    painter.rect(pill, height, fill, Stroke::new(1.5, Color32::WHITE), StrokeKind::Outside);
    painter.galley(pill.center() - galley.size() / 2.0, galley, Color32::WHITE);
}

fn padlock(painter: &Painter, centre: Pos2, size: f32) {
    let body = Rect::from_center_size(centre + vec2(0.0, size * 0.2), vec2(size, size * 0.7));
    let shackle = Rect::from_center_size(body.center_top(), Vec2::new(size * 0.62, size));
    let edge = Stroke::new(size * 0.14, Color32::WHITE);
    painter.add(Shape::rect_stroke(shackle, size * 0.31, edge, StrokeKind::Inside));
    painter.rect_filled(body, size * 0.14, Color32::WHITE);
}
