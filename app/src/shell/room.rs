//! The tabs beside Play.

use std::path::{Path, PathBuf};

use egui::{Rect, Ui};
use glassbox_core::Opened;

use crate::games::Kind;
use crate::play::Play;
use crate::services::Services;

/// A tab other than Play. It keeps its state while another is in view.
pub(crate) trait Room {
    /// What its tab says.
    fn label(&self) -> String;

    /// The title and the line under it.
    fn heading(&self, services: &Services) -> (String, String);

    /// The game that the sidebar should mark.
    fn kind(&self) -> Option<&'static Kind>;

    /// The user has just turned to this tab.
    fn enter(&mut self, _play: &Play, _services: &mut Services) {}

    /// The user chose the game or pack with this index in the sidebar.
    fn choose_shelf(&mut self, index: usize, play: &Play, services: &mut Services);

    /// Whether it reads this file itself, in place of being given it by `open`.
    fn claim(&mut self, _path: &Path, _services: &mut Services) -> bool {
        false
    }

    /// A file was chosen, dropped or pasted while this tab was in view.
    fn open(&mut self, opened: Opened, path: Option<PathBuf>, services: &mut Services);

    fn show(&mut self, ui: &mut Ui, area: Rect, play: &mut Play, services: &mut Services);

    /// Called first in every frame, in view or not. True brings the tab into view.
    fn attend(&mut self, _services: &mut Services) -> bool {
        false
    }

    /// The user wants to close the window. False keeps it open, while the room asks about that.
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

/// The index of the editor, which alone has a use for a pack with no levels.
pub(super) const EDIT: usize = 0;

pub(super) fn all(services: &mut Services) -> Vec<Box<dyn Room>> {
    vec![Box::new(crate::edit::Editor::new(services)), Box::new(crate::teach::Teach::new())]
}
