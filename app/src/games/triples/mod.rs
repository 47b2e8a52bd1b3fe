//! Triples in the window.

mod editor;
mod layout;
mod lesson;
mod paint;
mod view;

use glassbox_core::triples::{self, Triples};
use glassbox_core::{Cancel, Fault, Game, Level, limits};

use crate::game_ui::editor::EditorEntry;
use crate::game_ui::session::{GameSession, Strict};
use crate::game_ui::{GameEntry, LevelRequest, Mode, ModeOption, SavedField};
use crate::ui::sprites::Sprite;

const CLASSIC: Mode = Mode {
    name: "classic",
    options: &[],
    rounds: Some(4),
    has_own_screen: false,
    make: Some(classic_round),
};

const STRICT: Mode = Mode {
    name: "strict",
    make: Some(|request, cancel| {
        let mut level = classic_round(request, cancel)?;
        Strict(true).write(&mut level);
        Ok(level)
    }),
    ..CLASSIC
};

const ORDERS: ModeOption = ModeOption::piece("orders");
const ICE: ModeOption = ModeOption::piece("ice");

pub(super) const ENTRY: GameEntry = GameEntry {
    name: Triples::NAME,
    icon: Sprite::fruit(1),
    campaign: include_str!("../../../../levels/triples.glassbox"),
    modes: &[
        CLASSIC,
        STRICT,
        Mode::DAILY,
        Mode::endless(&[ModeOption::DIFFICULTY, ORDERS, ICE]),
        Mode::custom(&[
            ModeOption::slider("width", 3, 14, 7),
            ModeOption::slider("height", 3, 12, 6),
            ModeOption::slider("layers", 1, 12, 4),
            ModeOption::slider("kinds", 2, limits::TRIPLES_KINDS as u32, 8),
            ModeOption::slider("tray", 3, 12, 7),
            ModeOption::DIFFICULTY,
            ORDERS,
            ICE,
        ]),
    ],
    editor: EditorEntry::of::<editor::TriplesEditor>(),
    lesson_painter: &lesson::TriplesLessonPainter,
    thumbnail: |painter, rect, board| {
        if let Some(board) = Triples::board_in(board) {
            paint::thumbnail(painter, rect, board);
        }
    },
    gallery: None,
    records: None,
    settings: None,
    saved_fields: &[Strict::NAME],
    start_session: GameSession::<view::TriplesView>::start,
};

fn classic_round(request: LevelRequest, cancel: &Cancel) -> Result<Level, Fault> {
    triples::classic_round(request.round, request.seed)
        .map_or_else(|| request.generate(cancel), |round| Ok(round.into()))
}
