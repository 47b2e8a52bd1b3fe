//! Another Gomoku program, driven through the manager's side of the Gomocup protocol.

mod analysis;
mod command;
mod process;

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};
use std::{fmt, thread};

pub use analysis::{Opinion, OpinionLine};
pub use command::command_words;
use glassbox_core::gomoku::opening::RuledGame;
use glassbox_core::gomoku::play::stones_in_turn;
use glassbox_core::gomoku::{Board, Point, Rule};
use glassbox_core::{Cancel, Cell};
use process::Process;

/// Gomocup's own allowance.
const MEMORY_BYTES: u32 = 350 << 20;
/// The protocol's value for a match with no clock.
const ENDLESS: Duration = Duration::from_millis(i32::MAX as u64);
/// A pause after which an engine has surely gone back to reading, or acted on a last command.
const SETTLING: Duration = Duration::from_millis(100);
/// An engine that is silent for this long after `RESTART` does not know the command.
const RESTART_TIME: Duration = Duration::from_secs(2);

/// How to start an engine, and the time that it has.
#[derive(Clone, Debug)]
pub struct EngineOptions {
    /// A program or a Python file, with any arguments.
    pub command: String,
    /// The time that it is told it has for each move.
    pub move_time: Duration,
    /// How much longer than that it is waited for.
    pub tolerance: Duration,
    /// The time for all its moves, in a game with a clock.
    pub match_time: Option<Duration>,
    /// How long it may take to start.
    pub start_time: Duration,
}

/// Why an engine did not start, or gave no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineError {
    /// The system could not run it, for this reason.
    NotRun(String),
    /// Its time ran out, or the wait was cancelled.
    Late,
    Exited,
    /// It answered with this line, which starts with `ERROR` or `UNKNOWN`.
    Refused(String),
    /// It played on this `x` and `y`, which is taken.
    Taken(i64, i64),
    OffBoard(i64, i64),
}

impl fmt::Display for EngineError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotRun(reason) => out.write_str(reason),
            Self::Late => out.write_str("it did not answer START with OK in time"),
            Self::Exited => out.write_str("it exited"),
            Self::Refused(line) => write!(out, "it said “{line}”"),
            Self::Taken(x, y) => write!(out, "played {x},{y}, which is taken"),
            Self::OffBoard(x, y) => write!(out, "played {x},{y}, which is off the board"),
        }
    }
}

/// The end of an engine.
#[derive(Clone, Debug)]
pub struct EngineFailure {
    pub cause: EngineError,
    /// The last lines of its standard error, such as a traceback.
    pub error_output: Vec<String>,
}

/// A running engine. Dropping it ends the process, which can take half a second.
pub struct Engine {
    process: Process,
    options: EngineOptions,
    /// Its answer to `ABOUT`.
    about: Option<String>,
    /// The stones that it knows of, in the order told, each with whether it is its own.
    stones: Vec<(Point, bool)>,
    last_move: Option<Instant>,
    /// Whether it knows Yixin-Board's commands, once it has been asked.
    is_extended: Option<bool>,
    cancel: Cancel,
}

