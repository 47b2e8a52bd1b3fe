//! Gomoku in the window. Puzzles are played as in any game; the rest has screens of its own.

mod correspondence;
mod editor;
pub(crate) mod engines;
mod game;
pub(crate) mod judgement;
mod lesson;
pub(crate) mod move_list;
pub(crate) mod overlay;
pub(crate) mod paint;
mod place;
pub(crate) mod screen;
pub(crate) mod session;
pub(crate) mod stored_board;
mod view;

use glassbox_core::gomoku::foul::{Foul, FoulKind};
use glassbox_core::gomoku::opening::NamedOpening;
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::sharing::Correspondence;
use glassbox_core::{Game, Status};
use session::GomokuSession;

use crate::game_ui::editor::EditorEntry;
use crate::game_ui::session::GameSession;
use crate::game_ui::{GameEntry, Mode, ModeOption, RecordsEntry};
use crate::platform::i18n::{self, Language};
use crate::ui::sprites::Sprite;

const ARCHIVE: Mode = Mode::of_club("archive").on_card("study");

const LESSONS: Mode = Mode::of_rounds("lessons", 6, |request, _| {
    let lessons = include_bytes!("../../../../assets/gomoku-lessons.glassbox");
    let mut levels = glassbox_core::open(lessons, &Default::default())?.pack.levels;
    Ok(levels.swap_remove(request.round.min(levels.len() - 1)))
});

const MODES: &[Mode] = &[
    Mode {
        replaces: &["two-players", "watch"],
        opponent: Some(game::next_opponent),
        ..Mode::own_screen("computer", |_, _| Ok(session::for_games())).on_card("play")
    },
    Mode::CORRESPONDENCE.on_card("play"),
    Mode::DAILY.on_card("puzzles"),
    Mode::endless(&[ModeOption::DIFFICULTY]).on_card("puzzles"),
    #[cfg(feature = "window")]
    Mode::of_club("training").on_card("puzzles"),
    LESSONS.on_card("study"),
    #[cfg(feature = "window")]
    Mode::of_club("analysis").on_card("study"),
    #[cfg(feature = "window")]
    ARCHIVE,
];

pub(super) const ENTRY: GameEntry = GameEntry {
    name: Gomoku::NAME,
    icon: Sprite::WHITE_STONE,
    campaign: include_str!("../../../../levels/gomoku.glassbox"),
    modes: MODES,
    editor: EditorEntry::of::<editor::GomokuEditor>(),
    lesson_painter: &lesson::GomokuLessonPainter,
    thumbnail: |painter, rect, board| {
        if let Some(board) = Gomoku::board_in(board) {
            paint::thumbnail(painter, rect, board);
        }
    },
    place: place::PLACE,
    music: include_str!("../../../../assets/music/gomoku.txt"),

    saved_fields: session::SAVED_FIELDS,
    start_session: |level| {
        if Gomoku::board_in(&level.board).is_some_and(Board::is_puzzle) {
            GameSession::<view::GomokuView>::start(level)
        } else if let Some(copy) = Correspondence::of(&level) {
            correspondence::start(copy, level)
        } else {
            GomokuSession::start(level)
        }
    },
    // The club and other engines are native.
    records: if cfg!(feature = "window") {
        Some(RecordsEntry { mode: &ARCHIVE, is_record: session::is_record })
    } else {
        None
    },
    settings: if cfg!(feature = "window") { Some(engines::show_settings) } else { None },
};

pub(crate) fn side_name(stone: Stone) -> String {
    i18n::get(&format!("stone-{}", stone.name()))
}

pub(crate) fn rule_name(rule: Rule) -> String {
    i18n::get(&format!("rule-{}", rule.name()))
}

pub(crate) fn rule_choices() -> Vec<(Rule, String)> {
    Rule::ALL.iter().map(|&rule| (rule, rule_name(rule))).collect()
}

pub(crate) fn move_name(played: Move) -> String {
    if played == Move::Pass { tr!("gomoku-pass") } else { played.to_string() }
}

/// The opening that `moves` make on `board`, if it is one of the 26.
pub(crate) fn named_opening(board: &Board, moves: &[Move]) -> Option<NamedOpening> {
    let is_plain =
        board.black.is_empty() && board.white.is_empty() && board.to_move == Stone::Black;
    NamedOpening::of(moves, board.size).filter(|_| is_plain)
}

pub(crate) fn opening_name(board: &Board, moves: &[Move]) -> Option<String> {
    named_opening(board, moves).map(describe_opening)
}

pub(crate) fn describe_opening(opening: NamedOpening) -> String {
    let is_chinese = i18n::language() == Language::Chinese;
    format!(
        "{} {}",
        opening.code(),
        if is_chinese { opening.chinese_name() } else { opening.name() }
    )
}

/// The parts that are not empty, as one line.
pub(crate) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn is_blacks_turn(game: &Gomoku) -> bool {
    game.to_move() == Stone::Black && game.status() == Status::Playing
}

/// Black's forbidden points, while it is Black's turn.
pub(crate) fn forbidden_now(game: &Gomoku) -> Vec<Point> {
    if is_blacks_turn(game) { game.forbidden() } else { Vec::new() }
}

/// The foul that the side to move would commit on `point`, if any.
pub(crate) fn foul_at(game: &Gomoku, point: Point) -> Option<Foul> {
    is_blacks_turn(game).then(|| Foul::at(game, point))?
}

pub(crate) fn describe_foul(foul: &Foul) -> String {
    let point = foul.point.to_string();
    match foul.kind {
        FoulKind::Overline => tr!("gomoku-foul-overline", point = point),
        FoulKind::DoubleFour => tr!("gomoku-foul-double-four", point = point),
        FoulKind::DoubleThree => tr!("gomoku-foul-double-three", point = point),
    }
}
