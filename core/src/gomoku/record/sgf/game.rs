//! What the properties of one SGF game mean.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use encoding_rs::Encoding;

use super::tokens::{Token, Tokens, unescape};
use super::{HOUSEKEEPING, MARKS, RENLIB, is_annotation, is_header};
use crate::Fault;
use crate::fault::{excerpt, unreadable_move};
use crate::gomoku::record::collection::Losses;
use crate::gomoku::record::game::GameRecord;
use crate::gomoku::record::rule_names::{rule_to_use, unknown_rule};
use crate::gomoku::record::tree::NodeId;
use crate::gomoku::record::{
    check_annotation_count, mover_by_counts, one_line, point_at, square_size,
};
use crate::gomoku::{Move, Point, Rule, Stone};

/// Facts about a game, wherever they stand. Any other property is one only before the first move.
const GAME_INFO: &[&str] = &[
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "RU",
    "SO", "TM", "US", "WR", "WT",
];

/// What holds across all the games of a file.
#[derive(Default)]
pub(super) struct FileState {
    pub(super) losses: Losses,
    chosen_rule: Option<Rule>,
    annotations: usize,
    dropped: BTreeSet<String>,
    unknown_rule: Option<Fault>,
    added_passes: bool,
}

impl FileState {
    const NAMES_SHOWN: usize = 20;

    pub(super) fn new(chosen_rule: Option<Rule>) -> Self {
        Self { chosen_rule, ..Self::default() }
    }

    pub(super) fn check_limits(&self) -> Result<(), Fault> {
        check_annotation_count(self.annotations)
    }

    fn drop_property(&mut self, name: &str) {
        if self.dropped.len() < Self::NAMES_SHOWN && !self.dropped.contains(name) {
            self.dropped.insert(name.to_owned());
        }
    }

    /// What was dropped or assumed.
    pub(super) fn remarks(&self) -> Vec<Fault> {
        let passes = self.added_passes.then(|| {
            fault!("added-passes", "where one side moves twice, a pass was put in between")
        });
        let names = Vec::from_iter(self.dropped.iter().map(String::as_str)).join(", ");
        let dropped = (!names.is_empty()).then(|| {
            fault!(
                "dropped-properties",
                "these SGF properties are not kept: {names}",
                names = names
            )
        });
        [self.unknown_rule.clone(), passes, dropped].into_iter().flatten().collect()
    }
}

pub(super) struct GameReader<'a> {
    file: &'a mut FileState,
    game: GameRecord,
    /// The position that is being read and its move number, or `None` in a branch that is left out.
    here: Option<(NodeId, usize)>,
    /// Whether the node's move may be still to come. Its annotations wait for it in `waiting`.
    awaits_move: bool,
    waiting: Vec<(Cow<'a, str>, &'a str)>,
    /// Each position's line in the file.
    file_lines: Vec<u32>,
    /// Each set-up stone, and its place in the order in which they were listed.
    set_up: BTreeMap<Point, (usize, Stone)>,
    points_listed: usize,
    /// Whether `PL` has said who moves first.
    names_mover: bool,
}

impl<'a> GameReader<'a> {
    pub(super) fn read(
        mut tokens: Tokens<'a>,
        size: Option<&str>,
        file: &'a mut FileState,
    ) -> Result<GameRecord, Fault> {
        let mut game = GameRecord::default();
        if let Some(size) = size.filter(|size| !size.trim().is_empty()) {
            game.board.size = read_size(size).map_err(|fault| tokens.place(fault))?;
        }
        let mut reader = Self {
            file,
            game,
            here: Some((NodeId::ROOT, 0)),
            awaits_move: false,
            waiting: Vec::new(),
            file_lines: vec![0],
            set_up: BTreeMap::new(),
            points_listed: 0,
            names_mover: false,
        };
        let mut forks = Vec::new();
        let mut is_first_token = true;
        while let Some(token) = tokens.next()? {
            match token {
                Token::Property(name, value) => {
                    reader.property(name, value, &tokens).map_err(|fault| tokens.place(fault))?;
                }
                Token::Node => {
                    reader.annotate_waiting();
                    // Files without semicolons have their moves in the first node, after its comment.
                    reader.awaits_move = !is_first_token;
                }
                Token::Open => {
                    reader.annotate_waiting();
                    reader.awaits_move = true;
                    forks.push(reader.here);
                }
                Token::Close => {
                    reader.annotate_waiting();
                    reader.here = forks.pop().unwrap_or(reader.here);
                }
            }
            reader.file.check_limits()?;
            is_first_token = false;
        }
        reader.annotate_waiting();
        reader.finish()
    }