impl Engine {
    /// Starts the program and sets up a game of `board`'s size and rule.
    pub fn start(
        options: &EngineOptions,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Self, EngineFailure> {
        let mut engine = Self::spawn(options, cancel)
            .map_err(|cause| EngineFailure { cause, error_output: Vec::new() })?;
        match engine.greet(board.size).and_then(|()| engine.send_terms(board.rule)) {
            Ok(()) => Ok(engine),
            Err(cause) => Err(engine.fail(cause)),
        }
    }

    fn spawn(options: &EngineOptions, cancel: &Cancel) -> Result<Self, EngineError> {
        Ok(Self {
            process: Process::spawn(&options.command)
                .map_err(|error| EngineError::NotRun(error.to_string()))?,
            options: options.clone(),
            about: None,
            stones: Vec::new(),
            last_move: None,
            is_extended: None,
            cancel: cancel.clone(),
        })
    }

    fn send_time(&self, key: &str, time: Duration) {
        self.process.send(&format!("INFO {key} {}", time.min(ENDLESS).as_millis()));
    }

    fn send_terms(&mut self, rule: Rule) -> Result<(), EngineError> {
        let rule = match rule {
            Rule::Standard => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        self.send_time("timeout_turn", self.options.move_time);
        self.send_time("timeout_match", self.options.match_time.unwrap_or_default());
        self.process.send(&format!("INFO max_memory {MEMORY_BYTES}"));
        self.process.send("INFO game_type 1");
        self.process.send(&format!("INFO rule {rule}"));
        // Tables are allocated off the clock, and a refusal of the rule is heard before the game.
        self.catch_up(self.options.start_time)
    }

    fn greet(&mut self, size: u8) -> Result<(), EngineError> {
        self.process.send("ABOUT");
        self.process.send(&format!("START {size}"));
        let mut deadline = Instant::now() + self.options.start_time;
        let mut refusal = None;
        loop {
            match self.hear(deadline) {
                Ok((line, _)) if line.eq_ignore_ascii_case("OK") => return Ok(()),
                Ok((line, _)) if line.contains("name=") => self.about = Some(line),
                Ok(_) => {}
                // It may be ABOUT that was refused, which does no harm.
                Err(EngineError::Refused(line)) => {
                    if starts_with(&line, "ERROR") {
                        deadline = deadline.min(Instant::now() + 10 * SETTLING);
                    }
                    refusal = Some(EngineError::Refused(line));
                }
                Err(error) => return Err(refusal.unwrap_or(error)),
            }
        }
    }

    /// The name that it gave itself.
    pub fn name(&self) -> Option<&str> {
        self.about.as_ref()?.split_once("name=\"")?.1.split('"').next().filter(|n| !n.is_empty())
    }

    /// Ends the engine because of `cause`.
    pub fn fail(self, cause: EngineError) -> EngineFailure {
        EngineFailure { cause, error_output: self.process.finish() }
    }

    /// Its move for the side to move in `game`, whatever has happened there since it was last
    /// asked, and the time to charge it for. `time_left` is on its clock, if it has one.
    pub fn choose(
        &mut self,
        game: &RuledGame,
        time_left: Option<Duration>,
    ) -> (Result<Point, EngineError>, Duration) {
        let request = match self.prepare(game) {
            Ok(request) => request,
            Err(error) => return (Err(error), Duration::ZERO),
        };
        let mut patience = self.options.move_time + self.options.tolerance;
        if let Some(left) = time_left {
            // An engine that reads only its time for a move must not run out either.
            self.send_time("timeout_turn", self.options.move_time.min(left / 4));
            patience = patience.min(left);
        }
        self.send_time("time_left", time_left.unwrap_or(ENDLESS));
        let asked = Instant::now();
        self.process.send(&request);
        let answer = self.hear_move(asked + patience);
        let ended = answer.as_ref().map_or_else(|_| Instant::now(), |&(_, heard)| heard);
        self.last_move = Some(ended);
        let point = answer.and_then(|((x, y), _)| empty_point(game, x, y));
        self.stones.extend(point.iter().map(|&point| (point, true)));
        (point, ended.saturating_duration_since(asked))
    }

    /// Readies the engine, and gives the command that asks for its move: `TURN` if one stone of the
    /// opponent's is all that is new, and otherwise the whole position.
    fn prepare(&mut self, game: &RuledGame) -> Result<String, EngineError> {
        // Some engines drop a command that comes just after their own move.
        if self.last_move.is_some_and(|moved| moved.elapsed() < SETTLING) {
            if self.about.is_some() {
                self.catch_up(10 * SETTLING).ok();
            } else {
                thread::sleep(SETTLING / 20);
            }
        }
        let (board, stones) = (game.board(), own_and_others(game));
        let request = match stones.split_last() {
            Some((&(last, _), known)) if self.knows(known) => {
                self.stones = stones;
                return Ok(format!("TURN {}", last.cell(board.size).unwrap_or(Cell::new(0, 0))));
            }
            Some(_) => position_command("BOARD", &stones, board.size),
            None => "BEGIN".to_owned(),
        };
        if self.last_move.is_some() {
            self.restart(board)?;
        }
        self.stones = stones;
        Ok(request)
    }

    /// Whether it has just these stones, and takes the same side for Black.
    fn knows(&self, stones: &[(Point, bool)]) -> bool {
        let first_is_own = |stones: &[(Point, bool)]| stones.first().map(|&(_, own)| own);
        self.last_move.is_some()
            && stones.len() == self.stones.len()
            && first_is_own(stones) == first_is_own(&self.stones)
            && stones.iter().all(|stone| self.stones.contains(stone))
    }

    /// An engine that does not know `RESTART` is replaced by a fresh process, as in Piskvork.
    fn restart(&mut self, board: &Board) -> Result<(), EngineError> {
        self.process.send("RESTART");
        let deadline = Instant::now() + RESTART_TIME;
        let mut lines = std::iter::from_fn(|| self.hear(deadline).ok());
        if !lines.any(|(line, _)| line.eq_ignore_ascii_case("OK")) {
            if self.cancel.is_cancelled() {
                return Err(EngineError::Late);
            }
            *self = Self::spawn(&self.options, &self.cancel)?;
            self.greet(board.size)?;
        }
        self.send_terms(board.rule)
    }

    /// A move as `x` and `y` from the top left, which may be anywhere, and when it came.
    fn hear_move(&self, deadline: Instant) -> Result<((i64, i64), Instant), EngineError> {
        let mut complaint = None;
        loop {
            match self.hear(deadline) {
                Ok((line, heard)) => {
                    if let Some(place) = coordinates(&line) {
                        return Ok((place, heard));
                    }
                    // A suggestion is no move until the manager orders it and the engine repeats it.
                    if let Some((x, y)) = after(&line, "SUGGEST").and_then(coordinates) {
                        self.process.send(&format!("PLAY {x},{y}"));
                    }
                }
                // A move may still follow.
                Err(refusal @ EngineError::Refused(_)) => complaint = Some(refusal),
                Err(error) => return Err(complaint.unwrap_or(error)),
            }
        }
    }

    /// Waits for it to deal with every command so far, by asking `ABOUT` until it answers or
    /// `patience` runs out.
    fn catch_up(&mut self, patience: Duration) -> Result<(), EngineError> {
        let deadline = Instant::now() + patience;
        while self.about.is_some() && Instant::now() < deadline && !self.cancel.is_cancelled() {
            self.process.send("ABOUT");
            let again = Instant::now() + SETTLING;
            loop {
                match self.hear(again) {
                    Ok((line, _)) if Some(&line) == self.about.as_ref() => return Ok(()),
                    Err(EngineError::Refused(line)) if !starts_with(&line, "ERROR") => {}
                    Ok(_) => {}
                    Err(EngineError::Late) => break,
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    /// The next line. It waits in short spells, so that it notices when it is cancelled.
    fn hear(&self, deadline: Instant) -> Result<(String, Instant), EngineError> {
        while !self.cancel.is_cancelled() {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.hear_within(left.min(SETTLING)) {
                Ok(Some((_, heard))) if heard > deadline => break,
                Ok(Some(heard)) => return Ok(heard),
                Ok(None) if left > SETTLING => {}
                Ok(None) => break,
                Err(EngineError::Refused(_)) if left.is_zero() => break,
                Err(error) => return Err(error),
            }
        }
        Err(EngineError::Late)
    }

    /// The next line and when it came, if one comes in time.
    fn hear_within(&self, wait: Duration) -> Result<Option<(String, Instant)>, EngineError> {
        match self.process.receive(wait) {
            Ok((line, _)) if starts_with(&line, "ERROR") || starts_with(&line, "UNKNOWN") => {
                Err(EngineError::Refused(line))
            }
            Ok(heard) => Ok(Some(heard)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Exited),
        }
    }
}

/// The stones in the order in which an engine is told them, each with whether it is the mover's.
fn own_and_others(game: &RuledGame) -> Vec<(Point, bool)> {
    let mover = game.position().to_move();
    stones_in_turn(game).into_iter().map(|(point, side)| (point, side == mover)).collect()
}

fn position_command(command: &str, stones: &[(Point, bool)], size: u8) -> String {
    let line = |&(point, own): &(Point, bool)| {
        Some(format!("{},{}\r\n", point.cell(size)?, if own { 1 } else { 2 }))
    };
    format!("{command}\r\n{}DONE", stones.iter().filter_map(line).collect::<String>())
}

fn empty_point(game: &RuledGame, x: i64, y: i64) -> Result<Point, EngineError> {
    let cell = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| Cell::new(x, y));
    let point = cell.and_then(|cell| Point::at_cell(cell, game.board().size));
    let point = point.ok_or(EngineError::OffBoard(x, y))?;
    game.position().stone(point).map_or(Ok(point), |_| Err(EngineError::Taken(x, y)))
}

/// The rest of `line`, if it starts with `word` in either case.
fn after<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

fn starts_with(line: &str, word: &str) -> bool {
    after(line, word).is_some()
}

fn coordinates(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}
