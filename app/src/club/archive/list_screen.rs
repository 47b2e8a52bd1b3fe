//! The screen that lists games or studies, for searching, importing, exporting and removing.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, ScrollArea, Ui, vec2};

use super::import::Importer;
use super::row::{self, RowClick};
use super::{FilterButton, Source, export};
use crate::club::database::{Change, DAYS_KEPT, Listing, RecordChange, Shelf};
use crate::club::handout::Problems;
use crate::club::store::{self, Reading, Store};
use crate::club::{Navigation, show_waiting};
use crate::games::gomoku::{joined, screen};
use crate::platform::paths::{describe_io, display_name};
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};
use glassbox_core::gomoku::study::GameFilter;

const ROW_HEIGHT: f32 = 50.0;
/// The rows that are read before and after those in view.
const ROWS_AHEAD: usize = 100;
const CHOOSING_FOLDER: &str = "folder of records";
const CHOOSING_EXPORT: &str = "export of records";

/// Which records are listed, of those that pass the store's filter.
#[derive(Clone, Default, PartialEq)]
struct Scope {
    search: String,
    shelf: Shelf,
    /// The name of a collection that was just opened, and its games in its own order.
    collection: Option<(String, Arc<Vec<String>>)>,
}

#[derive(Default)]
struct Found {
    ids: Vec<String>,
    without_rule: Vec<String>,
    /// Of all the games and all the studies that are not removed.
    counts: [usize; 2],
    /// The rows of the first few.
    first: Vec<Listing>,
}

#[derive(Default)]
pub(in crate::club) struct ArchiveScreen {
    scope: Scope,
    filter: FilterButton,
    importer: Importer,
    /// The store's generation for which the list was last read.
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
    pub(in crate::club) fn import(
        &mut self,
        name: String,
        source: Source,
        store: &Store,
        services: &Services,
    ) {
        self.importer.start(name, source, store, services);
    }

    /// Shows the whole of `shelf`. An import that is under way goes on.
    pub(in crate::club) fn show_shelf(&mut self, shelf: Shelf) {
        *self = Self {
            scope: Scope { shelf, ..Scope::default() },
            importer: std::mem::take(&mut self.importer),
            ..Self::default()
        };
    }

    /// Goes to the list that has a study or a game, unless the list in view can have it.
    pub(in crate::club) fn reveal(&mut self, is_study: bool) {
        let [wanted, other] =
            if is_study { [Shelf::Studies, Shelf::Games] } else { [Shelf::Games, Shelf::Studies] };
        if self.scope.shelf == other && self.scope.collection.is_none() {
            self.show_shelf(wanted);
        }
    }

    /// Narrows the list to the records of an import, once it has ended.
    pub(in crate::club) fn collect_import(&mut self, store: &mut Store, services: &mut Services) {
        let Some(mut imported) =
            self.importer.poll(store, services).filter(|it| !it.ids.is_empty())
        else {
            return;
        };
        let mut seen = HashSet::new();
        imported.ids.retain(|id| seen.insert(id.clone()));
        self.scope =
            Scope { collection: Some((imported.name, imported.ids.into())), ..Scope::default() };
        (self.generation, self.found) = (None, None);
    }

    pub(in crate::club) fn summary(&self, store: &Store) -> String {
        let Some(Found { ids, counts: [games, studies], .. }) = &self.found else {
            return String::new();
        };
        if self.scope.shelf == Shelf::Removed {
            return tr!("archive-removed-count", count = ids.len());
        }
        let games = (*games > 0 || *studies == 0).then(|| tr!("gomoku-game-count", games = *games));
        let studies = (*studies > 0).then(|| tr!("archive-study-count", studies = *studies));
        let is_filtered = self.scope.shelf == Shelf::Games && !store.filter.is_empty();
        joined(
            [games, studies, is_filtered.then(|| tr!("filter-passed", count = ids.len()))]
                .into_iter()
                .flatten(),
        )
    }

