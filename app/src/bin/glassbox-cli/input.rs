//! The file that a command works on, and which of its levels.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use glassbox::disk;
use glassbox_core::gomoku::{Gomoku, Rule};
use glassbox_core::{Contents, Fault, Level, OpenOptions, Pack, limits};
use serde_json::{Value, json};

use crate::output::{Failure, Outcome, Output, counted};

pub const FILE_HELP: &str =
    "A pack, a share line or any file that Glassbox imports; - for standard input";

const RULE_ADVICE: &str = "give --rule freestyle, --rule standard or --rule renju";

#[derive(clap::Args, Default)]
pub struct Selection {
    /// Work on this level only, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,
    /// The width of a browser Garden that is not square
    #[arg(long, value_name = "TILES")]
    width: Option<NonZeroUsize>,
    /// Read Gomoku under this rule, whatever the file says. A record that names none needs it
    #[arg(long, ignore_case = true, value_parser = rule_parser())]
    rule: Option<Rule>,
    /// Cells along the longer side of a picture, in place of its own grid
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=limits::TILT_SIDE as i64))]
    size: Option<u8>,
    /// The most colours to give a picture
    #[arg(long, alias = "colors", value_name = "1-4", value_parser = value_parser!(u8).range(1..=4))]
    colours: Option<u8>,
    /// The frame of an animation or a sprite strip, counting from 1; 0 is the whole of a strip
    #[arg(long, value_name = "N")]
    frame: Option<usize>,
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).map(|name| {
        let named = Rule::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(&name));
        named.copied().unwrap_or_default()
    })
}

impl Selection {
    /// Reads the file at `path` and cuts it down to the chosen levels. Gives its name too.
    pub fn open(&self, path: &Path, output: &Output) -> Outcome<(String, Contents)> {
        let (name, bytes) = read(path)?;
        let options = OpenOptions {
            width: self.width.map(NonZeroUsize::get),
            rule: self.rule,
            picture_size: self.size.map(usize::from),
            picture_colours: self.colours,
            picture_frame: self.frame,
            may_lack_start: false,
        };
        let mut contents = glassbox_core::open_contents(&bytes, &options).map_err(|fault| {
            let advice = match fault.code() {
                "needs-width" => " (use --width)",
                "needs-frame" => " (use --frame N)",
                "needs-strip-frame" => " (use --frame N, or --frame 0 for the whole picture)",
                _ => "",
            };
            Failure::about(&name, format!("{fault}{advice}"))
        })?;
        if contents.is_move_string() {
            contents.name_rule(Rule::Freestyle).map_err(|fault| Failure::about(&name, fault))?;
        }
        let (warnings, chosen) = match &mut contents {
            Contents::Levels(opened) => {
                (&mut opened.warnings, self.choose(&mut opened.pack.levels))
            }
            Contents::Records(records) => (&mut records.warnings, self.choose(&mut records.games)),
        };
        for warning in warnings.drain(..) {
            output.warn(&format!("{name}: {warning}"));
        }
        chosen.map_err(|cause| Failure::about(&name, cause))?;
        Ok((name, contents))
    }

    fn choose<T>(&self, levels: &mut Vec<T>) -> Result<(), String> {
        let Some(number) = self.level.map(NonZeroUsize::get) else { return Ok(()) };
        if number > levels.len() {
            return Err(format!("it has {}, so no level {number}", counted(levels.len(), "level")));
        }
        *levels = vec![levels.swap_remove(number - 1)];
        Ok(())
    }
}

/// An open file, cut down to the chosen levels.
pub struct Input {
    pub name: String,
    pub pack: Pack,
    first_number: usize,
}

/// The name to show for `path`, and its bytes.
pub fn read(path: &Path) -> Outcome<(String, Vec<u8>)> {
    let (name, bytes) = if path == "-" {
        ("standard input".to_owned(), disk::read_limited_from(io::stdin()))
    } else {
        (path.display().to_string(), disk::read_limited(path))
    };
    let bytes = bytes.map_err(|error| Failure::about(&name, error))?;
    Ok((name, bytes))
}

impl Input {
    /// Opens a file to judge or to search, which needs the rule of every Gomoku level.
    pub fn open(path: &Path, selection: &Selection, output: &Output) -> Outcome<Self> {
        let input = Self::open_under_any_rule(path, selection, output)?;
        if let Some(entry) = input.levels().find(Numbered::lacks_rule) {
            let cause = format!("level {}: the record names no rule; {RULE_ADVICE}", entry.number);
            return Err(Failure::about(&input.name, cause));
        }
        Ok(input)
    }

    /// Opens a file to play. That needs no variations, so a library of any size will do.
    pub fn open_under_any_rule(
        path: &Path,
        selection: &Selection,
        output: &Output,
    ) -> Outcome<Self> {
        let (name, mut contents) = selection.open(path, output)?;
        if let Contents::Records(records) = &mut contents {
            records.keep_main_lines();
        }
        let pack = contents.into_opened().map_err(|fault| Failure::about(&name, fault))?.pack;
        Ok(Self { name, pack, first_number: selection.level.map_or(1, NonZeroUsize::get) })
    }

    pub fn levels(&self) -> impl Iterator<Item = Numbered<'_>> {
        let numbered = self.pack.levels.iter().zip(self.first_number..);
        numbered.map(|(level, number)| Numbered { file: &self.name, number, level })
    }
}

/// A level and its place.
pub struct Numbered<'a> {
    pub file: &'a str,
    pub number: usize,
    pub level: &'a Level,
}

impl Numbered<'_> {
    /// `None` for another game, and `Some(None)` for Gomoku that names no rule.
    fn rule(&self) -> Option<Option<Rule>> {
        Gomoku::board_in(&self.level.board).map(|board| board.named_rule())
    }

    pub fn lacks_rule(&self) -> bool {
        self.rule() == Some(None)
    }

    /// How a level is named in output for people. A Gomoku verdict holds only under its rule.
    pub fn heading(&self) -> String {
        let (number, mut game) = (self.number, self.level.board.game().to_owned());
        if let Some(rule) = self.rule() {
            game += &format!(", {}", rule.map_or("no rule named", Rule::name));
        }
        match self.level.title.as_str() {
            "" => format!("level {number} ({game})"),
            title => format!("level {number} “{title}” ({game})"),
        }
    }

    /// The fields with which each level's JSON object starts.
    pub fn object(&self) -> Value {
        let (game, title) = (self.level.board.game(), &self.level.title);
        let mut object = json!({"level": self.number, "game": game, "title": title});
        if let Some(rule) = self.rule() {
            object["rule"] = rule.map(Rule::name).into();
        }
        object
    }

    pub fn describe(&self, fault: &Fault) -> String {
        let text = format!("{}: level {}: {fault}", self.file, self.number);
        if fault.code() == "no-rule" { format!("{text}; {RULE_ADVICE}") } else { text }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 2 or 0.5")
}
