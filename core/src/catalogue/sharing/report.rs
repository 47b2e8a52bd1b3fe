//! What a player hands back: the moves of each attempt, and never a result.

use serde::Serialize;
use serde_json::{Value, json};

use crate::syntax::line::{self, Line, Unreadable};
use crate::syntax::text::{self, line_at};
use crate::syntax::{Fields, parse_json};
use crate::{Board, Fault, Game, Level, Pack, limits};

const VERSION: u64 = 1;
const VERSION_FIELD: &str = "glassbox_report";
const PREFIX: &str = "glassbox-report";
/// A player's own record of a level keeps this many, the latest.
const ATTEMPTS_KEPT: usize = 100;

/// One player's attempts at the levels of one pack.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerReport {
    /// The pack's id, which is empty if it has none.
    pub pack: String,
    /// The pack's release.
    pub release: u32,
    /// What the player typed. May be empty.
    pub name: String,
    /// The levels that were tried.
    pub levels: Vec<LevelAttempts>,
}

/// The attempts at one level, the earliest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LevelAttempts {
    /// The level's [name](Level::name).
    pub id: String,
    /// The level's fingerprint, since a later release may have another board under that name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// May be empty.
    pub attempts: Vec<Attempt>,
}

/// The moves from a start to a win, a restart or the last that was made.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Attempt {
    /// They follow the level's own `moves`.
    pub moves: String,
    /// The time that it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// The hints that were asked for.
    pub hints: u32,
    /// The kind of each tile, where a Triples layout is dealt at each start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deal: Vec<u8>,
    /// Whether the player took back some of the level's own moves, so that `moves` replace them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub from_start: bool,
}

impl Attempt {
    /// The attempt at `level` that the saved game `played` holds.
    pub fn of(level: &Level, played: &Level) -> Self {
        let (given, made) = with_board!(&level.board, G, _ => {
            (G::split_moves(&level.moves), G::split_moves(&played.moves))
        }, _ => Default::default());
        let is_same = |(one, other): (&&str, &&str)| one.eq_ignore_ascii_case(other);
        let from_start = made.len() < given.len() || !given.iter().zip(&made).all(is_same);
        let deal = match &played.board {
            Board::Triples(dealt) if played.board != level.board => {
                dealt.tiles.iter().map(|tile| tile.kind).collect()
            }
            _ => Vec::new(),
        };
        let moves = made[if from_start { 0 } else { given.len() }..].join(" ");
        Self { moves, deal, from_start, ..Self::default() }
    }

    /// `level` as it stood before this attempt's first move.
    pub(super) fn start(&self, level: &Level) -> Result<Level, Fault> {
        let mut start = level.for_players();
        if self.from_start {
            start.moves.clear();
        }
        if let Board::Triples(layout) = &mut start.board
            && !layout.deal.is_empty()
        {
            *layout = layout.dealt_as(&self.deal).ok_or_else(|| {
                fault!(
                    "report-deal",
                    "it does not say how the fruit was dealt, or no such deal can be"
                )
            })?;
        }
        Ok(start)
    }
}

impl LevelAttempts {
    fn is_about(&self, other: &Self) -> bool {
        (&self.id, &self.board) == (&other.id, &other.board)
    }

    fn read(value: Value) -> Result<Self, Fault> {
        let mut fields = Fields::of("levels", value)?;
        let attempt = |value| {
            let mut fields = Fields::of("attempts", value)?;
            Ok(Attempt {
                moves: fields.need("moves")?,
                seconds: fields.take("seconds")?.filter(|seconds| (0.0..1e9).contains(seconds)),
                hints: fields.take("hints")?.unwrap_or_default(),
                deal: fields.take("deal")?.unwrap_or_default(),
                from_start: fields.take("from_start")?.unwrap_or_default(),
            })
        };
        let attempts: Vec<Value> = fields.take("attempts")?.unwrap_or_default();
        Ok(Self {
            id: fields.need("id")?,
            board: fields.take("board")?,
            attempts: attempts.into_iter().map(attempt).collect::<Result<_, Fault>>()?,
        })
    }
}

impl PlayerReport {
    /// A report on `pack` with no attempts yet.
    pub fn new(pack: &Pack) -> Self {
        let (release, pack) = (pack.about().release, pack.id.clone().unwrap_or_default());
        Self { pack, release, name: String::new(), levels: Vec::new() }
    }

    /// Adds an attempt at `level`. One that `goes_on` from the last takes its place, and adds its
    /// time and hints to that one's.
    pub fn note(&mut self, level: &Level, mut attempt: Attempt, goes_on: bool) {
        let fresh = LevelAttempts {
            id: level.name(),
            board: Some(level.fingerprint()),
            attempts: Vec::new(),
        };
        let index = self.levels.iter().position(|it| it.is_about(&fresh)).unwrap_or_else(|| {
            self.levels.push(fresh);
            self.levels.len() - 1
        });
        let attempts = &mut self.levels[index].attempts;
        if let Some(earlier) = attempts.pop_if(|_| goes_on) {
            attempt.seconds =
                [attempt.seconds, earlier.seconds].into_iter().flatten().reduce(|a, b| a + b);
            attempt.hints = attempt.hints.saturating_add(earlier.hints);
        }
        attempts.push(attempt);
        attempts.drain(..attempts.len().saturating_sub(ATTEMPTS_KEPT));
    }

