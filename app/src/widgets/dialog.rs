//! Dialogs that lie over the window.

use egui::{Color32, Context, Id, Key, Modal, ScrollArea, Sides, Ui, vec2};

use super::Button;

/// Shows a dialog that fits the window. `None` means that the user closed it.
pub(crate) fn dialog<R>(
    context: &Context,
    name: &str,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let screen = context.content_rect().size();
    let modal = Modal::new(Id::unique(name))
        .frame(egui::Frame::window(&context.global_style()))
        .backdrop_color(Color32::from_black_alpha(110));
    let shown = modal.show(context, |ui| {
        ui.set_width(width.min(screen.x - 64.0).max(100.0));
        let heading =
            |ui: &mut Ui| ui.add(egui::Label::new(egui::RichText::new(title).heading()).truncate());
        let (_, close) = Sides::new()
            .height(32.0)
            .shrink_left()
            .show(ui, heading, |ui| ui.add(Button::symbol("×", tr!("close"))));
        let height = (screen.y - 130.0).max(60.0);
        // The margin leaves room for focus rings, which the scroll area would clip.
        let body = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let inner = body.show(ui, |ui| {
            scroll_by_keys(ui, height / 2.0);
            egui::Frame::new().inner_margin(4).show(ui, contents).inner
        });
        (!close.clicked()).then_some(inner.inner)
    });
    let dismissed = shown.should_close();
    shown.inner.filter(|_| !dismissed)
}

/// Text has nothing to focus, so Tab alone would never bring it into view.
fn scroll_by_keys(ui: &Ui, page: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * page));
    }
}

/// A dialog's buttons, added from the right.
pub(crate) fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), super::row_from_right(), buttons)
        .inner
}
