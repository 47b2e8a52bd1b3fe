//! What the shell asks of a tab, and what one tab may see of another.

pub(crate) mod cover;
mod pack_list;

use std::path::{Path, PathBuf};

use egui::{Rect, Ui};
use glassbox_core::{Level, Opened, Pack};
pub(crate) use pack_list::{PackEntry, PackList, level_title};

use crate::game_ui::GameEntry;
use crate::game_ui::session::Session;
use crate::ui::files::Input;
use crate::ui::services::Services;

/// What the other tabs can take from Play.
#[derive(Clone, Copy)]
pub(crate) struct PlayState<'a> {
    pub(crate) packs: &'a [PackEntry],
    pub(crate) session: Option<&'a dyn Session>,
    /// The position in view, if Play was showing the club.
    pub(crate) club_level: Option<&'a Level>,
}

impl PlayState<'_> {
    pub(crate) fn has_level(self) -> bool {
        self.club_level.is_some() || self.session.is_some()
    }

    /// The level in view, as it was set up.
    pub(crate) fn level(self) -> Option<Level> {
        self.club_level.cloned().or_else(|| self.session.map(Session::level))
    }

    /// The same with the moves so far.
    pub(crate) fn saved(self) -> Option<Level> {
        self.club_level.cloned().or_else(|| self.session.map(Session::saved))
    }
}

/// A tab other than Play. It keeps its state while another is in view.
pub(crate) trait Tab {
    /// What its tab says.
    fn label(&self) -> String;

    /// The title and the line under it.
    fn heading(&self, services: &Services) -> (String, String);

    /// The game that the sidebar should mark.
    fn game(&self) -> Option<&'static GameEntry>;

    /// The user has just turned to this tab.
    fn enter(&mut self, _play: PlayState<'_>) {}

    /// The user has opened a pack's own file in Play.
    fn offer(&mut self, _pack: &Pack, _path: &Path) {}

    /// The user chose this game or pack in the sidebar.
    fn choose_pack(&mut self, entry: &PackEntry, services: &mut Services);

    /// Whether it reads this file itself, in place of being given it by `open`.
    fn claim(&mut self, _path: &Path, _services: &mut Services) -> bool {
        false
    }

    /// A file was chosen, dropped or pasted while this tab was in view.
    fn open(&mut self, opened: Opened, path: Option<PathBuf>, services: &mut Services);

    /// Whether these reports are about something of its own.
    fn awaits_reports(&self, _input: &Input) -> bool {
        false
    }

    /// A file or pasted text holds players' or pupils' reports.
    fn open_reports(&mut self, _input: Input, _services: &mut Services) {}

    fn show(&mut self, ui: &mut Ui, area: Rect, play: PlayState<'_>, services: &mut Services);

    /// Called first in every frame, in view or not. True brings the tab into view.
    fn update(&mut self, _services: &mut Services) -> bool {
        false
    }

    /// The user wants to close the window. False keeps it open, while the tab asks about that.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Whether the sidebar and the heading should give way.
    fn fills_window(&self) -> bool {
        false
    }

    /// How it is used, in a few sentences, for the help.
    fn about(&self) -> String;

    /// What each of its shortcuts does, and its keys, for the help.
    fn shortcuts(&self, context: &egui::Context) -> Vec<(String, String)>;
}
