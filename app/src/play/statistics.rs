//! The page of totals and best results, a card for each game.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use super::cards::{self, Sheet};
use super::daily::{Streak, describe_record};
use super::{Play, made_record_key};
use crate::game_ui::session::clock_text;
use crate::game_ui::{GameEntry, Mode, difficulty_name};
use crate::platform::storage::Record;
use crate::tab::PackEntry;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, TextLine};

const LINE_HEIGHT: f32 = 24.0;
const BAND_HEIGHT: f32 = 52.0;
const FIGURES_HEIGHT: f32 = 76.0;

impl Play {
    pub(super) fn show_statistics(&self, ui: &mut Ui, area: Rect, services: &Services) {
        let games = self.packs.entries.iter().filter_map(|entry| Some((entry, entry.game?)));
        let games: Vec<_> =
            games.map(|(entry, game)| (entry, game, best_results(game, services))).collect();
        let most_lines = games.iter().map(|(.., lines)| lines.len()).max().unwrap_or(0).max(1);
        Sheet::show(ui, "statistics", area, |ui, sheet| {
            let height = BAND_HEIGHT + FIGURES_HEIGHT + most_lines as f32 * LINE_HEIGHT + 20.0;
            let columns =
                sheet.columns(games.len(), if sheet.is_wide() { 2 } else { 1 }, |_| height);
            for (index, (entry, game, lines)) in games.iter().enumerate() {
                card(ui, columns.rect(index), entry, game, lines, services);
            }
        });
    }
}

fn card(
    ui: &Ui,
    rect: Rect,
    entry: &PackEntry,
    game: &GameEntry,
    lines: &[(String, String)],
    services: &Services,
) {
    let palette = Palette::of(ui.ctx());
    let progress = &services.storage.progress;
    // Tab stops here, so that the keyboard can scroll the page.
    let stop =
        ui.interact(rect, ui.scope_id().with(game.name), egui::Sense::focusable_noninteractive());
    stop.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Group, true, game.title()));
    widgets::paint_card(ui, rect);
    widgets::focus_ring(ui, &stop, 14.0, palette.text);
    let (band, body) =
        cards::band(ui.painter(), rect, BAND_HEIGHT, cards::tint(ui.ctx(), Some(game)));
    let icon = Rect::from_center_size(band.left_center() + vec2(30.0, 0.0), Vec2::splat(30.0));
    game.icon.paint(ui.painter(), icon, Color32::WHITE);
    cards::title(
        ui.painter(),
        band.shrink(15.0).with_min_x(icon.right() + 10.0),
        &game.title(),
        17.0,
    );

    let levels = entry.pack.levels.len();
    let streak = Streak::of(progress, Some(game.name), (services.today)());
    let dailies = progress.dailies().filter(|&(_, name, _)| name == game.name).count();
    let figures = [
        (format!("{}/{levels}", entry.won(progress)), tr!("figure-levels")),
        (format!("{}/{}", entry.stars_in(0..levels, progress), 3 * levels), tr!("stars-title")),
        (dailies.to_string(), tr!("figure-dailies")),
        (streak.current.to_string(), tr!("figure-streak")),
    ];
    let width = body.width() / figures.len() as f32;
    for (place, (figure, label)) in figures.iter().enumerate() {
        let top = body.min + vec2(width * (place as f32 + 0.5), 8.0);
        TextLine::new(figure, bold(19.0), palette.text, width).show(ui, top, Align2::CENTER_TOP);
        TextLine::new(label, regular(12.5), palette.muted, width).show(
            ui,
            top + vec2(0.0, 28.0),
            Align2::CENTER_TOP,
        );
    }
    let mut line = body.shrink2(vec2(6.0, 0.0)).with_min_y(body.top() + FIGURES_HEIGHT);
    ui.painter().hline(line.x_range(), line.top() - 10.0, (1.0, palette.line));
    if lines.is_empty() {
        TextLine::new(&tr!("no-best-results"), regular(13.5), palette.muted, line.width()).show(
            ui,
            line.min,
            Align2::LEFT_TOP,
        );
    }
    for (label, value) in lines {
        let value = TextLine::new(value, bold(13.5), palette.text, line.width()).show(
            ui,
            line.right_top(),
            Align2::RIGHT_TOP,
        );
        TextLine::new(label, regular(13.5), palette.muted, line.width() - value.width() - 8.0)
            .show(ui, line.min, Align2::LEFT_TOP);
        line.min.y += LINE_HEIGHT;
    }
}

/// What there is to say of the game's dailies and other modes, as labels and values.
fn best_results(game: &GameEntry, services: &Services) -> Vec<(String, String)> {
    let progress = &services.storage.progress;
    let dailies = progress.dailies().filter(|&(_, name, _)| name == game.name);
    let records: Vec<Record> = dailies.map(|(.., result)| result.record).collect();
    let mut times: Vec<u32> = records.iter().filter_map(|record| record.seconds).collect();
    times.sort_unstable();
    let mut lines = Vec::new();
    if !records.is_empty() {
        let longest = Streak::of(progress, Some(game.name), (services.today)()).longest;
        lines.push((tr!("longest-streak"), longest.to_string()));
        let perfect = records.iter().filter(|record| record.stars == 3).count();
        lines.push((tr!("three-star-dailies"), perfect.to_string()));
    }
    if !times.is_empty() && services.settings.show_clock {
        lines.push((tr!("fastest-daily"), clock_text(times[0])));
        lines.push((tr!("typical-daily"), clock_text(times[(times.len() - 1) / 2])));
    }
    for mode in game.modes.iter().filter(|mode| !mode.is_daily()) {
        for stage in 1..=mode.rounds.unwrap_or(5) {
            if let Some(record) = progress.get(&made_record_key(mode, game.name, stage)) {
                lines.push((stage_name(mode, stage), describe_record(record, services)));
            }
        }
    }
    lines
}

fn stage_name(mode: &Mode, stage: usize) -> String {
    let stage = match mode.rounds {
        Some(_) => tr!("round", round = stage),
        None => difficulty_name(stage as u8),
    };
    tr!("best-in-mode", mode = mode.title(), stage = stage)
}
