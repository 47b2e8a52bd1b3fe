//! The screen that lists the archive, for searching, importing, exporting and removing.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, ScrollArea, Ui, vec2};

use super::row::{self, RowClick};
use super::{Importer, Source, export};
use crate::club::database::{DAYS_KEPT, Listing, RecordChange};
use crate::club::store::{self, Reading, Store};
use crate::club::{Navigation, show_waiting};
use crate::games::gomoku::screen;
use crate::platform::paths::{describe_io, display_name};
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

const ROW_HEIGHT: f32 = 50.0;
/// The rows that are read before and after those in view.
const ROWS_AHEAD: usize = 100;
const CHOOSING_FOLDER: &str = "folder of records";
const CHOOSING_EXPORT: &str = "export of records";

/// Which games are listed.
#[derive(Clone, Default, PartialEq)]
struct Filter {
    search: String,
    removed: bool,
    /// The name of a collection that was just opened, and its games in its own order.
    collection: Option<(String, Arc<Vec<String>>)>,
}

#[derive(Default)]
struct Found {
    ids: Vec<String>,
    without_rule: Vec<String>,
    /// Of all the games that are not removed.
    count: usize,
    /// The rows of the first few.
    first: Vec<Listing>,
}

#[derive(Default)]
pub(in crate::club) struct ArchiveScreen {
    filter: Filter,
    /// The store's generation for which the filter was last read.
    generation: Option<u64>,
    finding: Reading<Found>,
    found: Option<Found>,
    /// The rows near the view. One that has gone from the archive is `None`.
    rows: HashMap<String, Option<Listing>>,
    reading_rows: Reading<Vec<Listing>>,
    selected: HashSet<String>,
    is_asking_to_remove: bool,
    /// The games that wait for a file to be chosen.
    to_export: Vec<String>,
    exporting: Reading<Vec<PathBuf>>,
}

impl ArchiveScreen {
    /// Narrows the list to the games of one file or folder.
    pub(in crate::club) fn show_only(&mut self, name: String, mut ids: Vec<String>) {
        let mut seen = HashSet::new();
        ids.retain(|id| seen.insert(id.clone()));
        self.filter = Filter { collection: Some((name, ids.into())), ..Filter::default() };
        (self.generation, self.found) = (None, None);
    }

    pub(in crate::club) fn summary(&self) -> String {
        let count = |it: &Found| if self.filter.removed { it.ids.len() } else { it.count };
        self.found
            .as_ref()
            .map(|it| tr!("gomoku-game-count", games = count(it)))
            .unwrap_or_default()
    }

