//! Playing a copy of the selected level.

use egui::{Key, Rect, Ui};
use glassbox_core::{Level, Status};

use super::Editor;
use super::finding::Finding;
use super::orders::Order;
use crate::games::{self, Kind};
use crate::jobs::{self, Job};
use crate::play::{Command, Host, Seat, Wish};
use crate::services::{Services, fresh_seed};
use crate::widgets::{self, Button};
use crate::words;

pub(super) struct Playtest {
    dealing: Option<Job<Level>>,
    seat: Option<Seat>,
    /// Whether the solution plays itself.
    is_watched: bool,
    /// The seat's revision when a win was last looked for.
    examined: u64,
}

impl Playtest {
    pub(super) fn start(level: Level, is_watched: bool, services: &Services) -> Self {
        let dealing = Some(Job::start(&services.context, move |_| level.dealt(fresh_seed())));
        Self { dealing, seat: None, is_watched, examined: 0 }
    }
}

impl Editor {
    pub(super) fn show_playtest(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let Some(mut test) = self.playtest.take() else { return };
        match jobs::finished(&mut test.dealing, &mut services.notices).map(games::seat) {
            Some(Ok(mut table)) => {
                if test.is_watched {
                    table.obey(Command::ShowMe, services);
                }
                test.seat = Some(Seat::new(table, services));
            }
            Some(Err(fault)) => services.notices.alert(tr!("unplayable"), words::describe(&fault)),
            None => {}
        }
        let keys = Order::Playtest.shortcut().into_iter().chain([widgets::key(Key::Escape)]);
        let mut is_over = keys.into_iter().any(|key| widgets::pressed(ui.ctx(), key));
        if let Some(seat) = &mut test.seat {
            let leave = Order::Playtest
                .shortcut()
                .into_iter()
                .fold(Button::new(tr!("back-to-game")), Button::shortcut);
            let host = Host { leave, next: Some(tr!("back-to-editor")), menu: &mut |_| () };
            let (standing, wish) = seat.show(ui, area, host, services);
            if standing.status == Status::Won
                && std::mem::replace(&mut test.examined, seat.revision()) != seat.revision()
            {
                self.take_as_proof(&seat.table.saved(), services);
            }
            match wish {
                Some(Wish::Again) => return self.obey(Order::Playtest, services),
                Some(Wish::Leave | Wish::Next) => is_over = true,
                None => {}
            }
        }
        if !is_over && (test.seat.is_some() || test.dealing.is_some()) {
            self.playtest = Some(test);
        }
    }

    /// Keeps the designer's own win as the solution, unless as good a one is known.
    fn take_as_proof(&mut self, played: &Level, services: &mut Services) {
        let Some(entry) = self.document.entry() else { return };
        let (draft, proof) = (&entry.level, Kind::of(&entry.level.board).workshop.proof);
        let is_same_game = played.board == draft.board && draft.moves.is_empty();
        let Some(moves) = proof(draft, &played.moves).filter(|_| is_same_game) else { return };
        let known = match self.judge.finding(entry) {
            Some(Finding::Win(win)) => Some(win.moves),
            _ => draft.solution.as_ref().and_then(|solution| proof(draft, solution)),
        };
        if known.is_none_or(|known| moves < known) {
            self.document.edit_level(None, |level| {
                level.forget_solution();
                level.solution = Some(played.moves.clone());
            });
            services.notices.toast(tr!("own-win"));
        }
    }
}
