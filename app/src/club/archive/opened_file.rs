//! A file of several records that is only being looked at. It has a database of its own, so that
//! it is listed and filtered as the archive is, and adds nothing to the archive.

use egui::{Rect, Ui};
use glassbox_core::gomoku::record::GameRecord;

use super::list_screen::notice_row;
use super::{ArchiveScreen, Source};
use crate::club::Navigation;
use crate::club::store::{self, Reading, Store};
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

pub(in crate::club) struct OpenedFile {
    pub(in crate::club) name: String,
    source: Source,
    store: Store,
    /// `None` while the user is asked about a file that takes long to read.
    screen: Option<ArchiveScreen>,
    /// The record that was clicked.
    reading: Reading<Option<GameRecord>>,
}

impl OpenedFile {
    pub(in crate::club) fn new(name: String, source: Source, services: &Services) -> Self {
        let mut file =
            Self { name, source, store: Store::new(services, true), screen: None, reading: None };
        if matches!(file.source, Source::Records(_)) {
            file.list(services);
        }
        file
    }

    fn list(&mut self, services: &Services) {
        self.screen.insert(ArchiveScreen::default()).import(
            self.name.clone(),
            self.source.clone(),
            &self.store,
            services,
        );
    }

    pub(in crate::club) fn summary(&self) -> String {
        self.screen.as_ref().map(|screen| screen.summary(&self.store)).unwrap_or_default()
    }

    pub(in crate::club) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        services: &mut Services,
    ) -> Option<Navigation> {
        let import = || Navigation::Import(self.name.clone(), self.source.clone());
        let Some(screen) = &mut self.screen else {
            let answers = [(true, tr!("archive-add-file")), (false, tr!("archive-only-look"))];
            match widgets::ask(&services.context, &self.name, &tr!("archive-large-file"), answers) {
                DialogState::Open => {}
                DialogState::Closed => return Some(Navigation::Archive),
                DialogState::Done(true) => return Some(import()),
                DialogState::Done(false) => self.list(services),
            }
            return None;
        };
        let (bar, area) = area.split_top_bottom_at_y(area.top() + 38.0);
        if widgets::within(ui, "opened file", bar, widgets::column(), |ui| {
            notice_row(ui, tr!("archive-not-added"), tr!("archive-add-file"))
        }) {
            return Some(import());
        }
        match screen.show(ui, area, back, &mut self.store, services) {
            Some(Navigation::OpenArchived(id, _)) => {
                self.reading =
                    self.store.read(services, move |database, shared| shared.record(database, &id))
            }

            Some(Navigation::Back) => return Some(Navigation::Archive),
            Some(other) => return Some(other),
            None => {}
        }
        let record = store::finished(&mut self.reading, services)??;
        Some(Navigation::Look(record.into(), self.name.clone()))
    }
}
