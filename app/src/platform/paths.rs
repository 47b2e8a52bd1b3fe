//! Files as users see them: their names, and why one could not be read or written.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(crate) fn display_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The cause of an error about a file that only a later release can read.
#[derive(Debug)]
pub(crate) struct NewerVersion;

impl std::fmt::Display for NewerVersion {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&tr!("io-newer"))
    }
}

impl std::error::Error for NewerVersion {}

pub(crate) fn describe_io(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("io-full"),
        ErrorKind::ResourceBusy => tr!("io-busy"),
        ErrorKind::IsADirectory => tr!("io-folder"),
        _ => match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(fault) => super::i18n::describe(fault),
            None => error.to_string(),
        },
    }
}

/// A name for a file about `title` that is safe on every platform.
pub(crate) fn file_name(title: &str, extension: &str) -> PathBuf {
    let options = sanitize_filename::Options { windows: true, truncate: true, replacement: " " };
    let title: String = title.chars().take(60).collect();
    let stem = sanitize_filename::sanitize_with_options(title, options);
    let stem = stem.trim_matches([' ', '.']);
    format!("{}.{extension}", if stem.is_empty() { "glassbox" } else { stem }).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_becomes_a_plain_file_name() {
        let titles = ["../a/b:c\n", "", "CON", "com1.x", "森林 pack"];
        assert_eq!(
            titles.map(|title| super::file_name(title, "sgf").display().to_string()),
            ["a b c.sgf", "glassbox.sgf", "glassbox.sgf", "glassbox.sgf", "森林 pack.sgf"]
        );
    }
}
