//! What the player can do about a loss or a slow win.

use glassbox_core::{Game, Status};

use super::GameSession;
use super::comparison::Comparison;
use super::help::Topic;
use crate::game_ui::session::interface::Offer;
use crate::game_ui::{Fork, GameView, MoveOf};
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;

impl<V: GameView> GameSession<V> {
    fn forks(&self) -> Vec<Fork<MoveOf<V>>> {
        if let Some(waste) = self.annotation(Topic::Waste) {
            return waste.forks();
        }
        let is_told = self.is_explaining(Topic::Loss);
        let fatal = self.hint_solver.missed_win(&self.history).filter(|_| is_told);
        fatal.map(|(step, better)| Fork { step, better, saves: None }).into_iter().collect()
    }

    /// The powers that could be used in place of the move that has just lost.
    fn last_resorts(&self) -> Vec<MoveOf<V>> {
        let position = self.history.position();
        if position.status() != Status::Lost || !position.has_power_left() {
            return Vec::new();
        }
        let mut before = self.history.clone();
        before.undo();
        before.position().legal_moves().into_iter().filter(V::Game::is_power).collect()
    }

    pub(super) fn open_offers(&self) -> Vec<(String, Offer)> {
        let forks = self.forks().len();
        if let Some(Comparison { index, .. }) = self.comparison {
            let another =
                (forks > 1).then(|| (tr!("compare-next"), Offer::Compare((index + 1) % forks)));
            let replay = (tr!("compare-again"), Offer::Compare(index));
            return [replay]
                .into_iter()
                .chain(another)
                .chain([(tr!("back-to-game"), Offer::StopComparing)])
                .collect();
        }
        let powers = self.last_resorts().into_iter().enumerate();
        let mut offers: Vec<_> = powers
            .map(|(index, power)| (self.view.power_name(&power), Offer::Power(index)))
            .collect();
        if self.annotation(Topic::Loss).is_some_and(|loss| !loss.line().is_empty()) {
            offers.push((tr!("rescue"), Offer::Rescue));
        }
        if forks > 0 {
            offers.push((tr!("compare"), Offer::Compare(0)));
        }
        offers
    }

    pub(super) fn take_offer(&mut self, offer: Offer, services: &Services) {
        let now = services.context.time();
        match offer {
            Offer::StopComparing => self.comparison = None,
            Offer::Compare(index) => {
                let Some(fork) = self.forks().get(index).cloned() else { return };
                self.comparison =
                    Comparison::new(&self.level, &self.board, &self.history, (index, &fork), now);
                // It shows a winning move, which only a game that is already won has no use for.
                if fork.saves.is_none() && !std::mem::replace(&mut self.assists.hint, true) {
                    self.revision += 1;
                }
            }
            Offer::Power(index) => {
                let Some(power) = self.last_resorts().get(index).cloned() else { return };
                self.history.undo();
                self.view.jumped(self.history.position(), now);
                self.position_changed(services);
                let position = self.history.position().clone();
                self.pending =
                    Some(services.start_job(move |_| position.settle(power, fresh_seed())));
            }
            Offer::Rescue => {
                let line = self
                    .annotation(Topic::Loss)
                    .map(|loss| loss.line().to_vec())
                    .unwrap_or_default();
                let Some(power) = line.iter().position(V::Game::is_power) else { return };
                self.assists.hint = true;
                for chosen in &line[..=power] {
                    self.play(chosen.clone(), services);
                }
                self.hint_solver.adopt(&self.history, &line[power + 1..]);
            }
        }
    }
}
