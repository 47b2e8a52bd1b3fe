//! What a player sends to others: a challenge, and a report of their attempts at a pack.

use std::collections::BTreeMap;

use glassbox_core::sharing::{Attempt, PlayerReport, Score};

use super::{LevelState, Play, Source};
use crate::tab::PackEntry;
use crate::ui::services::Services;
use crate::ui::share_dialog::{ShareDialog, Shared};

/// The attempts at opened packs.
#[derive(Default)]
pub(super) struct Attempts {
    /// By the key of the pack, once they have been read.
    reports: BTreeMap<String, PlayerReport>,
    /// `None` until the session in play has been looked at.
    pub(super) noted: Option<Noted>,
}

/// How much of a session is in its pack's report.
#[derive(Clone, Copy)]
pub(super) struct Noted {
    seconds: u32,
    hints: u32,
    /// Whether the report's last attempt is the one on the board.
    goes_on: bool,
}

impl Attempts {
    fn report(&mut self, entry: &PackEntry, services: &mut Services) -> &mut PlayerReport {
        let load = || {
            services
                .storage
                .load_report(&entry.key)
                .unwrap_or_else(|| PlayerReport::new(&entry.pack))
        };
        self.reports.entry(entry.key.clone()).or_insert_with(load)
    }
}

impl Play {
    /// Brings the report up to date with the level in play. The first call for a session only
    /// finds where it stands.
    pub(super) fn note_attempt(&mut self, services: &mut Services) {
        let entry = &self.packs.entries[self.entry];
        let (LevelState::Playing(panel, _), Source::Level(index)) = (&self.state, self.source)
        else {
            return;
        };
        if !entry.takes_reports() || panel.session.own_heading().is_some() {
            return;
        }
        let (level, state) = (&entry.pack.levels[index], panel.session.state(services));
        let mut attempt = Attempt::of(level, &panel.session.saved());
        let now = Noted {
            seconds: panel.seconds(),
            hints: state.hints,
            goes_on: !attempt.moves.is_empty(),
        };
        let Some(noted) = self.attempts.noted.replace(now) else { return };
        if !now.goes_on {
            // Thinking before the first move belongs to the attempt that follows.
            self.attempts.noted = Some(Noted { goes_on: false, ..noted });
            return;
        }
        attempt.seconds = Some(now.seconds.saturating_sub(noted.seconds).into());
        attempt.hints = now.hints.saturating_sub(noted.hints);
        let report = self.attempts.report(entry, services);
        report.note(level, attempt, noted.goes_on);
        services.storage.keep_report(&entry.key, report.clone());
    }

    pub(super) fn send_report(&mut self, services: &mut Services) {
        let entry = &self.packs.entries[self.entry];
        let mut report = PlayerReport::new(&entry.pack);
        report.merge(self.attempts.report(entry, services).clone());
        services
            .storage
            .load_report(&entry.key)
            .into_iter()
            .for_each(|stored| report.merge(stored));
        let boards: Vec<String> =
            entry.pack.levels.iter().map(|level| level.fingerprint()).collect();
        report
            .levels
            .retain(|level| level.board.as_ref().is_some_and(|board| boards.contains(board)));
        if report.levels.is_empty() {
            return services.notices.toast(tr!("nothing-to-report"));
        }
        let title = entry.title();
        services.share_dialog = Some(ShareDialog::signed("send-report", services, move |name| {
            let report = PlayerReport { name: name.to_owned(), ..report.clone() };
            let file_name = tr!("report-file", pack = title.as_str(), name = name);
            Shared {
                line: report.to_line(),
                file: Some((file_name, "json", format!("{:#}\n", report.to_json()))),
            }
        }));
    }

    pub(super) fn challenge_friend(&self, services: &mut Services) {
        let LevelState::Playing(panel, _) = &self.state else { return };
        let Some(score) = panel.score(&panel.session.state(services)) else { return };
        let mut level = panel.session.level();
        if let Source::Level(index) = self.source {
            level.moves.clone_from(&self.entry().pack.levels[index].moves);
        }
        if level.title.is_empty() {
            level.title = self.level_heading().0;
        }
        services.share_dialog =
            Some(ShareDialog::signed("challenge-friend", services, move |name| {
                let pack =
                    Score { name: name.trim().to_owned(), ..score.clone() }.challenge(&level);
                Shared {
                    line: pack.share_line(),
                    file: Some((level.title.clone(), "glassbox", pack.to_text())),
                }
            }));
    }
}
