//! The window's frame: the sidebar, the heading, and whichever screen is in view.

mod help;
mod room;
mod scale;
mod settings;
mod sidebar;

use std::path::Path;

use egui::{
    Align2, Context, Key, KeyboardShortcut, Rect, ThemePreference, Ui, ViewportCommand, vec2,
};

pub(crate) use room::Room;
pub(crate) use scale::SMALLEST_WINDOW;

use sidebar::Sidebar;

use crate::files::Opener;
use crate::play::Play;
use crate::services::{Request, Services, Surroundings};
use crate::storage::ThemeChoice;
use crate::theme::{self, Palette, bold, regular};
use crate::widgets::{self, Button};
use crate::words::{self, Language};

/// In a window narrower than this, the sidebar folds away.
const NARROW: f32 = 820.0;
const OPEN_FILE: &str = "open file";

/// What the sidebar and the window-wide shortcuts can ask for.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Shelf(usize),
    /// A room by its index, or Play.
    Tab(Option<usize>),
    Open,
    Settings,
    Help,
    Mute,
    Speak(Language),
}

impl Action {
    const SHORTCUTS: [(Self, KeyboardShortcut); 11] = [
        (Self::Tab(None), widgets::key(Key::F2)),
        (Self::Tab(Some(0)), widgets::key(Key::F3)),
        (Self::Tab(Some(1)), widgets::key(Key::F4)),
        (Self::Open, widgets::command(Key::O)),
        (Self::Settings, widgets::command(Key::Comma)),
        (Self::Help, widgets::key(Key::F1)),
        (Self::Mute, widgets::key(Key::F8)),
        (Self::Shelf(0), widgets::command(Key::Num1)),
        (Self::Shelf(1), widgets::command(Key::Num2)),
        (Self::Shelf(2), widgets::command(Key::Num3)),
        (Self::Shelf(3), widgets::command(Key::Num4)),
    ];
}

enum Overlay {
    None,
    /// The sidebar, in a narrow window.
    Drawer,
    Settings,
    Help(help::Help),
}

pub struct App {
    services: Services,
    play: Play,
    rooms: Vec<Box<dyn Room>>,
    /// The room in view, or `None` for Play.
    tab: Option<usize>,
    opener: Opener,
    overlay: Overlay,
}

impl App {
    pub fn new(context: &Context, surroundings: Surroundings) -> Self {
        theme::install(context);
        let mut services = Services::new(context, surroundings);
        let play = Play::new(&mut services);
        let rooms = room::all(&mut services);
        let mut app = Self {
            services,
            play,
            rooms,
            tab: None,
            opener: Opener::default(),
            overlay: Overlay::None,
        };
        app.apply_settings();
        app
    }

    pub fn open_path(&mut self, path: &Path) {
        if !self.tab.is_some_and(|index| self.rooms[index].claim(path, &mut self.services)) {
            self.opener.open_path(path);
        }
    }

