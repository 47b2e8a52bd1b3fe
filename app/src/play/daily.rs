//! Daily puzzles: their keys, their state, streaks, and the result to share.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Play, joined};
use crate::game_ui::session::clock_text;
use crate::game_ui::{GameEntry, Mode};
use crate::games::GAMES;
use crate::platform::storage::{DailyResult, Progress, Record, Storage};
use crate::ui::services::Services;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DailyState {
    New,
    Started,
    Solved(DailyResult),
}

impl DailyState {
    pub(super) fn describe(self, services: &Services) -> String {
        match self {
            Self::New => tr!("daily-new"),
            Self::Started => tr!("in-progress"),
            Self::Solved(DailyResult { record, .. }) => {
                joined([tr!("stars", stars = record.stars), describe_record(record, services)])
            }
        }
    }
}

/// A result's moves, and its time unless the clock is hidden.
pub(super) fn describe_record(record: Record, services: &Services) -> String {
    let time = record.seconds.filter(|_| services.settings.show_clock).map(clock_text);
    let moves = record.moves.map(|moves| tr!("move-count", moves = moves));
    joined(moves.into_iter().chain(time))
}

/// The game's daily mode, if it has one.
pub(super) fn mode_of(game: &GameEntry) -> Option<&'static Mode> {
    game.modes.iter().find(|mode| mode.is_daily())
}

/// The games that have a daily puzzle, each with its place in the list of packs.
pub(super) fn games() -> impl Iterator<Item = (usize, &'static GameEntry)> {
    GAMES.iter().enumerate().filter(|(_, game)| mode_of(game).is_some())
}

/// What a day's game in progress is stored under.
pub(super) fn key(game: &str, day: Date) -> String {
    format!("{}/{day}", Mode::DAILY.key(game))
}

/// A day as the digits of its date. It seeds the day's puzzles, and the settings remember it.
pub(super) fn number(day: Date) -> usize {
    (i32::from(day.year()) * 10_000 + i32::from(day.month()) * 100 + i32::from(day.day())) as usize
}

pub(super) fn from_number(number: usize) -> Option<Date> {
    let year = i16::try_from(number / 10_000).ok()?;
    Date::new(year, (number / 100 % 100) as i8, (number % 100) as i8).ok()
}

pub(super) fn date_text(day: Date) -> String {
    tr!("date", month = day.month(), day = day.day())
}

/// Release 0.1 kept one daily game in progress, named by its date. Each day now has its own.
pub(super) fn adopt_old_games(storage: &mut Storage) {
    for (_, game) in games() {
        let old_key = Mode::DAILY.key(game.name);
        if let Some(level) = storage.load_game(&old_key)
            && let Some(day) = level.id.as_ref().and_then(|id| id.parse().ok())
            && !storage.has_game(&key(game.name, day))
        {
            storage.move_game(&old_key, &key(game.name, day));
        }
    }
}

/// Runs of days on each of which a daily puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Streak {
    /// The run that reaches today, or yesterday while today can still extend it.
    pub(super) current: usize,
    pub(super) longest: usize,
}

impl Streak {
    /// In one game, or in any.
    pub(super) fn of(progress: &Progress, game: Option<&str>, today: Date) -> Self {
        let counts =
            |name, result: DailyResult| result.on_the_day && game.is_none_or(|it| it == name);
        let solved = progress.dailies().filter(|&(_, name, result)| counts(name, result));
        let days: BTreeSet<Date> = solved.map(|(day, ..)| day).collect();
        let mut streak = Self::default();
        let mut run = 0;
        for &day in &days {
            let continues = day.yesterday().is_ok_and(|before| days.contains(&before));
            run = if continues { run + 1 } else { 1 };
            streak.longest = streak.longest.max(run);
            if day == today || day.tomorrow().is_ok_and(|next| next == today) {
                streak.current = run;
            }
        }
        streak
    }
}

impl Play {
    pub(super) fn daily_state(&self, game: &str, day: Date, services: &Services) -> DailyState {
        match services.storage.progress.daily(game, day) {
            Some(result) => DailyState::Solved(result),
            None if self.has_game(key(game, day), services) => DailyState::Started,
            None => DailyState::New,
        }
    }
}

/// A day's results in a few lines that give no move away. `None` if there are none.
pub(super) fn share_text(day: Date, services: &Services) -> Option<String> {
    let progress = &services.storage.progress;
    let mut lines = vec![format!("Glassbox {day}")];
    for (_, game) in games() {
        if let Some(DailyResult { record, .. }) = progress.daily(game.name, day) {
            let stars: String =
                (0..3).map(|star| if star < record.stars { '★' } else { '☆' }).collect();
            lines.push(format!("{} {stars} {}", game.title(), describe_record(record, services)));
        }
    }
    (lines.len() > 1).then(|| lines.join("\n"))
}
