//! Dialogs that lie over the window.

use egui::{Color32, Context, Id, Key, Modal, ScrollArea, Sides, Ui, vec2};

use super::Button;

/// What has come of a dialog in this frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DialogState<T> {
    Open,
    /// The user put it away without an answer.
    Closed,
    Done(T),
}

impl<T> DialogState<T> {
    pub(crate) fn of(is_closed: bool, answer: Option<T>) -> Self {
        if is_closed { Self::Closed } else { answer.map_or(Self::Open, Self::Done) }
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self, Self::Open)
    }
}

/// Shows a dialog that fits the window. `contents` gives the user's answer, once there is one.
pub(crate) fn dialog<T>(
    context: &Context,
    name: &str,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<T>,
) -> DialogState<T> {
    let screen = context.content_rect().size();
    let id = Id::unique(name);
    let last_size = context.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
    let modal = Modal::new(id)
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
        // The scroll bar would otherwise lie on the controls at the right.
        ui.spacing_mut().scroll.floating_allocated_width = 8.0;
        let body = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let inner = body.show(ui, |ui| {
            scroll_by_keys(ui, height / 2.0);
            // The margin leaves room for focus rings, which the scroll area would clip.
            egui::Frame::new().inner_margin(4).show(ui, contents).inner
        });
        (close.clicked(), inner.inner)
    });
    // A dialog is centred by its size in the frame before, so a new size needs one more frame.
    if last_size.is_some_and(|last| (shown.response.rect.size() - last).length() > 2.0) {
        context.request_repaint();
    }
    DialogState::of(shown.inner.0 || shown.should_close(), shown.inner.1)
}

/// A question with a button for each answer. Enter gives the first.
pub(crate) fn ask<T>(
    context: &Context,
    title: &str,
    text: &str,
    answers: impl IntoIterator<Item = (T, String)>,
) -> DialogState<T> {
    dialog(context, title, title, 420.0, |ui| {
        ui.label(text);
        button_row(ui, |ui| {
            let mut chosen = None;
            for (index, (answer, label)) in answers.into_iter().enumerate() {
                let button = if index == 0 {
                    Button::primary(label).default_focus()
                } else {
                    Button::new(label)
                };
                if ui.add(button).clicked() {
                    chosen = Some(answer);
                }
            }
            chosen
        })
    })
}

/// A dialog's only button, which Enter presses.
pub(crate) fn confirm_button(ui: &mut Ui, label: String) -> Option<()> {
    button_row(ui, |ui| ui.add(Button::primary(label).default_focus()).clicked().then_some(()))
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