    fn finish(mut self) -> Result<GameRecord, Fault> {
        let mut stones = Vec::from_iter(self.set_up);
        stones.sort_by_key(|(_, (order, _))| *order);
        for (point, (_, stone)) in stones {
            match stone {
                Stone::Black => self.game.board.black.push(point),
                Stone::White => self.game.board.white.push(point),
            }
        }
        if !self.names_mover && self.file_lines.len() == 1 {
            self.game.board.to_move = mover_by_counts(&self.game.board);
        }
        let named = self.game.header("RU");
        let rule = rule_to_use(self.file.chosen_rule, named)?;
        if rule.is_none() && !named.is_empty() {
            self.file.unknown_rule = Some(unknown_rule(named));
        }
        self.game.take_rule(rule);
        self.game.tidy_rule_header();
        self.game.cut_illegal_branches(&mut self.file.losses, &self.file_lines)?;
        Ok(self.game)
    }

    fn property(
        &mut self,
        name: Cow<'a, str>,
        value: &'a str,
        tokens: &Tokens<'_>,
    ) -> Result<(), Fault> {
        let Some((_, depth)) = self.here else { return Ok(()) };
        let has_begun = self.file_lines.len() > 1 || tokens.depth() > 1;
        match &*name {
            "B" | "W" => {
                let stone = if name == "B" { Stone::Black } else { Stone::White };
                match self.read_move(value) {
                    Ok(played) => self.play(stone, played, tokens.line()),
                    Err(cause) => self.cut_branch(tokens.place(cause).at_move(depth + 1)),
                }
                self.annotate_waiting();
            }
            // A blank comment is kept, since whatever was written must read back the same.
            _ if value.trim().is_empty() && name != "C" => {}
            _ if is_annotation(&name) => {
                self.file.annotations += 1;
                if self.awaits_move {
                    self.waiting.push((name, value));
                } else {
                    self.annotate(&name, value);
                }
            }
            _ if HOUSEKEEPING.contains(&&*name) => {}
            "AB" | "AW" | "AE" if has_begun => self.cut_branch(tokens.place(fault!(
                "sgf-late-setup",
                "{name} changes the stones in the middle of the game, which no move can do",
                name = name
            ))),
            "AB" => self.set_up(Some(Stone::Black), value)?,
            "AW" => self.set_up(Some(Stone::White), value)?,
            "AE" => self.set_up(None, value)?,
            "PL" if self.file_lines.len() > 1 => {}
            "PL" => {
                let is_white = matches!(value.trim(), "W" | "w" | "2");
                self.game.board.to_move = if is_white { Stone::White } else { Stone::Black };
                self.names_mover = true;
            }
            "GM" if matches!(value.trim(), "1" | "4" | "5") => {}
            "GM" => {
                return Err(fault!(
                    "sgf-other-game",
                    "GM[{number}] says that this is a record of some other game",
                    number = excerpt(value)
                ));
            }
            _ if GAME_INFO.contains(&&*name) || !has_begun && is_header(&name) => {
                self.header(&name, value);
            }
            _ => self.file.drop_property(&name),
        }
        Ok(())
    }

    fn cut_branch(&mut self, cause: Fault) {
        self.file.losses.branch(cause);
        self.here = None;
    }

    fn header(&mut self, name: &str, value: &str) {
        let text = unescape(value);
        let text = if name == "GC" { text.into_owned() } else { one_line(&text) };
        self.file.annotations += 1;
        match self.game.header(name) {
            "" => self.game.set_header(name, &text),
            first if first == text => {}
            _ => self.file.drop_property(&format!("{name}[{}]", excerpt(&text))),
        }
    }

