//! The drawing tools, and the cells that each of them covers.

use egui::{Key, KeyboardShortcut};
use glassbox_core::design::Symmetry;
use glassbox_core::{Cell, Side};

use super::cell_grid::{CellContent, CellGrid, cells};
use crate::ui::widgets::key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Brush,
    Erase,
    Line,
    Rectangle,
    Fill,
    Pick,
    Select,
    /// Keeps cells from the search for variants. It draws nothing, so it is not in the bar.
    Lock,
}

impl Tool {
    pub(crate) const ALL: [Self; 7] = [
        Self::Brush,
        Self::Erase,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Pick,
        Self::Select,
    ];

    pub(crate) fn shortcut(self) -> KeyboardShortcut {
        key([Key::B, Key::E, Key::L, Key::R, Key::F, Key::I, Key::S, Key::K][self as usize])
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Brush => tr!("tool-brush"),
            Self::Erase => tr!("tool-erase"),
            Self::Line => tr!("tool-line"),
            Self::Rectangle => tr!("tool-rectangle"),
            Self::Fill => tr!("tool-fill"),
            Self::Pick => tr!("tool-pick"),
            Self::Select => tr!("tool-select"),
            Self::Lock => tr!("tool-lock"),
        }
    }

    /// Whether only the two ends of a drag matter.
    pub(crate) fn spans(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Select | Self::Lock)
    }
}

/// How each stroke is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    pub(crate) fn next(self) -> Self {
        [Self::LeftRight, Self::TopBottom, Self::Both, Self::Off][self as usize]
    }

    pub(crate) fn label(self) -> String {
        format!("{}{}", tr!("mirror"), ["", " ↔", " ↕", " ↔↕"][self as usize])
    }

    /// What leads to each further copy of a stroke. Each undoes itself.
    pub(crate) fn copies(self) -> &'static [Symmetry] {
        match self {
            Self::Off => &[],
            Self::LeftRight => &[Symmetry::LEFT_RIGHT],
            Self::TopBottom => &[Symmetry::TOP_BOTTOM],
            Self::Both => &[Symmetry::LEFT_RIGHT, Symmetry::TOP_BOTTOM, Symmetry::HALF_TURN],
        }
    }
}

/// The choices that stay the same from game to game.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ToolChoice {
    pub(crate) tool: Tool,
    pub(crate) mirror: Mirror,
}

/// What one gesture draws.
pub(crate) struct Stroke {
    /// Never empty. The first is where the gesture began.
    pub(crate) cells: Vec<Cell>,
    /// Whether the cells are a region, and not a path in which each touches the last.
    pub(crate) is_area: bool,
    /// The side of the first cell that the gesture began nearest to.
    pub(crate) side: Side,
    pub(crate) brush: usize,
    /// Whether it began on what this brush draws.
    pub(crate) on_own_brush: bool,
}

impl Stroke {
    /// A click on what the brush draws, which some games take as rubbing it out.
    pub(crate) fn is_second_click(&self) -> bool {
        self.on_own_brush && self.cells.len() == 1
    }
}

/// The cells after `from`, up to and including `to`, each touching the last at a side or a corner.
pub(crate) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let between = move |start: usize, end: usize, step: usize| {
        (start * (steps - step) + end * step + steps / 2) / steps
    };
    (1..=steps).map(move |step| Cell::new(between(from.x, to.x, step), between(from.y, to.y, step)))
}

/// The rectangle with these corners, starting at `from`.
pub(crate) fn rectangle(from: Cell, to: Cell) -> Vec<Cell> {
    let towards =
        |start: usize, end: usize, by: usize| if end < start { start - by } else { start + by };
    cells((from.x.abs_diff(to.x) + 1, from.y.abs_diff(to.y) + 1))
        .map(|by| Cell::new(towards(from.x, to.x, by.x), towards(from.y, to.y, by.y)))
        .collect()
}

/// `start` and every cell that is joined to it by cells that `belong`.
pub(crate) fn region<P: CellContent>(
    cell_grid: &CellGrid<P>,
    start: Cell,
    belongs: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let (width, height) = cell_grid.size();
    let mut seen = vec![false; width * height];
    let mut is_new = |cell: Cell| !std::mem::replace(&mut seen[cell.y * width + cell.x], true);
    let mut found: Vec<Cell> = Some(start)
        .filter(|&cell| cell_grid.get(cell).is_some() && is_new(cell))
        .into_iter()
        .collect();
    let mut done = 0;
    while let Some(&cell) = found.get(done) {
        let around = Side::ALL.into_iter().filter_map(|side| cell_grid.neighbour(cell, side));
        found.extend(around.filter(|&next| is_new(next) && belongs(next)));
        done += 1;
    }
    found
}