    pub(in crate::club) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        store: &mut Store,
        services: &mut Services,
    ) -> Option<Navigation> {
        if let Some(path) = services.files.answer(CHOOSING_FOLDER) {
            self.import(display_name(&path), Source::Folder(path), store, services);
        }
        self.collect_import(store, services);
        self.export(store, services);
        self.ask_to_remove(store, services);
        let (upper, footer) = screen::split_footer(area);
        let mut navigation = None;
        let opened = widgets::within(ui, "archive", upper, widgets::column(), |ui| {
            self.scope_fields(ui, store);
            navigation = self.list_buttons(ui, store);
            self.notices(ui, store);
            let progress = self.importer.progress();
            if progress.is_none() {
                self.find(store, services);
            }
            let inner = widgets::paint_card(ui, ui.available_rect_before_wrap()).expand(8.0);
            let Some(found) = self.found.as_ref().filter(|_| progress.is_none()) else {
                show_waiting(ui, inner, store, progress);
                return None;
            };
            if found.ids.is_empty() {
                let text = match (self.scope.shelf, found.counts) {
                    (Shelf::Removed, _) => tr!("archive-none-removed", days = DAYS_KEPT),
                    (Shelf::Studies, [_, 0]) => tr!("archive-no-studies"),
                    (Shelf::Games, [0, _]) if self.scope.collection.is_none() => {
                        tr!("gomoku-archive-empty")
                    }
                    _ => tr!("gomoku-archive-no-match"),
                };
                ui.put(inner.shrink(20.0), egui::Label::new(egui::RichText::new(text).weak()));
            }
            widgets::within(ui, "games", inner, widgets::column(), |ui| {
                self.list(ui, store, services)
            })
        });
        let left = self.footer(ui, footer, back, store, services);
        opened
            .map(|id| Navigation::OpenArchived(id, None))
            .or(navigation)
            .or(left.then_some(Navigation::Back))
    }

    fn scope_fields(&mut self, ui: &mut Ui, store: &Store) {
        let shelves = [
            (Shelf::Games, tr!("archive-games")),
            (Shelf::Studies, tr!("archive-studies")),
            (Shelf::Removed, tr!("archive-removed")),
        ];
        let shelves = shelves.map(|(shelf, name)| (Some(shelf), name));
        let mut shelf = self.scope.collection.is_none().then_some(self.scope.shelf);
        if !store.is_temporary()
            && widgets::segmented(ui, ui.available_width(), &mut shelf, &shelves)
        {
            self.scope = Scope { shelf: shelf.unwrap_or_default(), ..Scope::default() };
            self.generation = None;
        }
        if widgets::text_field(ui, &mut self.scope.search, &tr!("gomoku-search")).changed() {
            self.generation = None;
        }
    }

    /// The ticked records in the order of the list, or else all that are listed.
    fn chosen(&self) -> Vec<String> {
        let listed = self.found.iter().flat_map(|found| &found.ids);
        listed
            .filter(|&id| self.selected.is_empty() || self.selected.contains(id))
            .cloned()
            .collect()
    }

    fn list_buttons(&mut self, ui: &mut Ui, store: &mut Store) -> Option<Navigation> {
        let listed = self.found.as_ref().map_or(&[][..], |found| &found.ids);
        let is_all = !listed.is_empty() && self.selected.len() == listed.len();
        let small = |text| Button::new(text).width(104.0).height(screen::SMALL_BUTTON);
        let (select, handout) = ui
            .horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                let select = small(if is_all {
                    tr!("archive-select-none")
                } else {
                    tr!("archive-select-all")
                });
                let clicks = (
                    ui.add_enabled(!listed.is_empty(), select).clicked(),
                    ui.add_enabled(!listed.is_empty(), small(tr!("handout-open"))).clicked(),
                );
                if self.scope.shelf == Shelf::Games {
                    self.filter.show(ui, ui.available_width(), store);
                }
                clicks
            })
            .inner;
        if select {
            self.selected = listed.iter().filter(|_| !is_all).cloned().collect();
        }
        handout.then(|| {
            Navigation::Handout(
                Problems::Listed(store.shared.clone(), self.chosen()),
                String::new(),
            )
        })
    }

    fn notices(&mut self, ui: &mut Ui, store: &Store) {
        if !store.is_temporary()
            && let Some((name, _)) = &self.scope.collection
            && notice_row(ui, tr!("gomoku-only-from", name = name), tr!("gomoku-show-all"))
        {
            let has_games = self.rows.values().flatten().any(|row| !row.is_study);
            self.show_shelf(if has_games { Shelf::Games } else { Shelf::Studies });
        }
        let Some(found) = self
            .found
            .as_ref()
            .filter(|it| !it.without_rule.is_empty() && self.scope.shelf != Shelf::Removed)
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
            self.importer
                .ask_for_rule(tr!("gomoku-game-count", games = games), ids.cloned().collect());
        }
    }

    /// Reads the list again if it may have changed. The old one stays in view meanwhile.
    fn find(&mut self, store: &Store, services: &mut Services) {
        if self.generation.replace(store.generation) != Some(store.generation) {
            let scope = self.scope.clone();
            let filter = if scope.shelf == Shelf::Games {
                store.filter.clone()
            } else {
                GameFilter::default()
            };
            self.finding = store.read(services, move |database, _| {
                let mut games = database.find(
                    &scope.search,
                    scope.collection.is_none().then_some(scope.shelf),
                    &filter,
                )?;
                if let Some((_, ids)) = &scope.collection {
                    let mut fitting: HashMap<_, _> = games.into_iter().collect();
                    games = ids.iter().filter_map(|id| fitting.remove_entry(id)).collect();
                }
                let without_rule =
                    games.iter().filter(|game| game.1).map(|game| game.0.clone()).collect();
                let ids: Vec<String> = games.into_iter().map(|game| game.0).collect();
                let first = database.listings(&ids[..ids.len().min(ROWS_AHEAD)])?;
                Ok(Found { ids, without_rule, counts: database.counts()?, first })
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
        let is_archive = !store.is_temporary();
        screen::footer(ui, footer, if is_archive { 4 } else { 2 }, |ui, width| {
            let left = ui.add(back.width(width)).clicked();
            if is_archive && ui.add(Button::new(tr!("gomoku-import")).width(width)).clicked() {
                services.files.ask_for_folder(CHOOSING_FOLDER, tr!("gomoku-import-title"));
            }
            let listed = self.found.as_ref().map_or(&[][..], |found| &found.ids);
            let count = if self.selected.is_empty() { listed.len() } else { self.selected.len() };
            let export = Button::new(tr!("gomoku-export", games = count)).width(width);
            if ui.add_enabled(count > 0 && self.exporting.is_none(), export).clicked() {
                self.to_export = self.chosen();
                services.files.ask_to_save(
                    CHOOSING_EXPORT,
                    tr!("review-save"),
                    &tr!("mode-archive"),
                    "sgf",
                );
            }
            let is_removed = self.scope.shelf == Shelf::Removed;
            let label = if is_removed { tr!("archive-restore") } else { tr!("gomoku-remove") };
            if is_archive
                && ui
                    .add_enabled(!self.selected.is_empty(), Button::new(label).width(width))
                    .clicked()
            {
                self.is_asking_to_remove = !is_removed;
                if is_removed {
                    self.change_selected(&RecordChange::Restore, store);
                }
            }
            left
        })
    }

    fn change_selected(&mut self, change: &RecordChange, store: &mut Store) {
        store.change_all(self.selected.drain().map(|id| Change::Record(id, change.clone())));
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
pub(super) fn notice_row(ui: &mut Ui, text: String, button: String) -> bool {
    let label = |ui: &mut Ui| ui.add(egui::Label::new(text).truncate());
    let button = |ui: &mut Ui| ui.add(Button::new(button).height(30.0));
    egui::Sides::new().height(30.0).shrink_left().show(ui, label, button).1.clicked()
}
