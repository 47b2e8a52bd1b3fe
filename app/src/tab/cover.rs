//! The card that presents a pack: to its players, and to its designer as a preview.

use egui::text::LayoutJob;
use egui::{Align2, Galley, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use glassbox_core::{Board, Pack};

use crate::games;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, TextLine};

const MARGIN: f32 = 14.0;
const MOST_ROWS: usize = 10;

/// Its words, laid out for a width.
pub(crate) struct Cover {
    title: String,
    credits: String,
    description: std::sync::Arc<Galley>,
    picture_side: f32,
    /// The room that is kept free under the words.
    foot: f32,
}

impl Cover {
    /// `header` need not hold the pack's levels.
    pub(crate) fn new(ui: &Ui, header: &Pack, width: f32, foot: f32) -> Self {
        let (about, picture_side) = (header.about(), (width * 0.26).clamp(84.0, 150.0));
        let release = (about.release > 1).then(|| tr!("release-number", number = about.release));
        let credits = [header.author.clone(), about.licence].into_iter().chain(release);
        let text = about.description.trim().chars().take(2_000).collect();
        let room = (width - picture_side - 3.0 * MARGIN).max(1.0);
        let mut description =
            LayoutJob::simple(text, regular(14.0), Palette::of(ui.ctx()).text, room);
        description.wrap.max_rows = MOST_ROWS;
        Self {
            title: Some(header.title.clone())
                .filter(|it| !it.is_empty())
                .unwrap_or(tr!("untitled-pack")),
            credits: credits.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
            description: ui.painter().layout_job(description),
            picture_side,
            foot,
        }
    }

    fn description_top(&self) -> f32 {
        if self.credits.is_empty() { 30.0 } else { 52.0 }
    }

    pub(crate) fn height(&self) -> f32 {
        let words = self.description_top() + self.description.size().y + self.foot;
        words.max(self.picture_side) + 2.0 * MARGIN
    }

    /// Gives the room under the words.
    pub(crate) fn show(self, ui: &Ui, rect: Rect, board: Option<&Board>) -> Rect {
        let (palette, inner) = (Palette::of(ui.ctx()), widgets::paint_card(ui, rect));
        let picture = Rect::from_min_size(inner.min, Vec2::splat(self.picture_side));
        ui.painter().rect_filled(picture, 10.0, palette.tint);
        if let Some(board) = board.filter(|_| ui.is_rect_visible(picture)) {
            games::thumbnail(ui.painter(), picture.shrink(8.0), board);
        }
        let words = inner.with_min_x(picture.right() + MARGIN);
        TextLine::new(&self.title, bold(19.0), palette.text, words.width()).show(
            ui,
            words.min,
            Align2::LEFT_TOP,
        );
        if !self.credits.is_empty() {
            let credits = TextLine::new(&self.credits, regular(13.0), palette.muted, words.width());
            credits.show(ui, words.min + vec2(0.0, 28.0), Align2::LEFT_TOP);
        }
        let text = Rect::from_min_size(
            words.min + vec2(0.0, self.description_top()),
            self.description.size(),
        );
        if !self.description.text().is_empty() {
            ui.interact(text, ui.scope_id().with("description"), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, self.description.text()));
        }
        ui.painter().galley(text.min, self.description, palette.text);
        words.with_min_y(words.bottom() - self.foot)
    }
}
