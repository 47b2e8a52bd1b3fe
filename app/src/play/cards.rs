//! What the Play tab's pages are built from: columns of cards, headings and small pictures.

use egui::{
    Align2, Color32, CornerRadius, Painter, Pos2, Rect, Response, ScrollArea, Stroke, StrokeKind,
    Ui, Vec2, pos2, vec2,
};
use jiff::civil::Date;

use super::daily::DailyState;
use crate::game_ui::{GameEntry, Mode};
use crate::games::GAMES;
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{Palette, bold, regular, rgb};
use crate::ui::widgets::{self, TextLine};

pub(super) const GAP: f32 = 12.0;
const RADIUS: u8 = 14;
/// A page narrower than this stacks what a wider one puts side by side.
pub(super) const WIDE: f32 = 700.0;

/// A page that scrolls, filled from the top down.
pub(super) struct Sheet {
    /// The top left of the room that is left.
    pub(super) next: Pos2,
    pub(super) width: f32,
}

impl Sheet {
    pub(super) fn show<R>(
        ui: &mut Ui,
        name: &str,
        area: Rect,
        contents: impl FnOnce(&mut Ui, &mut Self) -> R,
    ) -> R {
        const WIDEST: f32 = 1700.0;
        // The margin leaves room for focus rings and the scroll bar.
        widgets::within(
            ui,
            name,
            area.expand2(vec2(6.0, 0.0)).with_max_x(area.right() + 10.0),
            widgets::column(),
            |ui| {
                let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    let top = ui.cursor().min;
                    let width = (ui.available_width() - 16.0).clamp(1.0, WIDEST);
                    let mut sheet = Self { next: top + vec2(6.0, 4.0), width };
                    let result = contents(ui, &mut sheet);
                    ui.allocate_space(vec2(width, sheet.next.y - top.y));
                    result
                });
                scrolled.inner
            },
        )
    }

    pub(super) fn is_wide(&self) -> bool {
        self.width >= WIDE
    }

    /// Takes a strip of the whole width.
    pub(super) fn row(&mut self, height: f32) -> Rect {
        let rect = Rect::from_min_size(self.next, vec2(self.width, height));
        self.next.y += height + GAP;
        rect
    }

    /// Takes room for `items` cards, `count` to a row, each as high as `height` makes of its width.
    pub(super) fn columns(
        &mut self,
        items: usize,
        count: usize,
        height: impl Fn(f32) -> f32,
    ) -> Columns {
        let count = count.max(1);
        let each = ((self.width + GAP) / count as f32 - GAP).max(1.0);
        let columns = Columns { items, count, size: vec2(each, height(each)), origin: self.next };
        self.next.y += items.div_ceil(count) as f32 * (columns.size.y + GAP);
        columns
    }

    /// How many cards at least `least` wide fit in a row.
    pub(super) fn fitting(&self, least: f32) -> usize {
        ((self.width + GAP) / (least + GAP)) as usize
    }

    /// A heading, with a note at the far end of its line.
    pub(super) fn heading(&mut self, ui: &Ui, title: &str, note: impl FnOnce() -> String) {
        self.lazy_heading(ui, || title, note);
    }

    /// As [`Self::heading`]. A heading that is out of view is not asked for its title.
    pub(super) fn lazy_heading<'a>(
        &mut self,
        ui: &Ui,
        title: impl FnOnce() -> &'a str,
        note: impl FnOnce() -> String,
    ) {
        let palette = Palette::of(ui.ctx());
        let rect = self.row(28.0).translate(vec2(0.0, 4.0));
        if ui.is_rect_visible(rect) {
            let note = TextLine::new(&note(), regular(13.5), palette.muted, rect.width() / 2.0)
                .paint(ui.painter(), rect.right_bottom(), Align2::RIGHT_BOTTOM);
            TextLine::new(title(), bold(17.0), palette.text, rect.width() - note.width() - GAP)
                .show(ui, rect.left_bottom(), Align2::LEFT_BOTTOM);
        }
    }
}

/// Equal cards in rows.
pub(super) struct Columns {
    items: usize,
    count: usize,
    size: Vec2,
    origin: Pos2,
}

impl Columns {
    pub(super) fn rect(&self, index: usize) -> Rect {
        let place = vec2((index % self.count) as f32, (index / self.count) as f32);
        Rect::from_min_size(self.origin + place * (self.size + Vec2::splat(GAP)), self.size)
    }

    /// The items in `clip` and a row or so beyond it each way, so that Tab can reach the next.
    pub(super) fn near(&self, clip: Rect) -> std::ops::Range<usize> {
        let pitch = self.size.y + GAP;
        let clip = clip.expand(1.5 * pitch);
        let row = |y: f32| (y - self.origin.y) / pitch;
        let end = (row(clip.bottom()).ceil() as usize * self.count).min(self.items);
        (row(clip.top()) as usize * self.count).min(end)..end
    }
}

