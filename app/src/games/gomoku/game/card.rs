//! The players, the clocks, what must be done next, and the buttons of a game.

use egui::{Align2, Key, Rect, Ui, vec2};
use glassbox_core::gomoku::opening::{Alternative, MOST_DECLARED, OpeningRule, Stage, Step};
use glassbox_core::gomoku::play::{Ending, GameResult};
use glassbox_core::gomoku::{Move, Stone};
use glassbox_core::{Game, Status};

use super::setup::{LadderGame, Participant};
use super::{Action, GameScreen, Question};
use crate::games::gomoku::screen::{self, ScreenLayout, Tone};
use crate::games::gomoku::{describe_foul, move_list, move_name, paint, side_name};
use crate::ui::services::Services;
use crate::ui::sprites::{Sprite, Sprites};
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

/// A clock with less than this many seconds is shown as a warning.
const LOW_TIME: f64 = 20.0;

impl GameScreen {
    pub(super) fn card(
        &mut self,
        ui: &mut Ui,
        layout: &ScreenLayout,
        services: &mut Services,
    ) -> Option<Action> {
        // A narrow card has room for the players or for the coach's verdict.
        if layout.is_wide || self.coach.moves_to_review().is_none() {
            for stone in [Stone::Black, Stone::White] {
                self.player_row(ui, stone, if layout.is_wide { 42.0 } else { 28.0 });
            }
        }
        if let Some(refusal) = &self.refusal {
            screen::statement(ui, Tone::Warning, refusal);
        }
        let has_warned = self.show_warning(ui, services);
        if self.refusal.is_none() && !has_warned || layout.is_wide {
            screen::statement(ui, Tone::Plain, &self.prompt());
        }
        self.show_decisive_move(ui);
        // A review is the club's, which a browser does not have.
        let exists =
            |(_, action): &(Button, Action)| *action != Action::Review || cfg!(feature = "window");
        let mut action =
            screen::button_row(ui, self.choices().into_iter().filter(exists).collect());
        if let Some(alternative) = self.alternative().filter(exists) {
            action = action.or(screen::button_row(ui, vec![alternative]));
        }
        if self.human_sides().is_empty() && !self.series.is_over() {
            let paces =
                [(2.0, tr!("gomoku-slow")), (0.7, tr!("gomoku-normal")), (0.1, tr!("gomoku-fast"))];
            widgets::segmented(ui, ui.available_width(), &mut self.pace, &paces);
        }
        self.show_coach_switch(ui, services);
        let room = layout.room_below(ui);
        if room > 50.0 {
            let game = &self.series.game;
            move_list::show(ui, room, game.board().to_move, game.moves(), None, |_| {
                Default::default()
            });
        }
        action
    }

    fn player_row(&self, ui: &mut Ui, stone: Stone, height: f32) {
        let palette = Palette::of(ui.ctx());
        let index = self.series.holder(stone);
        let row = ui.allocate_space(vec2(ui.available_width(), height)).1;
        let is_acting = !self.series.is_over() && self.series.actor() == index;
        if is_acting {
            let edge = egui::Stroke::new(1.5, palette.accent);
            ui.painter().rect(row, 10.0, palette.tint, edge, egui::StrokeKind::Inside);
        }
        let icon = Rect::from_center_size(row.left_center() + vec2(20.0, 0.0), vec2(20.0, 20.0));
        ui.painter().circle_filled(icon.center(), 10.5, palette.muted);
        let mut sprites = Sprites::new(ui.painter(), 22.0);
        paint::stone(&mut sprites, icon, stone, 1.0);
        sprites.paint(ui.painter());

        let mut right = row.right_center() - vec2(10.0, 0.0);
        if let Some(left) = self.seconds_left(index) {
            let ink = if left < LOW_TIME { palette.danger } else { palette.text };
            let seconds = left.ceil() as u64;
            let text = format!("{}:{:02}", seconds / 60, seconds % 60);
            let font = egui::FontId::monospace(height * 0.25 + 10.0);
            right.x =
                TextLine::new(&text, font, ink, 90.0).show(ui, right, Align2::RIGHT_CENTER).left()
                    - 12.0;
        }
        let half_points = self.series.half_points();
        if half_points != [0, 0] {
            let text = tr!("gomoku-points", points = f64::from(half_points[index]) / 2.0);
            let line = TextLine::new(&text, regular(13.5), palette.muted, 90.0);
            right.x = line.show(ui, right, Align2::RIGHT_CENTER).left() - 8.0;
        }
        let mut left = row.left_center() + vec2(38.0, 0.0);
        if let Participant::Computer(strength) = self.setup.players[index] {
            let face = Align2::LEFT_CENTER.anchor_size(left, egui::Vec2::splat(height - 6.0));
            Sprite::opponent(strength).paint(ui.painter(), face, egui::Color32::WHITE);
            left.x = face.right() + 6.0;
        }
        let name = tr!("gomoku-played-by", side = side_name(stone), player = self.name_of(stone));
        TextLine::new(&name, bold(14.5), palette.text, right.x - left.x).show(
            ui,
            left,
            Align2::LEFT_CENTER,
        );
    }

