//! The window's frame: the sidebar, the heading, and whichever screen is in view.

mod help;
#[cfg(feature = "window")]
mod launch;
#[cfg(target_family = "wasm")]
mod launch_in_browser;
mod open_dialog;
mod published;
mod scale;
mod settings;
mod sidebar;
mod unsaved;
#[cfg(feature = "window")]
mod window_size;

use std::path::Path;

use egui::{
    Align2, Context, Key, KeyboardShortcut, Rect, ThemePreference, Ui, ViewportCommand, vec2,
};
use glassbox_core::gomoku::{Gomoku, Rule};
use glassbox_core::sharing::{Correspondence, Score};
use glassbox_core::{Contents, Level};
#[cfg(feature = "window")]
pub use launch::launch;
use published::Published;
use sidebar::Sidebar;
use unsaved::Quitting;

#[cfg(feature = "window")]
use crate::club::Club;
#[cfg(feature = "window")]
use crate::edit::Editor;
use crate::games::GAMES;
use crate::platform::i18n::{self, Language};
use crate::platform::machine::Platform;
use crate::platform::paths::display_name;
use crate::platform::storage::ThemeChoice;
use crate::play::Play;
use crate::tab::Tab;
use crate::teach::Teach;
use crate::ui::files::Opener;
use crate::ui::notice_view;
use crate::ui::services::{ClubRequest, Request, Services};
use crate::ui::theme::{self, Palette, bold, regular};
use crate::ui::widgets::{self, Button, DialogState, TextLine};

/// In a window narrower than this, the sidebar folds away.
const NARROW: f32 = 820.0;
const OPEN_FILE: &str = "open file";
/// The index of the editor, which alone has a use for a pack with no levels. A browser has no editor.
const EDIT: usize = if cfg!(feature = "window") { 0 } else { usize::MAX };
/// The index of the tab that a lesson plan opens in.
const TEACH: usize = if cfg!(feature = "window") { 1 } else { 0 };

/// What the sidebar and the window-wide shortcuts can ask for.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Home,
    /// The level in play in a game or pack.
    Pack(usize),
    /// The page of a game or pack.
    PackPage(usize),
    /// A tab by its index, or Play.
    Tab(Option<usize>),
    Open,
    Settings,
    Help,
    Mute,
    Language(Language),
}

impl Action {
    const SHORTCUTS: [(Self, KeyboardShortcut); 8] = [
        (Self::Home, widgets::command(Key::Num0)),
        (Self::Tab(None), widgets::key(Key::F2)),
        (Self::Tab(Some(EDIT)), widgets::key(Key::F3)),
        (Self::Tab(Some(TEACH)), widgets::key(Key::F4)),
        (Self::Open, widgets::command(Key::O)),
        (Self::Settings, widgets::command(Key::Comma)),
        (Self::Help, widgets::key(Key::F1)),
        (Self::Mute, widgets::key(Key::F8)),
    ];

    fn shortcuts() -> impl Iterator<Item = (Self, KeyboardShortcut)> {
        let games = (0..GAMES.len()).map(Self::Pack).zip(widgets::DIGITS.map(widgets::command));
        let exists = |(action, _): &(Self, _)| *action != Self::Tab(Some(usize::MAX));
        Self::SHORTCUTS.into_iter().filter(exists).chain(games)
    }
}

enum Overlay {
    None,
    /// The sidebar, in a narrow window.
    Drawer,
    Settings,
    Help(help::Help),
    /// In a browser, with what has been typed or pasted.
    Open(String),
}

pub struct App {
    services: Services,
    play: Play,
    #[cfg(feature = "window")]
    club: Club,
    tabs: Vec<Box<dyn Tab>>,
    /// The tab in view, or `None` for Play.
    open_tab: Option<usize>,
    opener: Opener,
    overlay: Overlay,
    quitting: Quitting,
    published: Option<Published>,
}

