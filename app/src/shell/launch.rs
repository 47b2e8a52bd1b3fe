//! Opening the native window, with whichever renderer this machine has.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;

use eframe::{NativeOptions, Renderer};

use super::App;
use super::scale::SMALLEST_WINDOW;
use crate::platform::i18n::{self, Language};
use crate::platform::jobs;
use crate::platform::machine::Platform;
use crate::ui::sprites;

/// Windows machines, virtual ones above all, often lack OpenGL 2; elsewhere it starts faster.
const RENDERERS: [Renderer; 2] = if cfg!(target_os = "linux") {
    [Renderer::Glow, Renderer::Wgpu]
} else {
    [Renderer::Wgpu, Renderer::Glow]
};

impl eframe::App for App {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.guard_closing(context);
        #[cfg(target_os = "macos")]
        crate::platform::macos_open::take(context).iter().for_each(|path| self.open_path(path));
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish();
    }
}

fn options(renderer: Renderer) -> NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/art/icon.png"))
        .unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("glassbox")
        .with_icon(icon)
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size(SMALLEST_WINDOW);
    NativeOptions { viewport, renderer, ..NativeOptions::default() }
}

/// Runs the window until it is closed.
pub fn launch(file: Option<&Path>) -> ExitCode {
    #[cfg(target_os = "macos")]
    crate::platform::macos_open::listen();
    sprites::prefetch();
    let mut causes = Vec::new();
    for renderer in RENDERERS {
        let started = Cell::new(false);
        let create = Box::new(|context: &eframe::CreationContext<'_>| {
            started.set(true);
            let mut app = App::new(&context.egui_ctx, Platform::of_this_machine());
            if let Some(file) = file {
                app.open_path(file);
            }
            Ok(Box::new(app) as Box<dyn eframe::App>)
        });
        // Graphics drivers and their loaders panic as often as they return an error.
        match catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native("Glassbox", options(renderer), create)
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