    fn prompt(&self) -> String {
        let name = self.setup.name(self.series.actor());
        if let Some(result) = self.series.result() {
            self.describe(result)
        } else if self.is_paused {
            tr!("gomoku-paused")
        } else if matches!(self.question, Some(Question::Draw)) {
            tr!("gomoku-draw-offered", name = self.setup.name(1 - self.series.actor()))
        } else if !self.acting().is_person() {
            tr!("gomoku-thinking", name = name)
        } else if let Some(step) = self.hint {
            tr!("gomoku-advice", step = step_name(step))
        } else if self.hinting.is_some() || self.draw_answer.is_some() {
            tr!("thinking")
        } else if self.human_sides().len() == 2 {
            tr!("gomoku-addressed", name = name, text = self.instruction())
        } else {
            format!("{}{}", self.news_of_colours(), self.instruction())
        }
    }

    /// Tells a person which colour the opponent has taken since their last step, if any.
    fn news_of_colours(&self) -> String {
        let own_steps = self.undo_length.map_or(0, |length| length + 1);
        let since = self.series.game.steps().get(own_steps..).unwrap_or_default();
        let name = self.setup.name(1 - self.series.actor());
        match since.iter().rfind(|step| matches!(step, Step::Take(_))) {
            Some(&Step::Take(stone)) => {
                tr!("gomoku-took", name = name, side = side_name(stone)) + " "
            }
            _ => String::new(),
        }
    }

    /// What the opening rule asks of the person who must act.
    fn instruction(&self) -> String {
        let game = &self.series.game;
        let number = game.moves().len() + 1;
        let side = side_name(game.position().to_move());
        let declared = game
            .steps()
            .iter()
            .find_map(|step| if let Step::Declare(count) = step { Some(*count) } else { None });
        match (game.stage(), declared) {
            (Stage::Place { square: Some(1) }, _) => tr!("gomoku-place-centre"),
            (Stage::Place { square: Some(lines) }, _) => {
                tr!("gomoku-place-within", number = number, side = side, lines = lines)
            }
            (Stage::Place { .. }, _) if game.rule() == OpeningRule::Swap2 => {
                tr!("gomoku-place-swap2", number = number, side = side)
            }
            (Stage::Place { .. }, _) if game.rule() == OpeningRule::Rif => {
                tr!("gomoku-place-fourth-rif")
            }
            (Stage::Place { .. }, _) => tr!("gomoku-place-fourth"),
            (Stage::Choose { .. }, Some(count)) => tr!("gomoku-choose-after-count", count = count),
            (Stage::Choose { .. }, None) => tr!("gomoku-choose", side = side),
            (Stage::Declare, _) => tr!("gomoku-declare"),
            (Stage::Offer { count }, _) => {
                tr!("gomoku-offer", number = game.offers().len() + 1, count = count)
            }
            (Stage::Keep, _) => tr!("gomoku-keep"),
            (Stage::Play, _) if game.moves().last() == Some(&Move::Pass) => {
                tr!("gomoku-after-pass", side = side)
            }
            (Stage::Play, _) => tr!("gomoku-to-move", side = side),
        }
    }

    fn describe(&self, result: GameResult) -> String {
        let headline = match result.winner {
            Some(Stone::Black) => tr!("result-black"),
            Some(Stone::White) => tr!("result-white"),
            None => tr!("result-draw"),
        };
        let reason = match (result.ending, &self.foul) {
            (Ending::Resignation, _) => tr!("gomoku-by-resignation"),
            (Ending::Time, _) => tr!("gomoku-on-time"),
            (Ending::Agreement, _) => tr!("gomoku-by-agreement"),
            (_, Some(foul)) => describe_foul(foul),
            (_, None) => tr!("move-count", moves = self.series.game.moves().len()),
        };
        format!("{headline} · {reason}")
    }

