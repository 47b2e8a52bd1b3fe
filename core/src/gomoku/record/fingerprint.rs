//! Telling whether two records say the same. The archive stores these numbers, so they must not change.

use super::game::GameRecord;
use super::played::PLAYED;
use super::tree::{NodeId, Tree};
use crate::gomoku::{Move, Point};

/// The words of a text, which stay the same when a file format tidies its spacing.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || it.is_control()).filter(|word| !word.is_empty())
}

/// FNV-1a, since the standard library's hashers may change between releases.
struct Hasher(u64);

impl Hasher {
    const START: Self = Self(0xcbf2_9ce4_8422_2325);

    fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn text(&mut self, text: &str) {
        for word in words(text) {
            self.bytes(word.as_bytes());
            self.bytes(b" ");
        }
        self.bytes(b"\n");
    }

    fn point(&mut self, kind: u8, point: Point) {
        self.bytes(&[kind, point.column, point.row]);
    }

    fn notes(&mut self, tree: &Tree, id: NodeId) {
        self.text(tree.comment(id));
        for (point, text) in tree.labels(id) {
            self.point(b'L', point);
            self.text(text);
        }
        for (point, mark) in tree.marks(id) {
            self.point(b'M', point);
            self.text(mark.name());
        }
    }
}

impl Tree {
    pub(super) fn fingerprint(&self) -> u64 {
        let mut hasher = Hasher::START;
        hasher.notes(self, NodeId::ROOT);
        for step in self.walk() {
            hasher.bytes(&(step.depth as u32).to_le_bytes());
            if let Move::Place(point) = step.played {
                hasher.point(b'P', point);
            }
            hasher.notes(self, step.id);
        }
        hasher.0
    }
}

impl GameRecord {
    /// A hash of all but the rule, which many files leave to their reader.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = Hasher(self.tree.fingerprint());
        hasher.bytes(&[self.board.size, self.board.to_move as u8]);
        for (kind, stones) in [(b'B', &self.board.black), (b'W', &self.board.white)] {
            stones.iter().for_each(|&point| hasher.point(kind, point));
        }
        let headers =
            self.headers.iter().filter(|(name, _)| ![PLAYED, "RU"].contains(&name.as_str()));
        for (name, text) in headers {
            hasher.text(name);
            hasher.text(text);
        }
        hasher.0
    }
}
