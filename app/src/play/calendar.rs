//! A month of daily puzzles, and one day's in full.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::cards::{self, GAP, Sheet};
use super::daily::{self, DailyState};
use super::{Destination, Page, Play};
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::theme::{GOLD, Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const FIRST_DAY: Date = jiff::civil::date(2020, 1, 1);
/// The height of the month's name and the days of the week.
const HEAD: f32 = 68.0;
const PUZZLE_HEIGHT: f32 = 62.0;

pub(super) fn weekday_name(day: Date) -> String {
    i18n::get(&format!("weekday-{}", day.weekday().to_monday_one_offset()))
}

impl Play {
    pub(super) fn show_calendar(
        &self,
        ui: &mut Ui,
        area: Rect,
        selected: Date,
        services: &Services,
    ) -> Option<Destination> {
        Sheet::show(ui, "calendar", area, |ui, sheet| {
            let across = if sheet.is_wide() { 1 } else { 2 };
            let rows = daily::games().count().div_ceil(across);
            let day_height = 44.0 + rows as f32 * (PUZZLE_HEIGHT + GAP) + 38.0;
            let (month, day) = if sheet.is_wide() {
                let both = sheet.row((area.height() - 20.0).clamp(day_height, 640.0));
                let (month, day) = both.split_left_right_at_x(both.right() - 290.0);
                (month.with_max_x(month.right() - 24.0), day)
            } else {
                // The day comes first, since a win leads here to have its result copied.
                let day = sheet.row(day_height);
                (sheet.row(HEAD + 250.0), day)
            };
            let in_day = self.show_day(ui, day, across, selected, services);
            in_day.or(self
                .show_month(ui, month, selected, services)
                .map(|day| Destination::Page(Page::Calendar(day))))
        })
    }

    /// Gives the day that was chosen.
    fn show_month(
        &self,
        ui: &mut Ui,
        rect: Rect,
        selected: Date,
        services: &Services,
    ) -> Option<Date> {
        let palette = Palette::of(ui.ctx());
        let today = (services.today)();
        let first = selected.first_of_month();
        let name = tr!("month-of-year", month = first.month(), year = first.year().to_string());
        let head = rect.with_max_y(rect.top() + 32.0);
        TextLine::new(&name, bold(19.0), palette.text, head.width() - 80.0).show(
            ui,
            head.left_center(),
            Align2::LEFT_CENTER,
        );
        let mut chosen = None;
        widgets::within(ui, "months", head, widgets::row_from_right(), |ui| {
            let later = Button::symbol("→", tr!("month-after"));
            if ui.add_enabled(selected.last_of_month() < today, later).clicked() {
                chosen = Some(selected.saturating_add(1.month()).min(today));
            }
            if ui.add_enabled(first > FIRST_DAY, Button::symbol("←", tr!("month-before"))).clicked()
            {
                chosen = Some(selected.saturating_sub(1.month()));
            }
        });
        let blanks = first.weekday().to_monday_zero_offset();
        let weeks = (f32::from(blanks + first.days_in_month()) / 7.0).ceil();
        let size = vec2(rect.width() / 7.0, (rect.height() - HEAD) / weeks);
        for offset in 0..first.days_in_month() {
            let day = first.saturating_add(offset.days());
            let place = vec2(((blanks + offset) % 7).into(), ((blanks + offset) / 7).into());
            let cell = Rect::from_min_size(rect.min + vec2(0.0, HEAD) + place * size, size);
            if offset < 7 {
                let above = egui::pos2(cell.center().x, rect.top() + HEAD - 6.0);
                ui.painter().text(
                    above,
                    Align2::CENTER_BOTTOM,
                    weekday_name(day),
                    regular(12.5),
                    palette.muted,
                );
            }
            if day > today {
                let corner = cell.min + vec2(10.0, 8.0);
                ui.painter().text(
                    corner,
                    Align2::LEFT_TOP,
                    day.day(),
                    regular(14.0),
                    palette.muted,
                );
            } else if self.day_cell(ui, cell.shrink(2.5), day, day == selected, services) {
                chosen = Some(day);
            }
        }
        chosen
    }

    /// A day, with the icon of each game that was solved. It is gold if it counts towards a streak.
    fn day_cell(
        &self,
        ui: &Ui,
        rect: Rect,
        day: Date,
        is_selected: bool,
        services: &Services,
    ) -> bool {
        let palette = Palette::of(ui.ctx());
        let states: Vec<_> = daily::games()
            .map(|(_, game)| (game, self.daily_state(game.name, day, services)))
            .collect();
        let solved =
            states.iter().filter(|(_, state)| matches!(state, DailyState::Solved(_))).count();
        let response = widgets::clickable(ui, rect, ui.scope_id().with(day), || {
            format!(
                "{}: {}",
                daily::date_text(day),
                tr!("solved-of", solved = solved, count = states.len())
            )
        });
        let counts = states
            .iter()
            .any(|(_, state)| matches!(state, DailyState::Solved(result) if result.on_the_day));
        let fill = palette.card.lerp_to_gamma(GOLD, if counts { 0.28 } else { 0.0 });
        let is_lit = is_selected || response.hovered();
        let edge =
            if is_lit { Stroke::new(2.5, palette.accent) } else { Stroke::new(1.0, palette.line) };
        ui.painter().rect(rect, 10.0, fill, edge, StrokeKind::Inside);
        ui.painter().text(
            rect.min + vec2(7.5, 5.5),
            Align2::LEFT_TOP,
            day.day(),
            bold(14.0),
            palette.text,
        );
        let size = ((rect.width() - 8.0) / states.len() as f32).min(26.0);
        for (place, (game, state)) in states.iter().enumerate() {
            let across = (place as f32 + 0.5 - states.len() as f32 / 2.0) * size;
            let centre = rect.center_bottom() + vec2(across, -6.0 - size / 2.0);
            match state {
                DailyState::Solved(_) => {
                    game.icon.paint(
                        ui.painter(),
                        Rect::from_center_size(centre, Vec2::splat(size * 0.92)),
                        Color32::WHITE,
                    );
                }
                DailyState::Started => {
                    _ = ui.painter().circle_stroke(centre, size * 0.26, (2.0, palette.accent))
                }
                DailyState::New => _ = ui.painter().circle_filled(centre, size * 0.1, palette.line),
            }
        }
        widgets::focus_ring(ui, &response, 10.0, palette.text);
        response.clicked()
    }

    fn show_day(
        &self,
        ui: &mut Ui,
        rect: Rect,
        across: usize,
        day: Date,
        services: &Services,
    ) -> Option<Destination> {
        let palette = Palette::of(ui.ctx());
        TextLine::new(&daily::date_text(day), bold(19.0), palette.text, rect.width()).show(
            ui,
            rect.min + vec2(0.0, 16.0),
            Align2::LEFT_CENTER,
        );
        let mut sheet = Sheet { next: rect.min + vec2(0.0, 44.0), width: rect.width() };
        let mut chosen = None;
        let columns = sheet.columns(daily::games().count(), across, |_| PUZZLE_HEIGHT);
        for (place, (entry, game)) in daily::games().enumerate() {
            let row = columns.rect(place);
            let state = self.daily_state(game.name, day, services);
            let name = tr!("days-puzzle", game = game.title(), state = state.describe(services));
            if cards::button(ui, row, ui.scope_id().with(game.name), name, false).clicked() {
                chosen = Some(Destination::Daily(entry, day));
            }
            let words =
                cards::icon(ui.painter(), row, game.icon, cards::tint(ui.ctx(), Some(game)));
            cards::title(ui.painter(), words, &game.title(), 15.0);
            cards::daily_footnote(ui.painter(), words, state, services);
        }
        let row = sheet.row(38.0);
        let is_solved = daily::share_text(day, services).is_some();
        let copy = Button::primary(tr!("copy-result")).width(row.width());
        let response =
            widgets::within(ui, "copy", row, widgets::row(), |ui| ui.add_enabled(is_solved, copy));
        chosen.or(response.clicked().then_some(Destination::CopyResult(day)))
    }
}
