//! On macOS, a click with Control held is a right click.

use egui::{Event, PointerButton};

#[derive(Default)]
pub(crate) struct ControlClick {
    /// Control may be let go before the button is.
    is_down: bool,
}

impl ControlClick {
    pub(crate) fn translate(&mut self, events: &mut [Event]) {
        for event in events {
            if let Event::PointerButton {
                button: button @ PointerButton::Primary,
                pressed,
                modifiers,
                ..
            } = event
            {
                if *pressed {
                    self.is_down = modifiers.ctrl;
                }
                if self.is_down {
                    *button = PointerButton::Secondary;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use PointerButton::{Primary, Secondary};
    use egui::{Modifiers, Pos2};

    use super::*;

    #[test]
    fn both_halves_of_the_click_change_and_the_next_click_does_not() {
        let clicks = |first| {
            let (control, none) = (Modifiers::CTRL, Modifiers::NONE);
            [
                (first, true, control),
                (first, false, none),
                (Primary, true, none),
                (Primary, false, control),
            ]
            .map(|(button, pressed, modifiers)| Event::PointerButton {
                pos: Pos2::ZERO,
                button,
                pressed,
                modifiers,
            })
        };
        let mut events = clicks(Primary);
        ControlClick::default().translate(&mut events);
        assert_eq!(events, clicks(Secondary));
    }
}
