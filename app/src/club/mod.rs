//! Gomoku's club: the analysis board, the archive and training, and the ways between them.

mod analysis;
mod archive;
mod database;
mod handout;
mod opening;
mod store;
mod training;

use std::collections::HashMap;
use std::sync::Arc;

use analysis::AnalysisScreen;
use archive::{ArchiveScreen, OpenedFile, Source};
use database::{Card, DeckChange, PlayedGame, RecordChange, Shelf, Study};
use egui::{Rect, Ui};
use glassbox_core::gomoku::proof::board_of;
use glassbox_core::gomoku::record::{GameRecord, UndoStack};
use glassbox_core::gomoku::{Gomoku, Rule, Stone};
use glassbox_core::records::Records;
use glassbox_core::{Fault, Format, Game, Level};
use handout::{Handout, Problems};
use opening::{Opening, Position, Progress};
use serde::{Deserialize, Serialize};
use store::{Reading, Store};
use training::{TrainingScreen, departures};

use crate::games::gomoku::session::SavedScreens;
use crate::platform::i18n;
use crate::platform::paths::display_name;
use crate::ui::services::{ClubRequest, Request, Services};
use crate::ui::widgets::{self, Button};

/// The name of the club's [`Place`] in the settings.
const PLACE: &str = "club";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Screen {
    #[default]
    Analysis,
    Archive,
    Training,
}

/// Where the user is, which a restart comes back to.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// The screen by which the club was entered, to which Back leads.
    entrance: Screen,
    in_view: Screen,
    /// The record on the analysis board, by its id, and the moves to the position in view.
    record: Option<(String, String)>,
}

/// Where a screen wants to go.
enum Navigation {
    Back,
    /// To a record that the archive gets at its first change.
    Analyse(Box<GameRecord>),
    /// To a record of the file with this name, which the archive gets at its first change.
    Look(Box<GameRecord>, String),
    /// To the archive's record with this id, after this many moves or else at its end.
    OpenArchived(String, Option<usize>),
    Archive,
    /// To the archive, which gets the records of the file with this name.
    Import(String, Source),

    /// To the dialog for a handout, with a title to suggest.
    Handout(Problems, String),
    /// To the lines of a repertoire, to play them with this colour.
    DrillRepertoire(Study, Stone),
    /// To the exercises, starting with those from the game with this id.
    Train(String),
}

pub(crate) struct Club {
    store: Store,
    place: Place,
    analysis: Option<AnalysisScreen>,
    opening: Option<Opening>,
    /// Of the records that were on the board before, by their ids.
    undo_stacks: HashMap<String, UndoStack>,
    archive: ArchiveScreen,
    /// It is listed in place of the archive.
    file: Option<OpenedFile>,
    handout: Option<Handout>,
    /// Where the game that has just ended left the repertoires.
    departures: Reading<Vec<(usize, String)>>,
    training: Option<TrainingScreen>,
}

impl Club {
    /// It reads nothing until a screen is shown.
    pub(crate) fn new(services: &Services) -> Self {
        Self {
            store: Store::new(services, false),
            place: services.settings.game_option(PLACE).unwrap_or_default(),
            analysis: None,
            opening: None,
            undo_stacks: HashMap::new(),
            file: None,
            handout: None,
            departures: None,
            archive: ArchiveScreen::default(),
            training: None,
        }
    }

    /// Call every frame, in view or not.
    pub(crate) fn update(&mut self, services: &mut Services) {
        self.store.update(services);
        let departures = services.finished(&mut self.departures).into_iter().flatten().flatten();
        departures.for_each(|(_, text)| services.notices.toast(text));
    }

    /// Waits until every change has been tried.
    pub(crate) fn flush(&self) {
        self.store.flush();
    }

    pub(crate) fn handle(&mut self, request: ClubRequest, services: &mut Services) {
        match request {
            ClubRequest::Enter { screen, resumes, saved } => {
                let screen = serde_json::from_value(screen.into()).unwrap_or_default();
                if !resumes || self.place.entrance != screen {
                    self.enter(screen);
                }
                // Before the club had a place of its own, each of its modes saved a level.
                if let Some(level) = saved.filter(|_| self.place.record.is_none())
                    && SavedScreens::record_in(&level).is_some()
                {
                    self.open_level(&level, false, services);
                    self.place.entrance = screen;
                }
            }
            ClubRequest::OpenLevel { level, resumes } => self.open_level(&level, resumes, services),
            ClubRequest::OpenRecords(name, records, rule) => {
                self.open_records(name, records, rule, services)
            }
            ClubRequest::OpenCollection(path) => {
                self.list_file(display_name(&path), Source::File(path), services)
            }
            ClubRequest::KeepGame(id, record) => {
                self.store.change_record(&id, RecordChange::Played(Arc::new(*record)))
            }
            ClubRequest::Review(id, moves) => {
                self.enter(Screen::Analysis);
                self.open(Opening::stored(id, moves.map_or(Position::End, Position::AfterMoves)));
            }
            ClubRequest::FindMistakes { id, board, moves, sides } => {
                self.store
                    .change_deck(DeckChange::Game(PlayedGame::new(&id, &board, &moves, &sides)));
                let language = i18n::language();
                self.departures = self.store.read(services, move |database, _| {
                    i18n::set_language(language);
                    Ok(departures(&database.repertoires()?, &board, &moves, &sides))
                });
            }
            ClubRequest::FailedPuzzle(level) => {
                if let Some(card) = Card::of_puzzle(&level, store::today(services)) {
                    self.store.change_deck(DeckChange::Card(card));
                }
            }
        }
    }

