//! Writing the pack to its file in the background, unless that would lose something.

use std::io;
use std::path::{Path, PathBuf};

use glassbox_core::{Fault, Pack, stable_hash};

use super::{DocumentFile, Phase, SAVE, contents_of};
use crate::edit::document::{Document, State, fresh_id};
use crate::edit::pack_report;
use crate::edit::verdict_cache::VerdictCache;
use crate::platform::jobs::Job;
use crate::platform::paths::{describe_io, display_name};
use crate::platform::storage::Origin;
use crate::platform::{disk, i18n};
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

/// Where a save goes.
#[derive(Clone)]
pub(super) struct Target {
    path: PathBuf,
    /// The file as it must still be, unless the designer has agreed to replace it.
    expected: Option<Origin>,
    /// Whether the file will hold another pack than the one that was opened.
    is_new_pack: bool,
}

/// A save that is under way.
pub(super) struct Writing {
    /// It gives the hash of what was written.
    job: Option<Job<Result<String, Refusal>>>,
    target: Target,
    /// What is being written. Later edits are not saved by it.
    state: State,
    id: Option<String>,
}

/// What the designer must say before a save goes on.
pub(super) enum Question {
    /// The file holds something that would be lost, for this reason.
    WouldLose(String),
    /// The file is not as it was when it was opened or saved.
    Conflict,
    /// Players may have a pack with this id. The new file holds that pack, or a new one.
    NewOrSame,
}

enum Refusal {
    WouldLose(Fault),
    Conflict,
    TooLarge(Fault),
    Disk(io::Error),
}

#[derive(Clone, Copy)]
enum Answer {
    SaveAs,
    Write { is_new_pack: bool },
    Cancel,
}

/// Gives the hash of what it wrote.
fn write_file(pack: &Pack, Target { path, expected, .. }: &Target) -> Result<String, Refusal> {
    let text = pack.to_file_text().map_err(Refusal::TooLarge)?;
    // A file that is gone holds nothing to lose, and neither does a device.
    if path.is_file() {
        let old = disk::read_limited(path).map_err(Refusal::Disk)?;
        Pack::check_rewritable(&old).map_err(Refusal::WouldLose)?;
        if expected.as_ref().is_some_and(|origin| origin.contents != contents_of(path)) {
            return Err(Refusal::Conflict);
        }
    }
    disk::write_atomically(path, text.as_bytes()).map_err(Refusal::Disk)?;
    Ok(stable_hash(&text))
}

impl DocumentFile {
    pub(in crate::edit) fn save(
        &mut self,
        choose_file: bool,
        document: &Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        match self.origin.clone().filter(|_| !choose_file) {
            _ if self.is_writing() => self.next_save = Some(choose_file),
            Some(origin) => {
                let path = origin.path.clone();
                let target = Target { path, expected: Some(origin), is_new_pack: false };
                self.write(target, document, verdicts, services);
            }
            None => self.ask_for_file(&self.title(document), services),
        }
    }

    fn ask_for_file(&mut self, name: &str, services: &mut Services) {
        services.files.ask_to_save(SAVE, tr!("save-pack"), name, "glassbox");
        self.phase = Phase::ChoosingFile;
    }

    /// Saves to a file that was just chosen.
    pub(super) fn save_to(
        &mut self,
        path: PathBuf,
        document: &Document,
        verdicts: &VerdictCache,
        services: &Services,
    ) {
        let is_own_file = self.origin.as_ref().is_some_and(|origin| origin.is_at(&path));
        // A pack with no id is known by its levels, so in a second file it is a second pack.
        let is_new_pack = !is_own_file && self.origin.is_some();
        let target = Target { path, expected: None, is_new_pack };
        if !is_own_file && document.may_share_id() {
            self.phase = Phase::Asking(Question::NewOrSame, target);
        } else {
            self.write(target, document, verdicts, services);
        }
    }

    fn write(
        &mut self,
        target: Target,
        document: &Document,
        verdicts: &VerdictCache,
        services: &Services,
    ) {
        let mut pack = verdicts.annotated_pack(document);
        if target.is_new_pack && pack.id.is_some() {
            pack.id = fresh_id();
        }
        let (id, state, goal) = (pack.id.clone(), document.state().clone(), target.clone());
        let job = Some(services.start_job(move |_| write_file(&pack, &goal)));
        self.phase = Phase::Writing(Writing { job, target, state, id });
    }

