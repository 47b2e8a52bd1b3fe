//! Gomoku in the window.

mod editor;
mod lesson;
mod move_list;
mod paint;
mod players;
mod review;
mod view;

use glassbox_core::gomoku::{Board, Gomoku, Point, Rule, Stone};
use glassbox_core::{Game, Level, Status, limits};
use players::Players;

use crate::game_ui::editor::EditorEntry;
use crate::game_ui::session::GameSession;
use crate::game_ui::{GameEntry, LevelRequest, Mode, ModeOption, SavedField};
use crate::ui::sprites::Sprite;

const RULE: ModeOption =
    ModeOption::choice("rule", &["rule-freestyle", "rule-standard", "rule-renju"], 0);
const SIZE: ModeOption = ModeOption::slider(
    "size",
    *limits::GOMOKU_SIDE.start() as u32,
    *limits::GOMOKU_SIDE.end() as u32,
    15,
);
const STRENGTHS: &[&str] =
    &["strength-1", "strength-2", "strength-3", "strength-4", "strength-5", "strength-6"];

const COMPUTER: Mode = Mode {
    name: "computer",
    options: &[
        ModeOption::choice("opponent", STRENGTHS, 1),
        ModeOption::choice("colour", &["stone-black", "stone-white"], 0),
        RULE,
        SIZE,
    ],
    rounds: None,
    make: |request, _| {
        let computer = strength(request, "opponent");
        Ok(if request.get("colour") == Some(0) {
            new_game(request, None, computer)
        } else {
            new_game(request, computer, None)
        })
    },
};
const TWO_PLAYERS: Mode = Mode {
    name: "two-players",
    options: &[RULE, SIZE],
    rounds: None,
    make: |request, _| Ok(new_game(request, None, None)),
};
const WATCH: Mode = Mode {
    name: "watch",
    options: &[
        ModeOption::choice("black", STRENGTHS, 3),
        ModeOption::choice("white", STRENGTHS, 3),
        RULE,
        SIZE,
    ],
    rounds: None,
    make: |request, _| {
        Ok(new_game(request, strength(request, "black"), strength(request, "white")))
    },
};

pub(super) const ENTRY: GameEntry = GameEntry {
    name: Gomoku::NAME,
    icon: Sprite::WHITE_STONE,
    campaign: include_str!("../../../../levels/gomoku.glassbox"),
    modes: &[COMPUTER, TWO_PLAYERS, WATCH, Mode::DAILY, Mode::ENDLESS],
    editor: EditorEntry::of::<editor::GomokuEditor>(),
    lesson_painter: &lesson::GomokuLessonPainter,
    thumbnail: |painter, rect, board| {
        if let Some(board) = Gomoku::board_in(board) {
            paint::thumbnail(painter, rect, board);
        }
    },
    gallery: None,
    saved_fields: &[review::ReviewState::NAME],
    start_session: |level| {
        if review::is_for_review(&level) {
            review::Review::start(level)
        } else {
            GameSession::<view::GomokuView>::start(level)
        }
    },
};

fn side_name(stone: Stone) -> String {
    crate::platform::i18n::get(&format!("stone-{}", stone.name()))
}

/// Black's forbidden points, while it is Black's turn.
fn forbidden_now(game: &Gomoku) -> Vec<Point> {
    let blacks_turn = game.to_move() == Stone::Black && game.status() == Status::Playing;
    if blacks_turn { game.forbidden() } else { Vec::new() }
}

fn strength(request: &LevelRequest, option: &str) -> Option<u8> {
    request.get(option).map(|index| index as u8 + 1)
}

fn new_game(request: &LevelRequest, black: Option<u8>, white: Option<u8>) -> Level {
    let mut board = Board::default();
    board.rule = request
        .get("rule")
        .and_then(|index| Rule::ALL.get(index as usize))
        .copied()
        .unwrap_or_default();
    board.size = request.get("size").map_or(board.size, |size| size as u8);
    let mut level = Level::new(board);
    if black.or(white).is_some() {
        Players { black, white }.write(&mut level);
    }
    level
}
