//! What the properties of one SGF game mean.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::tokens::{Token, Tokens, unescape};
use super::{HEADERS, HEADERS_FIELD};
use crate::fault::{excerpt, unreadable_move};
use crate::gomoku::record::notes::SizeBudget;
use crate::gomoku::record::tree::{Id, ROOT, Record};
use crate::gomoku::record::{one_line, point_at, set_player, square_size};
use crate::gomoku::{Board, Move, Point, Rule, Stone};
use crate::{Fault, Level};

/// Properties about the file and its display, whose loss is not worth a warning.
const HOUSEKEEPING: &[&str] = &["AP", "CA", "FF", "FG", "PM", "ST", "SZ"];

/// Parts of the names that `RU` gives to Renju and to its opening rules.
const RENJU_NAMES: &[&str] = &[
    "renju",
    "soosyrv",
    "soosõrv",
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "连珠",
    "連珠",
    "有禁",
];

/// What was dropped or assumed, over a whole file.
#[derive(Default)]
pub(super) struct Remarks {
    dropped: BTreeSet<String>,
    unknown_rule: Option<String>,
    added_passes: bool,
}

impl Remarks {
    const NAMES_SHOWN: usize = 20;

    pub(super) fn warnings(self) -> Vec<Fault> {
        let rule = self.unknown_rule.map(|rule| {
            fault!(
                "unknown-rule",
                "the rule “{rule}” is not known, so it is freestyle",
                rule = rule
            )
        });
        let passes = self.added_passes.then(|| {
            fault!("added-passes", "where one side moves twice, a pass was put in between")
        });
        let names = Vec::from_iter(self.dropped).join(", ");
        let dropped = (!names.is_empty()).then(|| {
            fault!(
                "dropped-properties",
                "these SGF properties are not kept: {names}",
                names = names
            )
        });
        [rule, passes, dropped].into_iter().flatten().collect()
    }
}

pub(super) struct GameReader<'a> {
    remarks: &'a mut Remarks,
    room: &'a mut SizeBudget,
    level: Level,
    board: Board,
    record: Record,
    /// The node that is being read, and its move number.
    here: (Id, usize),
    /// Where each node is in the file.
    offsets: Vec<usize>,
    /// Each set-up stone, and its place in the order in which they were listed.
    set_up: BTreeMap<Point, (usize, Stone)>,
    points_listed: usize,
}

impl<'a> GameReader<'a> {
    pub(super) fn read(
        mut tokens: Tokens<'_>,
        size: Option<&str>,
        room: &'a mut SizeBudget,
        remarks: &'a mut Remarks,
    ) -> Result<Level, Fault> {
        let mut board = Board::default();
        if let Some(size) = size.filter(|size| !size.trim().is_empty()) {
            board.size = read_size(size).map_err(|fault| tokens.place(fault))?;
        }
        let mut reader = Self {
            remarks,
            room,
            level: Level::new(Board::default()),
            board,
            record: Record::default(),
            here: (ROOT, 0),
            offsets: vec![0],
            set_up: BTreeMap::new(),
            points_listed: 0,
        };
        let mut forks = Vec::new();
        while let Some(token) = tokens.next()? {
            match token {
                Token::Open => forks.push(reader.here),
                Token::Close => reader.here = forks.pop().unwrap_or(reader.here),
                Token::Property(name, value) => {
                    reader.property(&name, value, &tokens).map_err(|fault| tokens.place(fault))?;
                }
            }
        }
        reader.finish(&tokens)
    }

    fn finish(mut self, tokens: &Tokens<'_>) -> Result<Level, Fault> {
        let mut stones = Vec::from_iter(self.set_up);
        stones.sort_by_key(|(_, (order, _))| *order);
        for (point, (_, stone)) in stones {
            match stone {
                Stone::Black => self.board.black.push(point),
                Stone::White => self.board.white.push(point),
            }
        }
        self.level.extra.values_mut().for_each(Value::sort_all_objects);
        self.level.board = self.board.into();
        let line_of = |id: Id| self.offsets.get(id as usize).map(|&offset| tokens.line_at(offset));
        self.record.store(&mut self.level, self.room, line_of)?;
        Ok(self.level)
    }

