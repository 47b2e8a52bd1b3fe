//! Line drawings for print. They use only black and white, so a copier loses nothing.

use super::{Method, Phrase, Settings, View, column_name};
use crate::Side;

/// A cell's side, in the drawing's units.
pub(crate) const CELL: f32 = 40.0;

pub type Xy = (f32, f32);

/// What a pupil is given to start from.
pub(crate) struct Given<'a> {
    pub(crate) view: View,
    /// The parts that the first step points at.
    pub(crate) marked: Vec<usize>,
    pub(crate) method: &'a Method,
    pub(crate) settings: &'a Settings,
}

/// A board on paper.
#[derive(Default)]
pub struct Printout {
    pub board: Diagram,
    /// A blank that pupils copy positions into, where they need to.
    pub rough_work: Option<Diagram>,
    /// What the picture alone does not say.
    pub notes: Vec<Phrase>,
}

/// `class` names a style: `thin`, `white`, `black`, `channel`, `fence`, `road` or `blank`.
pub enum Element {
    Line { from: Xy, to: Xy, class: &'static str },
    Circle { centre: Xy, radius: f32, class: &'static str },
    Rectangle { centre: Xy, size: Xy, class: &'static str },
    Triangle { centre: Xy, radius: f32 },
    Text { centre: Xy, size: f32, text: String, is_white: bool },
}

impl Element {
    /// The width of the black line around it, and whether it is filled with black and not white.
    pub fn style(&self) -> (f32, bool) {
        let class = match *self {
            Self::Line { class, .. }
            | Self::Circle { class, .. }
            | Self::Rectangle { class, .. } => class,
            Self::Triangle { .. } => "white",
            Self::Text { is_white, .. } => return (0.0, !is_white),
        };
        let widths = [
            ("thin", 0.7),
            ("black", 1.0),
            ("white", 1.5),
            ("road", 3.0),
            ("channel", 4.0),
            ("fence", 5.0),
        ];
        (
            widths.iter().find(|width| width.0 == class).map_or(0.0, |width| width.1),
            class == "black",
        )
    }
}

#[derive(Default)]
pub struct Diagram {
    pub elements: Vec<Element>,
    /// The top left and the bottom right.
    pub corners: (Xy, Xy),
}

impl Diagram {
    pub(crate) fn line(&mut self, from: Xy, to: Xy, class: &'static str) {
        self.elements.push(Element::Line { from, to, class });
    }

    pub(crate) fn circle(&mut self, centre: Xy, radius: f32, class: &'static str) {
        self.elements.push(Element::Circle { centre, radius, class });
    }

    pub(crate) fn rectangle(&mut self, centre: Xy, size: Xy, class: &'static str) {
        self.elements.push(Element::Rectangle { centre, size, class });
    }

    pub(crate) fn triangle(&mut self, centre: Xy, radius: f32) {
        self.elements.push(Element::Triangle { centre, radius });
    }

    pub(crate) fn text(&mut self, centre: Xy, size: f32, text: &str) {
        self.elements.push(Element::Text { centre, size, text: text.to_owned(), is_white: false });
    }

    pub(crate) fn finish(self, top_left: Xy, bottom_right: Xy) -> Self {
        Self { corners: (top_left, bottom_right), ..self }
    }

    pub(crate) fn cells(&mut self, (width, height): (usize, usize)) {
        for part in 0..width * height {
            self.rectangle(centre(part, width), (CELL, CELL), "thin");
        }
    }

    /// Names the columns and rows, `gap` away from the grid, and closes the picture.
    pub(crate) fn finish_grid(
        mut self,
        (width, height): (usize, usize),
        gap: f32,
        row_number: impl Fn(usize) -> usize,
    ) -> Self {
        // The letters keep their size on paper, however many cells the picture has.
        let size = (2.2 * width.max(height) as f32).max(10.0);
        let away = -gap - 0.8 * size;
        for x in 0..width {
            self.text(((x as f32 + 0.5) * CELL, away), size, &column_name(x));
        }
        for y in 0..height {
            self.text((away, (y as f32 + 0.5) * CELL), size, &row_number(y).to_string());
        }
        let far = |cells: usize| cells as f32 * CELL + gap + 2.0;
        self.finish((away - size, away - size), (far(width), far(height)))
    }
}

pub(crate) fn centre(part: usize, width: usize) -> Xy {
    (((part % width) as f32 + 0.5) * CELL, ((part / width) as f32 + 0.5) * CELL)
}

pub(crate) fn towards((x, y): Xy, side: Side, distance: f32) -> Xy {
    let (dx, dy) = side.step();
    (x + dx as f32 * distance, y + dy as f32 * distance)
}

/// A line of `length` across the direction of `side`.
pub(crate) fn across(middle: Xy, side: Side, length: f32) -> [Xy; 2] {
    let along = Side::ALL[(side as usize + 1) % 4];
    [towards(middle, along, length / 2.0), towards(middle, along, -length / 2.0)]
}
