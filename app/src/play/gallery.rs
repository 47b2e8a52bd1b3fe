//! The pictures that the player has won.

use egui::{Align2, Color32, Painter, Rect, Ui, vec2};
use glassbox_core::{Board, Level};

use super::cards::{self, Sheet};
use super::{Destination, Play};
use crate::game_ui::Gallery;
use crate::tab::level_title;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, rgb};

impl Play {
    fn pictures(&self, gallery: &Gallery) -> impl Iterator<Item = (usize, &Level)> {
        let holds = gallery.holds;
        self.entry().pack.levels.iter().enumerate().filter(move |(_, level)| holds(&level.board))
    }

    /// How many pictures have been won, and how many there are.
    pub(super) fn gallery_count(&self, gallery: &Gallery, services: &Services) -> (usize, usize) {
        let is_won = |index| self.entry().stars(index, &services.storage.progress) > 0;
        let won = self.pictures(gallery).filter(|&(index, _)| is_won(index)).count();
        (won, self.pictures(gallery).count())
    }

    pub(super) fn show_gallery(
        &self,
        ui: &mut Ui,
        area: Rect,
        services: &Services,
    ) -> Option<Destination> {
        let gallery = self.entry().game?.gallery.as_ref()?;
        let pictures: Vec<_> = self.pictures(gallery).collect();
        let palette = Palette::of(ui.ctx());
        Sheet::show(ui, "gallery", area, |ui, sheet| {
            let across = sheet.fitting(if sheet.is_wide() { 150.0 } else { 110.0 });
            let columns = sheet.columns(pictures.len(), across, |width| width + 24.0);
            let mut chosen = None;
            for place in columns.near(ui.clip_rect()) {
                let (index, level) = pictures[place];
                let rect = columns.rect(place);
                let is_won = self.entry().stars(index, &services.storage.progress) > 0;
                let title = if is_won {
                    level_title(level, index)
                } else {
                    tr!("level-title", number = index + 1)
                };
                let response =
                    cards::button(ui, rect, ui.scope_id().with(index), title.clone(), false);
                if response.clicked() && !self.is_locked(index, services) {
                    chosen = Some(Destination::Level(index));
                }
                let frame =
                    Rect::from_min_size(rect.min, vec2(rect.width(), rect.width())).shrink(10.0);
                if is_won {
                    framed(ui.painter(), frame, gallery, &level.board);
                } else {
                    ui.painter().rect_filled(frame, 6.0, palette.well);
                    ui.painter().text(
                        frame.center(),
                        Align2::CENTER_CENTER,
                        "?",
                        bold(34.0),
                        palette.muted,
                    );
                }
                cards::title(
                    ui.painter(),
                    rect.shrink(10.0).with_min_y(frame.bottom() + 8.0),
                    &title,
                    13.0,
                );
            }
            chosen
        })
    }
}

/// A picture on a pale mount in a wooden frame.
pub(super) fn framed(painter: &Painter, rect: Rect, gallery: &Gallery, board: &Board) {
    let wood = rect.width() * 0.05;
    painter.rect_filled(rect.translate(vec2(0.0, 2.0)), 5.0, Color32::from_black_alpha(40));
    painter.rect_filled(rect, 5.0, rgb(0xb07d46));
    painter.rect_filled(rect.shrink(wood), 2.0, rgb(0xe9e5d9));
    (gallery.paint)(painter, rect.shrink(2.5 * wood), board);
}
