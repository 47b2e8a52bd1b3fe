//! The session for all but puzzles. It holds the four screens and moves between them.

use std::sync::Arc;

use egui::{Rect, Ui};
use glassbox_core::gomoku::proof::board_of;
use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::gomoku::{Board, Gomoku, Move};
use glassbox_core::{Fault, Game, Level};
use serde::{Deserialize, Serialize};

use super::analysis::AnalysisScreen;
use super::archive::{self, Archive, ArchiveScreen};
use super::game::{GameScreen, Opponents, SavedGame};
use super::training::TrainingScreen;
use crate::game_ui::SavedField;
use crate::game_ui::session::{SavedPlay, Session};
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

pub(super) const SAVED_FIELDS: &[&str] = &[SavedScreens::NAME, OldReview::NAME];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Screen {
    #[default]
    Game,
    Analysis,
    Archive,
    Training,
}

/// Where a screen wants to go.
pub(super) enum Navigation {
    Back,
    /// To this record, with its id in the archive.
    Analyse(String, Arc<GameRecord>),
    /// To the archive's record with this id, after this many moves or else at its end.
    OpenArchived(String, Option<usize>),
    /// To a game against the computer after these moves.
    PlayFrom(Board, Vec<Move>),
    Archive,
    /// To the exercises, starting with those from the game with this id.
    Train(String),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedScreens {
    /// The screen that the session is for, to which Back leads.
    home: Screen,
    in_view: Screen,
    opponents: Opponents,
    game: Option<SavedGame>,
    /// The record on the analysis board, by its id, and the moves to the position in view.
    analysis: Option<(String, String)>,
}

impl SavedField for SavedScreens {
    const NAME: &str = "screens";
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

/// A level that starts a session on `screen`.
pub(super) fn opening_on(screen: Screen) -> Level {
    let mut level = Level::new(Board::default());
    SavedScreens { home: screen, in_view: screen, ..SavedScreens::default() }.write(&mut level);
    level
}

/// A level that starts a session with the dialog for a new game.
pub(super) fn for_games(opponents: Opponents) -> Level {
    let mut level = Level::new(Board::default());
    SavedScreens { opponents, ..SavedScreens::default() }.write(&mut level);
    level
}

/// A record on its way to the analysis board.
struct Opening {
    id: String,
    /// What to show if the archive has no newer version.
    fallback: Arc<GameRecord>,
    /// The moves to the position to show.
    line: Option<Vec<Move>>,
    /// Whether the archive has yet to be given it.
    is_new: bool,
    job: Option<Job<Option<GameRecord>>>,
}

pub(super) struct GomokuSession {
    level: Level,
    home: Screen,
    in_view: Screen,
    opponents: Opponents,
    game: Option<GameScreen>,
    analysis: Option<AnalysisScreen>,
    opening: Option<Opening>,
    archive: Archive,
    archive_screen: ArchiveScreen,
    training: Option<TrainingScreen>,
    is_leaving: bool,
    /// Counts its own changes, and those of the screens that it has replaced.
    revision: u64,
}

impl GomokuSession {
    pub(super) fn start(mut level: Level) -> Result<Box<dyn Session>, Fault> {
        let record = GameRecord::from_level(&level)?;
        let moves = Gomoku::start(&record.board)?.play_text(&level.moves, 0)?;
        let mut game = None;
        let stored = SavedScreens::read(&level);
        let is_new = stored.is_none();
        let saved = match stored {
            Some(saved) => saved,
            None => {
                let players = OldPlayers::read(&level);
                let is_game = players.is_some() || SavedPlay::read(&level).is_some();
                let review = OldReview::read(&level).map(|review| review.0);
                let is_record =
                    !level.notes.is_empty() || review.is_some() || !is_game && !moves.is_empty();
                if is_game || !is_record {
                    let OldPlayers { black, white } = players.unwrap_or_default();
                    game = Some(GameScreen::of_level(&record.board, &moves, [black, white])?);
                }
                let line = review.unwrap_or_else(|| level.moves.clone());
                SavedScreens {
                    home: if game.is_some() { Screen::Game } else { Screen::Analysis },
                    in_view: if is_record { Screen::Analysis } else { Screen::Game },
                    analysis: is_record.then(|| (archive::id_of(&record), line)),
                    ..SavedScreens::default()
                }
            }
        };
        OldPlayers::remove(&mut level);
        OldReview::remove(&mut level);
        SavedPlay::remove(&mut level);
        let opening = saved.analysis.map(|(id, line)| {
            let line = Gomoku::parse_moves(&line).ok();
            Opening { id, fallback: Arc::new(record), line, is_new, job: None }
        });
        Ok(Box::new(Self {
            level,
            home: saved.home,
            in_view: saved.in_view,
            opponents: saved.opponents,
            game: saved.game.map(GameScreen::resume).transpose()?.or(game),
            analysis: None,
            opening,
            archive: Archive::default(),
            archive_screen: ArchiveScreen::default(),
            training: None,
            is_leaving: false,
            revision: 0,
        }))
    }

