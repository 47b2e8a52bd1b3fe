//! Asking an engine for its best lines, through Yixin-Board's extension of the protocol.

use std::time::Instant;

use glassbox_core::gomoku::opening::RuledGame;
use glassbox_core::gomoku::{Move, Point, Thought};
use glassbox_core::{Cell, Game};

use super::{
    Engine, EngineError, SETTLING, after, coordinates, empty_point, own_and_others,
    position_command, starts_with,
};

/// A line that an engine expects. It has at least one move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpinionLine {
    pub moves: Vec<Move>,
    /// The mover's chance of winning, if the engine gives one.
    pub chance: Option<f32>,
}

/// What an engine thinks of a position, with its best line first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion {
    pub depth: Option<u32>,
    pub lines: Vec<OpinionLine>,
}

impl From<Thought> for Opinion {
    fn from(thought: Thought) -> Self {
        let lines = thought
            .lines
            .into_iter()
            .map(|line| OpinionLine { moves: line.moves, chance: Some(line.chance) });
        Self { depth: Some(thought.depth), lines: lines.collect() }
    }
}

/// Gathers the blocks from `INFO PV n` to `INFO PV DONE`, each of which tells of one line.
#[derive(Default)]
struct Blocks {
    opinion: Opinion,
    open: Option<(usize, OpinionLine)>,
}

impl Blocks {
    /// Takes what follows `INFO`, and says whether the opinion has changed.
    fn take(&mut self, info: &str, game: &RuledGame, most: usize) -> bool {
        let (key, value) = info.trim().split_once(' ').unwrap_or_default();
        match (key, &mut self.open) {
            ("PV", _) if value == "DONE" => {
                let Some((place, line)) =
                    self.open.take().filter(|(_, line)| !line.moves.is_empty())
                else {
                    return false;
                };
                let lines = &mut self.opinion.lines;
                lines.retain(|known| known.moves[0] != line.moves[0]);
                lines.insert(place.min(lines.len()), line);
                lines.truncate(most);
                return true;
            }
            ("PV", open) => *open = value.parse().ok().map(|place| (place, OpinionLine::default())),
            ("DEPTH", Some((0, _))) => self.opinion.depth = value.parse().ok(),
            ("WINRATE", Some((_, line))) => {
                line.chance = value.parse().ok().filter(|it| (0.0..=1.0).contains(it))
            }
            ("BESTLINE", Some((_, line))) => {
                let mut position = game.position().clone();
                let point = |word| {
                    let (x, y) = coordinates(word)?;
                    Point::at_cell(
                        Cell::new(x.try_into().ok()?, y.try_into().ok()?),
                        game.board().size,
                    )
                };
                let moves = value.split_whitespace().map_while(point).map(Move::Place);
                line.moves = moves.take_while(|played| position.play(played).is_ok()).collect();
            }
            _ => {}
        }
        false
    }
}

impl Engine {
    /// Reports up to `lines` best lines as they improve, until its time is up or they are no longer
    /// `wanted`. An engine that knows only the plain protocol gives one move and no value.
    pub fn analyse(
        &mut self,
        game: &RuledGame,
        lines: usize,
        mut wanted: impl FnMut() -> bool,
        report: impl Fn(&Opinion),
    ) -> Result<(), EngineError> {
        let mut blocks = Blocks::default();
        let best = if self.is_extended()? {
            self.send_time("time_left", super::ENDLESS);
            self.process.send(&position_command(
                "YXBOARD",
                &own_and_others(game),
                game.board().size,
            ));
            self.process.send(&format!("YXNBEST {lines}"));
            let (mut deadline, mut complaint) =
                (Instant::now() + self.options.move_time + self.options.tolerance, None);
            loop {
                if !wanted() {
                    // It is said again, since an engine that has not begun yet forgets it.
                    self.process.send("YXSTOP");
                    deadline = deadline.min(Instant::now() + self.options.tolerance);
                }
                match self.hear_within(SETTLING) {
                    Ok(Some((line, _))) if let Some((x, y)) = coordinates(&line) => {
                        break empty_point(game, x, y)?;
                    }
                    Ok(Some((line, _)))
                        if after(&line, "INFO")
                            .is_some_and(|info| blocks.take(info, game, lines)) =>
                    {
                        report(&blocks.opinion)
                    }
                    Ok(_) => {}
                    Err(refusal @ EngineError::Refused(_)) => complaint = Some(refusal),
                    Err(error) => return Err(complaint.unwrap_or(error)),
                }
                if Instant::now() >= deadline || self.cancel.is_cancelled() {
                    return Err(complaint.unwrap_or(EngineError::Late));
                }
            }
        } else {
            self.choose(game, None).0?
        };
        if blocks.opinion.lines.is_empty() {
            report(&Opinion {
                depth: None,
                lines: vec![OpinionLine { moves: vec![Move::Place(best)], chance: None }],
            });
        }
        Ok(())
    }

    /// `YXSHOWFORBID` is the one command of the extension that is harmless and always has an answer.
    fn is_extended(&mut self) -> Result<bool, EngineError> {
        if let Some(known) = self.is_extended {
            return Ok(known);
        }
        self.process.send("YXSHOWFORBID");
        let deadline = Instant::now() + 10 * SETTLING;
        let is_extended = loop {
            match self.hear(deadline) {
                Ok((line, _)) if starts_with(&line, "FORBID") => break true,
                Ok(_) => {}
                Err(EngineError::Exited) => return Err(EngineError::Exited),
                Err(_) => break false,
            }
        };
        if is_extended {
            self.process.send("INFO show_detail 2");
        } else {
            // It cannot be interrupted, and the next position has to wait for it.
            self.options.move_time /= 3;
            self.send_time("timeout_turn", self.options.move_time);
        }
        Ok(*self.is_extended.insert(is_extended))
    }
}
