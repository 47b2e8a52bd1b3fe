//! Keeping a copy of unsaved changes, and offering one that a closed window left.

use super::{DocumentFile, title_of};
use crate::edit::document::Document;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Recover,
    Discard,
    Later,
}

impl DocumentFile {
    pub(in crate::edit) fn keep_copy(&mut self, document: &Document, services: &Services) {
        if document.is_changed() && !self.may_quit {
            self.recovery.keep(document.version(), &services.storage, || {
                let (state, origin) = (document.state().clone(), self.origin.clone());
                move || (state.pack(), origin.clone())
            });
        } else {
            self.recovery.clear(&services.storage);
        }
    }

    pub(super) fn offer_recovery(
        &mut self,
        document: &mut Document,
        services: &mut Services,
    ) -> bool {
        let Some(orphan) = self.orphans.last() else { return false };
        let name = title_of(&orphan.pack, orphan.origin.as_ref());
        let text = tr!("recover-text", name = name, levels = orphan.pack.levels.len());
        let answers = [
            (Answer::Recover, tr!("recover")),
            (Answer::Discard, tr!("discard")),
            (Answer::Later, tr!("later")),
        ];
        let answer = widgets::ask(&services.context, &tr!("recover-title"), &text, answers);
        let Some(orphan) = self.orphans.pop_if(|_| !answer.is_open()) else { return false };
        services.context.request_repaint();
        match answer {
            DialogState::Done(Answer::Recover) => {
                // Any others wait for the next start.
                self.orphans.clear();
                self.recovery = orphan.copy;
                self.origin = orphan.origin;
                *document = Document::unsaved(orphan.pack);
                return true;
            }
            DialogState::Done(Answer::Discard) => { orphan.copy }.clear(&services.storage),
            _ => {}
        }
        false
    }
}