    fn set_analysis(&mut self, screen: Result<AnalysisScreen, Fault>, services: &mut Services) {
        self.revision += 1 + self.analysis.take().map_or(0, |old| old.revision);
        self.analysis = screen.map_err(|fault| report(&fault, services)).ok();
    }

    fn set_game(&mut self, screen: Result<GameScreen, Fault>, services: &mut Services) {
        if let Some(old) = self.game.take() {
            old.keep_if_begun(&mut self.archive, services);
            self.revision += old.revision;
        }
        self.revision += 1;
        self.game = screen.map_err(|fault| report(&fault, services)).ok();
    }

    /// Reads the newest version of the record that is being opened, off the UI thread.
    fn collect_record(&mut self, services: &mut Services) {
        let Some(opening) = &mut self.opening else { return };
        if opening.job.is_none() {
            opening.job = Some(self.archive.load_own_record(&opening.id, services));
        }
        let newer = services.finished(&mut opening.job).flatten();
        let Some(opening) = self.opening.take_if(|opening| opening.job.is_none()) else { return };
        if opening.is_new && newer.is_none() {
            self.archive.keep(&opening.id, &opening.fallback, services);
        }
        let record = newer.map_or(opening.fallback, Arc::new);
        self.set_analysis(
            AnalysisScreen::new(opening.id, record, opening.line.as_deref()),
            services,
        );
    }

    fn open(&mut self, id: String, record: Arc<GameRecord>, line: Option<Vec<Move>>) {
        self.opening = Some(Opening { id, fallback: record, line, is_new: false, job: None });
        self.in_view = Screen::Analysis;
    }

    fn navigate(&mut self, navigation: Navigation, services: &mut Services) {
        self.revision += 1;
        services.context.request_repaint();
        match navigation {
            Navigation::Back => self.in_view = self.home,
            Navigation::Archive => self.in_view = Screen::Archive,
            Navigation::Analyse(id, record) => {
                self.opening = None;
                self.set_analysis(AnalysisScreen::new(id, record, None), services);
                self.in_view = Screen::Analysis;
            }
            Navigation::OpenArchived(id, moves) => {
                if let Some(record) = self.archive.listed_record(&id) {
                    let line = moves
                        .map(|count| record.tree.main_line().into_iter().take(count).collect());
                    self.open(id, Arc::new(record), line);
                }
            }
            Navigation::PlayFrom(board, moves) => {
                self.set_game(GameScreen::against_computer(&board, &moves, services), services);
                self.in_view = Screen::Game;
            }
            Navigation::Train(game) => {
                self.training = Some(TrainingScreen::new(Some(game), services));
                self.in_view = Screen::Training;
            }
        }
    }

    /// One opened record goes to the analysis board. A collection goes to its list, unless one of
    /// its games is the one that was chosen last.
    fn receive_records(&mut self, services: &mut Services) {
        if self.home == Screen::Archive
            && let Some((name, records)) = services.opened_records.pop_front()
        {
            self.archive.import_records(name, records.games, services);
            self.in_view = Screen::Archive;
        }
        let Some(imported) = self.archive.poll(services) else { return };
        let opening = self.opening.as_ref().map(|opening| &opening.id);
        let chosen = opening.or(self.analysis.as_ref().map(|screen| &screen.id));
        let has_chosen = chosen.is_some_and(|id| imported.ids.contains(id));
        self.revision += 1;
        match imported.only_record {
            _ if has_chosen && !imported.is_folder => self.in_view = Screen::Analysis,
            Some(record) => self.open(imported.ids[0].clone(), record, None),
            None => {}
        }
        if imported.ids.len() > 1 {
            self.archive_screen.show_only(imported.name, imported.ids);
        }
    }

