//! Opening any file that Glassbox knows. The format is told from the content, not the name.

use crate::gomoku::record::{self, Records};
use crate::gomoku::{Gomoku, Rule};
use crate::pack::read_share_lines;
use crate::syntax::text;
use crate::{Fault, Game, Pack, garden, limits, tilt, triples};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A `.glassbox` pack.
    Pack,
    /// One or more share lines.
    ShareLine,
    /// Gomoku games in the Smart Game Format.
    Sgf,
    /// A Piskvork game.
    Psq,
    /// A RenLib library.
    RenLib,
    /// Gomoku moves such as `h8i9j10`.
    MoveString,
    /// Game IDs of the puzzle Net.
    NetId,
    /// The browser Garden's array.
    BrowserGarden,
    /// The browser Tilt's objects.
    BrowserTilt,
    /// A PNG, JPEG, GIF, BMP or WebP, as a Tilt board.
    Picture,
    /// A map from 羊了个羊.
    SheepMap,
    /// A collection of Renju puzzles in JSON.
    RenjuPuzzles,
}

/// Answers to questions that a file can leave open.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OpenOptions {
    /// The width of a browser Garden that is not square.
    pub width: Option<usize>,
    /// The rule of every Gomoku level, in place of the one that the file names or implies.
    pub rule: Option<Rule>,
    /// Cells along the longer side of a picture, from 1 to 128, in place of its own grid.
    pub picture_size: Option<usize>,
    /// The most colours to give a picture, from 1 to 4.
    pub picture_colours: Option<u8>,
}

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// Its levels, which may be drafts.
    pub pack: Pack,
    /// What kind of file it was.
    pub format: Format,
    /// What had to be dropped or assumed.
    pub warnings: Vec<Fault>,
}

impl Opened {
    pub(crate) fn new(pack: Pack, format: Format) -> Self {
        Self { pack, format, warnings: Vec::new() }
    }

    fn with_rule(mut self, rule: Rule) -> Result<Self, Fault> {
        for (level, number) in self.pack.levels.iter_mut().zip(1..) {
            if Gomoku::board_in(&level.board).is_some() {
                let cuts = record::set_rule(level, rule).map_err(|fault| fault.in_level(number))?;
                self.warnings.extend(cuts.into_iter().map(|cut| cut.in_level(number)));
            }
        }
        Ok(self)
    }
}

/// What a file held, with Gomoku records still as trees: a large library fits in no pack.
#[derive(Clone, Debug)]
pub enum Contents {
    /// Levels of any game.
    Levels(Opened),
    /// SGF, RenLib, PSQ or move strings.
    Records(Records),
}

impl Contents {
    /// The contents as a pack, if they fit in one.
    pub fn into_opened(self) -> Result<Opened, Fault> {
        match self {
            Self::Levels(opened) => Ok(opened),
            Self::Records(records) => records.into_opened(),
        }
    }

    /// The Gomoku in the contents, if there is any.
    pub fn into_records(self) -> Result<Records, Fault> {
        match self {
            Self::Levels(opened) => Records::from_opened(opened),
            Self::Records(records) => Ok(records),
        }
    }
}

/// Reads one format. Each gives `None` if the input is not in its format.
enum Reader<Input: ?Sized> {
    Levels(fn(&Input, &OpenOptions) -> Option<Result<Opened, Fault>>),
    Records(fn(&Input, &OpenOptions) -> Option<Result<Records, Fault>>),
}

impl<Input: ?Sized> Reader<Input> {
    fn read(&self, input: &Input, options: &OpenOptions) -> Option<Result<Contents, Fault>> {
        Some(match (self, options.rule) {
            (Self::Records(read), _) => read(input, options)?.map(Contents::Records),
            (Self::Levels(read), None) => read(input, options)?.map(Contents::Levels),
            (Self::Levels(read), Some(rule)) => {
                read(input, options)?.and_then(|it| it.with_rule(rule)).map(Contents::Levels)
            }
        })
    }
}

/// Tried in order, before the bytes are taken for text.
const BINARY_READERS: &[Reader<[u8]>] =
    &[Reader::Records(record::read_renlib), Reader::Levels(tilt::read_picture)];

/// Tried in order. SGF, PSQ and packs come first, since their names and comments can hold anything.
const TEXT_READERS: &[Reader<str>] = &[
    Reader::Records(record::read_sgf),
    Reader::Records(record::read_psq),
    Reader::Levels(read_pack),
    Reader::Levels(record::read_puzzles),
    Reader::Levels(triples::read_sheep_map),
    Reader::Levels(tilt::read_browser),
    Reader::Records(record::read_sgf_in_prose),
    Reader::Levels(read_shared),
    Reader::Levels(garden::read_net_ids),
    Reader::Levels(garden::read_browser_garden),
    Reader::Records(record::read_move_string),
];

/// Reads a pack, share lines or any format that Glassbox imports.
pub fn open(bytes: &[u8], options: &OpenOptions) -> Result<Opened, Fault> {
    open_contents(bytes, options)?.into_opened()
}

/// As [`open`], but leaves Gomoku records as trees.
pub fn open_contents(bytes: &[u8], options: &OpenOptions) -> Result<Contents, Fault> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    if let Some(contents) = BINARY_READERS.iter().find_map(|reader| reader.read(bytes, options)) {
        return contents;
    }
    let text = text::decode(bytes);
    let text = text::without_fence(&text);
    if text.trim().is_empty() {
        return Err(fault!("empty-file", "it is empty"));
    }
    let contents = TEXT_READERS.iter().find_map(|reader| reader.read(text, options));
    contents.unwrap_or_else(|| Err(unknown_format(text)))
}

fn unknown_format(text: &str) -> Fault {
    if text.trim_start().starts_with(['{', '[']) {
        fault!(
            "unknown-json",
            "it looks like JSON, but is no pack (“levels”), puzzle collection (“puzzles”), map (“levelData”) or browser level"
        )
    } else if text.contains('\0') {
        fault!(
            "unknown-binary",
            "it is in no format that Glassbox reads; if it is UTF-16 text, it lacks its byte-order mark, so save it as UTF-8"
        )
    } else {
        fault!("unknown-format", "it is not a level pack, nor any other format that Glassbox reads")
    }
}

fn read_pack(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    let has = |word| text::contains_word(text, word);
    // A pack with something before it is still claimed, so that the message is about that.
    let is_pack = if text.trim_start().starts_with('{') {
        has("\"glassbox\"") || has("\"game\"")
    } else {
        text.contains("\"glassbox\"") && has("\"levels\"")
    };
    is_pack.then(|| Pack::read(text).map(|pack| Opened::new(pack, Format::Pack)))
}

fn read_shared(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    Some(read_share_lines(text)?.map(|pack| Opened::new(pack, Format::ShareLine)))
}
