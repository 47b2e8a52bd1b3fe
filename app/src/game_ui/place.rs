//! Where a game is set: the scenery behind its board, and its corner of the glass box.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use glassbox_core::Board;

use crate::platform::random::scatter;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{Palette, rgb};

pub(crate) struct Place {
    pub(crate) scenery: fn(&Scenery<'_>),
    /// Paints its corner as it is before anything is won.
    pub(crate) ground: fn(&Ground<'_>),
    /// One for each chapter of the campaign.
    pub(crate) ornaments: &'static [Sprite],
    /// If it has pictures, a chapter of them shows one in place of its ornament.
    pub(crate) mosaic: Option<Mosaic>,
}

pub(crate) struct Mosaic {
    /// Whether a board is a picture.
    pub(crate) holds: fn(&Board) -> bool,
    /// Draws the picture alone.
    pub(crate) paint: fn(&Painter, Rect, &Board),
}

impl Place {
    /// Paints the scenery of `chapter` in `rect`.
    pub(crate) fn paint(&self, painter: &Painter, rect: Rect, chapter: usize) {
        let ornament = self.ornaments[chapter % self.ornaments.len()];
        let painter = &painter.with_clip_rect(rect);
        (self.scenery)(&Scenery { painter, rect, chapter, ornament });
        // A mesh cannot be clipped to round corners, so the page is painted over them.
        let page = Stroke::new(12.0, Palette::of(painter.ctx()).page);
        painter.rect_stroke(rect.shrink(0.5), 18.0, page, StrokeKind::Outside);
    }
}

/// A colour of the open air, which the dark theme turns to night.
pub(crate) fn daylight(painter: &Painter, colour: u32) -> Color32 {
    let is_night = painter.ctx().theme() == egui::Theme::Dark;
    if is_night {
        (rgb(colour) * rgb(0x525c70)).lerp_to_gamma(rgb(0x101a28), 0.25)
    } else {
        rgb(colour)
    }
}

/// A landscape that is being painted, from back to front. Places in it are shares of its size.
pub(crate) struct Scenery<'a> {
    pub(crate) painter: &'a Painter,
    pub(crate) rect: Rect,
    pub(crate) chapter: usize,
    /// The chapter's own.
    pub(crate) ornament: Sprite,
}

impl Scenery<'_> {
    pub(crate) fn at(&self, x: f32, y: f32) -> Pos2 {
        self.rect.lerp_inside(vec2(x, y))
    }

    /// The one of `choices` that belongs to the chapter.
    pub(crate) fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.chapter % choices.len()]
    }

    /// A number from 0 to 1 that differs by chapter.
    pub(crate) fn chance(&self, index: usize, salt: usize) -> f32 {
        scatter(index + 977 * self.chapter, salt)
    }

    pub(crate) fn colour(&self, colour: u32) -> Color32 {
        daylight(self.painter, colour)
    }

    /// The size of a thing in the foreground.
    pub(crate) fn unit(&self) -> f32 {
        (self.rect.size().min_elem() * 0.16).max(1.0)
    }

    /// Fills all that lies under a line, whose height `edge` gives, and fades downwards.
    pub(crate) fn fill_under(&self, [top, bottom]: [u32; 2], edge: impl Fn(f32) -> f32) {
        const COLUMNS: u32 = 96;
        let across = (0..=COLUMNS).map(|column| column as f32 / COLUMNS as f32);
        let line: Vec<Pos2> = across.map(|x| self.at(x, edge(x))).collect();
        let (top, bottom, mut mesh) = (self.colour(top), self.colour(bottom), Mesh::default());
        for point in &line {
            mesh.colored_vertex(*point, top);
            mesh.colored_vertex(pos2(point.x, self.rect.bottom()), bottom);
        }
        (0..2 * COLUMNS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
        self.painter.add(mesh);
        // A mesh has jagged edges, which a line of its colour hides.
        self.painter.line(line, (1.5, top));
    }

    /// Fills the whole with a sky, which has stars at night.
    pub(crate) fn sky(&self, colours: [u32; 2]) {
        self.fill_under(colours, |_| 0.0);
        for star in (0..40).filter(|_| self.painter.ctx().theme() == egui::Theme::Dark) {
            let at = self.at(self.chance(star, 20), 0.5 * self.chance(star, 21));
            self.painter.circle_filled(
                at,
                0.6 + self.chance(star, 22),
                Color32::from_white_alpha(110),
            );
        }
    }

    /// Rolling ground about the height `level`. Each `layer` has a shape of its own.
    pub(crate) fn hills(&self, layer: usize, level: f32, swell: f32, colours: [u32; 2]) {
        let waves = self.rect.aspect_ratio().min(2.0) * (0.6 + 0.5 * self.chance(layer, 0));
        let wave = |x: f32, salt| (TAU * (x * waves + self.chance(layer, salt))).sin();
        self.fill_under(colours, |x| level - swell * (wave(x, 1) + 0.35 * wave(2.3 * x, 2)));
    }

    /// The sun, or at night the moon.
    pub(crate) fn sun(&self, x: f32, y: f32, colour: u32) {
        let is_night = self.painter.ctx().theme() == egui::Theme::Dark;
        let (centre, colour) = (self.at(x, y), rgb(if is_night { 0xd9dcc8 } else { colour }));
        self.painter.circle_filled(centre, self.unit() * 0.56, colour.gamma_multiply(0.2));
        self.painter.circle_filled(centre, self.unit() * 0.4, colour);
    }

    /// Stands a sprite of `size` units on a point.
    pub(crate) fn stand(&self, sprite: Sprite, x: f32, y: f32, size: f32) {
        stand(self.painter, sprite, self.at(x, y), size * self.unit(), self.tint());
    }

    fn tint(&self) -> Color32 {
        if self.painter.ctx().theme() == egui::Theme::Dark { rgb(0x8792a8) } else { Color32::WHITE }
    }
}