    fn enter(&mut self, screen: Screen) {
        (self.place.entrance, self.place.in_view) = (screen, screen);
        (self.training, self.file) = (None, None);
        self.archive.show_shelf(Shelf::Games);
    }

    fn list_file(&mut self, name: String, source: Source, services: &Services) {
        self.file = Some(OpenedFile::new(name, source, services));
        self.place.in_view = Screen::Archive;
    }

    fn open(&mut self, opening: Opening) {
        self.opening = Some(opening);
        self.place.in_view = Screen::Analysis;
    }

    fn open_level(&mut self, level: &Level, resumes: bool, services: &mut Services) {
        self.enter(Screen::Analysis);
        let (id, line) =
            SavedScreens::record_in(level).unwrap_or_else(|| (None, level.moves.clone()));
        match GameRecord::from_level(level) {
            Ok(record) => {
                let opening = Opening::file(record, level.title.clone(), Position::of_text(&line));
                let last = self.place.record.clone().filter(|_| resumes);
                self.open(opening.stored_as(id).continuing(last));
            }
            Err(fault) => report(&fault, services),
        }
    }

    fn open_records(
        &mut self,
        name: String,
        mut records: Records,
        rule_in_view: Option<Rule>,
        services: &mut Services,
    ) {
        if let Some(rule) = rule_in_view.filter(|_| records.format == Format::MoveString) {
            for record in records.games.iter_mut().filter(|record| record.is_rule_unknown) {
                record.settle_rule(rule).unwrap_or_else(|fault| report(&fault, services));
            }
        }
        match <[GameRecord; 1]>::try_from(records.games) {
            Ok([record]) => self.open(Opening::file(record, name, Position::End)),
            Err(games) => self.list_file(name, Source::Records(games.into()), services),
        }
    }

    fn put_on_board(&mut self, screen: Result<AnalysisScreen, Fault>, services: &mut Services) {
        self.undo_stacks.extend(self.analysis.take().map(|old| (old.id, old.undo_stack)));
        match screen {
            Ok(mut screen) => {
                screen.undo_stack = self.undo_stacks.remove(&screen.id).unwrap_or_default();
                self.analysis = Some(screen);
            }
            Err(fault) => {
                self.place.record = None;
                report(&fault, services);
            }
        }
    }

    fn navigate(&mut self, navigation: Navigation, services: &mut Services) {
        services.context.request_repaint();
        let left = self
            .analysis
            .as_ref()
            .filter(|it| it.is_stored && self.place.in_view == Screen::Analysis);
        if let (Some(screen), Navigation::Back | Navigation::Archive) = (left, &navigation) {
            self.archive.reveal(screen.is_study());
        }
        match navigation {
            Navigation::Back if self.place.in_view == self.place.entrance => {
                services.requests.push(Request::LeaveClub)
            }
            Navigation::Back if self.training.as_ref().is_some_and(TrainingScreen::is_drilling) => {
                (self.place.in_view, self.training) = (Screen::Analysis, None)
            }
            Navigation::Back => self.place.in_view = self.place.entrance,
            Navigation::Archive => (self.place.in_view, self.file) = (Screen::Archive, None),
            Navigation::Look(record, name) => {
                self.open(Opening::file(*record, name, Position::End))
            }
            Navigation::Import(name, source) => {
                self.file = None;
                self.archive.import(name, source, &self.store, services);
            }

            Navigation::Handout(problems, title) => {
                self.handout = Some(Handout::new(problems, title))
            }
            Navigation::DrillRepertoire(study, side) => {
                self.training =
                    Some(TrainingScreen::new(None, &self.store, services).drilling(study, side));
                self.place.in_view = Screen::Training;
            }
            Navigation::Analyse(record) => {
                let screen = AnalysisScreen::unstored(*record, &mut self.store);
                self.put_on_board(screen, services);
            }
            Navigation::OpenArchived(id, moves) => {
                self.open(Opening::stored(id, moves.map_or(Position::End, Position::AfterMoves)))
            }
            Navigation::Train(game) => {
                self.training = Some(TrainingScreen::new(Some(game), &self.store, services));
                self.place.in_view = Screen::Training;
            }
        }
    }

