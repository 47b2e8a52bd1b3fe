//! What the table tells the player. It says only what has been proven.

use glassbox_core::Game;

use super::{Help, Sitting};
use crate::games::{Kind, View};
use crate::play::coach::Outlook;
use crate::play::table::{Advice, Command};
use crate::services::Services;
use crate::words;

impl<V: View> Sitting<V> {
    pub(super) fn goal(&self) -> String {
        let goal = self.view.goal(self.history.position());
        if V::HAS_DEAD_ENDS && self.coach.solution().is_some() {
            format!("{goal} · {}", tr!("proven-winnable"))
        } else {
            goal
        }
    }

    pub(super) fn shortfall(&self) -> String {
        if self.assists.hint {
            tr!("three-stars-no-hint")
        } else {
            Kind::of(&self.level.board).text("three-stars")
        }
    }

    pub(super) fn advice(&self, services: &Services) -> Option<Advice> {
        let plain = |text, offer| Some(Advice { text, is_warning: false, offer });
        let asked = self.help != Help::None;
        if let Some(reason) = &self.refusal {
            return Some(Advice { text: reason.clone(), is_warning: true, offer: None });
        }
        if let Some(plan) = self.shown_plan() {
            let reason = self.view.explain(self.history.position(), plan);
            let text = match self.coach.plan(self.history.moves().len()).filter(|_| V::HAS_PAR) {
                Some((_, true)) => tr!("hint-fewest", reason = reason, moves = plan.len()),
                Some((_, false)) => tr!("hint-best-known", reason = reason, moves = plan.len()),
                None => reason,
            };
            return plain(text, self.history.position().has_goal().then_some(Command::ShowMe));
        }
        match self.coach.outlook() {
            Outlook::Lost
                if asked
                    || !self.is_playing()
                    || (V::HAS_DEAD_ENDS && services.settings.dead_end_notice) =>
            {
                Some(self.dead_end())
            }
            Outlook::Unknown if asked => plain(tr!("hint-unknown"), None),
            _ if self.help == Help::Showing => plain(tr!("showing"), Some(Command::ShowMe)),
            _ if asked => plain(tr!("thinking"), None),
            _ => Some(self.level.tip_in(words::spoken().tag()))
                .filter(|tip| !tip.is_empty() && self.is_playing())
                .and_then(|tip| plain(tip.to_owned(), None)),
        }
    }

    fn dead_end(&self) -> Advice {
        let kept = self.coach.way_back(&self.history);
        let can_be_rescued =
            self.is_playing() && self.view.has_rescue_left(self.history.position());
        let verdict = if can_be_rescued { tr!("dead-end-without-power") } else { tr!("dead-end") };
        let text = match kept {
            Some(kept) => {
                tr!("dead-end-since", verdict = verdict, moves = self.history.moves().len() - kept)
            }
            None => verdict,
        };
        Advice { text, is_warning: true, offer: kept.map(|_| Command::Rewind) }
    }
}
