//! Where the heap, the tray and the powers lie on the meadow.

use egui::{Rect, Vec2, pos2, vec2};

use super::paint::Heap;

const MARGIN: f32 = 10.0;
const TOP_BAR: f32 = 40.0;
const POWERS_HEIGHT: f32 = 36.0;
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
    pub(super) meadow: Rect,
    pub(super) top_bar: Rect,
    /// What shows of the heap.
    pub(super) window: Rect,
    pub(super) tray: Rect,
    pub(super) powers: Rect,
    pub(super) heap: Heap,
    slot: f32,
    first_aside: egui::Pos2,
}

impl Layout {
    /// `frame` is `meadow` as zoomed and panned.
    pub(super) fn new(meadow: Rect, frame: Rect, extent: Rect, slots: usize) -> Self {
        let inner = meadow.shrink(MARGIN);
        let slot =
            (inner.width() / (slots as f32 + 0.4)).min(inner.height() * 0.115).clamp(8.0, 64.0);
        let powers = Rect::from_center_size(
            inner.center_bottom() - vec2(0.0, POWERS_HEIGHT / 2.0),
            vec2(inner.width().min(460.0), POWERS_HEIGHT),
        );
        let size = vec2(slot * (slots as f32 + 0.36), slot * 1.3);
        let tray =
            Rect::from_center_size(pos2(inner.center().x, powers.top() - 8.0 - size.y / 2.0), size);
        // Where there is room, tiles that are set aside lie beside the tray and the heap reaches the top.
        let is_wide = tray.left() - inner.left() >= slot * 3.3;
        let first_aside = if is_wide {
            pos2(tray.left() - slot * 3.25, tray.center().y - slot / 2.0)
        } else {
            pos2(tray.left() + slot * 0.18, tray.top() - slot - 4.0)
        };
        let top_bar = inner.with_max_y(inner.top() + TOP_BAR - 8.0);
        let window = if is_wide {
            Rect::from_min_max(
                inner.min + vec2(150.0, 0.0),
                pos2(inner.right() - 150.0, tray.top() - 8.0),
            )
        } else {
            Rect::from_min_max(
                inner.min + vec2(0.0, TOP_BAR),
                pos2(inner.right(), first_aside.y - 4.0),
            )
        };
        let zoom = frame.width() / meadow.width().max(1.0);
        let zoomed = Rect::from_center_size(
            window.center() + (frame.center() - meadow.center()),
            window.size().max(Vec2::ZERO) * zoom,
        );
        Self {
            meadow,
            top_bar,
            window,
            tray,
            powers,
            heap: Heap::fit(zoomed, extent, LARGEST_TILE),
            slot,
            first_aside,
        }
    }

    pub(super) fn tray_slot(&self, slot: usize) -> Rect {
        self.slot_from(self.tray.min + vec2(0.18, 0.15) * self.slot, slot)
    }

    pub(super) fn aside_slot(&self, slot: usize) -> Rect {
        self.slot_from(self.first_aside, slot)
    }

    fn slot_from(&self, first: egui::Pos2, slot: usize) -> Rect {
        Rect::from_min_size(first + vec2(self.slot * slot as f32, 0.0), Vec2::splat(self.slot))
            .shrink(self.slot * 0.015)
    }
}
