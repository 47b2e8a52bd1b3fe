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

enum Phase {
    Idle,
    /// The designer chose to save before the intent is carried out.
    ChoosingFile,
    Asking(saving::Question, saving::Target),
    Writing(saving::Writing),
}

pub(super) struct DocumentFile {
    origin: Option<Origin>,
    intent: Option<Intent>,
    phase: Phase,
    /// A save that was asked for during another, and whether it chooses a file.
    next_save: Option<bool>,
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
            next_save: None,
            recovery: Recovery::new(&services.storage),
            orphans: Orphan::all(&mut services.storage),
            may_quit: false,
        }
    }

    pub(super) fn title(&self, document: &Document) -> String {
        title_of(document.header(), self.origin.as_ref())
    }

    fn is_writing(&self) -> bool {
        matches!(self.phase, Phase::Writing(_))
    }

    /// Where the latest work is kept.
    pub(super) fn safety(&self, document: &Document) -> Option<String> {
        if self.is_writing() {
            Some(tr!("saving"))
        } else if !document.is_changed() {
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
        self.request_for(verdicts.annotated_pack(document), document, visit)
    }

    fn request_for(&self, mut pack: Pack, document: &Document, visit: bool) -> Option<Request> {
        pack.title = title_of(&pack, self.origin.as_ref());
        let (pack, document) = (Box::new(pack), document.key());
        (!pack.levels.is_empty()).then_some(Request::AddEditedPack { pack, document, visit })
    }

    /// Call every frame. True if `document` has been replaced.
    pub(super) fn update(
        &mut self,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) -> bool {
        if !self.is_writing()
            && let Some(path) = services.files.answer(SAVE)
        {
            self.save_to(path, document, verdicts, services);
        }
        let (was_writing, mut is_replaced) = (self.is_writing(), false);
        match std::mem::replace(&mut self.phase, Phase::Idle) {
            Phase::ChoosingFile if services.files.is_asking() => self.phase = Phase::ChoosingFile,
            Phase::ChoosingFile => self.intent = None,
            Phase::Asking(question, target) => {
                self.ask(question, target, document, verdicts, services)
            }
            Phase::Writing(writing) => self.collect_write(writing, document, verdicts, services),
            Phase::Idle if self.intent.is_some() => {
                is_replaced = self.carry_out_intent(document, verdicts, services)
            }
            Phase::Idle => is_replaced = self.offer_recovery(document, services),
        }
        if was_writing != self.is_writing() {
            services.context.request_repaint();
        }
        self.keep_copy(document, services);
        is_replaced
    }
}

fn title_of(pack: &Pack, origin: Option<&Origin>) -> String {
    let of_file = || Some(origin?.path.file_stem()?.to_string_lossy().into_owned());
    let own = Some(pack.title.clone()).filter(|title| !title.is_empty());
    own.or_else(of_file).unwrap_or_else(|| tr!("untitled-pack"))
}
