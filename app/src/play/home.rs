//! The first screen: the game to go on with, the streak, today's puzzles and the games.

use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, pos2, vec2};
use jiff::ToSpan;

use super::cards::{self, GAP, Sheet};
use super::daily::{self, DailyState, Streak};
use super::{Destination, LevelState, Page, Play, Source};
use crate::games::{self, GAMES};
use crate::ui::services::Services;
use crate::ui::theme::{GOLD, Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

impl Play {
    pub(super) fn show_home(
        &self,
        ui: &mut Ui,
        area: Rect,
        services: &Services,
    ) -> Option<Destination> {
        Sheet::show(ui, "home", area, |ui, sheet| {
            let is_wide = sheet.is_wide();
            let mut first = sheet.row(if is_wide { 200.0 } else { 136.0 });
            let beside = first.with_min_x(first.right() - 320.0);
            if is_wide {
                first.max.x = beside.left() - GAP;
            }
            let resumed = self.continue_card(ui, first, services);
            let puzzle = self.todays_puzzles(ui, sheet, services);
            let streak = streak_card(ui, if is_wide { beside } else { sheet.row(200.0) }, services);
            let game = self.game_cards(ui, sheet, services);
            resumed.or(puzzle).or(streak).or(game)
        })
    }

    fn continue_card(&self, ui: &mut Ui, rect: Rect, services: &Services) -> Option<Destination> {
        let palette = Palette::of(ui.ctx());
        let (title, subtitle) = self.level_heading();
        let inner = widgets::paint_card(ui, rect);
        let side = (inner.height() * 1.4).min(inner.width() * 0.36);
        let (picture, words) = inner.split_left_right_at_x(inner.left() + side);
        ui.painter().rect_filled(picture, 10.0, cards::tint(ui.ctx(), self.game()));
        let made = self.session().filter(|_| !matches!(self.source, Source::Level(_)));
        let made = made.map(|session| session.level());
        let level = match self.source {
            Source::Level(index) => self.entry().pack.levels.get(index),
            _ => made
                .as_ref()
                .or(self.entry().showcase().filter(|_| matches!(self.state, LevelState::InClub))),
        };
        if let Some(level) = level {
            games::thumbnail(ui.painter(), picture.shrink(10.0), &level.board);
        }
        let is_roomy = rect.height() > 160.0;
        let words = words.shrink2(vec2(0.0, if is_roomy { 14.0 } else { 2.0 }));
        let words = words.with_min_x(words.left() + if is_roomy { 24.0 } else { 14.0 });
        let size = if is_roomy { 28.0 } else { 19.0 };
        cards::title(ui.painter(), words, &title, size);
        TextLine::new(&subtitle, regular(14.0), palette.muted, words.width()).show(
            ui,
            words.min + vec2(0.0, size + 10.0),
            Align2::LEFT_TOP,
        );
        let has_moved = self.session().is_some_and(|session| session.state(services).moves > 0);
        let is_new = !has_moved && services.storage.progress.wins() == 0;
        let label = if is_new { tr!("start-playing") } else { tr!("continue") };
        let button = Button::primary(label).width(words.width().min(190.0)).height(44.0);
        let foot = words.with_min_y(words.bottom() - 44.0);
        let response = widgets::within(ui, "continue", foot, widgets::row(), |ui| {
            ui.add(if widgets::keys_are_free(ui.ctx()) { button.default_focus() } else { button })
        });
        response.clicked().then_some(Destination::Page(Page::Game))
    }

    fn todays_puzzles(
        &self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        services: &Services,
    ) -> Option<Destination> {
        let today = (services.today)();
        let state_on = |game: &str, day| self.daily_state(game, day, services);
        let count = daily::games().count();
        sheet.heading(ui, &tr!("todays-puzzles"), || {
            let is_solved = |name| matches!(state_on(name, today), DailyState::Solved(_));
            let solved = daily::games().filter(|(_, game)| is_solved(game.name)).count();
            tr!("solved-of", solved = solved, count = count)
        });
        let (across, band) = if sheet.is_wide() { (count, 92.0) } else { (2, 64.0) };
        let columns = sheet.columns(count, across, |_| band + 58.0);
        let mut chosen = None;
        for (place, (entry, game)) in daily::games().enumerate() {
            let state = state_on(game.name, today);
            let name = tr!("todays-puzzle", game = game.title(), state = state.describe(services));
            let rect = columns.rect(place);
            if cards::button(ui, rect, ui.scope_id().with(("daily", entry)), name, false).clicked()
            {
                chosen = Some(Destination::Daily(entry, today));
            }
            let (band, words) =
                cards::band(ui.painter(), rect, band, cards::tint(ui.ctx(), Some(game)));
            let icon = Rect::from_center_size(band.center(), Vec2::splat(band.height() * 0.66));
            game.icon.paint(ui.painter(), icon, Color32::WHITE);
            if matches!(state, DailyState::Solved(_)) {
                tick(ui.painter(), band.right_top() + vec2(-20.0, 20.0), 11.0);
            }
            cards::title(ui.painter(), words, &game.title(), 15.0);
            cards::daily_footnote(ui.painter(), words, state, services);
        }
        let yesterday = today.saturating_sub(1.day());
        for (entry, game) in daily::games() {
            if state_on(game.name, yesterday) == DailyState::Started {
                let button = Button::new(tr!("finish-yesterdays", game = game.title()));
                let row = sheet.row(38.0);
                if widgets::within(ui, game.name, row, widgets::row(), |ui| ui.add(button))
                    .clicked()
                {
                    chosen = Some(Destination::Daily(entry, yesterday));
                }
            }
        }
        chosen
    }

    fn game_cards(&self, ui: &Ui, sheet: &mut Sheet, services: &Services) -> Option<Destination> {
        let progress = &services.storage.progress;
        sheet.heading(ui, &tr!("all-games"), String::new);
        let (across, band) = if sheet.is_wide() { (GAMES.len(), 150.0) } else { (2, 120.0) };
        let columns = sheet.columns(GAMES.len(), across, |_| band + 72.0);
        let mut chosen = None;
        for (index, entry) in self.packs.entries.iter().enumerate().take(GAMES.len()) {
            let rect = columns.rect(index);
            let levels = &entry.pack.levels;
            let won = tr!("levels-won", won = entry.won(progress), levels = levels.len());
            let name = format!("{}: {won}", entry.title());
            if cards::button(ui, rect, ui.scope_id().with(("game", index)), name, false).clicked() {
                chosen = Some(Destination::Pack(index));
            }
            let (band, words) =
                cards::band(ui.painter(), rect, band, cards::tint(ui.ctx(), entry.game));
            if let Some(level) = entry.showcase().filter(|_| ui.is_rect_visible(band)) {
                let side = band.height() - 24.0;
                games::thumbnail(
                    ui.painter(),
                    Rect::from_center_size(band.center(), Vec2::splat(side)),
                    &level.board,
                );
            }
            cards::title(ui.painter(), words, &entry.title(), 15.0);
            cards::footnote(ui.painter(), words.with_max_y(words.bottom() - 14.0), &won);
            let share = entry.won(progress) as f32 / levels.len().max(1) as f32;
            cards::meter(ui.painter(), words.with_min_y(words.bottom() - 6.0), share);
        }
        chosen
    }
}

/// The streak, the last seven days, and the ways to the calendar and the statistics.
fn streak_card(ui: &mut Ui, rect: Rect, services: &Services) -> Option<Destination> {
    let palette = Palette::of(ui.ctx());
    let progress = &services.storage.progress;
    let today = (services.today)();
    let streak = Streak::of(progress, None, today);
    let inner = widgets::paint_card(ui, rect).shrink(2.0);
    let headline = tr!("streak", days = streak.current);
    TextLine::new(&headline, bold(21.0), palette.text, inner.width()).show(
        ui,
        inner.min,
        Align2::LEFT_TOP,
    );
    let note = match streak.longest {
        0 => tr!("streak-none"),
        days => tr!("streak-longest", days = days),
    };
    cards::footnote(ui.painter(), inner.with_max_y(inner.top() + 46.0), &note);
    for place in 0..7_i8 {
        let day = today.saturating_sub((6 - place).days());
        let x = inner.left() + inner.width() * (f32::from(place) + 0.5) / 7.0;
        let centre = pos2(x, inner.top() + 76.0);
        let mut results = daily::games().filter_map(|(_, game)| progress.daily(game.name, day));
        if results.any(|result| result.on_the_day) {
            tick(ui.painter(), centre, 14.0);
        } else {
            let edge = if day == today { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
            ui.painter().circle(centre, 13.0, palette.well, edge);
        }
        let weekday = super::calendar::weekday_name(day);
        ui.painter().text(
            centre + vec2(0.0, 18.0),
            Align2::CENTER_TOP,
            weekday,
            regular(12.0),
            palette.muted,
        );
    }
    let pages = [(tr!("calendar"), Page::Calendar(today)), (tr!("statistics"), Page::Statistics)];
    let foot = inner.with_min_y(inner.bottom() - 38.0);
    widgets::within(ui, "streak", foot, widgets::row(), |ui| {
        let mut chosen = None;
        for (label, page) in pages {
            if ui.add(Button::new(label).width((foot.width() - 8.0) / 2.0)).clicked() {
                chosen = Some(Destination::Page(page));
            }
        }
        chosen
    })
}

fn tick(painter: &egui::Painter, centre: egui::Pos2, radius: f32) {
    painter.circle_filled(centre, radius, GOLD);
    let points = [vec2(-0.45, 0.02), vec2(-0.12, 0.35), vec2(0.45, -0.32)];
    let ink = Stroke::new(radius * 0.2, crate::ui::theme::HINT_EDGE);
    painter.line(points.map(|point| centre + point * radius).to_vec(), ink);
}
