//! The file behind the edited pack, and the questions that keep work from being lost.

mod closing;
mod recovery;
mod saving;

use std::path::Path;

pub(super) use closing::Intent;
use glassbox_core::{Pack, stable_hash};

use super::document::Document;
use super::verdict_cache::VerdictCache;
use crate::platform::storage::{Origin, Orphan, Recovery};
use crate::platform::{disk, paths};
use crate::ui::services::{Request, Services};

const SAVE: &str = "save the edited pack";

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    /// The designer chose to save before the intent is carried out.
    ChoosingFile,
    /// The file is not as it was when it was opened or saved.
    Conflict,
}

pub(super) struct DocumentFile {
    origin: Option<Origin>,
    intent: Option<Intent>,
    phase: Phase,
    recovery: Recovery,
    /// Copies left by windows that did not close properly, newest last.
    orphans: Vec<Orphan>,
    may_quit: bool,
}

fn contents_of(path: &Path) -> Option<String> {
    Some(stable_hash(&String::from_utf8_lossy(&disk::read_limited(path).ok()?)))
}

impl DocumentFile {
    pub(super) fn new(services: &mut Services) -> Self {
        Self {
            origin: None,
            intent: None,
            phase: Phase::Idle,
            recovery: Recovery::new(&services.storage),
            orphans: Orphan::all(&mut services.storage),
            may_quit: false,
        }
    }

    pub(super) fn title(&self, document: &Document) -> String {
        title_of(document.header(), self.origin.as_ref())
    }

    /// Where the latest work is kept.
    pub(super) fn safety(&self, document: &Document) -> Option<String> {
        if !document.is_changed() {
            let origin = self.origin.as_ref()?;
            Some(tr!("saved-in", name = paths::display_name(&origin.path)))
        } else if self.recovery.holds(document.version()) {
            Some(tr!("recovery-current"))
        } else {
            Some(tr!("not-saved"))
        }
    }

    /// What puts the pack, as it is now, on Play's sidebar.
    pub(super) fn sidebar_request(
        &self,
        document: &Document,
        verdicts: &VerdictCache,
        visit: bool,
    ) -> Option<Request> {
        let mut pack = verdicts.annotated_pack(document);
        pack.title = self.title(document);
        let file = self.origin.as_ref().map(|origin| origin.path.clone());
        (!pack.levels.is_empty()).then(|| Request::AddEditedPack {
            pack: Box::new(pack),
            file,
            visit,
        })
    }

    /// Call every frame. True if `document` has been replaced.
    pub(super) fn update(
        &mut self,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) -> bool {
        if let Some(path) = services.files.answer(SAVE) {
            self.write(path, document, verdicts, services);
        }
        let is_replaced = match self.phase {
            Phase::ChoosingFile if services.files.is_asking() => false,
            Phase::ChoosingFile => {
                self.phase = Phase::Idle;
                self.intent = None;
                false
            }
            Phase::Conflict => {
                self.ask_about_conflict(document, verdicts, services);
                false
            }
            Phase::Idle if self.intent.is_some() => {
                self.carry_out_intent(document, verdicts, services)
            }
            Phase::Idle => self.offer_recovery(document, services),
        };
        self.keep_copy(document, services);
        is_replaced
    }
}

fn title_of(pack: &Pack, origin: Option<&Origin>) -> String {
    let of_file = || Some(origin?.path.file_stem()?.to_string_lossy().into_owned());
    let own = Some(pack.title.clone()).filter(|title| !title.is_empty());
    own.or_else(of_file).unwrap_or_else(|| tr!("untitled-pack"))
}
