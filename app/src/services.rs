//! What every screen can use: sound, storage, dialogs and messages.

use std::path::PathBuf;

use crate::audio::{Audio, Sound, Speaker};
use crate::files::Files;
use crate::notices::Notices;
use crate::stage::Clock;
use crate::storage::{Settings, Storage};
use crate::words::Language;

/// What the app takes from the machine. Tests put their own in its place.
pub struct Surroundings {
    /// The folder for settings, progress and recovery copies.
    pub home: PathBuf,
    pub system_language: Language,
    pub speaker: Speaker,
    /// Without them, files are chosen inside the window.
    pub native_dialogs: bool,
}

impl Surroundings {
    pub fn of_this_machine() -> Self {
        let chosen =
            std::env::var_os("GLASSBOX_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || {
            directories::ProjectDirs::from("", "", "Glassbox")
                .map(|folders| folders.data_dir().to_owned())
        };
        Self {
            home: chosen.or_else(usual).unwrap_or_else(|| std::env::temp_dir().join("glassbox")),
            system_language: Language::of_system(),
            speaker: Speaker::Device,
            native_dialogs: true,
        }
    }
}

/// Something that a screen asks of the shell.
pub(crate) enum Request {
    Settings,
    Help,
    /// Ask for a file and open it.
    Open,
    OpenPath(PathBuf),
    /// Put an edited pack on Play's sidebar, and go there if `visit` is set.
    Shelve {
        pack: Box<glassbox_core::Pack>,
        file: Option<PathBuf>,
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
    pub(crate) system_language: Language,
}

impl Services {
    pub(crate) fn new(context: &egui::Context, surroundings: Surroundings) -> Self {
        let mut storage = Storage::open(context, surroundings.home);
        Self {
            context: context.clone(),
            settings: storage.load_settings(),
            storage,
            audio: Audio::new(surroundings.speaker),
            files: Files::new(surroundings.native_dialogs),
            notices: Notices::default(),
            requests: Vec::new(),
            system_language: surroundings.system_language,
        }
    }

    pub(crate) fn play(&self, sound: Sound) {
        self.audio.play(sound, self.settings.effects_level());
    }

    pub(crate) fn copy_share_line(&mut self, level: &glassbox_core::Level) {
        self.context.copy_text(level.share_line());
        self.notices.toast(tr!("share-line-copied"));
    }

    pub(crate) fn clock(&self) -> Clock {
        Clock::new(&self.context, self.settings.reduced_motion)
    }
}

/// A seed that differs each time.
pub(crate) fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
