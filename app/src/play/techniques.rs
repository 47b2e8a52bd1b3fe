//! The page of the techniques that hints have taught, each with a board to try.

use egui::{Rect, Ui, Vec2, vec2};

use super::Destination;
use super::cards::{self, Sheet};
use crate::game_ui::techniques::{self, TECHNIQUES};
use crate::games::{self, GAMES};
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, regular};

const CARD_HEIGHT: f32 = 124.0;

pub(super) fn show(ui: &mut Ui, area: Rect, services: &Services) -> Option<Destination> {
    Sheet::show(ui, "techniques", area, |ui, sheet| {
        let mut chosen = None;
        for game in GAMES {
            let all = TECHNIQUES.iter().filter(|level| level.board.game() == game.name);
            let met: Vec<_> = all
                .clone()
                .filter(|it| services.storage.progress.has_met(techniques::key(it)))
                .collect();
            sheet.heading(ui, &game.title(), || {
                tr!("techniques-met", met = met.len(), all = all.count())
            });
            if met.is_empty() {
                cards::footnote(ui.painter(), sheet.row(16.0), &tr!("techniques-none"));
            }
            let columns = sheet.columns(met.len(), sheet.fitting(340.0), |_| CARD_HEIGHT);
            for (place, level) in met.into_iter().enumerate() {
                let (rect, title) = (columns.rect(place), techniques::title(level));
                let idea = level.tip_in(i18n::language().tag());
                let name = format!("{}: {idea}", tr!("technique-try", name = title));
                if cards::button(ui, rect, ui.scope_id().with(title), name, false).clicked() {
                    chosen = Some(Destination::Technique(level));
                }
                let picture = Rect::from_min_size(rect.min, Vec2::splat(CARD_HEIGHT)).shrink(12.0);
                games::thumbnail(ui.painter(), picture, &level.board);
                let words = rect.shrink(12.0).with_min_x(picture.right() + 14.0);
                cards::title(ui.painter(), words, title, 15.0);
                let colour = Palette::of(ui.ctx()).text;
                let idea =
                    ui.painter().layout(idea.to_owned(), regular(12.5), colour, words.width());
                ui.painter().galley(words.min + vec2(0.0, 23.0), idea, colour);
            }
        }
        chosen
    })
}