    fn show_screen(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        services: &mut Services,
    ) -> Option<Navigation> {
        match self.in_view {
            Screen::Game => {
                if self.game.is_none() {
                    self.set_game(GameScreen::new(self.opponents, services), services);
                }
                self.game.as_mut()?.show(ui, area, back, &mut self.archive, services)
            }
            Screen::Analysis if self.opening.is_some() => {
                ui.put(area, egui::Spinner::new().size(32.0));
                None
            }
            Screen::Analysis => {
                if self.analysis.is_none() {
                    self.set_analysis(
                        AnalysisScreen::new(archive::fresh_id(), Arc::default(), None),
                        services,
                    );
                }
                self.analysis.as_mut()?.show(ui, area, back, &mut self.archive, services)
            }
            Screen::Archive => {
                self.archive_screen.show(ui, area, back, &mut self.archive, services)
            }
            Screen::Training => self
                .training
                .get_or_insert_with(|| TrainingScreen::new(None, services))
                .show(ui, area, back, services),
        }
    }

    fn heading(&self) -> (String, String) {
        let titled = |title| (title, tr!("gomoku-name"));
        match (self.in_view, &self.game, &self.analysis, &self.training) {
            (Screen::Game, Some(game), ..) => game.heading(),
            (Screen::Game, ..) => titled(self.opponents.title()),
            (Screen::Analysis, _, Some(analysis), _) if self.opening.is_none() => {
                analysis.heading()
            }
            (Screen::Analysis, ..) => titled(tr!("mode-analysis")),
            (Screen::Archive, ..) => (tr!("mode-archive"), self.archive.summary()),
            (Screen::Training, .., Some(training)) => (tr!("mode-training"), training.summary()),
            (Screen::Training, ..) => titled(tr!("mode-training")),
        }
    }

    fn position(&self) -> Option<&Gomoku> {
        match self.in_view {
            Screen::Game => Some(self.game.as_ref()?.game().position()),
            Screen::Analysis | Screen::Archive => Some(self.analysis.as_ref()?.position()),
            Screen::Training => self.training.as_ref()?.position(),
        }
    }
}

fn report(fault: &Fault, services: &mut Services) {
    services.notices.alert(tr!("unplayable"), i18n::describe(fault));
}

impl Session for GomokuSession {
    fn own_heading(&self) -> Option<(String, String)> {
        Some(self.heading())
    }

    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let heading = self.heading();
        self.receive_records(services);
        self.collect_record(services);
        // Each screen's widgets have ids of their own.
        let name = format!("screen {}", self.in_view as u8);
        let back = Button::new(tr!("gomoku-back"));
        match widgets::within(ui, &name, area, widgets::column(), |ui| {
            self.show_screen(ui, area, back, services)
        }) {
            Some(Navigation::Back) if self.in_view == self.home => self.is_leaving = true,
            Some(navigation) => self.navigate(navigation, services),
            None => {}
        }
        // The shell has drawn this frame's heading already.
        if self.heading() != heading {
            ui.ctx().request_repaint();
        }
    }

    fn is_leaving(&mut self) -> bool {
        std::mem::take(&mut self.is_leaving)
    }

    fn return_to_start(&mut self, services: &mut Services) {
        self.navigate(Navigation::Back, services);
        if let Some(game) = self.game.as_mut().filter(|_| self.home == Screen::Game) {
            game.offer_new_game(services);
        }
    }

    /// The position in view as a level's board, or the board under a finished game.
    fn level(&self) -> Level {
        let in_view =
            self.position().map(board_of).filter(|board| Gomoku::problems(board).is_empty());
        let mut level = Level::new(in_view.map_or_else(|| self.saved().board, Into::into));
        level.title.clone_from(&self.level.title);
        level
    }

    fn saved(&self) -> Level {
        let mut level = self.level.clone();
        let game = self.game.as_ref();
        let mut analysis = None;
        if let Some(opening) = &self.opening {
            analysis = Some((
                opening.id.clone(),
                Gomoku::write_moves(opening.line.as_deref().unwrap_or_default()),
            ));
        } else if let Some(screen) =
            self.analysis.as_ref().filter(|_| self.in_view != Screen::Game || game.is_none())
        {
            screen.write_to(&mut level);
            analysis = Some((screen.id.clone(), Gomoku::write_moves(screen.moves())));
        } else if let Some(game) = game.map(GameScreen::game) {
            level = level.saved::<Gomoku>(game.board(), game.moves());
            level.notes.clear();
        }
        let game = game.map(GameScreen::saved);
        SavedScreens {
            home: self.home,
            in_view: self.in_view,
            opponents: self.opponents,
            game,
            analysis,
        }
        .write(&mut level);
        level
    }

    fn revision(&self) -> u64 {
        let game = self.game.as_ref().map_or(0, |game| game.revision);
        self.revision + game + self.analysis.as_ref().map_or(0, |analysis| analysis.revision)
    }
}
