//! The form for a new game, and the question before it replaces one in progress.

use glassbox_core::{Level, Status};

use super::{Page, Play, Resumption, Source};
use crate::game_ui::Mode;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

impl Play {
    /// Goes on with a mode's run, or begins one with the options that were last chosen.
    pub(super) fn play_mode(&mut self, mode: &'static Mode, services: &mut Services) {
        let key = mode.key(&self.entry().key);
        let round = services.settings.rounds.get(&key).copied().unwrap_or(0);
        let is_last_round = mode.rounds.is_some_and(|rounds| round >= rounds - 1);
        let is_won = |saved: Level| saved.replay("", 0).is_ok_and(|it| it.status == Status::Won);
        if is_last_round && services.storage.load_game(&key).is_some_and(is_won) {
            self.enter(Source::Made(mode, 0), Resumption::Afresh, services);
        } else {
            self.enter(Source::made(mode, round), Resumption::Resume, services);
        }
    }

    pub(super) fn show_form(&mut self, mode: &'static Mode, services: &mut Services) {
        let key = mode.key(&self.entry().key);
        let left_at = services.settings.rounds.get(&key).copied();
        let resumption =
            widgets::dialog(&services.context, "new game", &mode.title(), 420.0, |ui| {
                mode.form(ui, services.settings.setups.entry(key).or_default());
                widgets::button_row(ui, |ui| {
                    // Enter is safe here, since a run in progress is asked about before it ends.
                    let label = if left_at.is_some() { tr!("start-anew") } else { tr!("start") };
                    let start = ui.add(Button::primary(label).default_focus()).clicked();
                    let last =
                        left_at.filter(|_| ui.add(Button::new(tr!("continue-last"))).clicked());
                    last.map(|round| (round, Resumption::Resume))
                        .or(start.then_some((0, Resumption::Afresh)))
                })
            });
        match resumption {
            DialogState::Done((_, Resumption::Afresh)) => {
                self.start_afresh(Source::Made(mode, 0), services)
            }
            DialogState::Done((round, resumption)) => {
                self.enter(Source::made(mode, round), resumption, services)
            }
            DialogState::Open => {}
            DialogState::Closed => self.page = Page::Picker,
        }
    }

    /// Starts a new game of a mode, after a question if that would end one in progress.
    pub(super) fn start_afresh(&mut self, source: Source, services: &mut Services) {
        let Source::Made(mode, _) = source else { return };
        let key = mode.key(&self.entry().key);
        let round = services.settings.rounds.get(&key).copied().unwrap_or(0);
        if services.storage.load_game(&key).is_some_and(|saved| is_unfinished(mode, round, &saved))
        {
            self.abandoning = Some(source);
        } else {
            self.enter(source, Resumption::Afresh, services);
        }
    }

    pub(super) fn ask_before_abandoning(&mut self, services: &mut Services) {
        let Some(source) = self.abandoning else { return };
        let answers = [(false, tr!("abandon-keep")), (true, tr!("abandon-confirm"))];
        let answer =
            widgets::ask(&services.context, &tr!("abandon-title"), &tr!("abandon-text"), answers);
        self.abandoning.take_if(|_| !answer.is_open());
        if answer == DialogState::Done(true) {
            self.enter(source, Resumption::Afresh, services);
        }
    }
}

/// Whether the player would miss a run that stands at `saved`, in `round`.
pub(super) fn is_unfinished(mode: &Mode, round: usize, saved: &Level) -> bool {
    let is_playing = saved.replay("", 0).is_ok_and(|it| it.status == Status::Playing);
    let has_more_rounds = mode.rounds.is_some_and(|rounds| round + 1 < rounds);
    !saved.notes.is_empty()
        || if is_playing { round > 0 || !saved.moves.is_empty() } else { has_more_rounds }
}
