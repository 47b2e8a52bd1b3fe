//! Opening the native window, with whichever renderer this machine has.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;

use eframe::{NativeOptions, Renderer};
use egui::Vec2;

use super::App;
use super::scale::SMALLEST_WINDOW;
use super::window_size::{self, WindowSize};
use crate::platform::control_click::ControlClick;
use crate::platform::i18n::{self, Language};
use crate::platform::jobs;
use crate::platform::machine::Platform;
use crate::platform::storage::Storage;
use crate::tab::PackList;
use crate::ui::sprites;
use crate::ui::theme::Palette;

/// Windows machines, virtual ones above all, often lack OpenGL 2, and macOS has deprecated it.
const RENDERERS: &[Renderer] = &[
    #[cfg(any(windows, target_os = "macos"))]
    Renderer::Wgpu,
    Renderer::Glow,
];

/// The app in a native window.
struct Window {
    app: App,
    window_size: WindowSize,
    control_click: ControlClick,
}

impl eframe::App for Window {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.app.guard_closing(context);
        #[cfg(target_os = "macos")]
        crate::platform::macos_open::take(context).iter().for_each(|path| self.app.open_path(path));
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.window_size.follow(ui.ctx());
        self.app.show_on_page(ui);
    }

    // Clearing costs far less than painting over the whole window.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        Palette::of(&self.app.services.context).page.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        if cfg!(target_os = "macos") {
            self.control_click.translate(&mut input.events);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.remember_size(self.window_size.last());
        self.app.finish();
    }
}

fn options(renderer: Renderer, size: Vec2) -> NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/art/icon.png"))
        .unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("glassbox")
        .with_icon(icon)
        .with_inner_size(window_size::WHOLE_SCREEN)
        .with_min_inner_size(SMALLEST_WINDOW);
    // No gradient here is slow enough to band, and a software renderer would dither every pixel.
    let mut options =
        NativeOptions { viewport, renderer, dithering: false, ..NativeOptions::default() };
    options.window_builder = Some(Box::new(move |window| {
        // The graphics driver starts next, on one core. Any sooner, this would hold up the window.
        std::thread::Builder::new().spawn(|| (PackList::prefetch(), sprites::prefetch())).ok();
        window_size::fit_to_screen(window, size)
    }));
    // Some Intel drivers for Windows crash in Vulkan, where no fallback can catch them.
    #[cfg(windows)]
    if let eframe::egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        setup.instance_descriptor.backends = eframe::wgpu::Backends::DX12;
    }
    options
}

/// Runs the window until it is closed.
pub fn launch(file: Option<&Path>) -> ExitCode {
    #[cfg(target_os = "macos")]
    crate::platform::macos_open::listen();
    let size = window_size::initial(Storage::window_size(&Platform::home()));
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let started = Cell::new(false);
        let create = Box::new(|context: &eframe::CreationContext<'_>| {
            started.set(true);
            #[cfg(target_os = "macos")]
            crate::platform::macos_quit::ask_before_quitting();
            let mut app = App::new(&context.egui_ctx, Platform::of_this_machine(context));
            #[cfg(target_os = "linux")]
            crate::platform::linux_theme::follow(&context.egui_ctx);
            if let Some(file) = file {
                app.open_path(file);
            }
            let window = Window {
                app,
                window_size: WindowSize::default(),
                control_click: ControlClick::default(),
            };
            Ok(Box::new(window) as Box<dyn eframe::App>)
        });
        // Graphics drivers and their loaders panic as often as they return an error.
        match catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native("Glassbox", options(renderer, size), create)
        })) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => causes.push(format!("{renderer}: {error}")),
            Err(panic) => causes.push(format!("{renderer}: {}", jobs::panic_text(&*panic))),
        }
        if started.get() {
            return give_up("stopped", &causes);
        }
    }
    give_up("cannot-start", &causes)
}

fn give_up(message: &str, causes: &[String]) -> ExitCode {
    i18n::set_language(Language::of_system());
    let text = format!("{}\n\n{}", i18n::get(message), causes.join("\n"));
    eprintln!("{text}");
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Glassbox")
        .set_description(text)
        .show();
    ExitCode::FAILURE
}
