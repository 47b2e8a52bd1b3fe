//! Another Gomoku program, driven through the manager's side of the Gomocup protocol.

mod process;

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use glassbox_core::gomoku::{Board, Rule};
use glassbox_core::{Cancel, Cell};

use process::Process;

/// Gomocup's own allowance.
const MEMORY_BYTES: u32 = 350 << 20;
/// The protocol's value for a match with no clock.
const ENDLESS_MS: i32 = i32::MAX;
/// A pause after which an engine has surely gone back to reading, or acted on a last command.
const SETTLING: Duration = Duration::from_millis(100);

/// How to start an engine.
#[derive(Clone, Debug)]
pub struct EngineOptions {
    /// A program or a Python file, or a program and its arguments, which are split at spaces.
    pub command: String,
    /// The time that it is told it has for each move.
    pub move_time: Duration,
    /// How long it may take to start.
    pub start_time: Duration,
}

/// Why an engine did not answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineError {
    /// The system could not run it, for this reason.
    NotRun(String),
    /// Its time ran out, or the wait was cancelled.
    Late,
    Exited,
    /// It answered with this line, which starts with `ERROR` or `UNKNOWN`.
    Refused(String),
}

#[derive(Clone, Debug)]
pub struct FailedStart {
    pub cause: EngineError,
    /// The last lines of its standard error.
    pub error_output: Vec<String>,
}

impl fmt::Display for FailedStart {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            EngineError::NotRun(reason) => out.write_str(reason),
            EngineError::Late => out.write_str("it did not answer START with OK in time"),
            EngineError::Exited => out.write_str("it exited"),
            EngineError::Refused(line) => write!(out, "it said “{line}”"),
        }
    }
}

/// A move as `x` and `y` from the top left, which may be anywhere, and the time that it took.
pub type Answer = Result<((i64, i64), Duration), EngineError>;

/// A running engine. Dropping it ends the process, which can take half a second.
pub struct Engine {
    process: Process,
    /// Its answer to `ABOUT`.
    about: Option<String>,
    last_move: Option<Instant>,
    cancel: Cancel,
}

impl Engine {
    /// Starts the program and sets up a game of `board`'s size and rule.
    pub fn start(
        options: &EngineOptions,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Self, FailedStart> {
        let process = Process::spawn(&options.command).map_err(|error| FailedStart {
            cause: EngineError::NotRun(error.to_string()),
            error_output: Vec::new(),
        })?;
        let mut engine = Self { process, about: None, last_move: None, cancel: cancel.clone() };
        match engine.set_up(options, board) {
            Ok(()) => Ok(engine),
            Err(cause) => Err(FailedStart { cause, error_output: engine.finish() }),
        }
    }

    fn set_up(&mut self, options: &EngineOptions, board: &Board) -> Result<(), EngineError> {
        self.greet(board.size, options.start_time)?;
        let rule = match board.rule {
            Rule::Standard => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        self.process.send(&format!("INFO timeout_turn {}", options.move_time.as_millis()));
        self.process.send("INFO timeout_match 0");
        self.process.send(&format!("INFO max_memory {MEMORY_BYTES}"));
        self.process.send("INFO game_type 1");
        self.process.send(&format!("INFO rule {rule}"));
        // Tables are allocated off the clock, and a refusal of the rule is heard before the game.
        self.catch_up(options.start_time)
    }

    fn greet(&mut self, size: u8, patience: Duration) -> Result<(), EngineError> {
        self.process.send("ABOUT");
        self.process.send(&format!("START {size}"));
        let mut deadline = Instant::now() + patience;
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

    pub fn has_moved(&self) -> bool {
        self.last_move.is_some()
    }

    /// Ends the engine, and returns the last lines of its standard error, such as a traceback.
    pub fn finish(self) -> Vec<String> {
        self.process.finish()
    }

    /// Sends a whole position and asks for a move. Each stone is a cell, and whether it is the
    /// engine's own.
    pub fn begin(&mut self, stones: &[(Cell, bool)], time: Duration) -> Answer {
        if stones.is_empty() {
            return self.ask("BEGIN", time);
        }
        let stone = |(cell, own): &(Cell, bool)| format!("{cell},{}\r\n", if *own { 1 } else { 2 });
        self.ask(&format!("BOARD\r\n{}DONE", stones.iter().map(stone).collect::<String>()), time)
    }

    /// Asks for its answer to the opponent's move on `cell`.
    pub fn turn(&mut self, cell: Cell, time: Duration) -> Answer {
        self.ask(&format!("TURN {cell}"), time)
    }

    fn ask(&mut self, request: &str, time: Duration) -> Answer {
        // Some engines drop a command that comes just after their own move.
        if self.last_move.is_some_and(|moved| moved.elapsed() < SETTLING) {
            if self.about.is_some() {
                self.catch_up(10 * SETTLING).ok();
            } else {
                thread::sleep(SETTLING / 20);
            }
        }
        self.process.send(&format!("INFO time_left {ENDLESS_MS}"));
        let asked = Instant::now();
        self.process.send(request);
        let mut complaint = None;
        loop {
            match self.hear(asked + time) {
                Ok((line, heard)) => {
                    if let Some(place) = coordinates(&line) {
                        self.last_move = Some(heard);
                        return Ok((place, heard.saturating_duration_since(asked)));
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
            match self.process.receive(left.min(SETTLING)) {
                Ok((_, heard)) if heard > deadline => break,
                Ok((line, _)) if starts_with(&line, "ERROR") || starts_with(&line, "UNKNOWN") => {
                    return Err(EngineError::Refused(line));
                }
                Ok(heard) => return Ok(heard),
                Err(RecvTimeoutError::Timeout) if left > SETTLING => {}
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Exited),
            }
        }
        Err(EngineError::Late)
    }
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
