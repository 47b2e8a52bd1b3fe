//! The game in play, and the score of those before it.

use serde::{Deserialize, Serialize};

use super::{Clock, Ending, GameResult};
use crate::Fault;
use crate::fault::game_over;
use crate::gomoku::opening::{OpeningRule, Player, RuledGame, Step, balanced_opening};
use crate::gomoku::record::{GameRecord, NodeId};
use crate::gomoku::{Board, Move, Rule, Stone};

/// Games between the same two players, who take turns to open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The game in play.
    pub game: RuledGame,
    /// How many of its steps were given, and cannot be taken back.
    pub dealt: usize,
    /// Whether seat 1 holds Black at its start.
    pub second_opens: bool,
    /// Its clock, if it is timed.
    pub clock: Option<Clock>,
    /// Its result, if it ended off the board.
    pub stopped: Option<GameResult>,
    /// The score before it, in half points.
    pub earlier: [u32; 2],
}

impl Series {
    /// A first game with no clock, in which the `dealt` moves are already played. If there are none
    /// and `rule` deals its own, they come from `seed`.
    pub fn new(board: &Board, rule: OpeningRule, dealt: &[Move], seed: u64) -> Result<Self, Fault> {
        let mut dealt = dealt.to_vec();
        if dealt.is_empty() && rule == OpeningRule::Balanced {
            dealt = balanced_opening(board, seed)?;
        }
        let steps: Vec<Step> = dealt.into_iter().map(Step::Move).collect();
        Ok(Self {
            game: RuledGame::replay(board, rule, &steps)?,
            dealt: steps.len(),
            second_opens: false,
            clock: None,
            stopped: None,
            earlier: [0; 2],
        })
    }

    /// The next game, with the other player opening. A balanced opening is played from both sides
    /// before another is dealt.
    pub fn rematch(&self, seed: u64) -> Result<Self, Fault> {
        let (game, earlier) = (&self.game, self.half_points());
        let is_pair_complete = earlier[0].wrapping_add(earlier[1]).is_multiple_of(4);
        let deals_anew = game.rule() == OpeningRule::Balanced && is_pair_complete;
        let dealt = game.moves().get(..self.dealt).filter(|_| !deals_anew).unwrap_or_default();
        Ok(Self {
            second_opens: !self.second_opens,
            clock: self.clock.map(Clock::reset),
            earlier,
            ..Self::new(game.board(), game.rule(), dealt, seed)?
        })
    }

    fn seat_of(&self, player: Player) -> usize {
        usize::from((player == Player::Responder) != self.second_opens)
    }

    /// The seat that holds `stone`.
    pub fn holder(&self, stone: Stone) -> usize {
        self.seat_of(self.game.holder(stone))
    }

    /// The seat that must act.
    pub fn actor(&self) -> usize {
        self.seat_of(self.game.actor())
    }

    /// The colour that `seat` holds.
    pub fn colour_of(&self, seat: usize) -> Stone {
        if self.holder(Stone::Black) == seat { Stone::Black } else { Stone::White }
    }

    /// The result of the game in play, once it has one.
    pub fn result(&self) -> Option<GameResult> {
        self.stopped.or_else(|| GameResult::on_board(self.game.position()))
    }

    /// Whether the game in play has a result.
    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// Whether a player has taken a step.
    pub fn has_begun(&self) -> bool {
        self.game.steps().len() > self.dealt
    }

    /// The score, with the game in play.
    pub fn half_points(&self) -> [u32; 2] {
        [0, 1].map(|seat| {
            let gained = self.result().map_or(0, |result| match result.winner {
                Some(winner) => 2 * u32::from(self.holder(winner) == seat),
                None => 1,
            });
            self.earlier[seat].saturating_add(gained)
        })
    }

    /// The seconds left to the player who must act, if they are running out. The clock starts with
    /// the first step.
    pub fn running_time(&self) -> Option<f64> {
        let clock = self.clock.filter(|_| self.has_begun() && !self.is_over())?;
        Some(clock.left()[self.actor()])
    }

    /// Takes `seconds` from the player who must act, who loses if none are left.
    pub fn charge(&mut self, seconds: f64) {
        let actor = self.actor();
        if self.running_time().is_some()
            && self.clock.as_mut().is_some_and(|clock| clock.charge(actor, seconds))
        {
            self.stop(GameResult::lost_by(self.colour_of(actor), Ending::Time));
        }
    }

    /// Ends the game off the board, unless it is over.
    pub fn stop(&mut self, result: GameResult) {
        if !self.is_over() {
            self.stopped = Some(result);
        }
    }

    /// Takes a step. A player gains the increment when the turn passes.
    pub fn take(&mut self, step: Step) -> Result<(), Fault> {
        if self.stopped.is_some() {
            return Err(game_over(&step));
        }
        let actor = self.actor();
        self.game.take(step)?;
        if self.actor() != actor
            && let Some(clock) = &mut self.clock
        {
            clock.add_increment(actor);
        }
        Ok(())
    }

    /// The series before the last step of a seat that `may_undo`, if that can be taken back. Time
    /// that was spent stays spent, and the increments go with the turns that earned them.
    pub fn undone(&self, may_undo: [bool; 2]) -> Option<Self> {
        if self.stopped.is_some() || may_undo == [false; 2] {
            return None;
        }
        let (mut earlier, steps) = (self.clone(), self.game.steps());
        for kept in (self.dealt..steps.len()).rev() {
            let next = earlier.actor();
            earlier.game =
                RuledGame::replay(self.game.board(), self.game.rule(), &steps[..kept]).ok()?;
            let actor = earlier.actor();
            if let Some(clock) = earlier.clock.as_mut().filter(|_| actor != next) {
                clock.remove_increment(actor);
            }
            if may_undo[actor] {
                return Some(earlier);
            }
        }
        None
    }

    /// The game in play as a record. `names` are by seat.
    pub fn record(&self, names: &[String; 2], date: &str) -> GameRecord {
        let (mut record, moves) = (GameRecord::new(self.game.board().clone()), self.game.moves());
        let result = self.result().map(|result| result.outcome().to_string());
        record.tree.add_line(NodeId::ROOT, moves);
        if let Some(fifth) = moves.get(..5).and_then(|line| record.tree.find(line)) {
            let turned_down =
                self.game.offers().iter().filter(|&&offer| Move::Place(offer) != moves[4]);
            for (&offer, letter) in turned_down.zip('A'..) {
                record.tree.set_label(fifth, offer, &letter.to_string());
            }
        }
        record.set_header("PB", &names[self.holder(Stone::Black)]);
        record.set_header("PW", &names[self.holder(Stone::White)]);
        record.set_header("DT", date);
        record.set_header("RE", &result.unwrap_or_default());
        match (self.game.rule(), record.board.rule) {
            (OpeningRule::Swap2, Rule::Standard) => record.set_header("RU", "Standard Swap2"),
            (OpeningRule::Swap2, _) => record.set_header("RU", "Freestyle Swap2"),
            (rule @ (OpeningRule::Rif | OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10), _) => {
                record.set_header("RU", rule.name())
            }
            (OpeningRule::Free | OpeningRule::Balanced, _) => {}
        }
        if let Some(clock) = self.clock {
            record.set_header("TM", &clock.allowance().as_secs().to_string());
            record.set_header("OT", &format!("{} fischer", clock.increment()));
        }
        record
    }
}
