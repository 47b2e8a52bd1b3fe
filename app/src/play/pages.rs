//! Which of the Play tab's pages is in view, and the ways between them.

use egui::{Align2, Color32, Key, Rect, RichText, Ui, vec2};
use glassbox_core::Level;
use glassbox_core::sharing::Correspondence;
use jiff::civil::Date;

use super::daily::{self, Streak};
use super::{LEVELS_KEY, LevelState, Play, Practice, Resumption, Source, joined};
use crate::game_ui::Mode;
use crate::game_ui::session::Session;
use crate::games::GAMES;
use crate::platform::i18n;
use crate::platform::random::fresh_id;
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::widgets::{self, Button};

#[derive(Clone, Copy)]
pub(super) enum Page {
    Home,
    /// The level in play.
    Game,
    /// The club, over the game in play.
    Club,
    /// The page of a game or a pack.
    Picker,
    /// The picker, under the form for a new game.
    Form(&'static Mode),
    /// The end of a pack or a run.
    Finale,
    /// With the day that is selected.
    Calendar(Date),
    Statistics,
    Techniques,
}

/// What a click on a page asks for.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    Page(Page),
    /// The page of the game or pack at this place in the sidebar.
    Pack(usize),
    /// A level or a mode of the pack in view.
    Level(usize),
    Mode(&'static Mode),
    /// A day's puzzle, of the game at this place in the sidebar.
    Daily(usize, Date),
    /// The daily challenge, of the game at this place in the sidebar.
    Challenge(usize, &'static Mode),
    YesterdaysAnswer(&'static Mode),
    Technique(&'static Level),
    CopyResult(Date),
    SendReport,
}

impl Play {
    /// The title and the line under it.
    pub(crate) fn heading(&self, services: &Services) -> (String, String) {
        let entry = self.entry();
        let progress = &services.storage.progress;
        let today = (services.today)();
        match self.page {
            Page::Home => (tr!("home"), daily::date_text(today)),
            Page::Calendar(_) => {
                (tr!("calendar"), tr!("streak", days = Streak::of(progress, None, today).current))
            }
            Page::Statistics => (tr!("statistics"), tr!("statistics-about")),
            Page::Techniques => (tr!("techniques"), tr!("techniques-about")),
            Page::Picker | Page::Form(_) | Page::Finale => {
                let won =
                    tr!("levels-won", won = entry.won(progress), levels = entry.pack.levels.len());
                (entry.title(), joined([entry.pack.author.clone(), won]))
            }
            Page::Game | Page::Club => {
                self.session().and_then(Session::own_heading).unwrap_or_else(|| {
                    let (title, place) = self.level_heading();
                    (title, joined([place, self.goal.clone()]))
                })
            }
        }
    }

    /// The game or pack that the sidebar should mark. Home and its pages belong to none.
    pub(crate) fn selected(&self) -> Option<usize> {
        let is_at_home = matches!(
            self.page,
            Page::Home | Page::Calendar(_) | Page::Statistics | Page::Techniques
        );
        (!is_at_home).then_some(self.entry)
    }

    pub(crate) fn go_home(&mut self) {
        self.page = Page::Home;
    }

    /// Goes to the level that is in play in a game or pack.
    pub(crate) fn resume_pack(&mut self, index: usize, services: &mut Services) {
        if index != self.entry {
            self.select(index, services);
        }
        self.resume_game();
    }

    pub(crate) fn resume_game(&mut self) {
        self.page = if self.entry().pack.levels.is_empty() { Page::Picker } else { Page::Game };
    }

    /// Goes to the page of a game or pack, or to its level if it has only one.
    pub(crate) fn browse_pack(&mut self, index: usize, services: &mut Services) {
        self.resume_pack(index, services);
        if self.entry().pack.levels.len() > 1 {
            self.page = Page::Picker;
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        self.collect_level(services);
        let (body, foot) = area.split_top_bottom_at_y(area.bottom() - 50.0);
        let foot = foot.with_min_y(foot.top() + 12.0);
        let destination = match self.page {
            Page::Home => self.show_home(ui, area, services),
            _ if self.is_in_club() => {
                widgets::pressed(ui.ctx(), LEVELS_KEY).then_some(Destination::Page(Page::Picker))
            }
            Page::Game | Page::Club => {
                self.show_level(ui, area, services);
                None
            }
            Page::Picker | Page::Form(_) => {
                let takes_focus = std::mem::take(&mut self.picker_takes_focus);
                let picked = self.show_picker(ui, body, takes_focus, services);
                picked.or(self.pack_buttons(ui, foot, services))
            }
            Page::Finale => self.show_finale(ui, area, services),
            Page::Calendar(day) => {
                self.show_calendar(ui, body, day, services).or(back_button(ui, foot, Page::Home))
            }
            Page::Statistics => {
                self.show_statistics(ui, body, services);
                back_button(ui, foot, Page::Home)
            }
            Page::Techniques => {
                super::techniques::show(ui, body, services).or(back_button(ui, foot, Page::Home))
            }
        };
        if let Some(destination) = destination {
            self.go(destination, services);
        }
        if let Page::Form(mode) = self.page {
            self.show_form(mode, services);
        }
        self.ask_before_abandoning(services);
        self.ask_before_replacing(services);
    }

    fn go(&mut self, destination: Destination, services: &mut Services) {
        services.context.request_repaint();
        match destination {
            Destination::Page(Page::Game) => self.resume_game(),
            Destination::Page(Page::Form(mode)) if mode.has_own_screen => {
                self.enter(Source::Made(mode, 0), Resumption::Resume, services);
                self.when_open = Some(|session, services| session.ask_for_new_game(services));
            }
            Destination::Page(page) => self.page = page,
            Destination::Challenge(index, mode) => {
                self.entry = index;
                self.play_mode(mode, services);
            }
            Destination::YesterdaysAnswer(mode) => self.show_yesterdays_answer(mode, services),
            Destination::Technique(level) => {
                self.entry =
                    GAMES.iter().position(|game| game.name == level.board.game()).unwrap_or(0);
                self.enter(
                    Source::Practice(Practice::Technique(level)),
                    Resumption::Afresh,
                    services,
                );
            }
            Destination::Pack(index) => self.browse_pack(index, services),
            Destination::Level(index) => {
                self.enter(Source::Level(index), Resumption::ResumeUnlessOver, services);
            }
            Destination::Mode(mode) if mode.is_daily() => {
                self.go(Destination::Daily(self.entry, (services.today)()), services);
            }
            Destination::SendReport => self.send_report(services),
            Destination::Mode(mode) if mode.name == Mode::CORRESPONDENCE.name => {
                self.open(Correspondence::start(fresh_id()), services);
            }
            Destination::Mode(mode) if mode.make.is_none() => self.enter_club(mode, services),
            Destination::Mode(mode) if mode.has_own_screen => {
                self.enter(Source::Made(mode, 0), Resumption::Resume, services);
                if let LevelState::Playing(panel, _) = &mut self.state {
                    panel.session.return_to_start(services);
                }
            }
            Destination::Mode(mode) => self.play_mode(mode, services),
            Destination::Daily(index, day) => {
                if let Some(mode) = self.packs.entries[index].game.and_then(daily::mode_of) {
                    self.entry = index;
                    self.enter(Source::Daily(mode, day), Resumption::Resume, services);
                }
            }
            Destination::CopyResult(day) => {
                services.context.copy_text(daily::share_text(day, services).unwrap_or_default());
                services.notices.toast(tr!("result-copied"));
            }
        }
    }

    fn pack_buttons(
        &mut self,
        ui: &mut Ui,
        foot: Rect,
        services: &mut Services,
    ) -> Option<Destination> {
        widgets::within(ui, "picker buttons", foot, widgets::row(), |ui| {
            let mut destination = None;
            let keys = [LEVELS_KEY, widgets::key(Key::Escape)];
            let is_keyed = keys.into_iter().any(|key| widgets::pressed(ui.ctx(), key));
            if !self.entry().pack.levels.is_empty()
                && (ui.add(Button::primary(tr!("continue")).shortcut(LEVELS_KEY)).clicked()
                    || is_keyed)
            {
                destination = Some(Destination::Page(Page::Game));
            }
            if self.entry().game.is_some() && ui.add(Button::new(tr!("calendar"))).clicked() {
                destination = Some(Destination::Page(Page::Calendar((services.today)())));
            }
            if ui.add(Button::new(tr!("save-pack"))).clicked() {
                services.save_pack_as(tr!("save-pack"), &self.entry().title(), &self.entry().pack);
            }
            let close = Button::new(tr!("close-pack"));
            if self.entry().game.is_none()
                && !self.entry().is_published
                && ui.add(close).on_hover_text(tr!("close-pack-about")).clicked()
            {
                self.close_pack(services);
            }
            destination
        })
    }

    fn show_finale(&self, ui: &mut Ui, area: Rect, services: &Services) -> Option<Destination> {
        let entry = self.entry();
        let progress = &services.storage.progress;
        let count = entry.pack.levels.len();
        let text = match self.source {
            Source::Made(mode, _) => i18n::get(&format!("mode-{}-done", mode.name)),
            _ => {
                let stars = entry.stars_in(0..count, progress);
                tr!(
                    "pack-done",
                    won = entry.won(progress),
                    levels = count,
                    stars = stars,
                    most = 3 * count
                )
            }
        };
        let middle = Align2::CENTER_CENTER
            .align_size_within_rect(vec2(area.width().min(420.0), 420.0), area);
        widgets::within(ui, "finale", middle, egui::Layout::top_down(egui::Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 20.0;
            let trophy = ui.allocate_space(vec2(190.0, 190.0)).1;
            Sprite::TROPHY.paint(ui.painter(), trophy, Color32::WHITE);
            ui.label(RichText::new(text).size(18.0));
            let button = Button::primary(tr!("choose-next")).default_focus();
            let is_chosen = ui.add(button).clicked();
            if entry.takes_reports() && ui.add(Button::new(tr!("send-report"))).clicked() {
                return Some(Destination::SendReport);
            }
            is_chosen.then_some(Destination::Page(Page::Picker))
        })
    }
}

fn back_button(ui: &mut Ui, foot: Rect, page: Page) -> Option<Destination> {
    let escape = widgets::key(Key::Escape);
    let button = Button::new(tr!("back-to-game")).shortcut(escape);
    let is_clicked =
        widgets::within(ui, "back", foot, widgets::row(), |ui| ui.add(button)).clicked();
    (is_clicked || widgets::pressed(ui.ctx(), escape)).then_some(Destination::Page(page))
}
