//! One game of a match, refereed by Glassbox's own rules.

use std::time::Duration;

use glassbox::gomocup::{Engine, EngineError, FailedStart};
use glassbox_core::gomoku::{self, Board, Gomoku, Move, Point, RecordFormat, Stone};
use glassbox_core::{Cancel, Cell, Game, Level, Note, Pack, Status};
use serde_json::{Value, json};

use super::entrant::Entrant;
use super::openings::Openings;
use crate::output::{Failure, Outcome, counted};

/// What every game of a match is played under.
pub struct Terms {
    pub entrants: Vec<Entrant>,
    pub board: Board,
    pub openings: Openings,
    pub tolerance: Duration,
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
    FailedStart(String, FailedStart),
    Failure(Failure),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Five,
    Draw,
    Forbidden,
    Time,
    Illegal,
    Crash,
}

impl Ending {
    pub fn is_forfeit(self) -> bool {
        !matches!(self, Self::Five | Self::Draw)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Draw => "draw",
            Self::Forbidden => "forbidden",
            Self::Time => "time",
            Self::Illegal => "illegal",
            Self::Crash => "crash",
        }
    }
}

/// A finished game. Its two engines are numbered 0 and 1, in their order on the command line.
pub struct Played {
    pub number: usize,
    /// The two entrants, by index.
    pub pair: [usize; 2],
    pub names: [String; 2],
    pub black: usize,
    pub winner: Option<usize>,
    pub ending: Ending,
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
        winner: None,
        ending: Ending::Draw,
        detail: "no point is left to play".to_owned(),
        error_output: Vec::new(),
        points: terms.openings.for_pair(fixture.round / 2),
        times: Default::default(),
    };
    let mut game = Openings::position(&terms.board, &played.points)
        .map_err(|cause| NoGame::Failure(Failure::about("opening", cause)))?;
    while game.status() == Status::Playing && has_a_move(&game, played.points.len()) {
        let mover = (played.black + played.points.len()) % 2;
        let time = entrants[mover].options.move_time + terms.tolerance;
        if let Err((ending, detail)) = played.take_turn(&mut game, &mut engines[mover], mover, time)
        {
            played.winner = Some(1 - mover);
            played.ending = ending;
            played.detail = format!("{} {detail}", played.names[mover]);
            played.error_output = engines.swap_remove(mover).finish();
            return Ok(played);
        }
    }
    played.winner = match game.status() {
        Status::Black => Some(played.black),
        Status::White => Some(1 - played.black),
        _ => return Ok(played),
    };
    (played.ending, played.detail) = match game.five() {
        [] => (Ending::Forbidden, "Black played a forbidden move".to_owned()),
        _ => (Ending::Five, "five in a row".to_owned()),
    };
    Ok(played)
}

/// The protocol has no pass, so a game in which Black has only forbidden points left is drawn.
fn has_a_move(game: &Gomoku, stones: usize) -> bool {
    game.to_move() == Stone::White
        || stones + game.forbidden().len() < usize::from(game.size()).pow(2)
}

impl Played {
    /// Gets one move and plays it, or says how `mover` forfeits.
    fn take_turn(
        &mut self,
        game: &mut Gomoku,
        engine: &mut Engine,
        mover: usize,
        time: Duration,
    ) -> Result<(), (Ending, String)> {
        let size = game.size();
        let is_own = |point: Point| game.stone(point) == Some(game.to_move());
        let stones =
            self.points.iter().filter_map(|&point| Some((point.cell(size)?, is_own(point))));
        let stones: Vec<(Cell, bool)> = stones.collect();
        let answer = match stones.last() {
            Some(&(last, _)) if engine.has_moved() => engine.turn(last, time),
            _ => engine.begin(&stones, time),
        };
        let ((x, y), took) = answer.map_err(|error| match error {
            EngineError::Late => (Ending::Time, format!("gave no move in {} ms", time.as_millis())),
            EngineError::Exited | EngineError::NotRun(_) => (Ending::Crash, "exited".to_owned()),
            EngineError::Refused(line) => (Ending::Crash, format!("gave no move, but “{line}”")),
        })?;
        self.times[mover].push(took);
        let illegal = |why: &str| (Ending::Illegal, format!("played {x},{y}, which is {why}"));
        let cell = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| Cell::new(x, y));
        let point = cell.and_then(|cell| Point::at_cell(cell, size));
        let point = point.ok_or_else(|| illegal("off the board"))?;
        game.play(&Move::Place(point)).map_err(|_| illegal("taken"))?;
        self.points.push(point);
        Ok(())
    }

    fn players(&self) -> (&str, &str) {
        (&self.names[self.black], &self.names[1 - self.black])
    }

    /// As SGF writes it: `B+`, with `T` after it for time or `F` for a forfeit, and `0` for a draw.
    fn result(&self) -> String {
        let Some(winner) = self.winner else { return "0".to_owned() };
        let how = match self.ending {
            Ending::Five | Ending::Draw => "",
            Ending::Time => "T",
            Ending::Forbidden | Ending::Illegal | Ending::Crash => "F",
        };
        format!("{}+{how}", if winner == self.black { "B" } else { "W" })
    }

    fn moves(&self) -> String {
        self.points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn sgf(&self, board: &Board) -> Outcome<String> {
        let (black, white) = self.players();
        let mut level = Level::new(board.clone());
        level.title = format!("Game {}", self.number);
        level.moves = self.moves();
        level.players = Some(json!({"black": black, "white": white}));
        level.result = Some(self.result());
        if self.ending != Ending::Five {
            level.notes.push(Note::new(self.moves(), &self.detail));
        }
        let exported = gomoku::export(&Pack::of(vec![level]), RecordFormat::Sgf);
        exported.map(|exported| exported.text).map_err(|fault| Failure::about("SGF", fault))
    }

    /// The game as JSON, and as lines for people.
    pub fn report(&self, entrants: &[Entrant]) -> (Value, Vec<String>) {
        let ((black, white), result) = (self.players(), self.result());
        let length = counted(self.points.len(), "move");
        let line = format!(
            "game {}: {black} v {white}: {result} after {length}, {}",
            self.number, self.detail
        );
        let object = json!({
            "game": self.number, "black": black, "white": white, "result": result,
            "winner": self.winner.map(|winner| entrants[self.pair[winner]].number),
            "ending": self.ending.name(), "detail": self.detail, "moves": self.moves(),
            "error_output": self.error_output,
        });
        let mut lines = vec![line];
        lines.extend(self.error_output.iter().map(|line| format!("  | {line}")));
        (object, lines)
    }
}
