//! Text as people really save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The most bytes that the detector is shown. It reads only a few megabytes a second.
const SAMPLE_BYTES: usize = 16 << 10;
/// More than the ASCII letters that a word can start with.
const WORD_BYTES: usize = 64;

/// The text in `bytes`, whatever its encoding. A lone carriage return becomes a line feed.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // ASCII words tell it nothing, and no encoding has a space or a comma inside a character.
    let first_word = Encoding::ascii_valid_up_to(bytes).saturating_sub(WORD_BYTES);
    let words = bytes[first_word..]
        .split_inclusive(|&byte| byte < b'0' || byte == b';')
        .filter(|word| !word.is_ascii());
    let sample: Vec<u8> = words.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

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
