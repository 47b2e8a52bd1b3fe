//! What the session tells the player. It says only what has been proven.

use glassbox_core::Game;
use glassbox_core::session::{Command, Outlook, Topic};
use glassbox_core::sharing::Score;

use super::GameSession;
use crate::game_ui::session::challenge::{describe_score, rival_name};
use crate::game_ui::session::interface::Advice;
use crate::game_ui::techniques;
use crate::game_ui::{GameView, HintStep, MoveOf};
use crate::platform::i18n;

impl<V: GameView> GameSession<V> {
    pub(super) fn goal(&self) -> String {
        let goal = self.view.goal(self.session.position());
        // It is said of the level, but would read as a contradiction above a dead end.
        let is_winnable = self.session.is_winnable() && !self.session.tells_of_loss();
        if V::Game::HAS_DEAD_ENDS && is_winnable {
            format!("{goal} · {}", tr!("proven-winnable"))
        } else {
            goal
        }
    }

    pub(super) fn shortfall(&self) -> String {
        if self.session.assists().hint || self.session.assists().clue {
            tr!("three-stars-no-hint")
        } else {
            i18n::get(&format!("{}-three-stars", V::Game::NAME))
        }
    }

    pub(super) fn advice(&self) -> Option<Advice> {
        let plain = |text, action| Some(Advice { text, is_warning: false, action });
        let asked = self.session.is_helping();
        if let Some(reason) = &self.refusal {
            return Some(Advice { text: reason.clone(), is_warning: true, action: None });
        }
        if let Some(comparison) = &self.comparison {
            return plain(comparison.text.clone(), None);
        }
        if let Some(waste) = self.annotation(Topic::Waste) {
            return plain(waste.text(HintStep::Why), None);
        }
        if let Some(plan) = self.session.shown_plan() {
            let can_show = self.session.step() == HintStep::Move;
            let text = match self.technique() {
                Some(it) => tr!(
                    "hint-technique",
                    name = techniques::title(it),
                    reason = self.hint_text(plan)
                ),
                None => self.hint_text(plan),
            };
            return plain(text, can_show.then_some(Command::ShowMe));
        }
        match self.session.outlook() {
            _ if self.session.tells_of_loss() => Some(self.dead_end()),
            Outlook::Unknown if asked => plain(tr!("hint-unknown"), None),
            _ if self.session.is_showing() => plain(tr!("showing"), Some(Command::ShowMe)),
            _ if asked => plain(tr!("thinking"), None),
            _ if let Some(score) =
                Score::to_beat(&self.level).filter(|_| self.session.is_playing()) =>
            {
                plain(
                    tr!("score-to-beat", name = rival_name(&score), score = describe_score(&score)),
                    None,
                )
            }
            _ => Some(self.level.tip_in(i18n::language().tag()))
                .filter(|tip| !tip.is_empty() && self.session.is_playing())
                .and_then(|tip| plain(tip.to_owned(), None)),
        }
    }

    fn hint_text(&self, plan: &[MoveOf<V>]) -> String {
        let position = self.session.position();
        match (self.session.step(), self.annotation(Topic::Hint)) {
            (HintStep::Move, _) => {}
            (step, Some(annotation)) => return annotation.text(step),
            (HintStep::Look, None) => return tr!("hint-look"),
            (HintStep::Why, None) => return self.view.why(position, plan),
        }
        let reason = self.view.explain(position, plan);
        match self.session.plan().filter(|_| V::Game::HAS_PAR) {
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
        let kept = self.session.way_back();
        if self.session.is_strict {
            let percent = self.view.percent_done(self.session.position());
            let text = match kept {
                Some(moves) => tr!("challenge-lost-since", percent = percent, moves = moves),
                None => tr!("challenge-lost", percent = percent),
            };
            return Advice { text, is_warning: true, action: None };
        }
        let has_power = self.session.is_playing() && self.session.position().has_power_left();
        let needs_fours = self.session.position().needs_fours();
        let verdict = match self.session.position().moves_left() {
            Some(0) => tr!("dead-end-no-moves"),
            Some(_) if needs_fours => tr!("dead-end-fours-within"),
            None if needs_fours => tr!("dead-end-fours"),
            Some(moves) => tr!("dead-end-within", moves = moves),
            None if has_power => tr!("dead-end-without-power"),
            None => tr!("dead-end"),
        };
        let text = match kept {
            Some(kept) => {
                let moves = self.view.counted(self.session.moves().len() - kept);
                tr!("dead-end-since", verdict = verdict, moves = moves)
            }
            None => verdict,
        };
        let cause =
            self.annotation(Topic::Loss).map(|loss| loss.text(HintStep::Why)).unwrap_or_default();
        let text = tr!("dead-end-because", verdict = text, cause = cause).trim_end().to_owned();
        Advice { text, is_warning: true, action: kept.map(|_| Command::Rewind) }
    }
}
