//! An eframe window with one label: what Glassbox's memory and start-up are measured against.

struct Bare;

impl eframe::App for Bare {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        ui.label("Bare");
    }
}

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]);
    eframe::run_native(
        "Bare",
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() },
        Box::new(|_| Ok(Box::new(Bare))),
    )
}
