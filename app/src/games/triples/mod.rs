//! Triples in the window.

mod editor;
mod layout;
mod lesson;
mod paint;
mod place;
mod view;

use glassbox_core::triples::{self, Triples};
use glassbox_core::{Cancel, Fault, Game, Level, limits};

use crate::game_ui::editor::EditorEntry;
use crate::game_ui::session::{DailyChallenge, GameSession};
use crate::game_ui::{GameEntry, LevelRequest, Mode, ModeOption, SavedField};
use crate::ui::sprites::Sprite;

const CLASSIC: Mode =
    Mode { replaces: &["strict"], ..Mode::of_rounds("classic", 4, classic_round) };

const DAILY_CHALLENGE: Mode = Mode::of_rounds(Mode::DAILY_CHALLENGE, 2, |request, _| {
    let mut level = triples::challenge_round(request.round, request.seed).into();
    // A heap that is only shown is no try, and allows help.
    if let Some(attempt) = request.get(Mode::ATTEMPT) {
        DailyChallenge { day: request.seed, attempt }.write(&mut level);
    }
    Ok(level)
});

const ORDERS: ModeOption = ModeOption::piece("orders");
const ICE: ModeOption = ModeOption::piece("ice");

pub(super) const ENTRY: GameEntry = GameEntry {
    name: Triples::NAME,
    icon: Sprite::fruit(1),
    campaign: include_str!("../../../../levels/triples.glassbox"),
    modes: &[
        DAILY_CHALLENGE,
        CLASSIC,
        Mode::DAILY,
        Mode::endless(&[
            ModeOption::DIFFICULTY,
            ORDERS,
            ICE,
            ModeOption::CUSTOM,
            ModeOption::slider("width", 3, 14, 7),
            ModeOption::slider("height", 3, 12, 6),
            ModeOption::slider("layers", 1, 12, 4),
            ModeOption::slider("kinds", 2, limits::TRIPLES_KINDS as u32, 8),
            ModeOption::slider("tray", 3, 12, 7),
        ]),
    ],
    editor: EditorEntry::of::<editor::TriplesEditor>(),
    lesson_painter: &lesson::TriplesLessonPainter,
    thumbnail: |painter, rect, board| {
        if let Some(board) = Triples::board_in(board) {
            paint::thumbnail(painter, rect, board);
        }
    },
    place: place::PLACE,
    music: include_str!("../../../../assets/music/triples.txt"),

    records: None,
    settings: None,
    saved_fields: &[DailyChallenge::NAME],
    start_session: GameSession::<view::TriplesView>::start,
};

fn classic_round(request: LevelRequest, cancel: &Cancel) -> Result<Level, Fault> {
    triples::classic_round(request.round, request.seed)
        .map_or_else(|| request.generate(cancel), |round| Ok(round.into()))
}
