//! A page that was published for one pack or one lesson plan, and shows nothing else.

use glassbox_core::lesson::Plan;
use glassbox_core::{Format, Opened, Pack};

use super::{Action, App, TEACH};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Published {
    Pack,
    Plan,
}

impl App {
    /// Becomes the page that was published for `pack`.
    pub fn show_only(&mut self, pack: Pack) {
        self.services.is_published = true;
        if Plan::is_in(&pack) || pack.is_for_lessons_only() {
            (self.published, self.open_tab) = (Some(Published::Plan), Some(TEACH));
            let opened = Opened { pack, format: Format::ShareLine, warnings: Vec::new() };
            self.tabs[TEACH].open(opened, None, &mut self.services);
        } else {
            self.published = Some(Published::Pack);
            self.play.open_published(pack, &mut self.services);
        }
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match (self.published, action) {
            (None, _) => true,
            (Some(_), Action::Home) => false,
            (Some(Published::Pack), Action::Tab(tab)) => tab.is_none(),
            (Some(Published::Plan), Action::Tab(tab)) => tab == Some(TEACH),
            (Some(published), Action::Pack(index) | Action::PackPage(index)) => {
                published == Published::Pack && self.play.packs.entries[index].game.is_none()
            }
            _ => true,
        }
    }
}