    /// Takes from `other`, which another window wrote, each level on which that has got further.
    pub fn merge(&mut self, other: Self) {
        let effort = |level: &LevelAttempts| {
            let seconds: f64 = level.attempts.iter().filter_map(|it| it.seconds).sum();
            // Homework is not timed, and its answers are never taken back.
            let answers =
                level.attempts.iter().filter(|it| it.seconds.is_none()).map(|it| it.moves.len());
            (level.attempts.len(), seconds, answers.sum::<usize>())
        };
        for theirs in other.levels {
            match self.levels.iter_mut().find(|ours| ours.is_about(&theirs)) {
                Some(ours)
                    if ours.attempts.len() < ATTEMPTS_KEPT && effort(&theirs) > effort(ours) =>
                {
                    *ours = theirs
                }
                Some(_) => {}
                None => self.levels.push(theirs),
            }
        }
    }

    /// The report as JSON.
    pub fn to_json(&self) -> Value {
        let mut fields = Fields::default();
        fields.put(VERSION_FIELD, VERSION);
        fields.put("pack", self.pack.as_str());
        fields.put("release", self.release);
        fields.put_text("name", self.name.trim());
        fields.put("levels", json!(self.levels));
        fields.into_map().into()
    }

    /// The report as one line, to be pasted into a message.
    pub fn to_line(&self) -> String {
        line::write(PREFIX, VERSION, &self.to_json().to_string())
    }

    fn read(json: &str) -> Result<Self, Fault> {
        let mut fields = Fields::of("report", parse_json(json)?)?;
        check_version(fields.need(VERSION_FIELD)?)?;
        let levels: Vec<Value> = fields.need("levels")?;
        limits::check_level_count(levels.len())?;
        Ok(Self {
            pack: fields.need("pack")?,
            release: fields.take("release")?.unwrap_or(1),
            name: fields.take::<String>("name")?.unwrap_or_default().trim().to_owned(),
            levels: levels.into_iter().map(LevelAttempts::read).collect::<Result<_, _>>()?,
        })
    }

    fn read_line(line: &Line<'_>, room: &mut usize) -> Result<Self, Fault> {
        check_version(line.version)?;
        match line.unpack(room) {
            Ok(json) => Self::read(&json)
                .map_err(|fault| if fault.code() == "bad-json" { damaged(&json) } else { fault }),
            Err(Unreadable::TooLarge) => Err(too_large()),
            Err(Unreadable::Damaged) => Err(damaged(&line.beginning(1_000))),
        }
    }
}

/// A report's name comes before its answers, so one that is cut short can often still say whose it is.
fn damaged(beginning: &str) -> Fault {
    let rest = beginning.split_once(r#""name":"#).map_or("", |(_, rest)| rest);
    match serde_json::Deserializer::from_str(rest).into_iter::<String>().next() {
        Some(Ok(name)) => fault!(
            "bad-report-of",
            "the report of “{name}” is damaged or cut short; copy all of it again",
            name = crate::fault::excerpt(&name)
        ),
        _ => fault!("bad-report-line", "the report is damaged or cut short; copy all of it again"),
    }
}

fn check_version(version: u64) -> Result<(), Fault> {
    if version > VERSION {
        return Err(fault!(
            "newer-report",
            "the report was made by a newer Glassbox (format {version}; this one reads {known}), so update to read it",
            version = version,
            known = VERSION
        ));
    }
    Ok(())
}

fn too_large() -> Fault {
    fault!(
        "limit-report",
        "the reports are over the limit of {limit} MB",
        limit = limits::REPORT_BYTES >> 20
    )
}

fn is_json_report(text: &str) -> bool {
    text.trim_start().starts_with('{') && text::contains_word(text, "\"glassbox_report\"")
}

pub(crate) fn holds_reports(text: &str) -> bool {
    is_json_report(text) || !line::find(text, PREFIX, 1).is_empty()
}

/// The report in a file, or each report line among other text. One that is damaged costs only itself.
pub fn read_reports(bytes: &[u8]) -> Vec<Result<PlayerReport, Fault>> {
    if bytes.len() > limits::REPORT_BYTES {
        return vec![Err(too_large())];
    }
    let text = text::decode(bytes);
    let text = text::without_fence(&text);
    if is_json_report(text) {
        return vec![PlayerReport::read(text)];
    }
    let (mut reports, mut room) = (Vec::new(), limits::REPORT_BYTES);
    // The line is counted on from the last, since a file can hold thousands.
    let (mut number, mut counted) = (1, 0);
    for line in line::find(text, PREFIX, usize::MAX) {
        number += line_at(&text[counted..], line.at - counted) - 1;
        counted = line.at;
        let report = PlayerReport::read_line(&line, &mut room);
        let is_too_large = report.as_ref().is_err_and(|fault| *fault == too_large());
        reports.push(report.map_err(|fault| fault.on_line(number)));
        if is_too_large {
            break;
        }
    }
    if reports.is_empty() {
        reports.push(Err(fault!("no-report", "it holds no report")));
    }
    reports
}
