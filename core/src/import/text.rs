//! Text as people really save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};

/// Decodes UTF-8, UTF-16 with or without a byte-order mark, or else GBK. A lone carriage return
/// becomes a line feed.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = characters(bytes);
    let has_lone_return = text.match_indices('\r').any(|(at, _)| !text[at..].starts_with("\r\n"));
    if has_lone_return { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

fn characters(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    // Every format starts with an ASCII character, which UTF-16 pairs with a zero.
    let encoding = match (bytes, str::from_utf8(bytes)) {
        ([1..=127, 0, ..], _) => UTF_16LE,
        ([0, 1..=127, ..], _) => UTF_16BE,
        (_, Ok(text)) => return Cow::Borrowed(text),
        (_, Err(_)) => GB18030,
    };
    encoding.decode_without_bom_handling(bytes).0
}

/// What is inside the code fence that a chat program puts around text. Lines keep their numbers.
pub(super) fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| &inside[inside.find('\n').unwrap_or(0)..])
}

/// Whether `text` holds the ASCII `word` in any letter case.
pub(crate) fn contains_word(text: &str, word: &str) -> bool {
    text.as_bytes().windows(word.len()).any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}
