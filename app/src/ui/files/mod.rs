//! Asking the user for a file, and writing the files that they save.

mod frame_choice;
mod opener;
mod screenshot;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use frame_choice::FrameChoice;
use glassbox_core::{Fault, Pack};
#[cfg(feature = "window")]
pub(crate) use opener::summarise;
pub(crate) use opener::{Input, Opener, ask_rule};
pub(crate) use screenshot::PictureExport;

use super::widgets::{self, DialogState};
use crate::platform::file_dialog::{FileChoice, FileDialog, FileQuestion, Wanted};
use crate::platform::jobs::{self, Job};
use crate::platform::notices::Notices;
use crate::platform::paths::{self, describe_io, display_name};
use crate::platform::{disk, i18n};

/// What happens to the chosen file.
enum Purpose {
    /// It is handed to whoever asks [`Files::answer`] by this name.
    Answer(&'static str),
    /// It is given these bytes, which were fixed when it was asked for.
    Write(Vec<u8>, Option<Companion>),
}

/// A second file that is saved beside the chosen one.
pub(crate) struct Companion {
    /// Makes its path from the chosen one.
    pub(crate) path: fn(&Path) -> PathBuf,
    pub(crate) bytes: Vec<u8>,
}

/// A file that was chosen.
struct Chosen {
    purpose: Purpose,
    path: PathBuf,
    /// The files that would be replaced, and that the system's dialog did not ask about.
    in_the_way: Vec<PathBuf>,
    /// What the pack that would be replaced holds, that no pack of ours can.
    loss: Option<Fault>,
}

/// The files that were written, or the first that could not be.
type Written = Result<Vec<PathBuf>, (PathBuf, io::Error)>;

pub(crate) struct Files {
    context: egui::Context,
    system_dialog: FileDialog,
    folder: PathBuf,
    /// Ends with the file, or with why there is none.
    dialog: Option<Job<Result<Chosen, FileChoice>>>,
    /// The system's dialog can slip behind the window, where a user does not see it.
    asked_again: bool,
    unconfirmed: Option<Chosen>,
    writing: Vec<Option<Job<Written>>>,
    answer: Option<(&'static str, PathBuf)>,
}

impl Files {
    pub(crate) fn new(context: &egui::Context, system_dialog: FileDialog, folder: PathBuf) -> Self {
        Self {
            context: context.clone(),
            system_dialog,
            folder,
            dialog: None,
            asked_again: false,
            unconfirmed: None,
            writing: Vec::new(),
            answer: None,
        }
    }

    pub(crate) fn ask_to_open(&mut self, purpose: &'static str, title: String) {
        self.ask(Purpose::Answer(purpose), title, Wanted::File);
    }

    pub(crate) fn ask_for_folder(&mut self, purpose: &'static str, title: String) {
        self.ask(Purpose::Answer(purpose), title, Wanted::Folder);
    }

    /// Asks for a file that the caller will write itself.
    pub(crate) fn ask_to_save(
        &mut self,
        purpose: &'static str,
        title: String,
        name: &str,
        extension: &str,
    ) {
        let wanted = Wanted::NewFile(paths::file_name(name, extension));
        self.ask(Purpose::Answer(purpose), title, wanted);
    }

    /// Asks for a file and writes `bytes` to it, whatever the user does meanwhile. `name` may be any text.
    pub(crate) fn save_as(&mut self, title: String, name: &str, extension: &str, bytes: Vec<u8>) {
        let wanted = Wanted::NewFile(paths::file_name(name, extension));
        self.ask(Purpose::Write(bytes, None), title, wanted);
    }

    /// As [`Self::save_as`], with a second file beside the first.
    pub(crate) fn save_pair_as(
        &mut self,
        title: String,
        name: PathBuf,
        bytes: Vec<u8>,
        companion: Companion,
    ) {
        self.ask(Purpose::Write(bytes, Some(companion)), title, Wanted::NewFile(name));
    }

    /// The file that was chosen for `purpose`, once.
    pub(crate) fn answer(&mut self, purpose: &str) -> Option<PathBuf> {
        self.answer.take_if(|(asked_for, _)| *asked_for == purpose).map(|(_, path)| path)
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.dialog.is_some() || self.unconfirmed.is_some()
    }

    fn ask(&mut self, purpose: Purpose, title: String, wanted: Wanted) {
        if self.is_asking() {
            self.asked_again = self.dialog.is_some();
            return;
        }
        let extension = match &wanted {
            Wanted::NewFile(name) => name.extension().map(PathBuf::from),
            _ => None,
        };
        let wait =
            (self.system_dialog)(FileQuestion { title, folder: self.folder.clone(), wanted });
        self.dialog = Some(Job::start(&self.context, move |_| match wait() {
            FileChoice::Chosen(path) => Ok(Chosen::new(purpose, path, extension)),
            other => Err(other),
        }));
    }

