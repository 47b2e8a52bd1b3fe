//! What the player can do about a loss or a slow win.

use glassbox_core::session::{Change, Topic};

use super::GameSession;
use super::comparison::Comparison;
use crate::game_ui::session::interface::Offer;
use crate::game_ui::{Fork, GameView, MoveOf};
use crate::ui::services::Services;

impl<V: GameView> GameSession<V> {
    fn forks(&self) -> Vec<Fork<MoveOf<V>>> {
        match self.annotation(Topic::Waste) {
            Some(waste) => waste.forks(),
            None => self.session.missed_win().into_iter().collect(),
        }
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
        let powers = self.session.last_resorts().into_iter().enumerate();
        let mut offers: Vec<_> = powers
            .map(|(index, power)| (self.view.power_name(&power), Offer::Power(index)))
            .collect();
        if self.session.can_rescue() {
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
                self.comparison = Comparison::new(&self.level, &self.session, (index, &fork), now);
                self.session.compare(&fork);
            }
            Offer::Power(index) => {
                let Some(power) = self.session.take_last_resort(index) else { return };
                self.view.jumped(self.session.position(), now);
                self.position_changed(services);
                self.settle(power, services);
            }
            Offer::Rescue => {
                self.session.rescue(|change, position| {
                    if let Change::Moved(made, effect) = change {
                        services.play(self.view.moved(&made, effect, position, now));
                    }
                });
                self.position_changed(services);
            }
        }
    }
}
