//! The illustrated cards for a game's ways to play.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::cards::{self, Sheet};
use super::{Destination, Page, Play, daily};
use crate::game_ui::{GameEntry, Mode};
use crate::games;
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button};

const BAND_HEIGHT: f32 = 76.0;
const CARD_HEIGHT: f32 = BAND_HEIGHT + 92.0;

impl Play {
    pub(super) fn mode_cards(
        &self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        game: &'static GameEntry,
        services: &Services,
    ) -> Option<Destination> {
        let items = game.modes.len() + usize::from(game.gallery.is_some());
        let rows = items.div_ceil(sheet.fitting(168.0).max(1)).max(1);
        let columns = sheet.columns(items, items.div_ceil(rows), |_| CARD_HEIGHT);
        let levels = &self.entry().pack.levels;
        let today = (services.today)();
        let mut chosen = None;
        for (index, mode) in game.modes.iter().enumerate() {
            let rect = columns.rect(index);
            let daily_state = mode.is_daily().then(|| self.daily_state(game.name, today, services));
            let state = daily_state
                .map_or_else(|| self.mode_state(mode, services), |it| it.describe(services));
            if cards::button(
                ui,
                rect,
                ui.scope_id().with(mode.name),
                format!("{}, {state}", mode.title()),
                false,
            )
            .clicked()
            {
                chosen = Some(Destination::Mode(mode));
            }
            let (band, words) = face(ui.painter(), rect, game, &mode.title(), mode.about());
            match daily_state {
                Some(state) => cards::daily_footnote(ui.painter(), words, state, services),
                None => cards::footnote(ui.painter(), words, &state),
            }
            if self.has_form(mode, services) && form_button(ui, words, mode) {
                chosen = Some(Destination::Page(Page::Form(mode)));
            }
            // Each card shows another of the campaign's early boards.
            if let Some(level) = levels.get(2 + 2 * index).filter(|_| ui.is_rect_visible(band)) {
                let picture =
                    Rect::from_center_size(band.center() - vec2(33.0, 0.0), Vec2::splat(58.0));
                games::thumbnail(ui.painter(), picture, &level.board);
            }
            let centre = band.center() + vec2(35.0, 0.0);
            if mode.is_daily() {
                cards::leaf(ui.painter(), centre, 50.0, today);
            } else {
                emblem(ui.painter(), centre, mode, game.icon);
            }
        }
        if let Some(gallery) = &game.gallery {
            let rect = columns.rect(items - 1);
            let (won, all) = self.gallery_count(gallery, services);
            let state = tr!("gallery-count", won = won, all = all);
            if cards::button(
                ui,
                rect,
                ui.scope_id().with("gallery"),
                format!("{}, {state}", tr!("gallery")),
                false,
            )
            .clicked()
            {
                chosen = Some(Destination::Page(Page::Gallery));
            }
            let (band, words) =
                face(ui.painter(), rect, game, &tr!("gallery"), tr!("gallery-about"));
            cards::footnote(ui.painter(), words, &state);
            for (level, shift) in levels.iter().zip([-33.0, 33.0]) {
                let frame =
                    Rect::from_center_size(band.center() + vec2(shift, 0.0), Vec2::splat(56.0));
                super::gallery::framed(ui.painter(), frame, gallery, &level.board);
            }
        }
        chosen
    }

    /// Whether there is anything to choose: options, or a new run in place of the last.
    fn has_form(&self, mode: &Mode, services: &Services) -> bool {
        let has_runs = !mode.is_daily() && !mode.has_own_screen;
        let has_game = || self.has_game(mode.key(&self.entry().key), services);
        has_runs && (!mode.options.is_empty() || has_game())
    }

    fn mode_state(&self, mode: &Mode, services: &Services) -> String {
        let key = mode.key(&self.entry().key);
        let round = services.settings.rounds.get(&key).map_or(1, |round| round.saturating_add(1));
        match mode.rounds {
            _ if mode.has_own_screen => tr!("open"),
            _ if !self.has_game(key, services) => daily::DailyState::New.describe(services),
            Some(1) => tr!("played-before"),
            Some(rounds) => tr!("at-round-of", round = round.min(rounds), rounds = rounds),
            None => tr!("at-round", round = round),
        }
    }
}

/// The small button beside a card's title. The card itself goes straight to the board.
fn form_button(ui: &mut Ui, words: Rect, mode: &Mode) -> bool {
    let size = vec2(54.0, 24.0);
    let place = Align2::RIGHT_TOP.anchor_size(words.right_top() + vec2(6.0, -4.0), size);
    let button = Button::new(tr!("new-run")).named(tr!("new-run-of", mode = mode.title()));
    let button = button.width(size.x).height(size.y);
    widgets::within(ui, mode.name, place, widgets::column(), |ui| ui.add(button)).clicked()
}

