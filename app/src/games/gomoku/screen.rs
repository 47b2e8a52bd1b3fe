//! What Gomoku's own screens share: their layout, their board and a few controls.

use egui::{Rect, RichText, ScrollArea, Ui, vec2};
use glassbox_core::Cell;
use glassbox_core::gomoku::{Gomoku, Point};

use super::paint;
use crate::ui::board_view::{self, Gesture, Gestures, Grid};
use crate::ui::theme::{Palette, bold};
use crate::ui::widgets::{self, Button};

const FOOTER_HEIGHT: f32 = 38.0;
const GAP: f32 = 10.0;
/// From this width on, the card stands beside the board.
const WIDE: f32 = 640.0;
pub(crate) const SMALL_BUTTON: f32 = 30.0;

pub(crate) struct ScreenLayout {
    pub(crate) board: Rect,
    pub(crate) card: Rect,
    pub(crate) footer: Rect,
    pub(crate) is_wide: bool,
}

impl ScreenLayout {
    /// Under the board, the card gets at least `card_height`.
    pub(crate) fn new(area: Rect, card_height: f32) -> Self {
        let (upper, footer) = split_footer(area);
        let is_wide = area.width() >= WIDE;
        let (board, card) = if is_wide {
            let edge = upper.right() - (upper.width() * 0.42).min(336.0);
            (upper.with_max_x(edge - GAP), upper.with_min_x(edge))
        } else {
            let edge =
                upper.top() + (upper.height() - card_height - GAP).min(upper.width()).max(0.0);
            (upper.with_max_y(edge), upper.with_min_y(edge + GAP))
        };
        Self { board, card, footer, is_wide }
    }

    /// The layout of a game, whose card leaves some of the scenery in view.
    pub(crate) fn over_scenery(area: Rect, card_height: f32) -> Self {
        let mut layout = Self::new(area, card_height);
        if layout.is_wide {
            let card = layout.card.shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, 6.0));
            layout.card = card.with_max_y(
                (card.top() + (0.72 * card.height()).max(430.0)).min(card.bottom() - 12.0),
            );
            layout.board = layout.board.shrink(8.0);
        }
        layout
    }

    /// Paints the card and lays `contents` out in it. They scroll if there is too little room.
    pub(crate) fn card<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        widgets::paint_card(ui, self.card);
        let inner = self.card.shrink(if self.is_wide { 11.0 } else { 6.0 });
        widgets::within(ui, "card", inner, widgets::column(), |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            // The margin leaves room for focus rings, which the scroll area would clip.
            let framed = |ui: &mut Ui| egui::Frame::new().inner_margin(3).show(ui, contents).inner;
            ScrollArea::vertical().auto_shrink(false).show(ui, framed).inner
        })
    }

    /// The height that is left in the card.
    pub(crate) fn room_below(&self, ui: &Ui) -> f32 {
        self.card.bottom() - 16.0 - ui.cursor().top()
    }
}

/// The room above the row of buttons, and that row.
pub(crate) fn split_footer(area: Rect) -> (Rect, Rect) {
    let top = area.bottom() - FOOTER_HEIGHT;
    (area.with_max_y(top - GAP), area.with_min_y(top))
}

/// Lays out `count` buttons in `footer`. `buttons` is told the width that each must keep to, if any.
pub(crate) fn footer<R>(
    ui: &mut Ui,
    footer: Rect,
    count: u8,
    buttons: impl FnOnce(&mut Ui, Option<f32>) -> R,
) -> R {
    let share = (footer.width() + 6.0) / f32::from(count) - 6.0;
    widgets::within(ui, "footer", footer, widgets::row(), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        buttons(ui, (footer.width() < WIDE).then_some(share))
    })
}

/// A row of buttons that share the width, and the value of the one that was clicked.
pub(crate) fn button_row<T>(ui: &mut Ui, buttons: Vec<(Button, T)>) -> Option<T> {
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / buttons.len().max(1) as f32 - gap;
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (button, value) in buttons {
            if ui.add(button.width(width).height(SMALL_BUTTON)).clicked() {
                chosen = Some(value);
            }
        }
    });
    chosen
}

