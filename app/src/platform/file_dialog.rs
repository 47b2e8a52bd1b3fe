//! The system's dialog for choosing a file.

use std::path::PathBuf;

/// What a dialog is to ask.
pub struct FileQuestion {
    pub title: String,
    /// Where it starts.
    pub folder: PathBuf,
    pub wanted: Wanted,
}

pub enum Wanted {
    File,
    Folder,
    /// A file to write, with the name to suggest. The dialog asks before it gives one that exists.
    NewFile(PathBuf),
}

pub enum FileChoice {
    Chosen(PathBuf),
    Cancelled,
    /// The system has nothing to show a dialog with.
    NoDialog,
}

/// Opens a dialog, and gives a function that waits for the answer. macOS wants a dialog opened on
/// the main thread, which must not be the one to wait.
pub type FileDialog = Box<dyn Fn(FileQuestion) -> Box<dyn FnOnce() -> FileChoice + Send>>;

/// The browser asks where a download goes, and hands a chosen file over by itself.
#[cfg(target_family = "wasm")]
pub(super) fn of_page() -> FileDialog {
    Box::new(|question| match question.wanted {
        Wanted::NewFile(name) => Box::new(|| FileChoice::Chosen(name)),
        Wanted::File | Wanted::Folder => {
            super::web::host::choose_file();
            Box::new(|| FileChoice::Cancelled)
        }
    })
}

#[cfg(feature = "window")]
pub(super) fn of_system(window: &eframe::CreationContext<'_>) -> FileDialog {
    // Without a parent, a dialog can open behind the window.
    let blank = rfd::AsyncFileDialog::new().set_parent(window);
    Box::new(move |FileQuestion { title, folder, wanted }| {
        let dialog = blank.clone().set_title(title).set_directory(folder);
        let chosen: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
            match wanted {
                Wanted::File => Box::pin(dialog.pick_file()),
                Wanted::Folder => Box::pin(dialog.pick_folder()),
                Wanted::NewFile(name) => {
                    let extension = name.extension().unwrap_or_default().to_string_lossy();
                    let dialog = dialog.add_filter(&*extension, &[&extension]);
                    Box::pin(dialog.set_file_name(name.to_string_lossy()).save_file())
                }
            };
        Box::new(|| match pollster::block_on(chosen) {
            Some(file) => FileChoice::Chosen(file.into()),
            #[cfg(target_os = "linux")]
            None if !has_zenity() && pollster::block_on(portal_version()).is_err() => {
                FileChoice::NoDialog
            }
            None => FileChoice::Cancelled,
        })
    })
}

/// On Linux rfd needs zenity or a desktop portal, and reports the lack of both as a Cancel.
#[cfg(target_os = "linux")]
fn has_zenity() -> bool {
    std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(target_os = "linux")]
async fn portal_version() -> zbus::Result<u32> {
    let bus = zbus::Connection::session().await?;
    let portal = zbus::Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.FileChooser",
    );
    portal.await?.get_property("version").await
}