/// A card's coloured band, its title and two lines about it. Gives the band and the room for words.
fn face(
    painter: &Painter,
    rect: Rect,
    game: &GameEntry,
    title: &str,
    about: String,
) -> (Rect, Rect) {
    let (band, words) =
        cards::band(painter, rect, BAND_HEIGHT, cards::tint(painter.ctx(), Some(game)));
    cards::title(painter, words, title, 15.0);
    let colour = Palette::of(painter.ctx()).text;
    let mut about = egui::text::LayoutJob::simple(about, regular(12.5), colour, words.width());
    about.wrap.max_rows = 2;
    painter.galley(words.min + vec2(0.0, 22.0), painter.layout_job(about), colour);
    (band, words)
}

/// A round badge that tells what kind of mode this is.
fn emblem(painter: &Painter, centre: Pos2, mode: &Mode, icon: Sprite) {
    let palette = Palette::of(painter.ctx());
    let ink = palette.on_accent;
    let pen = Stroke::new(2.6, ink);
    let at = |x: f32, y: f32| centre + vec2(x, y);
    let box_at = |x, y, width, height| Rect::from_center_size(at(x, y), vec2(width, height));
    let curve = |point: fn(f32) -> Vec2| {
        (0..=40_u8).map(|step| centre + point(f32::from(step) * TAU / 40.0)).collect()
    };
    painter.circle_filled(centre, 25.0, palette.accent);
    match (mode.name, mode.rounds) {
        ("endless", _) => {
            painter.line(curve(|angle| vec2(15.0 * angle.sin(), 7.0 * (2.0 * angle).sin())), pen);
        }
        ("custom", _) => {
            for (y, knob) in [(-9.0, 5.0), (0.0, -6.0), (9.0, 2.0)] {
                painter.line_segment([at(-13.0, y), at(13.0, y)], pen);
                painter.circle(at(knob, y), 3.2, palette.accent, pen);
            }
        }
        ("computer", _) => {
            painter.rect_stroke(box_at(0.0, -3.0, 26.0, 18.0), 3.0, pen, egui::StrokeKind::Middle);
            painter.line_segment([at(-8.0, 12.0), at(8.0, 12.0)], pen);
        }
        ("two-players", _) => {
            for x in [-8.0, 8.0] {
                painter.circle_filled(at(x, -6.0), 4.6, ink);
                painter.rect_filled(box_at(x, 6.0, 14.0, 10.0), 4.0, ink);
            }
        }
        ("correspondence", _) => {
            painter.rect_stroke(box_at(0.0, 0.0, 28.0, 19.0), 3.0, pen, egui::StrokeKind::Middle);
            painter.line(vec![at(-13.0, -8.0), at(0.0, 2.0), at(13.0, -8.0)], pen);
        }
        ("watch", _) => {
            painter.line(
                curve(|angle| vec2(16.0 * angle.cos(), 9.0 * angle.sin() * angle.sin().abs())),
                pen,
            );
            painter.circle_filled(centre, 4.5, ink);
        }
        ("analysis", _) => {
            painter.circle_stroke(at(-3.0, -3.0), 9.0, pen);
            painter.line_segment([at(4.0, 4.0), at(12.0, 12.0)], pen);
        }
        ("archive", _) => {
            for y in [-9.0, 0.0, 9.0] {
                painter.rect_filled(box_at(0.0, y, 26.0, 6.0), 2.0, ink);
            }
        }
        ("training", _) => {
            painter.circle_stroke(centre, 13.0, pen);
            painter.circle_stroke(centre, 6.5, pen);
            painter.circle_filled(centre, 2.0, ink);
        }
        ("strict", _) => {
            painter.circle_stroke(at(0.0, -6.0), 6.5, pen);
            painter.rect_filled(box_at(0.0, 4.0, 22.0, 17.0), 3.0, ink);
        }
        (_, Some(2..)) => {
            for step in [0.0, 1.0, 2.0, 3.0] {
                let foot = at(-10.5 + 7.0 * step, 11.0);
                let bar = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(5.0, 7.0 + 5.5 * step));
                painter.rect_filled(bar, 1.5, ink);
            }
        }
        _ => icon.paint(painter, box_at(0.0, 0.0, 30.0, 30.0), Color32::WHITE),
    }
}