    pub(in crate::club) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        importer: &mut Importer,
        store: &mut Store,
        services: &mut Services,
    ) -> Option<Navigation> {
        if let Some(path) = services.files.answer(CHOOSING_FOLDER) {
            importer.start(display_name(&path), Source::Folder(path), store, services);
        }
        self.export(store, services);
        self.ask_to_remove(store, services);
        let (upper, footer) = screen::split_footer(area);
        let opened = widgets::within(ui, "archive", upper, widgets::column(), |ui| {
            self.filter_fields(ui, importer);
            let progress = importer.progress();
            if progress.is_none() {
                self.find(store, services);
            }
            let inner = widgets::paint_card(ui, ui.available_rect_before_wrap()).expand(8.0);
            let Some(found) = self.found.as_ref().filter(|_| progress.is_none()) else {
                show_waiting(ui, inner, store, progress);
                return None;
            };
            if found.ids.is_empty() {
                let text = match found.count {
                    _ if self.filter.removed => tr!("archive-none-removed", days = DAYS_KEPT),
                    0 => tr!("gomoku-archive-empty"),
                    _ => tr!("gomoku-archive-no-match"),
                };
                ui.put(inner.shrink(20.0), egui::Label::new(egui::RichText::new(text).weak()));
            }
            widgets::within(ui, "games", inner, widgets::column(), |ui| {
                self.list(ui, store, services)
            })
        });
        let left = self.footer(ui, footer, back, store, services);
        opened.map(|id| Navigation::OpenArchived(id, None)).or(left.then_some(Navigation::Back))
    }

    fn filter_fields(&mut self, ui: &mut Ui, importer: &mut Importer) {
        let filter = &mut self.filter;
        let mut is_changed = false;
        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(ui.available_width() - 104.0, 32.0), |ui| {
                is_changed |=
                    widgets::text_field(ui, &mut filter.search, &tr!("gomoku-search")).changed();
            });
            let button = Button::new(tr!("archive-removed")).chosen(filter.removed);
            if ui.add(button.width(ui.available_width()).height(32.0)).clicked() {
                *filter = Filter { removed: !filter.removed, ..Filter::default() };
                is_changed = true;
            }
        });
        if let Some((name, _)) = &filter.collection
            && notice_row(ui, tr!("gomoku-only-from", name = name), tr!("gomoku-show-all"))
        {
            filter.collection = None;
            is_changed = true;
        }
        self.generation.take_if(|_| is_changed);
        let Some(found) =
            self.found.as_ref().filter(|it| !it.without_rule.is_empty() && !filter.removed)
        else {
            return;
        };
        let ids = found
            .without_rule
            .iter()
            .filter(|&id| self.selected.is_empty() || self.selected.contains(id));
        let games =
            if self.selected.is_empty() { found.without_rule.len() } else { ids.clone().count() };
        if games > 0
            && notice_row(
                ui,
                tr!("archive-without-rule", games = games),
                tr!("archive-choose-rule"),
            )
        {
            importer.ask_for_rule(tr!("gomoku-game-count", games = games), ids.cloned().collect());
        }
    }

    /// Reads the list again if it may have changed. The old one stays in view meanwhile.
    fn find(&mut self, store: &Store, services: &mut Services) {
        if self.generation.replace(store.generation) != Some(store.generation) {
            let filter = self.filter.clone();
            self.finding = store.read(services, move |database, _| {
                let mut games = database.find(&filter.search, filter.removed)?;
                if let Some((_, ids)) = &filter.collection {
                    let mut fitting: HashMap<_, _> = games.into_iter().collect();
                    games = ids.iter().filter_map(|id| fitting.remove_entry(id)).collect();
                }
                let without_rule =
                    games.iter().filter(|game| game.1).map(|game| game.0.clone()).collect();
                let ids: Vec<String> = games.into_iter().map(|game| game.0).collect();
                let first = database.listings(&ids[..ids.len().min(ROWS_AHEAD)])?;
                Ok(Found { ids, without_rule, count: database.count()?, first })
            });
        }
        let was_reading = self.finding.is_some();
        let found = store::finished(&mut self.finding, services);
        if was_reading && self.finding.is_none() {
            let mut found = found.unwrap_or_default();
            self.rows = found.first.drain(..).map(|row| (row.id.clone(), Some(row))).collect();
            self.reading_rows = None;
            // Nothing is done to a game that is out of sight.
            self.selected =
                found.ids.iter().filter(|&id| self.selected.contains(id)).cloned().collect();
            self.found = Some(found);
        }
    }

    /// Gives the id of the game that was clicked.
    fn list(&mut self, ui: &mut Ui, store: &Store, services: &mut Services) -> Option<String> {
        let read = store::finished(&mut self.reading_rows, services);
        self.rows.extend(read.into_iter().flatten().map(|row| (row.id.clone(), Some(row))));
        let (ids, today) = (&self.found.as_ref()?.ids, store::today(services));
        let mut opened = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let show_rows = |ui: &mut Ui, in_view: Range<usize>| {
            for id in &ids[in_view.clone()] {
                let rect = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1.shrink(3.0);
                let Some(Some(game)) = self.rows.get(id) else { continue };
                match row::show(ui, rect, game, self.selected.contains(id), today) {
                    Some(RowClick::Tick) if self.selected.remove(id) => {}
                    Some(RowClick::Tick) => _ = self.selected.insert(id.clone()),
                    Some(RowClick::Open) => opened = Some(id.clone()),
                    None => {}
                }
            }
            in_view
        };
        let in_view = ScrollArea::vertical()
            .auto_shrink(false)
            .show_rows(ui, ROW_HEIGHT, ids.len(), show_rows)
            .inner;
        let around = |margin| {
            &ids[in_view.start.saturating_sub(margin)..ids.len().min(in_view.end + margin)]
        };
        if self.reading_rows.is_none()
            && around(ROWS_AHEAD / 2).iter().any(|id| !self.rows.contains_key(id))
        {
            let near = around(ROWS_AHEAD).to_vec();
            self.rows =
                near.iter().map(|id| (id.clone(), self.rows.remove(id).flatten())).collect();
            self.reading_rows = store.read(services, move |database, _| database.listings(&near));
        }
        opened
    }

    /// Says whether Back was pressed.
    fn footer(
        &mut self,
        ui: &mut Ui,
        footer: Rect,
        back: Button,
        store: &mut Store,
        services: &mut Services,
    ) -> bool {
        screen::footer(ui, footer, 4, |ui, width| {
            let left = ui.add(back.width(width)).clicked();
            if ui.add(Button::new(tr!("gomoku-import")).width(width)).clicked() {
                services.files.ask_for_folder(CHOOSING_FOLDER, tr!("gomoku-import-title"));
            }
            let listed = self.found.as_ref().map_or(&[][..], |found| &found.ids);
            let count = if self.selected.is_empty() { listed.len() } else { self.selected.len() };
            let export = Button::new(tr!("gomoku-export", games = count)).width(width);
            if ui.add_enabled(count > 0 && self.exporting.is_none(), export).clicked() {
                let is_wanted =
                    |id: &&String| self.selected.is_empty() || self.selected.contains(*id);
                self.to_export = listed.iter().filter(is_wanted).cloned().collect();
                services.files.ask_to_save(
                    CHOOSING_EXPORT,
                    tr!("review-save"),
                    &tr!("mode-archive"),
                    "sgf",
                );
            }
            let label =
                if self.filter.removed { tr!("archive-restore") } else { tr!("gomoku-remove") };
            if ui.add_enabled(!self.selected.is_empty(), Button::new(label).width(width)).clicked()
            {
                self.is_asking_to_remove = !self.filter.removed;
                if self.filter.removed {
                    self.change_selected(&RecordChange::Restore, store);
                }
            }
            left
        })
    }

    fn change_selected(&mut self, change: &RecordChange, store: &mut Store) {
        self.selected.drain().for_each(|id| store.change_record(&id, change.clone()));
    }

    fn export(&mut self, store: &Store, services: &mut Services) {
        if let Some(path) = services.files.answer(CHOOSING_EXPORT) {
            let ids = std::mem::take(&mut self.to_export);
            self.exporting = store.read(services, move |database, shared| {
                export::write(database, shared, &ids, &path)
            });
        }
        match services.finished(&mut self.exporting) {
            Some(Ok(files)) => {
                let names: Vec<String> = files.iter().map(|file| display_name(file)).collect();
                services.notices.toast(tr!("saved", name = names.join(", ")));
            }
            Some(Err(error)) => services
                .notices
                .alert(tr!("save-failed", name = tr!("mode-archive")), describe_io(&error)),
            None => {}
        }
    }

    fn ask_to_remove(&mut self, store: &mut Store, services: &Services) {
        if !self.is_asking_to_remove {
            return;
        }
        let title = tr!("gomoku-remove-title", games = self.selected.len());
        let answers = [(false, tr!("gomoku-remove-keep")), (true, tr!("gomoku-remove-confirm"))];
        let answer = widgets::ask(
            &services.context,
            &title,
            &tr!("gomoku-remove-text", days = DAYS_KEPT),
            answers,
        );
        self.is_asking_to_remove = answer.is_open();
        if answer == DialogState::Done(true) {
            self.change_selected(&RecordChange::Remove(store::today(services)), store);
        }
    }
}

/// A line of text with a button. Says whether that was clicked.
fn notice_row(ui: &mut Ui, text: String, button: String) -> bool {
    let label = |ui: &mut Ui| ui.add(egui::Label::new(text).truncate());
    let button = |ui: &mut Ui| ui.add(Button::new(button).height(30.0));
    egui::Sides::new().height(30.0).shrink_left().show(ui, label, button).1.clicked()
}
