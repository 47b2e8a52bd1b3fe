//! Drawing the Play tab's pages.

use egui::{Align2, Color32, Key, KeyboardShortcut, Rect, RichText, Ui, vec2};
use glassbox_core::{Fault, Pack};

use super::picker::{self, Pick};
use super::{Entry, Host, Offer, Page, Play, Source, Stage, Wish, level_title};
use crate::art::Sprite;
use crate::games::Kind;
use crate::services::{Request, Services};
use crate::widgets::{self, Button};
use crate::{files, words};

pub(crate) const LEVELS_KEY: KeyboardShortcut = widgets::key(Key::L);
pub(crate) const SAVE_KEY: KeyboardShortcut = widgets::command(Key::S);
pub(crate) const COPY_KEY: KeyboardShortcut = widgets::command(Key::C);
const SAVE_GAME: &str = "save game";
const SAVE_PACK: &str = "save pack";

#[derive(Clone, Copy)]
enum Errand {
    SaveGame,
    CopyLevel,
    CopyPosition,
    StartAnew,
    Help,
}

impl Play {
    /// The title and the line under it.
    pub(crate) fn heading(&self, services: &Services) -> (String, String) {
        let shelf = self.shelf();
        let (title, mut parts) = match (&self.page, self.source) {
            (Page::Picker | Page::Form(_), _) => {
                let won = tr!(
                    "levels-won",
                    won = shelf.won(&services.storage.progress),
                    levels = shelf.pack.levels.len()
                );
                return (
                    shelf.title(),
                    if shelf.pack.author.is_empty() {
                        won
                    } else {
                        format!("{} · {won}", shelf.pack.author)
                    },
                );
            }
            (_, Source::Level(_)) if shelf.pack.levels.len() == 1 => {
                let title = Some(shelf.pack.levels[0].title_in(words::spoken().tag()))
                    .filter(|title| !title.is_empty());
                (
                    title.map_or_else(|| shelf.title(), str::to_owned),
                    self.kind().map(Kind::title).into_iter().collect(),
                )
            }
            (_, Source::Level(index)) => {
                let title = shelf.pack.levels.get(index).map(|level| level_title(level, index));
                (
                    title.unwrap_or_default(),
                    vec![shelf.title(), tr!("level-number", number = index + 1)],
                )
            }
            (_, Source::Made(offer, round)) => {
                let place = match (offer.day(), offer.rounds) {
                    (Some(day), _) => day.to_string(),
                    (None, Some(rounds)) => tr!("round-of", round = round + 1, rounds = rounds),
                    (None, None) => tr!("round", round = round + 1),
                };
                (offer.title(), vec![shelf.title(), place])
            }
        };
        parts.extend(Some(self.goal.clone()).filter(|goal| !goal.is_empty()));
        (title, parts.join(" · "))
    }

