//! Text as people really save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector reads only a few megabytes a second, so it stops this far past the first clue.
const DETECTED_BYTES: usize = 1 << 20;

/// The detector takes its hint as the domain of a country that uses the encoding. Western Europe is
/// left out, since programs declare its encoding whatever they write.
fn domain_of(declared: &'static Encoding) -> Option<&'static [u8]> {
    Some(match declared.name() {
        "GBK" | "gb18030" => b"cn",
        "Big5" => b"tw",
        "Shift_JIS" | "EUC-JP" => b"jp",
        "EUC-KR" => b"kr",
        "windows-1251" | "KOI8-R" => b"ru",
        "windows-1250" | "ISO-8859-2" => b"cz",
        "windows-1257" => b"lt",
        _ => return None,
    })
}

/// The encoding of `bytes`. The one that they have `declared` is a hint.
pub(crate) fn encoding_of(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    // A short name in GBK can be valid UTF-8 by chance, though with no character of three bytes.
    let is_east_asian = declared.is_some_and(|it| !it.is_single_byte() && domain_of(it).is_some());
    let may_be_utf8 = !is_east_asian || bytes.iter().any(|&byte| byte >= 0xe0);
    if may_be_utf8 && str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let utf8 = if may_be_utf8 { Utf8Detection::Allow } else { Utf8Detection::Deny };
    detector.guess(declared.and_then(domain_of), utf8)
}

/// The text in `bytes`, whatever its encoding. A lone carriage return becomes a line feed.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_declared(bytes, None)
}

/// As [`decode`], for a file that may have `declared` its encoding.
pub(crate) fn decode_declared<'a>(
    bytes: &'a [u8],
    declared: Option<&'static Encoding>,
) -> Cow<'a, str> {
    let (text, ..) = encoding_of(bytes, declared).decode(bytes);
    let has_lone_return = text.match_indices('\r').any(|(at, _)| !text[at..].starts_with("\r\n"));
    if has_lone_return { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// What is inside the code fence that a chat program puts around text. Lines keep their numbers.
pub(crate) fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| &inside[inside.find('\n').unwrap_or(0)..])
}

/// Whether `text` holds the ASCII `word` in any letter case.
pub(crate) fn contains_word(text: &str, word: &str) -> bool {
    // Searching for one letter is many times quicker than comparing at every byte.
    let Some(offset) = word.find(|letter: char| letter.is_ascii_alphabetic()) else {
        return text.contains(word);
    };
    let letter = char::from(word.as_bytes()[offset]);
    let is_word = |(at, _): (usize, &str)| {
        let found = at.checked_sub(offset).and_then(|start| text.get(start..start + word.len()));
        found.is_some_and(|found| found.eq_ignore_ascii_case(word))
    };
    [letter.to_ascii_lowercase(), letter.to_ascii_uppercase()]
        .into_iter()
        .any(|letter| text.match_indices(letter).any(is_word))
}

/// The line, from 1, that byte `at` is on.
pub(crate) fn line_at(text: &str, at: usize) -> usize {
    1 + text[..at].matches('\n').count()
}
