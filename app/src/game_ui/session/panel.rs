//! A session with its controls: the advice line, the buttons and the result.

use egui::{Align2, Rect, Ui, vec2};
use glassbox_core::session::{Command, HintButton, Stopwatch};
use glassbox_core::sharing::Score;
use glassbox_core::{Assists, Fault, Level, Status};

use super::advice_line::{self, Choice};
use super::interface::{
    DailyChallenge, Offer, Session, SessionState, command_label, describe_par, shortcut_of,
};
use super::result_card::ResultCard;
use crate::game_ui::{GameEntry, HintStep, SavedField};
use crate::ui::services::Services;
use crate::ui::theme::{GOLD, HINT_EDGE, Palette, bold, regular};
use crate::ui::widgets::{self, Button, TextLine};

const BUTTON_HEIGHT: f32 = 38.0;
/// Below this width the tally goes on a line of its own.
const ROOMY: f32 = 860.0;

/// What the screen around a panel adds to it.
pub(crate) struct PanelOptions<'a> {
    /// The first button of the row.
    pub(crate) leave: Button,
    /// The main button after a win.
    pub(crate) next: Option<String>,
    /// Whether a win can be sent to a friend.
    pub(crate) can_challenge: bool,
    /// Rows for the More menu.
    pub(crate) menu: &'a mut dyn FnMut(&mut Ui),
}

/// What the player asks of that screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PanelRequest {
    Leave,
    Next,
    /// Play a finished level again, with a clean record.
    Again,
    Challenge,
}

pub(crate) struct SessionPanel {
    pub(crate) session: Box<dyn Session>,
    game: &'static GameEntry,
    /// Chooses the scenery.
    pub(crate) chapter: usize,
    pub(crate) daily_challenge: Option<DailyChallenge>,
    result: ResultCard,
    /// The result card's, while it shows.
    result_height: Option<f32>,
    /// The score to beat, in a challenge.
    rival: Option<Score>,
    stopwatch: Stopwatch,
    /// The last frame in which the stopwatch ran.
    timed_frame: u64,
}

impl SessionPanel {
    pub(crate) fn open(
        game: &'static GameEntry,
        mut level: Level,
        services: &Services,
    ) -> Result<Self, Fault> {
        let stopwatch = Stopwatch::read(&level).unwrap_or_default();
        Stopwatch::remove(&mut level);
        let rival = Score::to_beat(&level);
        let daily_challenge = DailyChallenge::read(&level);
        let session = (game.start_session)(level)?;
        let result = ResultCard::new(session.state(services).status);
        Ok(Self {
            session,
            game,
            chapter: 0,
            daily_challenge,
            result,
            result_height: None,
            rival,
            stopwatch,
            timed_frame: 0,
        })
    }

    /// The time that has been spent on the game.
    pub(crate) fn seconds(&self) -> u32 {
        self.stopwatch.seconds()
    }

    /// How the game was won, unless it was only watched. It has no name yet.
    pub(crate) fn score(&self, state: &SessionState) -> Option<Score> {
        let Assists { hint, clue, watched, .. } = state.assists;
        let (moves, seconds, stars) =
            (state.moves, self.seconds(), state.stars.filter(|_| !watched)?);
        Some(Score { name: String::new(), moves, seconds, stars, helped: hint || clue })
    }

    /// The session's saved game, with its time.
    pub(crate) fn saved(&self) -> Level {
        let mut level = self.session.saved();
        self.stopwatch.write(&mut level);
        level
    }

    /// Grows whenever the saved game would change.
    pub(crate) fn revision(&self) -> u64 {
        self.session.revision()
    }