    /// The game that is in view.
    pub(crate) fn kind(&self) -> Option<&'static Kind> {
        let Source::Level(index) = self.source else { return self.shelf().kind };
        self.shelf().pack.levels.get(index).map(|level| Kind::of(&level.board))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        self.collect_level(services);
        self.write_chosen_files(services);
        match self.page {
            Page::Table | Page::Finale => self.show_stage(ui, area, services),
            Page::Picker | Page::Form(_) => self.show_picker(ui, area, services),
        }
        match self.page {
            Page::Form(offer) => self.show_form(offer, services),
            Page::Finale => self.show_finale(services),
            Page::Table | Page::Picker => {}
        }
    }

    fn show_stage(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let next = Some(match (self.following(), self.source) {
            (Some(_), Source::Level(_)) => tr!("next-level"),
            (Some(_), Source::Made(..)) => tr!("next-round"),
            (None, _) => tr!("finish"),
        });
        let (mut errand, is_made) =
            (None, matches!(self.source, Source::Made(offer, _) if offer.day().is_none()));
        let wish = match &mut self.stage {
            Stage::Making(_) => waiting_page(ui, area, &tr!("making"), None),
            Stage::Unplayable(faults) => waiting_page(ui, area, &tr!("unplayable"), Some(faults)),
            Stage::Seated(seat, _) => {
                let menu = &mut |ui: &mut Ui| errand = menu_rows(ui, is_made);
                let (standing, wish) = seat.show(
                    ui,
                    area,
                    Host { leave: Button::new(tr!("levels")).shortcut(LEVELS_KEY), next, menu },
                    services,
                );
                if self.goal != standing.goal {
                    self.goal = standing.goal;
                    ui.ctx().request_repaint();
                }
                wish
            }
        };
        self.store(services);
        let context = ui.ctx();
        let copied = widgets::keys_are_free(context)
            && context.input(|input| input.events.contains(&egui::Event::Copy));
        let errand = errand
            .or(widgets::pressed(context, SAVE_KEY).then_some(Errand::SaveGame))
            .or(copied.then_some(Errand::CopyPosition));
        errand.into_iter().for_each(|errand| self.run(errand, services));
        wish.or(widgets::pressed(context, LEVELS_KEY).then_some(Wish::Leave))
            .into_iter()
            .for_each(|wish| self.grant(wish, services));
    }

    fn run(&mut self, errand: Errand, services: &mut Services) {
        let Some(table) = self.table() else { return };
        match errand {
            Errand::SaveGame => {
                let name = self.heading(services).0;
                services.files.ask_to_save(
                    &services.context,
                    SAVE_GAME,
                    tr!("save-game"),
                    &name,
                    "glassbox",
                );
            }
            Errand::CopyLevel => services.copy_share_line(&table.level()),
            Errand::CopyPosition => services.copy_share_line(&table.saved()),
            Errand::StartAnew => self.enter(self.source, Entry::Afresh, services),
            Errand::Help => services.requests.push(Request::Help),
        }
    }

    fn write_chosen_files(&self, services: &mut Services) {
        if let (Some(path), Some(table)) = (services.files.answer(SAVE_GAME), self.table()) {
            let mut level = table.saved();
            if level.title.is_empty() {
                level.title = self.heading(services).0;
            }
            files::export(&path, &Pack::of(vec![level]), &mut services.notices);
        }
        if let Some(path) = services.files.answer(SAVE_PACK) {
            files::export(&path, &self.shelf().pack, &mut services.notices);
        }
    }

    fn show_picker(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let (list, buttons) = area.split_top_bottom_at_y(area.bottom() - 50.0);
        let current = if let Source::Level(index) = self.source { Some(index) } else { None };
        let takes_focus = std::mem::take(&mut self.picker_takes_focus);
        match widgets::within(ui, "picker", list, widgets::column(), |ui| {
            picker::show(ui, self.shelf(), current, takes_focus, services)
        }) {
            Some(Pick::Level(index)) => {
                self.enter(Source::Level(index), Entry::ResumeUnlessOver, services)
            }
            Some(Pick::Offer(offer)) if offer.day().is_some() => {
                self.enter(Source::Made(offer, 0), Entry::Resume, services)
            }
            Some(Pick::Offer(offer))
                if offer.knobs.is_empty()
                    && !services.settings.rounds.contains_key(&offer.key(&self.shelf().key)) =>
            {
                self.enter(Source::Made(offer, 0), Entry::Afresh, services)
            }
            Some(Pick::Offer(offer)) => self.page = Page::Form(offer),
            None => {}
        }
        widgets::within(
            ui,
            "picker buttons",
            buttons.with_min_y(buttons.top() + 12.0),
            widgets::row(),
            |ui| {
                let keyed = [LEVELS_KEY, widgets::key(Key::Escape)]
                    .into_iter()
                    .any(|key| widgets::pressed(ui.ctx(), key));
                if !self.shelf().pack.levels.is_empty()
                    && (ui.add(Button::new(tr!("back-to-game")).shortcut(LEVELS_KEY)).clicked()
                        || keyed)
                {
                    self.page = Page::Table;
                    ui.ctx().request_repaint();
                }
                if ui.add(Button::new(tr!("save-pack"))).clicked() {
                    services.files.ask_to_save(
                        ui.ctx(),
                        SAVE_PACK,
                        tr!("save-pack"),
                        &self.shelf().title(),
                        "glassbox",
                    );
                }
                if self.shelf().kind.is_none()
                    && ui
                        .add(Button::new(tr!("close-pack")))
                        .on_hover_text(tr!("close-pack-about"))
                        .clicked()
                {
                    self.close_pack(services);
                }
            },
        );
    }

    fn show_form(&mut self, offer: &'static Offer, services: &mut Services) {
        let key = offer.key(&self.shelf().key);
        let left_at = services.settings.rounds.get(&key).copied();
        let entry = widgets::dialog(&services.context, "new game", &offer.title(), 420.0, |ui| {
            offer.form(ui, services.settings.setups.entry(key).or_default());
            widgets::button_row(ui, |ui| {
                let start = ui
                    .add(Button::primary(tr!("start")).default_focus())
                    .clicked()
                    .then_some((0, Entry::Afresh));
                start.or(left_at
                    .filter(|_| ui.add(Button::new(tr!("continue-last"))).clicked())
                    .map(|round| (round, Entry::Resume)))
            })
        });
        match entry {
            Some(Some((round, entry))) => self.enter(Source::made(offer, round), entry, services),
            Some(None) => {}
            None => self.page = Page::Picker,
        }
    }

    fn show_finale(&mut self, services: &mut Services) {
        let (shelf, progress) = (self.shelf(), &services.storage.progress);
        let count = shelf.pack.levels.len();
        let (title, text) = match self.source {
            Source::Made(offer, _) => {
                (offer.title(), words::get(&format!("offer-{}-done", offer.name)))
            }
            Source::Level(_) => {
                let stars: usize =
                    (0..count).map(|index| usize::from(shelf.stars(index, progress))).sum();
                (
                    shelf.title(),
                    tr!(
                        "pack-done",
                        won = shelf.won(progress),
                        levels = count,
                        stars = stars,
                        most = 3 * count
                    ),
                )
            }
        };
        let stay = widgets::dialog(&services.context, "finale", &title, 380.0, |ui| {
            ui.vertical_centered(|ui| {
                let rect = ui.allocate_space(vec2(120.0, 120.0)).1;
                Sprite::TROPHY.paint(ui.painter(), rect, Color32::WHITE);
                ui.label(RichText::new(text).size(16.0));
            });
            widgets::button_row(ui, |ui| {
                !ui.add(Button::primary(tr!("choose-next")).default_focus()).clicked()
            })
        });
        if stay != Some(true) {
            self.page = Page::Picker;
        }
    }
}