    /// Keeps the window open if closing it now would lose work. It also works while the window is hidden.
    pub(crate) fn guard_closing(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested())
            && let Some(index) = self.rooms.iter_mut().position(|room| !room.may_close())
        {
            self.tab = Some(index);
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.request_repaint();
        }
    }

    /// Waits until everything is on the disk.
    pub fn finish(&mut self) {
        self.services.storage.flush();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        // Fonts that were installed during a frame arrive with the next.
        if !ui.ctx().fonts(|fonts| fonts.families().contains(&bold(1.0).family)) {
            return ui.ctx().request_repaint();
        }
        let context = ui.ctx().clone();
        self.guard_closing(&context);
        for (index, room) in self.rooms.iter_mut().enumerate() {
            if room.attend(&mut self.services) {
                self.tab = Some(index);
            }
        }
        let window = context.content_rect();
        ui.painter().rect_filled(context.viewport_rect(), 0.0, Palette::of(&context).page);
        let narrow = window.width() < NARROW;
        let (side, main) =
            window.split_left_right_at_x(window.left() + if narrow { 0.0 } else { sidebar::WIDTH });
        let main = if narrow { main.shrink(12.0) } else { main.shrink2(vec2(28.0, 20.0)) };
        let (header, body) =
            main.split_top_bottom_at_y(main.top() + if narrow { 54.0 } else { 60.0 });

        let mut action = Action::SHORTCUTS
            .iter()
            .find(|(_, shortcut)| widgets::pressed(&context, *shortcut))
            .map(|(action, _)| *action);
        let fills_window = self.room().is_some_and(Room::fills_window);
        if !fills_window {
            action = action.or((!narrow).then(|| self.sidebar(false).show(ui, side)).flatten());
            action = action.or(self.show_header(ui, header, narrow));
        }
        match self.tab {
            Some(index) => self.rooms[index].show(
                ui,
                if fills_window { window } else { body },
                &mut self.play,
                &mut self.services,
            ),
            None => self.play.show(ui, body, &mut self.services),
        }
        // After the screen, which may have used a paste itself.
        self.receive_files(&context);
        action = action.or(self.show_overlay(&context));
        action.into_iter().for_each(|action| self.act(action));
        std::mem::take(&mut self.services.requests)
            .into_iter()
            .for_each(|request| self.grant(request));

        let services = &mut self.services;
        services.files.show(&context, &mut services.notices);
        services.storage.report_trouble(&mut services.notices);
        services.notices.show(&context);
        self.apply_settings();
    }

    fn room(&self) -> Option<&dyn Room> {
        self.tab.map(|index| &*self.rooms[index])
    }

    fn tabs(&self) -> Vec<(Option<usize>, String)> {
        let rooms = self.rooms.iter().enumerate().map(|(index, room)| (Some(index), room.label()));
        [(None, tr!("tab-play"))].into_iter().chain(rooms).collect()
    }

    /// A narrow window's heading has no room for the tabs, so its sidebar carries them.
    fn sidebar(&self, with_tabs: bool) -> Sidebar<'_> {
        let shelves = &self.play.library.shelves;
        let of_room = |room: &dyn Room| {
            shelves
                .iter()
                .position(|shelf| Some(shelf.key.as_str()) == room.kind().map(|kind| kind.name))
        };
        Sidebar {
            shelves,
            selected: self.room().map_or(Some(self.play.selected()), of_room),
            progress: &self.services.storage.progress,
            tabs: with_tabs.then(|| (self.tab, self.tabs())),
        }
    }

    fn apply_settings(&mut self) {
        let Services { context, settings, storage, audio, system_language, .. } =
            &mut self.services;
        words::speak(settings.language.unwrap_or(*system_language));
        audio.set_music(settings.music_level());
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
            context.set_zoom_factor(scale::fitted(context, settings.scale) as f32 / 100.0);
            storage.keep_settings(settings);
        }
    }

    fn grant(&mut self, request: Request) {
        self.services.context.request_repaint();
        match request {
            Request::Settings => self.act(Action::Settings),
            Request::Help => self.act(Action::Help),
            Request::Open => self.act(Action::Open),
            Request::OpenPath(path) => self.open_path(&path),
            Request::Shelve { pack, file, visit } => {
                self.play.shelve(*pack, file, visit, &mut self.services);
                self.tab.take_if(|_| visit);
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.overlay = Overlay::None;
        let services = &mut self.services;
        services.context.request_repaint();
        match action {
            Action::Shelf(index) => match self.tab {
                Some(room) => self.rooms[room].choose_shelf(index, &self.play, services),
                None if index != self.play.selected() => self.play.select(index, services),
                None => {}
            },
            Action::Tab(tab) if tab == self.tab => {}
            Action::Tab(tab) => {
                self.tab = tab.filter(|&index| index < self.rooms.len());
                self.tab
                    .into_iter()
                    .for_each(|index| self.rooms[index].enter(&self.play, services));
            }
            Action::Open => {
                services.files.ask_to_open(&services.context, OPEN_FILE, tr!("open-file"))
            }
            Action::Settings => self.overlay = Overlay::Settings,
            Action::Help => {
                self.overlay = Overlay::Help(help::Help::about(
                    self.play.kind().filter(|_| self.tab.is_none()),
                ))
            }
            Action::Speak(language) => services.settings.language = Some(language),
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
        let mut paths: Vec<_> = self.services.files.answer(OPEN_FILE).into_iter().collect();
        let pasting = widgets::keys_are_free(context);
        context.input(|input| {
            paths.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned()));
            for event in input.events.iter().filter(|_| pasting) {
                if let egui::Event::Paste(text) = event {
                    self.opener.open_text(text.clone());
                }
            }
        });
        paths.iter().for_each(|path| self.open_path(path));
        if let Some((opened, path)) =
            self.opener.poll(self.tab == Some(room::EDIT), &mut self.services)
        {
            context.request_repaint();
            if let Some(index) = self.tab {
                return self.rooms[index].open(opened, path, &mut self.services);
            }
            let mut pack = opened.pack;
            if pack.title.is_empty() {
                let file_name = path
                    .as_deref()
                    .and_then(Path::file_stem)
                    .map(|stem| stem.to_string_lossy().into_owned());
                pack.title = file_name
                    .unwrap_or_else(|| pack.levels[0].title_in(words::spoken().tag()).to_owned());
            }
            self.play.open(pack, &mut self.services);
        }
    }

    fn show_header(&mut self, ui: &mut Ui, mut rect: Rect, narrow: bool) -> Option<Action> {
        let mut tab = self.tab;
        if narrow {
            let button = Button::symbol("≡", tr!("menu")).width(40.0).height(40.0);
            if widgets::within(ui, "menu", rect, widgets::column(), |ui| ui.add(button)).clicked() {
                self.overlay = Overlay::Drawer;
            }
            rect.min.x += 52.0;
        } else {
            let tabs = self.tabs();
            let width = 84.0 * tabs.len() as f32;
            rect.max.x -= width + 16.0;
            let place = Rect::from_min_size(rect.right_top() + vec2(16.0, 4.0), vec2(width, 40.0));
            widgets::within(ui, "tabs", place, widgets::column(), |ui| {
                widgets::segmented(ui, width, &mut tab, &tabs)
            });
        }
        let palette = Palette::of(ui.ctx());
        let (title, subtitle) = self
            .room()
            .map_or_else(|| self.play.heading(&self.services), |room| room.heading(&self.services));
        let (large, small) = if narrow { (18.0, 12.5) } else { (22.0, 14.0) };
        widgets::caption(
            ui,
            rect.min,
            Align2::LEFT_TOP,
            &title,
            bold(large),
            palette.text,
            rect.width(),
        );
        widgets::caption(
            ui,
            rect.min + vec2(0.0, large + 7.0),
            Align2::LEFT_TOP,
            &subtitle,
            regular(small),
            palette.muted,
            rect.width(),
        );
        (tab != self.tab).then_some(Action::Tab(tab))
    }

    fn show_overlay(&mut self, context: &Context) -> Option<Action> {
        let outcome = match &mut self.overlay {
            Overlay::None => return None,
            Overlay::Drawer => self.sidebar(true).show_as_drawer(context),
            Overlay::Settings => settings::show(&mut self.services).map(|()| None),
            Overlay::Help(help) => {
                help.show(context, self.tab.map(|index| &*self.rooms[index])).map(|()| None)
            }
        };
        if outcome.is_none() {
            self.overlay = Overlay::None;
            context.request_repaint();
        }
        outcome.flatten()
    }
}
