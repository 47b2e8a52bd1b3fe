//! One game of a match, refereed by Glassbox's own rules.

use std::path::Path;
use std::time::Duration;

use glassbox_core::gomoku::{self, Board, Gomoku, Move, Point, RecordFormat, Stone};
use glassbox_core::{Cell, Game, Level, Note, Pack, Status};
use serde_json::{Value, json};

use super::engine::{Engine, Entrant, Lapse};
use super::openings::Openings;
use crate::output::{Failure, Outcome, counted};

/// What every game of a match is played under.
pub struct Terms {
    pub entrants: [Entrant; 2],
    pub board: Board,
    pub openings: Openings,
    pub tolerance: Duration,
    pub start_time: Duration,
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

/// A finished game. Engines are numbered 0 and 1, as on the command line.
pub struct Played {
    pub number: u32,
    pub names: [String; 2],
    pub black: usize,
    pub winner: Option<usize>,
    pub ending: Ending,
    detail: String,
    pub points: Vec<Point>,
    pub times: [Vec<Duration>; 2],
}

/// Plays game `number`, from 1, on fresh processes. An error is a failed start, which is no game.
pub fn play(terms: &Terms, number: u32) -> Outcome<Played> {
    let start = |entrant: &Entrant| {
        Engine::start(entrant, &terms.board, terms.start_time).map_err(|cause| {
            Failure::about(&entrant.command, format!("could not start game {number}: {cause}"))
        })
    };
    let mut engines = [start(&terms.entrants[0])?, start(&terms.entrants[1])?];
    let mut played = Played {
        number,
        names: names(&engines, &terms.entrants),
        black: (number as usize - 1) % 2,
        winner: None,
        ending: Ending::Draw,
        detail: "no point is left to play".to_owned(),
        points: terms.openings.for_pair((number as usize - 1) / 2),
        times: Default::default(),
    };
    let mut game = Openings::position(&terms.board, &played.points)
        .map_err(|cause| Failure::about("opening", cause))?;
    while game.status() == Status::Playing && has_a_move(&game, played.points.len()) {
        let mover = (played.black + played.points.len()) % 2;
        let time = terms.entrants[mover].move_time + terms.tolerance;
        if let Err((ending, detail)) = played.take_turn(&mut game, &mut engines[mover], mover, time)
        {
            (played.winner, played.ending) = (Some(1 - mover), ending);
            played.detail = format!("{} {detail}", played.names[mover]);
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

/// Each engine's own name, or else its command. Two of the same name are numbered.
fn names(engines: &[Engine; 2], entrants: &[Entrant; 2]) -> [String; 2] {
    let names = [0, 1].map(|index| {
        let command = &entrants[index].command;
        let file = Path::new(command).file_name().and_then(|file| file.to_str());
        engines[index].name().or(file).unwrap_or(command).to_owned()
    });
    if names[0] == names[1] {
        [1, 2].map(|number| format!("{} #{number}", names[0]))
    } else {
        names
    }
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
        let ((x, y), took) = answer.map_err(|lapse| match lapse {
            Lapse::Late => (Ending::Time, format!("gave no move in {} ms", time.as_millis())),
            Lapse::Gone => (Ending::Crash, "exited".to_owned()),
            Lapse::Refused(line) => (Ending::Crash, format!("gave no move, but “{line}”")),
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

    /// The game as JSON, and as a line for people.
    pub fn report(&self) -> (Value, String) {
        let ((black, white), result) = (self.players(), self.result());
        let length = counted(self.points.len(), "move");
        let line = format!(
            "game {}: {black} v {white}: {result} after {length}, {}",
            self.number, self.detail
        );
        let object = json!({
            "game": self.number, "black": black, "white": white, "result": result,
            "winner": self.winner.map(|winner| winner + 1),
            "ending": self.ending.name(), "detail": self.detail, "moves": self.moves(),
        });
        (object, line)
    }
}
