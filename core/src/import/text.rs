//! Text as people really save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};

/// Decodes UTF-8, UTF-16 with or without a byte-order mark, or else GBK.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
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

/// Whether `text` holds the ASCII `word` in any letter case.
pub(crate) fn contains_word(text: &str, word: &str) -> bool {
    text.as_bytes().windows(word.len()).any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}