impl App {
    pub fn new(context: &Context, platform: Platform) -> Self {
        theme::install(context);
        let mut services = Services::new(context, platform);
        let play = Play::new(&mut services);
        let tabs: Vec<Box<dyn Tab>> = vec![
            #[cfg(feature = "window")]
            Box::new(Editor::new(&mut services)),
            Box::new(Teach::new(&mut services)),
        ];
        let mut app = Self {
            #[cfg(feature = "window")]
            club: Club::new(&services),
            quitting: Quitting::default(),
            services,
            play,
            tabs,
            open_tab: None,
            opener: Opener::default(),
            overlay: Overlay::None,
            published: None,
        };
        app.apply_settings();
        app
    }

    pub fn open_path(&mut self, path: &Path) {
        if !self.open_tab.is_some_and(|index| self.tabs[index].claim(path, &mut self.services)) {
            self.opener.open_path(path);
        }
    }

    /// Keeps the window open if closing it now would lose work. It also works while the window is hidden.
    #[cfg(feature = "window")]
    pub(crate) fn guard_closing(&mut self, context: &Context) {
        if !context.input(|input| input.viewport().close_requested()) {
            return;
        }
        if let Some(index) = self.tabs.iter_mut().position(|tab| !tab.may_close()) {
            self.open_tab = Some(index);
        } else if self.services.files.flush(&mut self.services.notices) {
            self.finish();
            if self.quitting == Quitting::Allowed || self.services.storage.failure().is_none() {
                return;
            }
            self.quitting = Quitting::Asking;
        }
        context.send_viewport_cmd(ViewportCommand::CancelClose);
        context.send_viewport_cmd(ViewportCommand::Minimized(false));
        context.request_repaint();
    }

    /// Leaves the home screen for the level in play, as Continue does.
    pub fn continue_playing(&mut self) {
        self.play.resume_game();
    }

    pub fn is_choosing_file(&self) -> bool {
        self.services.files.is_asking()
    }

    fn remember_size(&mut self, size: Option<[f32; 2]>) {
        let Services { settings, storage, .. } = &mut self.services;
        settings.window_size = size.or(settings.window_size);
        storage.keep_settings(settings);
    }

    /// Waits until everything is on the disk.
    #[cfg(feature = "window")]
    pub fn finish(&mut self) {
        self.services.files.flush(&mut self.services.notices);
        self.services.storage.flush();
        self.club.flush();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.painter().rect_filled(ui.ctx().viewport_rect(), 0.0, Palette::of(ui.ctx()).page);
        self.show_on_page(ui);
    }

    /// As [`Self::show`], in a window that has the page's colour already.
    fn show_on_page(&mut self, ui: &mut Ui) {
        // Fonts that were installed during a frame arrive with the next.
        if !ui.ctx().fonts(|fonts| fonts.families().contains(&bold(1.0).family)) {
            return ui.ctx().request_repaint();
        }
        let context = ui.ctx().clone();
        #[cfg(feature = "window")]
        self.guard_closing(&context);
        #[cfg(feature = "window")]
        self.club.update(&mut self.services);
        self.handle_requests();
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            if tab.update(&mut self.services) {
                self.open_tab = Some(index);
            }
        }
        let window = context.content_rect();

        let window = unsaved::show_bar(ui, window, &self.services.storage);
        // A published plan has no games to list.
        let narrow = window.width() < NARROW || self.published == Some(Published::Plan);
        let (side, main) =
            window.split_left_right_at_x(window.left() + if narrow { 0.0 } else { sidebar::WIDTH });
        let main = if narrow { main.shrink(12.0) } else { main.shrink2(vec2(28.0, 20.0)) };
        let (header, body) =
            main.split_top_bottom_at_y(main.top() + if narrow { 54.0 } else { 60.0 });

        let mut action = Action::shortcuts()
            .find(|(_, shortcut)| widgets::pressed(&context, *shortcut))
            .map(|(action, _)| action);
        let fills_window = self.tab().is_some_and(Tab::fills_window);
        if !fills_window {
            action = action.or((!narrow).then(|| self.sidebar(false).show(ui, side)).flatten());
            action = action.or(self.show_header(ui, header, narrow));
        }
        match self.open_tab {
            Some(index) => self.tabs[index].show(
                ui,
                if fills_window { window } else { body },
                self.play.state(),
                &mut self.services,
            ),
            None => {
                #[cfg(feature = "window")]
                if self.play.is_in_club() {
                    self.club.show(ui, body, &mut self.services);
                }
                self.play.show(ui, body, &mut self.services);
            }
        }
        // After the screen, which may have used a paste itself.
        self.receive_files(&context);
        action = action.or(self.show_overlay(&context));
        if let Some(action) = action.filter(|&action| self.offers(action)) {
            self.act(action);
        }
        self.handle_requests();

