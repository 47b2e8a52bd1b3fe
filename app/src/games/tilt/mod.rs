//! Tilt in the window.

mod annotations;
mod editor;
mod lesson;
mod paint;
mod picture_import;
mod place;
mod view;

use glassbox_core::Game;
use glassbox_core::tilt::Tilt;

use crate::game_ui::editor::EditorEntry;
use crate::game_ui::session::GameSession;
use crate::game_ui::{GameEntry, Mode, ModeOption};

use crate::ui::sprites::Sprite;

const GATES: ModeOption = ModeOption::piece("gates");
const CRATES: ModeOption = ModeOption::piece("crates");

pub(super) const ENTRY: GameEntry = GameEntry {
    name: Tilt::NAME,
    icon: Sprite::ICE,
    campaign: include_str!("../../../../levels/tilt.glassbox"),
    modes: &[
        Mode::DAILY,
        Mode::endless(&[
            ModeOption::DIFFICULTY,
            GATES,
            CRATES,
            ModeOption::CUSTOM,
            ModeOption::slider("width", 3, 24, 8),
            ModeOption::slider("height", 3, 24, 8),
            ModeOption::slider("colours", 2, 4, 4),
        ]),
    ],
    editor: EditorEntry::of::<editor::TiltEditor>(),
    lesson_painter: &lesson::TiltLessonPainter,
    thumbnail: |painter, rect, board| {
        if let Some(board) = Tilt::board_in(board) {
            paint::thumbnail(painter, rect, board);
        }
    },
    place: place::PLACE,
    music: include_str!("../../../../assets/music/tilt.txt"),
    records: None,
    settings: None,
    saved_fields: &[],
    start_session: GameSession::<view::TiltView>::start,
};

/// A colour is named by its symbol, since a palette can make it anything.
fn colour_name(colour: Option<u8>) -> String {
    colour.map_or_else(
        || tr!("tilt-no-colour"),
        |colour| crate::platform::i18n::get(&format!("tilt-colour-{colour}")),
    )
}
