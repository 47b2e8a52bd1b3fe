//! A library's comments and labels, which declare no encoding.

use std::borrow::Cow;
use std::collections::BTreeSet;

use encoding_rs::{Encoding, GBK};

use crate::gomoku::Point;
use crate::gomoku::record::tree::{NodeId, Tree};
use crate::gomoku::record::{one_line, plain_text};
use crate::syntax::text;

/// Parts the one-line comment, which comes first, from the rest.
const HEADING_END: char = '\u{8}';
/// With fewer bytes than this the detector often takes Chinese for another script.
const FEW_BYTES: usize = 200;

/// The encoding of a library, from its different texts that are not ASCII.
fn encoding_of<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> &'static Encoding {
    let bytes = Vec::from_iter(texts).join(&b' ');
    let mut runs = bytes.split(u8::is_ascii);
    let is_few = runs.clone().map(<[u8]>::len).sum::<usize>() < FEW_BYTES;
    let is_gb2312 = runs.all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xa0));
    // Most libraries are Chinese, and many have no more text than an opening's name.
    let is_likely_chinese = is_few && is_gb2312 && str::from_utf8(&bytes).is_err();
    text::encoding_of(&bytes, is_likely_chinese.then_some(GBK))
}

/// The texts that wait for the end of the file, since one alone is too short to tell the encoding by.
#[derive(Default)]
pub(super) struct Texts<'a> {
    /// Each text's position, and the point if it is a label.
    waiting: Vec<(NodeId, Option<Point>, Cow<'a, [u8]>)>,
    pub(super) count: usize,
}

impl<'a> Texts<'a> {
    /// Takes a label on `point`, or else a comment.
    pub(super) fn add(
        &mut self,
        tree: &mut Tree,
        id: NodeId,
        point: Option<Point>,
        text: Cow<'a, [u8]>,
    ) {
        self.count += 1;
        match point.filter(|_| text.is_ascii()) {
            // A library can have millions of these, so they do not wait.
            Some(point) => tree.set_label(id, point, &one_line(&String::from_utf8_lossy(&text))),
            None => self.waiting.push((id, point, text)),
        }
    }

    pub(super) fn put_in(self, tree: &mut Tree) {
        let mut telling = BTreeSet::new();
        telling.extend(self.waiting.iter().map(|(.., text)| &**text).filter(|it| !it.is_ascii()));
        let encoding = encoding_of(telling.iter().copied());
        let mut has_chinese = false;
        for (id, point, text) in &self.waiting {
            let (text, _) = encoding.decode_without_bom_handling(text);
            has_chinese |= text.contains(is_chinese);
            match *point {
                Some(point) => tree.set_label(*id, point, &one_line(&text)),
                None => add_comment(tree, *id, &text),
            }
        }
        // Chinese is written as GBK in any case, so that needs no remembering.
        let is_usual = telling.is_empty() || has_chinese && encoding == GBK;
        tree.renlib.encoding = (!is_usual).then_some(encoding);
    }
}

fn is_chinese(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

fn add_comment(tree: &mut Tree, id: NodeId, text: &str) {
    let (heading, body) = text.split_once(HEADING_END).unwrap_or((text, ""));
    let heading = plain_text(heading);
    if !heading.is_empty() && tree.comment(id).is_empty() {
        tree.renlib.at(id).heading_lines = heading.split('\n').count();
    }
    tree.append_comment(id, &heading);
    tree.append_comment(id, &plain_text(body));
}

/// A comment as RenLib stores it, with its first `heading_lines` as the one-line comment.
pub(super) fn join_comment(comment: &str, heading_lines: usize) -> String {
    let comment = plain_text(comment);
    let lines: Vec<&str> = comment.split('\n').collect();
    let (heading, body) = lines.split_at(heading_lines.min(lines.len()));
    let heading = heading.join("\r\n");
    if body.is_empty() { heading } else { format!("{heading}{HEADING_END}{}", body.join("\r\n")) }
}

/// Writes texts in one encoding, and notes whether it served.
pub(super) struct TextWriter {
    encoding: &'static Encoding,
    /// The different texts that are not ASCII.
    telling: BTreeSet<Vec<u8>>,
    has_chinese: bool,
    /// Whether the encoding had every character.
    pub(super) is_whole: bool,
}

impl TextWriter {
    pub(super) fn new(encoding: &'static Encoding) -> Self {
        Self { encoding, telling: BTreeSet::new(), has_chinese: false, is_whole: true }
    }

    pub(super) fn write(&mut self, out: &mut Vec<u8>, text: &str) {
        let (bytes, _, lacks_some) = self.encoding.encode(text);
        out.extend(&*bytes);
        out.resize((out.len() + 1).next_multiple_of(2), 0);
        self.is_whole &= !lacks_some;
        if !text.is_ascii() {
            self.has_chinese |= text.contains(is_chinese);
            self.telling.insert(bytes.into_owned());
        }
    }

    /// Whether the texts were ASCII, or Chinese that will be read back as it was written.
    pub(super) fn suits_new_text(&self) -> bool {
        let read_back = || encoding_of(self.telling.iter().map(Vec::as_slice));
        self.telling.is_empty() || self.has_chinese && read_back() == self.encoding
    }
}
