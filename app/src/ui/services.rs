//! What every screen can use: sound, storage, dialogs and messages.

use std::collections::VecDeque;
use std::path::PathBuf;

use glassbox_core::gomoku::record::Records;
use glassbox_core::{Cancel, Level, Pack};

use super::board_view::Clock;
use super::files::Files;
use crate::platform::audio::{Audio, Sound};
use crate::platform::i18n;
use crate::platform::i18n::Language;
use crate::platform::jobs::{self, Job};
use crate::platform::machine::Platform;
use crate::platform::notices::Notices;
use crate::platform::storage::{Settings, Storage};

/// Something that a screen asks of the shell.
pub(crate) enum Request {
    Settings,
    Help,
    /// Ask for a file and open it.
    Open,
    OpenPath(PathBuf),
    /// Put an edited pack on Play's sidebar, and go there if `visit` is set.
    AddEditedPack {
        pack: Box<Pack>,
        /// The same for each version of the pack that is open in the editor.
        file: u64,
        visit: bool,
    },
}

pub(crate) struct Services {
    pub(crate) context: egui::Context,
    pub(crate) settings: Settings,
    pub(crate) storage: Storage,
    pub(crate) audio: Audio,
    pub(crate) files: Files,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
    /// Records that were opened, with the name of their file, until a session takes them.
    pub(crate) opened_records: VecDeque<(String, Records)>,
    pub(crate) system_language: Language,
    pub(crate) today: Box<dyn Fn() -> jiff::civil::Date>,
}

impl Services {
    pub(crate) fn new(context: &egui::Context, platform: Platform) -> Self {
        let mut storage = Storage::open(context, platform.home);
        Self {
            context: context.clone(),
            settings: storage.load_settings(),
            storage,
            audio: Audio::new(platform.speaker),
            files: Files::new(context, platform.system_dialog, platform.documents),
            notices: Notices::default(),
            requests: Vec::new(),
            opened_records: VecDeque::new(),
            system_language: platform.system_language,
            today: platform.today,
        }
    }

    pub(crate) fn start_job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        Job::start(&self.context, work)
    }

    /// The job's result, once: see [`jobs::finished`].
    pub(crate) fn finished<T, P>(&mut self, job: &mut Option<Job<T, P>>) -> Option<T> {
        jobs::finished(job, &mut self.notices)
    }

    pub(crate) fn play(&self, sound: Sound) {
        self.audio.play(sound, self.settings.effects_level());
    }

    /// Asks for a file and saves a copy of `pack` there, as it is now.
    pub(crate) fn save_pack_as(&mut self, title: String, name: &str, pack: &Pack) {
        match pack.to_file_text() {
            Ok(text) => self.files.save_as(title, name, "glassbox", text.into_bytes()),
            Err(fault) => {
                self.notices.alert(tr!("save-failed", name = name), i18n::describe(&fault))
            }
        }
    }

    pub(crate) fn copy_share_line(&mut self, level: &Level) {
        self.context.copy_text(level.share_line());
        self.notices.toast(tr!("share-line-copied"));
    }

    pub(crate) fn clock(&self) -> Clock {
        Clock::new(&self.context, self.settings.reduced_motion)
    }
}