        let services = &mut self.services;
        services.show_dialogs();
        self.quitting.ask(&context, &services.storage);
        // A toast keeps clear of the heading, and of the board too where the sidebar has room for it.
        let has_room = !narrow && !fills_window && side.height() >= 640.0;
        let toasts = if has_room { side.with_min_y(side.bottom() - 270.0) } else { body };
        notice_view::show(&mut services.notices, &context, toasts);
        widgets::remember_typing(&context);
        self.apply_settings();
    }

    fn tab(&self) -> Option<&dyn Tab> {
        self.open_tab.map(|index| &*self.tabs[index])
    }

    fn tab_labels(&self) -> Vec<(Option<usize>, String)> {
        let tabs = self.tabs.iter().enumerate().map(|(index, tab)| (Some(index), tab.label()));
        let all = [(None, tr!("tab-play"))].into_iter().chain(tabs);
        all.filter(|&(tab, _)| self.offers(Action::Tab(tab))).collect()
    }

    /// A narrow window's heading has no room for the tabs, so its sidebar carries them.
    fn sidebar(&self, with_tabs: bool) -> Sidebar<'_> {
        let entries = &self.play.packs.entries;
        let of_tab = |tab: &dyn Tab| {
            entries
                .iter()
                .position(|entry| Some(entry.key.as_str()) == tab.game().map(|game| game.name))
        };
        Sidebar {
            entries: entries
                .iter()
                .enumerate()
                .filter(|&(index, _)| self.offers(Action::PackPage(index)))
                .collect(),
            has_home: self.offers(Action::Home),
            selected: self.tab().map_or(self.play.selected(), of_tab),
            is_at_home: self.open_tab.is_none() && self.play.selected().is_none(),
            progress: &self.services.storage.progress,
            tabs: Some((self.open_tab, self.tab_labels()))
                .filter(|(_, tabs)| with_tabs && tabs.len() > 1),
        }
    }

    fn apply_settings(&mut self) {
        let game = self.tab().map_or(self.play.game(), Tab::game);
        let is_presenting = self.tab().is_some_and(Tab::fills_window);
        let Services { context, settings, storage, audio, system_language, .. } =
            &mut self.services;
        i18n::set_language(settings.language.unwrap_or(*system_language));
        audio.set_music(game.unwrap_or(&GAMES[0]).music, settings.music_level());
        context.set_theme(match settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
        let animation_time = if settings.reduced_motion { 0.0 } else { 0.12 };
        if context.global_style().animation_time != animation_time {
            context.all_styles_mut(|style| style.animation_time = animation_time);
        }
        // Rescaling in the middle of a drag would move the slider from under the pointer.
        if !context.egui_is_using_pointer() {
            let least = if is_presenting { scale::for_projector(context) } else { 0 };
            context
                .set_zoom_factor(scale::fitted(context, settings.scale.max(least)) as f32 / 100.0);
            storage.keep_settings(settings);
        }
    }

    /// One request can lead to others.
    fn handle_requests(&mut self) {
        while !self.services.requests.is_empty() {
            let request = self.services.requests.remove(0);
            self.handle_request(request);
        }
    }

    fn handle_request(&mut self, request: Request) {
        self.services.context.request_repaint();
        match request {
            Request::Settings => self.act(Action::Settings),
            Request::Help => self.act(Action::Help),
            Request::Open => self.act(Action::Open),
            Request::OpenPath(path) => self.open_path(&path),
            Request::OpenReports(input) => {
                let is_homework =
                    self.open_tab == Some(TEACH) || self.tabs[TEACH].awaits_reports(&input);
                let tab = if is_homework { TEACH } else { EDIT };
                self.act(Action::Tab(Some(tab)));
                self.tabs[tab].open_reports(input, &mut self.services);
            }
            #[cfg(feature = "window")]
            Request::Club(request) => self.club.handle(request, &mut self.services),
            #[cfg(target_family = "wasm")]
            Request::Club(_) => {}
            Request::OpenCollection(path) => {
                self.play.show_records(ClubRequest::OpenCollection(path), &mut self.services)
            }
            Request::VisitClub => self.play.visit_club(),
            Request::LeaveClub => self.play.leave_club(),
            Request::PlayFrom(level) => self.play.play_from_club(*level, &mut self.services),
            Request::AddEditedPack { pack, document, visit } => {
                self.play.add_edited_pack(*pack, document, visit, &mut self.services);
                self.open_tab.take_if(|_| visit);
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.overlay = Overlay::None;
        let services = &mut self.services;
        services.context.request_repaint();
        match action {
            Action::Home => {
                self.open_tab = None;
                self.play.go_home();
            }
            Action::Pack(index) | Action::PackPage(index) => match self.open_tab {
                Some(tab) => self.tabs[tab].choose_pack(&self.play.packs.entries[index], services),
                None if action == Action::Pack(index) => self.play.resume_pack(index, services),
                None => self.play.browse_pack(index, services),
            },
            Action::Tab(tab) if tab == self.open_tab => {}
            Action::Tab(tab) => {
                self.play.club_level = self.club_level();
                self.open_tab = tab.filter(|&index| index < self.tabs.len());
                if let Some(index) = self.open_tab {
                    self.tabs[index].enter(self.play.state());
                }
            }
            Action::Open if cfg!(target_family = "wasm") => {
                self.overlay = Overlay::Open(String::new())
            }
            Action::Open => services.files.ask_to_open(OPEN_FILE, tr!("open-file")),
            Action::Settings => self.overlay = Overlay::Settings,
            Action::Help => {
                self.overlay = Overlay::Help(help::Help::about(
                    self.play.game().filter(|_| self.open_tab.is_none()),
                ))
            }
            Action::Language(language) => services.settings.language = Some(language),
            Action::Mute => {
                services.settings.muted ^= true;
                services.notices.toast(if services.settings.muted {
                    tr!("sound-off")
                } else {
                    tr!("sound-on")
                });
            }
        }
    }

    /// Opens whatever was chosen, dropped or pasted.
    fn receive_files(&mut self, context: &Context) {
        // The reply to a move comes while the dialog that sent it is still open.
        let awaits_reply = self.services.share_dialog.is_some() && !context.text_edit_focused();
        let pasting = awaits_reply || widgets::keys_are_free(context);
        let chosen = self.services.files.answer(OPEN_FILE);
        let paths: Vec<_> = context.input(|input| {
            for event in input.events.iter().filter(|_| pasting) {
                if let egui::Event::Paste(text) = event {
                    self.opener.open_text(text.clone());
                }
            }
            // A browser's files have no paths, and are handed over by the page.
            let dropped = input.raw.dropped_files.iter().filter(|_| cfg!(feature = "window"));
            chosen.into_iter().chain(dropped.map(|file| file.path().to_owned())).collect()
        });
        paths.iter().for_each(|path| self.open_path(path));
        let is_editing = self.open_tab == Some(EDIT);
        let takes_records = self.open_tab.is_none() && cfg!(feature = "window");
        if let Some((contents, path)) =
            self.opener.poll_contents(is_editing, takes_records, &mut self.services)
        {
            context.request_repaint();
            self.services.share_dialog = None;
            let opened = match contents {
                Contents::Levels(opened) => opened,
                Contents::Records(records) => {
                    let name = path.as_deref().map_or_else(|| tr!("pasted-title"), display_name);
                    let rule = self.rule_in_view().filter(|_| path.is_none());
                    let request = ClubRequest::OpenRecords(name, records, rule);
                    return self.play.show_records(request, &mut self.services);
                }
            };
            if opened.pack.is_for_lessons_only()
                || self.open_tab.is_none() && glassbox_core::lesson::Plan::is_in(&opened.pack)
            {
                self.open_tab = Some(TEACH);
            }
            // A challenge or a move is for playing, whichever tab it finds open.
            if matches!(&opened.pack.levels[..], [it] if Score::to_beat(it).is_some() || Correspondence::of(it).is_some())
            {
                self.open_tab.take_if(|&mut tab| {
                    tab != EDIT || opened.format != glassbox_core::Format::Pack
                });
            }
            if let Some(index) = self.open_tab {
                return self.tabs[index].open(opened, path, &mut self.services);
            }
            let mut pack = opened.pack;
            if let (glassbox_core::Format::Pack, Some(path)) = (opened.format, &path) {
                self.tabs[EDIT].offer(&pack, path);
            }
            if pack.title.is_empty() {
                let file_name = path
                    .as_deref()
                    .and_then(Path::file_stem)
                    .map(|stem| stem.to_string_lossy().into_owned());
                pack.title = file_name
                    .unwrap_or_else(|| pack.levels[0].title_in(i18n::language().tag()).to_owned());
            }
            self.play.open(pack, &mut self.services);
        }
    }

    /// The position in view, if the club is.
    fn club_level(&self) -> Option<Level> {
        #[cfg(feature = "window")]
        if self.play.is_in_club() {
            return self.club.level();
        }
        None
    }

    /// The rule of the Gomoku board in view, if there is one.
    fn rule_in_view(&self) -> Option<Rule> {
        let level = self.club_level().or_else(|| self.play.level_in_view());
        Some(Gomoku::board_in(&level?.board)?.rule)
    }

    fn show_header(&mut self, ui: &mut Ui, mut rect: Rect, narrow: bool) -> Option<Action> {
        let mut tab = self.open_tab;
        if narrow {
            let button = Button::symbol("≡", tr!("menu")).width(40.0).height(40.0);
            if widgets::within(ui, "menu", rect, widgets::column(), |ui| ui.add(button)).clicked() {
                self.overlay = Overlay::Drawer;
            }
            rect.min.x += 52.0;
        } else if let tabs @ [_, _, ..] = &self.tab_labels()[..] {
            let width = 84.0 * tabs.len() as f32;
            rect.max.x -= width + 16.0;
            let place = Rect::from_min_size(rect.right_top() + vec2(16.0, 4.0), vec2(width, 40.0));
            widgets::within(ui, "tabs", place, widgets::column(), |ui| {
                widgets::segmented(ui, width, &mut tab, tabs)
            });
        }
        let palette = Palette::of(ui.ctx());
        let (title, subtitle) = match self.tab() {
            Some(tab) => tab.heading(&self.services),
            #[cfg(feature = "window")]
            None if self.play.is_in_club() => self.club.heading(),
            None => self.play.heading(&self.services),
        };
        let (large, small) = if narrow { (18.0, 12.5) } else { (22.0, 14.0) };
        // A line that is a little too long reads better smaller than cut short.
        let whole = ui.painter().layout_no_wrap(subtitle.clone(), regular(small), palette.muted);
        let small = if whole.size().x > rect.width() { small - 1.0 } else { small };
        TextLine::new(&title, bold(large), palette.text, rect.width()).show(
            ui,
            rect.min,
            Align2::LEFT_TOP,
        );
        TextLine::new(&subtitle, regular(small), palette.muted, rect.width()).show(
            ui,
            rect.min + vec2(0.0, large + 7.0),
            Align2::LEFT_TOP,
        );
        (tab != self.open_tab).then_some(Action::Tab(tab))
    }

    fn show_overlay(&mut self, context: &Context) -> Option<Action> {
        let state = match &mut self.overlay {
            Overlay::None => return None,
            Overlay::Drawer => self.sidebar(true).show_as_drawer(context),
            Overlay::Settings => settings::show(&mut self.services),
            Overlay::Open(typed) => open_dialog::show(typed, &mut self.opener, &mut self.services),
            Overlay::Help(help) => {
                help.show(context, self.open_tab.map(|index| &*self.tabs[index]))
            }
        };
        match state {
            DialogState::Done(action) => return Some(action),
            DialogState::Closed => {
                self.overlay = Overlay::None;
                context.request_repaint();
            }
            DialogState::Open => {}
        }
        None
    }
}
