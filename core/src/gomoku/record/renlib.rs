//! RenLib's `.lib`: a Renju opening library, as a tree in pre-order.

use super::notes::SizeBudget;
use super::tree::{ROOT, Record};
use super::{
    check_depth, check_move_count, check_note_count, encoding, opened, plain_text, point_at,
};
use crate::gomoku::{Board, Move, Rule};
use crate::{Fault, Format, Level, OpenOptions, Opened};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const SIZE: u8 = 15;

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

pub(crate) fn read(bytes: &[u8], _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    bytes.starts_with(MAGIC).then(|| read_library(bytes))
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

fn read_library(bytes: &[u8]) -> Result<Opened, Fault> {
    let mut reader = Reader(bytes.get(HEADER_BYTES..).ok_or_else(cut_short)?);
    let (mut record, mut comments, mut has_marks) = (Record::default(), Vec::new(), false);
    // Each is a node and its move number.
    let mut forks = Vec::new();
    let mut parent = (!reader.0.is_empty()).then_some((ROOT, 0));
    let (mut count, mut variations) = (0, 0);
    while let Some((above, depth)) = parent {
        count += 1;
        check_move_count(count)?;
        let [place, flags] = reader.pair()?;
        let here = if flags & NO_MOVE != 0 || (place == 0 && count == 1) {
            (above, depth)
        } else {
            let played = read_move(place).map_err(|fault| fault.at_move(depth + 1))?;
            (record.child(above, played), depth + 1)
        };
        let has_board_text = flags & MORE_FLAGS != 0 && reader.pair()?[1] & BOARD_TEXT != 0;
        if flags & (COMMENT | OLD_COMMENT) != 0 {
            comments.push((here.0, reader.text()?));
        }
        if has_board_text {
            reader.text()?;
        }
        has_marks |= has_board_text || flags & MARK != 0;
        if flags & HAS_SIBLING != 0 {
            forks.push((above, depth));
            variations += 1;
            check_depth(forks.len())?;
            check_note_count(variations)?;
        }
        parent = if flags & NO_CHILD == 0 { Some(here) } else { forks.pop() };
    }

    // One short GBK text can pass for UTF-8, so they are judged together.
    let all: Vec<u8> =
        comments.iter().flat_map(|(_, text)| text.iter().chain(b" ")).copied().collect();
    let encoding = encoding::guess(&all);
    for (id, text) in comments {
        let text = encoding.decode_without_bom_handling(text).0.replace(HEADING_END, "\n");
        record.append_comment(id, plain_text(&text).trim());
    }
    let mut level = Level::new(Board { size: SIZE, rule: Rule::Renju, ..Board::default() });
    record.store(&mut level, &mut SizeBudget::new(), |_| None)?;

    let mut warnings = Vec::new();
    if has_marks {
        warnings.push(fault!("dropped-marks", "marks and labels on the board are not kept"));
    }
    if !reader.0.iter().all(|byte| byte.is_ascii_whitespace() || *byte == 0) {
        warnings.push(fault!(
            "dropped-tail",
            "{count} bytes after the end of the record were not read",
            count = reader.0.len()
        ));
    }
    Ok(opened(vec![level], Format::RenLib, warnings))
}

fn read_move(place: u8) -> Result<Move, Fault> {
    let Some(index) = usize::from(place).checked_sub(1) else { return Ok(Move::Pass) };
    point_at(index % 16, index / 16, SIZE, &format_args!("{place:#04x}")).map(Move::Place)
}
