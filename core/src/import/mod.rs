//! Opening any file that Glassbox knows. The format is told from the content, not the name.

pub(crate) mod text;

use crate::pack::{SHARE_PREFIX, read_share_line};
use crate::{Fault, Pack, limits};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A `.glassbox` pack.
    Pack,
    /// A share line.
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
    /// A PNG, JPEG, GIF or BMP, as a Tilt board.
    Picture,
    /// A map from 羊了个羊.
    SheepMap,
}

/// Answers to questions that a file can leave open.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OpenOptions {
    /// The width of a browser Garden that is not square.
    pub width: Option<usize>,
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
}

/// Reads a format, or gives `None` if the input is not in it.
type Reader<Input> = fn(&Input, &OpenOptions) -> Option<Result<Opened, Fault>>;

/// Tried in order, before the bytes are taken for text.
const BINARY_READERS: &[Reader<[u8]>] = &[
    // Gomoku
    crate::gomoku::record::read_renlib,
    crate::gomoku::record::read_legacy_sgf,
    // Tilt
    crate::tilt::read_picture,
];

/// Tried in order. SGF and packs come first, since their comments and titles can hold anything.
const TEXT_READERS: &[Reader<str>] = &[
    crate::gomoku::record::read_sgf,
    read_pack,
    read_shared,
    // Triples
    crate::triples::read_sheep_map,
    // Tilt
    crate::tilt::read_browser,
    // Garden
    crate::garden::read_net_ids,
    crate::garden::read_browser_garden,
    // Gomoku
    crate::gomoku::record::read_sgf_in_prose,
    crate::gomoku::record::read_psq,
    crate::gomoku::record::read_move_string,
];

/// Reads a pack, a share line or any format that Glassbox imports.
pub fn open(bytes: &[u8], options: &OpenOptions) -> Result<Opened, Fault> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    if let Some(opened) = BINARY_READERS.iter().find_map(|read| read(bytes, options)) {
        return opened;
    }
    let text = text::decode(bytes);
    let text = text::without_fence(&text);
    if text.trim().is_empty() {
        return Err(fault!("empty-file", "it is empty"));
    }
    let opened = TEXT_READERS.iter().find_map(|read| read(text, options));
    opened.unwrap_or_else(|| {
        Err(fault!(
            "unknown-format",
            "it is not a level pack, nor any other format that Glassbox reads"
        ))
    })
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
    let (head, encoded) = text.trim().split_once(':')?;
    let (prefix, version) = head.split_at_checked(SHARE_PREFIX.len())?;
    let version = version.parse().ok().filter(|_| prefix.eq_ignore_ascii_case(SHARE_PREFIX))?;
    Some(read_share_line(version, encoded).map(|pack| Opened::new(pack, Format::ShareLine)))
}