    /// It runs from one frame to the next, while the game is in view and the window has the focus.
    fn run_stopwatch(&mut self, context: &egui::Context) {
        let frame = context.cumulative_frame_nr();
        if std::mem::replace(&mut self.timed_frame, frame) + 1 < frame {
            self.stopwatch.pause();
        }
        self.stopwatch.run(context.time());
        if context.input(|input| input.viewport().focused == Some(false)) {
            self.stopwatch.pause();
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        options: PanelOptions<'_>,
        services: &mut Services,
    ) -> (SessionState, Option<PanelRequest>) {
        let roomy = area.width() >= ROOMY;
        let has_own_screen = self.session.own_heading().is_some();
        // In a narrow window the tally lies under the scenery.
        let foot = if roomy || has_own_screen { BUTTON_HEIGHT } else { BUTTON_HEIGHT + 22.0 };
        let scenery = area
            .with_max_y(area.bottom() - foot - 5.0)
            .expand2(vec2(8.0, 0.0))
            .with_min_y(area.top() - 3.0);
        self.game.place.paint(ui.painter(), scenery, self.chapter);
        if has_own_screen {
            self.session.show(ui, area.with_min_y(area.top() + 5.0), services);
            let request = self.session.is_leaving().then_some(PanelRequest::Leave);
            return (self.session.state(services), request);
        }

        let (upper, buttons) = area.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT);
        // The board keeps its size for as long as it takes moves, and gives way to the result.
        let advice_height = if roomy { 66.0 } else { 106.0 };
        let wanted = self.result_height.map_or(advice_height, |height| height + 20.0);
        let height = ui.ctx().animate_value_with_time(
            ui.scope_id().with("strip"),
            wanted,
            ui.style().animation_time,
        );
        let (board, strip) = upper.split_top_bottom_at_y(upper.bottom() - height);
        self.session.show(
            ui,
            board.with_min_y(board.top() + if roomy { 8.0 } else { 4.0 }),
            services,
        );

        let state = self.session.state(services);
        // The card still knows the last frame's status, so the wait before the last move counts.
        if !self.result.is_over() {
            self.run_stopwatch(ui.ctx());
        }
        let is_timed = services.settings.show_clock && state.moves > 0;
        let time = (is_timed && self.seconds() > 0).then(|| clock_text(self.seconds()));
        let move_cost = self.session.move_cost();
        let offers = self.session.offers();
        let is_comparing = offers.iter().any(|(_, offer)| *offer == Offer::StopComparing);
        let mut choices: Vec<_> = offers
            .into_iter()
            .map(|(label, offer)| {
                (label, Choice::Offer(offer, if offer.shows_move() { move_cost } else { 0 }))
            })
            .collect();
        if let Some(action) = state.advice.as_ref().and_then(|advice| advice.action) {
            let label = if state.showing { tr!("stop") } else { command_label(action) };
            let cost = if action == Command::Rewind { 0 } else { move_cost };
            choices.push((label, Choice::Command(action, cost)));
        }
        let has_result = self.result.update(&state, services) && !is_comparing;
        let has_tally = !roomy && !has_result && choices.len() < 2;
        let (above, tally) =
            strip.split_top_bottom_at_y(strip.bottom() - if has_tally { 26.0 } else { 6.0 });
        let mut choice = None;
        let mut result_height = None;
        if has_result {
            let score = self.score(&state);
            if options.can_challenge && score.is_some() && !self.session.is_strict() {
                let label = if self.rival.is_some() {
                    tr!("challenge-back")
                } else {
                    tr!("challenge-friend")
                };
                choices.push((label, Choice::Request(PanelRequest::Challenge)));
            }
            choices.extend(ways_on(&state, options.next, self.session.is_strict()));
            self.result.scores = score.zip(self.rival.clone());
            let height = self.result.height(area.width(), choices.len());
            let card =
                strip.with_min_y(strip.bottom() - 13.0 - height).with_max_y(strip.bottom() - 13.0);
            choice = self.result.show(ui, card, &state, time.clone(), &choices, services);
            result_height = Some(height);
        } else if let Some(advice) =
            state.advice.as_ref().filter(|_| state.status == Status::Playing || is_comparing)
        {
            choice = advice_line::show(ui, above.shrink2(vec2(0.0, 6.0)), advice, &choices);
        }
        if std::mem::replace(&mut self.result_height, result_height) != result_height {
            ui.ctx().request_repaint();
        }
        let mut command = None;
        let mut request = None;
        let width = Some((buttons.width() - 5.0 * 6.0) / 6.0)
            .filter(|_| !roomy)
            .map(|width| width.min(96.0));
        let used = widgets::within(ui, "controls", buttons, widgets::row(), |ui| {
            ui.spacing_mut().item_spacing.x = if roomy { 8.0 } else { 6.0 };
            request = ui.add(options.leave.width(width)).clicked().then_some(PanelRequest::Leave);
            let enabled = [
                (Command::Undo, state.can_undo),
                (Command::Redo, state.can_redo),
                (Command::Restart, state.moves > 0 && !self.session.is_strict()),
            ];
            for (which, enabled) in enabled {
                let button = Button::new(command_label(which)).shortcut(shortcut_of(which));
                if ui.add_enabled(enabled, button.width(width)).clicked() {
                    command = Some(which);
                }
            }
            egui::Popup::menu(&ui.add(Button::new(tr!("more")).width(width))).show(|ui| {
                ui.set_width(280.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                let row = Button::row(command_label(Command::ShowMe))
                    .shortcut(shortcut_of(Command::ShowMe));
                if ui.add_enabled(state.can_show, row).clicked() {
                    command = Some(Command::ShowMe);
                }
                (options.menu)(ui);
            });
            ui.min_rect().right()
        });
        let main = widgets::within(ui, "hint", buttons, widgets::row_from_right(), |ui| {
            hint_button(ui, self.session.hint_button(), width, state.can_show)
        });
        command = command.or(main.clicked().then_some(Command::Hint));
        if roomy {
            let between = used + 12.0..=main.rect.left() - 18.0;
            let rect = Rect::from_x_y_ranges(between, buttons.y_range());
            tally_line(ui, rect, Align2::RIGHT_CENTER, &state, time);
        } else if has_tally {
            tally_line(ui, tally.translate(vec2(0.0, 2.0)), Align2::CENTER_TOP, &state, time);
        }

        match choice {
            Some(Choice::Command(chosen, _)) => command = Some(chosen),
            Some(Choice::Request(chosen)) => request = Some(chosen),
            Some(Choice::Offer(offer, _)) => {
                self.session.accept(offer, services);
                ui.ctx().request_repaint();
            }
            None => {}
        }
        if let Some(command) = command {
            self.session.apply(command, services);
            ui.ctx().request_repaint();
        }
        (state, request)
    }
}

/// A time as a clock shows it, such as `3:07` or `1:02:45`.
pub(crate) fn clock_text(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn tally_line(ui: &Ui, rect: Rect, anchor: Align2, state: &SessionState, time: Option<String>) {
    let parts = [
        Some(state.summary.clone()),
        Some(tr!("move-count", moves = state.moves)),
        state.par.map(describe_par),
        time,
    ];
    let parts: Vec<_> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    let text = parts.join("  ·  ");
    TextLine::new(&text, regular(14.5), Palette::of(ui.ctx()).muted, rect.width()).show(
        ui,
        anchor.pos_in_rect(&rect),
        anchor,
    );
}

/// The buttons that lead on from a finished game. The last is the main one.
fn ways_on(state: &SessionState, next: Option<String>, is_strict: bool) -> Vec<(String, Choice)> {
    let command = |command: Command| (command_label(command), Choice::Command(command, 0));
    let again = (tr!("play-again"), Choice::Request(PanelRequest::Again));
    let next = next.map(|next| (next, Choice::Request(PanelRequest::Next)));
    match (state.status, next) {
        (Status::Lost, _) if is_strict => vec![(tr!("try-again"), again.1)],
        (Status::Lost, _) => vec![command(Command::Restart)],
        (Status::Won, Some(next)) if is_strict => vec![next],
        (Status::Won, Some(next)) => vec![again, next],
        (_, next) => vec![next.unwrap_or(again)],
    }
}

/// The button for a hint's next step, with a badge for the stars that it costs.
fn hint_button(
    ui: &mut Ui,
    next: HintButton,
    width: Option<f32>,
    is_enabled: bool,
) -> egui::Response {
    let label = match next.step {
        Some(HintStep::Look) => tr!("hint"),
        Some(HintStep::Why) => tr!("hint-step-why"),
        Some(HintStep::Move) => tr!("hint-step-move"),
        None => tr!("hint-step-play"),
    };
    let mut name = if next.step == Some(HintStep::Look) {
        tr!("hint")
    } else {
        tr!("hint-step", step = &label)
    };
    if next.cost > 0 && is_enabled {
        name = tr!("hint-cost", name = name, stars = next.cost);
    }
    let button = Button::primary(label).named(name).shortcut(shortcut_of(Command::Hint));
    let response = ui.add_enabled(is_enabled, button.width(width.unwrap_or(92.0)));
    if next.cost > 0 && is_enabled {
        let centre = response.rect.right_top() - vec2(15.0, 0.0);
        let cost = format!("−{}★", next.cost);
        ui.painter().rect_filled(Rect::from_center_size(centre, vec2(36.0, 17.0)), 8.5, GOLD);
        ui.painter().text(centre, Align2::CENTER_CENTER, cost, bold(11.5), HINT_EDGE);
    }
    response
}
