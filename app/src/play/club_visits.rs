//! When the club is in view in place of a level, and the ways there and back.

use glassbox_core::Level;

use super::{LevelState, Page, Play, Resumption, Source};
use crate::game_ui::Mode;
use crate::game_ui::session::Session;
use crate::games;
use crate::ui::services::{ClubRequest, Services};

impl Play {
    pub(crate) fn is_in_club(&self) -> bool {
        matches!((self.page, &self.state), (Page::Club, _) | (Page::Game, LevelState::InClub))
    }

    pub(crate) fn visit_club(&mut self) {
        self.page = Page::Club;
    }

    pub(crate) fn leave_club(&mut self) {
        self.page = if matches!(self.page, Page::Club) { Page::Game } else { Page::Picker };
    }

    pub(crate) fn level_in_view(&self) -> Option<Level> {
        self.session().filter(|_| matches!(self.page, Page::Game)).map(Session::level)
    }

    /// Has the club show the mode in play, or the record in `level`.
    pub(super) fn hand_to_club(
        &self,
        level: Option<Level>,
        resumption: Resumption,
        services: &mut Services,
    ) -> LevelState {
        let resumes = resumption != Resumption::Afresh;
        match (self.source, level.map(Box::new)) {
            (Source::Made(mode, _), saved) => {
                services.ask_club(ClubRequest::Enter { screen: mode.name, resumes, saved })
            }
            (_, Some(level)) => services.ask_club(ClubRequest::OpenLevel { level, resumes }),
            (_, None) => {}
        }
        LevelState::InClub
    }

    /// Goes to the screen of one of the club's modes.
    pub(super) fn enter_club(&mut self, mode: &'static Mode, services: &mut Services) {
        self.enter(Source::Made(mode, 0), Resumption::Resume, services);
        // A game from a position is stored under the mode's key, and now goes to the archive.
        if let Some(session) = self.session() {
            session.give_way(services);
            services.storage.forget_game(&self.game_key());
        }
        self.state = self.hand_to_club(None, Resumption::Afresh, services);
    }

    fn enter_records_mode(&mut self, services: &mut Services) {
        let mut entries = self.packs.entries.iter().enumerate();
        if let Some((index, records)) =
            entries.find_map(|(index, it)| Some((index, it.game?.records.as_ref()?)))
        {
            self.entry = index;
            self.enter_club(records.mode, services);
        }
    }

    /// Goes to the club, which `request` has show the records that were just opened.
    pub(crate) fn show_records(&mut self, request: ClubRequest, services: &mut Services) {
        self.enter_records_mode(services);
        services.ask_club(request);
    }

    pub(crate) fn play_from_club(&mut self, level: Level, services: &mut Services) {
        self.enter_records_mode(services);
        self.state = games::open_panel(level, services).map_or_else(
            |fault| LevelState::Unplayable(vec![fault]),
            |panel| LevelState::Playing(panel, None),
        );
    }
}
