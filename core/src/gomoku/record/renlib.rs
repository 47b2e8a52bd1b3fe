//! RenLib's `.lib`: a Renju opening library, as a tree in pre-order.
//!
//! RenLib keeps a label or a mark on a move, and shows it on that move's point in the position
//! before. Where no move is played on the point, an entry that is no move carries it.

use super::collection::{EachGame, Losses, Reading};
use super::game::GameRecord;
use super::tree::{Mark, NodeId, Tree};
use super::{cell_of, check_annotation_count, check_depth, check_move_count};
use super::{legality, one_line, plain_text, point_at};
use crate::gomoku::{Board, Move, Point, Rule};
use crate::syntax::text;
use crate::{Fault, OpenOptions};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const VERSION: [u8; 2] = [3, 4];
const HEADER_BYTES: usize = 20;
pub(super) const SIZE: u8 = 15;
/// The oldest files have no header, and start with this move.
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the two further flag bytes.
const BOARD_TEXT: u8 = 0x01;

/// Parts a comment's heading from its body.
const HEADING_END: char = '\u{8}';

fn board(rule: Rule) -> Board {
    Board { size: SIZE, rule, ..Board::default() }
}

pub(crate) fn read(bytes: &[u8], options: &OpenOptions, each: EachGame<'_>) -> Reading {
    let rule = options.rule.unwrap_or(Rule::Renju);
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
}

/// A library's comments and labels. They declare no encoding, and one alone is too short to tell
/// it by, so they are decoded together.
#[derive(Default)]
struct Texts {
    /// Each text, after a NUL.
    bytes: Vec<u8>,
    /// Each text's position, and the point if it is a label.
    places: Vec<(NodeId, Option<Point>)>,
}

impl Texts {
    fn push(&mut self, id: NodeId, point: Option<Point>, text: &[u8]) {
        self.bytes.push(0);
        self.bytes.extend(text);
        self.places.push((id, point));
    }

    fn put_in(self, tree: &mut Tree) {
        let decoded = text::decode(&self.bytes);
        for ((id, point), text) in self.places.into_iter().zip(decoded.split('\0').skip(1)) {
            if let Some(point) = point {
                tree.set_label(id, point, &one_line(text));
            } else {
                let text = text.trim_matches(HEADING_END).replace(HEADING_END, "\n");
                tree.append_comment(id, &plain_text(&text));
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
        let comment = (flags & (COMMENT | OLD_COMMENT) != 0).then(|| reader.text()).transpose()?;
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
                texts.push(id, None, comment);
            }
            // A label that has no point to stand on becomes a comment.
            if let Some(((id, _), label)) = here.zip(label) {
                texts.push(if point.is_some() { parent } else { id }, point, label);
            }
            if let Some(point) = point.filter(|_| flags & MARK != 0) {
                game.tree.set_mark(parent, point, Some(Mark::Triangle));
            }
            check_annotation_count(texts.places.len())?;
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

/// An entry that is waiting to be written.
#[derive(Clone, Copy)]
struct Entry<'a> {
    played: Move,
    /// `None` if it only carries a label or a mark.
    id: Option<NodeId>,
    label: Option<&'a str>,
    is_marked: bool,
    has_sibling: bool,
    /// The entries above it that have a sibling still to come.
    open_forks: usize,
}

/// The entries under `id`, in order.
fn entries_under<'a>(tree: &'a Tree, id: NodeId, open_forks: usize, out: &mut Vec<Entry<'a>>) {
    let entry = |played, id| Entry {
        played,
        id,
        label: None,
        is_marked: false,
        has_sibling: true,
        open_forks,
    };
    out.extend(tree.children(id).filter_map(|child| Some(entry(tree.played(child)?, Some(child)))));
    let labels = tree.labels(id).map(|(point, text)| (point, Some(text)));
    for (point, label) in labels.chain(tree.marks(id).map(|(point, _)| (point, None))) {
        let played = Move::Place(point);
        if point.cell(SIZE).is_none() {
            continue;
        }
        let index = out.iter().position(|entry| entry.played == played).unwrap_or(out.len());
        if index == out.len() {
            out.push(entry(played, None));
        }
        match label {
            Some(label) => out[index].label = Some(label),
            None => out[index].is_marked = true,
        }
    }
    if let Some(last) = out.last_mut() {
        last.has_sibling = false;
    }
}

/// The whole file. Its texts are UTF-8, since no older encoding holds every language.
pub(super) fn write(tree: &Tree) -> Result<Vec<u8>, Fault> {
    legality::check(tree, &board(Rule::Renju))?;
    let mut out = [MAGIC, &VERSION].concat();
    out.resize(HEADER_BYTES, 0xff);
    let mut waiting = vec![Entry {
        played: Move::Pass,
        id: Some(NodeId::ROOT),
        label: None,
        is_marked: false,
        has_sibling: false,
        open_forks: 0,
    }];
    let mut below = Vec::new();
    let mut count = 0;
    let mut texts = 0;
    while let Some(entry) = waiting.pop() {
        let open_forks = entry.open_forks + usize::from(entry.has_sibling);
        let comment = entry.id.map(|id| tree.comment(id)).filter(|comment| !comment.is_empty());
        count += 1;
        texts += usize::from(comment.is_some()) + usize::from(entry.label.is_some());
        check_move_count(count)?;
        check_annotation_count(texts)?;
        check_depth(open_forks)?;
        if let Some(id) = entry.id {
            entries_under(tree, id, open_forks, &mut below);
        }
        let flags = [
            (HAS_SIBLING, entry.has_sibling),
            (NO_CHILD, below.is_empty()),
            (MARK, entry.is_marked),
            (COMMENT, comment.is_some()),
            (NO_MOVE, entry.id.is_none()),
            (MORE_FLAGS, entry.label.is_some()),
        ];
        out.push(cell_of(entry.played, SIZE).map_or(0, |cell| (16 * cell.y + cell.x + 1) as u8));
        out.push(flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum());
        if entry.label.is_some() {
            out.extend([0, BOARD_TEXT]);
        }
        if let Some(comment) = comment {
            let body = plain_text(comment).replace('\n', "\r\n");
            write_text(&mut out, &format!("{HEADING_END}{body}"));
        }
        if let Some(label) = entry.label {
            write_text(&mut out, &one_line(label));
        }
        waiting.extend(below.drain(..).rev());
    }
    Ok(out)
}

fn write_text(out: &mut Vec<u8>, text: &str) {
    out.extend(text.as_bytes());
    out.resize((out.len() + 1).next_multiple_of(2), 0);
}
