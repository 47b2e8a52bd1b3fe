//! All that a teacher can ask for, and the keys for it.

use egui::{Context, FocusDirection, Key, KeyboardShortcut};
use glassbox_core::lesson::Method;

use crate::platform::i18n;
use crate::text::transcript;
use crate::ui::widgets::{self, Button, key};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Forward,
    Back,
    Run,
    NextKey,
    PreviousKey,
    First,
    Last,
    Faster,
    Slower,
    Predict,
    Lessons,
    Boards,
    NextMethod,
    /// After the last rival, the race ends.
    NextRival,
    Edit,
    Notes,
    Experiment,
    Practise,
    Homework,
    /// From a graph to a game with the same algorithm.
    InGame,
    OnGraph,
    Worksheets,
    Plan,
    AddSlide,
    NextSlide,
    PreviousSlide,
    Present,
    /// Ends a presentation, or else editing, a race or the questions.
    Leave,
    SavePicture,
    SaveTable,
    Go(usize),
    Answer(usize),
    Use(&'static Method),
    Race(Option<&'static Method>),
}

/// Each with the key of its text. A clicker sends PageUp, PageDown, F5 and Escape.
const KEYED: [(Command, &str, &[Key]); 28] = [
    (Command::Forward, "teach-step", &[Key::ArrowRight, Key::PageDown]),
    (Command::Back, "teach-back", &[Key::ArrowLeft, Key::PageUp]),
    (Command::Run, "teach-run", &[Key::Space]),
    (Command::NextKey, "teach-next-key", &[Key::ArrowDown]),
    (Command::PreviousKey, "teach-previous-key", &[Key::ArrowUp]),
    (Command::First, "teach-first", &[Key::Home]),
    (Command::Last, "teach-last", &[Key::End]),
    (Command::Faster, "teach-faster", &[Key::Plus, Key::Equals]),
    (Command::Slower, "teach-slower", &[Key::Minus]),
    (Command::Predict, "teach-predict", &[Key::P]),
    (Command::Lessons, "teach-lessons", &[Key::L]),
    (Command::Boards, "teach-board", &[Key::O]),
    (Command::NextMethod, "teach-next-method", &[Key::M]),
    (Command::NextRival, "teach-next-rival", &[Key::R]),
    (Command::Edit, "teach-edit", &[Key::E]),
    (Command::Notes, "teach-notes", &[Key::N]),
    (Command::Experiment, "experiment", &[Key::X]),
    (Command::Practise, "practice", &[Key::T]),
    (Command::Homework, "homework", &[Key::H]),
    (Command::InGame, "teach-in-game", &[Key::I]),
    (Command::OnGraph, "teach-on-graph", &[Key::I]),
    (Command::Worksheets, "worksheets", &[Key::W]),
    (Command::Plan, "plan", &[Key::G]),
    (Command::AddSlide, "plan-add", &[Key::S]),
    (Command::NextSlide, "plan-next", &[Key::CloseBracket]),
    (Command::PreviousSlide, "plan-previous", &[Key::OpenBracket]),
    (Command::Present, "teach-present", &[Key::F5]),
    (Command::Leave, "teach-leave", &[Key::Escape]),
];
/// Not digits, since many answers are numbers.
pub(super) const ANSWER_KEYS: [Key; 4] = [Key::A, Key::B, Key::C, Key::D];

impl Command {
    fn keyed(self) -> Option<(&'static str, &'static [Key])> {
        let same = KEYED
            .iter()
            .find(|(other, ..)| std::mem::discriminant(other) == std::mem::discriminant(&self));
        same.map(|&(_, text, keys)| (text, keys))
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::SavePicture => tr!("teach-save-picture"),
            Self::SaveTable => tr!("teach-save-table"),
            Self::Use(method) => transcript::method_title(method),
            Self::Race(Some(rival)) => {
                tr!("teach-race-against", method = transcript::method_title(rival))
            }
            Self::Race(None) => tr!("teach-race-stop"),
            _ => self.keyed().map(|(text, _)| i18n::get(text)).unwrap_or_default(),
        }
    }

    /// Whether it means something while a slide of text is in view.
    pub(super) fn suits_text(self) -> bool {
        matches!(
            self,
            Self::Forward
                | Self::Back
                | Self::Lessons
                | Self::Notes
                | Self::Homework
                | Self::Plan
                | Self::NextSlide
                | Self::PreviousSlide
                | Self::Present
                | Self::Leave
                | Self::SavePicture
        )
    }

    /// `button` with this command's key in its tooltip.
    pub(super) fn on(self, button: Button) -> Button {
        match self.keyed() {
            Some((_, keys)) => button.shortcut(key(keys[0])),
            None => button,
        }
    }

    /// Uses up this frame's key presses, in order. Space is left to a button that has the focus.
    pub(super) fn pressed(context: &Context, takes_space: bool, is_editing: bool) -> Vec<Self> {
        if !widgets::keys_are_free(context) {
            return Vec::new();
        }
        let keyed = KEYED
            .iter()
            .flat_map(|(command, _, keys)| keys.iter().map(|&pressed| (*command, pressed)));
        let answers = ANSWER_KEYS
            .into_iter()
            .enumerate()
            .map(|(index, pressed)| (Self::Answer(index), pressed));
        let listened: Vec<(Self, KeyboardShortcut)> = keyed
            .chain(answers)
            .filter(|&(_, pressed)| {
                if is_editing {
                    matches!(pressed, Key::Escape | Key::E)
                } else {
                    takes_space || pressed != Key::Space
                }
            })
            .map(|(command, pressed)| (command, key(pressed)))
            .collect();
        let mut commands = Vec::new();
        context.input_mut(|input| {
            input.events.retain(|event| {
                let found =
                    listened.iter().find(|(_, shortcut)| widgets::is_press(event, *shortcut));
                commands.extend(found.map(|(command, _)| *command));
                found.is_none()
            });
        });
        if !commands.is_empty() {
            // An arrow that steps must not move the focus as well.
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        commands
    }

    /// For the help.
    pub(super) fn shortcuts(context: &Context) -> Vec<(String, String)> {
        let names = |keys: &[Key]| {
            keys.iter()
                .map(|&pressed| context.format_shortcut(&key(pressed)))
                .collect::<Vec<_>>()
                .join("  /  ")
        };
        let keyed = KEYED.iter().map(|(command, _, keys)| (command.label(), names(keys)));
        keyed.chain([(tr!("teach-answer"), "A … D".to_owned())]).collect()
    }
}
