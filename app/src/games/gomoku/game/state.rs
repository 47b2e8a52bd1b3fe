//! A game in progress: its steps, its clocks, how it ended and the score of the series.

use glassbox_core::gomoku::opening::{OpeningRule, Player, RuledGame, Step, balanced_opening};
use glassbox_core::gomoku::record::{GameRecord, NodeId};
use glassbox_core::gomoku::{Move, Rule, Stone};
use glassbox_core::{Fault, Game, Status};
use serde::{Deserialize, Serialize};

use super::setup::{GameSetup, Participant};
use crate::games::gomoku::archive::fresh_id;
use crate::platform::random::fresh_seed;

/// How a game ended, if not on the board.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ending {
    BlackResigned,
    WhiteResigned,
    BlackOutOfTime,
    WhiteOutOfTime,
    DrawAgreed,
}

/// All that is stored of a game. Players are indexed as in its setup.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::games::gomoku) struct SavedGame {
    /// Its id in the archive.
    pub(super) id: String,
    pub(super) setup: GameSetup,
    steps: String,
    /// How many of the steps were given, and cannot be undone.
    dealt: usize,
    pub(super) seconds_left: [f64; 2],
    pub(super) ending: Option<Ending>,
    /// From the earlier games of the series.
    half_points: [u32; 2],
}

pub(super) struct GameState {
    pub(super) saved: SavedGame,
    pub(super) game: RuledGame,
}

impl GameState {
    /// A new game in which the `dealt` moves are already played.
    pub(super) fn new(setup: GameSetup, dealt: &[Move]) -> Result<Self, Fault> {
        let board = setup.board.board();
        let mut dealt = dealt.to_vec();
        if dealt.is_empty() && setup.opening() == OpeningRule::Balanced {
            dealt = balanced_opening(&board, fresh_seed())?;
        }
        let steps: Vec<Step> = dealt.into_iter().map(Step::Move).collect();
        let game = RuledGame::replay(&board, setup.opening(), &steps)?;
        let saved = SavedGame {
            id: fresh_id(),
            steps: String::new(),
            dealt: steps.len(),
            seconds_left: [60.0 * f64::from(setup.minutes); 2],
            ending: None,
            half_points: [0; 2],
            setup,
        };
        Ok(Self { saved, game })
    }

    pub(super) fn resume(saved: SavedGame) -> Result<Self, Fault> {
        let steps =
            saved.steps.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>()?;
        let game = RuledGame::replay(&saved.setup.board.board(), saved.setup.opening(), &steps)?;
        Ok(Self { saved, game })
    }

    pub(super) fn to_saved(&self) -> SavedGame {
        let steps: Vec<String> = self.game.steps().iter().map(Step::to_string).collect();
        SavedGame { steps: steps.join(" "), ..self.saved.clone() }
    }

    /// The next game of the series, with the other player opening. A balanced opening is played
    /// from both sides before another is dealt.
    pub(super) fn rematch(&self) -> Result<Self, Fault> {
        let mut setup = self.saved.setup.clone();
        setup.second_opens ^= true;
        let half_points = self.half_points();
        let is_pair_complete = half_points[0].wrapping_add(half_points[1]).is_multiple_of(4);
        let deals_anew = setup.opening() == OpeningRule::Balanced && is_pair_complete;
        let dealt = self.game.moves().get(..self.saved.dealt).filter(|_| !deals_anew);
        let mut next = Self::new(setup, dealt.unwrap_or_default())?;
        next.saved.half_points = half_points;
        Ok(next)
    }

    fn index_of(&self, player: Player) -> usize {
        usize::from((player == Player::Responder) != self.saved.setup.second_opens)
    }

    /// The index of the player who holds `stone`.
    pub(super) fn holder(&self, stone: Stone) -> usize {
        self.index_of(self.game.holder(stone))
    }

    /// The index of the player who must act.
    pub(super) fn actor(&self) -> usize {
        self.index_of(self.game.actor())
    }

    pub(super) fn acting(&self) -> &Participant {
        &self.saved.setup.players[self.actor()]
    }

    pub(super) fn colour_of(&self, index: usize) -> Stone {
        if self.holder(Stone::Black) == index { Stone::Black } else { Stone::White }
    }

    pub(super) fn name_of(&self, stone: Stone) -> String {
        self.saved.setup.name(self.holder(stone))
    }

    /// The colours that people hold.
    pub(super) fn human_sides(&self) -> Vec<Stone> {
        let is_human = |&stone: &Stone| self.saved.setup.players[self.holder(stone)].is_person();
        [Stone::Black, Stone::White].into_iter().filter(is_human).collect()
    }

