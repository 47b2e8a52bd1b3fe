//! Mouse, touch and keys as one ordered list, so that none is lost however many fall in one frame.

use egui::{Event, EventFilter, Key, PointerButton, Pos2, Response, Ui};
use glassbox_core::Side;

use crate::ui::widgets;

/// A press that ends further than this from its start, in points, is a swipe.
const SWIPE: f32 = 22.0;
/// A finger held still for this long, in seconds, is the other mouse button.
const LONG_PRESS: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Tap(Pos2),
    /// A right click or a long press.
    OtherTap(Pos2),
    /// A middle click, or a click with Shift held.
    Mark(Pos2),
    Swipe(Side),
    /// An arrow key, or W, A, S or D.
    Arrow(Side),
    /// Enter or Space.
    Act,
    /// The same with Shift held.
    OtherAct,
    /// Any other key by itself.
    Key(Key),
}

#[derive(Default)]
pub(crate) struct Gestures {
    /// Where and when the button went down on the board.
    press: Option<(Pos2, f64)>,
    touching: bool,
    /// Whether keys were used last, so that the keyboard's cursor should show.
    pub(crate) by_keyboard: bool,
}

impl Gestures {
    /// Gives the board the keyboard unless a control has it, and keeps arrow keys from moving the focus away.
    pub(crate) fn hold_focus(&mut self, board: &Response) {
        let context = &board.ctx;
        if board.clicked()
            || (widgets::keys_are_free(context)
                && context.memory(|memory| memory.focused().is_none()))
        {
            board.request_focus();
        } else if board.gained_focus() {
            self.by_keyboard |= context.input(|input| input.key_pressed(Key::Tab));
        }
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        context.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
    }

    /// What `event` means on the board, if anything.
    pub(crate) fn read(&mut self, ui: &Ui, board: &Response, event: &Event) -> Option<Gesture> {
        match *event {
            Event::Touch { .. } => {
                self.touching = true;
                self.press.take_if(|_| ui.ctx().multi_touch().is_some());
                None
            }
            Event::PointerButton { pos, pressed: true, .. } => {
                self.by_keyboard = false;
                self.press = is_exposed(ui, board, pos).then(|| (pos, ui.ctx().time()));
                None
            }
            Event::PointerButton { pos, button, modifiers, .. } => {
                let (start, since) = self.press.take()?;
                let held =
                    std::mem::take(&mut self.touching) && ui.ctx().time() - since > LONG_PRESS;
                match button {
                    PointerButton::Primary if start.distance(pos) > SWIPE => {
                        Some(Gesture::Swipe(heading(pos - start)))
                    }
                    _ if start.distance(pos) > SWIPE => None,
                    PointerButton::Primary if modifiers.shift => Some(Gesture::Mark(start)),
                    PointerButton::Primary if !held => Some(Gesture::Tap(start)),
                    PointerButton::Primary | PointerButton::Secondary => {
                        Some(Gesture::OtherTap(start))
                    }
                    PointerButton::Middle => Some(Gesture::Mark(start)),
                    _ => None,
                }
            }
            Event::Key { key, pressed: true, modifiers, .. }
                if board.has_focus() && !(modifiers.command || modifiers.alt) =>
            {
                let gesture = key_gesture(key, modifiers.shift);
                self.by_keyboard |= !matches!(gesture, Gesture::Key(_));
                widgets::keys_are_free(ui.ctx()).then_some(gesture)
            }
            _ => None,
        }
    }
}

/// Whether `at` is on the board, with no dialog, menu or button over it.
pub(crate) fn is_exposed(ui: &Ui, board: &Response, at: Pos2) -> bool {
    let context = ui.ctx();
    let under_control = context.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(ui.layer_id());
        widgets
            .skip_while(|widget| widget.id != board.id)
            .skip(1)
            .any(|widget| widget.sense.senses_click() && widget.interact_rect.contains(at))
    });
    board.rect.contains(at)
        && !under_control
        && !context.any_popup_open()
        && context.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && context.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
}

pub(crate) fn heading(travel: egui::Vec2) -> Side {
    match (travel.x.abs() > travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
        (true, true, _) => Side::Right,
        (true, false, _) => Side::Left,
        (false, _, true) => Side::Down,
        (false, _, false) => Side::Up,
    }
}

fn key_gesture(key: Key, shift: bool) -> Gesture {
    match key {
        Key::ArrowUp | Key::W => Gesture::Arrow(Side::Up),
        Key::ArrowRight | Key::D => Gesture::Arrow(Side::Right),
        Key::ArrowDown | Key::S => Gesture::Arrow(Side::Down),
        Key::ArrowLeft | Key::A => Gesture::Arrow(Side::Left),
        Key::Enter | Key::Space if shift => Gesture::OtherAct,
        Key::Enter | Key::Space => Gesture::Act,
        other => Gesture::Key(other),
    }
}
