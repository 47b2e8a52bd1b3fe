//! Where the heap, the tray and the powers lie on the meadow.

use egui::{Align2, Rect, Vec2, pos2, vec2};
use glassbox_core::triples::Board;

use super::paint::Heap;

const MARGIN: f32 = 8.0;
const TOP_BAR: f32 = 32.0;
const POWERS_HEIGHT: f32 = 42.0;
const LARGEST_TILE: f32 = 84.0;

/// Where a tile is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Heap,
    Tray(usize),
    Aside(usize),
    Gone,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) top_bar: Rect,
    /// What shows of the heap.
    pub(super) window: Rect,
    pub(super) tray: Rect,
    /// Just above the tray. It has no height on a level with no orders.
    pub(super) orders: Rect,
    pub(super) powers: Rect,
    pub(super) heap: Heap,
    slot: f32,
    /// The first slot of the set-aside row.
    aside: Rect,
}

impl Layout {
    /// `frame` is `meadow` as zoomed and panned. With no `has_buttons` the heap takes their room.
    pub(super) fn new(
        meadow: Rect,
        frame: Rect,
        extent: Rect,
        board: &Board,
        has_buttons: bool,
    ) -> Self {
        let slots = board.tray;
        let inner = meadow.shrink(MARGIN);
        let slot = (inner.width() / (f32::from(slots) + 0.4))
            .min(inner.height() * if has_buttons { 0.1 } else { 0.14 })
            .clamp(8.0, 64.0);
        let height = if has_buttons { POWERS_HEIGHT } else { 0.0 };
        let powers = Align2::CENTER_BOTTOM
            .align_size_within_rect(vec2(inner.width().min(480.0), height), inner);
        let size = vec2(slot * (f32::from(slots) + 0.36), slot * 1.3);
        let tray = Align2::CENTER_BOTTOM.anchor_size(powers.center_top() - vec2(0.0, 8.0), size);
        // Tiles that are set aside lie beside the tray, or else where their spent power's button was.
        let is_wide = tray.left() - inner.left() >= (slot * 3.3).max(150.0);
        let aside = if is_wide || !has_buttons {
            Rect::from_min_size(
                pos2(tray.left() - slot * 3.25, tray.center().y - slot / 2.0),
                Vec2::splat(slot),
            )
        } else {
            Rect::from_min_size(powers.min, Vec2::splat(POWERS_HEIGHT.min(powers.width() / 9.5)))
        };
        let top_bar = inner.with_max_y(inner.top() + TOP_BAR);
        // The heap keeps clear of the bar: between its two ends if there is room, or else below it.
        let room = match (has_buttons, is_wide) {
            (false, _) => inner,
            (true, true) => inner.shrink2(vec2(150.0, 0.0)),
            (true, false) => inner.with_min_y(top_bar.bottom() + 2.0),
        };
        let orders = match board.orders.len() {
            0 => tray.with_max_y(tray.top()),
            count => {
                let width =
                    (slot * 0.8 * (1.3 + 1.1 * count as f32)).max(tray.width()).min(inner.width());
                Align2::CENTER_BOTTOM
                    .anchor_size(tray.center_top() - vec2(0.0, 5.0), vec2(width, slot * 0.8))
            }
        };
        let window = room.with_max_y(orders.top() - 8.0);
        let zoom = frame.width() / meadow.width().max(1.0);
        let zoomed = Rect::from_center_size(
            window.center() + (frame.center() - meadow.center()),
            window.size().max(Vec2::ZERO) * zoom,
        );
        Self {
            top_bar,
            window,
            tray,
            orders,
            powers,
            heap: Heap::fit(zoomed, extent, LARGEST_TILE),
            slot,
            aside,
        }
    }

    pub(super) fn tray_slot(&self, slot: usize) -> Rect {
        slot_after(
            Rect::from_min_size(
                self.tray.min + vec2(0.18, 0.15) * self.slot,
                Vec2::splat(self.slot),
            ),
            slot,
        )
    }

    pub(super) fn aside_slot(&self, slot: usize) -> Rect {
        slot_after(self.aside, slot)
    }
}

fn slot_after(first: Rect, slots: usize) -> Rect {
    first.translate(vec2(first.width() * slots as f32, 0.0)).shrink(first.width() * 0.015)
}
