//! The move that was played beside a better one, each on a board of its own.

use egui::{Align2, Rect, Ui, vec2};
use glassbox_core::session::Session;
use glassbox_core::{Game, Level};

use crate::game_ui::{Fork, GameView, MoveOf, Scene};
use crate::ui::board_view::Clock;
use crate::ui::theme::{Palette, bold};
use crate::ui::widgets::TextLine;

/// Seconds for which the position shows before the two moves are made.
const PAUSE: f64 = 1.1;
const CAPTION_HEIGHT: f32 = 26.0;

struct Branch<V: GameView> {
    view: V,
    position: V::Game,
    chosen: MoveOf<V>,
    is_made: bool,
    caption: String,
}

pub(super) struct Comparison<V: GameView> {
    /// Which of the session's forks this is.
    pub(super) index: usize,
    pub(super) text: String,
    branches: [Branch<V>; 2],
    due: f64,
}

impl<V: GameView> Comparison<V> {
    pub(super) fn new(
        level: &Level,
        session: &Session<V::Game>,
        (index, fork): (usize, &Fork<MoveOf<V>>),
        now: f64,
    ) -> Option<Self> {
        let played = session.moves().get(fork.step)?.clone();
        let mut before = session.history().clone();
        before.rewind(fork.step);
        let branch = |chosen, caption| Branch {
            view: V::new(level, session.board(), before.position()),
            position: before.position().clone(),
            chosen,
            is_made: false,
            caption,
        };
        let branches = [
            branch(played, tr!("compare-played")),
            branch(fork.better.clone(), tr!("compare-better")),
        ];
        let number = branches[0].view.counted(fork.step + 1);
        let text = match fork.saves {
            Some(moves) => tr!("compare-detour", number = number, moves = moves),
            None => tr!("compare-fatal", number = number),
        };
        Some(Self { index, text, branches, due: now + PAUSE })
    }

    pub(super) fn show(&mut self, ui: &Ui, area: Rect, clock: &Clock) {
        let palette = Palette::of(ui.ctx());
        let (first, second) = if area.width() >= area.height() {
            area.split_left_right_at_fraction(0.5)
        } else {
            area.split_top_bottom_at_fraction(0.5)
        };
        let halves = [(first, palette.danger), (second, palette.accent)];
        for (branch, (half, ink)) in self.branches.iter_mut().zip(halves) {
            let half = half.shrink2(vec2(6.0, 2.0));
            let (caption, board) = half.split_top_bottom_at_y(half.top() + CAPTION_HEIGHT);
            TextLine::new(&branch.caption, bold(16.0), ink, caption.width()).show(
                ui,
                caption.center_top(),
                Align2::CENTER_TOP,
            );
            branch.view.lay_out_alone(board);
            if !branch.is_made
                && clock.reached(self.due)
                && let Ok(Some(effect)) = branch.position.play(&branch.chosen)
            {
                branch.view.moved(&branch.chosen, effect, &branch.position, clock.now);
                branch.is_made = true;
            }
            let hint = Some(&branch.chosen);
            let scene = Scene {
                position: &branch.position,
                moves: &[],
                hint,
                clock,
                pointer: None,
                keyboard: false,
            };
            let painter = ui.painter().with_clip_rect(board.expand(4.0));
            branch.view.backdrop(&painter, &branch.position);
            branch.view.paint(&painter, &scene);
        }
    }
}
