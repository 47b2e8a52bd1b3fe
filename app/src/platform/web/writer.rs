//! Writes at once, since a page has no thread to spare and its storage is quick.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use super::Failures;

type Write = Box<dyn FnMut(&Path) -> io::Result<()>>;

pub(crate) struct Writer {
    context: egui::Context,
    failures: Failures,
    /// They are tried again whenever anything is written.
    failed: RefCell<Vec<(PathBuf, Write)>>,
}

impl Writer {
    pub(super) fn start(context: &egui::Context, failures: &Failures) -> Self {
        Self { context: context.clone(), failures: failures.clone(), failed: RefCell::default() }
    }

    pub(crate) fn queue(
        &self,
        path: PathBuf,
        write: impl FnMut(&Path) -> io::Result<()> + 'static,
    ) {
        let mut pending = self.failed.borrow_mut();
        pending.retain(|(earlier, _)| *earlier != path);
        pending.push((path, Box::new(write)));
        pending.retain_mut(|(path, write)| {
            let outcome = write(path);
            let has_failed = outcome.is_err();
            self.failures.note(path, outcome, &self.context);
            has_failed
        });
    }
}
