//! Dialogs that lie over the window.

use egui::{Color32, Context, Id, Modal, ScrollArea, Sides, Ui, vec2};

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
        let inner =
            body.show(ui, |ui| egui::Frame::new().inner_margin(4).show(ui, contents).inner).inner;
        (!close.clicked()).then_some(inner)
    });
    let dismissed = shown.should_close();
    shown.inner.filter(|_| !dismissed)
}

/// A dialog's buttons, added from the right.
pub(crate) fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), super::row_from_right(), buttons)
        .inner
}