/// The square of `size` that stands on `foot`.
pub(crate) fn standing_on(foot: Pos2, size: f32) -> Rect {
    Align2::CENTER_BOTTOM.anchor_size(foot + vec2(0.0, 0.04 * size), Vec2::splat(size))
}

pub(crate) fn shadow(painter: &Painter, foot: Pos2, size: f32) {
    painter.add(Shape::ellipse_filled(
        foot,
        vec2(0.38, 0.08) * size,
        Color32::from_black_alpha(36),
    ));
}

pub(crate) fn stand(painter: &Painter, sprite: Sprite, foot: Pos2, size: f32, tint: Color32) {
    shadow(painter, foot, size);
    sprite.paint(painter, standing_on(foot, size), tint);
}

/// A patch of floor in perspective. Places on it run from 0 to 1, left to right and back to front.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) painter: &'a Painter,
    /// Clockwise from the back left.
    pub(crate) corners: [Pos2; 4],
}

impl Ground<'_> {
    pub(crate) fn at(&self, x: f32, y: f32) -> Pos2 {
        let [back_left, back_right, front_right, front_left] = self.corners;
        back_left.lerp(back_right, x).lerp(front_left.lerp(front_right, x), y)
    }

    /// The part of it between two places.
    pub(crate) fn part(&self, [left, back]: [f32; 2], [right, front]: [f32; 2]) -> Self {
        let corners = [(left, back), (right, back), (right, front), (left, front)];
        Self { corners: corners.map(|(x, y)| self.at(x, y)), ..*self }
    }

    pub(crate) fn fill(&self, colour: u32) {
        // The box is lit at night, so its floor is only a little dimmer.
        let colour = rgb(colour).lerp_to_gamma(daylight(self.painter, colour), 0.55);
        self.painter.add(Shape::convex_polygon(self.corners.to_vec(), colour, Stroke::NONE));
    }

    /// Fills it with squares of two colours.
    pub(crate) fn chequer(&self, (columns, rows): (u8, u8), colours: [u32; 2]) {
        self.fill(colours[0]);
        let corner =
            |x: u8, y: u8| [f32::from(x) / f32::from(columns), f32::from(y) / f32::from(rows)];
        for (x, y) in (0..rows).flat_map(|y| (y % 2..columns).step_by(2).map(move |x| (x, y))) {
            self.part(corner(x, y), corner(x + 1, y + 1)).fill(colours[1]);
        }
    }

    /// The size of an ornament at the depth `y`.
    pub(crate) fn unit(&self, y: f32) -> f32 {
        let depth = self.corners[3].y - self.corners[0].y;
        (self.at(0.0, y).distance(self.at(1.0, y)) / 5.2).min(depth * (0.44 + 0.08 * y))
    }

    pub(crate) fn stand(&self, sprite: Sprite, x: f32, y: f32, size: f32, tint: Color32) {
        stand(self.painter, sprite, self.at(x, y), size * self.unit(y), tint);
    }
}