    pub(crate) fn show(&mut self, notices: &mut Notices) {
        if std::mem::take(&mut self.asked_again) {
            notices.toast(tr!("dialog-open"));
        }
        match jobs::finished(&mut self.dialog, notices) {
            Some(Ok(chosen)) => self.unconfirmed = Some(chosen),
            Some(Err(FileChoice::NoDialog)) => {
                notices.alert(tr!("no-dialog-title"), tr!("no-dialog-text"));
            }
            _ => {}
        }
        if let Some(chosen) = self.unconfirmed.take() {
            match chosen.confirm(&self.context) {
                DialogState::Open => self.unconfirmed = Some(chosen),
                DialogState::Done(true) if chosen.loss.is_some() => {
                    let name = display_name(&chosen.path).into();
                    self.ask(chosen.purpose, tr!("save-as"), Wanted::NewFile(name));
                }
                DialogState::Done(true) => self.accept(chosen),
                _ => {}
            }
        }
        self.report_written(notices);
    }

    fn accept(&mut self, Chosen { purpose, path, .. }: Chosen) {
        if let Some(folder) = path.parent() {
            self.folder = folder.to_owned();
        }
        match purpose {
            Purpose::Answer(name) => self.answer = Some((name, path)),
            Purpose::Write(bytes, companion) => {
                let beside = companion.map(|it| ((it.path)(&path), it.bytes));
                let write = |(path, bytes): (PathBuf, Vec<u8>)| {
                    let written = disk::write_atomically(&path, &bytes);
                    written.map(|()| path.clone()).map_err(|error| (path, error))
                };
                let files = [(path, bytes)].into_iter().chain(beside);
                let job = Job::start(&self.context, move |_| files.map(write).collect());
                self.writing.push(Some(job));
            }
        }
        self.context.request_repaint();
    }

    fn report_written(&mut self, notices: &mut Notices) {
        for job in &mut self.writing {
            match jobs::finished(job, notices) {
                Some(Ok(paths)) => notices.toast(tr!("saved", name = names_of(&paths))),
                Some(Err((path, error))) => {
                    let title = tr!("save-failed", name = display_name(&path));
                    notices.alert(title, describe_io(&error));
                }
                None => {}
            }
        }
        self.writing.retain(Option::is_some);
    }

    /// Waits for the files that are being saved, and says whether all are on the disk.
    pub(crate) fn flush(&mut self, notices: &mut Notices) -> bool {
        let alerts = notices.alerts.len();
        while !self.writing.is_empty() {
            std::thread::sleep(Duration::from_millis(5));
            self.report_written(notices);
        }
        notices.alerts.len() == alerts
    }
}

impl Chosen {
    fn new(purpose: Purpose, typed: PathBuf, extension: Option<PathBuf>) -> Self {
        // Some dialogs do not add the extension to a typed name.
        let path = match extension {
            Some(extension) if typed.extension().is_none() => typed.with_extension(extension),
            _ => typed.clone(),
        };
        let beside = match &purpose {
            Purpose::Write(_, Some(companion)) => Some((companion.path)(&path)),
            _ => None,
        };
        let written = [path.clone()].into_iter().chain(beside);
        let in_the_way = written.filter(|file| *file != typed && file.exists()).collect();
        let replaces_a_pack = matches!(purpose, Purpose::Write(..))
            && path.extension() == Some("glassbox".as_ref())
            && path.is_file();
        let old = replaces_a_pack.then(|| disk::read_limited(&path).ok()).flatten();
        let loss = old.and_then(|old| Pack::check_rewritable(&old).err());
        Self { purpose, path, in_the_way, loss }
    }

    /// Whether to go on. The user is asked only if something would be lost.
    fn confirm(&self, context: &egui::Context) -> DialogState<bool> {
        if let Some(loss) = &self.loss {
            let name = display_name(&self.path);
            let text = tr!("would-lose-text", name = name, cause = i18n::describe(loss));
            let answers = [(true, tr!("save-as")), (false, tr!("cancel"))];
            return widgets::ask(context, &tr!("would-lose"), &text, answers);
        }
        if self.in_the_way.is_empty() {
            return DialogState::Done(true);
        }
        let text = tr!("file-exists", name = names_of(&self.in_the_way));
        let answers = [(false, tr!("cancel")), (true, tr!("replace"))];
        widgets::ask(context, &tr!("file-replace"), &text, answers)
    }
}

fn names_of(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| display_name(path)).collect::<Vec<_>>().join(", ")
}
