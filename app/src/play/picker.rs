//! A game's page: its ways to play, and its levels in chapters.

use egui::{Align2, Rect, Response, Ui, pos2, vec2};

use super::cards::{self, Sheet};
use super::daily::describe_record;
use super::{Destination, Play, Source, joined};
use crate::game_ui::difficulty_name;
use crate::games;
use crate::platform::i18n;
use crate::tab::cover::Cover;
use crate::tab::level_title;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button};

const CAPTION_HEIGHT: f32 = 46.0;

impl Play {
    pub(super) fn is_locked(&self, index: usize, services: &Services) -> bool {
        let progress = &services.storage.progress;
        !services.settings.every_level_open
            && index >= self.entry().first_locked(progress)
            && self.entry().stars(index, progress) == 0
    }

    /// `takes_focus` gives the keyboard to the level in play.
    pub(super) fn show_picker(
        &self,
        ui: &mut Ui,
        area: Rect,
        takes_focus: bool,
        services: &Services,
    ) -> Option<Destination> {
        let entry = self.entry();
        let progress = &services.storage.progress;
        let current = if let Source::Level(index) = self.source { Some(index) } else { None };
        Sheet::show(ui, &entry.key, area, |ui, sheet| {
            let mut chosen = entry.game.and_then(|game| self.mode_cards(ui, sheet, game, services));
            if entry.takes_reports() {
                let cover = Cover::new(ui, &entry.pack, sheet.width, 44.0);
                let rect = sheet.row(cover.height());
                let foot = cover.show(ui, rect, entry.cover().map(|level| &level.board));
                let button = Button::new(tr!("send-report")).height(34.0);
                let layout = egui::Layout::bottom_up(egui::Align::Min);
                let response = widgets::within(ui, "report", foot, layout, |ui| ui.add(button));
                chosen = response.clicked().then_some(Destination::SendReport);
            }
            let across = sheet.fitting(if sheet.is_wide() { 132.0 } else { 116.0 });
            for (chapter, &is_named) in entry.chapters.iter().zip(&entry.named_chapters) {
                if is_named {
                    let name =
                        || entry.pack.levels[chapter.start].chapter_in(i18n::language().tag());
                    sheet.lazy_heading(ui, name, || {
                        format!(
                            "★ {} / {}",
                            entry.stars_in(chapter.clone(), progress),
                            3 * chapter.len()
                        )
                    });
                }
                let columns =
                    sheet.columns(chapter.len(), across, |width| width + CAPTION_HEIGHT - 16.0);
                let near = columns.near(ui.clip_rect());
                // It keeps the focus only if it is there while it scrolls into view.
                let far = current
                    .filter(|index| chapter.contains(index))
                    .map(|index| index - chapter.start);
                for place in near.clone().chain(far.filter(|place| !near.contains(place))) {
                    let index = chapter.start + place;
                    let is_current = current == Some(index);
                    let response =
                        self.level_card(ui, columns.rect(place), index, is_current, services);
                    if takes_focus && is_current {
                        response.request_focus();
                        response.scroll_to_me(None);
                    }
                    if response.clicked() && !self.is_locked(index, services) {
                        chosen = Some(Destination::Level(index));
                    }
                }
            }
            chosen
        })
    }

    fn level_card(
        &self,
        ui: &Ui,
        rect: Rect,
        index: usize,
        is_current: bool,
        services: &Services,
    ) -> Response {
        let palette = Palette::of(ui.ctx());
        let level = &self.entry().pack.levels[index];
        let record = services.storage.progress.get(self.entry().stars_key(index));
        let stars = record.map_or(0, |record| record.stars);
        let is_locked = self.is_locked(index, services);
        let title = level_title(level, index);
        let state = if is_locked { tr!("locked") } else { tr!("stars", stars = stars) };
        let name = format!("{}. {title}, {state}", index + 1);
        let response = cards::button(ui, rect, ui.scope_id().with(index), name, is_current);
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let painter = ui.painter();
        let (picture, caption) =
            rect.shrink(10.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT - 4.0);
        games::thumbnail(painter, picture, &level.board);
        cards::title(painter, caption.with_min_y(caption.top() + 6.0), &title, 13.0);
        cards::footnote(painter, caption, &(index + 1).to_string());
        let corner = pos2(caption.right(), caption.bottom() - 7.0);
        if is_locked {
            painter.rect_filled(picture.expand(3.0), 6.0, palette.card.gamma_multiply(0.6));
            painter.text(corner, Align2::RIGHT_CENTER, state, regular(12.5), palette.muted);
            return response.on_hover_text(tr!("locked-why"));
        }
        widgets::stars(painter, corner - vec2(23.0, 0.0), 14.0, stars.into());
        let best = record
            .filter(|record| record.moves.is_some())
            .map(|record| tr!("best-result", result = describe_record(record, services)));
        let about = joined(level.difficulty.map(difficulty_name).into_iter().chain(best));
        if about.is_empty() { response } else { response.on_hover_text(about) }
    }
}
