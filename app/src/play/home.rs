//! The first screen: the glass box, the game to go on with, today's puzzles and the streak.

use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use glassbox_core::Status;
use jiff::ToSpan;

use super::cards::{self, GAP, Sheet};
use super::daily::{self, DailyState, Streak};
use super::daily_challenge;
use super::{Destination, LevelState, Page, Play, Source};
use crate::games::{self, GAMES};
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{GOLD, Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

impl Play {
    pub(super) fn show_home(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        services: &mut Services,
    ) -> Option<Destination> {
        let is_wide = area.width() >= 820.0;
        let column = if is_wide {
            area.with_min_x(area.right() - (area.width() * 0.24).max(340.0))
        } else {
            area
        };
        let mut chosen = Sheet::show(ui, "home", column, |ui, sheet| {
            let mut chosen = self.continue_card(ui, sheet.row(128.0), services);
            if !is_wide {
                chosen = chosen.or(self.box_with_buttons(
                    ui,
                    sheet.row(sheet.width.min(520.0) * 0.86 + 46.0),
                    services,
                ));
            }
            chosen = chosen.or(self.todays_puzzles(ui, sheet, services));
            chosen = chosen.or(challenge_card(ui, sheet.row(64.0), services));
            chosen.or(streak_card(ui, sheet.row(200.0), services))
        });
        if is_wide {
            chosen = chosen.or(self.box_with_buttons(
                ui,
                area.with_max_x(column.left() - 2.0 * GAP),
                services,
            ));
        }
        chosen
    }

    fn box_with_buttons(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        services: &mut Services,
    ) -> Option<Destination> {
        let (rect, foot) = area.split_top_bottom_at_y(area.bottom() - 46.0);
        let chosen = self.show_glass_box(ui, rect, services);
        widgets::within(
            ui,
            "box buttons",
            foot.with_min_y(foot.top() + 8.0),
            widgets::row(),
            |ui| {
                let techniques = ui.add(Button::new(tr!("techniques"))).clicked();
                if ui.add(Button::new(tr!("box-save"))).clicked() {
                    ui.scroll_to_rect(rect, None);
                    self.glass_box.picture.start(tr!("box-save"), "Glassbox".to_owned());
                }
                chosen.or(techniques.then_some(Destination::Page(Page::Techniques)))
            },
        )
    }

    /// The campaign's level to offer in place of a game that there is no going on with.
    fn level_to_offer(&self, services: &Services) -> Option<usize> {
        let (entry, progress) = (self.entry(), &services.storage.progress);
        let is_won = self.session().is_some_and(|it| it.state(services).status == Status::Won);
        let after = match self.source {
            Source::Level(index) => is_won.then_some(index),
            Source::Daily(_, day) => progress.daily(&entry.key, day).map(|_| 0),
            Source::Made(..) => (is_won && self.following().is_none()).then_some(0),
            Source::Practice(_) => Some(0),
        }?;
        let first = (!matches!(self.source, Source::Level(_))).then_some(0);
        entry
            .unwon(progress)
            .find(|&index| index >= after && !self.is_locked(index, services))
            .or(entry.unwon(progress).next())
            .or(first)
    }

    fn continue_card(&self, ui: &mut Ui, rect: Rect, services: &Services) -> Option<Destination> {
        let palette = Palette::of(ui.ctx());
        let offered = self.level_to_offer(services);
        let source = offered.map_or(self.source, Source::Level);
        let (title, subtitle) = self.heading_of(source);
        let inner = widgets::paint_card(ui, rect);
        let (picture, words) = inner.split_left_right_at_x(inner.left() + inner.height());
        ui.painter().rect_filled(picture, 10.0, cards::tint(ui.ctx(), self.game()));
        let made = self.session().filter(|_| !matches!(source, Source::Level(_)));
        let made = made.map(|session| session.level());
        let level = match source {
            Source::Level(index) => self.entry().pack.levels.get(index),
            _ => made
                .as_ref()
                .or(self.entry().showcase().filter(|_| matches!(self.state, LevelState::InClub))),
        };
        if let Some(level) = level {
            games::thumbnail(ui.painter(), picture.shrink(8.0), &level.board);
        }

        let words = words.with_min_x(words.left() + 14.0);
        cards::title(ui.painter(), words, &title, 19.0);
        TextLine::new(&subtitle, regular(14.0), palette.muted, words.width()).show(
            ui,
            words.min + vec2(0.0, 27.0),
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
        response
            .clicked()
            .then_some(offered.map_or(Destination::Page(Page::Game), Destination::Level))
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
        let columns = sheet.columns(count, 2, |_| 58.0);
        let mut chosen = None;
        for (place, (entry, game)) in daily::games().enumerate() {
            let state = state_on(game.name, today);
            let name = tr!("todays-puzzle", game = game.title(), state = state.describe(services));
            let rect = columns.rect(place);
            if cards::button(ui, rect, ui.scope_id().with(("daily", entry)), name, false).clicked()
            {
                chosen = Some(Destination::Daily(entry, today));
            }
            let words =
                cards::icon(ui.painter(), rect, game.icon, cards::tint(ui.ctx(), Some(game)));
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
}

fn challenge_card(ui: &Ui, rect: Rect, services: &Services) -> Option<Destination> {
    let ((index, mode), state) = (daily_challenge::mode()?, daily_challenge::describe(services));
    let response = cards::mode_button(ui, rect, mode, &state);
    let words =
        cards::icon(ui.painter(), rect, Sprite::SHEEP, cards::tint(ui.ctx(), GAMES.get(index)));
    cards::title(ui.painter(), words, &mode.title(), 15.0);
    cards::footnote(ui.painter(), words, &state);
    response.on_hover_text(mode.about()).clicked().then_some(Destination::Challenge(index, mode))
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