    fn choices(&self) -> Vec<(Button, Action)> {
        let step = |step| (Button::new(step_name(step)), Action::Step(step));
        if self.series.is_over() && self.setup.ladder != LadderGame::No {
            return vec![
                (Button::new(tr!("review")), Action::Review),
                (Button::primary(tr!("gomoku-next-game")), Action::Rematch),
            ];
        }
        if self.series.is_over() {
            return vec![
                (Button::new(tr!("gomoku-rematch")), Action::Rematch),
                (Button::primary(tr!("review")), Action::Review),
            ];
        }
        if self.is_paused {
            return vec![
                (Button::new(tr!("review")), Action::Review),
                (Button::primary(tr!("gomoku-continue")), Action::Pause(false)),
            ];
        }
        if self.human_sides().is_empty() {
            return vec![(Button::new(tr!("gomoku-pause")), Action::Pause(true))];
        }
        if matches!(self.question, Some(Question::Draw)) {
            return vec![
                (Button::new(tr!("gomoku-play-on")), Action::AnswerDraw(false)),
                (Button::primary(tr!("gomoku-accept-draw")), Action::AnswerDraw(true)),
            ];
        }
        match self.series.game.stage() {
            Stage::Choose { .. } if self.is_persons_turn() => {
                vec![step(Step::Take(Stone::Black)), step(Step::Take(Stone::White))]
            }
            Stage::Declare if self.is_persons_turn() => {
                (1..=MOST_DECLARED).map(Step::Declare).map(step).collect()
            }
            Stage::Play => vec![
                (
                    Button::new(tr!("gomoku-pass")).shortcut(widgets::key(Key::P)),
                    Action::Step(Step::Move(Move::Pass)),
                ),
                (Button::new(tr!("gomoku-offer-draw")), Action::OfferDraw),
                (Button::new(tr!("gomoku-resign")), Action::AskToResign),
            ],
            _ => Vec::new(),
        }
    }

    /// The button under the others: another way through the opening, or in a game with no clock
    /// the way to the analysis board.
    fn alternative(&self) -> Option<(Button, Action)> {
        let game = &self.series.game;
        let has_stones = !game.moves().is_empty() || paint::placed(game.board()).next().is_some();
        let step = match game.stage() {
            Stage::Play if has_stones && self.is_running() && self.setup.minutes == 0 => {
                return Some((Button::new(tr!("review")), Action::Review));
            }
            Stage::Choose { or: Some(Alternative::AddTwo) } => Step::AddTwo,
            Stage::Choose { or: Some(Alternative::OfferTen) } => Step::OfferTen,
            _ => return None,
        };
        self.is_persons_turn().then(|| (Button::new(step_name(step)), Action::Step(step)))
    }

    pub(super) fn footer(&self, ui: &mut Ui, footer: Rect) -> Option<Action> {
        let buttons = [
            (tr!("gomoku-new-game"), Key::N, true, Action::NewGame),
            (tr!("undo"), Key::U, self.undo_length.is_some(), Action::Undo),
            (tr!("hint"), Key::H, self.is_persons_turn(), Action::Hint),
        ];
        let pressed = |shortcut| widgets::pressed(ui.ctx(), shortcut);
        let mut action = pressed(widgets::command(Key::Z)).then_some(Action::Undo);
        if self.series.game.position().status() == Status::Playing && pressed(widgets::key(Key::P))
        {
            let is_watched = self.human_sides().is_empty();
            action = Some(if is_watched {
                Action::Pause(!self.is_paused)
            } else {
                Action::Step(Step::Move(Move::Pass))
            });
        }
        screen::footer(ui, footer, 4, |ui, width| {
            let back = Button::new(tr!("gomoku-back"));
            action = action.or(ui.add(back.width(width)).clicked().then_some(Action::Leave));
            for (text, key, is_enabled, chosen) in buttons {
                let button = Button::new(text).shortcut(widgets::key(key)).width(width);
                let is_pressed = is_enabled && widgets::pressed(ui.ctx(), widgets::key(key));
                if ui.add_enabled(is_enabled, button).clicked() || is_pressed {
                    action = Some(chosen);
                }
            }
        });
        action
    }
}

fn step_name(step: Step) -> String {
    match step {
        Step::Move(played) => move_name(played),
        Step::Take(Stone::Black) => tr!("gomoku-take-black"),
        Step::Take(Stone::White) => tr!("gomoku-take-white"),
        Step::AddTwo => tr!("gomoku-add-two"),
        Step::OfferTen => tr!("gomoku-offer-ten"),
        Step::Declare(count) => count.to_string(),
    }
}
