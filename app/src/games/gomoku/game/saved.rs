//! A game as it is stored. Names and shapes are those of the releases, so neither may change.

use glassbox_core::Fault;
use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::opening::{RuledGame, Step};
use glassbox_core::gomoku::play::{Clock, Ending, GameResult, Series};
use serde::{Deserialize, Serialize};

use super::setup::GameSetup;

/// The names of the results that the stones do not show.
const RESULTS: [(&str, GameResult); 5] = [
    ("black-resigned", GameResult::lost_by(Stone::Black, Ending::Resignation)),
    ("white-resigned", GameResult::lost_by(Stone::White, Ending::Resignation)),
    ("black-out-of-time", GameResult::lost_by(Stone::Black, Ending::Time)),
    ("white-out-of-time", GameResult::lost_by(Stone::White, Ending::Time)),
    ("draw-agreed", GameResult::drawn(Ending::Agreement)),
];

/// Players are indexed as in its setup.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::games::gomoku) struct SavedGame {
    /// Its id in the archive.
    pub(super) id: String,
    pub(super) setup: GameSetup,
    steps: String,
    dealt: usize,
    seconds_left: [f64; 2],
    ending: Option<String>,
    half_points: [u32; 2],
}

impl SavedGame {
    pub(super) fn of(id: &str, setup: &GameSetup, series: &Series) -> Self {
        let steps: Vec<String> = series.game.steps().iter().map(Step::to_string).collect();
        let ending = RESULTS.iter().find(|(_, result)| series.stopped == Some(*result));
        let mut setup = setup.clone();
        setup.second_opens = series.second_opens;
        Self {
            id: id.to_owned(),
            setup,
            steps: steps.join(" "),
            dealt: series.dealt,
            seconds_left: series.clock.as_ref().map(Clock::left).unwrap_or_default(),
            ending: ending.map(|&(name, _)| name.to_owned()),
            half_points: series.earlier,
        }
    }

    pub(super) fn series(&self) -> Result<Series, Fault> {
        let steps = self.steps.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>()?;
        let stopped = RESULTS.iter().find(|(name, _)| self.ending.as_deref() == Some(name));
        Ok(Series {
            game: RuledGame::replay(&self.setup.board.board(), self.setup.opening(), &steps)?,
            dealt: self.dealt,
            second_opens: self.setup.second_opens,
            clock: self.setup.clock().map(|clock| clock.with_left(self.seconds_left)),
            stopped: stopped.map(|&(_, result)| result),
            earlier: self.half_points,
        })
    }
}