/// Choices in rows of `per_row`, of which `chosen` is one. Returns whether it changed.
pub(crate) fn choices<T: PartialEq + Clone>(
    ui: &mut Ui,
    chosen: &mut T,
    options: &[(T, String)],
    per_row: usize,
) -> bool {
    let before = chosen.clone();
    for row in options.chunks(per_row) {
        let buttons =
            row.iter().map(|(value, text)| (Button::new(text).chosen(*value == before), value));
        if let Some(value) = button_row(ui, buttons.collect()) {
            chosen.clone_from(value);
            ui.ctx().request_repaint();
        }
    }
    *chosen != before
}

/// How sure a statement is, which decides how it looks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Proven,
    Warning,
}

/// A sentence on a coloured ground, which screen readers say when it changes.
pub(crate) fn statement(ui: &mut Ui, tone: Tone, text: &str) {
    let palette = Palette::of(ui.ctx());
    let (fill, text) = match tone {
        Tone::Plain => (palette.page, RichText::new(text).size(13.5)),
        Tone::Proven => {
            (palette.accent, RichText::new(text).font(bold(13.5)).color(palette.on_accent))
        }
        Tone::Warning => {
            (palette.warning_tint, RichText::new(text).size(13.5).color(palette.warning))
        }
    };
    let frame = egui::Frame::new()
        .fill(fill)
        .corner_radius(10)
        .inner_margin(egui::Margin::symmetric(10, 7));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::announce(&ui.label(text));
    });
}

/// The mouse and the keyboard on a board.
#[derive(Default)]
pub(crate) struct BoardInput {
    gestures: Gestures,
    cursor: Option<Cell>,
}

/// What happened on the board in one frame.
pub(crate) struct BoardFrame {
    pub(crate) grid: Grid,
    /// The points that were clicked or chosen by key, in order.
    pub(crate) taps: Vec<Point>,
    /// The point under the mouse or the keyboard's cursor.
    pub(crate) aimed: Option<Point>,
    cursor: Option<Cell>,
}

impl BoardInput {
    pub(crate) fn read(
        &mut self,
        ui: &Ui,
        area: Rect,
        position: &Gomoku,
        forbidden: &[Point],
    ) -> BoardFrame {
        let size = position.size();
        let grid = paint::fit(area, size);
        let board = board_view::board(ui, area);
        self.gestures.hold_focus(&board);
        let events = ui.input(|input| input.events.clone());
        let mut gestures: Vec<_> =
            events.iter().filter_map(|event| self.gestures.read(ui, &board, event)).collect();
        gestures.extend(board_view::name_parts(ui, board.id, || {
            paint::parts(&grid, position, forbidden)
        }));
        let middle = Cell::new(grid.width / 2, grid.width / 2);
        let mut cursor =
            self.cursor.filter(|&cell| Point::at_cell(cell, size).is_some()).unwrap_or(middle);
        let mut taps = Vec::new();
        for gesture in gestures {
            match gesture {
                Gesture::Tap(at) => {
                    cursor = grid.cell_at(at).unwrap_or(cursor);
                    taps.extend(paint::point_at(&grid, at));
                }
                Gesture::Act => taps.extend(Point::at_cell(cursor, size)),
                Gesture::Arrow(side) => cursor = grid.step(cursor, side),
                _ => {}
            }
        }
        self.cursor = Some(cursor);
        let cursor = (self.gestures.by_keyboard && board.has_focus()).then_some(cursor);
        let aimed = match cursor {
            Some(cell) => Point::at_cell(cell, size),
            None => board.hover_pos().and_then(|at| paint::point_at(&grid, at)),
        };
        BoardFrame { grid, taps, aimed, cursor }
    }
}

impl BoardFrame {
    pub(crate) fn paint_cursor(&self, painter: &egui::Painter) {
        if let Some(cell) = self.cursor {
            paint::cursor(painter, &self.grid, cell);
        }
    }
}
