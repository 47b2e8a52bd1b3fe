//! Drives the app as a user would, finding controls by the names that screen readers get.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, HarnessBuilder, TestRenderer};
use glassbox::file_dialog::FileChoice;
use glassbox::i18n::{self, Language};
use glassbox::{App, Platform, Speaker};
use jiff::civil::Date;
use rodio::mixer::MixerSource;
use tempfile::TempDir;

/// Only a hang takes this many seconds. `GLASSBOX_PATIENCE` sets another number.
const PATIENCE: usize = 60;

thread_local! {
    /// The date in every window of the test that runs on this thread.
    pub static TODAY: Cell<Date> = const { Cell::new(jiff::civil::date(2026, 12, 26)) };
    /// Whether a start stays on the home screen. Most tests go straight on to the board.
    pub static STAYS_HOME: Cell<bool> = const { Cell::new(false) };
}

/// The harness's own renderer would keep every texture upload for ever.
struct NoScreen;

impl TestRenderer for NoScreen {
    fn handle_delta(&mut self, delta: &mut egui::TexturesDelta) {
        delta.clear();
    }

    fn render(
        &mut self,
        _: &egui::Context,
        _: &egui::FullOutput,
    ) -> Result<image::RgbaImage, String> {
        Err("this window has no screen".to_owned())
    }
}

pub struct Driver {
    pub harness: Harness<'static, Option<App>>,
    /// All that the app plays.
    pub sound: MixerSource,
    pub copied: Option<String>,
    folder: Rc<dyn AsRef<Path>>,
    /// Where the answer goes, while the app waits for the system's file dialog.
    dialog: Rc<RefCell<Option<Sender<FileChoice>>>>,
}

impl Driver {
    /// A first start in English at 1280×800.
    pub fn new() -> Self {
        Self::with(Language::English, [1280.0, 800.0])
    }

    pub fn with(language: Language, size: [f32; 2]) -> Self {
        Self::start(Rc::new(TempDir::new().unwrap()), language, size)
    }

    /// A start in a folder that outlives the test.
    pub fn inside(folder: PathBuf) -> Self {
        Self::start(Rc::new(folder), Language::English, [1280.0, 800.0])
    }

    /// A start that can be pictured, which takes much longer.
    pub fn with_screen() -> Self {
        Self::with_screen_of(Language::English, [1280.0, 800.0])
    }

    pub fn with_screen_of(language: Language, size: [f32; 2]) -> Self {
        let builder = Harness::builder().with_size(size).wgpu();
        Self::build(builder, Rc::new(TempDir::new().unwrap()), language)
    }

    fn start(folder: Rc<dyn AsRef<Path>>, language: Language, size: [f32; 2]) -> Self {
        Self::build(Harness::builder().with_size(size).renderer(NoScreen), folder, language)
    }

