//! One game of a match, refereed by Glassbox's own rules.

use std::time::Duration;

use glassbox::gomocup::{Engine, EngineError, EngineFailure};
use glassbox_core::gomoku::opening::Step;
use glassbox_core::gomoku::play::{Ending, GameResult};
use glassbox_core::gomoku::record::{self, FileFormat, GameRecord, NodeId};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Stone};
use glassbox_core::{Cancel, Game, Status};
use serde_json::{Value, json};

use super::entrant::Entrant;
use super::openings::Openings;
use crate::output::{Failure, Outcome, counted};

/// What every game of a match is played under.
pub struct Terms {
    pub entrants: Vec<Entrant>,
    pub board: Board,
    pub openings: Openings,
}

/// A game that is to be played.
pub struct Fixture {
    /// From 1.
    pub number: usize,
    /// How many games the two have had before this one.
    pub round: usize,
    /// The two entrants, by index.
    pub pair: [usize; 2],
}

/// Why a fixture was not played.
pub enum NoGame {
    /// The engine with this command did not start.
    FailedStart(String, EngineFailure),
    Failure(Failure),
}

/// A finished game. Its two engines are numbered 0 and 1, in their order on the command line.
pub struct Played {
    pub number: usize,
    /// The two entrants, by index.
    pub pair: [usize; 2],
    pub names: [String; 2],
    pub black: usize,
    pub result: GameResult,
    detail: String,
    /// The end of what an engine that forfeited wrote to its standard error.
    error_output: Vec<String>,
    pub points: Vec<Point>,
    pub times: [Vec<Duration>; 2],
}

/// Plays a game on fresh processes.
pub fn play(terms: &Terms, fixture: &Fixture) -> Result<Played, NoGame> {
    let entrants = fixture.pair.map(|index| &terms.entrants[index]);
    let start = |entrant: &Entrant| {
        Engine::start(&entrant.options, &terms.board, &Cancel::default())
            .map_err(|failure| NoGame::FailedStart(entrant.options.command.clone(), failure))
    };
    let mut engines = vec![start(entrants[0])?, start(entrants[1])?];
    let mut played = Played {
        number: fixture.number,
        pair: fixture.pair,
        names: entrants.map(|entrant| entrant.name.clone()),
        black: fixture.round % 2,
        result: GameResult::drawn(Ending::Draw),
        detail: "no point is left to play".to_owned(),
        error_output: Vec::new(),
        points: terms.openings.for_pair(fixture.round / 2),
        times: Default::default(),
    };
    let failure = |cause: String| NoGame::Failure(Failure::about("game", cause));
    let mut game = Openings::position(&terms.board, &played.points).map_err(failure)?;
    while has_a_move(game.position(), played.points.len()) {
        let mover = (played.black + played.points.len()) % 2;
        let (answer, took) = engines[mover].choose(&game, None);
        let point = match answer {
            Ok(point) => point,
            Err(cause) => {
                let (ending, detail) = forfeit(&cause, entrants[mover]);
                played.result = GameResult::lost_by(game.position().to_move(), ending);
                played.detail = format!("{} {detail}", played.names[mover]);
                played.error_output = engines.swap_remove(mover).fail(cause).error_output;
                return Ok(played);
            }
        };
        game.take(Step::Move(Move::Place(point))).map_err(|fault| failure(fault.to_string()))?;
        played.times[mover].push(took);
        played.points.push(point);
    }
    played.result = GameResult::on_board(game.position()).unwrap_or(played.result);
    match played.result.ending {
        Ending::Five => played.detail = "five in a row".to_owned(),
        Ending::Forbidden => played.detail = "Black played a forbidden move".to_owned(),
        _ => {}
    }
    Ok(played)
}

/// How an engine that gave no move loses, and what to say of it.
fn forfeit(cause: &EngineError, entrant: &Entrant) -> (Ending, String) {
    let time = entrant.options.move_time + entrant.options.tolerance;
    match cause {
        EngineError::Late => (Ending::Time, format!("gave no move in {} ms", time.as_millis())),
        EngineError::Exited | EngineError::NotRun(_) => (Ending::Crash, "exited".to_owned()),
        EngineError::Refused(line) => (Ending::Crash, format!("gave no move, but “{line}”")),
        EngineError::Taken(..) | EngineError::OffBoard(..) => (Ending::Illegal, cause.to_string()),
    }
}

/// The protocol has no pass, so a game in which Black has only forbidden points left is drawn.
fn has_a_move(game: &Gomoku, stones: usize) -> bool {
    let has_point = || stones + game.forbidden().len() < usize::from(game.size()).pow(2);
    game.status() == Status::Playing && (game.to_move() == Stone::White || has_point())
}

impl Played {
    /// Which of the two engines won, if one did.
    pub fn winner(&self) -> Option<usize> {
        self.result
            .winner
            .map(|side| if side == Stone::Black { self.black } else { 1 - self.black })
    }

    /// As SGF writes it. Programs that read the JSON expect SGF's other word for a draw.
    fn outcome(&self) -> String {
        self.result.winner.map_or("0".to_owned(), |_| self.result.outcome().to_string())
    }

    fn players(&self) -> (&str, &str) {
        (&self.names[self.black], &self.names[1 - self.black])
    }

    fn moves(&self) -> String {
        self.points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn sgf(&self, board: &Board) -> Outcome<String> {
        let (black, white) = self.players();
        let mut game = GameRecord::new(board.clone());
        let moves: Vec<Move> = self.points.iter().copied().map(Move::Place).collect();
        let end = game.tree.add_line(NodeId::ROOT, &moves);
        game.set_header("GN", &format!("Game {}", self.number));
        game.set_header("PB", black);
        game.set_header("PW", white);
        game.set_header("RE", &self.result.outcome().to_string());
        if self.result.ending != Ending::Five {
            game.tree.set_comment(end, &self.detail);
        }
        let written = record::write(&[game], FileFormat::Sgf)
            .map_err(|fault| Failure::about("SGF", fault))?;
        Ok(String::from_utf8_lossy(&written.bytes).into_owned())
    }

    /// The game as JSON, and as lines for people.
    pub fn report(&self, entrants: &[Entrant]) -> (Value, Vec<String>) {
        let ((black, white), result) = (self.players(), self.outcome());
        let length = counted(self.points.len(), "move");
        let line = format!(
            "game {}: {black} v {white}: {result} after {length}, {}",
            self.number, self.detail
        );
        let object = json!({
            "game": self.number, "black": black, "white": white, "result": result,
            "winner": self.winner().map(|winner| entrants[self.pair[winner]].number),
            "ending": self.result.ending.name(), "detail": self.detail, "moves": self.moves(),
            "error_output": self.error_output,
        });
        let mut lines = vec![line];
        lines.extend(self.error_output.iter().map(|line| format!("  | {line}")));
        (object, lines)
    }
}
