//! Saving, opening and closing, each with the question that keeps work from being lost.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use glassbox_core::{Pack, limits, stable_hash};

use super::document::Document;
use super::finding::Finding;
use super::judge::Judge;
use crate::services::{Request, Services};
use crate::storage::{Origin, Orphan, Recovery};
use crate::widgets::{self, Button};
use crate::{disk, files};

const SAVE: &str = "save the edited pack";

/// Something that would put the pack out of reach.
pub(super) enum Intent {
    New,
    /// With its file, if that may be saved over.
    Open(Box<Pack>, Option<Origin>),
    Quit,
}

impl Intent {
    pub(super) fn open(pack: Pack, path: Option<PathBuf>) -> Self {
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        Self::Open(Box::new(pack), path.map(|path| Origin { contents: contents_of(&path), path }))
    }

    fn opens(&self, file: &Path) -> bool {
        matches!(self, Self::Open(_, Some(origin)) if origin.path.canonicalize().ok() == file.canonicalize().ok())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    /// The designer chose to save before the intent is carried out.
    ChoosingFile,
    /// The file is not as it was when it was opened or saved.
    Conflict,
}

pub(super) struct Filing {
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

/// A dialog with a row of `answers`, the usual one first. `None` if it was closed.
fn ask<const N: usize>(
    context: &Context,
    title: &str,
    text: &str,
    answers: [String; N],
) -> Option<Option<usize>> {
    widgets::dialog(context, "filing", title, 420.0, |ui| {
        ui.label(text);
        widgets::button_row(ui, |ui| {
            answers.into_iter().enumerate().fold(None, |chosen, (index, label)| {
                let button = if index == 0 {
                    Button::primary(label).default_focus()
                } else {
                    Button::new(label)
                };
                chosen.or(ui.add(button).clicked().then_some(index))
            })
        })
    })
}

impl Filing {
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
            Some(tr!("saved-in", name = files::display_name(&origin.path)))
        } else if self.recovery.holds(document.version()) {
            Some(tr!("recovery-current"))
        } else {
            Some(tr!("not-saved"))
        }
    }

    pub(super) fn request(&mut self, intent: Intent) {
        self.intent = Some(intent);
    }

    pub(super) fn may_close(&mut self, document: &Document) -> bool {
        let may = self.may_quit || !document.is_changed();
        if !may {
            self.request(Intent::Quit);
        }
        may
    }

    pub(super) fn keep_copy(&mut self, document: &Document, services: &Services) {
        if document.is_changed() && !self.may_quit {
            self.recovery.keep(document.version(), services, || {
                let (state, origin) = (document.state().clone(), self.origin.clone());
                move || (state.pack(), origin)
            });
        } else {
            self.recovery.clear(&services.storage);
        }
    }

    /// What puts the pack, as it is now, on Play's sidebar.
    pub(super) fn shelving(
        &self,
        document: &Document,
        judge: &Judge,
        visit: bool,
    ) -> Option<Request> {
        let mut pack = judge.annotated_pack(document);
        pack.title = self.title(document);
        let file = self.origin.as_ref().map(|origin| origin.path.clone());
        (!pack.levels.is_empty()).then(|| Request::Shelve { pack: Box::new(pack), file, visit })
    }

    pub(super) fn save(
        &mut self,
        choose_file: bool,
        document: &mut Document,
        judge: &Judge,
        services: &mut Services,
    ) {
        match self.origin.clone().filter(|_| !choose_file) {
            // A file that is gone holds nothing to lose.
            Some(origin)
                if origin.path.exists() && contents_of(&origin.path) != origin.contents =>
            {
                self.phase = Phase::Conflict;
            }
            Some(origin) => self.write(origin.path, document, judge, services),
            None => {
                services.files.ask_to_save(
                    &services.context,
                    SAVE,
                    tr!("save-pack"),
                    &self.title(document),
                    "glassbox",
                );
                self.phase = Phase::ChoosingFile;
            }
        }
    }

    fn write(
        &mut self,
        path: PathBuf,
        document: &mut Document,
        judge: &Judge,
        services: &mut Services,
    ) {
        self.phase = Phase::Idle;
        let text = judge.annotated_pack(document).to_text();
        if text.len() > limits::FILE_BYTES {
            let cause = tr!("pack-too-large", limit = limits::FILE_BYTES >> 20);
            services.notices.alert(tr!("save-failed", name = files::display_name(&path)), cause);
        } else if files::save(&path, text.as_bytes(), &mut services.notices) {
            document.mark_saved();
            let findings = document.entries().iter().filter_map(|entry| judge.finding(entry));
            let drafts = findings.filter(|found| matches!(found, Finding::Invalid(_))).count();
            if drafts > 0 {
                let name = files::display_name(&path);
                services.notices.toast(tr!("saved-with-drafts", name = name, count = drafts));
            }
            // What was read from this file before is now older than what is on screen.
            self.intent.take_if(|intent| intent.opens(&path));
            services.settings.remember_file(&path);
            self.origin = Some(Origin { path, contents: Some(stable_hash(&text)) });
            return services.requests.extend(self.shelving(document, judge, false));
        }
        self.intent = None;
    }

