//! The card that tells a win, a loss or a draw.

use egui::{Align2, Id, Key, Pos2, Rect, RichText, Ui, vec2};
use glassbox_core::Status;

use super::interface::{Command, SessionState, describe_par};
use super::panel::PanelRequest;
use crate::platform::audio::Sound;
use crate::ui::board_view::{Clock, Sparks};
use crate::ui::services::Services;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, Button};

/// Seconds in which the last move finishes before the card comes up.
const PAUSE: f64 = 0.55;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Command(Command),
    PanelRequest(PanelRequest),
}

pub(super) struct ResultCard {
    status: Status,
    due: f64,
    announced: bool,
    dismissed: bool,
    confetti: Sparks,
}

impl ResultCard {
    /// A game that was over before it was opened gets no fanfare, and a record no card.
    pub(super) fn new(status: Status) -> Self {
        Self {
            status,
            due: f64::MIN,
            announced: true,
            dismissed: !matches!(status, Status::Won | Status::Lost),
            confetti: Sparks::default(),
        }
    }

    pub(super) fn is_dismissed(&self) -> bool {
        self.dismissed
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        board: Rect,
        foot: Pos2,
        state: &SessionState,
        next: Option<String>,
        services: &Services,
    ) -> Option<Choice> {
        let clock = services.clock();
        if state.status != self.status {
            *self = Self {
                due: clock.now + PAUSE,
                announced: false,
                dismissed: false,
                ..Self::new(state.status)
            };
        }
        if self.status == Status::Playing || !clock.reached(self.due) {
            return None;
        }
        if !std::mem::replace(&mut self.announced, true) {
            services.play(if state.is_victory { Sound::Win } else { Sound::Lose });
            if state.is_victory {
                self.confetti.confetti(board, clock.now);
            }
        }
        self.confetti.paint(ui.painter(), &clock);
        self.dismissed |= widgets::pressed(ui.ctx(), widgets::key(Key::Escape));
        if self.dismissed {
            return None;
        }
        let rise = vec2(0.0, 16.0 * (1.0 - clock.eased(self.due, 0.2)));
        let area = egui::Area::new(Id::unique("result"))
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(foot + rise);
        let card = widgets::card(ui.ctx()).shadow(ui.visuals().window_shadow);
        let width = (board.width() - 34.0).clamp(120.0, 380.0);
        area.show(ui.ctx(), |ui| {
            card.show(ui, |ui| self.contents(ui, width, state, next, &clock)).inner
        })
        .inner
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        width: f32,
        state: &SessionState,
        next: Option<String>,
        clock: &Clock,
    ) -> Option<Choice> {
        ui.set_width(width);
        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(32.0, 32.0), ui.max_rect());
        ui.vertical_centered(|ui| {
            if let Some(stars) = state.stars {
                let row = ui.allocate_response(vec2(140.0, 42.0), egui::Sense::hover());
                row.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("stars", stars = stars))
                });
                widgets::stars(
                    ui.painter(),
                    row.rect.center(),
                    40.0,
                    f32::from(stars) * clock.progress(self.due, 0.22 * f32::from(stars)),
                );
            }
            widgets::announce(&ui.label(RichText::new(headline(state.status)).font(bold(21.0))));
            ui.weak(detail(state));
            state.shortfall.iter().for_each(|text| drop(ui.weak(RichText::new(text).small())));
        });
        ui.add_space(4.0);
        let action = state.advice.as_ref().and_then(|advice| advice.action);
        let command = |command: Command| (command.label(), Choice::Command(command));
        let again = (tr!("play-again"), Choice::PanelRequest(PanelRequest::Again));
        let choices: Vec<(String, Choice)> = match (state.status, next) {
            (Status::Lost, _) => {
                action.into_iter().chain([Command::Undo, Command::Restart]).map(command).collect()
            }
            (Status::Won, Some(next)) => {
                vec![again, (next, Choice::PanelRequest(PanelRequest::Next))]
            }
            (_, Some(next)) => {
                vec![command(Command::Undo), (next, Choice::PanelRequest(PanelRequest::Next))]
            }
            (_, None) => vec![command(Command::Undo), again],
        };
        let (count, mut chosen) = (choices.len(), None);
        ui.horizontal(|ui| {
            for (index, (label, choice)) in choices.into_iter().enumerate() {
                let button = if index + 1 == count {
                    Button::primary(&label).default_focus()
                } else {
                    Button::new(&label)
                };
                let button = button.width((width - 8.0 * (count - 1) as f32) / count as f32);
                chosen = chosen.or(ui
                    .push_id(label, |ui| ui.add(button))
                    .inner
                    .clicked()
                    .then_some(choice));
            }
        });
        self.dismissed |= ui.place(corner, Button::symbol("×", tr!("see-the-board"))).clicked();
        chosen
    }
}

fn headline(status: Status) -> String {
    match status {
        Status::Won => tr!("result-won"),
        Status::Black => tr!("result-black"),
        Status::White => tr!("result-white"),
        Status::Draw => tr!("result-draw"),
        _ => tr!("result-lost"),
    }
}

fn detail(state: &SessionState) -> String {
    let moves = tr!("move-count", moves = state.moves);
    match (state.status, state.par) {
        (Status::Lost, _) => state.summary.clone(),
        (_, Some(par)) => format!("{moves}  ·  {}", describe_par(par)),
        (_, None) => moves,
    }
}