fn menu_rows(ui: &mut Ui, is_made: bool) -> Option<Errand> {
    let rows = [
        is_made.then(|| (Button::row(tr!("start-anew")), Errand::StartAnew)),
        Some((Button::row(tr!("save-game")).shortcut(SAVE_KEY), Errand::SaveGame)),
        Some((Button::row(tr!("copy-level")), Errand::CopyLevel)),
        Some((Button::row(tr!("copy-position")).shortcut(COPY_KEY), Errand::CopyPosition)),
        Some((Button::row(tr!("how-to-play")), Errand::Help)),
    ];
    rows.into_iter().flatten().fold(None, |chosen, (button, errand)| {
        chosen.or(ui.add(button).clicked().then_some(errand))
    })
}

/// Stands in for a board that is still being made, or that cannot be played because of `faults`.
fn waiting_page(ui: &mut Ui, area: Rect, title: &str, faults: Option<&[Fault]>) -> Option<Wish> {
    const MOST_LISTED: usize = 6;
    let middle =
        Align2::CENTER_CENTER.align_size_within_rect(vec2(area.width().min(460.0), 300.0), area);
    widgets::within(ui, "waiting", middle, egui::Layout::top_down(egui::Align::Center), |ui| {
        ui.heading(title);
        match faults {
            Some(faults) => faults
                .iter()
                .take(MOST_LISTED)
                .for_each(|fault| drop(ui.label(words::describe(fault)))),
            None => drop(ui.spinner()),
        }
        ui.add_space(8.0);
        ui.add(Button::new(tr!("levels")).shortcut(LEVELS_KEY)).clicked().then_some(Wish::Leave)
    })
}