    pub(super) fn status(&self) -> Status {
        match self.saved.ending {
            Some(Ending::BlackResigned | Ending::BlackOutOfTime) => Status::White,
            Some(Ending::WhiteResigned | Ending::WhiteOutOfTime) => Status::Black,
            Some(Ending::DrawAgreed) => Status::Draw,
            None => self.game.position().status(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub(super) fn has_begun(&self) -> bool {
        self.game.steps().len() > self.saved.dealt
    }

    /// The score of the series, this game included.
    pub(super) fn half_points(&self) -> [u32; 2] {
        [0, 1].map(|index| {
            let gained = match (self.status(), self.colour_of(index)) {
                (Status::Black, Stone::Black) | (Status::White, Stone::White) => 2,
                (Status::Draw, _) => 1,
                _ => 0,
            };
            self.saved.half_points[index].saturating_add(gained)
        })
    }

    /// The clock starts with the first step.
    pub(super) fn is_clock_running(&self) -> bool {
        self.saved.setup.minutes > 0 && self.has_begun() && !self.is_over()
    }

    /// Takes `seconds` off the clock of the player who must act.
    pub(super) fn charge(&mut self, seconds: f64) {
        let actor = self.actor();
        let left = (self.saved.seconds_left[actor] - seconds).max(0.0);
        self.saved.seconds_left[actor] = left;
        if left == 0.0 {
            let is_black = self.colour_of(actor) == Stone::Black;
            self.saved.ending =
                Some(if is_black { Ending::BlackOutOfTime } else { Ending::WhiteOutOfTime });
        }
    }

    pub(super) fn take(&mut self, step: Step) -> Result<(), Fault> {
        let actor = self.actor();
        self.game.take(step)?;
        if self.actor() != actor {
            self.saved.seconds_left[actor] += f64::from(self.saved.setup.increment);
        }
        Ok(())
    }

    /// The game before the last step that a person took, if that may be taken back.
    pub(super) fn before_undo(&self) -> Option<RuledGame> {
        if self.saved.ending.is_some() || self.human_sides().is_empty() {
            return None;
        }
        let steps = self.game.steps();
        (self.saved.dealt..steps.len()).rev().find_map(|kept| {
            let game =
                RuledGame::replay(self.game.board(), self.game.rule(), &steps[..kept]).ok()?;
            self.saved.setup.players[self.index_of(game.actor())].is_person().then_some(game)
        })
    }

    /// Adds this game to `record` as its main line, and keeps whatever notes are there.
    pub(super) fn write_to(&self, record: &mut GameRecord, date: &str) {
        let moves = self.game.moves();
        let end = record.tree.add_line(NodeId::ROOT, moves);
        record.tree.promote(end);
        if let Some(fifth) = moves.get(..5).and_then(|line| record.tree.find(line)) {
            let turned_down =
                self.game.offers().iter().filter(|&&offer| Move::Place(offer) != moves[4]);
            for (&offer, letter) in turned_down.zip('A'..) {
                record.tree.set_label(fifth, offer, &letter.to_string());
            }
        }
        record.set_header("PB", &self.name_of(Stone::Black));
        record.set_header("PW", &self.name_of(Stone::White));
        record.set_header("DT", date);
        record.set_header("RE", self.result());
        match (self.game.rule(), record.board.rule) {
            (OpeningRule::Swap2, Rule::Standard) => record.set_header("RU", "Standard Swap2"),
            (OpeningRule::Swap2, _) => record.set_header("RU", "Freestyle Swap2"),
            (rule @ (OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10), _) => {
                record.set_header("RU", rule.name())
            }
            (OpeningRule::Free | OpeningRule::Balanced, _) => {}
        }
        let GameSetup { minutes, increment, .. } = self.saved.setup;
        if minutes > 0 {
            record.set_header("TM", &minutes.saturating_mul(60).to_string());
            record.set_header("OT", &format!("{increment} fischer"));
        }
    }

    /// As SGF writes it.
    fn result(&self) -> &'static str {
        match (self.saved.ending, self.status()) {
            (Some(Ending::BlackResigned), _) => "W+R",
            (Some(Ending::WhiteResigned), _) => "B+R",
            (Some(Ending::BlackOutOfTime), _) => "W+T",
            (Some(Ending::WhiteOutOfTime), _) => "B+T",
            (_, Status::Black) => "B+",
            (_, Status::White) => "W+",
            (_, Status::Draw) => "0",
            _ => "",
        }
    }
}
