//! What the session tells the player. It says only what has been proven.

use glassbox_core::Game;

use super::help::Topic;
use super::{GameSession, Help};
use crate::game_ui::session::hint_solver::Outlook;
use crate::game_ui::session::interface::{Advice, Command};
use crate::game_ui::{GameView, HintStep, MoveOf};
use crate::platform::i18n;
use crate::ui::services::Services;

impl<V: GameView> GameSession<V> {
    pub(super) fn goal(&self, services: &Services) -> String {
        let goal = self.view.goal(self.history.position());
        // It is said of the level, but would read as a contradiction above a dead end.
        let is_winnable = self.hint_solver.solution().is_some() && !self.tells_of_loss(services);
        if V::Game::HAS_DEAD_ENDS && is_winnable {
            format!("{goal} · {}", tr!("proven-winnable"))
        } else {
            goal
        }
    }

    pub(super) fn shortfall(&self) -> String {
        if self.assists.hint || self.assists.clue {
            tr!("three-stars-no-hint")
        } else {
            i18n::get(&format!("{}-three-stars", V::Game::NAME))
        }
    }

    pub(super) fn advice(&self, services: &Services) -> Option<Advice> {
        let plain = |text, action| Some(Advice { text, is_warning: false, action });
        let asked = self.help != Help::None;
        if let Some(reason) = &self.refusal {
            return Some(Advice { text: reason.clone(), is_warning: true, action: None });
        }
        if let Some(comparison) = &self.comparison {
            return plain(comparison.text.clone(), None);
        }
        if let Some(waste) = self.annotation(Topic::Waste) {
            return plain(waste.text(HintStep::Why), None);
        }
        if let Some(plan) = self.shown_plan() {
            let can_show = self.step() == HintStep::Move;
            return plain(self.hint_text(plan), can_show.then_some(Command::ShowMe));
        }
        match self.hint_solver.outlook() {
            _ if self.tells_of_loss(services) => Some(self.dead_end()),
            Outlook::Unknown if asked => plain(tr!("hint-unknown"), None),
            _ if self.help == Help::Showing => plain(tr!("showing"), Some(Command::ShowMe)),
            _ if asked => plain(tr!("thinking"), None),
            _ => Some(self.level.tip_in(i18n::language().tag()))
                .filter(|tip| !tip.is_empty() && self.is_playing())
                .and_then(|tip| plain(tip.to_owned(), None)),
        }
    }

    fn hint_text(&self, plan: &[MoveOf<V>]) -> String {
        let position = self.history.position();
        match (self.step(), self.annotation(Topic::Hint)) {
            (HintStep::Move, _) => {}
            (step, Some(annotation)) => return annotation.text(step),
            (HintStep::Look, None) => return tr!("hint-look"),
            (HintStep::Why, None) => return self.view.why(position, plan),
        }
        let reason = self.view.explain(position, plan);
        match self.hint_solver.plan(self.history.moves().len()).filter(|_| V::Game::HAS_PAR) {
            Some((best, true)) if best.len() == plan.len() => {
                tr!("hint-fewest", reason = reason, moves = plan.len())
            }
            Some((best, _)) if best.len() >= plan.len() => {
                tr!("hint-best-known", reason = reason, moves = plan.len())
            }
            _ => reason,
        }
    }

    fn dead_end(&self) -> Advice {
        let kept = self.hint_solver.way_back(&self.history);
        let has_power = self.is_playing() && self.history.position().has_power_left();
        let verdict = match self.history.position().moves_left() {
            Some(moves) => tr!("dead-end-within", moves = moves),
            None if has_power => tr!("dead-end-without-power"),
            None => tr!("dead-end"),
        };
        let text = match kept {
            Some(kept) => {
                let moves = self.view.counted(self.history.moves().len() - kept);
                tr!("dead-end-since", verdict = verdict, moves = moves)
            }
            None => verdict,
        };
        let cause =
            self.annotation(Topic::Loss).map(|loss| loss.text(HintStep::Why)).unwrap_or_default();
        let text = tr!("dead-end-because", verdict = text, cause = cause).trim_end().to_owned();
        Advice {
            text,
            is_warning: true,
            action: kept.filter(|_| !self.is_strict).map(|_| Command::Rewind),
        }
    }
}
