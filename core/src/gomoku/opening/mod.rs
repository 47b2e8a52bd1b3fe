//! A game under an opening rule, which takes away the first player's advantage.

mod computer;
mod names;
mod offers;
mod step;

pub use computer::{balanced_opening, opening_step};
pub use names::NamedOpening;
use serde::{Deserialize, Serialize};
pub use step::{Alternative, OpeningRule, Player, Stage, Step};

use super::{Board, Gomoku, Move, Point, Stone};
use crate::{Fault, Game, Status};

/// The most fifth moves that White may ask for under Soosyrv-8.
pub const MOST_DECLARED: u8 = 8;
const TARAGUCHI_OFFERS: u8 = 10;
const RIF_OFFERS: u8 = 2;

/// A game between two players whose colours an opening rule settles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Replayable", try_from = "Replayable")]
pub struct RuledGame {
    board: Board,
    rule: OpeningRule,
    position: Gomoku,
    steps: Vec<Step>,
    moves: Vec<Move>,
    /// The player who holds Black at present.
    black: Player,
    stage: Stage,
    /// The number of fifth moves to offer, once it is known.
    declared: u8,
    offers: Vec<Point>,
}

/// All that a game is rebuilt from.
type Replayable = (Board, OpeningRule, Vec<Step>);

impl From<RuledGame> for Replayable {
    fn from(game: RuledGame) -> Self {
        (game.board, game.rule, game.steps)
    }
}

impl TryFrom<Replayable> for RuledGame {
    type Error = Fault;

    fn try_from((board, rule, steps): Replayable) -> Result<Self, Fault> {
        Self::replay(&board, rule, &steps)
    }
}

impl RuledGame {
    /// The game before any step. The opener holds Black until a swap.
    pub fn start(board: &Board, rule: OpeningRule) -> Result<Self, Fault> {
        if !rule.suits(board) {
            return Err(fault!(
                "opening-rule-unsuited",
                "{opening} cannot be played under this rule or on this board",
                opening = rule.name()
            ));
        }
        let stage = match rule {
            OpeningRule::Free | OpeningRule::Balanced => Stage::Play,
            OpeningRule::Swap2 => Stage::Place { square: None },
            OpeningRule::Rif | OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10 => {
                Stage::Place { square: Some(1) }
            }
        };
        Ok(Self {
            board: board.clone(),
            rule,
            position: Gomoku::start(board)?,
            steps: Vec::new(),
            moves: Vec::new(),
            black: Player::Opener,
            stage,
            declared: 0,
            offers: Vec::new(),
        })
    }

    /// The game after `steps`.
    pub fn replay(board: &Board, rule: OpeningRule, steps: &[Step]) -> Result<Self, Fault> {
        let mut game = Self::start(board, rule)?;
        for (&step, number) in steps.iter().zip(1..) {
            let taken = match game.check(step) {
                // A stored game may have offers that an older release did not hold to be symmetrical.
                Err(fault) if fault.code() == "opening-symmetrical" => game.advance(step),
                checked => checked.and_then(|()| game.advance(step)),
            };
            taken.map_err(|fault| fault.at_move(number))?;
        }
        Ok(game)
    }

    /// The board that the game began on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The opening rule.
    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// The stones as they stand. Offered fifth moves are not among them.
    pub fn position(&self) -> &Gomoku {
        &self.position
    }

    /// Every step so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The moves so far, as a record has them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The fifth moves that were offered.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// What must be done next.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The player who holds `stone` at present.
    pub fn holder(&self, stone: Stone) -> Player {
        if stone == Stone::Black { self.black } else { self.black.other() }
    }

    /// The colour that `player` holds at present.
    pub fn colour(&self, player: Player) -> Stone {
        if player == self.black { Stone::Black } else { Stone::White }
    }

    /// The player who must take the next step.
    pub fn actor(&self) -> Player {
        let stones = self.moves.len();
        match (self.rule, self.stage) {
            (
                OpeningRule::Swap2 | OpeningRule::Rif | OpeningRule::Soosyrv8,
                Stage::Place { .. },
            ) if stones < 3 => Player::Opener,
            (OpeningRule::Swap2, Stage::Place { .. }) => Player::Responder,
            (OpeningRule::Swap2, Stage::Choose { .. }) if stones == 5 => Player::Opener,
            (_, Stage::Declare | Stage::Keep) => self.holder(Stone::White),
            _ => self.holder(self.position.to_move()),
        }
    }

    /// Takes the next step. After an error the game is as it was.
    pub fn take(&mut self, step: Step) -> Result<(), Fault> {
        self.check(step)?;
        self.advance(step)
    }

