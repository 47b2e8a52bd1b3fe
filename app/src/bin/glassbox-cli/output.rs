//! Everything that reaches the terminal: results, messages, progress and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

/// Why a command stopped early.
pub enum Failure {
    Message(String),
    /// The reader of standard output has had enough, as `head` does.
    PipeClosed,
}

impl Failure {
    /// A failure that is about the file or program called `name`.
    pub fn about(name: impl Display, cause: impl Display) -> Self {
        Self::Message(format!("{name}: {cause}"))
    }
}

pub type Outcome<T = ()> = Result<T, Failure>;

pub struct Output {
    json: bool,
    progress: ProgressBar,
    status: u8,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, progress: ProgressBar::hidden(), status: 0 }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Starts a bar of `steps`. It is drawn only if standard error is a terminal.
    pub fn begin(&mut self, work: &'static str, steps: usize) {
        self.progress.finish_and_clear();
        let template = match steps {
            1 => "{spinner} {msg} {elapsed}",
            _ => "{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}",
        };
        let style = ProgressStyle::with_template(template);
        self.progress = ProgressBar::new(steps as u64)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(work);
        if !self.progress.is_hidden() {
            self.progress.enable_steady_tick(Duration::from_millis(120));
        }
    }

    pub fn advance(&self) {
        self.progress.inc(1);
    }

    /// Prints one result: `object` under `--json`, and otherwise `lines`.
    pub fn result(&self, object: &Value, lines: &[String]) -> Outcome {
        if self.json {
            return self.document(&format!("{object}\n"));
        }
        self.document(&lines.iter().map(|line| plain(line) + "\n").collect::<String>())
    }

    /// Writes `text` to standard output as it is.
    pub fn document(&self, text: &str) -> Outcome {
        self.binary_document(text.as_bytes())
    }

    pub fn binary_document(&self, bytes: &[u8]) -> Outcome {
        let written = self.progress.suspend(|| {
            let mut out = io::stdout().lock();
            out.write_all(bytes).and_then(|()| out.flush())
        });
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::about("standard output", error),
        })
    }

    pub fn warn(&self, message: &str) {
        self.tell("warning", message);
    }

    /// Reports bad input. The command may go on, but ends with status 2.
    pub fn error(&mut self, message: &str) {
        self.status = 2;
        self.tell("error", message);
    }

    /// Makes the exit status at least 1.
    pub fn found_problem(&mut self) {
        self.status = self.status.max(1);
    }

    fn tell(&self, kind: &str, message: &str) {
        // With standard error closed there is nowhere left to complain.
        self.progress.suspend(|| writeln!(io::stderr(), "{kind}: {}", plain(message)).ok());
    }

    pub fn finish(self) -> ExitCode {
        self.progress.finish_and_clear();
        self.status.into()
    }
}

/// Whether writing to `out` would replace `input`, by whatever name or link. Either may be `-`.
pub fn replaces(out: Option<&Path>, input: &Path) -> bool {
    let file = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
    let input = file(if input == "-" { Path::new("/dev/stdin") } else { input });
    input.is_some() && input == out.filter(|&out| out != "-").and_then(file)
}

/// Stops a command whose output would take the place of one of its `inputs`.
pub fn protect_inputs(
    out: Option<&Path>,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Outcome {
    match out.filter(|_| inputs.into_iter().any(|input| replaces(out, input.as_ref()))) {
        Some(out) => Err(Failure::about(
            out.display(),
            "it is this command's own input, which would be lost; give -o another name",
        )),
        None => Ok(()),
    }
}

/// `text` without the characters that a terminal would obey or that reorder a line.
fn plain(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || reorders(c), " ")
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
