//! A record as a level holds it.

use serde_json::{Map, Value, json};

use super::{board_of, notes};
use crate::gomoku::record::{GameRecord, HEADERS_FIELD, LEVEL_HEADERS, SizeBudget};
use crate::gomoku::{Rule, no_rule};
use crate::{Fault, Level, Replay};

const PLAYERS: [(&str, &str); 2] = [("PB", "black"), ("PW", "white")];

impl GameRecord {
    /// The record that a Gomoku level holds.
    pub fn from_level(level: &Level) -> Result<Self, Fault> {
        let tree = notes::read(level)?;
        let mut record = Self { tree, ..Self::new(board_of(level)?.clone()) };
        let kept = level.extra.get(HEADERS_FIELD).and_then(Value::as_object);
        for (name, text) in kept.into_iter().flatten() {
            record.set_header(name, text.as_str().unwrap_or_default());
        }
        record.set_header("GN", &level.title);
        record.set_header("US", &level.author);
        record.set_header("RE", level.result.as_deref().unwrap_or_default());
        for (name, side) in PLAYERS {
            record.set_header(name, player(level, side));
        }
        Ok(record)
    }

    /// The record as a new level. A library that is too large for a pack is refused.
    pub fn to_level(&self) -> Result<Level, Fault> {
        self.to_level_within(&mut SizeBudget::new())
    }

    pub(super) fn to_level_within(&self, room: &mut SizeBudget) -> Result<Level, Fault> {
        let mut level = Level::new(self.board.clone());
        self.store(&mut level, room)?;
        Ok(level)
    }

    /// Replaces the level's board, moves, notes and headers, and keeps its other fields.
    /// After an error the level is as it was.
    pub fn write_to(&self, level: &mut Level) -> Result<(), Fault> {
        self.store(level, &mut SizeBudget::new())
    }

    fn store(&self, level: &mut Level, room: &mut SizeBudget) -> Result<(), Fault> {
        for text in self.headers.values() {
            room.take_field(text)?;
        }
        notes::write(self, level, room)?;
        let board = self.level_board().into();
        if level.board != board {
            level.board = board;
            level.forget_solution();
        }
        level.title = self.header("GN").to_owned();
        level.author = self.header("US").to_owned();
        level.result = self.headers.get("RE").cloned();
        for (name, side) in PLAYERS {
            set_player(level, side, self.header(name));
        }
        let others =
            self.headers.iter().filter(|(name, _)| !LEVEL_HEADERS.contains(&name.as_str()));
        let others = others.map(|(name, text)| (name.clone(), text.as_str().into()));
        notes::put_object(&mut level.extra, HEADERS_FIELD, Map::from_iter(others));
        Ok(())
    }
}

/// Changes the rule of a Gomoku level. Its `moves` then stop where the game ends under `rule`, and
/// moves that had come after the old end count again. See [`GameRecord::set_rule`] for the result.
pub fn set_rule(level: &mut Level, rule: Rule) -> Result<Vec<Fault>, Fault> {
    if board_of(level)?.named_rule() == Some(rule) {
        return Ok(Vec::new());
    }
    let mut record = GameRecord::from_level(level)?;
    let warnings = record.set_rule(rule)?;
    record.write_to(level)?;
    Ok(warnings)
}

/// As [`Level::replay`], for a Gomoku level that names no rule. It is refused unless every rule
/// gives the same status, and it shows no point as forbidden.
pub fn replay_under_every_rule(level: &Level, moves: &str) -> Result<Replay, Fault> {
    let replay = |rule| {
        let mut level = level.clone();
        set_rule(&mut level, rule)?;
        level.replay(moves, 0)
    };
    let status = |replay: &Result<Replay, Fault>| replay.as_ref().ok().map(|it| it.status);
    let freestyle = replay(Rule::Freestyle);
    let all_agree = Rule::ALL.iter().all(|&rule| status(&replay(rule)) == status(&freestyle));
    if all_agree { freestyle } else { Err(no_rule()) }
}

pub(super) fn player<'a>(level: &'a Level, side: &str) -> &'a str {
    level.players.as_ref().and_then(|players| players.get(side)?.as_str()).unwrap_or_default()
}

/// Players in a shape that Glassbox does not write are kept until a name changes.
fn set_player(level: &mut Level, side: &str, name: &str) {
    if player(level, side) == name {
        return;
    }
    let mut players =
        level.players.as_ref().and_then(Value::as_object).cloned().unwrap_or_default();
    if name.is_empty() {
        players.shift_remove(side);
    } else {
        players.insert(side.to_owned(), name.into());
    }
    level.players = (!players.is_empty()).then(|| json!(players));
}
