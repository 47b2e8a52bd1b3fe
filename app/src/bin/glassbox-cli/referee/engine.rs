//! One engine's process, and the manager's side of the Gomocup protocol.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use glassbox_core::Cell;
use glassbox_core::gomoku::{Board, Rule};

/// Gomocup's own allowance.
const MEMORY_BYTES: u32 = 350 << 20;
/// The protocol's value for a match with no clock.
const ENDLESS_MS: i32 = i32::MAX;
/// A pause after which an engine has surely gone back to reading, or acted on a last command.
const SETTLING: Duration = Duration::from_millis(100);

/// An engine as the command line names it.
pub struct Entrant {
    pub command: String,
    pub move_time: Duration,
}

impl Entrant {
    pub fn new(command: &str, move_time: Duration) -> Self {
        Self { command: command.to_owned(), move_time }
    }

    fn process(&self) -> io::Result<Command> {
        if Path::new(&self.command).is_file() {
            // Gomocup engines expect to run in their own folder, where their data is.
            let program: PathBuf = std::path::absolute(&self.command)?;
            let mut process = Command::new(&program);
            process.current_dir(program.parent().unwrap_or(Path::new(".")));
            return Ok(process);
        }
        let mut words = self.command.split_whitespace();
        let mut process = Command::new(words.next().unwrap_or_default());
        process.args(words);
        Ok(process)
    }
}

/// Why an engine gave no move.
pub enum Lapse {
    Late,
    Gone,
    /// It answered with `ERROR` or `UNKNOWN`.
    Refused(String),
}

pub struct Engine {
    child: Child,
    /// Both pipes are served by threads, so an engine that neither reads nor writes blocks nobody.
    commands: Sender<String>,
    lines: Receiver<(String, Instant)>,
    /// Its answer to `ABOUT`.
    about: Option<String>,
    last_move: Option<Instant>,
}

impl Engine {
    /// Starts the program and sets up a game, or says why that failed.
    pub fn start(entrant: &Entrant, board: &Board, patience: Duration) -> Result<Self, String> {
        let mut engine = Self::spawn(entrant).map_err(|error| error.to_string())?;
        let explain = |lapse| match lapse {
            Lapse::Late => "it did not answer START with OK in time".to_owned(),
            Lapse::Gone => "it exited".to_owned(),
            Lapse::Refused(line) => format!("it said “{line}”"),
        };
        engine.greet(board.size, patience).map_err(explain)?;
        let rule = match board.rule {
            Rule::Standard => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        engine.send(&format!("INFO timeout_turn {}", entrant.move_time.as_millis()));
        engine.send("INFO timeout_match 0");
        engine.send(&format!("INFO max_memory {MEMORY_BYTES}"));
        engine.send("INFO game_type 1");
        engine.send(&format!("INFO rule {rule}"));
        // Tables are allocated off the clock, and a refusal of the rule is heard before the game.
        engine.catch_up(patience).map_err(explain)?;
        Ok(engine)
    }

    fn spawn(entrant: &Entrant) -> io::Result<Self> {
        let mut process = entrant.process()?;
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = process.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (commands, to_write) = mpsc::channel::<String>();
        let (heard, lines) = mpsc::sync_channel(64);
        let engine = Self { child, commands, lines, about: None, last_move: None };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || listen(stdout, &heard))?;
        Ok(engine)
    }

