//! Keyboard shortcuts, and when keys count as such.

use egui::{Id, Key, KeyboardShortcut, Modifiers};

const WAS_TYPING: &str = "was typing";

pub(crate) const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

pub(crate) const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// Ctrl, or Cmd on macOS, with `key`.
pub(crate) const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub(crate) const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Whether keys are shortcuts now, and not meant for a text field, a menu or a dialog.
pub(crate) fn keys_are_free(context: &egui::Context) -> bool {
    !context.text_edit_focused() && context.data(|data| data.get_temp(Id::unique(WAS_TYPING))) != Some(true)
        // The first knows a menu that this frame has yet to draw; the second, one that it has just closed.
        && !egui::Popup::is_any_open(context)
        && !context.any_popup_open()
        && context.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether `event` is a press of exactly this shortcut.
pub(crate) fn is_press(event: &egui::Event, shortcut: KeyboardShortcut) -> bool {
    let egui::Event::Key { key, pressed: true, modifiers, .. } = event else { return false };
    // Layouts differ in which signs and digits take Shift or AltGr.
    let is_sign =
        matches!(key, Key::Plus | Key::Equals | Key::Minus | Key::OpenBracket | Key::CloseBracket)
            || DIGITS.contains(key);
    *key == shortcut.logical_key
        && if is_sign {
            modifiers.matches_logically(shortcut.modifiers)
        } else {
            modifiers.matches_exact(shortcut.modifiers)
        }
}

/// Whether the shortcut was pressed while keys are free. The press is used up.
pub(crate) fn pressed(context: &egui::Context, shortcut: KeyboardShortcut) -> bool {
    keys_are_free(context)
        && context.input_mut(|input| {
            input.events.extract_if(.., |event| is_press(event, shortcut)).count() > 0
        })
}

/// Call last in each frame. A field gives up the focus on the very key that ends the typing.
pub(crate) fn remember_typing(context: &egui::Context) {
    let is_typing = context.text_edit_focused();
    context.data_mut(|data| data.insert_temp(Id::unique(WAS_TYPING), is_typing));
}
