//! Starting the web player on a page's canvas.

use std::cell::{OnceCell, RefCell};

use glassbox_core::stable_hash;
use wasm_bindgen::prelude::*;

use super::App;
use crate::platform::i18n;
use crate::platform::machine::Platform;
use crate::platform::web::{host, workers};
use crate::ui::files::Input;

thread_local! {
    static CONTEXT: OnceCell<egui::Context> = const { OnceCell::new() };
    static NAMES: RefCell<String> = const { RefCell::new(String::new()) };
}

struct Page(App);

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        workers::poll();
        while let Some(received) = host::next_received() {
            self.0.opener.open(Input::Bytes(received.name(), received.bytes()));
        }
        self.0.show(ui);
        // A job that this frame has dropped must not keep its worker until the next.
        workers::stop_dropped();
        host::end_frame(i18n::language().tag());
    }
}

/// `published` is the share line of the pack that the page was published for. `site` is the page's
/// address, or is empty.
#[wasm_bindgen]
pub async fn start(
    canvas: web_sys::HtmlCanvasElement,
    published: Option<String>,
    site: String,
) -> Result<(), JsValue> {
    let opened = published.map(|line| glassbox_core::open(line.as_bytes(), &Default::default()));
    let pack = opened.transpose().map_err(|fault| i18n::describe(&fault))?.map(|it| it.pack);
    // Pages on one host, and in some browsers all files, share their storage. Releases share a name.
    let name = pack.as_ref().map(|pack| stable_hash(pack.id.as_ref().unwrap_or(&pack.title)));
    let home = name.map_or_else(|| "glassbox".to_owned(), |name| format!("glassbox-{name}"));
    let create = move |context: &eframe::CreationContext<'_>| {
        CONTEXT.with(|cell| _ = cell.set(context.egui_ctx.clone()));
        context.egui_ctx.add_plugin(NameKeeper);
        let mut app = App::new(&context.egui_ctx, Platform::of_page(home));
        app.services.own_site = site;
        pack.into_iter().for_each(|pack| app.show_only(pack));
        Ok(Box::new(Page(app)) as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await
}

/// Asks for a frame, since a reply, a file or some typing has come.
#[wasm_bindgen]
pub fn wake() {
    CONTEXT.with(|cell| cell.get().map(egui::Context::request_repaint));
}

/// What was on the canvas in the last frame, as JSON: each name with its middle. Tests find
/// controls by it. Names are kept only from the first call on.
#[wasm_bindgen]
pub fn names() -> String {
    let names = NAMES.with_borrow(String::clone);
    if names.is_empty() {
        CONTEXT.with(|cell| cell.get().map(egui::Context::enable_accesskit));
        wake();
    }
    names
}

struct NameKeeper;

impl egui::Plugin for NameKeeper {
    fn debug_name(&self) -> &'static str {
        "names"
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        let half = f64::from(context.zoom_factor()) / 2.0;
        let named = tree.nodes.iter().filter_map(|(_, node)| {
            let at = node.bounds()?;
            Some((node.label().or(node.value())?, (at.x0 + at.x1) * half, (at.y0 + at.y1) * half))
        });
        NAMES.set(serde_json::json!(named.collect::<Vec<_>>()).to_string());
    }
}