    fn advance(&mut self, step: Step) -> Result<(), Fault> {
        self.stage = match (self.stage, step) {
            (Stage::Offer { count }, Step::Move(Move::Place(point))) => {
                self.offers.push(point);
                if self.offers.len() < count.into() { self.stage } else { Stage::Keep }
            }
            (_, Step::Move(played)) => {
                self.position.play(&played)?;
                self.moves.push(played);
                self.stage_after_move()
            }
            (_, Step::Take(stone)) => {
                let actor = self.actor();
                self.black = if stone == Stone::Black { actor } else { actor.other() };
                self.stage_after_choice()
            }
            (_, Step::AddTwo) => Stage::Place { square: None },
            (_, Step::OfferTen) => Stage::Offer { count: TARAGUCHI_OFFERS },
            (_, Step::Declare(count)) => {
                self.declared = count;
                Stage::Choose { or: None }
            }
        };
        self.steps.push(step);
        Ok(())
    }

    fn stage_after_move(&self) -> Stage {
        use OpeningRule::{Rif, Soosyrv8, Swap2, Taraguchi10};
        let stones = self.moves.len();
        match (self.rule, stones) {
            _ if !matches!(self.stage, Stage::Place { .. }) => Stage::Play,
            (Swap2, 1 | 2 | 4) => Stage::Place { square: None },
            (Swap2, 3) => Stage::Choose { or: Some(Alternative::AddTwo) },
            (Rif | Soosyrv8, 1 | 2) => self.central_placement(),
            (Rif, 4) => Stage::Offer { count: RIF_OFFERS },
            (Soosyrv8, 4) => Stage::Declare,
            (Taraguchi10, 4) => Stage::Choose { or: Some(Alternative::OfferTen) },
            _ => Stage::Choose { or: None },
        }
    }

    fn stage_after_choice(&self) -> Stage {
        match (self.rule, self.moves.len()) {
            (OpeningRule::Rif | OpeningRule::Soosyrv8, 3) => Stage::Place { square: None },
            (OpeningRule::Soosyrv8, _) => Stage::Offer { count: self.declared },
            (OpeningRule::Taraguchi10, ..=4) => self.central_placement(),
            _ => Stage::Play,
        }
    }

    /// The central square grows by two lines with each stone.
    fn central_placement(&self) -> Stage {
        Stage::Place { square: Some(2 * self.moves.len() as u8 + 1) }
    }

    /// Says why `step` may not be taken now, if it may not.
    pub fn check(&self, step: Step) -> Result<(), Fault> {
        match (self.stage, step) {
            (Stage::Play, Step::Move(played)) => self.position.clone().play(&played).map(drop),
            (Stage::Place { square }, Step::Move(Move::Place(point))) => {
                self.check_empty(point)?;
                square.map_or(Ok(()), |side| self.check_central(point, side))
            }
            (Stage::Offer { .. }, Step::Move(Move::Place(point))) => {
                self.check_empty(point)?;
                self.check_new_offer(point)
            }
            (Stage::Keep, Step::Move(Move::Place(point))) if !self.offers.contains(&point) => Err(
                fault!("opening-not-offered", "{point} is not one of the offers", point = point),
            ),
            (Stage::Keep, Step::Move(Move::Place(_)))
            | (Stage::Choose { .. }, Step::Take(_))
            | (Stage::Choose { or: Some(Alternative::AddTwo) }, Step::AddTwo)
            | (Stage::Choose { or: Some(Alternative::OfferTen) }, Step::OfferTen)
            | (Stage::Declare, Step::Declare(1..=MOST_DECLARED)) => Ok(()),
            _ => Err(fault!("opening-wrong-step", "the opening rule does not allow that now")),
        }
    }

    fn check_empty(&self, point: Point) -> Result<(), Fault> {
        self.position.clone().play(&Move::Place(point)).map(drop)
    }

    fn check_central(&self, point: Point, side: u8) -> Result<(), Fault> {
        let centre = self.board.size / 2;
        if point.column.abs_diff(centre).max(point.row.abs_diff(centre)) > side / 2 {
            return Err(fault!(
                "opening-outside-square",
                "this stone must lie within the central {side}×{side}",
                side = side
            ));
        }
        Ok(())
    }

    fn check_new_offer(&self, point: Point) -> Result<(), Fault> {
        let shape = offers::shape_after(&self.position, point);
        let is_twin = |&&offer: &&Point| offers::shape_after(&self.position, offer) == shape;
        let Some(twin) = self.offers.iter().find(is_twin) else { return Ok(()) };
        Err(fault!(
            "opening-symmetrical",
            "{point} gives the same position as the offer {twin}",
            point = point,
            twin = twin
        ))
    }

    /// The player who has won on the board, if one has.
    pub fn winner(&self) -> Option<Player> {
        match self.position.status() {
            Status::Black => Some(self.black),
            Status::White => Some(self.black.other()),
            _ => None,
        }
    }
}
