//! Going between a Garden as it starts and as it is solved.

use std::time::Duration;

use egui::Ui;
use glassbox_core::garden::{Board, Garden, Turn};
use glassbox_core::{Aim, Analysis, Budget, Game, Verdict};

use super::GardenEditor;
use crate::game_ui::editor::{self, EditTask};
use crate::platform::jobs;
use crate::platform::notices::Notices;
use crate::platform::random::fresh_seed;
use crate::platform::tasks::Task;
use crate::ui::widgets;

const SEARCH_TIME: Duration = Duration::from_secs(6);

impl GardenEditor {
    /// The board as the designer sees and draws it.
    pub(super) fn shown(&self, board: &Board) -> Board {
        let mut shown = board.clone();
        for (cell, &quarters) in
            self.quarters.iter().filter(|(cell, _)| !board.fixed.contains(cell))
        {
            if let Some(tile) = shown.tiles.get_mut(cell.y).and_then(|row| row.get_mut(cell.x)) {
                *tile = tile.turned(quarters);
            }
        }
        shown
    }

    /// The level stays scrambled, so drawing on the solved board keeps its verdict in view.
    pub(super) fn solved_switch(&mut self, ui: &mut Ui, board: &Board) {
        if widgets::toggle(ui, &mut self.shows_solved, &tr!("show-solved")).changed() {
            let solve = Task::new(board.clone(), |board, cancel| {
                let budget = Budget::of_time(SEARCH_TIME).stopped_by(cancel);
                match Garden::start(&board).map(|garden| garden.solve(Aim::AnyWin, &budget).verdict)
                {
                    Ok(Verdict::Win { moves, .. }) => moves,
                    _ => Vec::new(),
                }
            });
            self.solving = self.shows_solved.then(|| solve.start(ui.ctx()));
            self.is_stale = !std::mem::take(&mut self.quarters).is_empty();
        }
        if let Some(line) = jobs::finished(&mut self.solving, &mut Notices::default()) {
            (self.shows_solved, self.is_stale) = (!line.is_empty(), true);
            for Turn { cell, clockwise } in line {
                let quarters = self.quarters.entry(cell).or_default();
                *quarters = (*quarters + if clockwise { 1 } else { 3 }) % 4;
            }
        }
    }

    pub(super) fn scrambling(&mut self, board: &Board) -> EditTask {
        // The scramble starts from what is in view, and its result is what the designer wants to see.
        let drawn = self.shown(board);
        self.show_start();
        let work = Task::new((drawn, self.par, fresh_seed()), |(drawn, par, seed), cancel| {
            let found = match par {
                0 => drawn.scrambled(seed).map(|board| (drawn.way_back(&board), board)),
                _ => drawn
                    .scrambled_to(par, seed, &Budget::of_time(SEARCH_TIME).stopped_by(cancel))
                    .map(|(board, line)| (Some(line), board)),
            };
            Ok(found.map(|(line, board)| editor::solved::<Garden>(board, line.as_deref())))
        });
        let if_none = if self.par == 0 { tr!("scramble-none") } else { tr!("scramble-missed") };
        EditTask { work, if_none, difficulty: None }
    }

    pub(super) fn show_start(&mut self) {
        (self.shows_solved, self.solving) = (false, None);
        self.is_stale = !std::mem::take(&mut self.quarters).is_empty();
    }
}