    fn build(
        builder: HarnessBuilder<Option<App>>,
        folder: Rc<dyn AsRef<Path>>,
        system_language: Language,
    ) -> Self {
        let (mixer, sound) = rodio::mixer::mixer(1.try_into().unwrap(), 48_000.try_into().unwrap());
        let home = (*folder).as_ref().join("home");
        let dialog = Rc::new(RefCell::new(None));
        let opened = dialog.clone();
        let mut platform = Some(Platform {
            home,
            system_language,
            speaker: Speaker::Mixer(mixer),
            system_dialog: Box::new(move |_| {
                let (sender, answer) = channel();
                opened.replace(Some(sender));
                Box::new(move || answer.recv().unwrap_or(FileChoice::Cancelled))
            }),
            documents: (*folder).as_ref().to_owned(),
            today: Box::new(|| TODAY.get()),
        });
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            app.get_or_insert_with(|| App::new(ui.ctx(), platform.take().unwrap())).show(ui);
        };
        let harness =
            builder.with_theme(egui::Theme::Light).with_step_dt(0.05).build_ui_state(show, None);
        let mut driver = Self { harness, sound, copied: None, folder, dialog };
        driver.steps(1);
        if !STAYS_HOME.get() {
            driver.app().continue_playing();
        }
        driver.steps(2);
        driver
    }

    /// Ends the app without asking it, calls `meanwhile` with its home folder, and starts it again.
    pub fn restart_after(self, meanwhile: impl FnOnce(&Path)) -> Self {
        let (folder, home) = (self.folder.clone(), self.home());
        drop(self);
        meanwhile(&home);
        Self::start(folder, Language::English, [1280.0, 800.0])
    }

    pub fn restart(self) -> Self {
        self.restart_after(|_| ())
    }

    /// Another window on the same home folder.
    pub fn second_window(&self) -> Self {
        Self::start(self.folder.clone(), Language::English, [1280.0, 800.0])
    }

    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn home(&self) -> PathBuf {
        self.path("home")
    }

    /// A place for a file of the user's.
    pub fn path(&self, name: &str) -> PathBuf {
        (*self.folder).as_ref().join(name)
    }

    pub fn steps(&mut self, count: usize) {
        for _ in 0..count {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let egui::OutputCommand::CopyText(text) = command {
                    self.copied = Some(text.clone());
                }
            }
        }
    }

    /// Every name on screen, with its place, from back to front.
    pub fn names(&self) -> Vec<(String, Rect)> {
        let named = |node: egui_kittest::Node<'_>| {
            let inner = node.accesskit_node();
            inner.bounding_box()?;
            Some((inner.label().or_else(|| inner.value())?, node.rect()))
        };
        self.harness.root().children_recursive().filter_map(named).collect()
    }

    /// The frontmost thing called `name`, or failing that, one whose name [`matches`] it.
    fn find(&self, name: &str) -> Option<Rect> {
        let names = self.names();
        let exact = names.iter().rfind(|(label, _)| label == name);
        exact
            .or_else(|| names.iter().rfind(|(label, _)| matches(label, name)))
            .map(|(_, rect)| *rect)
    }

    pub fn shows(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            let names = || {
                self.names()
                    .into_iter()
                    .map(|(name, _)| name)
                    .filter(|name| !name.starts_with("Row "))
                    .collect::<Vec<_>>()
            };
            assert!(
                start.elapsed().as_secs() < count_from("GLASSBOX_PATIENCE", PATIENCE) as u64,
                "never saw {what:?} among {:?}",
                names()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.steps(1);
        }
    }

    /// Runs frames until `name` is on screen and has stopped moving, and gives its place.
    #[track_caller]
    pub fn see(&mut self, name: &str) -> Rect {
        let mut last = None;
        self.wait_until(name, |driver| {
            std::mem::replace(&mut last, driver.find(name))
                .is_some_and(|before| last == Some(before))
        });
        last.unwrap()
    }

    /// Runs frames for as long as the app asks for them, as a real window does.
    pub fn wait_until_idle(&mut self) {
        self.wait_until("an idle window", |driver| {
            let mut outputs = driver.harness.output().viewport_output.values();
            outputs.all(|output| output.repaint_delay == Duration::MAX)
        });
    }

    /// Sends all of `events` in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.steps(1);
    }

    pub fn click_at(&mut self, at: Pos2, button: PointerButton) {
        click_events(at, button).into_iter().for_each(|event| self.send([event]));
        self.steps(1);
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let at = self.see(name).center();
        self.click_at(at, PointerButton::Primary);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let [arrive, press, _] = click_events(from, PointerButton::Primary);
        let [leave, _, release] = click_events(to, PointerButton::Primary);
        [arrive, press, Event::PointerMoved(from.lerp(to, 0.5)), leave, release]
            .into_iter()
            .for_each(|event| self.send([event]));
        self.steps(1);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_events(modifiers, key));
        self.steps(1);
    }

    /// Replaces the text of the field called `name`, and leaves the field.
    pub fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.press_with(Modifiers::COMMAND, Key::A);
        self.send([Event::Text(text.to_owned())]);
        self.press(Key::Enter);
    }

    pub fn has_file_dialog(&self) -> bool {
        self.dialog.borrow().is_some()
    }

    /// Waits for the system's file dialog, and answers in its place.
    #[track_caller]
    pub fn answer_dialog(&mut self, choice: FileChoice) {
        self.wait_until("a file dialog", |driver| driver.has_file_dialog());
        self.dialog.take().unwrap().send(choice).unwrap();
        self.wait_until("the answer to arrive", |driver| {
            !driver.app().is_choosing_file()
                || driver.has_file_dialog()
                || ["file-replace", "would-lose"].iter().any(|key| driver.shows(&i18n::get(key)))
        });
        self.steps(2);
    }

    #[track_caller]
    pub fn choose_file(&mut self, path: &Path) {
        self.answer_dialog(FileChoice::Chosen(path.to_owned()));
    }

    /// Pastes a pack of one level called "Pasted", whose other fields are `fields`, and waits for it.
    pub fn paste_level(&mut self, fields: &str) {
        self.send([Event::Paste(format!(
            r#"{{"glassbox": 1, "levels": [{{"title": "Pasted", {fields}}}]}}"#
        ))]);
        self.see("*Pasted");
        self.steps(2);
    }
}

/// Whether `wanted` is whole phrases of `label`, so that "1 move" is not found in "21 moves".
/// With `*` at either end, it may start or end inside a phrase there.
fn matches(label: &str, wanted: &str) -> bool {
    let is_break = |letter: char| ",.:;!?·，。：".contains(letter);
    let text = wanted.trim_matches('*');
    label.match_indices(text).any(|(at, _)| {
        let before = label[..at].trim_end().chars().next_back();
        let after = label[at + text.len()..].trim_start().chars().next();
        (wanted.starts_with('*') || before.is_none_or(is_break))
            && (wanted.ends_with('*') || text.ends_with(is_break) || after.is_none_or(is_break))
    })
}

#[test]
fn a_name_is_matched_by_whole_phrases() {
    assert!(
        matches("2 blocks left  ·  1 move", "1 move")
            && matches("Row 1, column 2: wet", "column 2")
    );
    assert!(!matches("21 moves", "1 move") && !matches("Not Winnable", "Winnable"));
    assert!(matches("step 1 of 61", "step 1 of *") && !matches("step 1 of 61", "step 1 of 6"));
}

pub fn click_events(pos: Pos2, button: PointerButton) -> [Event; 3] {
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    [Event::PointerMoved(pos), event(true), event(false)]
}

pub fn key_events(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

/// Seeded chance that is the same on every machine.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % sides
    }
}

/// The number in the environment variable `name`, by which a short test is made long.
pub fn count_from(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |count| count.parse().unwrap())
}