/// A card that can be clicked. `is_marked` lights its edge, as the pointer does.
pub(super) fn button(ui: &Ui, rect: Rect, id: egui::Id, name: String, is_marked: bool) -> Response {
    let palette = Palette::of(ui.ctx());
    let response = widgets::clickable(ui, rect, id, || name.clone());
    let is_lit = is_marked || response.hovered();
    let edge =
        if is_lit { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
    ui.painter().rect(rect, RADIUS, palette.card, edge, StrokeKind::Outside);
    widgets::focus_ring(ui, &response, RADIUS.into(), palette.text);
    response
}

/// The card of a mode that stands as `state` says.
pub(super) fn mode_button(ui: &Ui, rect: Rect, mode: &Mode, state: &str) -> Response {
    button(ui, rect, ui.scope_id().with(mode.name), format!("{}, {state}", mode.title()), false)
}

/// The game's own colour, soft enough to lie behind a picture.
pub(super) fn tint(context: &egui::Context, game: Option<&GameEntry>) -> Color32 {
    const HUES: [u32; 5] = [0x6cc04a, 0x4c9be8, 0xe0a23e, 0xf0707a, 0xa884e0];
    let place = GAMES.iter().position(|other| game.is_some_and(|game| game.name == other.name));
    let hue = rgb(HUES[place.unwrap_or(HUES.len() - 1) % HUES.len()]);
    let strength = if context.theme() == egui::Theme::Dark { 0.13 } else { 0.26 };
    Palette::of(context).card.lerp_to_gamma(hue, strength)
}

/// Fills the top `height` of a card, and gives that band and the room for words under it.
pub(super) fn band(painter: &Painter, card: Rect, height: f32, fill: Color32) -> (Rect, Rect) {
    let (band, words) = card.split_top_bottom_at_y(card.top() + height);
    painter.rect_filled(band, CornerRadius { nw: RADIUS, ne: RADIUS, sw: 0, se: 0 }, fill);
    (band, words.shrink2(vec2(12.0, 9.0)))
}

/// Paints a sprite on a tile at the left of a card, and gives the room for words beside it.
pub(super) fn icon(painter: &Painter, card: Rect, sprite: Sprite, fill: Color32) -> Rect {
    let tile = Rect::from_min_size(card.min, Vec2::splat(card.height())).shrink(8.0);
    painter.rect_filled(tile, 9.0, fill);
    sprite.paint(painter, tile.shrink(6.0), Color32::WHITE);
    card.shrink2(vec2(6.0, 11.0)).with_min_x(tile.right() + 9.0)
}

/// A bold line at the top of `rect`.
pub(super) fn title(painter: &Painter, rect: Rect, text: &str, size: f32) {
    let colour = Palette::of(painter.ctx()).text;
    TextLine::new(text, bold(size), colour, rect.width()).paint(
        painter,
        rect.min,
        Align2::LEFT_TOP,
    );
}

/// A quiet line at the foot of `rect`.
pub(super) fn footnote(painter: &Painter, rect: Rect, text: &str) {
    let colour = Palette::of(painter.ctx()).muted;
    TextLine::new(text, regular(12.5), colour, rect.width()).paint(
        painter,
        rect.left_bottom(),
        Align2::LEFT_BOTTOM,
    );
}

/// How a daily puzzle stands, at the foot of `rect`.
pub(super) fn daily_footnote(
    painter: &Painter,
    rect: Rect,
    state: DailyState,
    services: &Services,
) {
    if let DailyState::Solved(result) = state {
        let centre = rect.left_bottom() + vec2(22.0, -8.0);
        widgets::stars(painter, centre, 14.0, result.record.stars.into());
        let record = super::daily::describe_record(result.record, services);
        // A small card has room for the stars alone.
        if rect.width() >= 130.0 {
            footnote(painter, rect.with_min_x(rect.left() + 52.0), &record);
        }
    } else {
        footnote(painter, rect, &state.describe(services));
    }
}

/// A leaf of a tear-off calendar, `size` high.
pub(super) fn leaf(painter: &Painter, centre: Pos2, size: f32, day: Date) {
    let rect = Rect::from_center_size(centre, vec2(size * 0.92, size));
    let radius = (size * 0.16) as u8;
    painter.rect_filled(rect.translate(vec2(0.0, 2.0)), radius, Color32::from_black_alpha(40));
    painter.rect_filled(rect, radius, Color32::WHITE);
    let head = rect.with_max_y(rect.top() + size * 0.27);
    painter.rect_filled(head, CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 }, rgb(0xe5533d));
    let middle = pos2(centre.x, (head.bottom() + rect.bottom()) / 2.0);
    painter.text(
        middle,
        Align2::CENTER_CENTER,
        day.day(),
        bold((size * 0.48).round()),
        rgb(0x24303a),
    );
}
