//! The card under the board that tells a win, a loss or a draw.

use egui::{Align2, Rect, Ui, vec2};
use glassbox_core::Status;
use glassbox_core::sharing::Score;

use super::advice_line::{Choice, buttons, paragraph};
use super::challenge;
use super::interface::{SessionState, describe_par};
use crate::platform::audio::Sound;

use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, TextLine};

/// Seconds in which the last move finishes before the card comes up.
const PAUSE: f64 = 0.55;
/// A card narrower than this has its buttons under its words.
const WIDE: f32 = 860.0;
const BUTTON_PITCH: f32 = 44.0;

/// The most buttons in a row of a narrow card.
fn across(width: f32) -> usize {
    if width < 520.0 { 2 } else { 3 }
}

pub(super) struct ResultCard {
    status: Status,
    due: f64,
    is_announced: bool,
    is_hidden: bool,

    /// The player's and the friend's, after a challenge.
    pub(super) scores: Option<(Score, Score)>,
}

impl ResultCard {
    /// A game that was over before it was opened gets no fanfare, and a record no card.
    pub(super) fn new(status: Status) -> Self {
        Self {
            status,
            due: f64::MIN,
            is_announced: true,
            is_hidden: !matches!(status, Status::Won | Status::Lost),

            scores: None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// Follows the game, and sounds its end. Says whether the card is due.
    pub(super) fn update(&mut self, state: &SessionState, services: &Services) -> bool {
        let clock = services.clock();
        if state.status != self.status {
            *self = Self {
                due: clock.now + PAUSE,
                is_announced: false,
                is_hidden: false,
                ..Self::new(state.status)
            };
        }
        if self.status == Status::Playing || self.is_hidden || !clock.reached(self.due) {
            return false;
        }
        if !std::mem::replace(&mut self.is_announced, true) {
            services.play(if state.is_victory { Sound::Win } else { Sound::Lose });
        }

        true
    }

    /// The height of a card of this width with this many buttons.
    pub(super) fn height(&self, width: f32, buttons: usize) -> f32 {
        let rows = buttons.div_ceil(across(width)) as f32;
        let scores = if self.scores.is_some() { challenge::HEIGHT } else { 0.0 };
        scores + if width >= WIDE { 96.0 } else { 116.0 + BUTTON_PITCH * rows }
    }

    /// `time` is shown after the moves. The last of `choices` is the main one.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        rect: Rect,
        state: &SessionState,
        time: Option<String>,
        choices: &[(String, Choice)],
        services: &Services,
    ) -> Option<Choice> {
        let palette = Palette::of(ui.ctx());
        widgets::paint_card(ui, rect);
        let mut words = rect.shrink2(vec2(16.0, 10.0));
        if let Some((own, rival)) = &self.scores {
            challenge::show(
                ui,
                words.with_max_y(words.top() + challenge::HEIGHT - 6.0),
                own,
                rival,
            );
            words.min.y += challenge::HEIGHT;
        }
        let mut chosen = None;
        if rect.width() >= WIDE {
            let (clicked, left) = buttons(ui, words, choices, None, true);
            chosen = clicked;
            words.max.x = left - 12.0;
        } else {
            for (index, row) in choices.rchunks(across(rect.width())).enumerate() {
                let width = (words.width() + 8.0) / row.len() as f32 - 8.0;
                let strip = words.with_min_y(words.bottom() - BUTTON_PITCH + 4.0);
                chosen = chosen.or(buttons(ui, strip, row, Some(width), index == 0).0);
                words.max.y -= BUTTON_PITCH;
            }
        }
        if let Some(stars) = state.stars {
            let size = if rect.width() >= WIDE { 38.0 } else { 28.0 };
            let row = words.with_max_x(words.left() + size * 3.3);
            let response = ui.interact(row, ui.scope_id().with("stars"), egui::Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("stars", stars = stars))
            });
            let lit =
                f32::from(stars) * services.clock().progress(self.due, 0.22 * f32::from(stars));
            widgets::stars(ui.painter(), row.center(), size, lit);
            words.min.x = row.right() + 14.0;
        }
        let advice = state.advice.as_ref().map(|advice| advice.text.clone());
        let notes: Vec<String> = advice.into_iter().chain(state.shortfall.clone()).collect();
        if notes.is_empty() {
            words.min.y = words.center().y - 23.0;
        }
        let verdict = self.scores.as_ref().map(|(own, rival)| challenge::verdict(own, rival));
        let title = verdict.unwrap_or_else(|| headline(state.status));
        TextLine::new(&title, bold(20.0), palette.text, words.width()).show(
            ui,
            words.min,
            Align2::LEFT_TOP,
        );
        TextLine::new(&detail(state, time), regular(14.0), palette.text, words.width()).show(
            ui,
            words.min + vec2(0.0, 26.0),
            Align2::LEFT_TOP,
        );
        let spoken = if notes.is_empty() { title } else { notes.join(" ") };
        if notes.is_empty() {
            let label = ui.interact(words, ui.scope_id().with("result"), egui::Sense::hover());
            label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &spoken));
            widgets::announce(&label);
        } else {
            paragraph(ui, words.with_min_y(words.top() + 45.0), &spoken, 12.5, palette.muted);
        }
        chosen
    }
}

fn headline(status: Status) -> String {
    match status {
        Status::Won => tr!("result-won"),
        Status::Black => tr!("result-black"),
        Status::White => tr!("result-white"),
        Status::Draw => tr!("result-draw"),
        _ => tr!("result-lost"),
    }
}

fn detail(state: &SessionState, time: Option<String>) -> String {
    if state.status == Status::Lost {
        return state.summary.clone();
    }
    let parts = [Some(tr!("move-count", moves = state.moves)), state.par.map(describe_par), time];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}
