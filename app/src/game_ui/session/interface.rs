//! A game in play, as the rest of the app sees it.

use egui::{Event, Key, KeyboardShortcut, Rect, Response, Ui};
use glassbox_core::session::{Command, HintButton, HintStep, SavedPlay, Stopwatch};
use glassbox_core::{Assists, Level, Status};
use serde::{Deserialize, Serialize};

use crate::game_ui::saved_game::SavedField;
use crate::ui::board_view::{Gesture, Gestures};
use crate::ui::services::Services;
use crate::ui::widgets::{self, command, command_shift, key};

/// The first six are in the order of the commands.
pub(crate) const SHORTCUTS: [(Command, KeyboardShortcut); 8] = [
    (Command::Undo, command(Key::Z)),
    (Command::Redo, command_shift(Key::Z)),
    (Command::Restart, key(Key::R)),
    (Command::Hint, key(Key::H)),
    (Command::ShowMe, key(Key::G)),
    (Command::Rewind, key(Key::B)),
    (Command::Undo, key(Key::U)),
    (Command::Redo, command(Key::Y)),
];

pub(super) fn shortcut_of(command: Command) -> KeyboardShortcut {
    SHORTCUTS[command as usize].1
}

pub(crate) fn command_label(command: Command) -> String {
    match command {
        Command::Undo => tr!("undo"),
        Command::Redo => tr!("redo"),
        Command::Restart => tr!("restart"),
        Command::Hint => tr!("hint"),
        Command::ShowMe => tr!("show-me"),
        Command::Rewind => tr!("rewind"),
    }
}

/// Something that the player did.
pub(crate) enum Input {
    Command(Command),
    Gesture(Gesture),
}

impl Input {
    /// All of this frame's, in order.
    pub(crate) fn all(ui: &Ui, board: &Response, gestures: &mut Gestures) -> Vec<Self> {
        gestures.hold_focus(board);
        let read = |event: &Event| {
            let shortcut =
                SHORTCUTS.iter().find(|(_, shortcut)| widgets::is_press(event, *shortcut));
            let command = shortcut
                .filter(|_| widgets::keys_are_free(ui.ctx()))
                .map(|(command, _)| Self::Command(*command));
            command.or_else(|| gestures.read(ui, board, event).map(Self::Gesture))
        };
        ui.input(|input| input.events.clone()).iter().filter_map(read).collect()
    }
}

/// The line of words under the board.
pub(crate) struct Advice {
    pub(crate) text: String,
    pub(crate) is_warning: bool,
    pub(crate) action: Option<Command>,
}

/// Something that the player can do about a loss or a slow win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Offer {
    /// Replay one of the moves that went wrong, by its index, beside a better one.
    Compare(usize),
    StopComparing,
    /// Play up to the power that wins, and use it.
    Rescue,
    /// Use one of the unused powers, by its index, in place of the losing move.
    Power(usize),
}

impl Offer {
    pub(super) fn shows_move(self) -> bool {
        matches!(self, Self::Compare(_) | Self::Rescue)
    }
}

/// How the game stands, for the controls around it.
pub(crate) struct SessionState {
    pub(crate) status: Status,
    /// Whether the game is over and someone at this screen won it.
    pub(crate) is_victory: bool,
    pub(crate) moves: usize,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) can_show: bool,
    pub(crate) showing: bool,
    pub(crate) goal: String,
    pub(crate) summary: String,
    pub(crate) percent_done: usize,
    /// With whether it is proven to be the fewest.
    pub(crate) par: Option<(u32, bool)>,
    /// Earned, once a level is won.
    pub(crate) stars: Option<u8>,
    pub(crate) assists: Assists,
    /// Those that were asked for since the session was started or resumed.
    pub(crate) hints: u32,
    /// What three stars would have taken, after a win with fewer.
    pub(crate) shortfall: Option<String>,
    pub(crate) advice: Option<Advice>,
}

impl Default for SessionState {
    fn default() -> Self {
        Self {
            status: Status::Playing,
            is_victory: false,
            moves: 0,
            can_undo: false,
            can_redo: false,
            can_show: false,
            showing: false,
            goal: String::new(),
            summary: String::new(),
            percent_done: 0,
            par: None,
            stars: None,
            assists: Assists::default(),
            hints: 0,
            shortfall: None,
            advice: None,
        }
    }
}

pub(crate) trait Session {
    /// Takes input and draws the board.
    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services);
    /// The level as it was set up, with no moves.
    fn level(&self) -> Level;
    /// The level with the moves so far, which `start_session` resumes.
    fn saved(&self) -> Level;
    /// Grows whenever `saved` would change.
    fn revision(&self) -> u64;

    /// The title and the line under it, of a session that draws all its buttons itself. It gets no
    /// commands, and its state is not shown.
    fn own_heading(&self) -> Option<(String, String)> {
        None
    }

    /// Whether its own Back button was pressed, once.
    fn is_leaving(&mut self) -> bool {
        false
    }

    /// The player has chosen its mode again, from the game's page.
    fn return_to_start(&mut self, _services: &mut Services) {}

    /// The player has asked for a new game of its mode, with the options.
    fn ask_for_new_game(&mut self, _services: &mut Services) {}

    /// Whether choosing its mode again would go on with a game, and not start one.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Something else is about to take its place for good.
    fn give_way(&self, _services: &mut Services) {}

    fn apply(&mut self, _command: Command, _services: &mut Services) {}

    fn state(&self, _services: &Services) -> SessionState {
        SessionState::default()
    }

    fn hint_button(&self) -> HintButton {
        HintButton { step: Some(HintStep::Look), cost: 0 }
    }

    /// The stars that being shown a move would cost.
    fn move_cost(&self) -> u8 {
        0
    }

    /// Each with what its button says.
    fn offers(&self) -> Vec<(String, Offer)> {
        Vec::new()
    }

    fn accept(&mut self, _offer: Offer, _services: &mut Services) {}

    /// Whether no move can be taken back, and none is hinted at.
    fn is_strict(&self) -> bool {
        false
    }
}

/// Marks a round of a daily challenge, which has no undo, restart or hint.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct DailyChallenge {
    /// A date such as 20270201.
    pub(crate) day: u64,
    /// Which try at the heap this is, from 1. The first round has 0.
    pub(crate) attempt: u32,
}

impl SavedField for DailyChallenge {
    const NAME: &str = "daily_challenge";
}

impl SavedField for SavedPlay {
    const NAME: &str = "play";
}

impl SavedField for Stopwatch {
    const NAME: &str = "seconds";
}

pub(crate) fn describe_par((par, proven): (u32, bool)) -> String {
    if proven { tr!("par-proven", par = par) } else { tr!("par-best-known", par = par) }
}
