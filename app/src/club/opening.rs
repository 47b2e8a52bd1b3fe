//! A record on its way to the analysis board, and the questions that may come first.

use std::sync::Arc;

use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::gomoku::{Gomoku, Move, Rule};
use glassbox_core::{Fault, Game};

use super::analysis::{AnalysisScreen, name_of};
use super::database::{Copies, RecordChange, Study};
use super::store::{self, Reading, Store};
use crate::platform::random::fresh_id;
use crate::ui::files::ask_rule;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

/// The position to show.
pub(super) enum Position {
    /// The end of a game, or the start of a library.
    End,
    AfterMoves(usize),
    After(Vec<Move>),
}

impl Position {
    pub(super) fn of_text(line: &str) -> Self {
        Gomoku::parse_moves(line).map_or(Self::End, Self::After)
    }

    fn line_in(&self, record: &GameRecord) -> Option<Vec<Move>> {
        match self {
            Self::End => None,
            Self::AfterMoves(count) => {
                Some(record.tree.main_line().into_iter().take(*count).collect())
            }
            Self::After(line) => Some(line.clone()),
        }
    }
}

enum Stage {
    /// The record with this id is wanted from the archive.
    Load(String),
    Loading(Reading<(Option<Study>, u64)>),
    /// It has come, with the database's version, and may lack a rule.
    Loaded(Study, u64),
    /// The file's own record is wanted, and may lack a rule.
    LookUp,
    LookingUp(Reading<(Copies, u64)>),
    WhichCopy(Copies, u64),
}

pub(super) enum Progress {
    Waiting,
    /// The user put a question away, or was told of an error.
    Cancelled,
    /// The archive has no such record.
    Missing,
    Ready(Box<Result<AnalysisScreen, Fault>>),
}

pub(super) struct Opening {
    stage: Stage,
    /// The record that was opened, with the name of its file.
    file: Option<(Arc<GameRecord>, String)>,
    position: Position,
    /// The record that was in view when the window was closed, and the moves to its position.
    last: Option<(String, String)>,
}

impl Opening {
    pub(super) fn stored(id: String, position: Position) -> Self {
        Self { stage: Stage::Load(id), file: None, position, last: None }
    }

    pub(super) fn file(mut record: GameRecord, name: String, position: Position) -> Self {
        record.mark_if_played();
        Self { stage: Stage::LookUp, file: Some((Arc::new(record), name)), position, last: None }
    }

    /// Takes the archive's record with this id in place of the file's, if it is there.
    pub(super) fn stored_as(self, id: Option<String>) -> Self {
        Self { stage: id.map_or(self.stage, Stage::Load), ..self }
    }

    /// Asks nothing if `last` is a copy of the file.
    pub(super) fn continuing(self, last: Option<(String, String)>) -> Self {
        Self { last, ..self }
    }

    /// Call every frame.
    pub(super) fn poll(&mut self, store: &mut Store, services: &mut Services) -> Progress {
        match &mut self.stage {
            Stage::Load(id) => {
                let wanted = id.clone();
                let reading = store.read(services, move |database, shared| {
                    let version = database.version()?;
                    let name = database
                        .listings(std::slice::from_ref(&wanted))?
                        .pop()
                        .map(|it| it.title)
                        .unwrap_or_default();
                    let record = shared.record(database, &wanted)?.map(Arc::new);
                    Ok((record.map(|record| Study { id: wanted.clone(), name, record }), version))
                });
                self.stage = Stage::Loading(reading);
            }
            Stage::Loading(reading) => match store::finished(reading, services) {
                None if reading.is_some() => {}
                Some((Some(study), version)) => self.stage = Stage::Loaded(study, version),
                _ if self.file.is_some() => self.stage = Stage::LookUp,
                Some((None, _)) => return Progress::Missing,
                None => return Progress::Cancelled,
            },
            Stage::Loaded(study, version) if !study.record.is_rule_unknown => {
                let line = self.position.line_in(&study.record);
                return Progress::Ready(
                    AnalysisScreen::new(study.clone(), line.as_deref(), *version).into(),
                );
            }
            Stage::Loaded(Study { id, record, .. }, _) => {
                let of_file = self.file.as_ref().filter(|(file, _)| !file.is_rule_unknown);
                let known = of_file.map(|(file, _)| file.board.rule);
                match settle_rule(Arc::make_mut(record), known, services) {
                    DialogState::Open => {}
                    DialogState::Closed => return Progress::Cancelled,
                    DialogState::Done(rule) => {
                        store.change_record(id, RecordChange::SettleRule(rule))
                    }
                }
            }
            _ => return self.poll_file(store, services).unwrap_or(Progress::Cancelled),
        }
        Progress::Waiting
    }

    fn poll_file(&mut self, store: &mut Store, services: &mut Services) -> Option<Progress> {
        let (record, name) = self.file.as_mut()?;
        match &mut self.stage {
            Stage::LookUp if record.is_rule_unknown => {
                if settle_rule(Arc::make_mut(record), None, services) == DialogState::Closed {
                    return None;
                }
            }
            Stage::LookingUp(reading) => {
                let outcome = services.finished(reading);
                // The file can be looked at even if the archive cannot be read.
                if reading.is_none() {
                    let (copies, version) = outcome.and_then(Result::ok).unwrap_or_default();
                    self.stage = Stage::WhichCopy(copies, version);
                }
            }
            Stage::WhichCopy(copies, version) => {
                let is_copy = |(id, _): &mut (String, String)| {
                    [&copies.same, &copies.edited].contains(&&Some(id.clone()))
                };
                if let Some((id, line)) = self.last.take_if(is_copy) {
                    (self.stage, self.position) = (Stage::Load(id), Position::of_text(&line));
                    return Some(Progress::Waiting);
                }
                let answer = match copies.edited {
                    Some(_) => {
                        let answers =
                            [(true, tr!("archive-show-file")), (false, tr!("archive-show-copy"))];
                        widgets::ask(&services.context, name, &tr!("archive-has-copy"), answers)
                    }
                    None => DialogState::Done(true),
                };
                match answer {
                    DialogState::Open => {}
                    DialogState::Closed => return None,
                    DialogState::Done(false) => self.stage = Stage::Load(copies.edited.take()?),
                    DialogState::Done(true) => {
                        let stored = copies.same.clone().filter(|_| !copies.is_outdated);
                        let (is_stored, line) = (stored.is_some(), self.position.line_in(record));
                        let study = Study {
                            id: stored.unwrap_or_else(fresh_id),
                            name: name.clone(),
                            record: record.clone(),
                        };
                        let screen = AnalysisScreen::new(study, line.as_deref(), *version);
                        return Some(Progress::Ready(
                            screen.map(|screen| screen.stored_if(is_stored)).into(),
                        ));
                    }
                }
            }
            _ => {
                let record = record.clone();
                self.stage = Stage::LookingUp(store.read(services, move |database, _| {
                    Ok((database.copies_of(&record)?, database.version()?))
                }));
            }
        }
        Some(Progress::Waiting)
    }
}

/// Gives `record` the `known` rule, or else the one that the user names.
fn settle_rule(
    record: &mut GameRecord,
    known: Option<Rule>,
    services: &mut Services,
) -> DialogState<Rule> {
    let answer = known.map_or_else(|| ask_rule(services, &name_of(record, "")), DialogState::Done);
    if let DialogState::Done(rule) = answer
        && let Err(fault) = record.settle_rule(rule)
    {
        super::report(&fault, services);
        return DialogState::Closed;
    }
    answer
}
