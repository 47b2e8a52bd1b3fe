//! Going between a Garden as it starts and as it is solved.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::Ui;
use glassbox_core::garden::{Board, Garden, Tile, Turn};
use glassbox_core::{Aim, Analysis, Budget, Cell, Game, Verdict};

use super::GardenEditor;
use crate::game_ui::editor::{self, EditTask};
use crate::platform::jobs;
use crate::platform::notices::Notices;
use crate::platform::random::fresh_seed;
use crate::platform::tasks::Task;
use crate::ui::widgets;

const SEARCH_TIME: Duration = Duration::from_secs(6);

/// Undo goes back through this many boards before the solved view gives way.
const BOARDS_KEPT: usize = 200;

/// A board's tiles, and the quarters by which each must be turned to solve it.
pub(super) struct Solved {
    pub(super) tiles: Vec<Vec<Tile>>,
    pub(super) quarters: BTreeMap<Cell, u8>,
}

impl GardenEditor {
    /// How `board` is turned to be shown solved, if it is.
    pub(super) fn quarters(&self, board: &Board) -> Option<BTreeMap<Cell, u8>> {
        let drafted = self.drafted.borrow();
        drafted
            .iter()
            .chain(self.solved.iter().rev())
            .find(|it| it.tiles == board.tiles)
            .map(|it| it.quarters.clone())
    }

    /// The board as the designer sees and draws it.
    pub(super) fn shown(&self, board: &Board) -> Board {
        let mut shown = board.clone();
        for (cell, quarters) in self.quarters(board).into_iter().flatten() {
            shown.tiles[cell.y][cell.x] = board.tile(cell).turned(quarters);
        }
        shown
    }

    /// A board that was not drawn in the solved view, such as a variant, is shown as it starts.
    pub(super) fn follow_solved(&mut self, board: &Board, another: bool) {
        match self.quarters(board).filter(|_| !another) {
            Some(quarters) => self.solved.push(Solved { tiles: board.tiles.clone(), quarters }),
            None => self.show_start(),
        }
        self.solved.drain(..self.solved.len().saturating_sub(BOARDS_KEPT));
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
            match self.shows_solved {
                true => self.solving = Some(solve.start(ui.ctx())),
                false => self.show_start(),
            }
        }
        if let Some(line) = jobs::finished(&mut self.solving, &mut Notices::default()) {
            (self.shows_solved, self.is_stale) = (!line.is_empty(), true);
            let mut quarters = BTreeMap::new();
            for Turn { cell, clockwise } in line {
                let turned = quarters.entry(cell).or_default();
                *turned = (*turned + if clockwise { 1 } else { 3 }) % 4;
            }
            self.solved
                .extend(self.shows_solved.then(|| Solved { tiles: board.tiles.clone(), quarters }));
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

    fn show_start(&mut self) {
        (self.shows_solved, self.solving) = (false, None);
        self.is_stale = !std::mem::take(&mut self.solved).is_empty();
        self.drafted.take();
    }
}
