//! The screen that lists the archive, for searching, importing and exporting.

use std::collections::HashSet;

use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use glassbox_core::gomoku::record::{self, FileFormat, Written};
use glassbox_core::{Fault, Status};

use super::store::{self, Entry};
use super::{Archive, folder};
use crate::games::gomoku::analysis::save_written;
use crate::games::gomoku::session::Navigation;
use crate::games::gomoku::{joined, opening_name, rule_name, screen};
use crate::platform::jobs::Job;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, DialogState, TextLine};

const ROW_HEIGHT: f32 = 50.0;
const CHOOSING_FOLDER: &str = "folder of records";

#[derive(Default)]
pub(in crate::games::gomoku) struct ArchiveScreen {
    query: String,
    /// The name of a collection that was just opened, and its games.
    collection: Option<(String, HashSet<String>)>,
    /// The indices of the games in view.
    listed: Vec<usize>,
    /// The query and the archive's generation that `listed` is for.
    listed_for: Option<(String, u64)>,
    selected: HashSet<String>,
    is_asking_to_remove: bool,
    exporting: Option<Job<Result<Written, Fault>>>,
}

impl ArchiveScreen {
    /// Narrows the list to the games of one file or folder.
    pub(in crate::games::gomoku) fn show_only(&mut self, name: String, ids: Vec<String>) {
        *self = Self { collection: Some((name, ids.into_iter().collect())), ..Self::default() };
    }

