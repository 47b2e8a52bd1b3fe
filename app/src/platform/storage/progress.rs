//! The best result on each level.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{VERSION, set_aside};
use crate::platform::disk;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) stars: u8,
    pub(crate) moves: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u32,
    levels: BTreeMap<String, Record>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, levels: BTreeMap::new() }
    }
}

impl Progress {
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok().filter(|progress: &Self| progress.version == VERSION)
    }

    pub(crate) fn get(&self, key: &str) -> Option<Record> {
        self.levels.get(key).copied()
    }

    /// How many levels have been won. It changes whenever any count of won levels does.
    pub(crate) fn wins(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn improve(&mut self, key: String, record: Record) {
        let best = self.levels.entry(key).or_insert(record);
        *best = Record { stars: best.stars.max(record.stars), moves: best.moves.min(record.moves) };
    }

    /// Adds to the file rather than replacing it, since another window may have won levels too.
    pub(super) fn merge_into(mut self, path: &Path) -> io::Result<()> {
        let _lock = super::lock(path)?;
        match disk::read_limited(path).map(|bytes| Self::parse(&bytes)) {
            Ok(Some(stored)) => {
                stored.levels.into_iter().for_each(|(key, record)| self.improve(key, record))
            }
            Ok(None) => drop(set_aside(path)?),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        disk::write_atomically(path, &serde_json::to_vec_pretty(&self)?)
    }
}
