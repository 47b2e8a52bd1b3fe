//! The player's attempts at each opened pack, kept so that they can be sent to its designer.

use glassbox_core::sharing::{self, PlayerReport};

use super::{Storage, lock, store};

fn parse(bytes: &[u8]) -> Option<PlayerReport> {
    sharing::read_reports(bytes).pop()?.ok()
}

impl Storage {
    fn report_path(&self, key: &str) -> std::path::PathBuf {
        self.path_for("reports", key).with_extension("json")
    }

    pub(crate) fn load_report(&mut self, key: &str) -> Option<PlayerReport> {
        self.read(&self.report_path(key), parse)
    }

    /// Adds to what is stored, since another window may be playing the pack too.
    pub(crate) fn keep_report(&self, key: &str, mut report: PlayerReport) {
        self.writer.queue(self.report_path(key), move |path| {
            let _lock = lock(path)?;
            if let Some(stored) = store::read(path)?.as_deref().and_then(parse) {
                report.merge(stored);
            }
            store::write(path, report.to_json().to_string().as_bytes())
        });
    }
}
