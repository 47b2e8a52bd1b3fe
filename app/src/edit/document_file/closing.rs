//! Leaving the pack for another, or quitting, once its changes are saved or discarded.

use std::path::{Path, PathBuf};

use egui::ViewportCommand;
use glassbox_core::Pack;

use super::{DocumentFile, contents_of};
use crate::edit::document::Document;
use crate::edit::verdict_cache::VerdictCache;
use crate::platform::storage::Origin;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

/// Something that would put the pack out of reach.
pub(in crate::edit) enum Intent {
    New,
    /// With its file, if that may be saved over.
    Open(Box<Pack>, Option<Origin>),
    Quit,
}

impl Intent {
    pub(in crate::edit) fn open(pack: Pack, path: Option<PathBuf>) -> Self {
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        Self::Open(Box::new(pack), path.map(|path| Origin { contents: contents_of(&path), path }))
    }

    pub(super) fn opens(&self, file: &Path) -> bool {
        matches!(self, Self::Open(_, Some(origin)) if origin.is_at(file))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Save,
    Discard,
    Cancel,
}

impl DocumentFile {
    pub(in crate::edit) fn request(&mut self, intent: Intent) {
        self.intent = Some(intent);
    }

    pub(in crate::edit) fn may_close(&mut self, document: &Document) -> bool {
        let may = self.may_quit || !(document.is_changed() || self.is_writing());
        if !may {
            self.request(Intent::Quit);
        }
        may
    }

    pub(super) fn carry_out_intent(
        &mut self,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) -> bool {
        if document.is_changed() {
            let text = tr!("unsaved-text", name = self.title(document));
            let answers = [
                (Answer::Save, tr!("save")),
                (Answer::Discard, tr!("discard")),
                (Answer::Cancel, tr!("cancel")),
            ];
            let answer = widgets::ask(&services.context, &tr!("unsaved"), &text, answers);
            match answer {
                DialogState::Open | DialogState::Done(Answer::Discard) => {}
                DialogState::Done(Answer::Save) => self.save(false, document, verdicts, services),
                _ => self.intent = None,
            }
            if answer != DialogState::Done(Answer::Discard) && document.is_changed() {
                return false;
            }
        }
        services.context.request_repaint();
        match self.intent.take() {
            Some(Intent::New) => (*document, self.origin) = (Document::new(), None),
            Some(Intent::Open(pack, origin)) => {
                *document = Document::of(*pack);
                self.origin = origin;
                if let Some(origin) = &self.origin {
                    services.settings.remember_file(&origin.path);
                    services.requests.extend(self.sidebar_request(document, verdicts, false));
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
}