    fn greet(&mut self, size: u8, patience: Duration) -> Result<(), Lapse> {
        self.send("ABOUT");
        self.send(&format!("START {size}"));
        let (mut deadline, mut refusal) = (Instant::now() + patience, None);
        loop {
            match self.hear(deadline) {
                Ok((line, _)) if line.eq_ignore_ascii_case("OK") => return Ok(()),
                Ok((line, _)) if line.contains("name=") => self.about = Some(line),
                Ok(_) => {}
                // It may be ABOUT that was refused, which does no harm.
                Err(Lapse::Refused(line)) => {
                    if starts_with(&line, "ERROR") {
                        deadline = deadline.min(Instant::now() + 10 * SETTLING);
                    }
                    refusal = Some(Lapse::Refused(line));
                }
                Err(lapse) => return Err(refusal.unwrap_or(lapse)),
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

    /// Asks for its first move. Each stone is a cell, and whether it is the engine's own.
    pub fn begin(&mut self, stones: &[(Cell, bool)], time: Duration) -> Answer {
        if stones.is_empty() {
            return self.ask("BEGIN", time);
        }
        let stone = |(cell, own): &(Cell, bool)| format!("{cell},{}\r\n", if *own { 1 } else { 2 });
        self.ask(&format!("BOARD\r\n{}DONE", stones.iter().map(stone).collect::<String>()), time)
    }

    /// Asks for its answer to the opponent's move on `cell`.
    pub fn turn(&mut self, cell: Cell, time: Duration) -> Answer {
        // Some engines drop a command that comes just after their own move.
        if self.last_move.is_some_and(|moved| moved.elapsed() < SETTLING) {
            if self.about.is_some() {
                self.catch_up(10 * SETTLING).ok();
            } else {
                thread::sleep(SETTLING / 20);
            }
        }
        self.ask(&format!("TURN {cell}"), time)
    }

    fn ask(&mut self, request: &str, time: Duration) -> Answer {
        self.send(&format!("INFO time_left {ENDLESS_MS}"));
        let asked = Instant::now();
        self.send(request);
        let mut complaint = None;
        loop {
            match self.hear(asked + time) {
                Ok((line, heard)) => {
                    if let Some(place) = coordinates(&line) {
                        self.last_move = Some(heard);
                        return Ok((place, heard.saturating_duration_since(asked)));
                    }
                }
                // A move may still follow.
                Err(refusal @ Lapse::Refused(_)) => complaint = Some(refusal),
                Err(lapse) => return Err(complaint.unwrap_or(lapse)),
            }
        }
    }

    /// Waits for it to deal with every command so far, by asking `ABOUT` until it answers or
    /// `patience` runs out.
    fn catch_up(&mut self, patience: Duration) -> Result<(), Lapse> {
        let deadline = Instant::now() + patience;
        while self.about.is_some() && Instant::now() < deadline {
            self.send("ABOUT");
            let again = Instant::now() + SETTLING;
            loop {
                match self.hear(again) {
                    Ok((line, _)) if Some(&line) == self.about.as_ref() => return Ok(()),
                    Err(Lapse::Refused(line)) if !starts_with(&line, "ERROR") => {}
                    Ok(_) => {}
                    Err(Lapse::Late) => break,
                    Err(lapse) => return Err(lapse),
                }
            }
        }
        Ok(())
    }

    /// An engine that is gone shows that by its silence, so a failed write needs no report.
    fn send(&self, command: &str) {
        self.commands.send(format!("{command}\r\n")).ok();
    }

    fn hear(&self, deadline: Instant) -> Result<(String, Instant), Lapse> {
        match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok((_, heard)) if heard > deadline => Err(Lapse::Late),
            Ok((line, _)) if starts_with(&line, "ERROR") || starts_with(&line, "UNKNOWN") => {
                Err(Lapse::Refused(line))
            }
            Ok(heard) => Ok(heard),
            Err(RecvTimeoutError::Timeout) => Err(Lapse::Late),
            Err(RecvTimeoutError::Disconnected) => Err(Lapse::Gone),
        }
    }
}

/// A move as `x` and `y`, which may be anywhere, and the time that it took.
pub type Answer = Result<((i64, i64), Duration), Lapse>;

impl Drop for Engine {
    fn drop(&mut self) {
        self.send("END");
        let deadline = Instant::now() + 5 * SETTLING;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(SETTLING / 50);
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Passes on each line that is not chatter, with the time when it came.
fn listen(stdout: ChildStdout, heard: &SyncSender<(String, Instant)>) -> Option<()> {
    const LONGEST_LINE: u64 = 1024;
    let mut reader = BufReader::new(stdout);
    loop {
        let mut bytes = Vec::new();
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&n| n > 0)?;
        if !bytes.ends_with(b"\n") {
            reader.skip_until(b'\n').ok()?;
        }
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        if !starts_with(&line, "MESSAGE") && !starts_with(&line, "DEBUG") {
            heard.send((line, Instant::now())).ok()?;
        }
    }
}

fn starts_with(line: &str, word: &str) -> bool {
    line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

fn coordinates(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}
