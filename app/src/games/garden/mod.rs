//! Garden in the window.

mod annotations;
mod channels;
mod editor;
mod flat;
mod lesson;
mod paint;
mod place;
mod view;

use glassbox_core::Game;
use glassbox_core::garden::Garden;

use crate::game_ui::editor::EditorEntry;
use crate::game_ui::session::GameSession;
use crate::game_ui::{GameEntry, Mode, ModeOption, SavedField};
use crate::ui::sprites::Sprite;

const WATERS: ModeOption = ModeOption::piece("waters");
const CACTUS: ModeOption = ModeOption::piece("cactus");
const BRIDGE: ModeOption = ModeOption::piece("bridge");
const BENDS: ModeOption = ModeOption::piece("bends");

pub(super) const ENTRY: GameEntry = GameEntry {
    name: Garden::NAME,
    icon: Sprite::TREE,
    campaign: include_str!("../../../../levels/garden.glassbox"),
    modes: &[
        Mode::DAILY,
        Mode::endless(&[
            ModeOption::DIFFICULTY,
            WATERS,
            CACTUS,
            BRIDGE,
            BENDS,
            ModeOption::CUSTOM,
            ModeOption::slider("width", 3, 60, 8),
            ModeOption::slider("height", 3, 60, 8),
            ModeOption::slider("trees", 1, 40, 6),
            ModeOption::switch("all"),
            ModeOption::switch("wrap"),
        ]),
    ],
    editor: EditorEntry::of::<editor::GardenEditor>(),
    lesson_painter: &lesson::GardenLessonPainter,
    thumbnail: |painter, rect, board| {
        if let Some(board) = Garden::board_in(board) {
            paint::thumbnail(painter, rect, board);
        }
    },
    place: place::PLACE,
    music: include_str!("../../../../assets/music/garden.txt"),

    records: None,
    settings: None,
    saved_fields: &[view::Pins::NAME],
    start_session: GameSession::<view::GardenView>::start,
};
