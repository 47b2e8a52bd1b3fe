//! A game's line in the registry.

use egui::{Painter, Rect, Ui};
use glassbox_core::{Board, Fault, Level};

use super::editor::EditorEntry;
use super::place::Place;
use super::saved_game::SavedField;
use super::session::{SavedPlay, Session, Stopwatch};
use super::{LessonPainter, Mode};
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;

/// All that the tabs need of one game.
pub(crate) struct GameEntry {
    /// As in files. Its texts' keys start with it.
    pub(crate) name: &'static str,
    pub(crate) icon: Sprite,
    pub(crate) campaign: &'static str,
    /// Its ways to play, beside the campaign.
    pub(crate) modes: &'static [Mode],
    pub(crate) editor: EditorEntry,
    /// How its lessons are drawn.
    pub(crate) lesson_painter: &'static dyn LessonPainter,
    /// Draws any board of this game, valid or not.
    pub(crate) thumbnail: fn(&Painter, Rect, &Board),
    pub(crate) place: Place,
    /// The score of its music.
    pub(crate) music: &'static str,
    /// The names of its own [`SavedField`]s that a change to the board outdates.
    pub(crate) saved_fields: &'static [&'static str],
    pub(crate) start_session: fn(Level) -> Result<Box<dyn Session>, Fault>,
    pub(crate) records: Option<RecordsEntry>,
    /// Shows its own section of the settings.
    pub(crate) settings: Option<fn(&mut Ui, &mut Services)>,
}

/// What Play must know of a game whose records open in the club.
pub(crate) struct RecordsEntry {
    /// The mode in which opened files are shown.
    pub(crate) mode: &'static Mode,
    /// Whether a level is a record to study, and nothing to play.
    pub(crate) is_record: fn(&Level) -> bool,
}

impl GameEntry {
    pub(crate) fn title(&self) -> String {
        self.text("name")
    }

    pub(crate) fn text(&self, part: &str) -> String {
        crate::platform::i18n::get(&format!("{}-{part}", self.name))
    }

    /// Removes what `level` holds about a game in progress.
    pub(crate) fn forget_saved_game(&self, level: &mut Level) {
        for name in self.saved_fields.iter().chain(&[SavedPlay::NAME, Stopwatch::NAME]) {
            level.extra.shift_remove(*name);
        }
    }
}
