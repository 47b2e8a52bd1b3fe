//! The illustrated cards for a game's ways to play.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::cards::{self, Sheet};
use super::{Destination, Page, Play, Source, daily, daily_challenge};
use crate::game_ui::session::Session;
use crate::game_ui::{GameEntry, Mode};
use crate::games;
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button};

const BAND_HEIGHT: f32 = 76.0;
const ROW_HEIGHT: f32 = 48.0;
const CARD_HEIGHT: f32 = BAND_HEIGHT + 92.0;

impl Play {
    pub(super) fn mode_cards(
        &self,
        ui: &mut Ui,
        sheet: &mut Sheet,
        game: &'static GameEntry,
        services: &Services,
    ) -> Option<Destination> {
        let cards: Vec<&[Mode]> =
            game.modes.chunk_by(|one, next| one.card.is_some() && one.card == next.card).collect();
        let longest = cards.iter().map(|modes| modes.len()).max().unwrap_or(1);
        let (least, height) = if longest > 1 {
            (250.0, 58.0 + longest as f32 * ROW_HEIGHT)
        } else {
            (168.0, CARD_HEIGHT)
        };
        let rows = cards.len().div_ceil(sheet.fitting(least).max(1)).max(1);
        let columns = sheet.columns(cards.len(), cards.len().div_ceil(rows), |_| height);
        let mut chosen = None;
        for (index, modes) in cards.into_iter().enumerate() {
            let rect = columns.rect(index);
            chosen = chosen.or(match modes[0].card {
                Some(name) => self.shared_card(ui, rect, name, modes, services),
                None => self.own_card(ui, rect, game, (index, &modes[0]), services),
            });
        }
        chosen
    }

