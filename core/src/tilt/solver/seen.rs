//! The positions that a search has met, and how it came to each.
//!
//! Positions are kept whole, so a clash of hashes can never pass for a proof.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::space::Space;
use crate::Side;
use crate::tilt::Push;

/// Where a position's record starts. Later positions have larger ids.
pub(crate) type Id = u32;

/// The first position added.
pub(crate) const ROOT: Id = 0;

/// Records fill pages, so that growing never copies them. The longest record is 17 KB.
const PAGE: usize = 1 << 15;
/// A record is its parent's id, the tilt from there, the length of its key, and the key.
const HEADER: usize = 7;
const TABLE_ENTRY: usize = size_of::<(u32, Id)>() + 1;

pub(crate) struct Seen {
    pages: Vec<Vec<u8>>,
    /// Each record's hash and id.
    table: HashTable<(u32, Id)>,
    key: Vec<u8>,
}

fn record(pages: &[Vec<u8>], id: Id) -> &[u8] {
    &pages[id as usize / PAGE][id as usize % PAGE..]
}

fn key_of(pages: &[Vec<u8>], id: Id) -> &[u8] {
    let record = record(pages, id);
    &record[HEADER..][..usize::from(u16::from_le_bytes([record[5], record[6]]))]
}

/// The table reads both ends of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Seen {
    pub(crate) fn new<S: Space>(space: &S, root: &S::Position) -> Self {
        let mut seen = Self { pages: Vec::new(), table: HashTable::new(), key: Vec::new() };
        seen.add(space, root, ROOT, Side::Up);
        seen
    }

    /// Whether the successors of one more position fit in `memory` bytes.
    pub(crate) fn has_room(&self, memory: usize) -> bool {
        let table = self.table.capacity() * 8 / 7 * TABLE_ENTRY;
        // A table that grows holds its old self and one twice the size.
        let growing = self.table.len() + Side::ALL.len() > self.table.capacity();
        let pages = (self.pages.len() + 1) * PAGE;
        pages + table * if growing { 3 } else { 1 } <= memory.min(Id::MAX as usize / 2)
    }

    /// Adds the position that `side` led to from `parent`. `None` if it was met before.
    pub(crate) fn add<S: Space>(
        &mut self,
        space: &S,
        position: &S::Position,
        parent: Id,
        side: Side,
    ) -> Option<Id> {
        let hash = self.encode(space, position);
        if self.find_key(hash).is_some() {
            return None;
        }
        if self.pages.last().is_none_or(|page| page.len() + HEADER + self.key.len() > PAGE) {
            self.pages.push(Vec::with_capacity(PAGE));
        }
        let last = self.pages.len() - 1;
        let page = &mut self.pages[last];
        let id = (last * PAGE + page.len()) as Id;
        page.extend(parent.to_le_bytes());
        page.push(side as u8);
        page.extend((self.key.len() as u16).to_le_bytes());
        page.extend(&self.key);
        self.table.insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
        Some(id)
    }

    /// The id of a position, if it was met.
    pub(crate) fn find<S: Space>(&mut self, space: &S, position: &S::Position) -> Option<Id> {
        let hash = self.encode(space, position);
        self.find_key(hash)
    }

    fn find_key(&self, hash: u32) -> Option<Id> {
        let same = |&(other, id): &(u32, Id)| other == hash && key_of(&self.pages, id) == self.key;
        self.table.find(spread(hash), same).map(|&(_, id)| id)
    }

    /// Sets `key` and returns its hash.
    fn encode<S: Space>(&mut self, space: &S, position: &S::Position) -> u32 {
        self.key.clear();
        space.encode(position, &mut self.key);
        FxBuildHasher.hash_one(&self.key) as u32
    }

    /// Writes the position `id` to `position`.
    pub(crate) fn load<S: Space>(&self, space: &S, id: Id, position: &mut S::Position) {
        space.decode(key_of(&self.pages, id), position);
    }

    /// The tilt that led to `id`. Making it again would change nothing.
    pub(crate) fn last_tilt(&self, id: Id) -> Option<Side> {
        (id != ROOT).then(|| Side::ALL[usize::from(record(&self.pages, id)[4])])
    }

    /// The moves from the root to `id`.
    pub(crate) fn line_to(&self, mut id: Id) -> Vec<Push> {
        let mut line = Vec::new();
        while let Some(side) = self.last_tilt(id) {
            line.push(Push(side));
            let record = record(&self.pages, id);
            id = Id::from_le_bytes([record[0], record[1], record[2], record[3]]);
        }
        line.reverse();
        line
    }
}
