//! The daily challenge: its day, its tries, and yesterday's answer.

use glassbox_core::Status;
use glassbox_core::session::Command;
use jiff::ToSpan;

use super::{Play, Practice, Resumption, Source, daily};
use crate::game_ui::session::{DailyChallenge, SessionState};
use crate::game_ui::{LevelRequest, Mode, SavedField};
use crate::games::GAMES;
use crate::platform::storage::ChallengeResult;
use crate::ui::services::Services;

/// The mode, and the place in the sidebar of the game that has it.
pub(super) fn mode() -> Option<(usize, &'static Mode)> {
    let modes = GAMES.iter().map(|game| game.modes.iter().find(|mode| mode.is_daily_challenge()));
    modes.enumerate().find_map(|(index, mode)| Some((index, mode?)))
}

/// Asks for today's level of `round`, as the next try.
pub(super) fn fill_in(request: &mut LevelRequest, round: usize, services: &Services) {
    let today = (services.today)();
    (request.round, request.seed) = (round, daily::number(today) as u64);
    let tries = services.storage.progress.challenge(today).tries;
    let attempt = if round > 0 { tries.saturating_add(1) } else { 0 };
    request.setup.insert(Mode::ATTEMPT.to_owned(), attempt);
}

/// A try counts from its first move.
pub(super) fn record(challenge: DailyChallenge, state: &SessionState, services: &mut Services) {
    if let Some(day) = daily::from_number(challenge.day as usize)
        && challenge.attempt > 0
        && state.moves > 0
    {
        let won_at = (state.status == Status::Won).then_some(challenge.attempt);
        services.storage.record_challenge(
            day,
            ChallengeResult { tries: challenge.attempt, percent: state.percent_done, won_at },
        );
    }
}

/// How today's has gone.
pub(super) fn describe(services: &Services) -> String {
    match services.storage.progress.challenge((services.today)()) {
        ChallengeResult { won_at: Some(attempt), .. } => tr!("challenge-won-at", attempt = attempt),
        ChallengeResult { tries: 0, .. } => tr!("daily-new"),
        ChallengeResult { tries, percent, .. } => {
            tr!("challenge-tries", tries = tries, percent = percent)
        }
    }
}

impl Play {
    /// A challenge belongs to its day, so a new day starts afresh at the first round.
    pub(super) fn within_todays_challenge(
        &self,
        source: Source,
        resumption: Resumption,
        services: &mut Services,
    ) -> (Source, Resumption) {
        if let Source::Made(mode, _) = source
            && mode.is_daily_challenge()
        {
            let stored = services.storage.load_game(&mode.key(&self.entry().key));
            let day = stored.as_ref().and_then(DailyChallenge::read).map(|it| it.day);
            if day != Some(daily::number((services.today)()) as u64) {
                return (Source::Made(mode, 0), Resumption::Afresh);
            }
        }
        (source, resumption)
    }

    /// Plays out the line that won yesterday's heap.
    pub(super) fn show_yesterdays_answer(&mut self, mode: &'static Mode, services: &mut Services) {
        let yesterday = (services.today)().saturating_sub(1.day());
        self.enter(
            Source::Practice(Practice::Answer(mode, yesterday)),
            Resumption::Afresh,
            services,
        );
        self.when_open = Some(|session, services| session.apply(Command::ShowMe, services));
    }
}
