//! Level packs: the `.glassbox` format.

mod about;
mod level;
mod rewrite;
mod share;
mod verify;

pub use about::About;
pub use level::{Level, Note, Wording, stable_hash};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
pub(crate) use share::read_share_lines;
pub use verify::Replay;

use crate::syntax::{Fields, json, missing, wrong};
use crate::{Board, Fault, limits};

/// The newest format version that this release reads.
const VERSION: u64 = 2;

/// The oldest version that holds `levels`, so that older releases open whatever they can play.
fn version_for(levels: &[Level]) -> u64 {
    let is_newer = |level: &Level| match &level.board {
        Board::Gomoku(board) => board.goal.is_some(),
        Board::Graph(_) => true,
        board => !board.special_pieces().is_empty(),
    };
    if levels.iter().any(is_newer) { 2 } else { 1 }
}

/// A list of levels, of any mix of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// Keys players' progress, so that the pack can be renamed.
    pub id: Option<String>,
    /// May be empty.
    pub title: String,
    /// May be empty.
    pub author: String,
    /// In playing order.
    pub levels: Vec<Level>,
    /// Fields that this release does not know. They are written back as they came.
    pub extra: Map<String, Value>,
}

impl Pack {
    /// An untitled pack.
    pub fn of(levels: Vec<Level>) -> Self {
        Self { levels, ..Self::default() }
    }

    pub(crate) fn read(text: &str) -> Result<Self, Fault> {
        let text = json::as_strict_json(text);
        // Levels stay unparsed until their turn, so a large pack is never in memory as one tree.
        let mut listed = None;
        let mut fields = Fields::default();
        for (name, raw) in json::members(&text)? {
            if name.eq_ignore_ascii_case("levels") {
                listed = Some(raw);
            } else {
                fields.put(&name, json::value(raw.get(), &text)?);
            }
        }
        match fields.need::<u64>("glassbox")? {
            1..=VERSION => {}
            0 => return Err(wrong("glassbox", "0")),
            newer => return Err(newer_version(newer)),
        }
        let listed = listed.ok_or_else(|| missing("levels"))?;
        let listed: Vec<&RawValue> =
            json::items(listed, limits::LEVELS).ok_or_else(|| wrong("levels", listed.get()))?;
        limits::check_level_count(listed.len())?;
        let levels = listed.into_iter().zip(1..).map(|(raw, number)| {
            json::value(raw.get(), &text)
                .and_then(Level::read)
                .map_err(|fault| fault.in_level(number))
        });
        Ok(Self {
            id: fields.take("id")?,
            title: fields.take("title")?.unwrap_or_default(),
            author: fields.take("author")?.unwrap_or_default(),
            levels: levels.collect::<Result<_, _>>()?,
            extra: fields.into_map(),
        })
    }

    fn header(&self, version: u64) -> Fields {
        let mut fields = Fields::default();
        fields.put("glassbox", version);
        fields.put_some("id", self.id.as_deref());
        fields.put_text("title", &self.title);
        fields.put_text("author", &self.author);
        fields.put_extra(&self.extra);
        fields
    }

    /// The pack as `.glassbox` text: indented, or compact if that would be over the limit of a file.
    ///
    /// A pack can still be past some limit, so use [`to_file_text`](Self::to_file_text) to save it.
    pub fn to_text(&self) -> String {
        let header = self.header(version_for(&self.levels)).into_map();
        let levels = || self.levels.iter().map(Level::write);
        json::write_indented_pack(&header, levels())
            .unwrap_or_else(|| json::write_compact_pack(&header, levels()))
    }

    /// As [`to_text`](Self::to_text), but refuses a pack that could not be opened again.
    pub fn to_file_text(&self) -> Result<String, Fault> {
        limits::check_level_count(self.levels.len())?;
        let text = self.to_text();
        if text.len() > limits::FILE_BYTES {
            return Err(limits::file_too_large());
        }
        // Only the reader knows every limit.
        Self::read(&text)?;
        Ok(text)
    }

    /// What a player's progress on level `index` is stored under. It survives renaming and reordering.
    pub fn progress_key(&self, index: usize) -> Option<String> {
        let level = self.levels.get(index)?;
        Some(match &self.id {
            Some(pack) => format!("{pack}/{}", level.name()),
            // Without the pack's id, two packs could both have a level "1".
            None => format!("#{}", level.fingerprint()),
        })
    }
}

pub(crate) fn newer_version(version: u64) -> Fault {
    fault!(
        "newer-version",
        "it was made by a newer Glassbox (format {version}; this one reads {known}), so update to open it",
        version = version,
        known = VERSION
    )
}
