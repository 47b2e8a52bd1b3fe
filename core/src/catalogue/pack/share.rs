//! Share lines: a pack of one level as a line of text.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{self, TINFLStatus};

use super::{Level, Pack, VERSION, newer_version, version_for};
use crate::syntax::text::line_at;
use crate::{Fault, limits};

/// Followed by the format version and a colon.
const SHARE_PREFIX: &str = "glassbox";

impl Level {
    /// The level as one line that [`open`](crate::open) reads back.
    pub fn share_line(&self) -> String {
        let version = version_for(std::slice::from_ref(self));
        let mut pack = Pack::default().header(version);
        pack.put("levels", vec![self.write()]);
        let text = serde_json::Value::from(pack.into_map()).to_string();
        let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9);
        format!("{SHARE_PREFIX}{version}:{}", URL_SAFE_NO_PAD.encode(deflated))
    }
}

/// Where a share line starts, and where the part after its colon does.
struct Start {
    at: usize,
    version: u64,
    encoded_at: usize,
}

fn starts(text: &str) -> impl Iterator<Item = Start> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let name = text[..colon].trim_end_matches(|digit: char| digit.is_ascii_digit());
        let at = name.len().checked_sub(SHARE_PREFIX.len())?;
        name.get(at..).filter(|prefix| prefix.eq_ignore_ascii_case(SHARE_PREFIX))?;
        Some(Start { at, version: text[name.len()..colon].parse().ok()?, encoded_at: colon + 1 })
    })
}

/// Reads every share line in `text` into one pack, or gives `None` if there is none.
pub(crate) fn read_share_lines(text: &str) -> Option<Result<Pack, Fault>> {
    let starts: Vec<Start> = starts(text).take(limits::LEVELS + 1).collect();
    (!starts.is_empty()).then(|| read_all(text, &starts))
}

fn read_all(text: &str, starts: &[Start]) -> Result<Pack, Fault> {
    limits::check_level_count(starts.len())?;
    let mut room = limits::FILE_BYTES;
    let mut levels = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(text.len(), |next| next.at);
        let pack = read_one(start.version, &text[start.encoded_at..end], &mut room);
        if starts.len() == 1 {
            return pack;
        }
        levels.extend(pack.map_err(|fault| fault.on_line(line_at(text, start.at)))?.levels);
        limits::check_level_count(levels.len())?;
    }
    Ok(Pack::of(levels))
}

/// Reads what follows `glassbox<version>:`, and takes what it unpacks to from `room`.
///
/// Mail and chat programs wrap long lines, so spaces are skipped. Deflated data says where it ends,
/// so any words that follow it do no harm.
fn read_one(version: u64, encoded: &str, room: &mut usize) -> Result<Pack, Fault> {
    if version > VERSION {
        return Err(newer_version(version));
    }
    let damaged =
        || fault!("bad-share-line", "the share line is damaged or cut short; copy all of it again");
    let is_digit = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let mut digits: String =
        encoded.chars().filter(|c| !c.is_whitespace()).take_while(is_digit).collect();
    // Zeros make whole groups of four, which always decode.
    digits.push_str(&"AAA"[..digits.len().next_multiple_of(4) - digits.len()]);
    let deflated = URL_SAFE_NO_PAD.decode(digits).map_err(|_| damaged())?;
    // Many libraries' "deflate" adds a zlib header, so lines made by other programs may have one.
    let inflated =
        inflate::decompress_to_vec_with_limit(&deflated, *room).or_else(|raw| match raw.status {
            TINFLStatus::HasMoreOutput => Err(raw),
            _ => inflate::decompress_to_vec_zlib_with_limit(&deflated, *room),
        });
    match inflated {
        Ok(bytes) => {
            *room = room.saturating_sub(bytes.len());
            Pack::read(str::from_utf8(&bytes).map_err(|_| damaged())?)
        }
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(limits::file_too_large()),
        Err(_) => Err(damaged()),
    }
}
