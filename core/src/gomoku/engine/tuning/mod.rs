//! The engine's insides, for the tuner alone. Nothing here is stable.

mod walk;

use std::sync::Arc;

pub use walk::{Outlook, POINTS, Walk};

use super::evaluator::Evaluator;
pub use super::math::{exp, ln, logistic};
pub use super::network::{CEILING, HEADS, HIDDEN, Head, Network, POOLING, UNIT, VIEW, WIDTH};
use super::network::{cues, head_for};
use super::position::Position;
pub use super::settings::Settings;
use super::shapes::Shapes;
pub use super::shapes::{Half, ROWS, for_each_row};
use super::spots::{PASS, Spot, Spots, move_of, spot_of};
use super::strength::sample;
use crate::gomoku::design::{generator, selfplay};
use crate::gomoku::{Board, Engine, Gomoku, Move, Rule, Stone};
use crate::random::{Random, seeded};
use crate::{Annotated, Cancel, Fault};

/// An engine with other weights, if given.
pub fn engine(memory: usize, weights: Option<&[u8]>) -> Engine {
    let mut engine = Engine::new(memory, 1);
    if let Some(weights) = weights {
        engine.parameters.network = Arc::new(Network::read(weights));
    }
    engine
}

/// Changes the settings of `engine`.
pub fn adjust(engine: &mut Engine, settings: Settings) {
    engine.parameters.settings = settings;
}

/// The project's source of chance.
pub fn random(seed: u64) -> Random {
    seeded(seed)
}

/// A start that `engine` finds fair to within `slack`, and its moves.
pub fn opening(
    engine: &mut Engine,
    board: &Board,
    slack: f32,
    random: &mut Random,
) -> Result<(Gomoku, Vec<Move>), Fault> {
    selfplay::opening(engine, board, slack, random)
}

/// The puzzles in one game of the engine against itself.
pub fn puzzles(board: &Board, random: &mut Random) -> Result<Vec<Annotated<Board>>, Fault> {
    generator::puzzles_of_a_game(board, 1..=7, random, &Cancel::default())
}

/// A move that looks plausible to `engine`, drawn by chance.
pub fn plausible_move(engine: &Engine, game: &Gomoku, random: &mut Random) -> Option<Move> {
    let mut position = Position::of(game);
    let mut evaluator = Evaluator::new(engine.parameters.network.clone(), &position);
    let spots = position.must_block().is_none().then(|| evaluator.sensible(&position))?;
    let drawn = sample(&evaluator.ranked(&mut position, spots), 1.5, random)?;
    Some(move_of(drawn.spot.into()))
}

/// For each row, what Black and White would make there under freestyle, from 0 to 6.
pub fn runs_by_row() -> Vec<[usize; 2]> {
    let mut runs = vec![[0; 2]; ROWS];
    for shape in &Shapes::of(Rule::Freestyle).by_key {
        runs[usize::from(shape.row())] =
            [shape.runs() & 7, shape.runs() >> 16].map(|run| run as usize);
    }
    runs
}

/// A position as the network sees it.
#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// Whose turn it is.
    pub mover: Stone,
    /// Which head judges it.
    pub head: usize,
    /// The rows of each empty point that has a stone in view. Candidate moves come first.
    pub rows: Vec<[u16; 4]>,
    /// The cues of each candidate move.
    pub cues: Vec<[u8; 3]>,
    /// Which candidate was best, if any was.
    pub best: Option<usize>,
}

/// Follows a game move by move.
pub struct Watcher {
    position: Position,
    near: Spots,
    in_view: Spots,
}

impl Watcher {
    /// Starts from the empty board `game`.
    pub fn new(game: &Gomoku) -> Self {
        Self { position: Position::of(game), near: Spots::default(), in_view: Spots::default() }
    }

    /// Follows a legal move.
    pub fn play(&mut self, chosen: Move) {
        let spot = spot_for(chosen);
        self.position.play(spot);
        self.near = self.near | Spots::near(spot);
        self.in_view = self.in_view | Spots::star(spot);
    }

    /// The position, unless the search would never ask the network about it.
    pub fn sight(&self, best: Move) -> Option<Sight> {
        let (position, mover) = (&self.position, self.position.mover);
        if position.plain_win().is_some() || position.must_block().is_some() {
            return None;
        }
        let pressed = position.is_pressed();
        let candidates = if pressed { position.answers() } else { self.near & position.empty };
        let others = (self.in_view & position.empty).into_iter();
        let spots = candidates.into_iter().chain(others.filter(|&spot| !candidates.contains(spot)));
        let cues = |spot| {
            let threats = [mover, mover.other()].map(|side| position.threat(spot, side));
            cues(spot, threats, pressed, [position.recent(0), position.recent(1)])
                .map(|cue| cue as u8)
        };
        Some(Sight {
            mover,
            head: head_for(position.rule, mover),
            rows: spots.map(|spot| position.rows(spot)).collect(),
            cues: candidates.into_iter().map(cues).collect(),
            best: candidates.into_iter().position(|spot| spot == spot_for(best)),
        })
    }
}

fn spot_for(chosen: Move) -> Spot {
    if let Move::Place(point) = chosen { spot_of(point) } else { PASS }
}
