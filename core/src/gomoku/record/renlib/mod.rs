//! RenLib's `.lib`: a Renju opening library, as a tree in pre-order.
//!
//! RenLib keeps a label or a mark on a move, and shows it on that move's point in the position
//! before. Where no move is played on the point, an entry that is no move carries it.

mod texts;
mod write;

use std::borrow::Cow;
use std::collections::BTreeMap;

use encoding_rs::Encoding;
use texts::Texts;
pub(super) use write::write;

use super::collection::{EachGame, Losses, Reading};
use super::game::GameRecord;
use super::tree::{Mark, NodeId};
use super::{check_annotation_count, check_depth, check_move_count, point_at};
use crate::Fault;
use crate::gomoku::{Board, Move, Rule};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
pub(super) const SIZE: u8 = 15;
/// The oldest files have no header, and start with this move.
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the two further flag bytes.
const BOARD_TEXT: u8 = 0x01;

/// What only RenLib has a use for. A tree carries it, so that a library is written as it was read.
#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    /// The encoding of the library's texts, unless it is the one that new text would get.
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) positions: BTreeMap<NodeId, PositionDetails>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct PositionDetails {
    /// Whether RenLib opens the library here.
    pub(super) is_start: bool,
    /// How many of the comment's first lines are what RenLib calls its one-line comment.
    pub(super) heading_lines: usize,
}

impl Details {
    pub(super) fn of(&self, id: NodeId) -> PositionDetails {
        self.positions.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn at(&mut self, id: NodeId) -> &mut PositionDetails {
        self.positions.entry(id).or_default()
    }
}

fn board(rule: Rule) -> Board {
    Board { size: SIZE, rule, ..Board::default() }
}

pub(crate) fn read(bytes: &[u8], rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let rule = rule.unwrap_or(Rule::Renju);
    let library = if bytes.starts_with(MAGIC) {
        bytes.get(HEADER_BYTES..).ok_or_else(cut_short).and_then(|it| read_library(it, rule))
    } else {
        // That byte is also the letter x, but only a library has a whole tree and then no more.
        // A damaged one still has the zeros that no text has.
        let library = bytes.starts_with(&[CENTRE]).then(|| read_library(bytes, rule))?;
        let is_library = library.as_ref().map_or(bytes.contains(&0), |it| it.tail.is_none());
        is_library.then_some(library)?
    };
    Some(library.and_then(|it| it.losses.finish_with(it.game, each, it.tail)))
}

struct Library {
    game: GameRecord,
    losses: Losses,
    /// A warning of bytes after the tree.
    tail: Option<Fault>,
}

fn cut_short() -> Fault {
    fault!("renlib-cut-short", "the RenLib file ends before its tree of moves does")
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn pair(&mut self) -> Result<[u8; 2], Fault> {
        let (pair, rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        self.0 = rest;
        Ok(*pair)
    }

    fn text(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or_else(cut_short)?;
        let text = &self.0[..length];
        self.0 = self.0.get((length + 1).next_multiple_of(2)..).unwrap_or_default();
        Ok(text)
    }

    /// An old comment is ASCII, and ends with the pair of bytes in which a top bit is set.
    fn old_comment(&mut self) -> Result<Vec<u8>, Fault> {
        let mut text = Vec::new();
        loop {
            let pair = self.pair()?;
            let end = pair.iter().position(|byte| !byte.is_ascii());
            let letters = pair[..=end.unwrap_or(1)].iter().map(|byte| byte & 0x7f);
            text.extend(letters.filter(|&letter| letter != 0));
            if end.is_some() {
                return Ok(text);
            }
        }
    }
}

/// A position and its move number. It is `None` inside a branch that is left out.
type Place = Option<(NodeId, usize)>;

fn read_library(entries: &[u8], rule: Rule) -> Result<Library, Fault> {
    let mut reader = Reader(entries);
    let mut game = GameRecord::new(board(rule));
    let mut texts = Texts::default();
    let mut losses = Losses::default();
    let mut above: Place = Some((NodeId::ROOT, 0));
    let mut forks: Vec<Place> = Vec::new();
    let mut count = 0;
    let mut is_whole = entries.is_empty();
    while !is_whole {
        count += 1;
        check_move_count(count)?;
        let [place, flags] = reader.pair()?;
        let has_label = flags & MORE_FLAGS != 0 && reader.pair()?[1] & BOARD_TEXT != 0;
        let comment = if flags & OLD_COMMENT != 0 {
            Some(Cow::Owned(reader.old_comment()?))
        } else {
            (flags & COMMENT != 0).then(|| reader.text()).transpose()?.map(Cow::Borrowed)
        };
        let label = has_label.then(|| reader.text()).transpose()?;

        let mut here = above;
        if let Some((parent, depth)) = above {
            let played = read_move(place);
            let point = if let Ok(Move::Place(point)) = played { Some(point) } else { None };
            if flags & NO_MOVE == 0 && (place != 0 || count > 1) {
                here = played
                    .map(|played| (game.tree.add(parent, played), depth + 1))
                    .map_err(|cause| losses.branch(cause.at_move(depth + 1)))
                    .ok();
            }
            if let Some(((id, _), comment)) = here.zip(comment) {
                texts.add(&mut game.tree, id, None, comment);
            }
            // A label that has no point to stand on becomes a comment.
            if let Some(((id, _), label)) = here.zip(label) {
                let id = if point.is_some() { parent } else { id };
                texts.add(&mut game.tree, id, point, label.into());
            }
            if let Some(point) = point.filter(|_| flags & MARK != 0) {
                game.tree.set_mark(parent, point, Some(Mark::Triangle));
            }
            if let Some((id, _)) = here.filter(|_| flags & START != 0) {
                game.tree.renlib.at(id).is_start = true;
            }
            check_annotation_count(texts.count)?;
        }
        if flags & HAS_SIBLING != 0 {
            forks.push(above);
            check_depth(forks.len())?;
        }
        let next = if flags & NO_CHILD == 0 { Some(here) } else { forks.pop() };
        is_whole = next.is_none();
        above = next.flatten();
    }
    texts.put_in(&mut game.tree);
    game.cut_illegal_branches(&mut losses, &[])?;

    let has_tail = !reader.0.iter().all(|byte| byte.is_ascii_whitespace() || *byte == 0);
    let tail = has_tail.then(|| {
        fault!(
            "dropped-tail",
            "{count} bytes after the end of the record were not read",
            count = reader.0.len()
        )
    });
    Ok(Library { game, losses, tail })
}

fn read_move(place: u8) -> Result<Move, Fault> {
    let Some(index) = usize::from(place).checked_sub(1) else { return Ok(Move::Pass) };
    point_at(index % 16, index / 16, SIZE, &format_args!("{place:#04x}")).map(Move::Place)
}