    fn property(&mut self, name: &str, value: &str, tokens: &Tokens<'_>) -> Result<(), Fault> {
        let has_moves = self.offsets.len() > 1;
        match name {
            "B" => self.play(Stone::Black, value, tokens.offset())?,
            "W" => self.play(Stone::White, value, tokens.offset())?,
            _ if value.trim().is_empty() || HOUSEKEEPING.contains(&name) => {}
            "C" | "GC" | "N" => self.record.append_comment(self.here.0, &unescape(value)),
            "AB" | "AW" | "AE" if has_moves || tokens.depth() > 1 => {
                return Err(fault!(
                    "sgf-late-setup",
                    "{name} changes the stones in the middle of the game, which no move can do",
                    name = name
                ));
            }
            "AB" => self.set_up(Some(Stone::Black), value)?,
            "AW" => self.set_up(Some(Stone::White), value)?,
            "AE" => self.set_up(None, value)?,
            "PL" if has_moves => {}
            "PL" => {
                let is_white = matches!(value.trim(), "W" | "w" | "2");
                self.board.to_move = if is_white { Stone::White } else { Stone::Black };
            }
            "GM" if matches!(value.trim(), "1" | "4" | "5") => {}
            "GM" => {
                return Err(fault!(
                    "sgf-other-game",
                    "GM[{number}] says that this is a record of some other game",
                    number = excerpt(value)
                ));
            }
            "RU" => {
                let rule = known_rule(value);
                self.board.rule = rule.unwrap_or_default();
                if rule.is_none() {
                    self.remarks.unknown_rule = Some(excerpt(value));
                }
            }
            _ => self.header(name, value)?,
        }
        Ok(())
    }

    fn header(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let mut text = || {
            let text = one_line(&unescape(value));
            self.room.take_text(&format!("      {name}: {text},\n      ")).map(|()| text)
        };
        match name {
            "GN" => self.level.title = text()?,
            "US" => self.level.author = text()?,
            "RE" => self.level.result = Some(text()?),
            "PB" => set_player(&mut self.level, "black", &text()?),
            "PW" => set_player(&mut self.level, "white", &text()?),
            _ if HEADERS.contains(&name) => {
                self.level.extra.entry(HEADERS_FIELD).or_insert(json!({}))[name] = text()?.into();
            }
            _ if self.remarks.dropped.len() < Remarks::NAMES_SHOWN => {
                self.remarks.dropped.insert(name.to_owned());
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, stone: Stone, value: &str, offset: usize) -> Result<(), Fault> {
        if self.offsets.len() == 1 {
            self.board.to_move = stone;
        }
        if (stone == self.board.to_move) != self.here.1.is_multiple_of(2) {
            self.remarks.added_passes = true;
            self.advance(Move::Pass, offset);
        }
        // From 20×20 up, `tt` is a point on the board.
        let value = value.trim();
        let played =
            if value.is_empty() || (value.eq_ignore_ascii_case("tt") && self.board.size < 20) {
                Move::Pass
            } else {
                Move::Place(self.point(value).map_err(|fault| fault.at_move(self.here.1 + 1))?)
            };
        self.advance(played, offset);
        Ok(())
    }

    fn advance(&mut self, played: Move, offset: usize) {
        self.here = (self.record.child(self.here.0, played), self.here.1 + 1);
        if self.here.0 as usize == self.offsets.len() {
            self.offsets.push(offset);
        }
    }

    fn point(&self, value: &str) -> Result<Point, Fault> {
        let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
        match *value.trim().as_bytes() {
            [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
                point_at(index(x), index(y), self.board.size, &format_args!("[{}]", value.trim()))
            }
            _ => Err(unreadable_move(value, "B[hh]")),
        }
    }

    /// Fills or clears a point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, stone: Option<Stone>, value: &str) -> Result<(), Fault> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (self.point(from)?, self.point(to)?);
        for row in (from.row.min(to.row)..=from.row.max(to.row)).rev() {
            for column in from.column.min(to.column)..=from.column.max(to.column) {
                self.points_listed += 1;
                match stone {
                    Some(stone) => {
                        self.set_up.insert(Point { column, row }, (self.points_listed, stone))
                    }
                    None => self.set_up.remove(&Point { column, row }),
                };
            }
        }
        if self.points_listed > 2 * usize::from(self.board.size).pow(2) {
            return Err(fault!(
                "sgf-setup-repeats",
                "the set-up lists the same points over and over"
            ));
        }
        Ok(())
    }
}

fn read_size(value: &str) -> Result<u8, Fault> {
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    let (width, height) = sides.ok_or_else(|| {
        fault!("sgf-size", "SZ[{found}] is not a board size", found = excerpt(value))
    })?;
    square_size(width, height)
}

/// The numbers are those of the Gomocup protocol, which some referees write.
fn known_rule(value: &str) -> Option<Rule> {
    let name = excerpt(value).trim().to_lowercase();
    let mentions = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    if mentions(RENJU_NAMES) || name == "rif" || name == "4" {
        Some(Rule::Renju)
    } else if mentions(&["free", "无禁", "無禁"]) || name == "0" {
        Some(Rule::Freestyle)
    } else {
        (mentions(&["standard"]) || name == "1").then_some(Rule::Standard)
    }
}
