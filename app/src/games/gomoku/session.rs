//! The session for whole games, and what Gomoku keeps in a saved level.

use egui::{Rect, Ui};
use glassbox_core::gomoku::proof::board_of;
use glassbox_core::gomoku::{Board, Gomoku};
use glassbox_core::sharing::Correspondence;
use glassbox_core::{Fault, Game, Level};
use serde::{Deserialize, Serialize};

use super::game::{GameScreen, SavedGame};
use crate::game_ui::SavedField;
use crate::game_ui::session::{SavedPlay, Session};
use crate::platform::i18n;
use crate::ui::services::Services;

pub(super) const SAVED_FIELDS: &[&str] = &[SavedScreens::NAME, OldReview::NAME];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedScreens {
    game: Option<SavedGame>,
    /// Levels that the club saved for itself, before it had a place in the settings, have these
    /// two: the screen that it was entered by, and a record's id with the moves to a position.
    #[serde(skip_serializing)]
    home: Option<String>,
    #[serde(skip_serializing)]
    analysis: Option<(String, String)>,
}

impl SavedField for SavedScreens {
    const NAME: &str = "screens";
}

impl SavedScreens {
    /// The archive's id for the record in a saved level, if it has one, and the moves to the position.
    pub(crate) fn record_in(level: &Level) -> Option<(Option<String>, String)> {
        let stored = Self::read(level).and_then(|saved| saved.analysis);
        stored
            .map(|(id, line)| (Some(id), line))
            .or_else(|| Some((None, OldReview::read(level)?.0)))
    }
}

/// The computer's strength on each side, as release 0.1 stored it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct OldPlayers {
    black: Option<u8>,
    white: Option<u8>,
}

impl SavedField for OldPlayers {
    const NAME: &str = "computer";
}

/// The moves after which release 0.1 left a review.
#[derive(Serialize, Deserialize)]
struct OldReview(String);

impl SavedField for OldReview {
    const NAME: &str = "review";
}

/// Whether `level` is a record to study, and neither a puzzle nor a game to go on with.
pub(super) fn is_record(level: &Level) -> bool {
    if Gomoku::board_in(&level.board).is_none_or(Board::is_puzzle)
        || Correspondence::of(level).is_some()
    {
        return false;
    }
    if let Some(saved) = SavedScreens::read(level) {
        return saved.game.is_none() && saved.home.is_some_and(|home| home != "game");
    }
    let is_game = OldPlayers::read(level).is_some() || SavedPlay::read(level).is_some();
    let has_notes = !level.notes.is_empty() || OldReview::read(level).is_some();
    !is_game && (has_notes || !level.moves.trim().is_empty())
}

/// A level that starts a game against the opponent who suits the player.
pub(super) fn for_games() -> Level {
    let mut level = Level::new(Board::default());
    SavedScreens::default().write(&mut level);
    level
}

/// A level in which the player has the move after `level`'s moves, against the program
/// with this `command`, or else Glassbox's last opponent.
pub(crate) fn against_computer(
    mut level: Level,
    command: Option<String>,
    services: &Services,
) -> Result<Level, Fault> {
    let board = Gomoku::board_in(&level.board).cloned().unwrap_or_default();
    let game = GameScreen::against_computer(
        &board,
        &Gomoku::parse_moves(&level.moves)?,
        command,
        services,
    )?;
    SavedScreens { game: Some(game.saved()), ..SavedScreens::default() }.write(&mut level);
    Ok(level)
}

pub(super) struct GomokuSession {
    level: Level,

    /// `None` until a game is first needed.
    game: Option<GameScreen>,
}

impl GomokuSession {
    pub(super) fn start(mut level: Level) -> Result<Box<dyn Session>, Fault> {
        let game = match SavedScreens::read(&level) {
            Some(saved) => saved.game.map(GameScreen::resume).transpose()?,
            None => {
                let board = Gomoku::board_in(&level.board).cloned().unwrap_or_default();
                let moves = Gomoku::start(&board)?.play_text(&level.moves, 0)?;
                let OldPlayers { black, white } = OldPlayers::read(&level).unwrap_or_default();
                Some(GameScreen::of_level(&board, &moves, [black, white])?)
            }
        };
        OldPlayers::remove(&mut level);
        OldReview::remove(&mut level);
        SavedPlay::remove(&mut level);
        Ok(Box::new(Self { level, game }))
    }

    fn game(&mut self, services: &mut Services) -> Option<&mut GameScreen> {
        if self.game.is_none() {
            let game = GameScreen::new(services);
            self.game = game
                .map_err(|fault| services.notices.alert(tr!("unplayable"), i18n::describe(&fault)))
                .ok();
        }
        self.game.as_mut()
    }

    fn heading(&self) -> (String, String) {
        self.game
            .as_ref()
            .map_or_else(|| (tr!("mode-computer"), tr!("gomoku-name")), GameScreen::heading)
    }
}

impl Session for GomokuSession {
    fn own_heading(&self) -> Option<(String, String)> {
        Some(self.heading())
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let heading = self.heading();
        self.game(services).into_iter().for_each(|game| game.show(ui, area, services));
        // The shell has drawn this frame's heading already.
        if self.heading() != heading {
            ui.ctx().request_repaint();
        }
    }

    fn is_leaving(&mut self) -> bool {
        self.game.as_mut().is_some_and(|game| std::mem::take(&mut game.is_leaving))
    }

    fn return_to_start(&mut self, services: &mut Services) {
        self.game.iter_mut().for_each(|game| game.start_if_idle(services));
    }

    fn ask_for_new_game(&mut self, services: &mut Services) {
        if let Some(game) = self.game(services) {
            game.ask_for_setup(services);
        }
    }

    fn is_under_way(&self) -> bool {
        self.game.as_ref().is_some_and(GameScreen::is_under_way)
    }

    fn give_way(&self, services: &mut Services) {
        self.game.iter().for_each(|game| game.keep_if_begun(services));
    }

    /// The position in view as a level's board, or the board under a finished game.
    fn level(&self) -> Level {
        let in_view = self.game.as_ref().map(|game| board_of(game.game().position()));
        let in_view = in_view.filter(|board| Gomoku::problems(board).is_empty());
        let mut level = Level::new(in_view.map_or_else(|| self.saved().board, Into::into));
        level.title.clone_from(&self.level.title);
        level
    }

    fn saved(&self) -> Level {
        let mut level = self.level.clone();
        if let Some(game) = self.game.as_ref().map(GameScreen::game) {
            level = level.saved::<Gomoku>(game.board(), game.moves());
        }
        let game = self.game.as_ref().map(GameScreen::saved);
        SavedScreens { game, ..SavedScreens::default() }.write(&mut level);
        level
    }

    fn revision(&self) -> u64 {
        self.game.as_ref().map_or(0, |game| 1 + game.revision)
    }
}