    fn annotate_waiting(&mut self) {
        self.awaits_move = false;
        for (name, value) in std::mem::take(&mut self.waiting) {
            // Rectangles of marks can pass the limit long before the list ends.
            if self.file.check_limits().is_ok() {
                self.annotate(&name, value);
            }
        }
    }

    fn annotate(&mut self, name: &str, value: &str) {
        let Some((id, _)) = self.here else { return };
        if name == "LB" {
            let label = value.split_once(':');
            match label.and_then(|(point, text)| Some((self.point(point).ok()?, text))) {
                Some((point, text)) => self.game.tree.set_label(id, point, unescape(text).trim()),
                None => self.file.drop_property(name),
            }
        } else if name == RENLIB {
            let details = &mut self.game.tree.renlib;
            match value.split_once(':').unwrap_or((value, "")) {
                ("start", _) => details.at(id).is_start = true,
                ("heading", lines) => details.at(id).heading_lines = lines.parse().unwrap_or(0),
                ("encoding", name) => details.encoding = Encoding::for_label(name.as_bytes()),
                _ => self.file.drop_property(name),
            }
        } else if let Some(&(_, mark)) = MARKS.iter().find(|(property, _)| *property == name) {
            let Ok(points) = self.points(value) else { return self.file.drop_property(name) };
            self.file.annotations += points.len() - 1;
            for point in points {
                self.game.tree.set_mark(id, point, Some(mark));
            }
        } else {
            self.game.tree.append_comment(id, &unescape(value));
        }
    }

    fn read_move(&self, value: &str) -> Result<Move, Fault> {
        // From 20×20 up, `tt` is a point on the board.
        let value = value.trim();
        if value.is_empty() || (value.eq_ignore_ascii_case("tt") && self.game.board.size < 20) {
            return Ok(Move::Pass);
        }
        self.point(value).map(Move::Place)
    }

    fn play(&mut self, stone: Stone, played: Move, line: u32) {
        let Some((mut id, mut depth)) = self.here else { return };
        if self.file_lines.len() == 1 {
            self.game.board.to_move = stone;
        }
        let is_out_of_turn = (stone == self.game.board.to_move) != depth.is_multiple_of(2);
        self.file.added_passes |= is_out_of_turn;
        for played in is_out_of_turn.then_some(Move::Pass).into_iter().chain([played]) {
            id = self.game.tree.add(id, played);
            depth += 1;
            if id.index() == self.file_lines.len() {
                self.file_lines.push(line);
            }
        }
        self.here = Some((id, depth));
    }

    fn point(&self, value: &str) -> Result<Point, Fault> {
        let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
        let size = self.game.board.size;
        match *value.trim().as_bytes() {
            [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
                point_at(index(x), index(y), size, &format_args!("[{}]", value.trim()))
            }
            _ => Err(unreadable_move(value, "B[hh]")),
        }
    }

    /// A point, or those of a rectangle such as `aa:cc`, in reading order.
    fn points(&self, value: &str) -> Result<Vec<Point>, Fault> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (self.point(from)?, self.point(to)?);
        let columns = from.column.min(to.column)..=from.column.max(to.column);
        let rows = (from.row.min(to.row)..=from.row.max(to.row)).rev();
        Ok(rows.flat_map(|row| columns.clone().map(move |column| Point { column, row })).collect())
    }

    /// Fills or clears the points that `value` lists.
    fn set_up(&mut self, stone: Option<Stone>, value: &str) -> Result<(), Fault> {
        for point in self.points(value)? {
            self.points_listed += 1;
            match stone {
                Some(stone) => self.set_up.insert(point, (self.points_listed, stone)),
                None => self.set_up.remove(&point),
            };
        }
        if self.points_listed > 2 * usize::from(self.game.board.size).pow(2) {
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

#[cfg(test)]
mod tests {
    use crate::gomoku::record::NodeId;

    #[test]
    fn a_blank_comment_is_kept() {
        let contents = crate::open_contents(b"(;C[ \n];B[hh])", &Default::default()).unwrap();
        let game = contents.into_records().unwrap().games.remove(0);
        assert_eq!(game.tree.comment(NodeId::ROOT), " \n");
    }
}
