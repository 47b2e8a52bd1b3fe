//! Writing a tree as a RenLib library.

use encoding_rs::{GBK, UTF_8};

use super::texts::{TextWriter, join_comment};
use super::{
    BOARD_TEXT, COMMENT, HAS_SIBLING, HEADER_BYTES, MAGIC, MARK, MORE_FLAGS, NO_CHILD, NO_MOVE,
    SIZE, START, board,
};
use crate::Fault;
use crate::gomoku::record::tree::{NodeId, Tree};
use crate::gomoku::record::{
    cell_of, check_annotation_count, check_depth, check_move_count, legality, one_line,
};
use crate::gomoku::{Move, Rule};

const VERSION: [u8; 2] = [3, 4];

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

/// The whole file. Other programs read its texts in the system's encoding, so a library keeps the
/// one that it came in, and new Chinese is GBK. Whatever those cannot hold makes it UTF-8.
pub(crate) fn write(tree: &Tree) -> Result<Vec<u8>, Fault> {
    legality::check(tree, &board(Rule::Renju))?;
    let original = tree.renlib.encoding;
    for encoding in original.into_iter().chain([GBK]) {
        let mut texts = TextWriter::new(encoding);
        let file = write_with(tree, &mut texts)?;
        if texts.is_whole && (original == Some(encoding) || texts.suits_new_text()) {
            return Ok(file);
        }
    }
    write_with(tree, &mut TextWriter::new(UTF_8))
}

fn write_with(tree: &Tree, writer: &mut TextWriter) -> Result<Vec<u8>, Fault> {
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
        let details = entry.id.map(|id| tree.renlib.of(id)).unwrap_or_default();
        let flags = [
            (HAS_SIBLING, entry.has_sibling),
            (NO_CHILD, below.is_empty()),
            (MARK, entry.is_marked),
            (COMMENT, comment.is_some()),
            (START, details.is_start),
            (NO_MOVE, entry.id.is_none()),
            (MORE_FLAGS, entry.label.is_some()),
        ];
        out.push(cell_of(entry.played, SIZE).map_or(0, |cell| (16 * cell.y + cell.x + 1) as u8));
        out.push(flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum());
        if entry.label.is_some() {
            out.extend([0, BOARD_TEXT]);
        }
        if let Some(comment) = comment {
            writer.write(&mut out, &join_comment(comment, details.heading_lines));
        }
        if let Some(label) = entry.label {
            writer.write(&mut out, &one_line(label));
        }
        waiting.extend(below.drain(..).rev());
    }
    Ok(out)
}