    pub(super) fn collect_write(
        &mut self,
        mut writing: Writing,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        let cause = match services.finished(&mut writing.job) {
            None if writing.job.is_some() => return self.phase = Phase::Writing(writing),
            None => None,
            Some(Ok(contents)) => {
                return self.take_as_saved(writing, contents, document, verdicts, services);
            }
            Some(Err(Refusal::WouldLose(fault))) => {
                let question = Question::WouldLose(i18n::describe(&fault));
                return self.phase = Phase::Asking(question, writing.target);
            }
            Some(Err(Refusal::Conflict)) => {
                return self.phase = Phase::Asking(Question::Conflict, writing.target);
            }
            Some(Err(Refusal::TooLarge(fault))) => Some(i18n::describe(&fault)),
            Some(Err(Refusal::Disk(error))) => Some(describe_io(&error)),
        };
        if let Some(cause) = cause {
            let title = tr!("save-failed", name = display_name(&writing.target.path));
            services.notices.alert(title, cause);
        }
        (self.intent, self.next_save) = (None, None);
    }

    fn take_as_saved(
        &mut self,
        Writing { target: Target { path, is_new_pack, .. }, state, id, .. }: Writing,
        contents: String,
        document: &mut Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        if is_new_pack {
            // The new pack may have been tried out on the sidebar, in the place of the old one.
            let old = document.saved_pack().filter(|_| self.origin.is_some());
            services.requests.extend(old.and_then(|old| self.request_for(old, document, false)));
        }
        document.mark_saved(state);
        if is_new_pack {
            document.become_pack(id);
        }
        let name = display_name(&path);
        services.notices.toast(match pack_report::warning(document.entries(), verdicts) {
            Some(flaws) => tr!("saved-with-flaws", name = name, flaws = flaws),
            None => tr!("saved", name = name),
        });
        // What was read from this file before is now older than what is on screen.
        self.intent.take_if(|intent| intent.opens(&path));
        services.settings.remember_file(&path);
        self.origin = Some(Origin { path, contents: Some(contents) });
        services.requests.extend(self.sidebar_request(document, verdicts, false));
        if let Some(choose_file) = self.next_save.take() {
            self.save(choose_file, document, verdicts, services);
        }
    }

    pub(super) fn ask(
        &mut self,
        question: Question,
        target: Target,
        document: &Document,
        verdicts: &VerdictCache,
        services: &mut Services,
    ) {
        self.next_save = None;
        match question.show(&target.path, &services.context) {
            DialogState::Open => self.phase = Phase::Asking(question, target),
            DialogState::Done(Answer::SaveAs) => {
                let stem = target.path.file_stem().unwrap_or_default().to_string_lossy();
                self.ask_for_file(&format!("{stem} 2"), services);
            }
            DialogState::Done(Answer::Write { is_new_pack }) => {
                let target = Target { is_new_pack, expected: None, ..target };
                self.write(target, document, verdicts, services);
            }
            DialogState::Done(Answer::Cancel) | DialogState::Closed => self.intent = None,
        }
    }
}

impl Question {
    fn show(&self, path: &Path, context: &egui::Context) -> DialogState<Answer> {
        let name = display_name(path);
        let save_as = (Answer::SaveAs, tr!("save-as"));
        let write = |is_new_pack, label| (Answer::Write { is_new_pack }, label);
        let cancel = (Answer::Cancel, tr!("cancel"));
        match self {
            Self::WouldLose(cause) => {
                let text = tr!("would-lose-text", name = name, cause = cause.clone());
                widgets::ask(context, &tr!("would-lose"), &text, [save_as, cancel])
            }
            Self::Conflict => {
                let text = tr!("changed-on-disk-text", name = name);
                let answers = [save_as, write(false, tr!("replace")), cancel];
                widgets::ask(context, &tr!("changed-on-disk"), &text, answers)
            }
            Self::NewOrSame => {
                let text = tr!("new-or-same-text", name = name);
                let answers = [write(true, tr!("is-new-pack")), write(false, tr!("is-same-pack"))];
                widgets::ask(context, &tr!("new-or-same"), &text, answers)
            }
        }
    }
}
