//! The page that lists a pack's levels, and a game's other ways to play.

use egui::{Align2, Rect, Response, ScrollArea, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::game_ui::Mode;
use crate::games;
use crate::tab::{PackEntry, level_title};
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, TextLine};

const GAP: f32 = 12.0;
const CARD_WIDTH: f32 = 118.0;
const MODE_SIZE: egui::Vec2 = vec2(170.0, 76.0);
const CAPTION_HEIGHT: f32 = 46.0;

pub(super) enum Pick {
    Level(usize),
    Mode(&'static Mode),
}

/// Equal columns, each at least `least` wide.
struct Columns {
    count: usize,
    size: egui::Vec2,
    origin: egui::Pos2,
}

impl Columns {
    fn new(
        origin: egui::Pos2,
        width: f32,
        least: f32,
        most: usize,
        height: impl Fn(f32) -> f32,
    ) -> Self {
        let count = (((width + GAP) / (least + GAP)) as usize).min(most).max(1);
        let each = ((width + GAP) / count as f32 - GAP).max(1.0);
        Self { count, size: vec2(each, height(each)), origin }
    }

    fn rect(&self, index: usize) -> Rect {
        let place = vec2((index % self.count) as f32, (index / self.count) as f32);
        Rect::from_min_size(self.origin + place * (self.size + vec2(GAP, GAP)), self.size)
    }

    /// The top of what comes after `items` items.
    fn below(&self, items: usize) -> f32 {
        self.rect(items.next_multiple_of(self.count)).top()
    }

    /// The items in `clip` and one row beyond it each way, so that Tab can reach the next.
    fn near(&self, clip: Rect, items: usize) -> std::ops::Range<usize> {
        let row = |y: f32| ((y - self.origin.y) / (self.size.y + GAP)) as usize;
        row(clip.top()).saturating_sub(1) * self.count
            ..((row(clip.bottom()) + 2) * self.count).min(items)
    }
}

pub(super) fn show(
    ui: &mut Ui,
    entry: &PackEntry,
    current: Option<usize>,
    takes_focus: bool,
    services: &Services,
) -> Option<Pick> {
    let scrolled = ScrollArea::vertical().id_salt(&entry.key).auto_shrink(false).show(ui, |ui| {
        let (origin, width) = (ui.cursor().min + vec2(4.0, 4.0), ui.available_width() - 16.0);
        let modes = entry.game.map_or(&[][..], |game| game.modes);
        let top = Columns::new(origin, width, MODE_SIZE.x, modes.len(), |_| MODE_SIZE.y);
        let mut pick = None;
        for (index, mode) in modes.iter().enumerate() {
            pick =
                pick.or(mode_card(ui, top.rect(index), mode).clicked().then_some(Pick::Mode(mode)));
        }
        let least = if width > 700.0 { CARD_WIDTH * 1.2 } else { CARD_WIDTH };
        let cards = Columns::new(
            pos2(origin.x, top.below(modes.len())),
            width,
            least,
            usize::MAX,
            |each| each + CAPTION_HEIGHT - 8.0,
        );
        let (progress, count) = (&services.storage.progress, entry.pack.levels.len());
        let first_locked = if services.settings.every_level_open {
            usize::MAX
        } else {
            entry.first_locked(progress)
        };
        let near = cards.near(ui.clip_rect(), count);
        // It keeps the focus only if it is there while it scrolls into view.
        let far = current.filter(|index| !near.contains(index) && *index < count);
        for index in near.chain(far) {
            let stars = entry.stars(index, progress);
            let card = LevelCard {
                entry,
                index,
                stars,
                current: current == Some(index),
                locked: index >= first_locked && stars == 0,
            };
            let response = card.show(ui, cards.rect(index));
            if takes_focus && card.current {
                response.request_focus();
                response.scroll_to_me(None);
            }
            pick = pick.or((response.clicked() && !card.locked).then_some(Pick::Level(index)));
        }
        ui.allocate_space(vec2(width, cards.below(count) - origin.y));
        pick
    });
    scrolled.inner
}

fn frame(ui: &Ui, response: &Response, fill: egui::Color32, lit: bool) {
    let palette = Palette::of(ui.ctx());
    let edge = if lit { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
    ui.painter().rect(response.rect, 14.0, fill, edge, StrokeKind::Inside);
    widgets::focus_ring(ui, response, 14.0, palette.text);
}

fn mode_card(ui: &Ui, rect: Rect, mode: &Mode) -> Response {
    let palette = Palette::of(ui.ctx());
    let response = widgets::clickable(ui, rect, ui.scope_id().with(mode.name), || mode.title());
    frame(ui, &response, palette.tint, response.hovered());
    let inner = rect.shrink2(vec2(14.0, 11.0));
    TextLine::new(&mode.title(), bold(15.0), palette.text, inner.width()).paint(
        ui.painter(),
        inner.min,
        Align2::LEFT_TOP,
    );
    let mut about =
        egui::text::LayoutJob::simple(mode.about(), regular(12.5), palette.muted, inner.width());
    about.wrap.max_rows = 2;
    ui.painter().galley(inner.min + vec2(0.0, 23.0), ui.painter().layout_job(about), palette.muted);
    response
}

struct LevelCard<'a> {
    entry: &'a PackEntry,
    index: usize,
    stars: u8,
    current: bool,
    locked: bool,
}

impl LevelCard<'_> {
    fn show(&self, ui: &Ui, rect: Rect) -> Response {
        let (palette, level) = (Palette::of(ui.ctx()), &self.entry.pack.levels[self.index]);
        let title = level_title(level, self.index);
        let state = if self.locked { tr!("locked") } else { tr!("stars", stars = self.stars) };
        let response = widgets::clickable(ui, rect, ui.scope_id().with(self.index), || {
            format!("{}. {title}, {state}", self.index + 1)
        });
        frame(ui, &response, palette.card, self.current || (response.hovered() && !self.locked));
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let (picture, caption) =
            rect.shrink(10.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT - 4.0);
        games::thumbnail(ui.painter(), picture, &level.board);
        let (painter, foot) = (ui.painter(), caption.bottom() - 7.0);
        let ink = if self.locked { palette.muted } else { palette.text };
        TextLine::new(&title, bold(13.0), ink, caption.width()).paint(
            painter,
            caption.min + vec2(0.0, 6.0),
            Align2::LEFT_TOP,
        );
        painter.text(
            pos2(caption.left(), foot),
            Align2::LEFT_CENTER,
            self.index + 1,
            regular(12.5),
            palette.muted,
        );
        if self.locked {
            painter.rect_filled(picture.expand(3.0), 6.0, palette.card.gamma_multiply(0.6));
            painter.text(
                pos2(caption.right(), foot),
                Align2::RIGHT_CENTER,
                state,
                regular(12.5),
                palette.muted,
            );
            return response.on_hover_text(tr!("locked-why"));
        }
        widgets::stars(painter, pos2(caption.right() - 23.0, foot), 14.0, self.stars.into());
        response
    }
}
