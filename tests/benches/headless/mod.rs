//! The app at 1280×800 with no screen, as the benchmarks drive it.
#![allow(dead_code, reason = "each benchmark uses some of these")]

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use glassbox::i18n::Language;
use glassbox::{App, Platform, Speaker};

use crate::common::timed;
use egui::epaint::{ClippedPrimitive, Primitive};

pub struct Window {
    pub context: Context,
    pub app: App,
    frame: u32,
    /// What a screen reader would be told of, each with its middle.
    names: Vec<(String, Pos2)>,
    is_idle: bool,
    /// Between the frames of a wait.
    pub pause: Duration,
    /// Of the last frame.
    pub shapes: u64,
    pub vertices: u64,
}

impl Window {
    pub fn in_home(home: &Path) -> Self {
        let context = Context::default();
        let (channels, rate) =
            (std::num::NonZero::<u16>::MIN, std::num::NonZero::<u32>::MIN.saturating_add(47_999));
        let platform = Platform {
            home: home.to_owned(),
            system_language: Language::English,
            speaker: Speaker::Mixer(rodio::mixer::mixer(channels, rate).0),
            system_dialog: Box::new(|_| Box::new(|| glassbox::file_dialog::FileChoice::Cancelled)),
            documents: home.to_owned(),
            today: Box::new(|| jiff::civil::date(2026, 12, 26)),
        };
        let app = App::new(&context, platform);
        let mut window = Self {
            context,
            app,
            frame: 0,
            names: Vec::new(),
            is_idle: false,
            pause: Duration::from_micros(200),
            shapes: 0,
            vertices: 0,
        };
        window.run(Vec::new());
        window
    }

    /// Lets things be found by their names, which makes each frame slower.
    pub fn with_names(mut self) -> Self {
        self.context.enable_accesskit();
        self.run(Vec::new());
        self
    }

    /// Milliseconds for one frame.
    pub fn run(&mut self, events: Vec<Event>) -> f64 {
        self.frame += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let time = Some(f64::from(self.frame) / 60.0);
        let input = RawInput { screen_rect, events, time, ..RawInput::default() };
        let draw = || {
            let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
            output.textures_delta.clear();
            self.shapes = output.shapes.len() as u64;
            self.is_idle =
                output.viewport_output.values().all(|it| it.repaint_delay == Duration::MAX);
            (
                output.platform_output.accesskit_update,
                self.context.tessellate(output.shapes, output.pixels_per_point),
            )
        };
        let ((tree, meshes), time) = timed(draw);
        let vertices = |it: &ClippedPrimitive| {
            if let Primitive::Mesh(mesh) = &it.primitive { mesh.vertices.len() as u64 } else { 0 }
        };
        self.vertices = meshes.iter().map(vertices).sum();
        let named = |(_, node): (_, egui::accesskit::Node)| {
            let bounds = node.bounds()?;
            let middle =
                pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0);
            Some((node.label().or(node.value())?.to_owned(), middle))
        };
        self.names = tree.into_iter().flat_map(|tree| tree.nodes).filter_map(named).collect();
        time
    }

    /// Runs frames until something whose name holds `text` is on screen, and gives its middle.
    pub fn wait_for(&mut self, text: &str) -> Pos2 {
        let start = Instant::now();
        loop {
            if let Some((_, middle)) = self.names.iter().find(|(name, _)| name.contains(text)) {
                return *middle;
            }
            assert!(start.elapsed().as_secs() < 60, "never saw {text:?} among {:?}", self.names);
            std::thread::sleep(self.pause);
            self.run(Vec::new());
        }
    }

    pub fn wait_for_no(&mut self, text: &str) {
        while self.names.iter().any(|(name, _)| name.contains(text)) {
            std::thread::sleep(self.pause);
            self.run(Vec::new());
        }
    }

    /// Runs frames until none has been asked for in half a second.
    pub fn wait_until_idle(&mut self) {
        let mut quiet = 0;
        while quiet < 10 {
            std::thread::sleep(Duration::from_millis(50));
            self.run(Vec::new());
            quiet = if self.is_idle { quiet + 1 } else { 0 };
        }
    }

    pub fn click(&mut self, text: &str) {
        let at = self.wait_for(text);
        for event in [Event::PointerMoved(at), button(at, true), button(at, false)] {
            self.run(vec![event]);
        }
    }
}

pub fn key(key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    [true, false].map(event).to_vec()
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