    /// The card of one mode, which is the page's card of that index.
    fn own_card(
        &self,
        ui: &mut Ui,
        rect: Rect,
        game: &'static GameEntry,
        (index, mode): (usize, &'static Mode),
        services: &Services,
    ) -> Option<Destination> {
        let today = (services.today)();
        let state = self.mode_state(mode, services);
        let card = cards::mode_button(ui, rect, mode, &state);
        let (band, words) = face(ui.painter(), rect, game, &mode.title(), mode.about());
        match mode.is_daily() {
            true => cards::daily_footnote(
                ui.painter(),
                words,
                self.daily_state(game.name, today, services),
                services,
            ),
            false => cards::footnote(ui.painter(), words, &state),
        }
        // Each card shows another of the campaign's early boards.
        if let Some(level) =
            self.entry().pack.levels.get(2 + 2 * index).filter(|_| ui.is_rect_visible(band))
        {
            let picture =
                Rect::from_center_size(band.center() - vec2(33.0, 0.0), Vec2::splat(58.0));
            games::thumbnail(ui.painter(), picture, &level.board);
        }
        let centre = band.center() + vec2(35.0, 0.0);
        if mode.is_daily() {
            cards::leaf(ui.painter(), centre, 50.0, today);
        } else {
            emblem(ui.painter(), centre, mode);
        }
        let corner = if mode.is_daily_challenge() {
            words.right_bottom() + vec2(6.0, -20.0)
        } else {
            words.right_top() + vec2(6.0, -4.0)
        };
        self.side_button(ui, corner, mode, services)
            .or(card.clicked().then_some(Destination::Mode(mode)))
    }

    /// A card with a row for each of its modes.
    fn shared_card(
        &self,
        ui: &mut Ui,
        rect: Rect,
        name: &str,
        modes: &'static [Mode],
        services: &Services,
    ) -> Option<Destination> {
        let palette = Palette::of(ui.ctx());
        widgets::paint_card(ui, rect);
        let (band, _) =
            cards::band(ui.painter(), rect, 46.0, cards::tint(ui.ctx(), self.entry().game));
        cards::title(
            ui.painter(),
            band.shrink2(vec2(16.0, 12.0)),
            &i18n::get(&format!("card-{name}")),
            18.0,
        );
        let mut chosen = None;
        for (place, mode) in modes.iter().enumerate() {
            let top = band.left_bottom() + vec2(6.0, 6.0 + place as f32 * ROW_HEIGHT);
            let row = Rect::from_min_size(top, vec2(rect.width() - 12.0, ROW_HEIGHT));
            let opponent = mode.opponent.map(|next| next(&services.settings));
            let is_in_play = matches!(self.source, Source::Made(it, _) if it.name == mode.name);
            let is_busy = is_in_play && self.session().is_some_and(Session::is_under_way);
            let state = match &opponent {
                Some(_) if is_busy => tr!("in-progress"),
                Some((_, name)) => tr!("next-opponent", name = name),
                None if mode.is_daily() => self.mode_state(mode, services),
                None => mode.about(),
            };
            let response = widgets::clickable(ui, row, ui.scope_id().with(mode.name), || {
                format!("{}, {state}", mode.title())
            });
            ui.painter().rect_filled(
                row,
                10.0,
                palette.tint.gamma_multiply(f32::from(response.hovered())),
            );
            widgets::focus_ring(ui, &response, 10.0, palette.text);
            let mut words = row.shrink2(vec2(10.0, 6.0));
            if let Some((face, _)) = opponent {
                let place = Rect::from_min_size(words.min, Vec2::splat(words.height()));
                face.paint(ui.painter(), place, Color32::WHITE);
                words.min.x = place.right() + 8.0;
            }
            cards::title(ui.painter(), words, &mode.title(), 14.5);
            cards::footnote(ui.painter(), words, &state);
            let side = self.side_button(ui, row.right_top() + vec2(-4.0, 3.0), mode, services);
            chosen = chosen.or(side).or(response.clicked().then_some(Destination::Mode(mode)));
        }
        chosen
    }

    /// A mode's small button, whose top right is at `corner`. The card itself goes straight to the board.
    fn side_button(
        &self,
        ui: &mut Ui,
        corner: Pos2,
        mode: &'static Mode,
        services: &Services,
    ) -> Option<Destination> {
        let has_run = || {
            !mode.is_daily()
                && !mode.has_own_screen
                && self.has_game(mode.key(&self.entry().key), services)
        };
        let (button, destination) = if mode.is_daily_challenge() {
            (
                Button::new(tr!("challenge-answer")).named(tr!("challenge-answer-about")),
                Destination::YesterdaysAnswer(mode),
            )
        } else if !mode.options.is_empty() || mode.opponent.is_some() || has_run() {
            (
                Button::new(tr!("new-run")).named(tr!("new-run-of", mode = mode.title())),
                Destination::Page(Page::Form(mode)),
            )
        } else {
            return None;
        };
        let size = vec2(button.text_width(ui) + 12.0, 24.0);
        let place = Align2::RIGHT_TOP.anchor_size(corner, size);
        let response = widgets::within(ui, mode.name, place, widgets::column(), |ui| {
            ui.add(button.width(size.x).height(size.y))
        });
        let response = if mode.is_daily_challenge() {
            response.on_hover_text(tr!("challenge-answer-about"))
        } else {
            response
        };
        response.clicked().then_some(destination)
    }

    fn mode_state(&self, mode: &Mode, services: &Services) -> String {
        let key = mode.key(&self.entry().key);
        let round = services.settings.rounds.get(&key).map_or(1, |round| round.saturating_add(1));
        match mode.rounds {
            _ if mode.is_daily() => {
                self.daily_state(&self.entry().key, (services.today)(), services).describe(services)
            }
            _ if mode.is_daily_challenge() => daily_challenge::describe(services),
            _ if !self.has_game(key, services) => daily::DailyState::New.describe(services),

            Some(rounds) => tr!("at-round-of", round = round.min(rounds), rounds = rounds),
            None => tr!("at-round", round = round),
        }
    }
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
fn emblem(painter: &Painter, centre: Pos2, mode: &Mode) {
    let palette = Palette::of(painter.ctx());
    painter.circle_filled(centre, 25.0, palette.accent);
    if mode.is_daily_challenge() {
        Sprite::SHEEP.paint(
            painter,
            Rect::from_center_size(centre, Vec2::splat(36.0)),
            Color32::WHITE,
        );
    } else if mode.rounds.is_some() {
        for step in [0.0, 1.0, 2.0, 3.0] {
            let foot = centre + vec2(-10.5 + 7.0 * step, 11.0);
            let bar = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(5.0, 7.0 + 5.5 * step));
            painter.rect_filled(bar, 1.5, palette.on_accent);
        }
    } else {
        let angles = (0..=40_u8).map(|step| f32::from(step) * TAU / 40.0);
        let eight =
            angles.map(|angle| centre + vec2(15.0 * angle.sin(), 7.0 * (2.0 * angle).sin()));
        painter.line(eight.collect(), Stroke::new(2.6, palette.on_accent));
    }
}
