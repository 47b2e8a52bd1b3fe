//! Asking the user for a file: by the system's dialog, or inside the window where there is none.

mod browser;
mod opener;
mod screenshot;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use browser::Browser;
pub(crate) use opener::{Opener, ask_rule};
pub(crate) use screenshot::PictureExport;

use super::widgets::DialogState;
use crate::platform::disk;
use crate::platform::jobs::{self, Job};
use crate::platform::notices::Notices;
use crate::platform::paths::{self, describe_io, display_name};

/// rfd reports a missing dialog service as a Cancel, but sooner than anyone could press one.
const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(500);

/// What happens to the chosen file.
enum Purpose {
    /// It is handed to whoever asks [`Files::answer`] by this name.
    Answer(&'static str),
    /// The same for a folder.
    Folder(&'static str),
    /// It is given these bytes, which were fixed when it was asked for.
    Write(Vec<u8>),
}

struct Question {
    purpose: Purpose,
    title: String,
    /// The suggested name, if a file is to be written.
    save_as: Option<PathBuf>,
}

pub(crate) struct Files {
    context: egui::Context,
    /// Without it, files are chosen inside the window.
    system_dialog: Option<rfd::AsyncFileDialog>,
    folder: PathBuf,
    dialog: Option<Job<(Question, Option<PathBuf>, Duration)>>,
    /// The system's dialog can slip behind the window, where a user does not see it.
    asked_again: bool,
    browser: Option<Browser>,
    answer: Option<(&'static str, PathBuf)>,
}

impl Files {
    pub(crate) fn new(
        context: &egui::Context,
        system_dialog: Option<rfd::AsyncFileDialog>,
        folder: PathBuf,
    ) -> Self {
        Self {
            context: context.clone(),
            system_dialog,
            folder,
            dialog: None,
            asked_again: false,
            browser: None,
            answer: None,
        }
    }

    pub(crate) fn ask_to_open(&mut self, purpose: &'static str, title: String) {
        self.ask(Question { purpose: Purpose::Answer(purpose), title, save_as: None });
    }

    pub(crate) fn ask_for_folder(&mut self, purpose: &'static str, title: String) {
        self.ask(Question { purpose: Purpose::Folder(purpose), title, save_as: None });
    }

    /// Asks where the edited pack should live. Anything else is saved by [`Self::save_as`].
    pub(crate) fn ask_to_save(
        &mut self,
        purpose: &'static str,
        title: String,
        name: &str,
        extension: &str,
    ) {
        let save_as = Some(paths::file_name(name, extension));
        self.ask(Question { purpose: Purpose::Answer(purpose), title, save_as });
    }

    /// Asks for a file and writes `bytes` to it, whatever the user does meanwhile. `name` may be any text.
    pub(crate) fn save_as(&mut self, title: String, name: &str, extension: &str, bytes: Vec<u8>) {
        let save_as = Some(paths::file_name(name, extension));
        self.ask(Question { purpose: Purpose::Write(bytes), title, save_as });
    }

    /// The file that was chosen for `purpose`, once.
    pub(crate) fn answer(&mut self, purpose: &str) -> Option<PathBuf> {
        self.answer.take_if(|(asked_for, _)| *asked_for == purpose).map(|(_, path)| path)
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.dialog.is_some() || self.browser.is_some()
    }

    fn ask(&mut self, question: Question) {
        if self.is_asking() {
            self.asked_again = self.dialog.is_some();
            return;
        }
        let Some(dialog) = self.system_dialog.clone() else {
            self.browser = Some(Browser::new(question, &self.folder));
            return;
        };
        // macOS wants the dialog made on the main thread; it is awaited on another.
        let dialog = dialog.set_title(&question.title).set_directory(&self.folder);
        let asked = Instant::now();
        let chosen: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
            match &question.save_as {
                Some(name) => {
                    let extension = name.extension().unwrap_or_default().to_string_lossy();
                    Box::pin(
                        dialog
                            .add_filter(&*extension, &[&extension])
                            .set_file_name(name.to_string_lossy())
                            .save_file(),
                    )
                }
                None if question.wants_folder() => Box::pin(dialog.pick_folder()),
                None => Box::pin(dialog.pick_file()),
            };
        self.dialog = Some(Job::start(&self.context, move |_| {
            (question, pollster::block_on(chosen).map(PathBuf::from), asked.elapsed())
        }));
    }

    pub(crate) fn show(&mut self, notices: &mut Notices) {
        if std::mem::take(&mut self.asked_again) {
            notices.toast(tr!("dialog-open"));
        }
        match jobs::finished(&mut self.dialog, notices) {
            Some((question, Some(path), _)) => {
                let named = question.with_extension(&path);
                if named != path && named.exists() {
                    // The dialog asked about replacing another name than the one that will be written.
                    self.browser = Some(Browser::confirming(question, &named));
                } else {
                    self.accept(question.purpose, named, notices);
                }
            }
            Some((question, None, waited))
                if cfg!(target_os = "linux") && waited < FASTER_THAN_A_PERSON =>
            {
                self.browser = Some(Browser::new(question, &self.folder));
            }
            _ => {}
        }
        let Some(browser) = &mut self.browser else { return };
        let state = browser.show(&self.context);
        if let Some(browser) = self.browser.take_if(|_| !state.is_open())
            && let DialogState::Done(path) = state
        {
            self.accept(browser.question.purpose, path, notices);
        }
    }

    fn accept(&mut self, purpose: Purpose, path: PathBuf, notices: &mut Notices) {
        if let Some(folder) = path.parent() {
            self.folder = folder.to_owned();
        }
        match purpose {
            Purpose::Answer(name) | Purpose::Folder(name) => self.answer = Some((name, path)),
            Purpose::Write(bytes) => _ = save(&path, &bytes, notices),
        }
        self.context.request_repaint();
    }
}

impl Question {
    fn wants_folder(&self) -> bool {
        matches!(self.purpose, Purpose::Folder(_))
    }

    /// Some dialogs do not add the extension to a typed name.
    fn with_extension(&self, path: &Path) -> PathBuf {
        match self.save_as.as_deref().and_then(Path::extension) {
            Some(extension) if path.extension().is_none() => path.with_extension(extension),
            _ => path.to_owned(),
        }
    }
}

/// Writes a file of the user's, says how that went, and returns whether it worked.
pub(crate) fn save(path: &Path, bytes: &[u8], notices: &mut Notices) -> bool {
    let written = disk::write_atomically(path, bytes);
    match &written {
        Ok(()) => notices.toast(tr!("saved", name = display_name(path))),
        Err(error) => {
            notices.alert(tr!("save-failed", name = display_name(path)), describe_io(error))
        }
    }
    written.is_ok()
}