    /// Call every frame. True if `document` has been replaced.
    pub(super) fn attend(
        &mut self,
        document: &mut Document,
        judge: &Judge,
        services: &mut Services,
    ) -> bool {
        if let Some(path) = services.files.answer(SAVE) {
            self.write(path, document, judge, services);
        }
        let is_replaced = match self.phase {
            Phase::ChoosingFile if services.files.is_asking() => false,
            Phase::ChoosingFile => {
                (self.phase, self.intent) = (Phase::Idle, None);
                false
            }
            Phase::Conflict => {
                self.ask_about_conflict(document, judge, services);
                false
            }
            Phase::Idle if self.intent.is_some() => self.pursue(document, judge, services),
            Phase::Idle => self.offer_recovery(document, services),
        };
        self.keep_copy(document, services);
        is_replaced
    }

    fn ask_about_conflict(
        &mut self,
        document: &mut Document,
        judge: &Judge,
        services: &mut Services,
    ) {
        let path = self.origin.as_ref().map(|origin| origin.path.clone()).unwrap_or_default();
        let text = tr!("changed-on-disk-text", name = files::display_name(&path));
        match ask(
            &services.context,
            &tr!("changed-on-disk"),
            &text,
            [tr!("save-as"), tr!("replace"), tr!("cancel")],
        ) {
            Some(None) => {}
            Some(Some(0)) => self.save(true, document, judge, services),
            Some(Some(1)) => self.write(path, document, judge, services),
            _ => (self.phase, self.intent) = (Phase::Idle, None),
        }
    }

    fn pursue(&mut self, document: &mut Document, judge: &Judge, services: &mut Services) -> bool {
        if document.is_changed() {
            let text = tr!("unsaved-text", name = self.title(document));
            let answer = ask(
                &services.context,
                &tr!("unsaved"),
                &text,
                [tr!("save"), tr!("discard"), tr!("cancel")],
            );
            match answer {
                Some(None) => {}
                Some(Some(0)) => self.save(false, document, judge, services),
                Some(Some(1)) => {}
                _ => self.intent = None,
            }
            if answer != Some(Some(1)) && document.is_changed() {
                return false;
            }
        }
        services.context.request_repaint();
        match self.intent.take() {
            Some(Intent::New) => (*document, self.origin) = (Document::new(), None),
            Some(Intent::Open(pack, origin)) => {
                (*document, self.origin) = (Document::of(*pack), origin);
                if let Some(origin) = &self.origin {
                    services.settings.remember_file(&origin.path);
                    services.requests.extend(self.shelving(document, judge, false));
                }
            }
            Some(Intent::Quit) => {
                self.may_quit = true;
                services.context.send_viewport_cmd(ViewportCommand::Close);
            }
            None => return false,
        }
        true
    }

    fn offer_recovery(&mut self, document: &mut Document, services: &mut Services) -> bool {
        let Some(orphan) = self.orphans.last() else { return false };
        let name = title_of(&orphan.pack, orphan.origin.as_ref());
        let text = tr!("recover-text", name = name, levels = orphan.pack.levels.len());
        let answer = ask(
            &services.context,
            &tr!("recover-title"),
            &text,
            [tr!("recover"), tr!("discard"), tr!("later")],
        );
        let Some(orphan) = self.orphans.pop_if(|_| answer != Some(None)) else { return false };
        services.context.request_repaint();
        match answer {
            Some(Some(0)) => {
                // Any others wait for the next start.
                self.orphans.clear();
                (self.recovery, self.origin) = (orphan.copy, orphan.origin);
                *document = Document::unsaved(orphan.pack);
                return true;
            }
            Some(Some(1)) => { orphan.copy }.clear(&services.storage),
            _ => {}
        }
        false
    }
}

fn title_of(pack: &Pack, origin: Option<&Origin>) -> String {
    let of_file = || Some(origin?.path.file_stem()?.to_string_lossy().into_owned());
    let own = Some(pack.title.clone()).filter(|title| !title.is_empty());
    own.or_else(of_file).unwrap_or_else(|| tr!("untitled-pack"))
}
