//! What differs from one machine to the next.

use std::path::PathBuf;

use jiff::civil::Date;

use super::audio::Speaker;
use super::file_dialog::{self, FileDialog};
use super::i18n::Language;

/// What the app takes from the machine. Tests put their own in its place.
pub struct Platform {
    /// The folder for settings, progress and recovery copies.
    pub home: PathBuf,
    pub system_language: Language,
    pub speaker: Speaker,
    pub system_dialog: FileDialog,
    /// Where file dialogs start.
    pub documents: PathBuf,
    pub today: Box<dyn Fn() -> Date>,
}

#[cfg(target_family = "wasm")]
impl Platform {
    /// `home` is what the keys of all that the page stores start with.
    pub(crate) fn of_page(home: String) -> Self {
        Self {
            home: home.into(),
            system_language: Language::of_system(),
            speaker: Speaker::Device,
            system_dialog: file_dialog::of_page(),
            documents: PathBuf::new(),
            today: Box::new(|| jiff::ZonedDateTime::now().date()),
        }
    }
}

#[cfg(feature = "window")]
impl Platform {
    pub(crate) fn home() -> PathBuf {
        let chosen =
            std::env::var_os("GLASSBOX_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || {
            directories::ProjectDirs::from("", "", "Glassbox")
                .map(|folders| folders.data_dir().to_owned())
        };
        chosen.or_else(usual).unwrap_or_else(|| std::env::temp_dir().join("glassbox"))
    }

    pub(crate) fn of_this_machine(window: &eframe::CreationContext<'_>) -> Self {
        Self {
            home: Self::home(),
            system_language: Language::of_system(),
            speaker: Speaker::Device,
            system_dialog: file_dialog::of_system(window),
            documents: directories::UserDirs::new()
                .map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
                .unwrap_or_default(),
            today: Box::new(|| jiff::ZonedDateTime::now().date()),
        }
    }
}
