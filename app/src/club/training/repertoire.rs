//! A line of a repertoire on screen, and where games leave a repertoire.

use egui::{Key, Ui};
use glassbox_core::Game;
use glassbox_core::gomoku::study::{Departure, DrillState, RepertoireDrill, repertoire_sides};
use glassbox_core::gomoku::training::Schedule;
use glassbox_core::gomoku::{Board, Gomoku, Move, Stone};

use super::TrainingScreen;
use crate::club::analysis::name_of;
use crate::club::database::{Card, DeckChange, Origin, Study};
use crate::games::gomoku::screen::{self, ScreenLayout, Tone};
use crate::games::gomoku::stored_board::StoredBoard;
use crate::games::gomoku::{forbidden_now, move_name, overlay, paint, side_name};
use crate::platform::audio::Sound;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

pub(super) struct Line {
    study: Study,
    pub(super) drill: RepertoireDrill,
    misses: usize,
    placed_at: f64,
}

impl Line {
    pub(super) fn start(study: &Study, board: &Board, side: Stone) -> Option<Self> {
        let drill = RepertoireDrill::start(&study.record, board, side, fresh_seed()).ok()?;
        Some(Self { study: study.clone(), drill, misses: 0, placed_at: f64::MIN })
    }

    /// Whether the study has no move to ask for.
    pub(super) fn is_empty(&self) -> bool {
        self.drill.state == DrillState::Complete && self.placed_at == f64::MIN
    }
}

fn listed(moves: &[Move]) -> String {
    moves.iter().map(|&played| move_name(played)).collect::<Vec<_>>().join(", ")
}

/// For each of `sides`, where the game left the repertoire that it followed longest: the moves
/// before that, and a sentence.
pub(in crate::club) fn departures(
    studies: &[Study],
    board: &Board,
    moves: &[Move],
    sides: &[Stone],
) -> Vec<(usize, String)> {
    let of_side = |&side: &Stone| {
        let repertoires =
            studies.iter().filter(|study| repertoire_sides(&study.record).contains(&side));
        let departures = repertoires
            .filter_map(|study| Some((study, Departure::of(&study.record, board, moves)?)));
        let (study, Departure { index, side: mover, expected }) =
            departures.max_by_key(|it| it.1.index)?;
        let (name, number, played) =
            (name_of(&study.record, &study.name), index + 1, move_name(moves[index]));
        Some((
            index,
            match mover == side {
                _ if expected.is_empty() => tr!("repertoire-ended", name = name, number = number),
                true => tr!(
                    "repertoire-left",
                    side = side_name(side),
                    name = name,
                    number = number,
                    played = played,
                    moves = listed(&expected)
                ),
                false => tr!("repertoire-surprised", name = name, number = number, played = played),
            },
        ))
    };
    let mut found: Vec<_> = sides.iter().filter_map(of_side).collect();
    found.dedup();
    found
}

impl TrainingScreen {
    /// Plays a move, or with none shows the answer. Only the first answer to a position moves its schedule.
    fn answer(&mut self, played: Option<Move>, services: &Services) {
        let Some(line) = &mut self.line else { return };
        let (drill, study) = (&mut line.drill, &line.study.record);
        let (asked, is_first) = (drill.board_in(study), drill.state == DrillState::Asking);
        let before = drill.state.clone();
        drill.retry();
        match played {
            Some(played) if !drill.play(study, played) => return drill.state = before,
            Some(_) => {}
            None => drill.give_up(study),
        }
        let is_right = !matches!(drill.state, DrillState::Missed(_));
        line.misses += usize::from(is_first && !is_right);
        if is_right {
            line.placed_at = services.context.time();
        }
        services.play(match drill.state {
            DrillState::Asking => Sound::Stone,
            DrillState::Complete => Sound::Win,
            DrillState::Missed(_) => Sound::Refuse,
        });
        services.context.request_repaint();

        let Some((board, answer)) = asked.filter(|_| is_first) else { return };
        let (board, origin) = (StoredBoard::of(&board), Origin::Repertoire(line.study.id.clone()));
        let due = self.due().find(|card| card.board == board && card.study().is_some());
        let schedule = due.map(|card| card.schedule).or((!is_right).then(Schedule::default));
        if let Some(schedule) = schedule.map(|it| it.after(is_right, self.today)) {
            self.change(DeckChange::Card(Card {
                board,
                answer: answer.to_string(),
                origin,
                schedule,
            }));
        }
    }

    pub(super) fn show_line(
        &mut self,
        ui: &mut Ui,
        layout: &ScreenLayout,
        services: &Services,
    ) -> Option<()> {
        let position = &self.line.as_ref()?.drill.position;
        let frame = self.input.read(ui, layout.board, position, &forbidden_now(position));
        frame.taps.iter().for_each(|&point| self.answer(Some(Move::Place(point)), services));

        let Line { study, drill, misses, placed_at } = self.line.as_ref()?;
        let (painter, grid, position) = (ui.painter(), &frame.grid, &drill.position);
        overlay::live_position(
            painter,
            grid,
            position,
            &forbidden_now(position),
            (drill.moves.last(), *placed_at),
            &services.clock(),
        );
        if let DrillState::Missed(answers) = &drill.state {
            answers
                .iter()
                .filter_map(paint::point_of)
                .for_each(|point| overlay::hint(painter, grid, point, "!"));
        }
        if let Some(point) = frame.aimed.filter(|_| drill.state != DrillState::Complete) {
            overlay::aim(painter, grid, position, point);
        }
        frame.paint_cursor(painter);

        let (tone, text) = match &drill.state {
            DrillState::Asking => {
                (Tone::Plain, tr!("repertoire-ask", side = side_name(position.to_move())))
            }
            DrillState::Missed(answers) => {
                (Tone::Warning, tr!("repertoire-missed", moves = listed(answers)))
            }
            DrillState::Complete => (Tone::Plain, tr!("repertoire-complete", misses = *misses)),
        };
        let is_asking = drill.state == DrillState::Asking;
        let button = match drill.state {
            DrillState::Asking => Button::new(tr!("gomoku-show-answer")),
            DrillState::Missed(_) => {
                Button::new(tr!("repertoire-next")).shortcut(widgets::key(Key::N))
            }
            DrillState::Complete => {
                Button::primary(tr!("repertoire-next")).shortcut(widgets::key(Key::N))
            }
        };
        let is_clicked = layout.card(ui, |ui| {
            screen::statement(ui, tone, &text);
            let is_clicked = screen::button_row(ui, vec![(button, ())]).is_some();
            ui.weak(tr!("repertoire-from", name = name_of(&study.record, &study.name)));
            ui.weak(Gomoku::write_moves(&drill.moves));
            is_clicked
        });
        let is_pressed = |key| widgets::pressed(ui.ctx(), widgets::key(key));
        if is_pressed(Key::P) {
            self.answer(Some(Move::Pass), services);
        } else if is_asking && is_clicked {
            self.answer(None, services);
        } else if !is_asking && (is_clicked || is_pressed(Key::N)) {
            self.line = None;
            ui.ctx().request_repaint();
        }
        Some(())
    }
}