    fn show_analysis(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        services: &mut Services,
    ) -> Option<Navigation> {
        if self.analysis.is_none() && self.opening.is_none() {
            let Some((id, line)) = self.place.record.take() else {
                return Some(Navigation::Analyse(Box::default()));
            };
            self.open(Opening::stored(id, Position::of_text(&line)));
        }
        if let Some(opening) = &mut self.opening {
            match opening.poll(&mut self.store, services) {
                Progress::Waiting => {
                    show_waiting(ui, area, &self.store, None);
                    return None;
                }
                Progress::Cancelled => {
                    self.opening = None;
                    return Some(Navigation::Back);
                }
                Progress::Missing => self.opening = None,
                Progress::Ready(screen) => {
                    self.opening = None;
                    self.put_on_board(*screen, services);
                }
            }
            ui.ctx().request_repaint();
        }
        let screen = self.analysis.as_mut()?;
        let navigation = screen.show(ui, area, back, &mut self.store, services);
        self.place.record =
            screen.is_stored.then(|| (screen.id.clone(), Gomoku::write_moves(screen.moves())));
        navigation
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let (heading, place) = (self.heading(), self.place.clone());
        // An import that ends while another screen is in view is still told of.
        if self.place.in_view != Screen::Archive || self.file.is_some() {
            self.archive.collect_import(&mut self.store, services);
        }
        self.handout.take_if(|handout| !handout.show(services));
        // Each screen's widgets have ids of their own.
        let name = format!("club {}", self.place.in_view as u8);
        let back = Button::new(tr!("gomoku-back"));
        let navigation =
            widgets::within(ui, &name, area, widgets::column(), |ui| match self.place.in_view {
                Screen::Analysis => self.show_analysis(ui, area, back, services),
                Screen::Archive => match &mut self.file {
                    Some(file) => file.show(ui, area, back, services),
                    None => self.archive.show(ui, area, back, &mut self.store, services),
                },
                Screen::Training => (self.training)
                    .get_or_insert_with(|| TrainingScreen::new(None, &self.store, services))
                    .show(ui, area, back, &mut self.store, services),
            });
        if let Some(navigation) = navigation {
            self.navigate(navigation, services);
        }
        if self.opening.is_none() {
            services.settings.set_game_option(PLACE, &self.place);
        }
        // The shell has drawn this frame's heading already.
        if self.heading() != heading || self.place.in_view != place.in_view {
            ui.ctx().request_repaint();
        }
    }

    /// The title and the line under it.
    pub(crate) fn heading(&self) -> (String, String) {
        let titled = |title| (title, tr!("gomoku-name"));
        match (self.place.in_view, &self.analysis, &self.training) {
            (Screen::Analysis, Some(analysis), _) if self.opening.is_none() => analysis.heading(),
            (Screen::Analysis, ..) => titled(tr!("mode-analysis")),
            (Screen::Archive, ..) if let Some(file) = &self.file => {
                (file.name.clone(), file.summary())
            }
            (Screen::Archive, ..) => (tr!("mode-archive"), self.archive.summary(&self.store)),
            (Screen::Training, _, Some(training)) => (tr!("mode-training"), training.summary()),
            (Screen::Training, ..) => titled(tr!("mode-training")),
        }
    }

    /// The position in view as a level's board, or the board under a finished game.
    pub(crate) fn level(&self) -> Option<Level> {
        let position = match self.place.in_view {
            Screen::Training => self.training.as_ref()?.position()?,
            Screen::Analysis | Screen::Archive => self.analysis.as_ref()?.position(),
        };
        let in_view = Some(board_of(position)).filter(|board| Gomoku::problems(board).is_empty());
        in_view.map(Level::new).or_else(|| self.analysis.as_ref().map(AnalysisScreen::level))
    }
}

fn report(fault: &Fault, services: &mut Services) {
    services.notices.alert(tr!("unplayable"), i18n::describe(fault));
}

/// Stands in for a screen while the archive is read, with the progress of anything slow.
fn show_waiting(ui: &mut Ui, area: Rect, store: &Store, text: Option<String>) {
    let middle = Rect::from_center_size(area.center(), egui::vec2(area.width().min(360.0), 80.0));
    widgets::within(ui, "waiting", middle, egui::Layout::top_down(egui::Align::Center), |ui| {
        if let Some(share) = store.migrated {
            let text = tr!("archive-migrating");
            ui.label(&text);
            ui.add(egui::ProgressBar::new(share).desired_height(10.0)).accessible_name(&text);
        } else {
            ui.add(egui::Spinner::new().size(32.0));
            ui.label(text.unwrap_or_default());
        }
    });
}
