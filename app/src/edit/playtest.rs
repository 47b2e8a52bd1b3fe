//! Playing a copy of the selected level.

use egui::{Key, Rect, Ui};
use glassbox_core::{Level, Status};

use super::Editor;
use super::commands::Command;
use super::verdict_cache::replayed;
use crate::game_ui::session::{PanelOptions, PanelRequest, SessionPanel};
use crate::games;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

pub(super) struct Playtest {
    dealing: Option<Job<Level>>,
    panel: Option<SessionPanel>,
    /// The panel's revision when a win was last looked for.
    examined: u64,
}

impl Playtest {
    pub(super) fn start(mut level: Level, services: &Services) -> Self {
        // It may be only what the file claimed, so the session proves it again.
        level.par_proven = false;
        let dealing = Some(services.start_job(move |_| level.dealt(fresh_seed())));
        Self { dealing, panel: None, examined: 0 }
    }
}

impl Editor {
    pub(super) fn show_playtest(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let Some(mut test) = self.playtest.take() else { return };
        let dealt = services.finished(&mut test.dealing);
        match dealt.map(|level| games::open_panel(level, services)) {
            Some(Ok(panel)) => test.panel = Some(panel),
            Some(Err(fault)) => services.notices.alert(tr!("unplayable"), i18n::describe(&fault)),
            None => {}
        }
        let keys = Command::Playtest.shortcut().into_iter().chain([widgets::key(Key::Escape)]);
        let mut is_over = keys.into_iter().any(|key| widgets::pressed(ui.ctx(), key));
        if let Some(panel) = &mut test.panel {
            let leave = Button::new(tr!("back-to-game")).shortcut(Command::Playtest.shortcut());
            let options = PanelOptions {
                leave,
                next: Some(tr!("back-to-editor")),
                can_challenge: false,
                menu: &mut |_| (),
            };
            let (state, request) = panel.show(ui, area, options, services);
            if state.status == Status::Won
                && std::mem::replace(&mut test.examined, panel.revision()) != panel.revision()
            {
                self.take_as_proof(&panel.session.saved(), services);
            }
            match request {
                Some(PanelRequest::Again) => return self.apply(Command::Playtest, services),
                Some(PanelRequest::Leave | PanelRequest::Next) => is_over = true,
                Some(PanelRequest::Challenge) | None => {}
            }
        }
        if !is_over && (test.panel.is_some() || test.dealing.is_some()) {
            self.playtest = Some(test);
        }
    }

    /// Keeps the designer's own win as the solution, unless as good a one is known.
    fn take_as_proof(&mut self, played: &Level, services: &mut Services) {
        let Some(entry) = self.document.entry() else { return };
        if played.board != entry.level.board || !entry.level.moves.is_empty() {
            return;
        }
        self.played = Some((played.board.clone(), played.moves.clone()));
        let won_in = |level: &Level| replayed(level).win().map(|win| win.moves);
        let mut own = Level::new(played.board.clone());
        own.solution = Some(played.moves.clone());
        let known = self.verdicts.win(entry).map(|win| win.moves).or_else(|| won_in(&entry.level));
        if won_in(&own).is_some_and(|moves| known.is_none_or(|known| moves < known)) {
            self.document.edit_level(None, |level| {
                level.forget_solution();
                level.solution = Some(played.moves.clone());
            });
            services.notices.toast(tr!("own-win"));
        }
    }
}
