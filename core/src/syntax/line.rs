//! JSON as one line of text: a prefix, a version, a colon, and the base64url of the deflated JSON.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{self, TINFLStatus};

pub(crate) fn write(prefix: &str, version: u64, json: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9);
    format!("{prefix}{version}:{}", URL_SAFE_NO_PAD.encode(deflated))
}

/// A line that was found in some text.
pub(crate) struct Line<'a> {
    /// Its offset in the text.
    pub(crate) at: usize,
    pub(crate) version: u64,
    /// All from its colon to the next line.
    encoded: &'a str,
}

pub(crate) enum Unreadable {
    Damaged,
    TooLarge,
}

/// The first `most` lines in `text` that start with `prefix`.
pub(crate) fn find<'a>(text: &'a str, prefix: &str, most: usize) -> Vec<Line<'a>> {
    // Some programs escape the colon in a link.
    let starts = text.match_indices([':', '%']).filter_map(|(colon, _)| {
        let encoded = [":", "%3A", "%3a"].iter().find_map(|it| text[colon..].strip_prefix(it))?;
        let name = text[..colon].trim_end_matches(|digit: char| digit.is_ascii_digit());
        let at = name.len().checked_sub(prefix.len())?;
        name.get(at..).filter(|found| found.eq_ignore_ascii_case(prefix))?;
        Some(Line { at, version: text[name.len()..colon].parse().ok()?, encoded })
    });
    let mut lines: Vec<Line<'_>> = starts.take(most).collect();
    for index in 1..lines.len() {
        let (rest, line) = (text.len() - lines[index].at, &mut lines[index - 1]);
        line.encoded = &line.encoded[..line.encoded.len().saturating_sub(rest)];
    }
    lines
}

impl Line<'_> {
    /// Mail and chat programs wrap long lines, so spaces are skipped. Deflated data says where it
    /// ends, so any words that follow it do no harm.
    fn deflated(&self) -> Option<Vec<u8>> {
        let is_digit = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        let mut digits: String =
            self.encoded.chars().filter(|c| !c.is_whitespace()).take_while(is_digit).collect();
        // Zeros make whole groups of four, which always decode.
        digits.push_str(&"AAA"[..digits.len().next_multiple_of(4) - digits.len()]);
        URL_SAFE_NO_PAD.decode(digits).ok()
    }

    /// The first `most` bytes of its JSON, or as many as can be read if it is damaged.
    pub(crate) fn beginning(&self, most: usize) -> String {
        let bytes =
            inflate::decompress_to_vec_with_limit(&self.deflated().unwrap_or_default(), most);
        String::from_utf8_lossy(&bytes.unwrap_or_else(|error| error.output)).into_owned()
    }

    /// Its JSON, whose length is taken from `room`.
    pub(crate) fn unpack(&self, room: &mut usize) -> Result<String, Unreadable> {
        let deflated = self.deflated().ok_or(Unreadable::Damaged)?;
        // Many libraries' "deflate" adds a zlib header, so lines made by other programs may have one.
        let inflated = inflate::decompress_to_vec_with_limit(&deflated, *room).or_else(|raw| {
            match raw.status {
                TINFLStatus::HasMoreOutput => Err(raw),
                _ => inflate::decompress_to_vec_zlib_with_limit(&deflated, *room),
            }
        });
        let bytes = inflated.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Unreadable::TooLarge,
            _ => Unreadable::Damaged,
        })?;
        *room = room.saturating_sub(bytes.len());
        String::from_utf8(bytes).map_err(|_| Unreadable::Damaged)
    }
}
