//! Writing the pack to its file, unless another program has changed that.

use std::path::PathBuf;

use glassbox_core::stable_hash;

use super::{DocumentFile, Phase, SAVE, contents_of};
use crate::edit::document::Document;
use crate::edit::pack_report;
use crate::edit::verdict_cache::VerdictCache;
use crate::platform::i18n;
use crate::platform::paths;
use crate::platform::storage::Origin;
use crate::ui::files;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    SaveAs,
    Replace,
    Cancel,
}

impl DocumentFile {
    pub(in crate::edit) fn save(
        &mut self,
        choose_file: bool,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        match self.origin.clone().filter(|_| !choose_file) {
            // A file that is gone holds nothing to lose.
            Some(origin)
                if origin.path.exists() && contents_of(&origin.path) != origin.contents =>
            {
                self.phase = Phase::Conflict;
            }
            Some(origin) => self.write(origin.path, document, verdicts, services),
            None => {
                services.files.ask_to_save(
                    SAVE,
                    tr!("save-pack"),
                    &self.title(document),
                    "glassbox",
                );
                self.phase = Phase::ChoosingFile;
            }
        }
    }

    pub(super) fn write(
        &mut self,
        path: PathBuf,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        self.phase = Phase::Idle;
        let text = match verdicts.annotated_pack(document).to_file_text() {
            Ok(text) => text,
            Err(fault) => {
                self.intent = None;
                let title = tr!("save-failed", name = paths::display_name(&path));
                return services.notices.alert(title, i18n::describe(&fault));
            }
        };
        if files::save(&path, text.as_bytes(), &mut services.notices) {
            document.mark_saved();
            if let Some(flaws) = pack_report::warning(document.entries(), verdicts) {
                let name = paths::display_name(&path);
                services.notices.toast(tr!("saved-with-flaws", name = name, flaws = flaws));
            }
            // What was read from this file before is now older than what is on screen.
            self.intent.take_if(|intent| intent.opens(&path));
            services.settings.remember_file(&path);
            self.origin = Some(Origin { path, contents: Some(stable_hash(&text)) });
            return services.requests.extend(self.sidebar_request(document, verdicts, false));
        }
        self.intent = None;
    }

    pub(super) fn ask_about_conflict(
        &mut self,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        let path = self.origin.as_ref().map(|origin| origin.path.clone()).unwrap_or_default();
        let text = tr!("changed-on-disk-text", name = paths::display_name(&path));
        let answers = [
            (Answer::SaveAs, tr!("save-as")),
            (Answer::Replace, tr!("replace")),
            (Answer::Cancel, tr!("cancel")),
        ];
        match widgets::ask(&services.context, &tr!("changed-on-disk"), &text, answers) {
            DialogState::Open => {}
            DialogState::Done(Answer::SaveAs) => self.save(true, document, verdicts, services),
            DialogState::Done(Answer::Replace) => self.write(path, document, verdicts, services),
            _ => (self.phase, self.intent) = (Phase::Idle, None),
        }
    }
}
