//! The coach of a person who plays a machine: warnings in the game, and its decisive move afterwards.

use egui::{Painter, Ui};
use glassbox_core::Game;
use glassbox_core::gomoku::Gomoku;
use glassbox_core::gomoku::opening::Stage;
use glassbox_core::gomoku::play::Series;
use glassbox_core::gomoku::play::coach::{self, DecisiveMove, Warning};

use super::GameScreen;
use crate::game_ui::annotation::STUCK;
use crate::games::gomoku::engines::new_engine;
use crate::games::gomoku::overlay::{self, Certainty};
use crate::games::gomoku::screen::{self, Tone};
use crate::games::gomoku::{move_name, paint};
use crate::platform::jobs::Job;
use crate::ui::board_view::Grid;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

/// The name of the coach's switch in the settings.
const SETTING: &str = "gomoku/coach";

/// A beginner cannot follow more of a winning line than this at once.
const MOVES_SHOWN: usize = 5;

/// What the coach knows of the position now.
#[derive(Default)]
pub(super) struct Coach {
    warning: Option<Warning>,
    has_looked_back: bool,
    looking_back: Option<Job<Option<DecisiveMove>>>,
    decisive: Option<DecisiveMove>,
    /// Whether the board shows the decisive move in place of the end.
    shows_decisive: bool,
}

impl Coach {
    pub(super) fn of(series: &Series) -> Self {
        let warning =
            coach::warning(series.game.position()).filter(|_| series.game.stage() == Stage::Play);
        Self { warning, ..Self::default() }
    }

    /// A review starts after the decisive move, if that is known.
    pub(super) fn moves_to_review(&self) -> Option<usize> {
        self.decisive.as_ref().map(|decisive| decisive.index + 1)
    }
}

impl GameScreen {
    fn is_coached(&self, services: &Services) -> bool {
        self.human_sides().len() == 1 && services.settings.game_option(SETTING).unwrap_or(true)
    }

    pub(super) fn update_coach(&mut self, services: &mut Services) {
        if let Some(winner) = self.series.result().and_then(|result| result.winner)
            && self.is_coached(services)
            && !std::mem::replace(&mut self.coach.has_looked_back, true)
        {
            let request = (self.series.game.clone(), winner);
            self.coach.looking_back =
                Some(services.start_task(request, |(game, winner), cancel| {
                    coach::decisive_move(
                        &mut new_engine(),
                        game.board(),
                        game.moves(),
                        winner,
                        cancel,
                    )
                }));
        }
        if let Some(decisive) = services.finished(&mut self.coach.looking_back) {
            self.coach.decisive = decisive;
        }
    }

    fn warning(&self, services: &Services) -> Option<&Warning> {
        self.coach.warning.as_ref().filter(|_| self.is_persons_turn() && self.is_coached(services))
    }

    /// Says whether there is a warning.
    pub(super) fn show_warning(&self, ui: &mut Ui, services: &Services) -> bool {
        let Some(Warning { row, is_too_late }) = self.warning(services) else { return false };
        let name = self.setup.name(1 - self.series.actor());
        let text = if *is_too_late {
            tr!("coach-too-late", name = name)
        } else if row.is_four() {
            tr!("coach-four", name = name)
        } else {
            tr!("coach-three", name = name)
        };
        screen::statement(ui, Tone::Warning, &text);
        true
    }

    pub(super) fn paint_warning(&self, painter: &Painter, grid: &Grid, services: &Services) {
        for &point in self.warning(services).iter().flat_map(|it| &it.row.stones) {
            painter.circle_stroke(
                paint::rect_of(grid, point).center(),
                grid.cell * 0.44,
                (grid.cell * 0.12, STUCK),
            );
        }
    }

    pub(super) fn show_decisive_move(&mut self, ui: &mut Ui) {
        let (Some(decisive), Some(winner)) =
            (&self.coach.decisive, self.series.result().and_then(|it| it.winner))
        else {
            return;
        };
        let (number, made) =
            (decisive.index + 1, move_name(self.series.game.moves()[decisive.index]));
        let mut text = match self.human_sides() == [winner] {
            true => {
                tr!("coach-won", number = number, made = made, name = self.name_of(winner.other()))
            }
            false => tr!("coach-lost", number = number, made = made, name = self.name_of(winner)),
        };
        if let Some(better) = decisive.better {
            text = tr!("coach-better", text = text, better = move_name(better));
        }
        screen::statement(ui, Tone::Warning, &text);
        if self.coach.shows_decisive {
            screen::statement(ui, Tone::Plain, &tr!("coach-legend"));
        }
        let label =
            if self.coach.shows_decisive { tr!("coach-show-end") } else { tr!("coach-show-move") };
        if screen::button_row(ui, vec![(Button::new(label), ())]).is_some() {
            self.coach.shows_decisive ^= true;
            ui.ctx().request_repaint();
        }
    }

    /// Paints the position after the decisive move, with its win, if that is in view. Says whether it is.
    pub(super) fn paint_decisive_move(&self, painter: &Painter, grid: &Grid) -> bool {
        let Some(decisive) = self.coach.decisive.as_ref().filter(|_| self.coach.shows_decisive)
        else {
            return false;
        };
        let moves = &self.series.game.moves()[..=decisive.index];
        let Ok(mut position) = Gomoku::start(self.series.game.board()) else { return false };
        moves.iter().for_each(|played| _ = position.play(played));
        paint::position(painter, grid, &position, &[], None);
        if let Some(point) = decisive.better.as_ref().and_then(paint::point_of) {
            overlay::hint(painter, grid, point, "");
        }
        let start = &decisive.win[..decisive.win.len().min(MOVES_SHOWN)];
        overlay::line(painter, grid, position.to_move(), start, Certainty::Proven);
        if let Some(point) = moves.last().and_then(paint::point_of) {
            crate::game_ui::annotation::cross(
                painter,
                paint::rect_of(grid, point).center(),
                grid.cell * 0.28,
            );
        }
        true
    }

    pub(super) fn show_coach_switch(&self, ui: &mut Ui, services: &mut Services) {
        let mut is_on = self.is_coached(services);
        if self.human_sides().len() == 1 && widgets::toggle(ui, &mut is_on, &tr!("coach")).changed()
        {
            services.settings.set_game_option(SETTING, &is_on);
        }
    }
}
