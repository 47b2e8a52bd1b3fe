//! One game or library: its board, its headers and its tree.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::collection::Losses;
use super::notes::{self, SizeBudget};
use super::outcome::Outcome;
use super::rule_names::rule_named;
use super::tree::{NodeId, Tree};
use super::{board_of, legality};
use crate::gomoku::board::no_rule;
use crate::gomoku::{Board, Gomoku, Rule};
use crate::{Fault, Level, Replay};

/// The level's field for the headers that have no field of their own.
pub(super) const HEADERS_FIELD: &str = "headers";
/// The headers that a level keeps as its title, author, result and players.
pub(super) const LEVEL_HEADERS: [&str; 5] = ["GN", "US", "RE", "PB", "PW"];
const PLAYERS: [(&str, &str); 2] = [("PB", "black"), ("PW", "white")];

/// A game with its variations, or a whole library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRecord {
    /// The size, the rule and the stones set up beforehand.
    pub board: Board,
    /// Whether the file names no rule. The board's rule is then only a stand-in, by which nothing
    /// may be judged: ask the user, and call [`set_rule`](Self::set_rule).
    pub is_rule_unknown: bool,
    /// Facts about the game, by their names in SGF: `GN` title, `US` author, `PB` and `PW` players,
    /// `RE` result, `DT` date, `EV` event, `GC` a note on the game, and any other.
    /// `RU` is here only if it is not just the name of the board's rule, such as `Soosyrv-8`.
    pub headers: BTreeMap<String, String>,
    /// The moves.
    pub tree: Tree,
}

impl GameRecord {
    /// A record with no moves.
    pub fn new(mut board: Board) -> Self {
        let is_rule_unknown = std::mem::take(&mut board.is_rule_unknown);
        Self { board, is_rule_unknown, ..Self::default() }
    }

    /// The rule, unless the file names none.
    pub fn named_rule(&self) -> Option<Rule> {
        (!self.is_rule_unknown).then_some(self.board.rule)
    }

    /// Takes the rule that a reader has found, without a look at the moves.
    pub(super) fn take_rule(&mut self, rule: Option<Rule>) {
        (self.board.rule, self.is_rule_unknown) = (rule.unwrap_or_default(), rule.is_none());
    }

    /// The board as a level holds it, which knows whether its rule is named.
    pub(super) fn level_board(&self) -> Board {
        Board { is_rule_unknown: self.is_rule_unknown, ..self.board.clone() }
    }

    /// The result that the header `RE` gives.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::read(self.header("RE"))
    }

    /// The header called `name`. It is empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    /// Replaces the header called `name`. Empty text removes it.
    pub fn set_header(&mut self, name: &str, text: &str) {
        if text.is_empty() {
            self.headers.remove(name);
        } else {
            self.headers.insert(name.to_owned(), text.to_owned());
        }
    }

    /// The position at `id`, or where the game ended on the way there.
    pub fn position(&self, id: NodeId) -> Result<Gomoku, Fault> {
        legality::play_to_end(&self.board, &self.tree.line_to(id)).map(|(game, _)| game)
    }

    /// Changes the rule, and gives a warning for each branch that had to be cut for it.
    /// If the stones set up beforehand break the new rule, nothing changes.
    pub fn set_rule(&mut self, rule: Rule) -> Result<Vec<Fault>, Fault> {
        let old = self.named_rule();
        self.take_rule(Some(rule));
        let mut losses = Losses::default();
        if let Err(fault) = self.cut_illegal_branches(&mut losses, &[]) {
            self.take_rule(old);
            return Err(fault);
        }
        self.tidy_rule_header();
        Ok(losses.warnings())
    }

    /// What SGF's `RU` must say for a reader to find this record's rule. It is empty if that is none.
    pub(super) fn rule_text(&self) -> String {
        let (header, rule) = (self.header("RU"), self.named_rule());
        match (rule_named(header), rule) {
            (Ok(named), _) if named == rule => header.to_owned(),
            // Words such as “Swap2” name no rule, but are worth keeping.
            (Ok(None), Some(rule)) if !header.is_empty() => format!("{} ({header})", rule.name()),
            _ => rule.map_or("", Rule::name).to_owned(),
        }
    }

    /// Makes the header `RU` agree with the rule, and removes it if it says no more than that.
    pub(super) fn tidy_rule_header(&mut self) {
        let text = self.rule_text();
        let is_bare = self.named_rule().is_some_and(|rule| text == rule.name());
        self.set_header("RU", if is_bare { "" } else { &text });
    }

    /// Removes each illegal move and what follows it. `file_lines` has each node's line in its file.
    pub(super) fn cut_illegal_branches(
        &mut self,
        losses: &mut Losses,
        file_lines: &[u32],
    ) -> Result<(), Fault> {
        for step in legality::illegal_moves(&self.tree, &self.level_board())? {
            self.tree.remove(step.id);
            let cause = legality::cause(&step, &self.board);
            losses.branch(match file_lines.get(step.id.index()) {
                Some(&line) => cause.on_line(line as usize),
                None => cause,
            });
        }
        Ok(())
    }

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