    pub(in crate::games::gomoku) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        archive: &mut Archive,
        services: &mut Services,
    ) -> Option<Navigation> {
        if let Some(path) = services.files.answer(CHOOSING_FOLDER) {
            archive.import_folder(path, services);
        }
        if let Some(written) = services.finished(&mut self.exporting) {
            save_written(written, &tr!("mode-archive"), "sgf", services);
        }
        self.ask_to_remove(archive, services);
        let is_busy = archive.entries(services).is_none() || !archive.importing.is_empty();
        let entries = archive.entries.as_deref().filter(|_| !is_busy).unwrap_or_default();
        let (upper, footer) = screen::split_footer(area);
        let opened = widgets::within(ui, "archive", upper, widgets::column(), |ui| {
            self.search_fields(ui);
            let wanted = (!is_busy).then(|| (self.query.clone(), archive.generation));
            if self.listed_for != wanted || is_busy {
                self.listed_for = wanted;
                self.filter(entries);
            }
            let inner = widgets::paint_card(ui, ui.available_rect_before_wrap()).expand(8.0);
            if is_busy {
                ui.put(inner, egui::Spinner::new().size(32.0));
            } else if self.listed.is_empty() {
                let text = if entries.is_empty() {
                    tr!("gomoku-archive-empty")
                } else {
                    tr!("gomoku-archive-no-match")
                };
                ui.put(inner.shrink(20.0), egui::Label::new(egui::RichText::new(text).weak()));
            }
            widgets::within(ui, "games", inner, widgets::column(), |ui| self.list(ui, entries))
        });
        let left = screen::footer(ui, footer, 4, |ui, width| {
            let left = ui.add(back.width(width)).clicked();
            if ui.add(Button::new(tr!("gomoku-import")).width(width)).clicked() {
                services.files.ask_for_folder(CHOOSING_FOLDER, tr!("gomoku-import-title"));
            }
            let count =
                if self.selected.is_empty() { self.listed.len() } else { self.selected.len() };
            let export = Button::new(tr!("gomoku-export", games = count)).width(width);
            if ui.add_enabled(count > 0 && self.exporting.is_none(), export).clicked() {
                self.export(entries, services);
            }
            let remove = Button::new(tr!("gomoku-remove")).width(width);
            self.is_asking_to_remove |= ui.add_enabled(!self.selected.is_empty(), remove).clicked();
            left
        });
        opened.map(|id| Navigation::OpenArchived(id, None)).or(left.then_some(Navigation::Back))
    }

    fn search_fields(&mut self, ui: &mut Ui) {
        widgets::text_field(ui, &mut self.query, &tr!("gomoku-search"));
        let Some((name, _)) = &self.collection else { return };
        let label =
            |ui: &mut Ui| ui.add(egui::Label::new(tr!("gomoku-only-from", name = name)).truncate());
        let button = |ui: &mut Ui| ui.add(Button::new(tr!("gomoku-show-all")).height(30.0));
        if egui::Sides::new().height(30.0).shrink_left().show(ui, label, button).1.clicked() {
            self.collection = None;
            self.listed_for = None;
        }
    }

    /// A collection keeps its own order; otherwise the newest game is first.
    fn filter(&mut self, entries: &[Entry]) {
        let query = self.query.to_lowercase();
        let words: Vec<&str> = query.split_whitespace().collect();
        let fits = |entry: &Entry| {
            self.collection.as_ref().is_none_or(|(_, ids)| ids.contains(&entry.listing.id))
                && words.iter().all(|word| entry.words.contains(word))
        };
        self.listed = (0..entries.len()).filter(|&index| fits(&entries[index])).collect();
        if self.collection.is_none() {
            self.listed.reverse();
        }
    }

    /// Gives the id of the game that was clicked.
    fn list(&mut self, ui: &mut Ui, entries: &[Entry]) -> Option<String> {
        let palette = Palette::of(ui.ctx());
        let mut opened = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            self.listed.len(),
            |ui, rows| {
                for entry in self.listed[rows].iter().map(|&index| &entries[index]) {
                    let id = &entry.listing.id;
                    let row =
                        ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1.shrink(3.0);
                    let (check, rest) = row.split_left_right_at_x(row.left() + 34.0);
                    let (title, details) = (title(entry), details(entry));
                    let is_selected = self.selected.contains(id);
                    let tick = Button::symbol(
                        if is_selected { "✓" } else { "" },
                        tr!("gomoku-select", name = &title),
                    );
                    let tick = tick.chosen(is_selected).width(24.0).height(24.0);
                    if widgets::within(ui, id, check, widgets::row(), |ui| ui.add(tick)).clicked()
                        && !self.selected.remove(id)
                    {
                        self.selected.insert(id.clone());
                    }
                    let name = || joined([title.clone(), score(entry).to_owned(), details.clone()]);
                    let response =
                        widgets::clickable(ui, rest, ui.scope_id().with(("game", id)), name);
                    let painter = ui.painter();
                    if response.hovered() {
                        painter.rect_filled(rest, 8.0, palette.tint);
                    }
                    let room = rest.width() - 64.0;
                    TextLine::new(&title, bold(14.5), palette.text, room).paint(
                        painter,
                        rest.min + vec2(8.0, 4.0),
                        Align2::LEFT_TOP,
                    );
                    TextLine::new(&details, regular(12.5), palette.muted, room).paint(
                        painter,
                        rest.min + vec2(8.0, 24.0),
                        Align2::LEFT_TOP,
                    );
                    painter.text(
                        rest.right_center() - vec2(12.0, 0.0),
                        Align2::RIGHT_CENTER,
                        score(entry),
                        bold(14.5),
                        palette.text,
                    );
                    widgets::focus_ring(ui, &response, 8.0, palette.accent);
                    if response.clicked() {
                        opened = Some(id.clone());
                    }
                }
            },
        );
        opened
    }

    /// Exports the games that are ticked, or else all that are listed.
    fn export(&mut self, entries: &[Entry], services: &Services) {
        let listings: Vec<_> = if self.selected.is_empty() {
            self.listed.iter().map(|&index| entries[index].listing.clone()).collect()
        } else {
            let listings = entries.iter().map(|entry| &entry.listing);
            listings.filter(|listing| self.selected.contains(&listing.id)).cloned().collect()
        };
        services.storage.flush();
        let folder = folder(services);
        self.exporting = Some(services.start_job(move |_| {
            let read = |it: &store::Listing| {
                store::read_record(&folder, &it.id).unwrap_or_else(|| store::listed_record(it))
            };
            record::write(&listings.iter().map(read).collect::<Vec<_>>(), FileFormat::Sgf)
        }));
    }

    fn ask_to_remove(&mut self, archive: &mut Archive, services: &mut Services) {
        if !self.is_asking_to_remove {
            return;
        }
        let title = tr!("gomoku-remove-title", games = self.selected.len());
        let answers = [(false, tr!("gomoku-remove-keep")), (true, tr!("gomoku-remove-confirm"))];
        let answer = widgets::ask(&services.context, &title, &tr!("gomoku-remove-text"), answers);
        self.is_asking_to_remove = answer.is_open();
        if answer == DialogState::Done(true) {
            archive.remove(&std::mem::take(&mut self.selected), services);
        }
    }
}

pub(super) fn title(entry: &Entry) -> String {
    crate::games::gomoku::analysis::record_title(
        &entry.listing.black,
        &entry.listing.white,
        &entry.listing.title,
    )
}

pub(super) fn score(entry: &Entry) -> &'static str {
    match entry.status {
        Status::Black => "1–0",
        Status::White => "0–1",
        Status::Draw => "½–½",
        _ => "…",
    }
}

fn details(entry: &Entry) -> String {
    let listing = &entry.listing;
    let has_players = !listing.black.is_empty() || !listing.white.is_empty();
    joined([
        listing.date.clone(),
        if listing.rule.is_empty() { rule_name(entry.board.rule) } else { listing.rule.clone() },
        tr!("move-count", moves = entry.moves.len()),
        opening_name(&entry.board, &entry.moves).unwrap_or_default(),
        listing.event.clone(),
        if has_players { listing.title.clone() } else { String::new() },
    ])
}
