//! What a game supplies in order to be played in the window.

use egui::{Pos2, Rect, Ui};
use glassbox_core::session::Session;
use glassbox_core::{Cancel, Catalogued, Game, Level};

use super::{Annotation, Question};
use crate::platform::audio::Sound;
use crate::platform::tasks::Message;
use crate::ui::board_view::{Clock, Gesture};
use crate::ui::services::Services;

pub(crate) type BoardOf<V> = <<V as GameView>::Game as Game>::Board;
pub(crate) type MoveOf<V> = <<V as GameView>::Game as Game>::Move;

/// What a gesture or a button asks of the session.
pub(crate) enum Reaction<M> {
    Nothing,
    Play(M),
    /// Play a move whose chance takes some working out, such as a shuffle.
    Settle(M),
    /// Says why not.
    Refuse(String),
    /// Something that the view keeps with the saved game has changed.
    Remember,
}

/// What there is to draw in one frame.
pub(crate) struct Scene<'a, G: Game> {
    pub(crate) position: &'a G,
    pub(crate) moves: &'a [G::Move],
    pub(crate) hint: Option<&'a G::Move>,
    pub(crate) clock: &'a Clock,
    /// Where the mouse is, while it can make a move.
    pub(crate) pointer: Option<Pos2>,
    /// Whether to draw the keyboard's cursor.
    pub(crate) keyboard: bool,
}

/// One game's drawing, input and words. The position changes at once; the view's animation catches up.
pub(crate) trait GameView: Sized + 'static {
    type Game: Catalogued;
    /// What the solver finds out for a [`Question`].
    type Answer: Message;

    /// Whether a drag is a move, and so cannot pan the board.
    const SWIPES: bool = false;

    fn new(level: &Level, board: &BoardOf<Self>, position: &Self::Game) -> Self;

    /// Adds to a saved game whatever `new` reads from it.
    fn remember(&self, _level: &mut Level) {}

    /// The part of `area` that zooms, pans and takes gestures.
    fn window(&self, area: Rect) -> Rect {
        area
    }

    /// Fits the board into `frame`, which is the window as zoomed, and gives a cell's size.
    fn lay_out(&mut self, area: Rect, frame: Rect) -> f32;

    /// Fits the board into `area` where it is only to be looked at, with no buttons around it.
    fn lay_out_alone(&mut self, area: Rect) {
        self.lay_out(area, area);
    }

    fn respond(&mut self, gesture: Gesture, position: &Self::Game) -> Reaction<MoveOf<Self>>;

    /// Starts a move's animation, and gives its sound.
    fn moved(
        &mut self,
        made: &MoveOf<Self>,
        effect: <Self::Game as Game>::Effect,
        position: &Self::Game,
        now: f64,
    ) -> Sound;

    /// The position changed by undo, redo or restart.
    fn jumped(&mut self, position: &Self::Game, now: f64);

    /// Draws what lies under the board and its buttons.
    fn backdrop(&self, _painter: &egui::Painter, _position: &Self::Game) {}

    fn paint(&mut self, painter: &egui::Painter, scene: &Scene<'_, Self::Game>);

    /// Draws what lies around the board and does not zoom, with its own buttons.
    fn surround(
        &mut self,
        _ui: &mut Ui,
        _scene: &Scene<'_, Self::Game>,
        _services: &mut Services,
    ) -> Reaction<MoveOf<Self>> {
        Reaction::Nothing
    }

    /// Each part of the board that shows in `clip`, with its name for screen readers.
    fn parts(&self, position: &Self::Game, clip: Rect) -> impl Iterator<Item = (Rect, String)>;

    /// Where the keyboard's cursor is.
    fn cursor(&self, _position: &Self::Game) -> Option<Rect> {
        None
    }

    /// Where a move is made, to bring it into view.
    fn place_of(&self, _chosen: &MoveOf<Self>) -> Option<Rect> {
        None
    }

    /// What to do, in a few words.
    fn goal(&self, position: &Self::Game) -> String;

    /// How far along the game is, in a few words.
    fn summary(&self, position: &Self::Game) -> String;

    /// How far along the game is, for a daily challenge.
    fn percent_done(&self, _position: &Self::Game) -> usize {
        0
    }

    /// How many of the `made` moves to tell the player of.
    fn counted(&self, made: usize) -> usize {
        made
    }

    /// Answers a question off the UI thread. With no answer, a hint circles its move and gives
    /// [`why`](Self::why).
    fn answer(_question: Question<Self::Game>, _cancel: &Cancel) -> Option<Self::Answer> {
        None
    }

    /// How to show an answer about `position`.
    fn annotate(
        _answer: Self::Answer,
        _position: &Self::Game,
    ) -> Option<Box<dyn Annotation<Self>>> {
        None
    }

    /// What the first move of `plan` is good for, without naming it.
    fn why(&self, _position: &Self::Game, _plan: &[MoveOf<Self>]) -> String {
        tr!("hint-why-search")
    }

    /// The technique that [`why`](Self::why) describes.
    fn technique(&self, _position: &Self::Game, _plan: &[MoveOf<Self>]) -> Option<&'static str> {
        None
    }

    /// What the button for a power says.
    fn power_name(&self, power: &MoveOf<Self>) -> String {
        power.to_string()
    }

    /// The first move of `plan` and what it does, in one sentence.
    fn explain(&self, position: &Self::Game, plan: &[MoveOf<Self>]) -> String;

    /// Works out the opponent's move, and gives it once that `is_due`. It is called in each frame
    /// of the opponent's turn.
    fn reply(
        &mut self,
        _session: &Session<Self::Game>,
        _is_due: bool,
        _services: &mut Services,
    ) -> Option<MoveOf<Self>> {
        None
    }
}
